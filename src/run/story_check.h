/* What would keep a pack's scenes from playing. */
#ifndef HOP_RUN_STORY_CHECK_H
#define HOP_RUN_STORY_CHECK_H

#include "level/stage.h"
#include "save/pack.h"

enum { LONG_CUTSCENE = 20 * TICKS_PER_SECOND };

/* It is given the stage of each take of each scene that can be played. */
typedef void TakeCheck(void *context, const Stage *stage);

void story_check(const Pack *pack, const Host *host, Diagnostics *diagnostics,
                 TakeCheck *check_take, void *context);

#endif
