#ifndef HOP_RUN_OWN_FILES_H
#define HOP_RUN_OWN_FILES_H

#include "base/host.h"
#include "level/line_edits.h"
#include "level/stage.h"

/* The feel, theme, tune and props beside a stage are not beside a copy of it. This adds the edits
 * that name each by its whole path. */
void own_files_pin(LineEdits *edits, const Stage *stage, const Host *host);

#endif
