#include "save/pack.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/hash.h"
#include "base/memory.h"

/* "2-amber-skies" is "Amber Skies". */
static char *title_of(const char *folder)
{
    const size_t number = strspn(folder, "0123456789-_ .");
    char *name = printable_copy(folder[number] ? folder + number : folder);
    for (char *at = name; *at; at++) {
        if (*at == '-' || *at == '_')
            *at = ' ';
        else if (*at >= 'a' && *at <= 'z' && (at == name || at[-1] == ' '))
            *at = (char)(*at - 'a' + 'A');
    }
    return name;
}

static bool is_marked(const Host *host, const char *folder)
{
    char *path = string_format("%s/" PACK_FILE, folder);
    const bool marked = host->file_stamp(path) != 0;
    free(path);
    return marked;
}

bool path_names_pack(const Host *host, const char *path)
{
    return host->is_folder(path) ||
           (strcmp(path_name(path), PACK_FILE) == 0 && host->file_stamp(path));
}

char *pack_folder_of(const Host *host, const char *path, const char *top)
{
    char *folder = path_folder(path);
    while (*folder && (!top || path_within(folder, top))) {
        if (is_marked(host, folder))
            return folder;
        char *above = path_folder(folder);
        free(folder);
        folder = above;
    }
    free(folder);
    return NULL;
}

static void read_file(Pack *pack, const Host *host)
{
    pack_file_free(&pack->file);
    free(pack->problem);
    Diagnostics errors = {0};
    pack->marked = pack_file_load(&pack->file, host, pack->folder, &errors);
    pack->problem = errors.errors ? diagnostic_brief(diagnostics_first_error(&errors)) : NULL;
    diagnostics_free(&errors);
    if (!pack->file.name)
        pack->file.name = title_of(path_name(pack->folder));
}

/* Two stages with one id would share their wins, so those go by their files alone. */
static void mark_keys(Pack *pack)
{
    Table uses = {0};
    for (size_t i = 0; i < pack->stages.count; i++) {
        Listing *listing = &pack->stages.items[i];
        if (!listing->problem)
            ++*table_at(&uses, hash_text(listing->key.id));
    }
    for (size_t i = 0; i < pack->stages.count; i++) {
        Listing *listing = &pack->stages.items[i];
        const bool alone = !listing->problem && table_get(&uses, hash_text(listing->key.id)) == 1;
        stage_key_set_pack(&listing->key, alone ? pack->file.id : NULL);
    }
    table_free(&uses);
}

Word pack_world_folder(const Pack *pack, int stage)
{
    const char *rest = pack->stages.items[stage].path + strlen(pack->folder) + 1;
    const char *slash = strchr(rest, '/');
    return (Word){rest, slash ? (size_t)(slash - rest) : 0};
}

static void forget_regions(Pack *pack)
{
    while (pack->regions.count)
        free(pack->regions.items[--pack->regions.count].name);
    pack->worlds = 0;
}

/* A long one is shared out evenly, so that no map is left with a lone island. */
static void add_world(Pack *pack, int first, int count)
{
    const Word world = pack_world_folder(pack, first);
    char *folder = mem_copy_text(world.text, world.length);
    pack->worlds++;
    for (int i = 0; i < count; i++) {
        pack->stages.items[first + i].world = pack->worlds;
        pack->stages.items[first + i].number = i + 1;
    }
    for (int maps = (count + STAGES_A_REGION - 1) / STAGES_A_REGION; maps > 0; maps--) {
        const int share = (count + maps - 1) / maps;
        char *name = *folder ? title_of(folder) : mem_copy_string(pack->file.name);
        LIST_PUSH(&pack->regions, (Region){name, first, share});
        first += share;
        count -= share;
    }
    free(folder);
}

static bool share_a_world(const Pack *pack, int a, int b)
{
    const Word first = pack_world_folder(pack, a);
    const Word second = pack_world_folder(pack, b);
    return first.length == second.length && memcmp(first.text, second.text, first.length) == 0;
}

bool pack_update(Pack *pack, const Host *host, const char *folder, const Paths *stages)
{
    char *copy = mem_copy_string(folder); /* it may be the pack's own */
    free(pack->folder);
    pack->folder = copy;
    read_file(pack, host);
    const bool changed = listings_update(&pack->stages, host, stages);
    mark_keys(pack);
    forget_regions(pack);
    for (int first = 0, end = 1; end <= pack_size(pack); end++) {
        if (end < pack_size(pack) && share_a_world(pack, first, end))
            continue;
        add_world(pack, first, end - first);
        first = end;
    }
    return changed;
}

/* `inner` gets the packs that hold the others. */
static Paths stages_among(const Entries *entries, const Host *host, const char *folder,
                          Paths *inner)
{
    Paths stages = {0};
    for (size_t i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        if (entry->kind == ENTRY_FOLDER || !path_has_extension(entry->name, ".level"))
            continue;
        char *path = string_format("%s/%s", folder, entry->name);
        char *owner = pack_folder_of(host, path, folder);
        if (owner || !host->file_stamp(path))
            free(path);
        else
            LIST_PUSH(&stages, path);
        if (owner && (!inner->count || strcmp(inner->items[0], owner) != 0))
            LIST_PUSH(inner, owner);
        else
            free(owner);
    }
    paths_sort(&stages);
    return stages;
}

bool pack_read(Pack *pack, const Host *host, const char *folder, Diagnostics *diagnostics)
{
    const Place place = {&(Source){.path = (char *)folder}, 0, 0};
    Entries entries = entries_under(host->list_folder, folder, MOST_IN_A_PACK);
    const bool fits = entries.count <= MOST_IN_A_PACK;
    Paths inner = {0};
    Paths stages = fits ? stages_among(&entries, host, folder, &inner) : (Paths){0};
    bool found = stages.count > 0;
    if (found)
        pack_update(pack, host, folder, &stages);
    else if (inner.count == 1) /* unzipping often makes a folder round the folder */
        found = pack_read(pack, host, inner.items[0], diagnostics);
    else if (fits)
        diagnose(
            diagnostics, SEVERITY_ERROR, place,
            "this folder has no .level files of its own; choose the one that holds the stages");
    else
        diagnose(diagnostics, SEVERITY_ERROR, place,
                 "over the limit of %d files and folders in a pack; choose the folder that holds "
                 "only the pack",
                 MOST_IN_A_PACK);
    paths_free(&inner);
    paths_free(&stages);
    entries_free(&entries);
    return found;
}

void pack_follow(Pack *pack, const Progress *progress)
{
    for (size_t i = 0; i < pack->stages.count; i++) {
        Listing *listing = &pack->stages.items[i];
        listing->standing =
            listing->problem ? (Standing){0} : progress_standing(progress, &listing->key);
        if (!listing->problem && !listing->standing.finished)
            *table_at(&pack->awaited, hash_text(listing->path)) = 1;
    }
}

bool pack_has_news(const Pack *pack, int stage)
{
    const Listing *listing = &pack->stages.items[stage];
    return listing->standing.finished && table_get(&pack->awaited, hash_text(listing->path));
}

void pack_forget_news(Pack *pack, int stage)
{
    *table_at(&pack->awaited, hash_text(pack->stages.items[stage].path)) = 0;
}

int pack_region_of(const Pack *pack, int stage)
{
    int region = (int)pack->regions.count - 1;
    while (region > 0 && pack->regions.items[region].first > stage)
        region--;
    return region;
}

Region pack_world_of(const Pack *pack, int stage)
{
    const Listing *listing = &pack->stages.items[stage];
    const int first = stage - listing->number + 1;
    int end = stage + 1;
    while (end < pack_size(pack) && pack->stages.items[end].world == listing->world)
        end++;
    return (Region){NULL, first, end - first};
}

NumberText pack_stage_number(const Pack *pack, int stage)
{
    const Listing *listing = &pack->stages.items[stage];
    NumberText number;
    if (pack->worlds > 1)
        snprintf(number.text, sizeof number.text, "%d-%d", listing->world, listing->number);
    else
        snprintf(number.text, sizeof number.text, "%d", listing->number);
    return number;
}

char *pack_byline(const Pack *pack)
{
    const char *author = pack->file.author;
    return string_format("%.200s%s%.200s", pack->file.name, author ? ", by " : "",
                         author ? author : "");
}

Tally pack_tally(const Pack *pack, int first, int count)
{
    Tally tally = {.stages = count};
    for (int stage = first; stage < first + count; stage++) {
        const Listing *listing = &pack->stages.items[stage];
        const Standing standing = listing->standing;
        tally.broken += listing->problem != NULL;
        tally.finished += standing.finished;
        tally.golds += standing.medal == MEDAL_GOLD;
        tally.pars += listing->key.par > 0;
        tally.fish += standing.fish;
        tally.all_fish += listing->key.fish;
        tally.ticks += standing.best;
        tally.timed += standing.best > 0;
    }
    return tally;
}

void pack_free(Pack *pack)
{
    forget_regions(pack);
    free(pack->regions.items);
    table_free(&pack->awaited);
    listings_free(&pack->stages);
    pack_file_free(&pack->file);
    free(pack->problem);
    free(pack->folder);
    *pack = (Pack){0};
}
