#include "run/profile.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "save/claims.h"

#define FEATURED_PACK "journey"
#define TRIALS_PACK "campaign"

/* For the caller to free. */
static char *shipped_folder(const Host *host, const char *name)
{
    char *levels = host->full_path(host->levels);
    char *folder = string_format("%s/%s", levels, name);
    free(levels);
    return folder;
}

void profile_load(Profile *profile, const Host *host, Notice *notice)
{
    *profile = (Profile){.store = {.host = host, .notice = notice}, .chosen = -1};
    profile->settings = profile->saved_settings = settings_load(&profile->store);
    profile->fullscreen = profile->settings.values[SETTING_FULLSCREEN];
    progress_sync(&profile->progress, &profile->store, NULL);
    bookmarks_load(&profile->bookmarks, &profile->store);
    profile->featured_folder = shipped_folder(host, FEATURED_PACK);
    profile->trials_folder = shipped_folder(host, TRIALS_PACK);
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
    bookmarks_save(&profile->bookmarks, &profile->store);
    marathon_save(&profile->marathon, &profile->store);
}

static void add_library_keys(const Library *library, StageKeys *keys)
{
    for (size_t i = 0; i < library->count; i++)
        listings_add_keys(&library->items[i].pack.stages, keys);
}

/* Frees the list. */
static void claim(Profile *profile, StageKeys *stages)
{
    progress_sync(&profile->progress, &profile->store, stages);
    free((void *)stages->items);
}

static void claim_for_pack(Profile *profile, Pack *pack)
{
    StageKeys stages = {0};
    listings_add_keys(&pack->stages, &stages);
    /* Such a win may go by its id alone, but only if none of the player's other stages has it. */
    if (claims_any_unplaced(&profile->progress)) {
        library_scan(&profile->library, profile->store.host);
        add_library_keys(&profile->library, &stages);
    }
    claim(profile, &stages);
    pack_follow(pack, &profile->progress);
}

void profile_scan_featured(Profile *profile)
{
    const Host *host = profile->store.host;
    Diagnostics ignored = {0}; /* the title simply has no Play */
    if (pack_read(&profile->featured, host, profile->featured_folder, &ignored))
        claim_for_pack(profile, &profile->featured);
    else
        pack_free(&profile->featured);
    diagnostics_free(&ignored);
}

void profile_scan_library(Profile *profile)
{
    library_scan(&profile->library, profile->store.host);
    profile_claim_for_library(profile);
}

void profile_claim_for_library(Profile *profile)
{
    StageKeys stages = {0};
    add_library_keys(&profile->library, &stages);
    claim(profile, &stages);
    for (size_t i = 0; i < profile->library.count; i++)
        pack_follow(&profile->library.items[i].pack, &profile->progress);
}

bool profile_open_pack(Profile *profile, const char *folder, Diagnostics *diagnostics)
{
    Pack *pack = &profile->pack;
    char *full = profile->store.host->full_path(folder);
    char *chosen =
        profile->chosen < 0 ? NULL : mem_copy_string(pack->stages.items[profile->chosen].path);
    const bool opened = pack_read(pack, profile->store.host, full, diagnostics);
    if (opened) {
        profile->chosen = chosen ? listings_find(&pack->stages, chosen) : -1;
        claim_for_pack(profile, pack);
    }
    free(chosen);
    free(full);
    return opened;
}

void profile_scan_pack(Profile *profile)
{
    Diagnostics ignored = {0};
    if (profile->pack.folder && !profile_open_pack(profile, profile->pack.folder, &ignored))
        pack_follow(&profile->pack, &profile->progress);
    diagnostics_free(&ignored);
}

/* A folder with no pack.txt is a pack for as long as it is open as one. */
static char *folder_around(const Profile *profile, const char *path)
{
    char *marked = library_pack_of(profile->store.host, path);
    const char *open = profile->pack.folder;
    if (!open || !path_within(path, open) || (marked && path_within(marked, open)))
        return marked;
    free(marked);
    return mem_copy_string(open);
}

void profile_find_pack(Profile *profile, const char *path)
{
    /* A link in the open pack is its stage, wherever it leads. */
    char *full = listings_find(&profile->pack.stages, path) >= 0
                     ? mem_copy_string(path)
                     : profile->store.host->full_path(path);
    char *folder = folder_around(profile, full);
    Diagnostics ignored = {0}; /* the stage is then played by itself */
    if (folder && profile_open_pack(profile, folder, &ignored))
        profile->chosen = listings_find(&profile->pack.stages, full);
    else
        profile_close_pack(profile);
    diagnostics_free(&ignored);
    free(folder);
    free(full);
}

void profile_claim_wins_for(Profile *profile, const Stage *stage)
{
    const Host *host = profile->store.host;
    StageKey key = stage_key(host, stage);
    if (claims_in_doubt(&profile->progress, &key)) {
        /* It can be anywhere, so its rivals are the stages beside it and those in the menus. */
        Listings beside = listings_beside(host, stage->source.path);
        StageKeys stages = {0};
        library_scan(&profile->library, host);
        LIST_PUSH(&stages, &key);
        listings_add_keys(&beside, &stages);
        add_library_keys(&profile->library, &stages);
        claim(profile, &stages);
        listings_free(&beside);
    }
    stage_key_free(&key);
}

void profile_close_pack(Profile *profile)
{
    pack_free(&profile->pack);
    profile->chosen = -1;
}

static bool is_on(const Profile *profile, const char *folder)
{
    return profile->pack.folder && strcmp(profile->pack.folder, folder) == 0;
}

bool profile_is_on_featured(const Profile *profile)
{
    return is_on(profile, profile->featured_folder);
}

bool profile_is_on_own_pack(const Profile *profile)
{
    return is_on(profile, profile->featured_folder) || is_on(profile, profile->trials_folder);
}

bool profile_has_won_trials(const Profile *profile)
{
    for (size_t i = 0; i < profile->progress.count; i++) {
        const Win *win = &profile->progress.items[i];
        if (win->key.file ? path_within(win->key.file, "levels/" TRIALS_PACK) != NULL
                          : win->campaign)
            return true;
    }
    return false;
}

StageKey profile_key_for(const Profile *profile, const Stage *stage)
{
    StageKey key = stage_key(profile->store.host, stage);
    const StageKey *listed =
        profile->chosen < 0 ? NULL : &profile->pack.stages.items[profile->chosen].key;
    if (listed && listed->pack && stage_key_same_stage(&key, listed))
        key.pack = mem_copy_string(listed->pack);
    return key;
}

void profile_free(Profile *profile)
{
    free(profile->featured_folder);
    free(profile->trials_folder);
    bookmarks_free(&profile->bookmarks);
    marathon_free(&profile->marathon);
    library_free(&profile->library);
    pack_free(&profile->featured);
    pack_free(&profile->pack);
    progress_free(&profile->progress);
    won_runs_free(&profile->unsaved_ghosts);
    store_free(&profile->store);
}
