#ifndef HOP_SCREENS_CUTSCENE_SCREEN_H
#define HOP_SCREENS_CUTSCENE_SCREEN_H

#include "run/screening.h"
#include "screens/screen.h"

/* For which whatever follows a cutscene is fading in. */
enum { CURTAIN_TICKS = 18 };

typedef struct {
    Cutscene *cutscene; /* its own; or NULL */
    Screening screening;
    Request then;          /* when it ends, or is skipped */
    int64_t curtain_until; /* in the app's ticks */
    int64_t jumps_from;    /* likewise: when the jump key begins to skip it */
    bool first_win;        /* of the open stage, whose scene has yet to play */
    bool credits_next;     /* this is that scene, and any credits follow it */
} CutsceneScreen;

/* Takes both over. The screen can then be opened. */
void cutscene_screen_load(Screen *screen, Cutscene *cutscene, Request then);

#endif
