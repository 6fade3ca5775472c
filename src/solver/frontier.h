/* What a search has reached, and so what is left. The costly kinds of search run only near what is
 * left, and the timing of moving pieces matters only there.
 * A boost is what can take the cat farther than a leap: a launcher, moving air or a wall to kick.
 */
#ifndef HOP_SOLVER_FRONTIER_H
#define HOP_SOLVER_FRONTIER_H

#include "base/table.h"
#include "sim/state.h"

enum { MOST_TARGETS = 24 };

/* The places left in reach of one part of the stage. */
typedef struct {
    int64_t made_at;   /* in states searched */
    size_t spots_then; /* spots and pieces reached by then */
    int count;
    bool finish;    /* it is won by standing, so it is no target for a leap */
    bool unbounded; /* too many to list */
    Box boxes[MOST_TARGETS];
    PieceId boosts[MOST_TARGETS]; /* NO_PIECE where the box is not a boost's */
} Targets;

typedef struct {
    const Stage *stage;
    Traits wanted;   /* besides ground: flags, fish, the windmill */
    bool everywhere; /* treat all of the stage as left */
    Point reach;     /* of one leap: sideways and upward */
    SimState fresh;  /* for asking what is inside a solid */

    Table spots;  /* see spot_key */
    Table pieces; /* stood on or touched */
    Table boost_uses;
    Table target_slots; /* for each part of the stage, 1 + its place in `targets` */
    struct {
        Targets *items;
        size_t count, capacity;
    } targets;
    int64_t now; /* states searched so far, which decide when a list is stale */
} Frontier;

void frontier_start(Frontier *frontier, const Stage *stage, Traits wanted, bool everywhere);
void frontier_free(Frontier *frontier);

/* Names the unit-wide strip of its floor that the cat stands on. */
uint64_t spot_key(const Stage *stage, const SimState *state);

/* Each returns whether that was new. */
bool frontier_add_spot(Frontier *frontier, const SimState *state);
bool frontier_add_piece(Frontier *frontier, PieceId piece);

bool frontier_has_piece(const Frontier *frontier, PieceId piece);

/* Whether some of the piece's top is open ground. */
bool frontier_is_standable(const Frontier *frontier, const Piece *piece);

/* Whether anything is left within `leaps` times the cat's reach of the box. */
bool frontier_is_near(Frontier *frontier, Box box, int leaps);

/* Counts a use of each boost that the cat is at. */
void frontier_use_boosts(Frontier *frontier, Point at);

/* If `thorough`, it is false only if the cat surely cannot get to anything that is left before it
 * next lands. Otherwise boosts that have already been tried many times do not count. */
bool frontier_is_in_reach(Frontier *frontier, const SimState *state, bool thorough);

#endif
