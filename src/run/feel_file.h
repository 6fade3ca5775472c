/* Writes the tuning to a feel file of the stage's own, which other stages can then share. */
#ifndef HOP_RUN_FEEL_FILE_H
#define HOP_RUN_FEEL_FILE_H

#include "run/stage_file.h"

/* Whether its `feel` line has the path of a file that is not one of the game's. */
bool feel_file_is_own(const StageFile *file);

/* The path of that file; or else of a new one beside the stage. The caller frees it. */
char *feel_file_path(const StageFile *file);

/* Changes the tuned values in the file, or makes it with the whole feel. The stage's text is then
 * edited so that they are what plays, and is left unsaved. If that cannot be done this says why,
 * and the tuning stays. */
bool feel_file_write_tuning(StageFile *file);

#endif
