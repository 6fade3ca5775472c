/* What the player has chosen, won and made. It is kept also when the first try to save it fails. */
#ifndef HOP_RUN_PROFILE_H
#define HOP_RUN_PROFILE_H

#include "run/ghost_file.h"
#include "run/marathon.h"
#include "save/bookmark.h"
#include "save/library.h"
#include "save/settings.h"

typedef struct {
    Store store;
    Settings settings, saved_settings;
    bool fullscreen; /* the command line and the desktop can switch it without the setting */
    Progress progress;
    WonRuns unsaved_ghosts;
    Bookmarks bookmarks;
    Marathon marathon; /* of the pack whose page for that was last opened */
    Library library;
    char *featured_folder, *trials_folder; /* the game's own two packs */
    Pack featured;                         /* the one that the title's Play opens */
    Pack pack;  /* the one that is on the map, or that the open stage is in; or none */
    int chosen; /* its stage that the map shows, or that is open; or -1 */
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

/* Each of these looks at the disk, and gives the stages there the wins that are theirs. */
void profile_scan_featured(Profile *profile);
void profile_scan_library(Profile *profile);
/* Returns false, with things as they were, if the folder cannot be played. */
bool profile_open_pack(Profile *profile, const char *folder, Diagnostics *diagnostics);
/* The open one again, if any. One that is gone stays as it was last seen. */
void profile_scan_pack(Profile *profile);
/* Opens the pack that the stage is in, and chooses it there; or leaves none open. */
void profile_find_pack(Profile *profile, const char *path);
/* For a stage that is in no pack. */
void profile_claim_wins_for(Profile *profile, const Stage *stage);

/* After library_scan, for a caller that does this only if something has changed. */
void profile_claim_for_library(Profile *profile);

void profile_close_pack(Profile *profile);
bool profile_is_on_featured(const Profile *profile);
/* Either of those that the title opens. */
bool profile_is_on_own_pack(const Profile *profile);

/* They were the main game of the first release. */
bool profile_has_won_trials(const Profile *profile);

/* Of the open stage. The caller frees it. */
StageKey profile_key_for(const Profile *profile, const Stage *stage);

void profile_free(Profile *profile);

#endif
