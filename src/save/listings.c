#include "save/listings.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/table.h"
#include "level/stage_reader.h"

void listings_free(Listings *listings)
{
    for (size_t i = 0; i < listings->count; i++) {
        free(listings->items[i].path);
        free(listings->items[i].feel_path);
        free(listings->items[i].name);
        free(listings->items[i].author);
        free(listings->items[i].problem);
        free(listings->items[i].theme);
        stage_key_free(&listings->items[i].key);
    }
    free(listings->items);
    *listings = (Listings){0};
}

/* Most stages share a few feels, whose stamps are kept in `feels` for one scan. */
static uint64_t stamp_of(const Host *host, const Listing *listing, Table *feels)
{
    int64_t *feel = table_at(feels, hash_text(listing->feel_path));
    if (!*feel)
        *feel = (int64_t)host->file_stamp(listing->feel_path);
    return hash_mix(host->file_stamp(listing->path), (uint64_t)*feel);
}

static Listing read_listing(const Host *host, const char *path, Table *feels)
{
    Listing listing = {.path = mem_copy_string(path)};
    Diagnostics diagnostics = {0};
    Stage *stage = stage_load(
        path,
        &(StageOptions){.assets = host->assets, .diagnostics = &diagnostics, .undressed = true});
    if (stage) {
        listing.feel_path = mem_copy_string(stage->feel_path);
        listing.stamp = stamp_of(host, &listing, feels);
        listing.name = mem_copy_string(stage->name);
        listing.author = stage->author ? mem_copy_string(stage->author) : NULL;
        listing.theme = mem_copy_string(stage->theme_name);
        listing.unlock = stage->unlock;
        listing.required = stage->required;
        listing.key = stage_key(host, stage);
    } else {
        listing.name = path_stem(path);
        listing.theme = mem_copy_string(DEFAULT_THEME);
        listing.problem = diagnostic_brief(diagnostics_first_error(&diagnostics));
    }
    stage_free(stage);
    diagnostics_free(&diagnostics);
    return listing;
}

int listings_find(const Listings *listings, const char *path)
{
    for (size_t i = 0; i < listings->count; i++) {
        if (listings->items[i].path && strcmp(listings->items[i].path, path) == 0)
            return (int)i;
    }
    return -1;
}

bool listings_update(Listings *listings, const Host *host, const Paths *paths)
{
    Table places = {0}; /* of the old listings, from 1 */
    for (size_t i = 0; i < listings->count; i++)
        *table_at(&places, hash_text(listings->items[i].path)) = (int64_t)i + 1;
    Table feels = {0};
    Listings fresh = {0};
    bool changed = false;
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        const int64_t place = table_get(&places, hash_text(path));
        Listing *old = place ? &listings->items[place - 1] : NULL;
        /* A broken one is read again, since what it lacks may be a feel's file. */
        if (old && old->path && !old->problem && old->stamp == stamp_of(host, old, &feels)) {
            LIST_PUSH(&fresh, *old);
            *old = (Listing){0};
        } else if (host->file_stamp(path)) { /* a pipe has none, and could keep a reader waiting */
            LIST_PUSH(&fresh, read_listing(host, path, &feels));
            changed = changed || !fresh.items[fresh.count - 1].problem;
        }
    }
    changed = changed || fresh.count != listings->count;
    table_free(&places);
    table_free(&feels);
    listings_free(listings);
    *listings = fresh;
    return changed;
}

Listings listings_beside(const Host *host, const char *path)
{
    Listings listings = {0};
    Paths paths = {0};
    char *full = host->full_path(path);
    char *folder = mem_copy_text(full, (size_t)(path_name(full) - full));
    host->find_files(&paths, IN_FOLDER, folder, ".level");
    listings_update(&listings, host, &paths);
    paths_free(&paths);
    free(folder);
    free(full);
    return listings;
}

void listings_add_keys(const Listings *listings, StageKeys *keys)
{
    for (size_t i = 0; i < listings->count; i++) {
        if (!listings->items[i].problem)
            LIST_PUSH(keys, &listings->items[i].key);
    }
}
