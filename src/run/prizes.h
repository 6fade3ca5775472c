/* What a win brought, in the order in which the results hand it over. Starts as {0}. */
#ifndef HOP_RUN_PRIZES_H
#define HOP_RUN_PRIZES_H

#include "audio/sound_bank.h"

/* Where a stage has more, its fish are one prize. */
enum { MOST_FISH_SINGLY = 4 };

typedef enum {
    PRIZE_MEDAL, /* `which` is the Medal */
    PRIZE_FISH,  /* its slot, or 0 for all */
    PRIZE_BADGE, /* the Badge */
    /* What it has opened. */
    PRIZE_SCARF, /* the Scarf */
    PRIZE_STAGE, /* its place in the pack */
    PRIZE_GOLD_GHOST,
} PrizeKind;

typedef struct {
    PrizeKind kind;
    int which;
    bool fresh;      /* no earlier win had brought it */
    int32_t arrival; /* in ticks after the win */
} Prize;

typedef struct {
    Prize items[MOST_FISH_SINGLY + 6];
    int count;
} Prizes;

void prizes_add(Prizes *prizes, PrizeKind kind, int which, bool fresh);

/* Or NULL. */
const Prize *prizes_find(const Prizes *prizes, PrizeKind kind, int which);

/* Of any that arrives on that tick. */
Sounds prizes_sounds(const Prizes *prizes, int32_t since_win);

#endif
