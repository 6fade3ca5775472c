/* Memory over a long life: soak [TICKS [STEPS]]. Crashes, leaks and overflows are for the
 * sanitizers to see. */
#include <stdlib.h>

#include "cli/cli.h"
#include "linux/heap.h"
#include "platform/system.h"
#include "render/gfx/composer.h"
#include "render/scene.h"
#include "sim/player.h"
#include "support/app.h"
#include "support/check.h"
#include "support/monkey.h"
#include "support/stages.h"

static long ticks = 10000000, steps = 60000;
static size_t allocations, bytes_asked;

/* The linker's --wrap sends the game's calls here, and chooses the names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
#define WRAP(name, parameters, arguments, bytes) \
    void *__real_##name parameters;              \
    void *__wrap_##name parameters;              \
    void *__wrap_##name parameters               \
    {                                            \
        allocations++;                           \
        bytes_asked += (bytes);                  \
        return __real_##name arguments;          \
    }

WRAP(malloc, (size_t size), (size), size)
WRAP(calloc, (size_t count, size_t size), (count, size), (count * size))
WRAP(realloc, (void *old, size_t size), (old, size), size)
// NOLINTEND(bugprone-reserved-identifier)

/* Returns the falls. Left alone, random play would seldom get past the first flag. */
static int64_t fidget(const Stage *stage, Random *random, long count)
{
    SimState state;
    int64_t falls = 0;
    for (long tick = 0; tick < count; tick++) {
        ButtonEvent events[2];
        if (tick % 600 == 0) {
            const int64_t piece = random_between(random, 0, (int64_t)stage->pieces.count - 1);
            const Box box = stage->pieces.items[piece].box;
            world_start(stage, &state);
            player_place(stage, &state, (Point){box.left, box.top + 2 * UNIT});
        }
        falls += (world_tick(stage, &state, random_input(random, events)) & EVENT_FELL) != 0;
    }
    return falls;
}

static void random_play_on_every_stage_allocates_nothing(void)
{
    Random random = {8};
    Paths stages = {0};
    system_find_files(&stages, UNDER_FOLDER, HOP_ROOT "/levels", ".level");
    CHECK(stages.count > 24);
    for (size_t i = 0; i < stages.count; i++) {
        Stage *stage = stage_at(stages.items[i]);
        const size_t before = allocations;
        CHECK(fidget(stage, &random, ticks / (long)stages.count + 1) > 0);
        CHECK(before > 0 && allocations == before);
        stage_free(stage);
    }
    paths_free(&stages);
}

static size_t bytes_to_show(const char *text)
{
    Canvas canvas = canvas_create(1280, 720);
    DrawList list = {0};
    Composer composer = {0};
    Play play = {0};
    const size_t before = bytes_asked;
    Scene *scene = scene_create();
    Stage *stage = stage_of(text);
    play_start(&play, stage);
    for (int frame = 0; frame < 30; frame++) {
        draw_list_restart(&list, canvas.width, canvas.height);
        scene_draw(scene, &list, (View){{0, 0}, 60, true}, &play, 1);
        composer_draw(&composer, &list, &canvas);
    }
    composer_free(&composer);
    draw_list_free(&list);
    scene_free(scene);
    stage_free(stage);
    canvas_free(&canvas);
    return bytes_asked - before;
}

static void a_vast_island_costs_no_more_than_a_screenful(void)
{
    /* Its ends are well out of sight, since a tile's size goes by how much is on it. */
    const size_t screenful = bytes_to_show("start 0 0\nisland -30 30 0\nwindmill 9 0\n");
    const size_t vast = bytes_to_show("start 0 0\nisland -50000 50000 0\nwindmill 9 0\n");
    printf("%zu KiB asked for, against %zu\n", vast / 1024, screenful / 1024);
    CHECK(vast <= screenful + screenful / 50); /* their trees and rocks differ */
}

static size_t least_in_use[2] = {SIZE_MAX, SIZE_MAX};

static void weigh_the_heap(int step, Renderer *renderer)
{
    /* The first third fills the caches. What a screen holds comes and goes, so the least counts. */
    const int third = (int)((long)step * 3 / steps);
    if (!third || step % 50)
        return;
    /* Stamps and text take far longer than the run to reach their limit, which unit/pixels tests.
     */
    sprite_cache_free(&renderer->scene->stamps);
    font_close(renderer->font);
    renderer->font = launch_open_font(&(Launch){.assets = ASSETS});
    const size_t now = heap_in_use();
    if (now < least_in_use[third - 1])
        least_in_use[third - 1] = now;
}

static void random_input_through_every_screen_does_not_grow(void)
{
    monkey_run(21, (int)steps, weigh_the_heap);
    printf("%zu KiB in use, then %zu\n", least_in_use[0] / 1024, least_in_use[1] / 1024);
    CHECK(least_in_use[0] > 0 && least_in_use[1] < least_in_use[0] + 65536);
}

int main(int argc, char **argv)
{
    ticks = argc > 1 ? strtol(argv[1], NULL, 10) : ticks;
    steps = argc > 2 ? strtol(argv[2], NULL, 10) : steps;
    RUN(random_play_on_every_stage_allocates_nothing);
    RUN(a_vast_island_costs_no_more_than_a_screenful);
    RUN(random_input_through_every_screen_does_not_grow);
    app_free(&app);
    return check_finish();
}
