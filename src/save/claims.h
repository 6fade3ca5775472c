/* Which stage each win belongs to, as files are renamed, moved, renumbered and changed, and for
 * wins of format 1, which name no file. A win is never dropped: one that finds no stage stays as it
 * is. */
#ifndef HOP_SAVE_CLAIMS_H
#define HOP_SAVE_CLAIMS_H

#include "save/progress.h"

/* Whether a win might be this stage's, and only a look at the other stages can tell. */
bool claims_in_doubt(const Progress *progress, const StageKey *key);

/* Hands wins to these stages. They are all of the campaign or all not, and with each come the
 * others of its folder. Returns whether any win changed. */
bool claims_settle(Progress *progress, const Host *host, const StageKeys *stages);

#endif
