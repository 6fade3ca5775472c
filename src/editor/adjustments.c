#include "editor/adjustments.h"

#include <string.h>

#include "base/memory.h"

/* A new point lies this far from the last. */
#define POINT_STEP 3000

/* What the editor calls new signals. Each is drawn in the colour that it names. */
static const char *const new_names[] = {"gold", "blue", "green", "pink", "violet", "red", "white"};

static Word newest_signal(const SignalTable *signals)
{
    for (int i = signals->count; i-- > 0;) {
        if (signals->items[i].source != NO_PIECE)
            return word_from(signals->items[i].name.text);
    }
    return word_from(FLIP_NAME);
}

PieceLine shape_toggled(PieceLine piece, TypeId ending, const Stage *stage)
{
    const PieceType *type = piece_types[ending];
    if (!kind_takes(piece.kind, ending))
        return piece;
    line_toggle(&piece, ending);
    const bool added = line_has(&piece, ending);
    for (int i = 0; i < line_number_count(&piece, type); i++)
        piece.numbers[type->first_number + i] = added ? type_number(type, i).sample : 0;
    if (type->names_signal)
        piece.signals[type->signal_use] = added ? newest_signal(&stage->signals) : (Word){0};
    if (type->has_points) {
        piece.point_count = 0;
        piece = added ? shape_repointed(shape_repointed(piece, 1), 1) : piece;
    }
    return piece;
}

/* The one of a line's types that has that number, or NULL. */
static const PieceType *owner_of(const PieceLine *piece, int number)
{
    const PieceType *owner = NULL;
    for (TypeId id = piece->kind; id < TYPE_COUNT; id = line_next_type(piece, id)) {
        const int which = number - piece_types[id]->first_number;
        owner = which >= 0 && which < type_number_count(piece_types[id]) ? piece_types[id] : owner;
    }
    return owner;
}

PieceLine shape_stepped(PieceLine piece, int number, int direction)
{
    const PieceType *type = owner_of(&piece, number);
    for (int i = 0; type && i < MOST_STEPPERS; i++) {
        const Stepper *stepper = &type->steppers[i];
        if (!stepper->label || stepper->number != number)
            continue;
        const Milli value = piece.numbers[number] + (Milli)direction * stepper->step;
        const bool wraps = type->numbers[number - type->first_number].role == ROLE_SHARE;
        piece.numbers[number] =
            (int32_t)(wraps ? (value + MILLI_ONE) % MILLI_ONE : max64(value, stepper->least));
    }
    return piece;
}

PieceLine shape_cycled(PieceLine piece, int number)
{
    const PieceType *type = owner_of(&piece, number);
    if (type)
        piece.numbers[number] =
            (piece.numbers[number] + 1) % (type->numbers[number - type->first_number].high + 1);
    return piece;
}

static bool is_among(const char *name, const char *const *names, size_t count)
{
    return word_find(word_from(name), NAMES_OF(names, count)) >= 0;
}

PieceLine shape_renamed(PieceLine piece, SignalUse use, const Stage *stage)
{
    /* In an order that does not depend on the name that the piece has now. */
    const SignalTable *signals = &stage->signals;
    const char *names[MAX_SIGNALS + COUNT_OF(new_names) + 1];
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(new_names); i++) {
        const SignalId signal = signal_find(signals, signal_name(word_from(new_names[i])));
        if (use == SIGNAL_GIVEN ||
            (signal != NO_SIGNAL && signal_at(signals, signal)->source != NO_PIECE))
            names[count++] = new_names[i];
    }
    for (const Signal *signal = signals->items; signal < signals->items + signals->count;
         signal++) {
        if (signal->source != NO_PIECE && !is_among(signal->name.text, names, count))
            names[count++] = signal->name.text;
    }
    if (use != SIGNAL_GIVEN)
        names[count++] = FLIP_NAME;
    const SignalName now = signal_name(piece.signals[use]);
    size_t next = 0;
    for (size_t i = 0; i + 1 < count; i++)
        next = strcmp(names[i], now.text) ? next : i + 1;
    piece.signals[use] = word_from(names[next]);
    return piece;
}

PieceLine shape_repointed(PieceLine piece, int direction)
{
    for (TypeId id = piece.kind; id < TYPE_COUNT; id = line_next_type(&piece, id)) {
        const PieceType *type = piece_types[id];
        const int32_t count = piece.point_count;
        if (!type->has_points || count + direction < 1 || count + direction > MOST_POINTS)
            continue;
        /* It goes on across and up by turns. */
        int32_t *added = &piece.numbers[type->first_number + line_number_count(&piece, type)];
        for (int axis = 0; direction > 0 && axis < 2; axis++)
            added[axis] = (count ? added[axis - 2] : 0) + (count % 2 == axis ? POINT_STEP : 0);
        piece.point_count += direction;
    }
    return piece;
}
