#include "save/catalogue.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/table.h"
#include "level/stage_reader.h"

#define DIGITS "0123456789"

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

static Listing read_listing(const Host *host, const char *path, bool campaign, Table *feels)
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
        listing.theme = file_name_is_path(word_from(stage->theme_name))
                            ? path_beside(path, stage->theme_name)
                            : mem_copy_string(stage->theme_name);
        listing.key = stage_key(host, stage, campaign);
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

/* Returns whether any stage is new, changed or gone. */
static bool relist(Listings *listings, const Host *host, const Paths *paths, bool campaign)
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
            LIST_PUSH(&fresh, read_listing(host, path, campaign, &feels));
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

/* By name, with "2" before "10". */
static int in_natural_order(const void *first, const void *second)
{
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    /* Paths mostly begin alike, and that part need not be weighed digit by digit. */
    size_t alike = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        alike = a[i] >= '0' && a[i] <= '9' ? alike : i + 1;
    for (a += alike, b += alike; *a && *b; a++, b++) {
        a += strspn(a, "0") < strspn(a, DIGITS) ? strspn(a, "0") : 0;
        b += strspn(b, "0") < strspn(b, DIGITS) ? strspn(b, "0") : 0;
        const size_t digits[] = {strspn(a, DIGITS), strspn(b, DIGITS)};
        if (digits[0] && digits[1] && digits[0] != digits[1])
            return digits[0] < digits[1] ? -1 : 1;
        const size_t length = digits[0] && digits[1] ? digits[0] : 1;
        const int order = memcmp(a, b, length);
        if (order)
            return order;
        a += length - 1;
        b += length - 1;
    }
    return (*a != 0) - (*b != 0);
}

static Paths stages_under(const Host *host, const char *folder)
{
    Paths paths = {0};
    char *full = folder ? host->full_path(folder) : NULL;
    if (full)
        host->find_files(&paths, UNDER_FOLDER, full, ".level");
    if (paths.count)
        qsort((void *)paths.items, paths.count, sizeof *paths.items, in_natural_order);
    free(full);
    return paths;
}

/* The rest of the path if it leads through that part of the game's levels, or else NULL. */
static const char *within_levels(const Host *host, const char *part, const char *path)
{
    char *levels = host->full_path(host->levels);
    char *prefix = string_format("%s/%s", levels, part);
    const char *rest = strncmp(path, prefix, strlen(prefix)) == 0 ? path + strlen(prefix) : NULL;
    free(levels);
    free(prefix);
    return rest;
}

/* Its length is 0 for a file that is in no world. */
static Word world_folder(const Host *host, const char *path)
{
    const char *rest = within_levels(host, "campaign/", path);
    const char *slash = rest ? strchr(rest, '/') : NULL;
    return (Word){rest, slash ? (size_t)(slash - rest) : 0};
}

bool catalogue_is_campaign(const Host *host, const char *path)
{
    return world_folder(host, path).length > 0;
}

/* "2-amber-skies" is "Amber Skies". */
static char *world_name(Word folder)
{
    size_t skipped = strspn(folder.text, DIGITS "-_ .");
    skipped = skipped < folder.length ? skipped : 0;
    char *name = mem_copy_text(folder.text + skipped, folder.length - skipped);
    for (char *at = name; *at; at++) {
        if (*at == '-' || *at == '_')
            *at = ' ';
        else if (*at >= 'a' && *at <= 'z' && (at == name || at[-1] == ' '))
            *at = (char)(*at - 'a' + 'A');
    }
    return name;
}

static void forget_regions(Catalogue *catalogue)
{
    while (catalogue->regions.count)
        free(catalogue->regions.items[--catalogue->regions.count].name);
}

void catalogue_scan_campaign(Catalogue *catalogue, const Host *host)
{
    Paths all = stages_under(host, host->levels);
    Paths paths = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (catalogue_is_campaign(host, all.items[i]))
            LIST_PUSH(&paths, all.items[i]);
    }
    relist(&catalogue->campaign, host, &paths, true);
    free((void *)paths.items);
    paths_free(&all);

    forget_regions(catalogue);
    Word last = {"", 0};
    for (int i = 0, world = 0, number = 0; i < (int)catalogue->campaign.count; i++) {
        Listing *listing = &catalogue->campaign.items[i];
        const Word folder = world_folder(host, listing->path);
        if (!folder.text)
            continue;
        if (folder.length != last.length || memcmp(folder.text, last.text, last.length) != 0) {
            world++;
            number = 0;
        }
        if (number % STAGES_A_REGION == 0)
            LIST_PUSH(&catalogue->regions, (Region){world_name(folder), i, 0});
        catalogue->regions.items[catalogue->regions.count - 1].count++;
        listing->world = world;
        listing->number = ++number;
        last = folder;
    }
}

bool catalogue_scan_own(Catalogue *catalogue, const Host *host)
{
    char *folder = host->user_folder("stages");
    Paths paths = stages_under(host, folder);
    Paths shipped = stages_under(host, host->levels);
    for (int examples = 0; examples < 2; examples++) {
        for (size_t i = 0; i < shipped.count; i++) {
            const char *path = shipped.items[i];
            const char *classic = within_levels(host, "classic.level", path);
            if ((within_levels(host, "examples/", path) != NULL) == examples &&
                !catalogue_is_campaign(host, path) && (!classic || *classic))
                LIST_PUSH(&paths, mem_copy_string(path));
        }
    }
    const bool changed = relist(&catalogue->own, host, &paths, false);
    /* They come last. */
    for (size_t i = catalogue->own.count;
         i-- > 0 && within_levels(host, "examples/", catalogue->own.items[i].path);)
        catalogue->own.items[i].example = true;
    paths_free(&paths);
    paths_free(&shipped);
    free(folder);
    return changed;
}

Listings listings_beside(const Host *host, const char *path)
{
    Listings listings = {0};
    Paths paths = {0};
    char *full = host->full_path(path);
    char *folder = mem_copy_text(full, (size_t)(path_name(full) - full));
    host->find_files(&paths, IN_FOLDER, folder, ".level");
    relist(&listings, host, &paths, false);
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

int catalogue_region_of(const Catalogue *catalogue, int stage)
{
    int region = (int)catalogue->regions.count - 1;
    while (region > 0 && catalogue->regions.items[region].first > stage)
        region--;
    return region;
}

static bool is_finished(const Catalogue *catalogue, const Progress *progress, int stage)
{
    return progress_standing(progress, &catalogue->campaign.items[stage].key).finished;
}

bool catalogue_is_open(const Catalogue *catalogue, const Progress *progress, int stage)
{
    /* A broken stage cannot be finished, so it is not counted. */
    int counted = 0;
    for (int before = stage - 1; before >= 0 && counted < 2; before--) {
        if (is_finished(catalogue, progress, before))
            return true;
        counted += !catalogue->campaign.items[before].problem;
    }
    return !counted || is_finished(catalogue, progress, stage);
}

int catalogue_next_to_play(const Catalogue *catalogue, const Progress *progress, int first,
                           int count)
{
    /* After the farthest finished stage, so that one that was skipped does not hold things up. */
    int from = first + count;
    while (from > first && !is_finished(catalogue, progress, from - 1))
        from--;
    for (int i = 0; i < count; i++) {
        const int stage = first + (from - first + i) % count;
        if (!catalogue->campaign.items[stage].problem && !is_finished(catalogue, progress, stage) &&
            catalogue_is_open(catalogue, progress, stage))
            return stage;
    }
    return first;
}

Tally catalogue_tally(const Catalogue *catalogue, const Progress *progress, int first, int count)
{
    Tally tally = {.stages = count};
    for (int stage = first; stage < first + count; stage++) {
        const StageKey *key = &catalogue->campaign.items[stage].key;
        const Standing standing = progress_standing(progress, key);
        tally.finished += standing.finished;
        tally.golds += standing.medal == MEDAL_GOLD;
        tally.fish += standing.fish;
        tally.all_fish += key->fish;
        tally.ticks += standing.best;
        tally.timed += standing.best > 0;
    }
    return tally;
}

void catalogue_free(Catalogue *catalogue)
{
    listings_free(&catalogue->campaign);
    listings_free(&catalogue->own);
    forget_regions(catalogue);
    free(catalogue->regions.items);
}
