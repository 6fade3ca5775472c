/* Players' wins go by a stage's id, which comes from its file's name unless a line gives it. These
 * keep ids as they are while files are renamed, and make new ones. */
#ifndef HOP_EDITOR_PACK_IDS_H
#define HOP_EDITOR_PACK_IDS_H

#include "level/course.h"
#include "run/stage_file.h"

/* Whether a stage with that text needs a new id line to have that id at `path`, and can have one.
 */
bool id_needs_line(const Host *host, const Buffer *text, const char *path, const char *id);

/* Before a file is renamed: writes its id into it, if that would change. `open` is the same stage
 * in the editor, whose unsaved work stays unsaved; or NULL. Returns the problem, or NULL. */
const char *id_keep(const Host *host, const char *from, const char *to, StageFile *open);

/* For a file that is about to be made: one that no file there has had before. */
NumberText id_never_used(const Host *host, const char *path);

#endif
