#include "solver/stacks.h"

#include <stdlib.h>

#include "base/memory.h"

/* A body can go anywhere along ground that it is on, and drop off its ends. Only ground takes it
 * sideways or up: a slope, a lift, or one that pushes it. */
static void count_stacks_from(Facts *facts, const Piece *body, bool *reached)
{
    const Stage *stage = facts->stage;
    const Length row = (Length)stage->loose.count * LOOSE_SIZE;
    PieceIds open = {0};
    memset(reached, 0, stage->pieces.count * sizeof *reached);
    LIST_PUSH(&open, stage_id_of(stage, body));
    while (open.count) {
        const Piece *piece = stage_piece(stage, open.items[--open.count]);
        facts->pieces[stage_id_of(stage, piece)].stack++;
        const Box around = box_grown(piece->range, row + MILLI_UNIT, BOUNDLESS, row);
        PieceQuery query = stage_query(stage, around, TRAITS_GROUND);
        for (const Piece *ground; (ground = index_next(&query));) {
            const bool solid = piece_is(ground, TRAIT_SOLID);
            const bool meets =
                ground->range.bottom + (solid ? 0 : UNIT / 2) <= around.top &&
                (!solid || piece == body || piece_is(ground, TRAIT_MOVES | TRAIT_TILTED) ||
                 ground->range.top <= around.top);
            if (meets && !reached[stage_id_of(stage, ground)]) {
                reached[stage_id_of(stage, ground)] = true;
                LIST_PUSH(&open, stage_id_of(stage, ground));
            }
        }
    }
    free(open.items);
}

void stacks_count(Facts *facts)
{
    enum { MOST_FOLLOWED = 3000 };
    const Stage *stage = facts->stage;
    bool *reached = mem_alloc(stage->loose.count ? stage->pieces.count : 0, sizeof *reached);
    const bool follows = stage->pieces.count <= MOST_FOLLOWED;
    for (size_t slot = 0; follows && slot < stage->loose.count; slot++)
        count_stacks_from(facts, stage_piece(stage, stage->loose.items[slot]), reached);
    for (size_t i = 0; i < stage->pieces.count; i++) {
        if (!follows || piece_is(&stage->pieces.items[i], TRAIT_LOOSE))
            facts->pieces[i].stack = (int)stage->loose.count;
    }
    free(reached);
}
