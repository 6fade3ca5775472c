#include "cli/solving.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/path.h"
#include "level/stage_part.h"
#include "platform/host.h"
#include "platform/system.h"
#include "save/output.h"

enum { SLICE = 1000000, QUIET_STATES = 4 * SLICE };

bool call_search_options(const Call *call, VerdictOptions *options)
{
    *options = (VerdictOptions){.without = call_option(call, "--no-run") ? HELD(BUTTON_RUN) : 0};
    return call_whole(call, "--budget", 1, INT64_C(100000000000), &options->budget);
}

const char *call_player(const Call *call)
{
    const char *name = call_option(call, "--player");
    return name ? name : player_names[USUAL_PLAYER];
}

bool call_playtest_options(const Call *call, PlaytestOptions *options)
{
    const Word name = word_from(call_player(call));
    int64_t runs = USUAL_RUNS;
    int64_t seed = USUAL_SEED;
    *options = (PlaytestOptions){0};
    if (!call_search_options(call, &options->solver) ||
        !call_whole(call, "--runs", 1, MOST_RUNS, &runs) ||
        !call_whole(call, "--seed", 0, UINT32_MAX, &seed))
        return false;
    options->runs = (int)runs;
    options->seed = (uint64_t)seed;
    const Names shipped = NAMES_OF(player_names, SHIPPED_PLAYERS);
    const int player = word_find(name, shipped);
    if (player < 0 && !file_name_is_path(name)) {
        char *advice = word_advice(name, shipped);
        call_misused(call, "unknown player \"%s\"; %s", word_text(name).text, advice);
        free(advice);
        return false;
    }
    Diagnostics diagnostics = {0};
    const bool loaded = skill_load(&options->skill, player < 0 ? name.text : player_names[player],
                                   call->launch->assets, &diagnostics);
    flush_diagnostics(&diagnostics);
    return loaded;
}

bool call_flag_range(const Call *call, FlagRange *range)
{
    *range = (FlagRange){0};
    if (!call_whole(call, "--from", 0, MAX_FLAGS, &range->from) ||
        !call_whole(call, "--to", 1, MAX_FLAGS, &range->to))
        return false;
    if (!range->to || range->to > range->from)
        return true;
    call_misused(call, "--to must name a later flag than --from");
    return false;
}

Stage *call_read_part(const Call *call, Source source, FlagRange range, Diagnostics *diagnostics)
{
    StageOptions options = {.assets = call->launch->assets,
                            .diagnostics = diagnostics,
                            .find_files = system_find_files};
    Stage *whole = stage_from_source(source, &options);
    if (!whole || !(range.from || range.to))
        return whole;
    const int32_t flags = (int32_t)whole->flags.count;
    Diagnostics repeated = {0};
    Stage *part = NULL;
    options.diagnostics = &repeated;
    if (max64(range.from, range.to) > flags)
        diagnose(diagnostics, SEVERITY_ERROR, (Place){&whole->source, 0, 0},
                 "there is no flag %d, since the stage has %d; lower --from or --to",
                 (int)max64(range.from, range.to), (int)flags);
    else
        part = stage_part(whole, (int32_t)range.from, range.to ? (int32_t)range.to : flags + 1,
                          &options);
    if (!part)
        diagnostics_add_all(diagnostics, &repeated);
    diagnostics_free(&repeated);
    stage_free(whole);
    return part;
}

/* On a terminal, in place of the last. NULL only wipes that. */
static void show_status(const Stage *stage, const char *status)
{
    if (!system_is_terminal(stderr))
        return;
    char *name = printable_copy(path_name(stage->source.path));
    fprintf(stderr, "\r\033[K%s%s%s", status ? word_text(word_from(name)).text : "",
            status ? ": " : "", status ? status : "");
    fflush(stderr);
    free(name);
}

static void show_progress(const Stage *stage, const char *doing, int64_t spent, bool more)
{
    if (spent < QUIET_STATES)
        return;
    char *status = string_format("%s, %d million states", doing, (int)(spent / SLICE));
    show_status(stage, more ? status : NULL);
    free(status);
}

SearchStatus run_search(Search *search, const Stage *stage)
{
    SearchStatus status;
    do {
        status = search_run(search, SLICE);
        show_progress(stage, "looking for a route", search_spent(search), status == SEARCH_RUNNING);
    } while (status == SEARCH_RUNNING);
    return status;
}

typedef struct {
    const Stage *stage;
    atomic_int_fast64_t shown; /* slices */
} Meter;

static bool watch(void *context, int64_t spent, size_t bytes)
{
    (void)bytes;
    Meter *meter = context;
    if (atomic_exchange(&meter->shown, spent / SLICE) < spent / SLICE)
        show_progress(meter->stage, "checking", spent, true);
    return true;
}

Verdict *run_verdict(const Call *call, const Stage *stage, VerdictOptions options)
{
    const Host host = platform_host(call->launch->assets, call->launch->levels);
    Meter meter = {stage, 0};
    options.host = &host;
    options.watcher = watch;
    options.context = &meter;
    Verdict *verdict = verdict_reach(stage, options);
    show_progress(stage, "", verdict->spent, false);
    return verdict;
}

typedef struct {
    const Stage *stage;
    int runs;
    atomic_int done, shown;
} RunMeter;

static bool watch_runs(void *context, int64_t spent, size_t bytes)
{
    (void)spent;
    (void)bytes;
    RunMeter *meter = context;
    const int done = atomic_load(&meter->done);
    if (atomic_exchange(&meter->shown, done) == done)
        return true;
    char *status = string_format("played %d of %d runs", done, meter->runs);
    show_status(meter->stage, done ? status : "finding the way");
    free(status);
    return true;
}

Playtest *run_playtest(const Call *call, const Stage *stage, PlaytestOptions options)
{
    const Host host = platform_host(call->launch->assets, call->launch->levels);
    RunMeter meter = {stage, options.runs, 0, -1};
    options.solver.host = &host;
    options.solver.watcher = watch_runs;
    options.solver.context = &meter;
    options.runs_done = &meter.done;
    Playtest *playtest = playtest_run(stage, options);
    show_status(stage, NULL);
    return playtest;
}

void add_piece_line(Json *json, const char *key, const Stage *stage, PieceId piece)
{
    if (piece == NO_PIECE)
        json_string(json, key, NULL);
    else
        json_whole(json, key, stage_piece(stage, piece)->line);
}

/* Whether a script at `output` with that line would really get this stage. */
static bool leads_to(const Call *call, const char *line, const char *output, const Stage *stage)
{
    const Host host = platform_host(call->launch->assets, call->launch->levels);
    Diagnostics ignored = {0};
    const Source source = source_decode(output ? output : "", line, strlen(line));
    Script *script =
        script_from_source(source, &(ScriptOptions){host.assets, &ignored, .undressed = true});
    const bool same = script &&
                      output_is_file(&host, script->stage->source.path, stage->source.path) &&
                      course_of(script->stage) == course_of(stage);
    script_free(script);
    diagnostics_free(&ignored);
    return same;
}

/* Relative to the output, so that the two can be moved together. A script on stdout could be saved
 * anywhere, so that gets the whole path. Returns false if no line can spell it. */
static bool write_level_line(Buffer *out, const Call *call, const Stage *stage, const char *output)
{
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

void write_stage_for_script(Buffer *out, const Call *call, const Stage *stage, const char *output)
{
    if (!write_level_line(out, call, stage, output))
        write_stage_itself(out, stage);
}
