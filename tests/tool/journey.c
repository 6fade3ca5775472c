/* Holds one stage to the Journey's rules, and prints its row of the manual's table:
 * tool_journey STAGE. The rules of a whole world are held by unit/journey, from that table. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "level/stage_reader.h"
#include "playtest/playtest.h"
#include "solver/verdict.h"
#include "support/check.h"
#include "support/design.h"
#include "support/stages.h"

enum { ENCORE = 6, FISH_SLACK = 3, BUDGET_WITHOUT = 10000000, RUNS = 24, LEAST_POUNCES = 5 };

#define SECONDS(count) ((count)*TICKS_PER_SECOND)

static char *world_folder; /* its name alone */
static long world, number;
static Stage *stage;
static Route walk, gold;
static Milli own_falls, casual_falls; /* the first is the novice's, or on an encore the expert's */
static int32_t casual_ticks;

static void its_file_explains_it(void)
{
    static const char *const labels[] = {
        "# Idea:", "# Shape:", "# Landmark:", "# Twist:", "# 1. ", "# 2. ", "# 3. ", "# 4. "};
    int32_t line = 0;
    for (size_t i = 0; i < COUNT_OF(labels); i++) {
        line = design_find_comment(stage, labels[i], line, NULL);
        CHECK_TEXT(line ? labels[i] : "no such comment", labels[i]);
    }
}

static void it_has_a_fish_of_each_kind(void)
{
    static const char *const kinds[] = {"# in view", "# for skill", "# hidden: "};
    CHECK_EQUAL(stage->fish.count, COUNT_OF(kinds));
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        bool found = false;
        for (size_t slot = 0; slot < stage->fish.count; slot++) {
            const int32_t line = stage_piece(stage, stage->fish.items[slot])->line;
            found = found || design_find_comment(stage, kinds[i], line - 1, NULL) == line;
        }
        CHECK_TEXT(found ? kinds[i] : "no such fish", kinds[i]);
    }
}

static void check_is_silent(void)
{
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){0});
    diagnostics_print(&verdict->findings, stdout);
    CHECK(verdict->finishable == ANSWER_YES && !verdict->undecided && !verdict->findings.count);
    CHECK_EQUAL(design_find_comment(stage, "check: ignore", 0, NULL), 0);
    verdict_free(verdict);
}

static void its_length_and_flags_follow_the_rules(void)
{
    walk = design_route(stage, (SearchOptions){.without = HELD(BUTTON_RUN)}, NULL);
    const int32_t ticks = walk.buttons.ticks;
    const int32_t stretch = design_longest_stretch(stage, &walk.buttons);
    const int32_t usual = ticks / (design_count_events(stage, &walk.buttons, EVENT_FLAG) + 1);
    printf("walked in %s, with %s between flags, and at most %s\n", time_text(ticks).text,
           time_text(usual).text, time_text(stretch).text);
    CHECK(!walk.falls && ticks >= SECONDS(number == ENCORE ? 25 : 60));
    CHECK(ticks <= SECONDS(number == ENCORE ? 60 : 150));
    CHECK(usual >= SECONDS(10) && stretch <= SECONDS(20));
}

static void every_screen_is_dressed(void)
{
    const Point *bare = design_bare_screen(stage, &walk);
    CHECK(!bare);
    if (bare)
        printf("no prop is in view at %s %s\n", length_text(bare->x).text,
               length_text(bare->y).text);
}

static void only_a_storm_harms_a_cat_at_a_flag(void)
{
    Stage *calm = design_without(stage, word_from("storm"));
    const Piece *unsafe = design_unsafe_checkpoint(calm ? calm : stage);
    CHECK_EQUAL(unsafe ? unsafe->slot + 1 : 0, 0);
    stage_free(calm);
}

/* With run and pounce. A storm is needed if it catches a cat that waits. */
static void check_need(Word what)
{
    Stage *less = design_without(stage, what);
    if (!CHECK(less))
        return;
    if (word_is(what, "storm")) {
        CHECK(design_unsafe_checkpoint(stage));
    } else {
        SearchStatus status;
        Route route = design_route(less, (SearchOptions){.budget = BUDGET_WITHOUT}, &status);
        const char *failure = status == SEARCH_EXHAUSTED ? "no route" : "none within the budget";
        printf("with no %s: %s\n", word_text(what).text,
               status == SEARCH_FOUND ? time_text(route.buttons.ticks).text : failure);
        CHECK(status != SEARCH_FOUND);
        route_free(&route);
    }
    stage_free(less);
}

static void its_idea_cannot_be_bypassed(void)
{
    Scanner needs;
    if (!CHECK(design_find_comment(stage, "# Needs: ", 0, &needs)))
        return;
    for (Word what; (what = scan_word(&needs)).length;)
        check_need(what);
    CHECK_EQUAL(design_winning_rhythm(stage), 0);
}

/* Every run must finish. The caller frees it. */
static Playtest *played_by(const char *player)
{
    PlaytestOptions options = {.runs = RUNS, .seed = USUAL_SEED};
    Diagnostics diagnostics = {0};
    CHECK(skill_load(&options.skill, player, ASSETS, &diagnostics));
    diagnostics_free(&diagnostics);
    Playtest *playtest = playtest_run(stage, options);
    printf("%s: %s falls a run, in %s\n", player, number_text(playtest->falls).text,
           time_text(playtest->ticks).text);
    CHECK_EQUAL(playtest->finished, RUNS);
    return playtest;
}

static void check_stretch(const char *what, Stretch stretch, int most_seconds)
{
    if (!CHECK(stretch.ticks <= SECONDS(most_seconds)))
        printf("%s of %s, from line %d to line %d\n", what, time_text(stretch.ticks).text,
               stage_piece(stage, stretch.from)->line, stage_piece(stage, stretch.to)->line);
}

static void it_keeps_a_player_busy_and_moving_on(void)
{
    Playtest *playtest = played_by(number == ENCORE ? "expert" : "casual");
    check_stretch("a forced wait", playtest->wait, 3);
    check_stretch("a stretch with no decision", playtest->lull, 4);
    if (number == ENCORE) {
        own_falls = playtest->falls;
        CHECK(own_falls >= 3 * (Milli)MILLI_ONE && own_falls <= 15 * (Milli)MILLI_ONE);
    } else {
        casual_falls = playtest->falls;
        casual_ticks = playtest->ticks;
        for (int i = 0; i < playtest->section_count; i++)
            CHECK(playtest->sections[i].tries <= 4 * (Milli)MILLI_ONE);
    }
    playtest_free(playtest);
}

static void a_novice_seldom_falls(void)
{
    Playtest *playtest = played_by("novice");
    own_falls = playtest->falls;
    CHECK(own_falls <= 5 * (Milli)MILLI_ONE);
    playtest_free(playtest);
}

static void its_stored_win_takes_every_fish(void)
{
    char *stem = path_stem(stage->source.path);
    char *path = string_format(HOP_ROOT "/tests/journey/%s/%s.hop", world_folder, stem);
    Route route = design_stored_route(stage, path);
    while (route_measure_next(&route, stage, FISH_SLACK))
        continue;
    if (!CHECK(route.won && route.fish == (int32_t)stage->fish.count && !route.falls))
        puts("the stored win is out of date; run tests/refresh");
    CHECK(route.slack >= FISH_SLACK);
    route_free(&route);
    free(path);
    free(stem);
}

static void its_gold_route_is_a_fast_line(void)
{
    char *path = string_format(HOP_ROOT "/levels/journey/gold/%s.hop", stage->id);
    gold = design_stored_route(stage, path);
    const int32_t ticks = gold.buttons.ticks;
    if (!CHECK(gold.won && !gold.falls))
        puts("the gold route is out of date; run tests/refresh");
    CHECK(design_count_events(stage, &gold.buttons, EVENT_POUNCED) >= LEAST_POUNCES);
    CHECK(ticks <= walk.buttons.ticks * 3 / 4);
    CHECK(stage->par >= ticks + ticks / 20 && stage->par < walk.buttons.ticks);
    free(path);
}

/* To two decimals, or a dash for a player that was not asked. */
static void add_falls(Buffer *row, bool asked, Milli falls)
{
    const int hundredths = (int)round_div(falls, 10);
    if (asked)
        buffer_format(row, " %d.%02d |", hundredths / 100, hundredths % 100);
    else
        buffer_add_string(row, " - |");
}

static int whole_seconds(int32_t ticks)
{
    return (int)round_div(ticks, TICKS_PER_SECOND);
}

static void the_manual_has_its_figures(void)
{
    const bool encore = number == ENCORE;
    Buffer row = {0};
    buffer_format(&row, "| %ld-%ld | [%s](journey/%s/%s) | %d | %d | %d |", world, number,
                  stage->name, world_folder, path_name(stage->source.path),
                  whole_seconds(walk.buttons.ticks), whole_seconds(gold.buttons.ticks),
                  whole_seconds(stage->par));
    add_falls(&row, world == 1 && !encore, own_falls);
    add_falls(&row, !encore, casual_falls);
    if (encore)
        buffer_add_string(&row, " - |");
    else
        buffer_format(&row, " %d |", whole_seconds(casual_ticks));
    add_falls(&row, encore, own_falls);
    puts(row.data);
    Buffer manual = {0};
    if (!CHECK(!file_read(HOP_ROOT "/levels/journey.md", &manual) && strstr(manual.data, row.data)))
        puts("levels/journey.md lacks that row; run tests/refresh");
    buffer_free(&manual);
    buffer_free(&row);
}

int main(int argc, char **argv)
{
    const char *path = argc == 2 ? argv[1] : "";
    char *folder = path_folder(path);
    world_folder = mem_copy_string(path_name(folder));
    free(folder);
    world = strtol(world_folder, NULL, 10);
    number = strtol(path_name(path), NULL, 10);
    if (world < 1 || number < 1 || number > ENCORE) {
        puts("Usage: tool_journey levels/journey/WORLD/STAGE");
        return 2;
    }
    Diagnostics diagnostics = {0};
    stage = stage_load(path, &(StageOptions){.assets = ASSETS, .diagnostics = &diagnostics});
    diagnostics_print(&diagnostics, stdout);
    if (diagnostics.count)
        return 1;
    RUN(its_file_explains_it);
    RUN(it_has_a_fish_of_each_kind);
    RUN(check_is_silent);
    RUN(its_length_and_flags_follow_the_rules);
    RUN(every_screen_is_dressed);
    RUN(only_a_storm_harms_a_cat_at_a_flag);
    RUN(its_idea_cannot_be_bypassed);
    RUN(it_keeps_a_player_busy_and_moving_on);
    if (world == 1 && number != ENCORE)
        RUN(a_novice_seldom_falls);
    RUN(its_stored_win_takes_every_fish);
    RUN(its_gold_route_is_a_fast_line);
    RUN(the_manual_has_its_figures);
    route_free(&walk);
    route_free(&gold);
    stage_free(stage);
    free(world_folder);
    return check_finish();
}
