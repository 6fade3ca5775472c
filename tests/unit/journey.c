/* The rules of the Journey's worlds. Figures come from the manual's table, each row of which
 * tool_journey holds to its stage. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "level/stage_reader.h"
#include "save/pack.h"
#include "support/check.h"
#include "support/design.h"
#include "support/host.h"
#include "support/stages.h"

enum { MAIN_STAGES = 5, STAGES_A_WORLD = 6 };

static Pack pack;
static Stage **stages;

typedef enum { WALK, GOLD, PAR, NOVICE_FALLS, CASUAL_FALLS, CASUAL_TIME, EXPERT_FALLS } Column;

/* 0 if the table lacks it. */
static double figure(int stage, Column column)
{
    char *link_end = string_format("/%s) ", path_name(pack.stages.items[stage].path));
    const char *cell = strstr(file_text(HOP_ROOT "/levels/journey.md"), link_end);
    for (int i = 0; cell && i <= (int)column; i++)
        cell = strchr(cell + 1, '|');
    free(link_end);
    return cell ? strtod(cell + 1, NULL) : 0;
}

static void a_world_ends_in_a_finale_and_an_encore(void)
{
    for (int stage = 0; stage < pack_size(&pack); stage++) {
        const int place = stage % STAGES_A_WORLD;
        CHECK_EQUAL(pack_world_of(&pack, stage).count, STAGES_A_WORLD);
        CHECK_EQUAL(stages[stage]->unlock, place == MAIN_STAGES ? 10 : 0);
        if (place >= MAIN_STAGES - 1)
            CHECK_EQUAL(stages[stage]->required, place < MAIN_STAGES);
    }
}

static void a_world_is_long_and_its_stages_differ(void)
{
    for (int first = 0; first + MAIN_STAGES <= pack_size(&pack); first += STAGES_A_WORLD) {
        int64_t sum = 0;
        int64_t shortest = INT64_MAX;
        int64_t longest = 0;
        for (int stage = first; stage < first + MAIN_STAGES; stage++) {
            const int64_t seconds = (int64_t)figure(stage, WALK);
            sum += seconds;
            shortest = min64(shortest, seconds);
            longest = max64(longest, seconds);
        }
        CHECK(shortest > 0 && sum / MAIN_STAGES >= 85);
        CHECK(3 * longest >= 4 * shortest);
    }
}

static double casual_falls_a_minute(int first)
{
    double falls = 0;
    double seconds = 0;
    for (int stage = first; stage < first + MAIN_STAGES; stage++) {
        falls += figure(stage, CASUAL_FALLS);
        seconds += figure(stage, CASUAL_TIME);
    }
    return CHECK(seconds > 0) ? 60 * falls / seconds : 0;
}

static void each_world_is_harder_than_the_last(void)
{
    const double easiest = casual_falls_a_minute(0);
    double last = easiest;
    for (int first = STAGES_A_WORLD; first < pack_size(&pack); first += STAGES_A_WORLD) {
        const double rate = casual_falls_a_minute(first);
        printf("world %d: %.2f falls a minute, after %.2f\n", first / STAGES_A_WORLD + 1, rate,
               last);
        CHECK(rate > last);
        last = rate;
    }
    CHECK(last >= 4 * easiest);
}

static void the_manual_draws_the_curve(void)
{
    for (int first = 0; first < pack_size(&pack); first += STAGES_A_WORLD) {
        const double rate = casual_falls_a_minute(first);
        Buffer row = {0};
        buffer_format(&row, "| %d | %.2f | ", first / STAGES_A_WORLD + 1, rate);
        for (int tenth = 0; tenth < lround(10 * rate); tenth++)
            buffer_add_string(&row, "█");
        buffer_add_string(&row, " |");
        CHECK_TEXT(strstr(file_text(HOP_ROOT "/levels/journey.md"), row.data) ? row.data
                                                                              : "no such row",
                   row.data);
        buffer_free(&row);
    }
}

/* It costs an expert more than any main stage costs a casual player. */
static void the_last_encore_is_the_hardest_thing(void)
{
    const int last = pack_size(&pack) - 1;
    for (int stage = 0; stage < last; stage++)
        CHECK(figure(last, EXPERT_FALLS) >
              figure(stage, EXPERT_FALLS) + figure(stage, CASUAL_FALLS));
}

static void a_move_is_never_taken_away(void)
{
    for (int stage = 1; stage < pack_size(&pack); stage++) {
        const Physics *was = &stages[stage - 1]->physics;
        const Physics *is = &stages[stage]->physics;
        CHECK(is->air_jumps >= was->air_jumps && is->pounce >= was->pounce);
        CHECK(is->wall_jump >= was->wall_jump && is->dash >= was->dash);
    }
}

static bool needs(const Stage *stage, const char *move)
{
    Scanner names;
    if (!design_find_comment(stage, "# Needs: ", 0, &names))
        return false;
    Word name = scan_word(&names);
    while (name.length && !word_is(name, move))
        name = scan_word(&names);
    return name.length > 0;
}

static bool speaks_of(const Stage *stage, const char *words)
{
    for (int32_t line = 1; line <= source_line_count(&stage->source); line++) {
        const char *text = source_line(&stage->source, line);
        if (text[0] != '#' && strstr(text, words))
            return true;
    }
    return false;
}

static bool can_be_walked_without(const Stage *stage, const char *move)
{
    Stage *less = design_without(stage, word_from(move));
    bool won = !memcmp(less->feel.values, stage->feel.values, sizeof stage->feel.values);
    if (!won) { /* it has the move, so its own test proves nothing */
        Route route = design_route(less, (SearchOptions){.without = HELD(BUTTON_RUN)}, NULL);
        won = route.won;
        route_free(&route);
    }
    stage_free(less);
    return won;
}

static void each_move_is_taught_before_it_is_needed_whatever_is_skipped(void)
{
    static const struct {
        const char *name, *key;
    } moves[] = {{"double-jump", "{jump}"},
                 {"pounce", "{pounce}"},
                 {"wall-jump", "{jump}"},
                 {"dash", "{dash}"}};
    for (size_t move = 0; move < COUNT_OF(moves); move++) {
        int stage = 0;
        for (; stage + 1 < pack_size(&pack) && !needs(stages[stage], moves[move].name); stage++)
            CHECK(can_be_walked_without(stages[stage], moves[move].name));
        CHECK(stages[stage]->required && speaks_of(stages[stage], moves[move].key));
    }
}

int main(void)
{
    const Host host = test_host();
    Diagnostics diagnostics = {0};
    if (!pack_read(&pack, &host, HOP_ROOT "/levels/journey", &diagnostics))
        return 1;
    stages = mem_alloc(pack.stages.count, sizeof(Stage *));
    for (int stage = 0; stage < pack_size(&pack); stage++)
        stages[stage] = stage_load(pack.stages.items[stage].path,
                                   &(StageOptions){.assets = ASSETS, .diagnostics = &diagnostics});
    diagnostics_print(&diagnostics, stdout);
    if (diagnostics.count)
        return 1;
    RUN(a_world_ends_in_a_finale_and_an_encore);
    RUN(a_world_is_long_and_its_stages_differ);
    RUN(each_world_is_harder_than_the_last);
    RUN(the_manual_draws_the_curve);
    RUN(the_last_encore_is_the_hardest_thing);
    RUN(a_move_is_never_taken_away);
    RUN(each_move_is_taught_before_it_is_needed_whatever_is_skipped);
    for (int stage = 0; stage < pack_size(&pack); stage++)
        stage_free(stages[stage]);
    free(stages);
    pack_free(&pack);
    return check_finish();
}
