/* Warnings about a stage that reads correctly but is unlikely to be what its maker meant. */
#ifndef HOP_LEVEL_STAGE_CHECKS_H
#define HOP_LEVEL_STAGE_CHECKS_H

#include "level/stage.h"

void stage_check(const Stage *stage, Diagnostics *diagnostics);

#endif
