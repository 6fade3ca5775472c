#include "level/stand_ins.h"

#include <string.h>

#include "base/memory.h"
#include "level/piece_line.h"

static const Piece *first_with(const Stage *stage, Traits traits)
{
    for (size_t i = 0; i < stage->pieces.count; i++) {
        if (piece_is(&stage->pieces.items[i], traits))
            return &stage->pieces.items[i];
    }
    return NULL;
}

/* Somewhere in the stage, since the editor looks there first and fits its view round it. */
static Point place_for_them(const Stage *stage)
{
    const Piece *piece = first_with(stage, TRAIT_START);
    piece = piece ? piece : first_with(stage, TRAITS_GROUND);
    piece = piece ? piece : first_with(stage, TRAIT_FINISH);
    return piece ? (Point){piece->box.left, piece_top_at(piece, piece->box.left)} : (Point){0, 0};
}

static void make_way_at_the_front(Stage *stage)
{
    LIST_PUSH(&stage->pieces, (Piece){0});
    memmove(stage->pieces.items + 1, stage->pieces.items,
            (stage->pieces.count - 1) * sizeof(Piece));
    for (Group *group = stage->groups; group < stage->groups + TYPE_COUNT; group++) {
        for (size_t i = 0; i < group->count; i++)
            group->items[i]++;
    }
    for (int i = 0; i < stage->signals.count; i++) {
        Signal *signal = &stage->signals.items[i];
        signal->source += signal->source != NO_PIECE;
        signal->user += signal->user != NO_PIECE;
    }
}

static void add(Stage *stage, TypeId kind, Point at)
{
    PieceLine written = {.kind = kind};
    for (int i = 0; i < MOST_TYPE_NUMBERS; i++) {
        const NumberRole role = piece_types[kind]->numbers[i].role;
        if (role_is_x(role) || role_is_y(role))
            written.numbers[i] = (int32_t)(length_to_milli(role_is_x(role) ? at.x : at.y) +
                                           (role == ROLE_RIGHT ? MILLI_ONE : 0));
    }
    make_way_at_the_front(stage);
    stage->pieces.items[0] = piece_from_line(&written, 0);
    LIST_PUSH(&stage->groups[kind], 0);
    stage->groups[kind].cell_count++;
    stage->stand_ins++;
}

void stand_ins_add(Stage *stage)
{
    const Point at = place_for_them(stage);
    for (TypeId kind = 0; kind < FIRST_ENDING; kind++) {
        const PieceType *type = piece_types[kind];
        if ((type->required && !stage->groups[kind].count) ||
            ((type->traits & TRAIT_ONE_WAY) && !first_with(stage, TRAITS_GROUND)))
            add(stage, kind, at);
    }
}

Traits stand_ins_traits(const Stage *stage)
{
    Traits traits = 0;
    for (size_t i = 0; i < stage->stand_ins; i++)
        traits |= stage->pieces.items[i].traits;
    return traits;
}
