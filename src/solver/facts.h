/* What the searches of a stage need to know of it as a whole. Every horizon comes from here, and so
 * from the stage and its feel. Nothing changes it once it is made, so searches can share it. */
#ifndef HOP_SOLVER_FACTS_H
#define HOP_SOLVER_FACTS_H

#include "solver/reach.h"

/* What can take the cat farther than a leap, besides a wall to kick. */
#define TRAITS_BOOSTING (TRAIT_LAUNCHES | TRAIT_BLOWS | TRAIT_REFILLS)

typedef struct {
    PieceId *items;
    size_t count, capacity;
} PieceIds;

/* A bit for each piece that can be lastingly changed. Beyond 64 they share. */
typedef uint64_t Changes;

enum { MOST_MOTIONS = 3 };

typedef struct {
    Round rounds[MOST_MOTIONS]; /* the unused have no ticks */
    Point fastest;              /* of them together */
    int32_t longest;
    /* Its range, and that of all that the cat could pass through with it and no place to wait. */
    Box chain;
    int stack;          /* how many loose bodies could ever be on it */
    Changes bit, needs; /* its own; and those that it goes by */
} PieceFacts;

typedef struct {
    const Stage *stage;
    Buttons without;
    Physics physics; /* the stage's, less what those buttons do */
    PieceFacts *pieces;

    Speed ground_speed; /* the most that the cat leaves still ground with */
    Takeoff usual;      /* the best start that level, still ground gives, from height 0 */
    Takeoff utmost;     /* and that any lift or ramp does */
    Point leap;         /* how far the usual goes: sideways on the level, and upward */
    Point farthest;     /* and the utmost, with the whole height of the stage to drop */
    Box bounds;         /* nothing is gained outside them */
    int32_t longest_flight;

    Signals fickle;                  /* those that change by the clock, or at every jump */
    Signals causes[MAX_SIGNALS + 1]; /* each with all that its sources go by */
    Changes fleeting;                /* those that undo themselves: plates and timed bells */
    PieceIds changers;               /* those with a bit */
    PieceIds users;                  /* those that need one */
    PieceIds timers;                 /* sources that change with time */
    PieceIds races;                  /* what must be outrun */
    PieceIds parked;                 /* moving pieces that the cat can start and stop */
} Facts;

/* For a player who never uses those buttons: any of run, dash and pounce. */
Facts *facts_create(const Stage *stage, Buttons without);
void facts_free(Facts *facts);

static inline const PieceFacts *facts_of(const Facts *facts, const Piece *piece)
{
    return &facts->pieces[stage_id_of(facts->stage, piece)];
}

/* The signals that a piece goes by, directly or through their sources. */
Signals facts_causes(const Facts *facts, const Piece *piece);

bool facts_is_fickle(const Facts *facts, SignalId signal);

/* The most that a piece throws the cat above the base of its range's top; 0 if it does not. */
Length facts_throw(const Facts *facts, const Piece *piece);

/* The best start that the cat can have in a box, with the lifts and ramps about it. */
Takeoff facts_takeoff_from(const Facts *facts, Box box);

/* Whether a piece is away, and only something that the cat does could bring it back. */
bool facts_rule_out(const Facts *facts, const SimState *state, const Piece *piece);

/* Whether it is there, and the same holds of taking it away. */
bool facts_fix(const Facts *facts, const SimState *state, const Piece *piece);

/* Whether a fall leaves that changer as it was at the flag. */
bool change_is_kept(const Piece *changer);

bool piece_has_changed(const Stage *stage, const SimState *state, const Piece *piece);

#endif
