#include "support/frame_times.h"

#include <stdlib.h>

#include "base/memory.h"
#include "cli/cli.h"
#include "platform/window.h"
#include "support/stages.h"

typedef struct {
    Nanoseconds *items;
    size_t count, capacity;
} Times;

static int ascending(const void *a, const void *b)
{
    return sign64(*(const Nanoseconds *)a - *(const Nanoseconds *)b);
}

static void time_play(Times *least, const Script *script, DrawList list, Present *present,
                      void *presenter)
{
    KeyNames keys;
    Renderer renderer;
    Diagnostics ignored = {0};
    Play play = {0};
    Runner runner;
    window_default_key_names(&keys);
    launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, &keys);
    play_start(&play, script->stage);
    runner_start(&runner, script, &ignored);
    size_t frame = 0;
    do {
        const Nanoseconds start = window_time();
        scene_tick(renderer.scene, &play);
        draw_list_restart(&list, list.width, list.height);
        renderer_draw_play(&renderer, &list, &play, 0.5);
        present(presenter, &list);
        if (frame == least->count)
            LIST_PUSH(least, INT64_MAX);
        least->items[frame] = min64(least->items[frame], window_time() - start);
        frame++;
    } while (play_follow(&play, &runner) != STEP_ENDED);
    draw_list_free(&list);
    runner_free(&runner);
    play_free(&play);
    renderer_close(&renderer);
}

static FrameTimes summary_of(Times *times)
{
    FrameTimes summary = {.first = (double)times->items[0] / 1e6, .frames = times->count};
    for (size_t i = 0; i < times->count; i++)
        summary.mean += (double)times->items[i] / 1e6 / (double)times->count;
    /* The first frame is the launch. In a play of three seconds it would decide the percentile. */
    const size_t rest = times->count - 1;
    qsort(times->items + 1, rest, sizeof *times->items, ascending);
    const size_t middle = (rest + 1) / 2;
    const size_t late = (rest * 99 + 99) / 100;
    summary.median = (double)times->items[middle] / 1e6;
    summary.slow = (double)times->items[late] / 1e6;
    return summary;
}

FrameTimes frame_times(const char *path, int plays, int width, int height, Present *present,
                       void *presenter)
{
    Diagnostics diagnostics = {0};
    Script *script = script_load(path, &(ScriptOptions){ASSETS, &diagnostics, .undressed = false});
    if (!script) {
        diagnostics_print(&diagnostics, stderr);
        exit(2);
    }
    Times times = {0};
    for (int play = 0; play < plays || !times.count; play++)
        time_play(&times, script, (DrawList){.width = width, .height = height}, present, presenter);
    const FrameTimes summary = summary_of(&times);
    free(times.items);
    script_free(script);
    return summary;
}
