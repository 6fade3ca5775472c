/* The record of one run of a model player. */
#ifndef HOP_PLAYTEST_OUTING_H
#define HOP_PLAYTEST_OUTING_H

#include "playtest/guidebook.h"

/* One go at getting from a piece to another, or along one. Then `to` is the hazard on it, if any.
 */
typedef struct {
    PieceId from, to;
    bool fell;
    bool lost;     /* it saw no way on, and pressed respawn */
    bool blind;    /* it could not see where it was going */
    Point fell_at; /* for a drop, where it went out of reach */
} Attempt;

/* Ticks on end, and the ground that they began and ended on. */
typedef struct {
    int32_t ticks;
    PieceId from, to;
} Stretch;

typedef struct {
    int32_t tries, falls, ticks;
} SectionPlayed;

typedef struct {
    Recording buttons;
    bool won;
    int32_t ticks, falls;
    int section;             /* that it is in, or gave up in */
    SectionPlayed *sections; /* all of the guidebook's */
    struct {
        Attempt *items;
        size_t count, capacity;
    } attempts;
    Stretch longest_wait; /* standing, with no direction held */
    Stretch longest_lull; /* with a direction held, and no button changing */

    /* While it is being played. */
    Stretch wait, lull;
    PieceId ground;
    Length reach; /* the height below which the present attempt has failed */
    Point in_reach;
} Outing;

Outing outing_begin(const Guidebook *book, const SimState *start);
void outing_free(Outing *outing);

/* The player has chosen a step. That is a new attempt unless it is like the last. */
void outing_attempt(Outing *outing, Step step, const SimState *state);

static inline Attempt *outing_latest(const Outing *outing)
{
    return &outing->attempts.items[outing->attempts.count - 1];
}

/* After each tick. `was` is where the cat was before it. */
void outing_follow(Outing *outing, const Guidebook *book, TickInput input, Point was,
                   const SimState *state, SimEvents events);

#endif
