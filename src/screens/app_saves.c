/* Keeping what the player has won and chosen, also when the first try to save it fails. */
#include "screens/app_steps.h"

#include <stdlib.h>

#include "base/memory.h"
#include "save/claims.h"

void app_save_settings(App *app)
{
    settings_save(&app->store, &app->saved_settings, &app->settings);
}

void app_save_the_rest(App *app)
{
    app_save_settings(app);
    if (app->progress.unsaved)
        progress_sync(&app->progress, &app->store, NULL);
    ghosts_save(&app->unsaved_ghosts, &app->store);
}

void app_claim_wins(App *app, const Listings *listings)
{
    StageKeys stages = {0};
    listings_add_keys(listings, &stages);
    progress_sync(&app->progress, &app->store, &stages);
    free((void *)stages.items);
}

/* It can be anywhere, so its rivals are the stages beside it and those that the menus list. */
static void claim_for_own_stage(App *app, const StageKey *key)
{
    Listings beside = listings_beside(&app->host, app->file.path);
    StageKeys stages = {0};
    catalogue_scan_own(&app->catalogue, &app->host);
    LIST_PUSH(&stages, key);
    listings_add_keys(&beside, &stages);
    listings_add_keys(&app->catalogue.own, &stages);
    progress_sync(&app->progress, &app->store, &stages);
    free((void *)stages.items);
    listings_free(&beside);
}

void app_claim_wins_for_open_stage(App *app)
{
    StageKey key = stage_key(&app->host, app->file.stage, app->home == PAGE_MAP);
    const bool in_doubt = app->file.on_disk && claims_in_doubt(&app->progress, &key);
    if (in_doubt && key.campaign)
        app_claim_wins(app, &app->catalogue.campaign);
    else if (in_doubt)
        claim_for_own_stage(app, &key);
    stage_key_free(&key);
}
