#include "base/json.h"
#include "cli/command.h"

static void print_trace_row(const Runner *runner)
{
    for (FieldKind kind = 0; kind < FIELDS_TRACED; kind++) {
        const int64_t exact = field_exact(field_of(kind), &runner->state, &runner->extremes);
        const bool length = fields[kind].measure == MEASURE_LENGTH;
        fputs(length ? number_fixed(round_div(exact, MILLI_UNIT / 10), 4).text
                     : number_fixed(exact, 0).text,
              stdout);
        putchar(kind + 1 < FIELDS_TRACED ? ',' : '\n');
    }
}

static Milli value_of(const Runner *runner, FieldKind kind)
{
    return field_value(field_of(kind), &runner->state, &runner->extremes);
}

static void print_summary(const Runner *runner)
{
    for (FieldKind kind = 0; kind < FIELDS_SUMMED; kind++)
        printf("%-11s %s\n", fields[kind].name, number_text(value_of(runner, kind)).text);
    if (runner->checks)
        printf("%d of %d checks held\n", (int)max64(runner->checks - runner->failed, 0),
               runner->checks);
}

static void print_json(const Runner *runner)
{
    Json json = {0};
    json_open(&json, NULL, '{');
    for (FieldKind kind = 0; kind < FIELDS_SUMMED; kind++) {
        if (fields[kind].measure == MEASURE_TRUTH)
            json_bool(&json, fields[kind].name, value_of(runner, kind) != 0);
        else
            json_number(&json, fields[kind].name, value_of(runner, kind));
    }
    json_whole(&json, "checks", runner->checks);
    json_bool(&json, "passed", runner->failed == 0);
    json_diagnostics(&json, "failures", runner->failures);
    json_close(&json, '}');
    print_and_free(&json.text);
}

static Status run(const Call *call)
{
    const bool trace = call_option(call, "--trace") != NULL;
    const bool json = call_option(call, "--json") != NULL;
    if (trace && json)
        return call_misused(call, "--trace prints CSV, so it cannot go with --json; choose one");
    Script *script = call_load_script(call);
    if (!script)
        return STATUS_UNUSABLE;

    for (FieldKind kind = 0; trace && kind < FIELDS_TRACED; kind++)
        printf("%s%c", fields[kind].name, kind + 1 < FIELDS_TRACED ? ',' : '\n');
    Diagnostics failures = {0};
    Runner runner;
    runner_start(&runner, script, &failures);
    for (RunStep step; (step = runner_step(&runner)) != STEP_ENDED;) {
        if (trace && step == STEP_TICKED)
            print_trace_row(&runner);
    }
    if (json)
        print_json(&runner);
    else if (!trace)
        print_summary(&runner);

    const Status status = runner.failed ? STATUS_FAILED : STATUS_FINE;
    flush_diagnostics(&failures);
    runner_free(&runner);
    script_free(script);
    return status;
}

const CommandInfo sim_command = {
    .name = "sim",
    .arguments = "[STAGE] SCRIPT [--trace] [--json]",
    .summary = "Run a script with no window, and sum up how it ends.\nSCRIPT may be - for standard "
               "input. The status is 1 if one of its checks fails.",
    .example = "echo 'hold jump 21' | island-hop sim levels/classic.level -",
    .least = 1,
    .most = 2,
    .options = {{"--trace", NULL, "print only CSV, with a row for each tick"},
                {"--json", NULL, "print the summary as JSON"}},
    .run = run,
};
