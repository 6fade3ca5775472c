#include "support/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/source.h"
#include "platform/host.h"
#include "platform/system.h"
#include "platform/window.h"
#include "run/background_check.h"
#include "support/stages.h"

HostControls host_controls;

static char *scratch_name, *scratch;
static Paths folders;

void scratch_clear(void)
{
    Entries entries = scratch ? entries_under(system_list_folder, scratch, SIZE_MAX) : (Entries){0};
    for (size_t i = entries.count; i-- > 0;) {
        const Entry *entry = &entries.items[i];
        char *path = string_format("%s/%s", scratch, entry->name);
        if (entry->kind != ENTRY_FOLDER)
            remove(path);
        else if (strchr(entry->name, '/'))
            system_remove_folder(path);
        free(path);
    }
    entries_free(&entries);
}

static void remove_scratch(void)
{
    scratch_clear();
    remove(scratch_path(".lock"));
    for (int depth = 0; depth < 4; depth++) {
        for (size_t i = 0; i < folders.count; i++)
            remove(folders.items[i]);
    }
    paths_free(&folders);
    free(scratch_name);
}

static char *make_in_scratch(Word name)
{
    char *inner = string_format("%s/%.*s", scratch_name, (int)name.length, name.text);
    char *folder = system_user_folder(inner);
    free(inner);
    return folder;
}

/* The path is kept in `folders`, as are those of the folders above it. */
static char *scratch_folder(Word name)
{
    if (!scratch_name) {
        scratch_name = string_format("scrätch 猫 %lld", (long long)window_time());
        scratch = system_user_folder(scratch_name);
        if (!scratch)
            exit(1);
        LIST_PUSH(&folders, scratch);
        atexit(remove_scratch);
    }
    for (size_t i = 0; i < folders.count; i++) {
        const char *rest = folders.items[i] + strlen(scratch);
        if (!word_is(name, rest + (*rest == '/')))
            continue;
        if (!system_is_folder(folders.items[i]))
            free(make_in_scratch(name));
        return folders.items[i];
    }
    for (size_t length = 1; length < name.length; length++) {
        if (name.text[length] == '/')
            scratch_folder((Word){name.text, length});
    }
    char *folder = make_in_scratch(name);
    LIST_PUSH(&folders, folder);
    return folder;
}

const char *scratch_path(const char *name)
{
    static char paths[2][1024];
    static int turn;
    const char *file = path_name(name);
    const char *folder = scratch_folder((Word){name, file > name ? (size_t)(file - name) - 1 : 0});
    turn = !turn;
    snprintf(paths[turn], sizeof paths[turn], "%s/%s", folder, file);
    return paths[turn];
}

void put_file(const char *path, const char *text)
{
    if (system_write_file(path, text, strlen(text)))
        exit(1);
}

const char *file_text(const char *path)
{
    static Buffer text;
    buffer_free(&text);
    file_read(path, &text);
    return buffer_string(&text);
}

static const char *cannot_write(const char *path)
{
    const bool refused = host_controls.read_only && strcmp(path, host_controls.read_only) == 0;
    return refused ? "the file is read-only" : NULL;
}

static const char *next_fault(void)
{
    const int change = ++host_controls.changes;
    return change >= host_controls.first_fault && change <= host_controls.last_fault
               ? "No space left on device"
               : NULL;
}

static const char *write_file(const char *path, const char *bytes, size_t length)
{
    const char *problem =
        host_controls.write_error ? host_controls.write_error : cannot_write(path);
    problem = problem ? problem : next_fault();
    *(strstr(path, "/recovery/") ? &host_controls.recovery_writes : &host_controls.writes) +=
        !problem;
    return problem ? problem : system_write_file(path, bytes, length);
}

static char *user_folder(const char *name)
{
    return host_controls.homeless ? NULL : mem_copy_string(scratch_folder(word_from(name)));
}

static const char *move_file(const char *from, const char *to)
{
    const char *problem = host_controls.stuck ? "Read-only file system" : next_fault();
    return problem ? problem : system_move_file(from, to);
}

static const char *make_folder(const char *path)
{
    const char *problem = next_fault();
    return problem ? problem : system_make_folder(path);
}

static bool show_folder(const char *path)
{
    snprintf(host_controls.shown, sizeof host_controls.shown, "%s", path);
    return true;
}

static Lock lock(const char *path, bool wait)
{
    host_controls.waits += host_controls.locked_out && wait;
    return host_controls.locked_out ? LOCK_BUSY : system_lock(path, wait);
}

static Buffer clipboard;

static bool copy_text(const char *text)
{
    buffer_free(&clipboard);
    buffer_add_string(&clipboard, text);
    return true;
}

static char *paste_text(void)
{
    return mem_copy_string(buffer_string(&clipboard));
}

static Job *start_job(void (*work)(void *), void *judge)
{
    if (!host_controls.solve)
        atomic_store(&((BackgroundCheck *)judge)->cancelled, true);
    work(judge);
    return judge;
}

static void finish_job(Job *job)
{
    (void)job;
}

Host test_host(void)
{
    host_controls = (HostControls){0};
    Host host = platform_host(ASSETS, HOP_ROOT "/levels");
    host.write_file = write_file;
    host.cannot_write = cannot_write;
    host.move_file = move_file;
    host.make_folder = make_folder;
    host.show_folder = show_folder;
    host.lock = lock;
    host.user_folder = user_folder;
    host.copy_text = copy_text;
    host.paste_text = paste_text;
    host.start_job = start_job;
    host.finish_job = finish_job;
    host.cores = 1;
    return host;
}
