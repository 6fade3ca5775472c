#include "run/race.h"

#include <string.h>

#define SPLIT_SHOWN (5 * TICKS_PER_SECOND / 2)

static void find_owned_fish(Race *race, const Progress *progress)
{
    memset(race->owned_fish, 0, sizeof race->owned_fish);
    for (size_t i = 0; i < progress->count; i++) {
        const Win *win = &progress->items[i];
        if (win->key.course != race->key.course && !stage_key_same_stage(&win->key, &race->key))
            continue;
        for (size_t byte = 0; byte < sizeof win->fish; byte++)
            race->owned_fish[byte] |= win->fish[byte];
    }
}

void race_prepare(Race *race, Profile *profile, const Stage *stage, bool campaign)
{
    stage_key_free(&race->key);
    race->key = stage_key(profile->store.host, stage, campaign);
    ghost_load(&race->ghost, &profile->store, &profile->unsaved_ghosts, race->key.course);
    find_owned_fish(race, &profile->progress);
}

void race_follow(Race *race, const Play *play)
{
    const SimState *state = &play->state;
    race->split_ticks -= race->split_ticks > 0;
    if (!(play->events & EVENT_FLAG) || play->practice ||
        !race->ghost.splits[state->checkpoint - 1])
        return;
    race->split = state->frame - race->ghost.splits[state->checkpoint - 1];
    race->split_ticks = SPLIT_SHOWN;
}

void race_finish(Race *race, Profile *profile, const Play *play)
{
    Store *store = &profile->store;
    Progress *progress = &profile->progress;
    WonRuns *unsaved = &profile->unsaved_ghosts;
    progress_sync(progress, store, NULL);
    race->before = progress_standing(progress, &race->key);
    race->split_ticks = race->since_win = 0;
    race->next_wanted = race->key.campaign && !play->practice;
    if (!play->practice) {
        Win win = {.key = race->key, .best = play->assisted ? 0 : play->state.won_frame};
        memcpy(win.fish, state_marks(&play->state, &play->stage->fish),
               (play->stage->fish.count + 7) / 8);
        progress_add(progress, &win);
        progress_sync(progress, store, NULL);
        if (win.best)
            ghost_offer(unsaved, store, race->key.course, play);
        ghosts_save(unsaved, store);
        ghost_load(&race->ghost, store, unsaved, race->key.course);
    }
    race->after = progress_standing(progress, &race->key);
    find_owned_fish(race, progress);
}

void race_free(Race *race)
{
    stage_key_free(&race->key);
    ghost_free(&race->ghost);
    *race = (Race){0};
}
