#include "run/marathon.h"

#include <assert.h>
#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "save/unlocking.h"

bool marathon_is_open(const Pack *pack)
{
    int count = 0;
    int last = 0;
    for (int stage = 0; stage < pack_size(pack); stage++) {
        if (pack_is_on_the_way(pack, stage)) {
            count++;
            last = stage;
        }
    }
    return count > 1 && pack->stages.items[last].standing.finished &&
           pack_still_to_do(pack, last) < 0;
}

void marathon_follow_pack(Marathon *marathon, const Pack *pack, Store *store)
{
    uint64_t courses = hash_text("marathon");
    marathon->stages.count = 0;
    for (int stage = 0; stage < pack_size(pack); stage++) {
        if (pack_is_on_the_way(pack, stage)) {
            LIST_PUSH(&marathon->stages, stage);
            courses = hash_mix(courses, pack->stages.items[stage].key.course);
        }
    }
    if (courses == marathon->splits.courses)
        return;
    marathon_save(marathon, store);
    marathon->unsaved = false;
    splits_free(&marathon->splits);
    marathon->splits = (Splits){.courses = courses, .stages = marathon->stages.count};
    splits_load(&marathon->splits, store);
    times_copy(&marathon->rival, &marathon->splits.best);
}

void marathon_restart(Marathon *marathon)
{
    Splits *splits = &marathon->splits;
    splits->run.count = 0;
    splits->clock = 0;
    splits->assisted = false;
    times_copy(&marathon->rival, &splits->best);
    marathon->unsaved = true;
}

int marathon_next_stage(const Marathon *marathon)
{
    const size_t done = marathon->splits.run.count;
    return done < marathon->stages.count ? marathon->stages.items[done] : -1;
}

void marathon_tick(Marathon *marathon)
{
    marathon->splits.clock += marathon->splits.clock < MOST_SPLIT_TICKS;
}

static bool beats(const Splits *splits, const WinTimes *other)
{
    return splits->run.count == splits->stages && !splits->assisted &&
           (!other->count || splits->clock < times_last(other));
}

void marathon_win_stage(Marathon *marathon, bool timed, Store *store)
{
    Splits *splits = &marathon->splits;
    assert(marathon_next_stage(marathon) >= 0);
    LIST_PUSH(&splits->run, splits->clock);
    splits->assisted = splits->assisted || !timed;
    if (beats(splits, &splits->best))
        times_copy(&splits->best, &splits->run);
    marathon_keep(marathon, store);
}

bool marathon_is_new_best(const Marathon *marathon)
{
    const Splits *splits = &marathon->splits;
    return beats(splits, &marathon->rival) && splits->clock == times_last(&splits->best);
}

void marathon_keep(Marathon *marathon, Store *store)
{
    marathon->unsaved = true;
    marathon_save(marathon, store);
}

void marathon_save(Marathon *marathon, Store *store)
{
    marathon->unsaved = marathon->unsaved && !splits_save(&marathon->splits, store);
}

void marathon_free(Marathon *marathon)
{
    splits_free(&marathon->splits);
    free(marathon->rival.items);
    free(marathon->stages.items);
    *marathon = (Marathon){0};
}
