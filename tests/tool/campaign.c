/* Holds one stage to the campaign's rules, and prints its figures: tool_campaign STAGE */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"
#include "level/stage_reader.h"
#include "sim/world.h"
#include "solver/sight.h"
#include "solver/verdict.h"
#include "support/check.h"
#include "support/design.h"
#include "support/stages.h"

enum { WORLDS = 4, FISH_SLACK = 3, BUDGET_WITHOUT = 10000000 };

static const int32_t least_slack[WORLDS] = {10, 8, 6, 5};

static const char *path, *world_folder;
static long world, number;
static Stage *stage;
static Verdict *verdict;
static Route walk;
static int32_t fish_slack;
static int needs_unproved;

static void it_has_three_fish(void)
{
    CHECK_TEXT(stage->feel_name, "modern");
    CHECK_EQUAL(stage->fish.count, 3);
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++)
        CHECK(key == FEEL_DASH || key == FEEL_WALL_JUMP || key == FEEL_FLAG_REACH ||
              stage->feel.values[key] == stage->base_feel.values[key]);
}

static void it_is_fair_without_the_run_key(void)
{
    verdict = verdict_reach(stage, (VerdictOptions){.without = HELD(BUTTON_RUN)});
    diagnostics_print(&verdict->findings, stdout);
    CHECK(verdict->finishable == ANSWER_YES && !verdict->undecided && !verdict->findings.count);
    const Route *route = &verdict->route;
    if (!CHECK(route->slack >= least_slack[world - 1]) && route->hops.count) {
        Buffer where = {0};
        hop_describe(&where, stage, &route->hops.items[route->tightest]);
        printf("%s %s\n", slack_text(route->slack).text, where.data);
        buffer_free(&where);
    }
    /* Stricter than `check`, which excuses a leap that has a way round it or a comment. */
    const Leaps blind = sight_blind_leaps(stage, &route->buttons);
    CHECK_EQUAL(blind.count ? blind.items[0].to->line : 0, 0);
    free(blind.items);
    const Piece *unsafe = design_unsafe_checkpoint(stage);
    CHECK_EQUAL(unsafe ? unsafe->line : 0, 0);
}

static void its_length_flags_and_par_follow_the_rules(void)
{
    walk = design_route(stage, (SearchOptions){.without = HELD(BUTTON_RUN)}, NULL);
    const int32_t stretch = design_longest_stretch(stage, &walk.buttons);
    printf("walked in %s, with at most %s between flags\n", time_text(walk.buttons.ticks).text,
           time_text(stretch).text);
    CHECK(walk.buttons.ticks >= (world == 1 && number <= 2 ? 1 : 25 * TICKS_PER_SECOND));
    CHECK(walk.buttons.ticks <= 60 * TICKS_PER_SECOND && !walk.falls);
    CHECK(stretch <= 16 * TICKS_PER_SECOND);

    Route run = design_route(stage, (SearchOptions){0}, NULL);
    const int64_t allowed = max64(walk.buttons.ticks, run.buttons.ticks * 5 / 4);
    const int64_t seconds = (allowed + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    printf("run in %s, so par is %d\n", time_text(run.buttons.ticks).text, (int)seconds);
    /* Some play, since which road the solver finds first must not move medals that players hold. */
    CHECK(abs64(stage->par / TICKS_PER_SECOND - seconds) <= 2);
    route_free(&run);
}

static int32_t best_slack(const Stage *less)
{
    Verdict *other = verdict_reach(
        less, (VerdictOptions){.without = HELD(BUTTON_RUN), .budget = BUDGET_WITHOUT});
    const int32_t slack = other->route.slack;
    printf("and %s\n", slack_text(slack).text);
    verdict_free(other);
    return slack;
}

/* A hazard is needed if a route that ignores it comes to grief. Anything else is if, without it,
 * no route is found, or only one that takes a quarter longer or has half the slack. */
static void check_need(Word what)
{
    Stage *less = design_without(stage, what);
    if (!CHECK(less))
        return;
    SearchStatus status;
    Route route = design_route(
        less, (SearchOptions){.without = HELD(BUTTON_RUN), .budget = BUDGET_WITHOUT}, &status);
    const bool unproved = status != SEARCH_FOUND && status != SEARCH_EXHAUSTED;
    const char *failure = unproved ? "undecided, with the budget spent" : "no route";
    printf("with no %s: %s\n", word_text(what).text,
           status == SEARCH_FOUND ? time_text(route.buttons.ticks).text : failure);
    needs_unproved += unproved;
    if (word_is(what, "bee") || word_is(what, "thorns"))
        CHECK(design_play(stage, &route.buttons).falls > 0);
    else if (route.buttons.ticks && route.buttons.ticks < walk.buttons.ticks * 5 / 4)
        CHECK(2 * best_slack(less) <= verdict->route.slack);
    route_free(&route);
    stage_free(less);
}

/* Each stage says what its idea needs, in a comment. */
static void its_idea_is_needed(void)
{
    Scanner needs;
    if (!design_find_comment(stage, "# Needs:", 0, &needs))
        return;
    for (Word what; (what = scan_word(&needs)).length;)
        check_need(what);
}

static void no_steady_rhythm_wins_it(void)
{
    CHECK_EQUAL(design_winning_rhythm(stage), 0);
}

static void its_fish_are_not_too_tight(void)
{
    char *stem = path_stem(world_folder); /* which is also the stage's, less its folder */
    char *name = string_format(HOP_ROOT "/tests/campaign/%.*s%s.hop",
                               (int)(path_name(world_folder) - world_folder), world_folder, stem);
    Route route = design_stored_route(stage, name);
    free(stem);
    free(name);
    while (route_measure_next(&route, stage, SLACK_MOST))
        continue;
    fish_slack = route.slack;
    if (!CHECK(route.fish == 3 && !route.falls && design_play(stage, &route.buttons).won_frame))
        puts("the stored win is out of date; run tests/refresh");
    else if (!CHECK(route.slack >= FISH_SLACK))
        printf("%s at x %s\n", slack_text(route.slack).text,
               length_text(route.hops.items[route.tightest].from_at.x).text);
    route_free(&route);
}

int main(int argc, char **argv)
{
    path = argc == 2 ? argv[1] : "";
    world_folder = path_name(path) - (path_name(path) > path);
    while (world_folder > path && world_folder[-1] != '/')
        world_folder--;
    world = strtol(world_folder, NULL, 10);
    number = strtol(path_name(path), NULL, 10);
    if (world < 1 || world > WORLDS) {
        puts("Usage: tool_campaign levels/campaign/WORLD/STAGE, in a world from 1 to 4");
        return 2;
    }
    Diagnostics diagnostics = {0};
    stage = stage_load(path, &(StageOptions){.assets = ASSETS, .diagnostics = &diagnostics});
    diagnostics_print(&diagnostics, stdout);
    if (diagnostics.count)
        return 1;
    RUN(it_has_three_fish);
    RUN(it_is_fair_without_the_run_key);
    RUN(its_length_flags_and_par_follow_the_rules);
    RUN(its_idea_is_needed);
    if (world > 1)
        RUN(no_steady_rhythm_wins_it);
    RUN(its_fish_are_not_too_tight);
    printf("| %ld-%ld | %s | %d s | %d s | %d | %d |%s\n", world, number, stage->name,
           (int)round_div(walk.buttons.ticks, TICKS_PER_SECOND), stage->par / TICKS_PER_SECOND,
           verdict->route.slack, fish_slack, needs_unproved ? " its need is not proved" : "");
    route_free(&walk);
    verdict_free(verdict);
    stage_free(stage);
    return check_finish();
}
