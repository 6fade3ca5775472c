/* A stretch of a stage as a stage of its own, so that a change can be judged in a few seconds. */
#ifndef HOP_LEVEL_STAGE_PART_H
#define HOP_LEVEL_STAGE_PART_H

#include "level/stage_reader.h"

/* It starts at checkpoint `from`, and has its windmill at checkpoint `to`; one past the last flag
 * is the windmill itself. Lines keep their numbers. It has no other flags than those between, and
 * no fish or par, which belong to the whole. */
Stage *stage_part(const Stage *whole, int32_t from, int32_t to, const StageOptions *options);

#endif
