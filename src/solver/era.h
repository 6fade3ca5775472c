/* An era is all that the cat has lastingly changed: keys, bells, broken rock, roughly where the
 * loose bodies lie, and where it has stopped a lift. Ground is new again in each, however far it is
 * from the change. What nothing goes by is no part of one. */
#ifndef HOP_SOLVER_ERA_H
#define HOP_SOLVER_ERA_H

#include "solver/facts.h"

typedef struct {
    const SimState *state; /* that it was taken from */
    uint64_t key;          /* 0 only on a stage where nothing can change */
    Changes changes;
} Era;

/* For asking what has been reached at all. */
#define ANY_ERA ((Era){0})

Era era_of(const Facts *facts, const SimState *state);

/* Equal for states that have the same changers changed. */
uint64_t key_of_changes(const Facts *facts, const SimState *state);

/* Names where the cat stands, with those changes. */
uint64_t safe_spot_key(const Facts *facts, const SimState *state);

/* For how many ticks all the races that are on have run. Of two states, less is better. */
int32_t race_ticks(const Facts *facts, const SimState *state);

/* Whether any has begun and is still there: a storm that has blown over hurries nobody. */
bool race_is_on(const Facts *facts, const SimState *state);

static inline int changes_count(Changes changes)
{
    int count = 0;
    for (; changes; changes &= changes - 1)
        count++;
    return count;
}

#endif
