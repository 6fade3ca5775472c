/* What the game needs from the system it runs on. Tests give it one of their own. */
#ifndef HOP_PLAY_HOST_H
#define HOP_PLAY_HOST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct Job Job;

typedef struct {
    const char *assets;

    /* These two return NULL, or the reason against. A file is replaced in one step. */
    const char *(*write_file)(const char *path, const char *bytes, size_t length);
    const char *(*cannot_write)(const char *path);

    /* Changes whenever the file does; 0 if there is none. */
    uint64_t (*file_stamp)(const char *path);

    /* New strings, for the caller to free. The folder is made; NULL if that cannot be done. */
    char *(*full_path)(const char *path);
    char *(*user_folder)(const char *name);

    /* Runs `work` beside the game. Each job must be finished, which waits for it. */
    Job *(*start_job)(void (*work)(void *), void *argument);
    void (*finish_job)(Job *job);
} Host;

/* A path in one of the user's folders that no file has yet, or NULL. For the caller to free. */
char *host_new_path(const Host *host, const char *folder, const char *stem, const char *extension);

#endif
