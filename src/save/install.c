#include "save/install.h"

#include <stdlib.h>
#include <string.h>

#include "base/copying.h"
#include "base/memory.h"

static char *refusal_of(const Entries *entries)
{
    int64_t bytes = 0;
    if (entries->count > MOST_IN_A_PACK)
        return string_format("It has over %d files and folders.", MOST_IN_A_PACK);
    for (size_t i = 0; i < entries->count; i++) {
        const Entry *entry = &entries->items[i];
        if (entry->kind == ENTRY_LINK)
            return string_format("%s is a link, and only a pack's own files are copied. Put the "
                                 "file itself there, or remove the link.",
                                 entry->name);
        if (entry->kind == ENTRY_FILE && entry->bytes > (int64_t)SOURCE_MAX_BYTES)
            return string_format("%s is over the limit of %d MiB for a file. Move it out of the "
                                 "folder.",
                                 entry->name, (int)(SOURCE_MAX_BYTES >> 20));
        bytes += entry->kind == ENTRY_FILE ? entry->bytes : 0;
    }
    if (bytes > (int64_t)MOST_MEGABYTES_INSTALLED << 20)
        return string_format("The folder is over the limit of %d MiB. Move out whatever is not "
                             "part of the pack.",
                             MOST_MEGABYTES_INSTALLED);
    return NULL;
}

static bool holds_all(const Host *host, const Pack *there, const Pack *pack, const Entries *entries)
{
    bool all = pack_size(there) == pack_size(pack);
    for (size_t i = 0; all && i < entries->count; i++) {
        char *ours = string_format("%s/%s", pack->folder, entries->items[i].name);
        char *theirs = string_format("%s/%s", there->folder, entries->items[i].name);
        all = entries->items[i].kind == ENTRY_FOLDER ||
              (host->file_stamp(theirs) && files_are_equal(ours, theirs));
        free(ours);
        free(theirs);
    }
    return all;
}

/* An id alone is not enough, since makers begin by copying someone else's pack.txt. */
static bool is_version_of(const PackFile *a, const PackFile *b)
{
    return a->id && b->id && word_is(word_from(a->id), b->id) &&
           strcmp(a->author ? a->author : "", b->author ? b->author : "") == 0;
}

/* Whether the old stage's wins would count for the new one, once that has taken its folder. */
static bool carries_on(const Listing *old, const Listing *fresh, bool same_file)
{
    return !old->problem && !fresh->problem &&
           (old->key.course == fresh->key.course ||
            stage_key_same_in_pack(&old->key, &fresh->key) ||
            (same_file && strcmp(old->key.id, fresh->key.id) == 0));
}

static void add_loss(Losses *losses, const Pack *there, const Listing *old, const Pack *pack)
{
    const char *file = path_within(old->path, there->folder);
    const Listing *in_its_place = NULL;
    for (int stage = 0; stage < pack_size(pack); stage++) {
        const Listing *fresh = &pack->stages.items[stage];
        const bool same_file = strcmp(file, path_within(fresh->path, pack->folder)) == 0;
        if (carries_on(old, fresh, same_file))
            return;
        in_its_place = same_file ? fresh : in_its_place;
    }
    /* A broken stage has no id, so only its file can tell what becomes of it. */
    if (!in_its_place || !(old->problem || in_its_place->problem))
        losses->gone++;
    else if (!old->problem)
        losses->spoilt++;
    losses->wins += old->standing.finished;
}

static const Pack *namesake_of(const Pack *pack, const Library *library)
{
    for (size_t i = 0; i < library->count; i++) {
        const Shelf *shelf = &library->items[i];
        if (!shelf->top && !shelf->shipped && strcmp(shelf->pack.file.name, pack->file.name) == 0)
            return &shelf->pack;
    }
    return NULL;
}

Install install_plan(const Host *host, const Pack *pack, const Library *library)
{
    Install install = {.entries = entries_under(host->list_folder, pack->folder, MOST_IN_A_PACK)};
    install.problem = refusal_of(&install.entries);
    if (install.problem) {
        install.kind = INSTALL_REFUSED;
        return install;
    }
    const Pack *match = NULL;
    for (size_t i = 0; i < library->count && install.kind != INSTALL_PRESENT; i++) {
        const Shelf *shelf = &library->items[i];
        if (shelf->shipped || shelf->top)
            continue;
        if (holds_all(host, &shelf->pack, pack, &install.entries))
            install.kind = INSTALL_PRESENT;
        else if (!match && is_version_of(&shelf->pack.file, &pack->file))
            install.kind = INSTALL_UPDATE;
        else
            continue;
        match = &shelf->pack;
    }
    for (int stage = 0; match && install.kind == INSTALL_UPDATE && stage < pack_size(match);
         stage++)
        add_loss(&install.losses, match, &match->stages.items[stage], pack);
    match = match ? match : namesake_of(pack, library);
    install.folder = match ? mem_copy_string(match->folder) : NULL;
    install.name = match ? mem_copy_string(match->file.name) : NULL;
    return install;
}

/* One that came with no pack.txt is given one, so that it stays a pack. */
static const char *copy_into(const Install *install, const Host *host, const Pack *pack,
                             const char *folder)
{
    const char *problem = NULL;
    for (size_t i = 0; !problem && i < install->entries.count; i++) {
        const Entry *entry = &install->entries.items[i];
        char *from = string_format("%s/%s", pack->folder, entry->name);
        char *to = string_format("%s/%s", folder, entry->name);
        problem = entry->kind == ENTRY_FOLDER ? host->make_folder(to) : file_copy(host, from, to);
        free(from);
        free(to);
    }
    if (problem || pack->marked)
        return problem;
    char *path = string_format("%s/" PACK_FILE, folder);
    char *text = string_format("format 1\nname %s\n", pack->file.name);
    problem = host->write_file(path, text, strlen(text));
    free(text);
    free(path);
    return problem;
}

static void remove_copy(const Host *host, const char *folder)
{
    Entries entries = entries_under(host->list_folder, folder, SIZE_MAX);
    for (size_t i = entries.count; i-- > 0;) {
        char *path = string_format("%s/%s", folder, entries.items[i].name);
        if (entries.items[i].kind == ENTRY_FOLDER)
            host->remove_folder(path);
        else
            host->remove_file(path);
        free(path);
    }
    host->remove_folder(folder);
    entries_free(&entries);
}

/* `kept` gets where the old one is, unless that is still in its place. */
static const char *swap_in(const Host *host, const char *copy, const char *target, char **kept)
{
    char *home = host->user_folder("replaced");
    if (!home)
        return NO_USER_FOLDER;
    char *aside = host_free_path(host, home, path_name(target), "");
    const char *problem = host->move_file(target, aside);
    bool moved = !problem;
    if (moved && (problem = host->move_file(copy, target)))
        moved = host->move_file(aside, target) != NULL;
    *kept = moved ? mem_copy_string(aside) : NULL;
    free(aside);
    free(home);
    return problem;
}

/* A hidden folder would not be listed. */
static char *free_place(const Host *host, const char *stages, const Pack *pack)
{
    const char *name = path_name(pack->folder);
    name += strspn(name, ".");
    return host_free_path(host, stages, *name ? name : "pack", "");
}

static void tell(Notice *notice, const char *problem, const char *target, const char *kept)
{
    if (problem && kept)
        notice_show(notice, true, "It was not updated: %s. The old version is now %s.", problem,
                    kept);
    else if (problem)
        notice_show(notice, true, "It was not installed: %s. Nothing has changed.", problem);
    else if (kept)
        notice_show(notice, false, "Updated. The old version is kept as %s.", kept);
    else
        notice_show(notice, false, "Installed in My stages, as the folder %s.", path_name(target));
}

char *install_carry_out(const Install *install, const Host *host, const Pack *pack, bool replace,
                        Notice *notice)
{
    char *stages = host_stages_folder(host);
    if (!stages) {
        tell(notice, NO_USER_FOLDER, NULL, NULL);
        return NULL;
    }
    /* It is put together out of sight, and on the same disk, so that it can arrive in one step. */
    char *copy = host_free_path(host, stages, ".incoming", "");
    char *target = replace ? mem_copy_string(install->folder) : free_place(host, stages, pack);
    char *kept = NULL;
    const char *problem = host->make_folder(copy);
    const bool begun = !problem;
    problem = problem ? problem : copy_into(install, host, pack, copy);
    if (!problem)
        problem = replace ? swap_in(host, copy, target, &kept) : host->move_file(copy, target);
    tell(notice, problem, target, kept);
    if (problem && begun)
        remove_copy(host, copy);
    free(kept);
    free(copy);
    free(stages);
    if (!problem)
        return target;
    free(target);
    return NULL;
}

void install_free(Install *install)
{
    free(install->folder);
    free(install->name);
    free(install->problem);
    entries_free(&install->entries);
    *install = (Install){0};
}
