#include "run/profile.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "save/claims.h"

void profile_load(Profile *profile, const Host *host, Notice *notice)
{
    *profile = (Profile){.store = {.host = host, .notice = notice}, .chosen = -1};
    profile->settings = profile->saved_settings = settings_load(&profile->store);
    profile->fullscreen = profile->settings.values[SETTING_FULLSCREEN];
    progress_sync(&profile->progress, &profile->store, NULL);
}

void profile_set(Profile *profile, Setting setting, int value)
{
    assert(value >= setting_infos[setting].low && value <= setting_infos[setting].high);
    profile->settings.values[setting] = value;
    profile_save_settings(profile);
    if (setting == SETTING_FULLSCREEN)
        profile->fullscreen = value;
}

void profile_save_settings(Profile *profile)
{
    settings_save(&profile->store, &profile->saved_settings, &profile->settings);
}

void profile_save_the_rest(Profile *profile)
{
    profile_save_settings(profile);
    if (profile->progress.unsaved)
        progress_sync(&profile->progress, &profile->store, NULL);
    ghosts_save(&profile->unsaved_ghosts, &profile->store);
}

static void claim(Profile *profile, StageKeys stages, const Listings *listings)
{
    listings_add_keys(listings, &stages);
    progress_sync(&profile->progress, &profile->store, &stages);
    free((void *)stages.items);
}

void profile_claim_wins(Profile *profile, const Listings *listings)
{
    claim(profile, (StageKeys){0}, listings);
}

void profile_claim_wins_for(Profile *profile, const Stage *stage, bool campaign)
{
    const Host *host = profile->store.host;
    StageKey key = stage_key(host, stage, campaign);
    const bool in_doubt = claims_in_doubt(&profile->progress, &key);
    if (in_doubt && key.campaign) {
        profile_claim_wins(profile, &profile->catalogue.campaign);
    } else if (in_doubt) {
        /* It can be anywhere, so its rivals are the stages beside it and those in the menus. */
        Listings beside = listings_beside(host, stage->source.path);
        StageKeys stages = {0};
        catalogue_scan_own(&profile->catalogue, host);
        LIST_PUSH(&stages, &key);
        listings_add_keys(&beside, &stages);
        claim(profile, stages, &profile->catalogue.own);
        listings_free(&beside);
    }
    stage_key_free(&key);
}

void profile_free(Profile *profile)
{
    catalogue_free(&profile->catalogue);
    progress_free(&profile->progress);
    won_runs_free(&profile->unsaved_ghosts);
    store_free(&profile->store);
}
