/* A moment in which no ticks run, so that something can be seen: a fall, or the force of a blow.
 * It is no part of the play, and so of no time, recording or ghost. Starts as {0}, which is none.
 */
#ifndef HOP_RUN_HALT_H
#define HOP_RUN_HALT_H

#include "run/play.h"

typedef enum {
    HALT_NONE,
    HALT_BLOW,    /* a pounce on a beetle, or rock breaking */
    HALT_HURT,    /* the rest are falls: by a hazard, a storm or a squeeze */
    HALT_DROP,    /* into the abyss or a pit */
    HALT_GIVE_UP, /* by the respawn button */
} HaltKind;

/* Ages, in ticks' worth of time. */
enum {
    BLOW_END = 3,
    GIVE_UP_START = 9, /* there is less to see, so it begins part of the way in */
    FALL_RETURN = 18,  /* the picture goes back to the flag */
    FALL_END = 24,
    FALL_PATIENCE = 40, /* the end of one through which a direction has been held */
};

typedef struct {
    HaltKind kind;
    int age;
    int blow_wait; /* ticks of the play before another blow can stop it */
    /* Of a fall. */
    Play before;   /* the world just before it, standing still, with no recording or history */
    bool caught;   /* by a storm */
    Buttons stale; /* directions that have been held since before it */
} Halt;

/* Call after each tick of a play. It begins a halt if that tick calls for one. */
void halt_follow(Halt *halt, const Play *play);

/* Lets a tick's worth of time pass. Returns false, and ends it, if the play should tick instead:
 * once its time is up, or sooner if a button that it is not deaf to has been `pressed`. */
bool halt_tick(Halt *halt, bool pressed);

static inline void halt_end(Halt *halt)
{
    halt->kind = HALT_NONE;
}

static inline bool halt_is_fall(const Halt *halt)
{
    return halt->kind >= HALT_HURT;
}

/* Whether keys are kept from the cat. */
static inline bool halt_is_deaf(const Halt *halt)
{
    return halt_is_fall(halt) && halt->age < FALL_END;
}

/* Whether the picture is of `before`, and not of the play. */
static inline bool halt_looks_back(const Halt *halt)
{
    return halt_is_fall(halt) && halt->age < FALL_RETURN;
}

#endif
