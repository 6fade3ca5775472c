/* The cost of a frame in the editor, with no GPU and no window, on a dressed stage of 2,000 lines:
 * bench_dragging [FILE], which also writes the stage there. A frame is the pointer's move, a tick,
 * the list and its pixels. No solver runs, so the program's processor time is this one thread's.
 * Each frame's time is the least of three plays, which is the one that other work disturbed least.
 */
#include <stdlib.h>
#include <time.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "platform/window.h"
#include "render/gfx/composer.h"
#include "support/app.h"
#include "support/host.h"
#include "support/long_stages.h"
#include "support/stages.h"

enum { WIDTH = 1280, HEIGHT = 720, SCENES = 20, STOREYS = 4, FRAMES = 300, PLAYS = 3 };

/* The corner of a scene in the middle of the stage. */
enum { SCENE_X = 160, SCENE_Y = 28 };

typedef struct {
    const char *name;
    bool drags;
    Vec grip; /* from the scene's corner */
} Gesture;

typedef struct {
    Renderer renderer;
    Composer composer;
    DrawList list;
    Canvas canvas;
} Display;

/* Of each frame, in milliseconds. */
typedef struct {
    double busy[FRAMES], elapsed[FRAMES];
} Times;

/* In the game the solver has another core. */
static Job *start_no_job(void (*work)(void *), void *argument)
{
    (void)work;
    return argument;
}

static void show_frame(Display *display)
{
    if (app_tick(&app))
        renderer_tick(&display->renderer, &app);
    draw_list_restart(&display->list, WIDTH, HEIGHT);
    app_resize(&app, WIDTH, HEIGHT);
    renderer_draw_app(&display->renderer, &display->list, &app, 0.5);
    composer_draw(&display->composer, &display->list, &display->canvas);
}

static void point_at(Vec place, InputKind kind, bool down)
{
    const ScreenPoint centre = editor()->centre;
    app_input(&app, &(Input){.kind = kind,
                             .x = WIDTH / 2.0 + (SCENE_X + place.x - centre.x) * editor()->zoom,
                             .y = HEIGHT / 2.0 - (SCENE_Y + place.y - centre.y) * editor()->zoom,
                             .down = down});
}

/* From 0 up to `most` and back, by ones. */
static int to_and_fro(int frame, int most)
{
    return most - abs(frame % (2 * most) - most);
}

static int ascending(const void *first, const void *second)
{
    const double a = *(const double *)first;
    const double b = *(const double *)second;
    return (a > b) - (a < b);
}

static void print_times(double times[FRAMES])
{
    double sum = 0;
    for (int frame = 0; frame < FRAMES; frame++)
        sum += times[frame];
    qsort(times, FRAMES, sizeof *times, ascending);
    printf(" %.1f / %.1f |", sum / FRAMES, times[FRAMES * 99 / 100]);
}

/* Returns whether every frame of a drag changed the stage. */
static bool time_gesture(Display *display, const Gesture *gesture, double zoom, Times *least)
{
    editor()->zoom = zoom;
    editor()->centre = (ScreenPoint){SCENE_X + 8, SCENE_Y + 2};
    for (int frame = 0; frame < TICKS_PER_SECOND; frame++)
        show_frame(display);
    point_at(gesture->grip, INPUT_MOTION, false);
    if (gesture->drags)
        point_at(gesture->grip, INPUT_BUTTON, true);
    const uint32_t version = app.workspace.file.version;
    for (int frame = 0; frame < FRAMES; frame++) {
        const Vec by = {0.5 * to_and_fro(frame + 1, 17), 0.5 * to_and_fro(frame / 3, 7)};
        const Nanoseconds began = window_time();
        const clock_t clock_began = clock();
        if (gesture->drags)
            point_at(vec_add(gesture->grip, by), INPUT_MOTION, false);
        show_frame(display);
        least->busy[frame] =
            fmin(least->busy[frame], (double)(clock() - clock_began) * 1000 / CLOCKS_PER_SEC);
        least->elapsed[frame] = fmin(least->elapsed[frame], (double)(window_time() - began) / 1e6);
    }
    return app.workspace.file.version - version == (gesture->drags ? FRAMES : 0);
}

static bool print_row(const char *text, const Gesture *gesture, double zoom)
{
    KeyNames keys;
    Times least;
    bool moved = true;
    window_default_key_names(&keys);
    for (int frame = 0; frame < FRAMES; frame++)
        least.busy[frame] = least.elapsed[frame] = INFINITY;
    for (int play = 0; play < PLAYS; play++) {
        Display display = {.canvas = canvas_create(WIDTH, HEIGHT)};
        open_app(text, SCREEN_EDIT);
        app.host.start_job = start_no_job;
        launch_open_renderer(&(Launch){.assets = ASSETS}, &display.renderer, &keys);
        app.context.ruler = renderer_ruler(&display.renderer);
        moved = time_gesture(&display, gesture, zoom, &least) && moved;
        canvas_free(&display.canvas);
        draw_list_free(&display.list);
        composer_free(&display.composer);
        renderer_close(&display.renderer);
    }
    printf("| %s | %.0f |", gesture->name, zoom);
    print_times(least.busy);
    print_times(least.elapsed);
    putchar('\n');
    return moved;
}

int main(int argc, char **argv)
{
    static const Gesture gestures[] = {{"Still", false, {10.5, 1}},
                                       {"Dragging a rock", true, {10.5, 1}},
                                       {"Dragging a prop", true, {5, 3}},
                                       {"Dragging a lift", true, {7, 6.8}}};
    static const double zooms[] = {40, 12};
    char *text = hills_text(SCENES, STOREYS);
    if (argc > 1)
        put_file(argv[1], text);
    bool moved = true;
    puts("| | Zoom | Processor ms, mean / 99th percentile | Elapsed |");
    for (size_t i = 0; moved && i < COUNT_OF(zooms) * COUNT_OF(gestures); i++)
        moved = print_row(text, &gestures[i % COUNT_OF(gestures)], zooms[i / COUNT_OF(gestures)]);
    if (!moved)
        fputs("bench_dragging: that drag did not move a piece in every frame\n", stderr);
    app_free(&app);
    free(text);
    return !moved;
}
