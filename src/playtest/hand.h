/* A model player's hand. It makes the changes of a plan, each early or late. */
#ifndef HOP_PLAYTEST_HAND_H
#define HOP_PLAYTEST_HAND_H

#include "playtest/plan.h"
#include "playtest/skill.h"

/* A change that can no longer be called back. */
typedef struct {
    ButtonEvent event;
    int32_t meant, made; /* ticks */
} Stroke;

typedef struct {
    const Skill *skill;
    Random *random;
    Plan plan;
    /* Each button's next error is drawn beforehand, so that planning again is no second chance. */
    int32_t errors[BUTTON_COUNT];
    int32_t free[BUTTON_COUNT]; /* the first tick in which each can really change */
    struct {
        Stroke *items; /* those whose results the player has not seen */
        size_t count, capacity;
    } strokes;
} Hand;

Hand hand_create(const Skill *skill, Random *random);
void hand_free(Hand *hand);

/* What it really does in that tick. */
TickInput hand_move(Hand *hand, int32_t tick, ButtonEvent room[BUTTON_COUNT]);

/* Forgets the strokes made before that tick. Returns whether any of them was mistimed. */
bool hand_review(Hand *hand, int32_t tick);

/* Plays a state on to that tick, as if every stroke had come when it was meant to. */
SimEvents hand_imagine(const Hand *hand, const Stage *stage, SimState *state, int32_t tick);

/* Drops its plan and what it is late with, for a new plan from the true state. */
void hand_stop(Hand *hand, const SimState *state);

/* Lets go of everything, in the pause that a fall makes. */
void hand_let_go(Hand *hand, const SimState *state);

#endif
