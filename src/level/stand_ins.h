/* A start, a windmill and ground for a stage whose text lacks them, so that all the code which
 * counts on those can show it. They are on line 0 and come first among the pieces. They are not in
 * the index, so nothing draws them, points at them or makes way for them. */
#ifndef HOP_LEVEL_STAND_INS_H
#define HOP_LEVEL_STAND_INS_H

#include "level/stage.h"

/* For the reader, after the last line and before stage_prepare. */
void stand_ins_add(Stage *stage);

/* Those of all that it has; 0 if it has none. */
Traits stand_ins_traits(const Stage *stage);

#endif
