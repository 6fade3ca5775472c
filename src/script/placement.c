#include "script/placement.h"

#include "sim/player.h"
#include "sim/signals.h"

void placement_set(Placement *placement, FieldKind field, Milli value)
{
    placement->given[field] = true;
    placement->values[field] = value;
}

void placement_turn_on(Placement *placement, SignalName signal)
{
    for (int i = 0; i < placement->signal_count; i++) {
        if (!strcmp(placement->signals[i].text, signal.text))
            return;
    }
    placement->signals[placement->signal_count++] = signal;
}

static void settle(const Stage *stage, SimState *state)
{
    if (stage->signals.count)
        signals_settle(&(World){.stage = stage, .state = state});
}

static int32_t count_or(const Placement *placement, FieldKind field, int32_t otherwise)
{
    return placement->given[field] ? (int32_t)(placement->values[field] / MILLI_ONE) : otherwise;
}

void placement_apply(const Placement *placement, const Stage *stage, SimState *state)
{
    const bool *given = placement->given;
    const Milli *values = placement->values;
    Player *cat = &state->player;
    state->falls = count_or(placement, FIELD_FALLS, state->falls);
    state->clock = count_or(placement, FIELD_CLOCK, state->clock);
    player_set_checkpoint(stage, state, count_or(placement, FIELD_CHECKPOINT, state->checkpoint));
    for (int i = 0; i < placement->signal_count; i++)
        signals_turn_on(stage, state, placement->signals[i]);
    if (given[FIELD_CHECKPOINT] && state->checkpoint)
        state_note_flag(stage, state);
    settle(stage, state);
    cat->facing = count_or(placement, FIELD_FACING, cat->facing) < 0 ? -1 : 1;
    if (given[FIELD_VX]) {
        cat->vx = speed_from_milli(values[FIELD_VX]);
        cat->drift = cat->surge = 0;
    }
    if (given[FIELD_VY])
        cat->body.vy = speed_from_milli(values[FIELD_VY]);
    if (given[FIELD_X] || given[FIELD_Y] || given[FIELD_VY] || given[FIELD_CLOCK])
        player_place(stage, state,
                     (Point){given[FIELD_X] ? length_from_milli(values[FIELD_X]) : cat->body.at.x,
                             given[FIELD_Y] ? length_from_milli(values[FIELD_Y]) : cat->body.at.y});
    cat->air_jumps = count_or(placement, FIELD_AIR_JUMPS, cat->air_jumps);
    settle(stage, state);
}

Placement placement_of(const SimState *state, const SignalTable *signals)
{
    Placement placement = {0};
    for (FieldKind field = 0; field < FIELD_COUNT; field++) {
        const Milli limit = fields[field].limit;
        if (limit)
            placement_set(
                &placement, field,
                clamp64(field_value(field_of(field), state, &(Extremes){0}), -limit, limit));
    }
    for (SignalId signal = 1; signal <= signals->count; signal++) {
        if (state_has_signal(state, signal))
            placement_turn_on(&placement, signal_at(signals, signal)->name);
    }
    /* Rounded down, the feet could be just under the island that they were on. */
    if (length_from_milli(placement.values[FIELD_Y]) < state->player.body.at.y &&
        placement.values[FIELD_Y] < MAX_COORDINATE)
        placement.values[FIELD_Y]++;
    return placement;
}

void placement_write(Buffer *out, const Placement *placement)
{
    bool any = false;
    for (FieldKind field = 0; field < FIELD_COUNT; field++) {
        if (placement->given[field])
            buffer_format(out, "%s %s %s", any ? "" : "state", fields[field].name,
                          number_text(placement->values[field]).text);
        any = any || placement->given[field];
    }
    for (int i = 0; i < placement->signal_count; i++, any = true)
        buffer_format(out, "%s signal_%s 1", any ? "" : "state", placement->signals[i].text);
    buffer_add_string(out, any ? "\n" : "");
}
