/* Files and folders, where the C library is not enough. No SDL. New strings are the caller's. */
#ifndef HOP_PLATFORM_SYSTEM_H
#define HOP_PLATFORM_SYSTEM_H

#include <stdio.h>

#include "base/host.h"

/* NULL if it cannot be told. */
char *system_program_path(void);

void system_add_font_folders(Paths *folders);

/* The absolute path, also of a file that does not exist yet in a folder that does. */
char *system_full_path(const char *path);

bool system_is_folder(const char *path);

/* Adds every file there that has the extension, in the order of their names. */
void system_find_files(Paths *found, Depth depth, const char *folder, const char *extension);

ListFolder system_list_folder;

/* Returns NULL, or the reason for failing. */
const char *system_make_folder(const char *path);

/* Only if it is empty. */
void system_remove_folder(const char *path);

/* Replaces a file in one step: whatever happens, the old one or the new one is there, whole.
 * Returns NULL, or the reason for failing. */
const char *system_write_file(const char *path, const char *bytes, size_t length);

/* NULL if the file could be written now, and otherwise the reason. */
const char *system_cannot_write(const char *path);

/* Returns NULL, or the reason for failing. */
const char *system_move_file(const char *from, const char *to);

/* With `wait`, it waits up to two seconds for another program to let go. The system frees the lock
 * of a program that dies, so none is ever stale. */
Lock system_lock(const char *path, bool wait);
void system_unlock(Lock lock);

/* Changes whenever the file does, or is replaced. It is 0 if there is none, and for a pipe, which
 * cannot be read twice. */
uint64_t system_file_stamp(const char *path);

/* The user's data folder for this game, or one of that name in it. It is made if need be; NULL if
 * that cannot be done. */
char *system_user_folder(const char *name);

/* These come before and after all that is read or printed. On Windows the first joins the terminal
 * that the program was started from, if there is one, and sets it to UTF-8. */
unsigned system_open_streams(void);
void system_restore_terminal(unsigned former);

bool system_is_terminal(FILE *stream);

/* Whether the program was started from one, even if its messages have been sent elsewhere. */
bool system_has_terminal(void);
bool system_has_display(void);

/* From the first call on, a hang-up, an interrupt or a request to terminate no longer ends the
 * program, and only makes the second true. The first must come before any thread is started. */
void system_hold_signals(void);
bool system_signal_came(void);

/* Drops all that is written to stderr from the one call to the other. */
int system_hush_errors(void);
void system_restore_errors(int hushed);

/* False if there is surely none. It is told without loading the graphics driver, since a software
 * OpenGL costs more memory than the whole game. */
bool system_may_have_gpu(void);

#endif
