#include "save/store.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/scanner.h"

static char *path_of(const Store *store, StoreName name)
{
    char *folder = store->host->user_folder(name.folder);
    char *path = folder ? string_format("%s/%s%s", folder, name.stem, name.extension) : NULL;
    free(folder);
    return path;
}

void store_lock(Store *store)
{
    char *path = path_of(store, (StoreName){.folder = "", .stem = ".lock", .extension = ""});
    store->lock = path ? store->host->lock(path, store->lock != LOCK_BUSY) : NO_LOCK;
    free(path);
}

void store_unlock(const Store *store)
{
    store->host->unlock(store->lock);
}

static bool is_untouchable(const Store *store, const char *path)
{
    for (size_t i = 0; i < store->untouchable.count; i++) {
        if (strcmp(store->untouchable.items[i], path) == 0)
            return true;
    }
    return false;
}

static void set_aside(Store *store, StoreName name, const char *path, const char *label,
                      const Diagnostics *diagnostics)
{
    const Diagnostic *first = diagnostics_first_error(diagnostics);
    char *stem = string_format("%s-%s", name.stem, label);
    char *aside = host_new_path(store->host, name.folder, stem, name.extension);
    char *message = diagnostic_brief(first);
    if (aside && !store->host->move_file(path, aside)) {
        notice_add(store->notice, "A file could not be used, and is kept as %s (%s).", aside,
                   message);
    } else {
        notice_add(store->notice, "%s is left as it is, and nothing more is saved to it (%s).",
                   path, message);
        LIST_PUSH(&store->untouchable, mem_copy_string(path));
    }
    free(message);
    free(stem);
    free(aside);
}

/* Every file that the game writes says its format, so one that does not has lost something. */
static bool has_format_line(const Source *source)
{
    for (int32_t line = 1; line <= source_line_count(source); line++) {
        Scanner scanner = scanner_at(source, line, NULL);
        if (scan_accept(&scanner, "format"))
            return true;
    }
    return false;
}

bool store_read(Store *store, StoreName name, StoreReader read, void *into)
{
    char *path = path_of(store, name);
    Diagnostics diagnostics = {0};
    Source source = {0};
    const char *label = "damaged";
    if (path && store->host->file_stamp(path) && !is_untouchable(store, path)) {
        source = source_read(path);
        if (scan_is_readable(&source, name.format, &diagnostics))
            read(into, &source, &diagnostics);
        else if (!source.problem)
            label = "newer";
        if (!diagnostics.errors && !has_format_line(&source))
            diagnose(&diagnostics, SEVERITY_ERROR, (Place){&source, 1, 0},
                     "\"format %d\" is missing; add that line", name.format);
    }
    const bool whole = !path || !diagnostics.errors || store->lock == LOCK_BUSY;
    if (!whole)
        set_aside(store, name, path, label, &diagnostics);
    diagnostics_free(&diagnostics);
    source_free(&source);
    free(path);
    return whole;
}

bool store_write(Store *store, StoreName name, const Buffer *text)
{
    char *path = path_of(store, name);
    const char *problem = path ? NULL : NO_USER_FOLDER;
    if (store->lock == LOCK_BUSY)
        problem = "another copy of the game is holding it";
    else if (path && !is_untouchable(store, path))
        problem = store->host->write_file(path, buffer_string(text), text->length);
    if (problem && !store->told_unwritable)
        notice_add(
            store->notice,
            "Progress and settings cannot be saved%s%s: %s. It is tried again until you quit.",
            path ? " to " : "", path ? path : "", problem);
    store->told_unwritable = store->told_unwritable || problem;
    free(path);
    return !problem;
}

void store_free(Store *store)
{
    paths_free(&store->untouchable);
}
