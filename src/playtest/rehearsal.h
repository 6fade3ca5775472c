/* A model player's picture of what a plan will do. It is the real tick, played on from what the
 * player believes. */
#ifndef HOP_PLAYTEST_REHEARSAL_H
#define HOP_PLAYTEST_REHEARSAL_H

#include "playtest/guide.h"
#include "playtest/skill.h"

/* From the worst. */
typedef enum {
    PROSPECT_FALLS,
    PROSPECT_ASTRAY,  /* it is safe, but not at the step's end */
    PROSPECT_ARRIVES, /* and then can neither stop nor go on */
    PROSPECT_GOOD,
} Prospect;

typedef struct {
    size_t reached;   /* a waypoint */
    int32_t arrival;  /* the tick in which it first reached one */
    int32_t grounded; /* ticks since it last landed */
    int32_t still;    /* ticks for which it has not moved */
    int32_t next_stop;
    bool flown, was_safe;
} Progress;

/* Starts as {0}, with the first two members set. It keeps every few states of the last plan, and
 * takes the next up from where the two part. */
typedef struct {
    const Stage *stage;
    const Skill *skill;
    Step step;
    Signals unknown; /* it takes these to stay off */
    SimState from;
    int32_t allowance; /* ticks, from a plan's last change */
    Length too_low;    /* it cannot arrive from below this */
    int32_t ended;     /* the tick in which the last plan got its prospect */
    Plan last;
    struct {
        Progress *items;
        size_t count, capacity;
    } marks;
    char *states; /* packed, one for each mark */
    size_t states_capacity;
} Rehearsal;

void rehearsal_open(Rehearsal *rehearsal, const SimState *from, Step step, Signals unknown);
void rehearsal_free(Rehearsal *rehearsal);

Prospect rehearse(Rehearsal *rehearsal, const Plan *plan);

/* Whether its prospect is at least that. This is quicker, since it need not see a fall to the end.
 */
bool rehearse_for(Rehearsal *rehearsal, const Plan *plan, Prospect prospect);

/* The first tick from `since` on in which the cat is level with a place or past it, going in that
 * direction; -1 if the plan is over by then. */
int32_t rehearse_to(Rehearsal *rehearsal, const Plan *plan, Footing place, int direction,
                    int32_t since);

/* Whether a plain walk would do all that the step does. */
bool rehearse_walking(const Rehearsal *rehearsal);

/* -1, 0 or 1, from where the cat is at first. */
int rehearsal_way_to(const Rehearsal *rehearsal, Footing place);

#endif
