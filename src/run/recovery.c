#include "run/recovery.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/source.h"
#include "level/course.h"

#define FOLDER "recovery"

/* A note is the base's hash, a space, and then the path as it is, which may hold any byte. */
#define NOTE ".from"
#define LOCK ".lock"
enum { HASH_DIGITS = 16 };

static uint64_t hash_of(const Buffer *bytes)
{
    return hash_bytes(0, buffer_string(bytes), bytes->length);
}

static bool lock_copy(Recovery *recovery, const Host *host, const char *copy)
{
    char *path = string_format("%s" LOCK, copy);
    const Lock lock = host->lock(path, false);
    free(path);
    if (lock != LOCK_BUSY)
        *recovery = (Recovery){.copy = mem_copy_string(copy), .lock = lock};
    return lock != LOCK_BUSY;
}

static void take_new_name(Recovery *recovery, const Host *host, const char *path)
{
    char *folder = host->user_folder(FOLDER);
    char *stem = path_stem(path);
    for (int number = 1; folder && !recovery->copy; number++) {
        char *copy =
            string_format("%s/%d-%s.level", folder, number, word_text(word_from(stem)).text);
        if (!host->file_stamp(copy))
            lock_copy(recovery, host, copy);
        free(copy);
    }
    free(folder);
    free(stem);
}

static const char *write_note(Recovery *recovery, const Host *host, const char *stage,
                              uint64_t base)
{
    if (recovery->stage && strcmp(recovery->stage, stage) == 0 && recovery->base == base)
        return NULL;
    char *path = string_format("%s" NOTE, recovery->copy);
    char *note = string_format("%s %s", course_text(base).text, stage);
    const char *problem = host->write_file(path, note, strlen(note));
    if (!problem) {
        free(recovery->stage);
        recovery->stage = mem_copy_string(stage);
        recovery->base = base;
    }
    free(path);
    free(note);
    return problem;
}

const char *recovery_keep(Recovery *recovery, const Host *host, const char *path,
                          const Buffer *base, const Buffer *work)
{
    if (!recovery->copy)
        take_new_name(recovery, host, path);
    if (!recovery->copy)
        return NO_USER_FOLDER;
    /* The note comes first and goes last, so that no copy is ever without one. */
    char *stage = host->full_path(path);
    const char *problem = write_note(recovery, host, stage, hash_of(base));
    free(stage);
    return problem ? problem : host->write_file(recovery->copy, buffer_string(work), work->length);
}

static bool read_note(Recovery *recovery)
{
    Buffer note = {0};
    char *path = string_format("%s" NOTE, recovery->copy);
    if (!file_read(path, &note) && note.length > HASH_DIGITS + 1 &&
        word_read_hex((Word){note.data, HASH_DIGITS}, HASH_DIGITS, &recovery->base))
        recovery->stage = mem_copy_string(note.data + HASH_DIGITS + 1);
    free(path);
    buffer_free(&note);
    return recovery->stage != NULL;
}

/* 0 if there is no such file. */
static uint64_t hash_of_file(const Host *host, const char *path)
{
    Buffer bytes = {0};
    const uint64_t hash = host->file_stamp(path) && !file_read(path, &bytes) ? hash_of(&bytes) : 0;
    buffer_free(&bytes);
    return hash;
}

static bool is_redundant(const Recovery *recovery, const Host *host)
{
    const uint64_t hash = hash_of_file(host, recovery->copy);
    return hash && hash == hash_of_file(host, recovery->stage);
}

bool recovery_take(Recovery *recovery, const Host *host, const char *path)
{
    Paths copies = {0};
    char *folder = host->user_folder(FOLDER);
    char *stage = path ? host->full_path(path) : NULL;
    if (folder)
        host->find_files(&copies, IN_FOLDER, folder, ".level");
    for (size_t i = copies.count; i-- > 0 && !recovery->copy;) {
        Recovery found = {0};
        if (!lock_copy(&found, host, copies.items[i]))
            continue;
        if (!read_note(&found) || (stage && strcmp(stage, found.stage) != 0))
            recovery_leave(&found, host);
        else if (is_redundant(&found, host))
            recovery_delete(&found, host);
        else
            *recovery = found;
    }
    paths_free(&copies);
    free(folder);
    free(stage);
    return recovery->copy != NULL;
}

bool recovery_is_overtaken(const Recovery *recovery, const Host *host)
{
    return host->file_stamp(recovery->stage) &&
           hash_of_file(host, recovery->stage) != recovery->base;
}

void recovery_leave(Recovery *recovery, const Host *host)
{
    if (recovery->copy)
        host->unlock(recovery->lock);
    free(recovery->copy);
    free(recovery->stage);
    *recovery = (Recovery){0};
}

void recovery_delete(Recovery *recovery, const Host *host)
{
    if (!recovery->copy)
        return;
    char *note = string_format("%s" NOTE, recovery->copy);
    char *lock = string_format("%s" LOCK, recovery->copy);
    host->remove_file(recovery->copy);
    host->remove_file(note);
    recovery_leave(recovery, host);
    host->remove_file(lock); /* Windows cannot while it is held */
    free(note);
    free(lock);
}
