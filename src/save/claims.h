/* Which stage each win belongs to, as files are renamed, moved, renumbered and changed, and for
 * wins of format 1, which name no file. A win is never dropped: one that finds no stage stays as it
 * is. */
#ifndef HOP_SAVE_CLAIMS_H
#define HOP_SAVE_CLAIMS_H

#include "save/progress.h"

/* Whether a win might be this stage's, and only a look at the other stages can tell. */
bool claims_in_doubt(const Progress *progress, const StageKey *key);

/* Whether a win of format 1 is still looking for its stage among the player's own. */
bool claims_any_unplaced(const Progress *progress);

/* Each hands wins to these stages, and returns whether any win changed. In the first, each stage
 * comes with the others of its folder. */
bool claims_settle(Progress *progress, const Host *host, const StageKeys *stages);
bool claims_follow(Progress *progress, const StageMove *moves, size_t count);

#endif
