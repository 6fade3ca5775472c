/* How well a model player plays: the numbers of a .player file. */
#ifndef HOP_PLAYTEST_SKILL_H
#define HOP_PLAYTEST_SKILL_H

#include "base/hash.h"
#include "level/stage_files.h"

/* The shipped ones, from the least skilled. */
enum { SHIPPED_PLAYERS = 3, USUAL_PLAYER = 1 };
extern const char *const player_names[SHIPPED_PLAYERS];

typedef struct {
    Milli timing;      /* the standard deviation of each press and release, in ticks */
    int32_t reaction;  /* ticks before it acts on what it did not expect */
    int32_t hand;      /* the fewest ticks between two changes of one button */
    Milli judgement;   /* its deviation in timing what moves, in percent of the time ahead */
    int32_t foresight; /* how many ticks ahead it sees that a walk will end badly */
    int32_t tries;     /* at one section, before it gives up */
} Skill;

bool skill_read(Skill *skill, const Source *source, Diagnostics *diagnostics);

/* `name` is that of a shipped player, or the path of a file. */
bool skill_load(Skill *skill, const char *name, const char *assets, Diagnostics *diagnostics);

/* Normally distributed, to the nearest tick. */
int32_t normal_ticks(Random *random, Milli deviation);

/* How far from the end of a window it likes to stay, given an error of that size. */
static inline int32_t margin_for(Milli deviation)
{
    return (int32_t)(3 * deviation / MILLI_ONE) + 2;
}

#endif
