/* A cutscene as it plays: the run of its present take, and all that its directions have set going.
 * Times are ticks since that take began. Starts as {0}, which is none. */
#ifndef HOP_RUN_SCREENING_H
#define HOP_RUN_SCREENING_H

#include "run/cutscene.h"
#include "run/play.h"

/* A number on its way to another. */
typedef struct {
    double from, to, arc;
    int32_t start, ticks;
    Pace pace;
} Tween;

double tween_at(const Tween *tween, double time);

typedef struct {
    Tween channels[CHANNEL_COUNT];
    bool placed; /* it no longer goes by its line, or by the tick */
    int facing;  /* or 0, for the same */
    Humour humour, last_humour;
    int32_t humour_since;
    int wears; /* an actor, or NOBODY */
} Actor;

/* A direction that lasts for a time. It has none until the first is given. */
typedef struct {
    const Direction *direction;
    int32_t start;
} Spell;

/* From 0 to 1: it comes and goes over `ramp` ticks. */
double spell_strength(Spell spell, double time, double ramp);

typedef struct Screening {
    const Cutscene *cutscene;
    const Take *take;
    Runner runner;
    Diagnostics failures; /* the runner's, which stay empty since it was rehearsed */
    Play play;
    int32_t ticks, take_ticks; /* since the cutscene began, and its take */
    size_t directed;           /* how many of the take's directions have been given */

    Actor actors[MOST_ACTORS];
    Actor camera; /* until it is placed, it follows the cat as in play */
    double zoom;
    Spell speech, caption, banner, shake;
    Sounds sounds; /* that are the caller's to take */
} Screening;

/* The cutscene must last until it is stopped. */
void screening_start(Screening *screening, const Cutscene *cutscene);

/* It ends only when the last take does. */
RunStep screening_step(Screening *screening);

/* Goes on to its next tick. Returns false if it has ended. */
bool screening_tick(Screening *screening);

/* `blend` of the way from the last tick to this one. */
static inline double screening_time(const Screening *screening, double blend)
{
    return screening->take_ticks ? screening->take_ticks - 1 + blend : 0;
}

/* How far it has faded out, from 0 to 1. */
double screening_darkness(const Screening *screening, double time);

/* It can then be started again. */
void screening_stop(Screening *screening);

#endif
