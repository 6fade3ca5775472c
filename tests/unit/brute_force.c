/* The solver against a plain flood of the states, which knows nothing of hops, surfaces or reach.
 * Give a number of stages to run more than CI does. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "level/feel_load.h"
#include "sim/world.h"
#include "solver/search.h"
#include "support/check.h"
#include "support/stages.h"

enum { TICKS_A_CHOICE = 4 };

static char *small_stage_text(Random *random)
{
    Buffer text = {0};
    buffer_format(&text, "feel %s\nstart 0 0\nisland -1 1 0\nabyss -4\n",
                  feel_names[random_next(random) % SHIPPED_FEELS]);
    for (int i = 0; i < 4; i++) {
        const Milli x = 100 * random_between(random, 10, 90);
        const Milli y = 100 * random_between(random, -10, 50);
        const Milli right = x + 100 * random_between(random, 5, 20);
        const int64_t kind = random_between(random, 0, 5);
        if (kind == 0)
            buffer_format(&text, "spring %s %s 3\n", number_text(x).text, number_text(y).text);
        else
            buffer_format(
                &text, "%s %s %s %s %s\n", kind == 1 ? "island" : (kind < 4 ? "rock" : "pit"),
                number_text(x).text, number_text(right).text, number_text(y).text,
                kind == 1 ? "" : number_text(y - 500 * random_between(random, 1, 8)).text);
    }
    const int x = (int)random_between(random, 6, 13);
    const int y = (int)random_between(random, -1, 5);
    buffer_format(&text, "island %d %d %d\nwindmill %d %d\n", x, x + 2, y, x + 1, y);
    return buffer_take(&text);
}

static uint64_t rounded_key(const Player *cat)
{
    const int64_t values[] = {floor_div(cat->body.at.x, UNIT / 4),
                              floor_div(cat->body.at.y, UNIT / 4),
                              floor_div(cat->body.vy, UNIT / 30),
                              sign64(cat->vx),
                              cat->air_jumps,
                              cat->coyote > 0,
                              cat->jumping,
                              player_holds(cat, BUTTON_JUMP)};
    return hash_values(0, values, COUNT_OF(values));
}

static bool flood_wins(const Stage *stage)
{
    struct {
        Player *items;
        size_t count, capacity;
    } queue = {0};
    Table seen = {0};
    SimState state;
    world_start(stage, &state);
    LIST_PUSH(&queue, state.player);
    for (size_t next = 0; next < 6 * queue.count && !state.won_frame; next++) {
        const size_t choice = next % 6;
        const ButtonEvent events[] = {{BUTTON_LEFT, choice / 2 == 0},
                                      {BUTTON_RIGHT, choice / 2 == 1},
                                      {BUTTON_RUN, true},
                                      {BUTTON_JUMP, choice % 2 == 1}};
        state.player = queue.items[next / 6];
        state.falls = 0;
        for (int tick = 0; tick < TICKS_A_CHOICE; tick++)
            world_tick(stage, &state, (TickInput){events, COUNT_OF(events)});
        if (!state.falls &&
            box_holds((Box){-2 * UNIT, 16 * UNIT, -4 * UNIT, 20 * UNIT}, state.player.body.at) &&
            table_add(&seen, rounded_key(&state.player)))
            LIST_PUSH(&queue, state.player);
    }
    free(queue.items);
    table_free(&seen);
    return state.won_frame > 0;
}

static long stage_count = 20;

/* The flood acts only every few ticks, so it can miss a route. The solver may then do better, and
 * its route is replayed as proof; it may never do worse. */
static void the_solver_finds_whatever_the_flood_does(void)
{
    long both = 0;
    long neither = 0;
    for (long seed = 0; seed < stage_count; seed++) {
        char *text = small_stage_text(&(Random){(uint64_t)seed});
        Stage *stage = stage_of(text);
        SimState state;
        world_start(stage, &state);
        Search *search = search_start(stage, &state, (SearchOptions){0});
        const SearchStatus status = search_run(search, INT64_MAX);
        Recording route = {0};
        search_route(search, &route);
        for (Playback playback = {.recording = &route}; playback.tick < route.ticks;)
            world_tick(stage, &state, playback_next(&playback));
        const bool flooded = flood_wins(stage);
        if (!CHECK(status == SEARCH_FOUND ? state.won_frame > 0
                                          : status == SEARCH_EXHAUSTED && !flooded))
            printf("seed %ld:\n%s", seed, text);
        both += flooded && status == SEARCH_FOUND;
        neither += !flooded && status == SEARCH_EXHAUSTED;
        recording_free(&route);
        search_free(search);
        stage_free(stage);
        free(text);
    }
    printf("of %ld stages, both won %ld and neither won %ld\n", stage_count, both, neither);
    CHECK(both > stage_count / 5 && neither > stage_count / 5 &&
          both + neither >= stage_count * 9 / 10);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        stage_count = strtol(argv[1], NULL, 10);
    RUN(the_solver_finds_whatever_the_flood_does);
    return check_finish();
}
