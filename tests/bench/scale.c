/* How the cost of a tick, a frame and loading grow with a stage: bench_scale. Each figure is the
 * least of several tries, which is the one that other work disturbed least. */
#include <stdlib.h>

#include "cli/cli.h"
#include "level/stage_reader.h"
#include "platform/window.h"
#include "render/gfx/composer.h"
#include "sim/world.h"
#include "support/stages.h"

enum { TRIES = 9, TICKS = 500000, FRAMES = 600 };

typedef enum { WIDE, TALL, LIVELY, SHAPE_COUNT } Shape;

/* A row or a column of islands. Its first ten, where the cat stays, are the same at any count. In
 * the lively row a third of them orbit and a third come and go. */
static Buffer stage_text(int islands, Shape shape)
{
    static const char *const endings[] = {"", " orbit 1 4 when a", " unless b"};
    const bool tall = shape == TALL;
    Buffer text = {0};
    buffer_add_string(&text, "start 1 0\nwindmill -9 0\n");
    if (shape == LIVELY)
        buffer_add_string(&text, "key 3 1 a\nbeat b 1 9 phase 0.1\n");
    for (int i = 0; i < islands; i++) {
        const int left = tall ? i % 2 * 7 : i * 7;
        buffer_format(&text, "island %d %d %d%s\n", left, left + 5, tall ? i * 3 : i % 2,
                      endings[shape == LIVELY ? i % 3 : 0]);
    }
    return text;
}

static Stage *load(const Buffer *text)
{
    Diagnostics ignored = {0};
    Stage *stage = stage_from_bytes("scale", text->data, text->length,
                                    &(StageOptions){.assets = ASSETS, .diagnostics = &ignored});
    diagnostics_free(&ignored);
    return stage;
}

/* Hops to the right for four seconds, and starts again. */
static TickInput hopping(int tick, ButtonEvent events[3])
{
    events[0] = (ButtonEvent){BUTTON_RIGHT, true};
    events[1] = (ButtonEvent){BUTTON_JUMP, tick % 35 < 25};
    events[2] = (ButtonEvent){BUTTON_RESPAWN, tick % 240 == 0};
    return (TickInput){events, 3};
}

typedef struct {
    double load, tick, frame; /* in nanoseconds */
} Costs;

static void try_once(Costs *least, const Buffer *text, const Renderer *renderer, Canvas *canvas)
{
    static Play play;
    ButtonEvent events[3];
    SimState state;
    DrawList list = {0};
    Composer composer = {0};
    const Nanoseconds began = window_time();
    Stage *stage = load(text);
    const Nanoseconds loaded = window_time();
    world_start(stage, &state);
    for (int tick = 0; tick < TICKS; tick++)
        world_tick(stage, &state, hopping(tick, events));
    const Nanoseconds ticked = window_time();
    play_start(&play, stage);
    for (int frame = 0; frame < FRAMES; frame++) {
        play_tick(&play, hopping(frame, events));
        scene_tick(renderer->scene, &play);
        draw_list_restart(&list, canvas->width, canvas->height);
        renderer_draw_play(renderer, &list, &play, 0.5);
        composer_draw(&composer, &list, canvas);
    }
    composer_free(&composer);
    draw_list_free(&list);
    *least = (Costs){fmin(least->load, (double)(loaded - began)),
                     fmin(least->tick, (double)(ticked - loaded) / TICKS),
                     fmin(least->frame, (double)(window_time() - ticked) / FRAMES)};
    stage_free(stage);
}

int main(void)
{
    static const int counts[] = {10, 10000, 100000};
    static const char *const names[SHAPE_COUNT] = {"Wide", "Tall", "Lively"};
    KeyNames keys;
    Renderer renderer;
    window_default_key_names(&keys);
    launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, &keys);
    Canvas canvas = canvas_create(1280, 720);
    for (Shape shape = 0; shape < SHAPE_COUNT; shape++) {
        Costs costs[3];
        for (int i = 0; i < 3; i++) {
            Buffer text = stage_text(counts[i], shape);
            costs[i] = (Costs){INFINITY, INFINITY, INFINITY};
            for (int attempt = 0; attempt < TRIES; attempt++)
                try_once(&costs[i], &text, &renderer, &canvas);
            buffer_free(&text);
        }
        printf(
            "%s: a tick %.0f ns with 10 and %.0f with 100,000 (%.2f times); a frame %.2f and "
            "%.2f ms (%.2f times); loading %.1f ms for 10,000 and %.0f for 100,000 (%.1f times)\n",
            names[shape], costs[0].tick, costs[2].tick, costs[2].tick / costs[0].tick,
            costs[0].frame / 1e6, costs[2].frame / 1e6, costs[2].frame / costs[0].frame,
            costs[1].load / 1e6, costs[2].load / 1e6, costs[2].load / costs[1].load);
    }
    return 0;
}
