#include "script/field.h"

#include <stdio.h>

const FieldInfo fields[FIELD_COUNT] = {
    [FIELD_FRAME] = {"frame", MEASURE_COUNT, 0},
    [FIELD_X] = {"x", MEASURE_LENGTH, MAX_COORDINATE},
    [FIELD_Y] = {"y", MEASURE_LENGTH, MAX_COORDINATE},
    [FIELD_VX] = {"vx", MEASURE_LENGTH, 100000 * MILLI_ONE},
    [FIELD_VY] = {"vy", MEASURE_LENGTH, 100000 * MILLI_ONE},
    [FIELD_GROUNDED] = {"grounded", MEASURE_TRUTH, 0},
    [FIELD_AIR_JUMPS] = {"air_jumps", MEASURE_COUNT, MAX_COORDINATE},
    [FIELD_CHECKPOINT] = {"checkpoint", MEASURE_COUNT, MAX_COORDINATE},
    [FIELD_FALLS] = {"falls", MEASURE_COUNT, MAX_COORDINATE},
    [FIELD_FISH] = {"fish", MEASURE_COUNT, 0},
    [FIELD_WON] = {"won", MEASURE_TRUTH, 0},
    [FIELD_PEAK] = {"peak", MEASURE_LENGTH, 0},
    [FIELD_PEAK_FRAME] = {"peak_frame", MEASURE_COUNT, 0},
    [FIELD_LOW] = {"low", MEASURE_LENGTH, 0},
    [FIELD_FACING] = {"facing", MEASURE_COUNT, MILLI_ONE},
    [FIELD_CLOCK] = {"clock", MEASURE_COUNT, 1000 * MAX_COORDINATE},
    [FIELD_DASHING] = {"dashing", MEASURE_TRUTH, 0},
    [FIELD_WALL_SLIDING] = {"wall_sliding", MEASURE_TRUTH, 0},
    [FIELD_POUNCING] = {"pouncing", MEASURE_TRUTH, 0},
    [FIELD_SCRAMBLING] = {"scrambling", MEASURE_TRUTH, 0},
    [FIELD_SPARKS] = {"sparks", MEASURE_COUNT, 0},
    [FIELD_SIGNAL] = {"signal_NAME", MEASURE_TRUTH, 0},
    [FIELD_BODY_X] = {"crate_x", MEASURE_LENGTH, 0},
    [FIELD_BODY_Y] = {"crate_y", MEASURE_LENGTH, 0},
};

Extremes extremes_from(const SimState *state)
{
    return (Extremes){state->player.body.at.y, state->player.body.at.y, state->frame};
}

void extremes_update(Extremes *extremes, const SimState *state)
{
    const Length y = state->player.body.at.y;
    if (y > extremes->peak) {
        extremes->peak = y;
        extremes->peak_frame = state->frame;
    }
    extremes->low = min64(extremes->low, y);
}

int64_t field_exact(Field field, const SimState *state, const Extremes *extremes)
{
    const Player *cat = &state->player;
    if (field.kind == FIELD_SIGNAL) /* flip can be asked for where no piece uses it */
        return field.which == NO_SIGNAL ? cat->flipped
                                        : state_has_signal(state, (SignalId)field.which);
    const int64_t values[FIELD_COUNT] = {
        [FIELD_FRAME] = state->frame,
        [FIELD_X] = cat->body.at.x,
        [FIELD_Y] = cat->body.at.y,
        [FIELD_VX] = player_speed(cat) * TICKS_PER_SECOND,
        [FIELD_VY] = cat->body.vy * TICKS_PER_SECOND,
        [FIELD_GROUNDED] = body_is_standing(&cat->body),
        [FIELD_AIR_JUMPS] = cat->air_jumps,
        [FIELD_CHECKPOINT] = state->checkpoint,
        [FIELD_FALLS] = state->falls,
        [FIELD_FISH] = state->fish,
        [FIELD_WON] = state->won_frame > 0,
        [FIELD_PEAK] = extremes->peak,
        [FIELD_PEAK_FRAME] = extremes->peak_frame,
        [FIELD_LOW] = extremes->low,
        [FIELD_FACING] = cat->facing,
        [FIELD_CLOCK] = state->clock,
        [FIELD_DASHING] = cat->dash > 0,
        [FIELD_WALL_SLIDING] = cat->wall_side != 0,
        [FIELD_POUNCING] = cat->pounce == POUNCE_DIVE,
        [FIELD_SCRAMBLING] = cat->scrambling,
        [FIELD_SPARKS] = state->sparks,
        [FIELD_BODY_X] = state->pieces.bodies[field.which].at.x,
        [FIELD_BODY_Y] = state->pieces.bodies[field.which].at.y,
    };
    return values[field.kind];
}

Milli field_value(Field field, const SimState *state, const Extremes *extremes)
{
    const int64_t exact = field_exact(field, state, extremes);
    return fields[field.kind].measure == MEASURE_LENGTH ? length_to_milli(exact)
                                                        : exact * MILLI_ONE;
}

static WordText numbered_crate_name(Field field)
{
    WordText name;
    snprintf(name.text, sizeof name.text, "crate%d_%c", field.which + 1,
             field.kind == FIELD_BODY_X ? 'x' : 'y');
    return name;
}

static bool accept_signal(Field *field, Scanner *scanner)
{
    static const char prefix[] = "signal_";
    const size_t length = sizeof prefix - 1;
    const Word word = scan_peek(scanner);
    if (word.length <= length || !word_is((Word){word.text, length}, prefix))
        return false;
    *field = (Field){FIELD_SIGNAL,
                     .name = signal_name((Word){word.text + length, word.length - length})};
    return *field->name.text && scan_word(scanner).length;
}

bool field_read(Field *field, Scanner *scanner)
{
    if (accept_signal(field, scanner))
        return true;
    const Names names = NAMES_IN(fields, FIELD_COUNT);
    const bool plain = word_find(scan_peek(scanner), names) >= 0;
    for (int32_t i = 0; !plain && i < 2 * MAX_LOOSE; i++) {
        *field = (Field){i % 2 ? FIELD_BODY_Y : FIELD_BODY_X, .which = i / 2};
        if (scan_accept(scanner, numbered_crate_name(*field).text))
            return true;
    }
    int row;
    if (!scan_choice(scanner, names, "field", &row))
        return false;
    *field = field_of((FieldKind)row);
    return true;
}

WordText field_name(Field field)
{
    WordText name;
    if (field.kind == FIELD_SIGNAL)
        snprintf(name.text, sizeof name.text, "signal_%s", field.name.text);
    else if (field.which > 0)
        name = numbered_crate_name(field);
    else
        snprintf(name.text, sizeof name.text, "%s", fields[field.kind].name);
    return name;
}
