/* The cost of drawing a frame, while a script plays: bench_frames SCRIPT [WIDTH HEIGHT]. */
#include <stdlib.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "platform/window.h"
#include "render/gfx/composer.h"
#include "support/stages.h"

static int ascending(const void *a, const void *b)
{
    return sign64(*(const Nanoseconds *)a - *(const Nanoseconds *)b);
}

int main(int argc, char **argv)
{
    Diagnostics diagnostics = {0};
    Script *script =
        argc > 1 ? script_load(argv[1], &(ScriptOptions){ASSETS, &diagnostics, NULL}) : NULL;
    KeyNames keys;
    Renderer renderer;
    window_default_key_names(&keys);
    if (!script || !launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, &keys)) {
        diagnostics_print(&diagnostics, stderr);
        fputs("Usage: bench_frames SCRIPT [WIDTH HEIGHT]\n", stderr);
        return 2;
    }
    Canvas canvas =
        argc > 3 ? canvas_create((int)strtol(argv[2], NULL, 10), (int)strtol(argv[3], NULL, 10))
                 : canvas_create(1280, 720);
    struct {
        Nanoseconds *items;
        size_t count, capacity;
    } times = {0};
    Play play = {0};
    Runner runner;
    DrawList list = {0};
    Composer composer = {0};
    play_start(&play, script->stage);
    runner_start(&runner, script, &diagnostics);
    do {
        const Nanoseconds start = window_time();
        scene_tick(renderer.scene, &play);
        draw_list_restart(&list, canvas.width, canvas.height);
        renderer_draw_play(&renderer, &list, &play, 0.5);
        composer_draw(&composer, &list, &canvas);
        LIST_PUSH(&times, window_time() - start);
    } while (play_follow(&play, &runner) != STEP_ENDED);

    const double first = (double)times.items[0] / 1e6;
    qsort(times.items, times.count, sizeof *times.items, ascending);
    const size_t median = times.count / 2;
    const size_t slow = times.count * 99 / 100;
    printf("%d x %d, %zu frames: first %.1f ms, median %.2f ms, 99th percentile %.2f ms\n",
           canvas.width, canvas.height, times.count, first, (double)times.items[median] / 1e6,
           (double)times.items[slow] / 1e6);
    free(times.items);
    return 0;
}
