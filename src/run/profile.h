/* What the player has chosen, won and made. It is kept also when the first try to save it fails. */
#ifndef HOP_RUN_PROFILE_H
#define HOP_RUN_PROFILE_H

#include "run/ghost_file.h"
#include "save/catalogue.h"
#include "save/settings.h"

typedef struct {
    Store store;
    Settings settings, saved_settings;
    bool fullscreen; /* the command line and the desktop can switch it without the setting */
    Progress progress;
    WonRuns unsaved_ghosts;
    Catalogue catalogue;
    int chosen; /* the campaign's stage that the map shows, or that is open; or -1 */
} Profile;

void profile_load(Profile *profile, const Host *host, Notice *notice);

/* As the options show it. */
static inline int profile_setting(const Profile *profile, Setting setting)
{
    return setting == SETTING_FULLSCREEN ? profile->fullscreen : profile->settings.values[setting];
}

/* Saves it too. */
void profile_set(Profile *profile, Setting setting, int value);
void profile_save_settings(Profile *profile);

/* Whatever a full disk or another copy of the game has kept from being saved. */
void profile_save_the_rest(Profile *profile);

/* These give stages the wins that are theirs. The listings must have just been scanned. */
void profile_claim_wins(Profile *profile, const Listings *listings);
void profile_claim_wins_for(Profile *profile, const Stage *stage, bool campaign);

void profile_free(Profile *profile);

#endif
