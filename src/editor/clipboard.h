/* Copy, cut and paste, as plain stage lines. Each says how it went. */
#ifndef HOP_EDITOR_CLIPBOARD_H
#define HOP_EDITOR_CLIPBOARD_H

#include "editor/editing.h"

bool clipboard_copy(const Editing *editing);
bool clipboard_cut(Editing *editing);

/* With their middle about `at`, by a whole number of `grid`; or for NULL, where they are written.
 * One bad line refuses them all. */
bool clipboard_paste(Editing *editing, const Position *at, Milli grid);

#endif
