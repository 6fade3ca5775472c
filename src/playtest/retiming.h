/* Moves the changes of a plan in time, to make it work or to give it room. */
#ifndef HOP_PLAYTEST_RETIMING_H
#define HOP_PLAYTEST_RETIMING_H

#include "playtest/rehearsal.h"

/* A plan with what its rehearsal has shown. */
typedef struct {
    Plan plan;
    Prospect prospect;
    int32_t leeway; /* the fewest ticks that any change can be out by, up to the player's margin */
} Intent;

static inline bool intent_beats(const Intent *intent, const Intent *other)
{
    return intent->prospect != other->prospect ? intent->prospect > other->prospect
                                               : intent->leeway > other->leeway;
}

/* Makes that plan the intent if its prospect is better, and at least `least`. */
void intent_try(Intent *intent, Rehearsal *rehearsal, const Plan *plan, Prospect least);

/* How many changes ahead a player takes care over: when it plans a step, and at a glance. */
enum { PLANNED_CHANGES = 6, GLANCED_CHANGES = 2 };

/* Aims the first `most` changes from tick `since` on at the middles of their windows, or well
 * inside wide ones, and sets the leeway. */
void retime_for_room(Rehearsal *rehearsal, Intent *intent, int32_t since, int most);

/* Takes the smallest shift that gets the best prospect. */
void retime_to_work(Rehearsal *rehearsal, Intent *intent);

#endif
