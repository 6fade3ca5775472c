#include "solver/mend.h"

#include "base/memory.h"
#include "solver/searcher.h"

bool mend_opens(Inquiry *inquiry, Alteration *alter, const void *context, const SimState *from,
                PieceId piece, Box place)
{
    Stage *variant = stage_variant(inquiry->stage, alter, context);
    const Point aim = {clamp64(from->player.body.at.x,
                               max64(place.left, stage_piece(variant, piece)->range.left),
                               min64(place.right, stage_piece(variant, piece)->range.right)),
                       stage_piece(variant, piece)->range.top};
    const SearchOptions options = {GOAL_REACH,  MEND_BUDGET,    SHARED_BYTES,
                                   .aim = &aim, .piece = piece, .place = place};
    const bool opens = inquiry_ask(inquiry, variant, from, options, NULL) == SEARCH_FOUND;
    stage_free(variant);
    return opens;
}

typedef struct {
    const Piece *piece;
    Point by;
} Shift;

static bool stands_on(const Piece *thing, const Piece *ground)
{
    const Point at = piece_point(thing);
    return thing->type->stands && !piece_is(thing, TRAIT_START) &&
           piece_is(ground, TRAITS_GROUND) && at.x >= ground->box.left &&
           at.x <= ground->box.right && abs64(at.y - piece_top_at(ground, at.x)) < UNIT / 2;
}

static void shift(PieceLine *written, const Piece *piece, const void *context)
{
    const Shift *moved = context;
    if (piece == moved->piece || stands_on(piece, moved->piece))
        line_move(written, length_to_milli(moved->by.x), length_to_milli(moved->by.y));
}

/* On the miss's source, as near to its target as the survey stood. */
static void state_before(const Search *survey, const Miss *miss, SimState *state)
{
    const Box target = stage_piece(survey->stage, miss->target)->range;
    NodeId nearest = 0;
    Length least = INT64_MAX;
    for (const Spot *spot = survey->spots.items; spot < survey->spots.items + survey->spots.count;
         spot++) {
        const Length gap = abs64(spot->at.x - clamp64(spot->at.x, target.left, target.right)) -
                           survey->tree.items[spot->node].changes * BOUNDLESS;
        if (spot->floor == miss->source && gap < least) {
            least = gap;
            nearest = spot->node;
        }
    }
    tree_state(&survey->tree, nearest, state);
}

/* Returns what had to be added to each size for that to work, or -1. */
static Length try_shifts(Inquiry *inquiry, const Search *survey, const Miss *miss, Point size)
{
    static const Milli extras[] = {0, 100, 200, 400, 800, 1600, 3200};
    const Stage *stage = inquiry->stage;
    const Piece *target = stage_piece(stage, miss->target);
    const bool wins = stands_on(stage_piece(stage, stage->finish), target);
    SimState from;
    state_before(survey, miss, &from);
    for (size_t i = 0; i < COUNT_OF(extras); i++) {
        const Length extra = length_from_milli(extras[i]);
        const Shift moved = {
            target, {size.x ? -miss->side * (size.x + extra) : 0, size.y ? -(size.y + extra) : 0}};
        if (mend_opens(inquiry, shift, &moved, &from, wins ? stage->finish : miss->target,
                       EVERYWHERE))
            return extra;
    }
    return -1;
}

typedef struct {
    Inquiry *inquiry;
    const Search *survey;
    const Miss *miss;
    Point sizes[2];
    Length extras[2];
} Trials;

static void try_size(void *context, size_t which)
{
    Trials *trials = context;
    const Point size = trials->sizes[which];
    trials->extras[which] =
        size.x || size.y ? try_shifts(trials->inquiry, trials->survey, trials->miss, size) : -1;
}

bool mend_miss(Inquiry *inquiry, const Search *survey, Miss *miss)
{
    Trials trials = {inquiry, survey, miss,
                     .sizes = {{miss->too_far, miss->both ? miss->too_high : 0},
                               {0, miss->both ? 0 : miss->too_high}}};
    crew_do(&inquiry->crew, try_size, &trials, 2);
    const Length far = trials.extras[0];
    const Length high = trials.extras[miss->both ? 0 : 1];
    miss->too_far = far >= 0 && miss->too_far ? miss->too_far + far : 0;
    miss->too_high = high >= 0 && miss->too_high ? miss->too_high + high : 0;
    return miss->too_far || miss->too_high;
}
