/* Keeping what the player has won and chosen, also when the first try to save it fails. */
#include "game/app_steps.h"

void app_save_settings(App *app)
{
    settings_save(&app->store, &app->saved_settings, &app->settings);
}

void app_save_the_rest(App *app)
{
    app_save_settings(app);
    if (app->progress.unsaved)
        progress_sync(&app->progress, &app->store);
    ghosts_save(&app->unsaved_ghosts, &app->store);
}
