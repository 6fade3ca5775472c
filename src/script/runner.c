#include "script/runner.h"

#include <stdlib.h>

#include "base/memory.h"
#include "script/placement.h"
#include "sim/world.h"

void runner_start(Runner *runner, const Script *script, Diagnostics *failures)
{
    *runner = (Runner){.script = script, .failures = failures};
    world_start(script->stage, &runner->state);
    runner->extremes = extremes_from(&runner->state);
}

void runner_free(Runner *runner)
{
    free(runner->pending.items);
    free(runner->invariants.items);
    *runner = (Runner){0};
}

static bool holds(const Runner *runner, const Condition *condition)
{
    const Milli excess =
        field_value(condition->field, &runner->state, &runner->extremes) - condition->value;
    switch (condition->comparison) {
    case IS_UNDER:
        return excess < condition->tolerance;
    case IS_AT_MOST:
        return excess <= condition->tolerance;
    case IS_OVER:
        return excess > -condition->tolerance;
    case IS_AT_LEAST:
        return excess >= -condition->tolerance;
    default:
        return abs64(excess) <= condition->tolerance;
    }
}

static void report(Runner *runner, const Command *command)
{
    const Condition *condition = &command->condition;
    Buffer wanted = {0};
    if (condition->comparison != IS_EQUAL)
        buffer_format(&wanted, "%s ", comparison_names[condition->comparison]);
    buffer_add_string(&wanted, number_text(condition->value).text);
    if (condition->tolerance)
        buffer_format(&wanted, " within %s", number_text(condition->tolerance).text);
    if (command->kind == DO_UNTIL)
        buffer_format(&wanted, " in at most %d ticks", command->ticks);
    diagnose(runner->failures, SEVERITY_ERROR, command->place,
             "frame %d: expected %s %s, but it is %s", runner->state.frame,
             field_name(condition->field).text, wanted.data,
             number_text(field_value(condition->field, &runner->state, &runner->extremes)).text);
    buffer_free(&wanted);
    runner->failed++;
}

static void tick(Runner *runner)
{
    runner->events = world_tick(runner->script->stage, &runner->state,
                                (TickInput){runner->pending.items, runner->pending.count});
    runner->pending.count = 0;
    extremes_update(&runner->extremes, &runner->state);

    /* A broken invariant is reported once, at the first frame that breaks it. */
    size_t kept = 0;
    for (size_t i = 0; i < runner->invariants.count; i++) {
        const Command *always = &runner->script->commands.items[runner->invariants.items[i]];
        if (holds(runner, &always->condition))
            runner->invariants.items[kept++] = runner->invariants.items[i];
        else
            report(runner, always);
    }
    runner->invariants.count = kept;
}

static RunStep run_timed(Runner *runner, const Command *command)
{
    const size_t end = runner->script->commands.count;
    if (runner->state.frame == SCRIPT_MAX_TICKS) {
        diagnose(runner->failures, SEVERITY_ERROR, command->place,
                 "over the limit of 24 hours a script; shorten it, or split it");
        runner->failed++;
        runner->next = end;
        return STEP_ENDED;
    }
    tick(runner);
    const bool out_of_time = ++runner->ticks_run == command->ticks;
    if (command->kind == DO_WAIT ? out_of_time : holds(runner, &command->condition)) {
        runner->ticks_run = 0;
        runner->next++;
    } else if (out_of_time) {
        report(runner, command);
        runner->next = end;
    }
    return STEP_TICKED;
}

/* A run of `state` lines acts as one, so that the order of x, y and vy does not matter. */
static void set_state(Runner *runner)
{
    Placement placement = {0};
    for (; runner->next < runner->script->commands.count; runner->next++) {
        const Command *command = &runner->script->commands.items[runner->next];
        if (command->kind != DO_STATE)
            break;
        const Field *field = &command->condition.field;
        if (field->kind == FIELD_SIGNAL)
            placement_turn_on(&placement, field->name);
        else
            placement_set(&placement, field->kind, command->condition.value);
    }
    placement_apply(&placement, runner->script->stage, &runner->state);
    runner->extremes = extremes_from(&runner->state);
}

RunStep runner_step(Runner *runner)
{
    for (; runner->next < runner->script->commands.count; runner->next++) {
        const Command *command = &runner->script->commands.items[runner->next];
        switch (command->kind) {
        case DO_BUTTON:
            LIST_PUSH(&runner->pending, command->event);
            break;
        case DO_WAIT:
        case DO_UNTIL:
            runner->checks += command->kind == DO_UNTIL && runner->ticks_run == 0;
            if (command->ticks)
                return run_timed(runner, command);
            break;
        case DO_STATE:
            set_state(runner);
            return STEP_PLACED;
        case DO_EXPECT:
            runner->checks++;
            if (!holds(runner, &command->condition))
                report(runner, command);
            break;
        case DO_ALWAYS:
            runner->checks++;
            LIST_PUSH(&runner->invariants, runner->next);
            break;
        case DO_LOOK:
            runner->label = command->label;
            runner->next++;
            return STEP_LOOKED;
        case DO_DIRECT:
            runner->next++;
            return STEP_DIRECTED;
        }
    }
    return STEP_ENDED;
}
