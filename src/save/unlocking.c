#include "save/unlocking.h"

#include <stdlib.h>

/* Nothing waits for a stage that is broken, or for an extra that only fish open. */
static bool is_on_the_way(const Listing *listing)
{
    return !listing->problem && (listing->required || !listing->unlock);
}

static int first_required(const Pack *pack, int end)
{
    for (int stage = 0; stage < end; stage++) {
        const Listing *listing = &pack->stages.items[stage];
        if (listing->required && !listing->standing.finished)
            return stage;
    }
    return -1;
}

/* A win opens the next two. */
static Barrier barrier_of_order(const Pack *pack, int stage)
{
    Barrier barrier = {.stage = -1, .other = -1};
    for (int before = stage - 1; before >= 0 && barrier.other < 0; before--) {
        const Listing *listing = &pack->stages.items[before];
        if (listing->standing.finished)
            return (Barrier){0};
        if (is_on_the_way(listing))
            barrier = (Barrier){.kind = BARRIER_ORDER, .stage = before, .other = barrier.stage};
    }
    return barrier;
}

/* Of the stages from `first` up to `end`, by a perfect player. An extra's count once those of the
 * others have opened it. */
static int fish_within_reach(const Pack *pack, int first, int end)
{
    for (int caught = 0;;) {
        int fish = 0;
        for (const Listing *at = pack->stages.items + first; at < pack->stages.items + end; at++)
            fish += at->required || at->unlock <= caught ? at->key.fish : 0;
        if (fish == caught)
            return caught;
        caught = fish;
    }
}

int pack_fish_wanted(const Pack *pack, int stage)
{
    const Listing *listing = &pack->stages.items[stage];
    const Region world = pack_world_of(pack, stage);
    /* The fish of a broken stage cannot be had, so all those before this one are then enough. */
    if (pack_tally(pack, world.first, world.count).broken)
        return (int)min64(listing->unlock,
                          pack_tally(pack, world.first, stage - world.first).all_fish);
    /* Nor can those of the stages that wait for this one. */
    if (listing->required)
        return (int)min64(listing->unlock, fish_within_reach(pack, world.first, stage));
    return listing->unlock;
}

static Barrier barrier_of_fish(const Pack *pack, int stage)
{
    const Region world = pack_world_of(pack, stage);
    const int caught = pack_tally(pack, world.first, world.count).fish;
    const int wanted = pack_fish_wanted(pack, stage);
    return (Barrier){
        .kind = caught < wanted ? BARRIER_FISH : BARRIER_NONE, .caught = caught, .wanted = wanted};
}

Barrier pack_barrier(const Pack *pack, int stage)
{
    const Listing *listing = &pack->stages.items[stage];
    if (listing->standing.finished)
        return (Barrier){0};
    const int required = first_required(pack, stage);
    if (required >= 0)
        return (Barrier){.kind = BARRIER_REQUIRED, .stage = required};
    const Barrier order = barrier_of_order(pack, stage);
    return order.kind || !listing->unlock ? order : barrier_of_fish(pack, stage);
}

static char *explain_order(const Pack *pack, Barrier barrier)
{
    const NumberText number = pack_stage_number(pack, barrier.stage);
    if (barrier.kind == BARRIER_ORDER && barrier.other >= 0)
        return string_format("Finish stage %s or %s first.", number.text,
                             pack_stage_number(pack, barrier.other).text);
    return string_format("Finish stage %s first%s.", number.text,
                         barrier.kind == BARRIER_REQUIRED ? ": it cannot be skipped" : "");
}

char *pack_explain_barrier(const Pack *pack, int stage)
{
    const Barrier barrier = pack_barrier(pack, stage);
    const Region world = pack_world_of(pack, stage);
    const Tally tally = pack_tally(pack, world.first, world.count);
    const Listing *listing = &pack->stages.items[stage];
    /* Its own fish are behind this very barrier, as are those of stages that wait for it. */
    const int others = listing->required ? fish_within_reach(pack, world.first, stage)
                                         : tally.all_fish - listing->key.fish;
    const int wanted = pack_fish_wanted(pack, stage);
    char *order = barrier.kind == BARRIER_FISH ? NULL : explain_order(pack, barrier);
    if (tally.fish >= wanted)
        return order;
    char *text =
        string_format("%s%s%d of the %d fish open%s it: you have %d.", order ? order : "",
                      order ? " Then " : "", wanted, others, wanted == 1 ? "s" : "", tally.fish);
    free(order);
    return text;
}

bool pack_is_on_the_way(const Pack *pack, int stage)
{
    return is_on_the_way(&pack->stages.items[stage]);
}

static bool can_be_played(const Pack *pack, int stage)
{
    return !pack->stages.items[stage].problem && pack_is_open(pack, stage);
}

int pack_next_to_play(const Pack *pack, int first, int count)
{
    /* After the farthest finished stage, so that one that was skipped does not hold things up. */
    int from = first + count;
    while (from > first && !pack->stages.items[from - 1].standing.finished)
        from--;
    for (int i = 0; i < count; i++) {
        const int stage = first + (from - first + i) % count;
        if (!pack->stages.items[stage].standing.finished && can_be_played(pack, stage))
            return stage;
    }
    return first;
}

int pack_next_after(const Pack *pack, int stage)
{
    while (++stage < pack_size(pack)) {
        if (can_be_played(pack, stage))
            return stage;
    }
    return -1;
}

int pack_still_to_do(const Pack *pack, int stage)
{
    while (++stage < pack_size(pack)) {
        if (is_on_the_way(&pack->stages.items[stage]))
            return stage;
    }
    return first_required(pack, pack_size(pack));
}
