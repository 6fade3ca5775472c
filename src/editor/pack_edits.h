/* Making a pack: all that its page does to the files. The pack is the profile's. Each step says how
 * it went, leaves the files as they were if it fails, and takes the wins and the open stage along.
 * The caller then reads the pack again. */
#ifndef HOP_EDITOR_PACK_EDITS_H
#define HOP_EDITOR_PACK_EDITS_H

#include "run/profile.h"
#include "run/stage_file.h"

typedef struct {
    Profile *profile;
    StageFile *open;
} PackEditor;

/* --- pack_edits.c --- */

/* Makes one among the player's stages, and puts the open stage in it. */
bool pack_start(const PackEditor *editor, const char *name, const char *author);

/* Writes its pack.txt, with an id if it has none. The author may be "". */
bool pack_describe(const PackEditor *editor, const char *name, const char *author);

/* Makes a stage its last, with any unsaved work. One of the player's loose stages is moved, and any
 * other is copied. */
bool pack_add(const PackEditor *editor, const char *path);

/* The same for the template. Returns its path, for the caller to free; or NULL. */
char *pack_add_new(const PackEditor *editor);

/* Moves it to the player's loose stages. */
bool pack_take_out(const PackEditor *editor, int stage);

/* --- pack_order.c --- */

/* Whether that stage and the next are in one folder. */
bool pack_can_swap(const Pack *pack, int stage);
bool pack_swap(const PackEditor *editor, int stage);

/* The path that puts a stage with that title last, for the caller to free; or NULL. The last
 * stage's folder is numbered first, if it must be. */
char *pack_path_after_last(const PackEditor *editor, const char *title);

/* A stage's file name, less its number and extension. For the caller to free. */
char *stage_file_title(const char *path);

#endif
