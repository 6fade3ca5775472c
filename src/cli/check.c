#include <limits.h>

#include "audio/tune_check.h"
#include "base/json.h"
#include "base/memory.h"
#include "cli/check_packs.h"
#include "cli/solving.h"
#include "platform/window.h"
#include "render/views/text_check.h"

typedef struct {
    const Call *call;
    VerdictOptions options;
    FlagRange range;
    int64_t least_slack;
    bool quick;
    Json *json; /* or NULL */
    Ui ui;      /* only to measure with */
} Checker;

static void require_slack(const Checker *checker, Verdict *verdict)
{
    const Stage *stage = verdict->stage;
    const Route *route = &verdict->route;
    if (verdict->finishable != ANSWER_YES || route->slack >= checker->least_slack)
        return;
    const Hop *hop = &route->hops.items[route->tightest];
    Buffer where = {0};
    hop_describe(&where, stage, hop);
    diagnose(&verdict->findings, SEVERITY_ERROR,
             stage_place(stage, stage_piece(stage, hop->to == NO_PIECE ? stage->finish : hop->to)),
             "%s is under the %d asked for, on the hop %s; make that hop easier",
             slack_text(route->slack).text, (int)checker->least_slack, where.data);
    buffer_free(&where);
}

static void print_summary(const char *path, const Verdict *verdict)
{
    const Route *route = &verdict->route;
    Buffer line = {0};
    verdict_describe(&line, verdict);
    if (verdict->finishable == ANSWER_YES && route->slack < SLACK_MOST) {
        buffer_add_string(&line, "; the tightest hop is ");
        hop_describe(&line, verdict->stage, &route->hops.items[route->tightest]);
    }
    print_about(path, line.data);
    buffer_free(&line);
}

/* Only the first: there may be dozens, of a hundred lines each. */
static void print_soft_lock(const Call *call, const Verdict *verdict)
{
    const Stranding *lock = &verdict->soft_locks.items[0];
    Buffer script = {0};
    buffer_format(&script,
                  "\n# This script strands the cat at %s. \"island-hop replay\" shows it.\n",
                  piece_mention(stage_piece(verdict->stage, lock->piece)).text);
    write_stage_for_script(&script, call, verdict->stage, NULL);
    route_write(&script, &lock->route, verdict->stage);
    buffer_add_char(&script, '\n');
    print_and_free(&script);
}

static void add_hop(Json *json, const char *key, const Stage *stage, const Hop *hop)
{
    json_open(json, key, '{');
    add_piece_line(json, "from_line", stage, hop->from);
    add_piece_line(json, "to_line", stage, hop->to);
    json_whole(json, "first_frame", hop->takeoff + 1);
    json_whole(json, "last_frame", hop->landing);
    json_whole(json, "slack", hop->slack);
    json_close(json, '}');
}

static void add_script(Json *json, const Stage *stage, const Route *route)
{
    Buffer script = {0};
    route_write(&script, route, stage);
    json_string(json, "script", buffer_string(&script));
    buffer_free(&script);
}

static void add_strandings(Json *json, const char *key, const Stage *stage, const Strandings *all)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < all->count; i++) {
        json_open(json, NULL, '{');
        add_piece_line(json, "line", stage, all->items[i].piece);
        add_script(json, stage, &all->items[i].route);
        json_close(json, '}');
    }
    json_close(json, ']');
}

static void add_route(Json *json, const Stage *stage, const Route *route)
{
    json_whole(json, "slack", route->slack);
    if (route->slack < SLACK_MOST)
        add_hop(json, "tightest_hop", stage, &route->hops.items[route->tightest]);
    json_open(json, "route", '{');
    json_whole(json, "frames", route->buttons.ticks);
    json_open(json, "hops", '[');
    for (size_t i = 0; i < route->hops.count; i++)
        add_hop(json, NULL, stage, &route->hops.items[i]);
    json_close(json, ']');
    add_script(json, stage, route);
    json_close(json, '}');
}

/* Adds its members to the object that is open. Pieces go by their line numbers. */
static void add_verdict(Json *json, const Verdict *verdict)
{
    static const char *const answers[] = {
        [ANSWER_UNDECIDED] = "undecided", [ANSWER_YES] = "finishable", [ANSWER_NO] = "no route"};
    static const char *const marks[] = {[MARK_NOT_REACHED] = "not_reached",
                                        [MARK_UNREACHABLE] = "unreachable",
                                        [MARK_DEAD_END] = "dead_ends",
                                        [MARK_TRAP] = "traps"};
    const Stage *stage = verdict->stage;
    json_string(json, "verdict", answers[verdict->finishable]);
    json_whole(json, "states", verdict->spent);
    if (verdict->finishable == ANSWER_YES)
        add_route(json, stage, &verdict->route);
    if (verdict->has_miss) {
        json_open(json, "nearest_miss", '{');
        add_piece_line(json, "from_line", stage, verdict->miss.source);
        add_piece_line(json, "to_line", stage, verdict->miss.target);
        if (verdict->miss.too_far)
            json_number(json, "too_far", length_to_milli(verdict->miss.too_far));
        if (verdict->miss.too_high)
            json_number(json, "too_high", length_to_milli(verdict->miss.too_high));
        json_bool(json, "needs_both", verdict->miss.both);
        json_close(json, '}');
    }
    for (Mark mark = MARK_NOT_REACHED; mark <= MARK_TRAP; mark++) {
        json_open(json, marks[mark], '[');
        for (PieceId id = 0; id < (PieceId)stage->pieces.count; id++) {
            if (verdict->marks[id] == mark)
                add_piece_line(json, NULL, stage, id);
        }
        json_close(json, ']');
    }
    add_strandings(json, "soft_locks", stage, &verdict->soft_locks);
    add_strandings(json, "ways_into_traps", stage, &verdict->traps);
}

static Status check_stage(const Checker *checker, const char *path)
{
    Diagnostics diagnostics = {0};
    const Source source = source_read(path);
    Stage *stage = call_read_part(checker->call, source, checker->range, &diagnostics);
    if (stage) {
        text_check_stage(&checker->ui, stage, &diagnostics);
        tune_check_stage(stage, &diagnostics);
    }
    Verdict *verdict =
        stage && !checker->quick ? run_verdict(checker->call, stage, checker->options) : NULL;
    if (verdict) {
        require_slack(checker, verdict);
        diagnostics_add_all(&diagnostics, &verdict->findings);
    }

    Status status = verdict && verdict->undecided ? STATUS_UNDECIDED : STATUS_FINE;
    status = status_worse(status, diagnostics.errors ? STATUS_FAILED : STATUS_FINE);
    status = status_worse(status, source.problem ? STATUS_UNUSABLE : STATUS_FINE);
    if (checker->json) {
        json_open(checker->json, NULL, '{');
        json_string(checker->json, "file", path);
        json_whole(checker->json, "status", status);
        json_diagnostics(checker->json, "messages", &diagnostics);
        if (verdict)
            add_verdict(checker->json, verdict);
        json_close(checker->json, '}');
    }
    flush_diagnostics(&diagnostics);
    if (!checker->json && verdict)
        print_summary(path, verdict);
    else if (!checker->json && stage)
        print_about(path, "no errors in the file");
    if (!checker->json && verdict && verdict->soft_locks.count)
        print_soft_lock(checker->call, verdict);
    verdict_free(verdict);
    stage_free(stage);
    return status;
}

static Status run(const Call *call)
{
    Json json = {0};
    Checker checker = {call, .quick = call_option(call, "--quick") != NULL,
                       .json = call_option(call, "--json") ? &json : NULL};
    if (!call_search_options(call, &checker.options) || !call_flag_range(call, &checker.range) ||
        !call_whole(call, "--min-slack", 0, SLACK_MOST, &checker.least_slack))
        return STATUS_UNUSABLE;
    if (checker.quick && checker.least_slack)
        return call_misused(call,
                            "--min-slack needs the solver, which --quick leaves out; choose one");

    KeyNames keys;
    window_default_key_names(&keys);
    Font *font = launch_open_font(call->launch);
    DrawList nothing = {0};
    checker.ui = ui_on(&nothing, font, &keys, 1);
    json_open(&json, NULL, '{');
    json_open(&json, "stages", '[');
    Paths paths = {0};
    Status status = call_list_stages(call, &paths);
    for (size_t i = 0; i < paths.count; i++)
        status = status_worse(status, check_stage(&checker, paths.items[i]));
    paths_free(&paths);
    json_close(&json, ']');
    json_open(&json, "packs", '[');
    status = status_worse(status, check_packs(call, checker.json));
    json_close(&json, ']');
    json_close(&json, '}');
    if (checker.json)
        print_and_free(&json.text);
    buffer_free(&json.text);
    font_close(font);
    return status;
}

const CommandInfo check_command = {
    .name = "check",
    .arguments = "STAGE... [--quick] [--json] [--min-slack N] [--no-run] [--budget N]",
    .summary =
        "Say whether stages can be finished, how fair they are, and what is wrong in "
        "them.\nA folder stands for every stage under it, and is also checked as a pack that is to "
        "be "
        "sent.\nThe status is 1 for an error, and 3 if the budget ran out with a question open.",
    .example = "island-hop check --min-slack 8 levels",
    .least = 1,
    .most = INT_MAX,
    .options = {{"--quick", NULL, "only read the files"},
                {"--json", NULL, "print everything as JSON"},
                {"--min-slack", "N", "fail if the tightest hop has fewer ticks of slack"},
                PART_OPTIONS,
                {NO_RUN_OPTION},
                {BUDGET_OPTION}},
    .run = run,
};
