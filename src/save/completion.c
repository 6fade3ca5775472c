#include "save/completion.h"

#include "save/unlocking.h"

static void add_stage(Completion *sum, const StageKey *key, Standing standing)
{
    sum->points += standing.finished + standing.fish + (int)standing.medal;
    sum->all_points += 1 + key->fish + (key->par ? MEDAL_GOLD : 0);
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        const bool offered = stage_offers_badge(key, badge);
        sum->badges[badge] += standing.badges[badge];
        sum->all_badges[badge] += offered;
        sum->points += standing.badges[badge];
        sum->all_points += offered;
    }
}

Completion pack_completion(const Pack *pack, int first, int count)
{
    Completion sum = {0};
    for (int stage = first; stage < first + count; stage++) {
        const Listing *listing = &pack->stages.items[stage];
        if (!listing->problem)
            add_stage(&sum, &listing->key, listing->standing);
    }
    return sum;
}

int completion_percent(Completion completion)
{
    return completion.all_points ? 100 * completion.points / completion.all_points : 0;
}

bool pack_world_is_reached(const Pack *pack, int stage)
{
    const Region world = pack_world_of(pack, stage);
    for (int other = world.first; other < world.first + world.count; other++) {
        if (pack_is_open(pack, other))
            return true;
    }
    return false;
}
