#include "cli/solving.h"
#include "sim/world.h"
#include "solver/fast_line.h"
#include "solver/tour.h"

/* Frees the route. */
static Status write_route(const Call *call, const Stage *stage, Route route)
{
    const char *output = call_option(call, "-o");
    route_trace(&route, stage);
    Buffer script = {0};
    buffer_format(&script, "# A win in %s", time_text(route.buttons.ticks).text);
    if (call_option(call, "--fair")) {
        route.trial.keep_fish = call_option(call, "--all-fish") != NULL;
        while (route_measure_next(&route, stage, SLACK_MOST))
            continue;
        buffer_format(&script, " with %s", slack_text(route.slack).text);
    }
    buffer_add_string(&script, ", found by \"island-hop solve\".\n");
    if (route.measured && route.slack < SLACK_MOST) {
        buffer_add_string(&script, "# Its tightest hop is ");
        hop_describe(&script, stage, &route.hops.items[route.tightest]);
        buffer_add_string(&script, ".\n");
    }
    write_stage_for_script(&script, call, stage, output);
    route_write(&script, &route, stage);
    route_free(&route);
    if (!output)
        fputs(script.data, stdout);
    const bool written = !output || write_output(call, output, &script);
    buffer_free(&script);
    return written ? STATUS_FINE : STATUS_UNUSABLE;
}

/* It is all that `solve` has to say, so something is said even if a comment has silenced it. */
static void flush_failure(Diagnostics *findings, const Stage *stage)
{
    if (!findings->count)
        diagnose(findings, SEVERITY_WARNING, (Place){&stage->source, 0, 0}, "undecided");
    flush_diagnostics(findings);
}

/* A verdict can say what is wrong, and rules a fish out far sooner than trying every order does.
 * Returns the status if it has said why the goal is not met, and otherwise STATUS_FINE. */
static Status refute(const Call *call, const Stage *stage, VerdictOptions options, bool fish)
{
    options.extent = ASK_REACH;
    Verdict *verdict = run_verdict(call, stage, options);
    Status status = verdict->finishable == ANSWER_UNDECIDED ? STATUS_UNDECIDED : STATUS_FINE;
    if (verdict->finishable == ANSWER_NO || (fish && verdict->findings.errors))
        status = STATUS_FAILED;
    if (status != STATUS_FINE)
        flush_failure(&verdict->findings, stage);
    verdict_free(verdict);
    return status;
}

static Status report_failure(const Stage *stage, bool fish, SearchStatus status)
{
    Diagnostics findings = {0};
    const Place place = stage_place(stage, stage_piece(stage, stage->finish));
    const char *how = fish ? " with every fish" : "";
    if (status == SEARCH_EXHAUSTED)
        diagnose(&findings, SEVERITY_ERROR, place, "no route to the windmill%s", how);
    else
        diagnose(&findings, SEVERITY_WARNING, place,
                 "undecided whether the windmill can be reached%s: %s", how, search_excuse(status));
    flush_failure(&findings, stage);
    return status == SEARCH_EXHAUSTED ? STATUS_FAILED : STATUS_UNDECIDED;
}

static void report_fallback(const Stage *stage)
{
    Diagnostics findings = {0};
    diagnose(&findings, SEVERITY_WARNING, (Place){&stage->source, 0, 0},
             "no forgiving route without a fall was found, so this is the quick one");
    flush_diagnostics(&findings);
}

/* A failure is reported at once, since the search that takes over may be long. */
static bool find_tour(Recording *buttons, const Stage *stage, SearchOptions options)
{
    TourLeg leg;
    if (tour_find(buttons, stage, options, &leg))
        return true;
    Diagnostics findings = {0};
    diagnose(&findings, SEVERITY_WARNING, stage_place(stage, stage_piece(stage, leg.to)),
             "no forgiving way here from %s was found; make that way easier",
             piece_mention(stage_piece(stage, leg.from)).text);
    flush_diagnostics(&findings);
    return false;
}

/* It is the route that `check` measures. */
static bool find_fair_route(Recording *buttons, const Call *call, const Stage *stage,
                            VerdictOptions options)
{
    Verdict *verdict = run_verdict(call, stage, options);
    const bool found = verdict->fair_ways.count > 0;
    if (found)
        recording_append(buttons, &verdict->route.buttons, 0, verdict->route.buttons.ticks);
    verdict_free(verdict);
    return found;
}

static void quicken(Recording *buttons, const Stage *stage, VerdictOptions options)
{
    Inquiry inquiry;
    inquiry_start(&inquiry, stage, options);
    fast_line_find(buttons, &inquiry);
    inquiry_end(&inquiry);
}

/* With no running there are far fewer states, so this may fit where the whole search did not. */
static bool find_walk(Recording *buttons, const Stage *stage, VerdictOptions options)
{
    SimState start;
    world_start(stage, &start);
    Search *search =
        search_start(stage, &start,
                     (SearchOptions){GOAL_WIN, options.budget,
                                     .without = options.without | HELD(BUTTON_RUN), .swift = true});
    run_search(search, stage);
    const bool found = search_route(search, buttons);
    search_free(search);
    return found;
}

static Status solve(const Call *call, const Stage *stage, VerdictOptions options, int32_t enough)
{
    enum { FIRST_TRY = 2000000 };
    const bool fish = call_option(call, "--all-fish") && stage->fish.count;
    const bool fair = call_option(call, "--fair") != NULL;
    SimState start;
    Route route = {0};
    const SearchOptions touring = {
        .budget = options.budget, .without = options.without, .enough = enough};
    world_start(stage, &start);
    if (fair && (fish ? find_tour(&route.buttons, stage, touring)
                      : find_fair_route(&route.buttons, call, stage, options)))
        return write_route(call, stage, route);
    Search *search =
        search_start(stage, &start,
                     (SearchOptions){fish ? GOAL_WIN_WITH_FISH : GOAL_WIN, options.budget,
                                     .without = options.without, .swift = true});
    Status status = STATUS_FINE;
    if (fish && search_run(search, FIRST_TRY) != SEARCH_FOUND)
        status = refute(call, stage, options, true);
    const SearchStatus result =
        status == STATUS_FINE ? run_search(search, stage) : SEARCH_CANCELLED;
    bool found = search_route(search, &route.buttons);
    search_free(search);
    if (result == SEARCH_OVER_MEMORY && !fish && !(options.without & HELD(BUTTON_RUN)))
        found = find_walk(&route.buttons, stage, options);
    if (found && fair)
        report_fallback(stage);
    if (found && call_option(call, "--fast"))
        quicken(&route.buttons, stage, options);
    if (found)
        return write_route(call, stage, route);
    if (!fish && (result == SEARCH_EXHAUSTED || result == SEARCH_OUTRUN))
        status = refute(call, stage, options, false);
    return status == STATUS_FINE ? report_failure(stage, fish, result) : status;
}

static Status run(const Call *call)
{
    VerdictOptions options;
    FlagRange range;
    int64_t enough = 0;
    const char *output = call_option(call, "-o");
    if (!call_search_options(call, &options) || !call_flag_range(call, &range) ||
        !call_whole(call, "--enough", 1, SLACK_MOST, &enough))
        return STATUS_UNUSABLE;
    if (enough && !(call_option(call, "--fair") && call_option(call, "--all-fish")))
        return call_misused(call,
                            "--enough is for a fair route with every fish; add --all-fish --fair");
    if (call_option(call, "--fast") &&
        (call_option(call, "--fair") || call_option(call, "--all-fish")))
        return call_misused(call, "--fast cannot go with --fair or --all-fish");
    Diagnostics diagnostics = {0};
    Stage *stage = call_read_part(call, source_read(call->files[0]), range, &diagnostics);
    flush_diagnostics(&diagnostics);
    if (!stage)
        return STATUS_UNUSABLE;
    const Status status = !output || call_can_write(call, output, ".hop", stage)
                              ? solve(call, stage, options, (int32_t)enough)
                              : STATUS_UNUSABLE;
    stage_free(stage);
    return status;
}

const CommandInfo solve_command = {
    .name = "solve",
    .arguments = "STAGE [-o FILE] [--all-fish] [--fair] [--fast] [--no-run] [--budget N]",
    .summary = "Print a script that wins a stage.\nThe status is 1 if there is no route, and 3 if "
               "the budget ran out first.",
    .example = "island-hop solve levels/classic.level -o win.hop",
    .least = 1,
    .most = 1,
    .options = {{"-o", "FILE", "write the script to a file"},
                {"--all-fish", NULL, "take every fish on the way"},
                {"--fair", NULL, "take the most forgiving route found, and give its slack"},
                {"--enough", "N",
                 "with both of those, settle for that much slack, which is quicker"},
                {"--fast", NULL, "chain pounces and dashes, for a ghost to race"},
                PART_OPTIONS,
                {NO_RUN_OPTION},
                {BUDGET_OPTION}},
    .run = run,
};
