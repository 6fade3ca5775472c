/* The state of the screen that shows a run, which its view reads. */
#ifndef HOP_SCREENS_PLAY_SCREEN_H
#define HOP_SCREENS_PLAY_SCREEN_H

#include "screens/screen.h"
#include "screens/tuner.h"

/* As the argument of a request to open it. */
enum { PLAY_WITH_TUNER = 1, PLAY_IN_MARATHON };

typedef struct {
    Tuner tuner;
    bool overlay;
} PlayScreen;

#endif
