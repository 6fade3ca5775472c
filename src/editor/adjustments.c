#include "editor/adjustments.h"

#include <stdio.h>
#include <string.h>

#include "base/encoding.h"

/* A new point lies this far from the last. */
#define POINT_STEP 3000

PieceLine shape_with_ending(PieceLine piece, TypeId ending, bool wanted)
{
    const PieceType *type = piece_types[ending];
    if (!kind_takes(piece.kind, ending) || line_has(&piece, ending) == wanted)
        return piece;
    line_toggle(&piece, ending);
    for (int i = 0; i < line_number_count(&piece, type); i++)
        piece.numbers[type->first_number + i] = wanted ? type_number(type, i).sample : 0;
    if (type->names_signal)
        piece.signals[type->signal_use] = (Word){0};
    if (type->has_points) {
        piece.point_count = 0;
        piece = wanted ? shape_repointed(shape_repointed(piece, 1), 1) : piece;
    }
    return piece;
}

PieceLine shape_of_material(PieceLine piece, int material)
{
    piece = shape_with_ending(piece, ENDING_OF, material >= 0);
    if (line_has(&piece, ENDING_OF))
        piece.numbers[OF_NUMBERS] = material;
    return piece;
}

int shape_material(const PieceLine *piece)
{
    return line_has(piece, ENDING_OF) ? piece->numbers[OF_NUMBERS] : -1;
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

/* Its role is ROLE_NONE if the line has no such number. */
static NumberInfo info_of(const PieceLine *piece, int number)
{
    for (TypeId id = piece->kind; id < TYPE_COUNT; id = line_next_type(piece, id)) {
        const int which = number - piece_types[id]->first_number;
        if (which >= 0 && which < line_number_count(piece, piece_types[id]))
            return type_number(piece_types[id], which);
    }
    return (NumberInfo){.role = ROLE_NONE};
}

static Milli step_of(NumberInfo info, Milli grid)
{
    switch (info.role) {
    case ROLE_CHOICE:
    case ROLE_SWITCH:
        return 1;
    case ROLE_SHARE:
        return 125;
    case ROLE_SECONDS:
        return 250;
    case ROLE_COUNT:
        return MILLI_ONE;
    default:
        return info.role <= ROLE_DY ? grid : 500;
    }
}

PieceLine shape_stepped(PieceLine piece, int number, int64_t steps, Milli grid)
{
    const NumberInfo info = info_of(&piece, number);
    if (info.role == ROLE_NONE || !steps)
        return piece;
    Milli value = piece.numbers[number] + steps * (info.step ? info.step : step_of(info, grid));
    if (info.role == ROLE_SHARE || info.role >= ROLE_CHOICE) {
        const Milli round = info.high + (info.role != ROLE_SHARE);
        value -= floor_div(value, round) * round;
    } else if (info.role <= ROLE_DY) {
        value = clamp64(value, -MAX_COORDINATE, MAX_COORDINATE);
    } else {
        value = info.optional && value < info.low && info.low > 0
                    ? 0
                    : clamp64(value, info.low, info.high);
    }
    piece.numbers[number] = (int32_t)value;
    return piece;
}

WordText number_name(const PieceType *type, int which)
{
    const int past = which - type_number_count(type);
    WordText name;
    if (past >= 0) {
        snprintf(name.text, sizeof name.text, "%s %d", past % 2 ? "dy" : "dx", 1 + past / 2);
        return name;
    }
    const NumberInfo *info = &type->numbers[which];
    if (info->word || info->role == ROLE_CHOICE)
        return word_text(word_from(info->word ? info->word : info->what));
    /* The usage has a word for each leading number, after the type's own and any NAME. */
    Scanner usage = {.start = type->usage, .at = type->usage, .end = strchr(type->usage, '\0')};
    Word word = scan_word(&usage);
    for (int i = 0; i <= which; i += !word_is(word, "name"))
        word = scan_word(&usage);
    name = word_text(word);
    for (char *at = name.text; *at; at++)
        *at = *at == '_' ? ' ' : ascii_lower(*at);
    return name;
}
