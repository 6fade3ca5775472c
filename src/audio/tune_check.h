/* A stage only knows where its tune is. This reads it, for whoever checks the stage. */
#ifndef HOP_AUDIO_TUNE_CHECK_H
#define HOP_AUDIO_TUNE_CHECK_H

#include "level/stage.h"

/* Warns of a tune that cannot be played, at the line that chose it. */
void tune_check_stage(const Stage *stage, Diagnostics *diagnostics);

#endif
