#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/path.h"
#include "cli/solving.h"
#include "platform/host.h"
#include "platform/system.h"
#include "save/output.h"
#include "sim/world.h"
#include "solver/tour.h"

/* Whether a script at `output` with that line would really get this stage. */
static bool leads_to(const Call *call, const char *line, const char *output, const Stage *stage)
{
    const Host host = platform_host(call->launch->assets, call->launch->levels);
    Diagnostics ignored = {0};
    const Source source = source_decode(output ? output : "", line, strlen(line));
    Script *script = script_from_source(source, &(ScriptOptions){host.assets, &ignored, NULL});
    const bool same = script &&
                      output_is_file(&host, script->stage->source.path, stage->source.path) &&
                      course_of(script->stage) == course_of(stage);
    script_free(script);
    diagnostics_free(&ignored);
    return same;
}

/* Relative to the output, so that the two can be moved together. A script on stdout could be saved
 * anywhere, so that gets the whole path. Returns false if no line can spell it. */
static bool write_level_line(Buffer *out, const Call *call, const Stage *stage)
{
    const char *output = call_option(call, "-o");
    char *full = system_full_path(stage->source.path);
    char *script = output ? system_full_path(output) : NULL;
    char *relative = script ? path_relative(script, full) : NULL;
    char *path = printable_copy(relative ? relative : full);
    bool written = false;
    /* A pipe has no stamp, and cannot be read again. */
    for (int quotes = 0; quotes < 2 && !written && system_file_stamp(full); quotes++) {
        char *line = string_format("level %.*s%s%.*s\n", quotes, "\"", path, quotes, "\"");
        written = leads_to(call, line, output, stage);
        buffer_add_string(out, written ? line : "");
        free(line);
    }
    free(full);
    free(script);
    free(relative);
    free(path);
    return written;
}

/* It may be going to a terminal, and signs can hold anything. */
static void write_stage_itself(Buffer *out, const Stage *stage)
{
    Buffer lines = {0};
    stage_write(&lines, stage);
    for (const char *line = lines.data, *end; (end = strchr(line, '\n')); line = end + 1) {
        utf8_add_printable(out, line, (size_t)(end - line));
        buffer_add_char(out, '\n');
    }
    buffer_free(&lines);
}

/* Frees the route. */
static Status write_route(const Call *call, const Stage *stage, Route route)
{
    const char *output = call_option(call, "-o");
    route_trace(&route, stage);
    Buffer script = {0};
    buffer_format(&script, "# A win in %s", time_text(route.buttons.ticks).text);
    if (call_option(call, "--fair")) {
        route.trial.keep_fish = call_option(call, "--all-fish") != NULL;
        while (route_measure_next(&route, stage))
            continue;
        buffer_format(&script, " with %s", slack_text(route.slack).text);
    }
    buffer_add_string(&script, ", found by \"island-hop solve\".\n");
    if (!write_level_line(&script, call, stage))
        write_stage_itself(&script, stage);
    route_write(&script, &route, stage);
    route_free(&route);
    if (!output)
        fputs(script.data, stdout);
    const bool written = !output || write_output(call, output, &script);
    buffer_free(&script);
    return written ? STATUS_FINE : STATUS_UNUSABLE;
}

/* A survey can say what is wrong, and rules a fish out far sooner than trying every order does.
 * Returns whether it found the goal impossible, and has said why. */
static bool refute(const Stage *stage, SearchOptions options)
{
    Verdict *verdict = verdict_start(stage, options);
    while (verdict->phase == PHASE_SURVEY)
        verdict_run(verdict, 1000);
    const bool refuted = verdict->finishable == ANSWER_NO ||
                         (options.goal == GOAL_WIN_WITH_FISH && verdict->findings.errors);
    if (refuted)
        flush_diagnostics(&verdict->findings);
    verdict_free(verdict);
    return refuted;
}

static Status report_failure(const Stage *stage, bool fish, bool exhausted)
{
    Diagnostics findings = {0};
    const Place place = stage_place(stage, stage_piece(stage, stage->finish));
    const char *how = fish ? " with every fish" : "";
    if (exhausted)
        diagnose(&findings, SEVERITY_ERROR, place, "no route to the windmill%s", how);
    else
        diagnose(&findings, SEVERITY_WARNING, place,
                 "undecided whether the windmill can be reached%s: %s", how, search_excuse(stage));
    flush_diagnostics(&findings);
    return exhausted ? STATUS_FAILED : STATUS_UNDECIDED;
}

static Status solve(const Call *call, const Stage *stage, SearchOptions options)
{
    enum { FIRST_TRY = 2000000 };
    const bool fish = options.goal == GOAL_WIN_WITH_FISH;
    SimState start;
    Route route = {0};
    world_start(stage, &start);
    if (call_option(call, "--fair") && tour_find(&route.buttons, stage, options))
        return write_route(call, stage, route);
    Search *search = search_start(stage, &start, options);
    Status status = STATUS_FAILED;
    if (!fish || search_run(search, FIRST_TRY) == SEARCH_FOUND || !refute(stage, options)) {
        const SearchStatus result = run_search(search, stage);
        if (search_route(search, &route.buttons))
            status = write_route(call, stage, route);
        else if (fish || result == SEARCH_STOPPED || !refute(stage, options))
            status = report_failure(stage, fish, result == SEARCH_EXHAUSTED);
    }
    search_free(search);
    return status;
}

static Status run(const Call *call)
{
    SearchOptions options;
    const char *output = call_option(call, "-o");
    if (!call_search_options(call, &options))
        return STATUS_UNUSABLE;
    Stage *stage = call_load_stage(call, call->files[0]);
    if (!stage)
        return STATUS_UNUSABLE;
    options.goal =
        call_option(call, "--all-fish") && stage->fish.count ? GOAL_WIN_WITH_FISH : GOAL_WIN;
    const Status status = !output || call_can_write(call, output, ".hop", stage)
                              ? solve(call, stage, options)
                              : STATUS_UNUSABLE;
    stage_free(stage);
    return status;
}

const CommandInfo solve_command = {
    .name = "solve",
    .arguments = "STAGE [-o FILE] [--all-fish] [--fair] [--no-run] [--budget N]",
    .summary = "Print a script that wins a stage.\nThe status is 1 if there is no route, and 3 if "
               "the budget ran out first.",
    .example = "island-hop solve levels/classic.level -o win.hop",
    .least = 1,
    .most = 1,
    .options = {{"-o", "FILE", "write the script to a file"},
                {"--all-fish", NULL, "take every fish on the way"},
                {"--fair", NULL, "take the most forgiving route found, and give its slack"},
                {NO_RUN_OPTION},
                {BUDGET_OPTION}},
    .run = run,
};
