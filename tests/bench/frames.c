/* The cost of a frame with no GPU and no window, while each script plays:
 * bench_frames WIDTH HEIGHT SCRIPT... A frame's time is the least of three plays, which is the one
 * that other work disturbed least. */
#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"
#include "cli/cli.h"
#include "platform/window.h"
#include "render/gfx/composer.h"
#include "support/stages.h"

enum { PLAYS = 3 };

typedef struct {
    Nanoseconds *items;
    size_t count, capacity;
} Times;

static int ascending(const void *a, const void *b)
{
    return sign64(*(const Nanoseconds *)a - *(const Nanoseconds *)b);
}

static void time_play(Times *least, const Script *script, Canvas *canvas)
{
    KeyNames keys;
    Renderer renderer;
    Diagnostics ignored = {0};
    Play play = {0};
    Runner runner;
    DrawList list = {0};
    Composer composer = {0};
    window_default_key_names(&keys);
    launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, &keys);
    play_start(&play, script->stage);
    runner_start(&runner, script, &ignored);
    size_t frame = 0;
    do {
        const Nanoseconds start = window_time();
        scene_tick(renderer.scene, &play);
        draw_list_restart(&list, canvas->width, canvas->height);
        renderer_draw_play(&renderer, &list, &play, 0.5);
        composer_draw(&composer, &list, canvas);
        if (frame == least->count)
            LIST_PUSH(least, INT64_MAX);
        least->items[frame] = min64(least->items[frame], window_time() - start);
        frame++;
    } while (play_follow(&play, &runner) != STEP_ENDED);
    composer_free(&composer);
    draw_list_free(&list);
    runner_free(&runner);
    play_free(&play);
    renderer_close(&renderer);
}

static void report(const char *path, Times *times)
{
    const double first = (double)times->items[0] / 1e6;
    qsort(times->items, times->count, sizeof *times->items, ascending);
    const size_t middle = times->count / 2;
    const size_t late = times->count * 99 / 100;
    const double median = (double)times->items[middle] / 1e6;
    const double slow = (double)times->items[late] / 1e6;
    printf("| %s | %.1f | %.2f | %.2f | %.2f |\n", path_name(path), first, median, slow,
           slow / median);
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("Usage: bench_frames WIDTH HEIGHT SCRIPT...\n", stderr);
        return 2;
    }
    Canvas canvas = canvas_create((int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10));
    puts("| Script | First ms | Median | 99th percentile | Ratio |");
    for (int i = 3; i < argc; i++) {
        Diagnostics diagnostics = {0};
        Script *script = script_load(argv[i], &(ScriptOptions){ASSETS, &diagnostics, NULL});
        if (!script) {
            diagnostics_print(&diagnostics, stderr);
            return 2;
        }
        Times times = {0};
        for (int play = 0; play < PLAYS; play++)
            time_play(&times, script, &canvas);
        report(argv[i], &times);
        free(times.items);
        script_free(script);
    }
    canvas_free(&canvas);
    return 0;
}
