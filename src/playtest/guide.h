/* A way that the solver has found, cut into steps at its waypoints. It stands for a player's idea
 * of where to go next and with which moves. When to press is left to the player. */
#ifndef HOP_PLAYTEST_GUIDE_H
#define HOP_PLAYTEST_GUIDE_H

#include "playtest/plan.h"
#include "solver/facts.h"

/* After any of these a player takes aim afresh, as from the ground. */
#define EVENTS_OF_RELAYS (EVENT_LAUNCHED | EVENT_BOUNCED | EVENT_REFILLED | EVENT_WALL_JUMPED)

enum { MOST_SIGHTS = 4 };

/* A place on a piece, which moves with it. */
typedef struct {
    PieceId piece; /* or NO_PIECE */
    Point at;
} Footing;

/* A landing, a relay, or a stop or turn on the ground. */
typedef struct {
    Footing place;
    int32_t tick;
    SimEvents relay; /* 0 if it is not one */
    int32_t rest;    /* for how long a player should be able to stay; 0 if it must go on at once */
    int8_t facing;
    bool wins;

    /* Of the step that ends here. */
    bool flies;
    int8_t hurdling; /* which way it hops along a ferry, over something that stays behind; or 0 */
    Length hurdle;   /* where that is */
    int32_t set_off; /* when it ends any wait */
    int32_t takeoff; /* when it first does more than walk, or else ends */
    Footing from;    /* where that is */
    Length lowest;   /* that the cat goes, or that what it comes to ever does */
    Changes needs, changes; /* those that it makes, and how they then stand */
    int32_t patience;       /* the longest that waiting for what is near it could help; or 0 */
    int32_t flag;           /* the checkpoint that it takes, or 0 */
    uint32_t pushes;        /* a bit for each loose body that it moves */
    PieceId hazard;         /* the first that it passes; or NO_PIECE */
    int sight_count;
    PieceId sights[MOST_SIGHTS]; /* what it comes down on, and the hazards beside it */
} Waypoint;

typedef struct {
    const Facts *facts;
    Recording buttons;
    char *states;      /* packed: the first, and the one after each tick */
    Footing *footings; /* the same; in the air they have no piece */
    struct {
        Waypoint *items; /* the first is its start */
        size_t count, capacity;
    } waypoints;
} Guide;

/* The way on from one of a guide's waypoints. */
typedef struct {
    const Guide *guide;
    size_t from;
} Step;

/* Takes the buttons over. */
Guide *guide_create(const Facts *facts, const SimState *from, Recording buttons);
void guide_free(Guide *guide);

void guide_state(const Guide *guide, int32_t tick, SimState *state);

/* One that hurts, and is ever near a cat with its feet there; or NO_PIECE. */
PieceId hazard_near(const Stage *stage, Point feet, Length below);

/* Where it is in a state. */
Point footing_point(Footing footing, const Stage *stage, const SimState *state);

static inline bool waypoint_is_only_a_stop(const Waypoint *waypoint)
{
    return !waypoint->flies && !waypoint->needs && !waypoint->pushes && !waypoint->flag;
}

/* Whether the cat has just had that kind of relay, wherever that was. */
static inline bool waypoint_is_like(const Waypoint *waypoint, const SimState *state,
                                    SimEvents events)
{
    return (waypoint->relay & events) &&
           (waypoint->relay != EVENT_WALL_JUMPED || state->player.facing == waypoint->facing);
}

/* Whether a tick with those events has brought the cat to a waypoint. */
bool guide_is_at(const Guide *guide, size_t waypoint, const SimState *state, SimEvents events);

/* Whether the cat is nearer to that waypoint than to where the step takes off. */
bool step_is_half_done(Step step, const Waypoint *end, const SimState *state);

/* The first from the step's end up to `last` that it has brought the cat to; or 0. `flown` is
 * whether the cat has left the ground on this step. */
size_t step_arrival(Step step, size_t last, const SimState *state, SimEvents events, bool flown);

static inline const Waypoint *step_start(Step step)
{
    return &step.guide->waypoints.items[step.from];
}

static inline const Waypoint *step_end(Step step)
{
    return &step.guide->waypoints.items[step.from + 1];
}

static inline bool step_exists(Step step)
{
    return step.guide && step.from + 1 < step.guide->waypoints.count;
}

/* How far a plan for it looks: to its end if that is a rest, and otherwise a step more. */
size_t step_goal(Step step);

/* The last waypoint that counts as arriving. A hop may overshoot its goal a little. */
size_t step_farthest(Step step, bool flown);

/* Adds what the guide does from its tick `from` up to the step's goal, starting at `tick`. */
void step_add_to_plan(Step step, int32_t from, Plan *plan, int32_t tick);

#endif
