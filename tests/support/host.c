#include "support/host.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/source.h"
#include "editor/judge.h"
#include "platform/system.h"
#include "platform/window.h"
#include "support/stages.h"

HostControls host_controls;

static char *scratch;

static void remove_scratch(void)
{
    static const char *const extensions[] = {".level", ".feel", ".hop", ".tmp"};
    Paths files = {0};
    for (size_t i = 0; i < COUNT_OF(extensions); i++)
        system_find_files(&files, scratch, extensions[i]);
    for (size_t i = 0; i < files.count; i++)
        remove(files.items[i]);
    paths_free(&files);
    remove(scratch);
    free(scratch);
}

const char *scratch_path(const char *name)
{
    static char paths[2][1024];
    static int turn;
    if (!scratch) {
        char *folder = string_format("scratch-%lld", (long long)window_time());
        scratch = system_user_folder(folder);
        free(folder);
        if (!scratch)
            exit(1);
        atexit(remove_scratch);
    }
    turn = !turn;
    snprintf(paths[turn], sizeof paths[turn], "%s/%s", scratch, name);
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

static const char *write_file(const char *path, const char *bytes, size_t length)
{
    const char *problem =
        host_controls.write_error ? host_controls.write_error : cannot_write(path);
    host_controls.writes += !problem;
    return problem ? problem : system_write_file(path, bytes, length);
}

static char *user_folder(const char *name)
{
    (void)name;
    return mem_copy_string(scratch_path("."));
}

static Job *start_job(void (*work)(void *), void *judge)
{
    if (!host_controls.solve)
        atomic_store(&((Judge *)judge)->cancelled, true);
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
    return (Host){ASSETS,           write_file,  cannot_write, system_file_stamp,
                  system_full_path, user_folder, start_job,    finish_job};
}
