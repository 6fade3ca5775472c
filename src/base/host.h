/* What the game needs from the system it runs on. Tests give it one of their own. */
#ifndef HOP_BASE_HOST_H
#define HOP_BASE_HOST_H

#include <stdint.h>

#include "base/entries.h"
#include "base/path.h"

#ifdef _WIN32
#define DATA_VARIABLES "APPDATA"
#else
#define DATA_VARIABLES "HOME or XDG_DATA_HOME"
#endif
#define NO_USER_FOLDER \
    "your data folder cannot be made; set " DATA_VARIABLES " to a folder that you can write in"

typedef struct Job Job;

/* Right in a folder, or also in the folders inside it. */
typedef enum { IN_FOLDER, UNDER_FOLDER } Depth;

/* Adds every file there that has the extension. */
typedef void FindFiles(Paths *found, Depth depth, const char *folder, const char *extension);

typedef intptr_t Lock;
#define NO_LOCK ((Lock)-1)   /* there can be none, as in a folder that cannot be written */
#define LOCK_BUSY ((Lock)-2) /* another program has it */

typedef struct {
    const char *assets, *levels; /* folders */

    /* These four return NULL, or the reason against. A file is replaced in one step. */
    const char *(*write_file)(const char *path, const char *bytes, size_t length);
    const char *(*cannot_write)(const char *path);
    const char *(*move_file)(const char *from, const char *to); /* or a folder */
    const char *(*make_folder)(const char *path);

    /* As `remove`. Where it cannot be done, the file or the empty folder simply stays. */
    int (*remove_file)(const char *path);
    void (*remove_folder)(const char *path);

    FindFiles *find_files;
    ListFolder *list_folder;
    bool (*is_folder)(const char *path);

    /* In the desktop's file manager. The path is absolute. */
    bool (*show_folder)(const char *path);

    /* With `wait`, another program that holds the same file's lock has a moment to let go. */
    Lock (*lock)(const char *path, bool wait);
    void (*unlock)(Lock lock);

    /* Changes whenever the file does, and is the same by any of its names; 0 if there is none. */
    uint64_t (*file_stamp)(const char *path);

    /* New strings, for the caller to free. The folder is made; NULL if that cannot be done. */
    char *(*full_path)(const char *path);
    char *(*user_folder)(const char *name);

    /* The desktop's clipboard. What is pasted is a new string, and empty if it holds no text. */
    bool (*copy_text)(const char *text);
    char *(*paste_text)(void);

    /* Runs `work` beside the game. Each job must be finished, which waits for it. */
    Job *(*start_job)(void (*work)(void *), void *argument);
    void (*finish_job)(Job *job);
    int cores; /* how many can run at once, the caller among them */
} Host;

/* A path in one of the user's folders that no file has yet, with the stem of the path `like`; or
 * NULL. For the caller to free. */
char *host_new_path(const Host *host, const char *folder, const char *like, const char *extension);

/* The same in any folder: STEM, or else STEM-2 and so on. */
char *host_free_path(const Host *host, const char *folder, const char *stem, const char *extension);

/* The whole path of the folder of the user's own stages, or NULL. For the caller to free. */
char *host_stages_folder(const Host *host);

#endif
