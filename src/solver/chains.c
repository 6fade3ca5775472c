#include "solver/chains.h"

#include <stdlib.h>

#include "base/memory.h"

/* Any link has a next among this many; the bound keeps a heap of them quick. */
enum { MOST_NEIGHBOURS = 48 };

static bool is_link(const Facts *facts, const Piece *piece)
{
    if (!piece_is(piece, TRAITS_GROUND))
        return piece_is(piece, TRAITS_BOOSTING);
    return piece_is(piece, TRAIT_SWITCHED)
               ? (facts_causes(facts, piece) & facts->fickle) != 0
               : piece_is(piece, TRAIT_VANISHES) && !piece_is(piece, TRAIT_BREAKS);
}

static bool has_rest_between(const Facts *facts, const Piece *one, const Piece *other)
{
    const Box between = box_grown(box_union(one->range, other->range), 0, UNIT, UNIT);
    PieceQuery query = stage_query(facts->stage, between, TRAITS_GROUND | TRAIT_HURTS);
    bool firm = false;
    for (const Piece *piece; (piece = index_next(&query));) {
        if (piece_is(piece, TRAIT_HURTS) && !piece_is(piece, TRAIT_BOUNCES))
            return false; /* it may cover the ground */
        firm = firm || (piece_is(piece, TRAITS_GROUND) && !is_link(facts, piece) &&
                        piece->range.top <= between.top);
    }
    return firm;
}

static PieceId first_link(PieceId *earlier, PieceId id)
{
    while (earlier[id] != id)
        id = earlier[id] = earlier[earlier[id]];
    return id;
}

static void join_neighbours(Facts *facts, PieceId *earlier, const Piece *link)
{
    const Stage *stage = facts->stage;
    const Length up = facts->leap.y + facts_throw(facts, link);
    PieceQuery query =
        stage_query(stage, box_grown(link->range, facts->leap.x, up, up), TRAITS_LINKING);
    const Piece *other;
    for (int seen = 0; seen < MOST_NEIGHBOURS && (other = index_next(&query)); seen++) {
        const PieceId own = first_link(earlier, stage_id_of(stage, link));
        const PieceId its = first_link(earlier, stage_id_of(stage, other));
        if (own == its || !is_link(facts, other) || has_rest_between(facts, link, other))
            continue;
        earlier[its] = own;
        facts->pieces[own].chain = box_union(facts->pieces[own].chain, facts->pieces[its].chain);
    }
}

void chains_join(Facts *facts)
{
    const Stage *stage = facts->stage;
    const PieceId count = stage->traits & TRAITS_LINKING ? (PieceId)stage->pieces.count : 0;
    PieceId *earlier = mem_alloc((size_t)count, sizeof *earlier);
    for (PieceId id = 0; id < count; id++)
        earlier[id] = id;
    for (PieceId id = 0; id < count; id++) {
        if (is_link(facts, stage_piece(stage, id)))
            join_neighbours(facts, earlier, stage_piece(stage, id));
    }
    for (PieceId id = 0; id < count; id++)
        facts->pieces[id].chain = facts->pieces[first_link(earlier, id)].chain;
    free(earlier);
}
