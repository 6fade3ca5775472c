/* Which of a pack's stages are open, by their standings, and where play goes next. */
#ifndef HOP_SAVE_UNLOCKING_H
#define HOP_SAVE_UNLOCKING_H

#include "save/pack.h"

typedef enum {
    BARRIER_NONE,
    BARRIER_REQUIRED, /* `stage` must be finished first */
    BARRIER_ORDER,    /* `stage` must be, or `other` if that is not -1 */
    BARRIER_FISH,     /* `caught` is short of `wanted` */
} BarrierKind;

/* What keeps a stage shut. */
typedef struct {
    BarrierKind kind;
    int stage, other;
    int caught, wanted;
} Barrier;

/* Its `unlock`; or fewer, where a broken stage or a demand that cannot be met would stop the pack.
 */
int pack_fish_wanted(const Pack *pack, int stage);

Barrier pack_barrier(const Pack *pack, int stage);

static inline bool pack_is_open(const Pack *pack, int stage)
{
    return pack_barrier(pack, stage).kind == BARRIER_NONE;
}

/* Why a shut stage is, for the player. The caller frees it. */
char *pack_explain_barrier(const Pack *pack, int stage);

/* Whether the stage leads to the ending, as an encore or a broken one does not. */
bool pack_is_on_the_way(const Pack *pack, int stage);

/* Of a run of stages: one that is open and not yet finished, or else the first. */
int pack_next_to_play(const Pack *pack, int first, int count);

/* The first stage after this one that can be played now, or -1. */
int pack_next_after(const Pack *pack, int stage);

/* A stage that stands between this one and the ending, or -1. */
int pack_still_to_do(const Pack *pack, int stage);

#endif
