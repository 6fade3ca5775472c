#include "run/race.h"

#define SPLIT_SHOWN (5 * TICKS_PER_SECOND / 2)

void race_prepare(Race *race, Profile *profile, const Stage *stage)
{
    stage_key_free(&race->key);
    race->key = profile_key_for(profile, stage);
    ghost_load(&race->ghost, &profile->store, &profile->unsaved_ghosts, race->key.course);
    progress_list_fish(&profile->progress, &race->key, race->owned_fish);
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
    if (!play->practice) {
        Win win = {.key = race->key,
                   .best = play->assisted || play->resumed ? 0 : play->state.won_frame};
        memcpy(win.fish, state_marks(&play->state, &play->stage->fish),
               (play->stage->fish.count + 7) / 8);
        progress_add(progress, &win);
        progress_sync(progress, store, NULL);
        if (win.best)
            ghost_offer(unsaved, store, race->key.course, play);
        ghosts_save(unsaved, store);
        ghost_load(&race->ghost, store, unsaved, race->key.course);
    }
    profile_scan_pack(profile);
    race->next_wanted = profile->chosen >= 0 && !play->practice;
    race->after = progress_standing(progress, &race->key);
    progress_list_fish(progress, &race->key, race->owned_fish);
}

void race_free(Race *race)
{
    stage_key_free(&race->key);
    ghost_free(&race->ghost);
    *race = (Race){0};
}
