/* The presses and releases that a model player means to make. */
#ifndef HOP_PLAYTEST_PLAN_H
#define HOP_PLAYTEST_PLAN_H

#include "script/recording.h"

/* It plans no farther ahead than this. */
enum { LONGEST_PLAN = 40 };

#define STEERING (HELD(BUTTON_LEFT) | HELD(BUTTON_RIGHT))
#define ALL_BUTTONS ((Buttons)(HELD(BUTTON_COUNT) - 1))

/* Its ticks count from the start of the run. Every edit leaves it in order, within what a hand can
 * do, and with no change that does nothing. */
typedef struct {
    Buttons held;               /* before its first change */
    int32_t free[BUTTON_COUNT]; /* the first tick in which each can change */
    int32_t gap;                /* and the fewest from one change of a button to its next */
    int count;
    TimedEvent changes[LONGEST_PLAN];
} Plan;

static inline Buttons steering_toward(int direction)
{
    return (Buttons)(direction ? HELD(direction > 0 ? BUTTON_RIGHT : BUTTON_LEFT) : 0);
}

/* What it holds after its last change. */
Buttons plan_outcome(const Plan *plan);

/* From that tick on it holds `wanted` of the buttons in `among`, whatever it had meant to. */
void plan_hold(Plan *plan, int32_t tick, Buttons among, Buttons wanted);

/* Adds a press, and before it a release if that is needed. Later changes of the button go. */
void plan_press(Plan *plan, int32_t tick, Button button);

/* Moves the changes from `first` up to `end`. */
Plan plan_shifted(const Plan *plan, int first, int end, int32_t ticks);

/* Takes a change out, as made in that tick. */
void plan_take(Plan *plan, int change, int32_t tick);

/* Nothing that it has not made yet can come before that tick. */
void plan_catch_up(Plan *plan, int32_t tick);

/* The first tick in which two plans from one start differ; INT32_MAX if they never do. */
int32_t plan_parting(const Plan *plan, const Plan *other);

/* The changes of one tick. `next` is the first that has not been given. */
TickInput plan_input(const Plan *plan, int32_t tick, int *next, ButtonEvent room[LONGEST_PLAN]);

#endif
