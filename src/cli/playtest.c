#include <limits.h>
#include <stdlib.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "cli/solving.h"
#include "playtest/report.h"

enum { LONGEST_BAR = 30 };

/* One stage of the difficulty curve. */
typedef struct {
    const char *path;
    Milli falls;
    int32_t ticks;
    int finished;
} CurvePoint;

typedef struct {
    const Call *call;
    PlaytestOptions options;
    FlagRange range;
    Json *json; /* or NULL */
    struct {
        CurvePoint *items;
        size_t count, capacity;
    } curve;
} Tester;

/* --- As JSON --- */

static void add_seconds(Json *json, const char *key, int32_t ticks, bool known)
{
    if (known)
        json_number(json, key, round_div(ticks * MILLI_ONE, TICKS_PER_SECOND));
    else
        json_string(json, key, NULL);
}

static void add_ends(Json *json, const Stage *stage, PieceId from, PieceId to)
{
    add_piece_line(json, "from_line", stage, from);
    add_piece_line(json, "to_line", stage, to);
}

static void add_sections(Json *json, const Playtest *playtest)
{
    const Stage *stage = playtest->stage;
    json_open(json, "sections", '[');
    for (int i = 0; i < playtest->section_count; i++) {
        const Section *section = &playtest->sections[i];
        json_open(json, NULL, '{');
        add_ends(json, stage, stage_id_of(stage, section->from), stage_id_of(stage, section->to));
        json_whole(json, "runs", section->runs);
        json_number(json, "tries", section->tries);
        json_number(json, "falls", section->falls);
        add_seconds(json, "seconds_median", section->ticks, section->runs > 0);
        json_whole(json, "gave_up", section->gave_up);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_troubles(Json *json, const Playtest *playtest)
{
    json_open(json, "worst_hops", '[');
    for (size_t i = 0; i < playtest->troubles.count; i++) {
        const Trouble *trouble = &playtest->troubles.items[i];
        json_open(json, NULL, '{');
        add_ends(json, playtest->stage, trouble->from, trouble->to);
        json_whole(json, "attempts", trouble->attempts);
        json_whole(json, "falls", trouble->falls);
        json_whole(json, "blind", trouble->blind);
        json_whole(json, "respawns", trouble->lost);
        json_whole(json, "gave_up", trouble->gave_up);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_stretch(Json *json, const char *key, const Stage *stage, Stretch stretch)
{
    json_open(json, key, '{');
    add_seconds(json, "seconds", stretch.ticks, true);
    add_ends(json, stage, stretch.ticks ? stretch.from : NO_PIECE,
             stretch.ticks ? stretch.to : NO_PIECE);
    json_close(json, '}');
}

/* Adds its members to the object that is open. */
static void add_playtest(const Tester *tester, const Playtest *playtest)
{
    Json *json = tester->json;
    json_string(json, "player", call_player(tester->call));
    json_whole(json, "seed", (int64_t)tester->options.seed);
    json_whole(json, "runs", playtest->runs);
    json_whole(json, "finished", playtest->finished);
    json_number(json, "falls_mean", playtest->falls);
    add_seconds(json, "seconds_median", playtest->ticks, playtest->finished > 0);
    add_sections(json, playtest);
    add_troubles(json, playtest);
    add_stretch(json, "longest_wait", playtest->stage, playtest->wait);
    add_stretch(json, "longest_without_decision", playtest->stage, playtest->lull);
    json_open(json, "falls_by_run", '[');
    for (int run = 0; run < playtest->runs; run++)
        json_whole(json, NULL, playtest->outings[run].falls);
    json_close(json, ']');
}

/* --- As text --- */

static void print_playtest(const Tester *tester, const char *path, const Playtest *playtest)
{
    Buffer text = {0};
    playtest_describe(&text, playtest);
    print_about(path, text.data);
    buffer_free(&text);
    playtest_report(&text, playtest, &tester->options.skill);
    buffer_add_char(&text, '\n');
    print_and_free(&text);
    fflush(stdout);
}

static void print_curve(const Tester *tester)
{
    Milli most = MILLI_ONE;
    for (size_t i = 0; i < tester->curve.count; i++)
        most = max64(most, tester->curve.items[i].falls);
    char *title = string_format("Difficulty curve, 0 to %s", mean_text(most).text);
    printf("  Finished     Time  Falls  %-*s  Stage\n", LONGEST_BAR, title);
    free(title);
    for (size_t i = 0; i < tester->curve.count; i++) {
        const CurvePoint *point = &tester->curve.items[i];
        char bar[LONGEST_BAR + 1] = {0};
        memset(bar, '#', (size_t)round_div(point->falls * LONGEST_BAR, most));
        char *name = printable_copy(point->path);
        printf("  %7d%%  %7s  %5s  %-*s  %s\n", 100 * point->finished / tester->options.runs,
               point->finished ? time_text(point->ticks).text : "-", mean_text(point->falls).text,
               LONGEST_BAR, bar, name);
        free(name);
    }
    putchar('\n');
}

/* --- The command --- */

static bool save_run(const Tester *tester, const Playtest *playtest, const char *output)
{
    const Stage *stage = playtest->stage;
    const Outing *outing = &playtest->outings[tester->options.first_kept];
    Buffer script = {0};
    buffer_format(&script, "# Run %d of \"island-hop playtest\" with seed %lld, which %s.\n",
                  tester->options.first_kept + 1, (long long)tester->options.seed,
                  outing->won ? "finishes" : "gives up");
    write_stage_for_script(&script, tester->call, stage, output);
    buffer_add_char(&script, '\n');
    recording_write(&script, &outing->buttons, 0, outing->buttons.ticks);
    buffer_format(&script, "\nexpect won %d\nexpect falls %d\n", outing->won, (int)outing->falls);
    const bool saved = write_output(tester->call, output, &script);
    buffer_free(&script);
    return saved;
}

static Status status_of(const Source *source, const Playtest *playtest)
{
    if (!playtest)
        return source->problem ? STATUS_UNUSABLE : STATUS_FAILED;
    if (playtest->finishable == ANSWER_UNDECIDED)
        return STATUS_UNDECIDED;
    return playtest->finishable == ANSWER_YES ? STATUS_FINE : STATUS_FAILED;
}

static Status test_stage(Tester *tester, const char *path)
{
    const Call *call = tester->call;
    const char *output = call_option(call, "-o");
    Diagnostics diagnostics = {0};
    const Source source = source_read(path);
    Stage *stage = call_read_part(call, source, tester->range, &diagnostics);
    const bool refused = stage && output && !call_can_write(call, output, ".hop", stage);
    Playtest *playtest = stage && !refused ? run_playtest(call, stage, tester->options) : NULL;
    Status status = refused ? STATUS_UNUSABLE : status_of(&source, playtest);
    if (playtest && playtest->runs) {
        LIST_PUSH(&tester->curve,
                  (CurvePoint){path, playtest->falls, playtest->ticks, playtest->finished});
        status = !output || save_run(tester, playtest, output) ? status : STATUS_UNUSABLE;
    }
    if (tester->json) {
        json_open(tester->json, NULL, '{');
        json_string(tester->json, "file", path);
        json_whole(tester->json, "status", status);
        json_diagnostics(tester->json, "messages", &diagnostics);
        add_playtest(tester, playtest ? playtest : &(Playtest){0});
        json_close(tester->json, '}');
    }
    flush_diagnostics(&diagnostics);
    if (playtest && !tester->json)
        print_playtest(tester, path, playtest);
    playtest_free(playtest);
    stage_free(stage);
    return status;
}

static Status test_stages(Tester *tester, const Paths *paths)
{
    Json json = {0};
    Status status = STATUS_FINE;
    tester->json = call_option(tester->call, "--json") ? &json : NULL;
    json_open(&json, NULL, '{');
    json_string(&json, "note", PLAYTEST_CAVEAT);
    json_open(&json, "stages", '[');
    for (size_t i = 0; i < paths->count; i++)
        status = status_worse(status, test_stage(tester, paths->items[i]));
    json_close(&json, ']');
    json_close(&json, '}');
    if (tester->json) {
        print_and_free(&json.text);
    } else if (tester->curve.count) {
        if (tester->curve.count > 1)
            print_curve(tester);
        char *player = printable_copy(call_player(tester->call));
        printf("The player is %s. %s\n", player, PLAYTEST_CAVEAT);
        free(player);
    }
    tester->json = NULL;
    buffer_free(&json.text);
    return status;
}

static Status run(const Call *call)
{
    Tester tester = {.call = call};
    const bool saves = call_option(call, "-o") != NULL;
    int64_t pick = 1;
    if (!call_playtest_options(call, &tester.options) || !call_flag_range(call, &tester.range) ||
        !call_whole(call, "--pick", 1, tester.options.runs, &pick))
        return STATUS_UNUSABLE;
    if (call_option(call, "--pick") && !saves)
        return call_misused(call, "--pick chooses the run to save; add -o FILE");
    tester.options.first_kept = (int)pick - 1;
    tester.options.kept = saves;
    Paths paths = {0};
    Status status = call_list_stages(call, &paths);
    if (saves && paths.count > 1)
        status = call_misused(call, "-o saves a run of one stage, and there are %zu; name just one",
                              paths.count);
    else
        status = status_worse(status, test_stages(&tester, &paths));
    free(tester.curve.items);
    paths_free(&paths);
    return status;
}

const CommandInfo playtest_command = {
    .name = "playtest",
    .arguments = "STAGE... [--player NAME] [--runs N] [--seed N] [--json] [-o FILE]",
    .summary =
        "Let a fallible model player loose on stages, and say where it falls.\nA folder "
        "stands for every stage under it, and gives their difficulty curve.\n" PLAYTEST_CAVEAT,
    .example = "island-hop playtest --player novice levels/campaign",
    .least = 1,
    .most = INT_MAX,
    .options = {PLAYTEST_OPTIONS,
                {"--json", NULL, "print everything as JSON"},
                {"-o", "FILE", "save a run as a script, to watch with \"replay\""},
                {"--pick", "N", "which run that is (default 1)"},
                PART_OPTIONS,
                {NO_RUN_OPTION},
                {BUDGET_OPTION}},
    .run = run,
};
