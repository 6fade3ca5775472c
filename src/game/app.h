/* What the window is doing: a state machine that takes inputs and ticks, and knows no SDL. */
#ifndef HOP_GAME_APP_H
#define HOP_GAME_APP_H

#include "game/controls.h"
#include "game/play.h"

typedef struct {
    Stage *stage;   /* when playing */
    Script *script; /* when watching one, which has its own stage */
    Runner runner;
    Diagnostics script_failures;
    bool script_ended;

    Play play;
    Controls controls;
    bool paused, fullscreen, quitting;
} App;

/* The app starts as {0}, and takes over the stage or the script. */
void app_play(App *app, Stage *stage);
void app_watch(App *app, Script *script);

void app_input(App *app, const Input *input);

/* Returns false if time is standing still. */
bool app_tick(App *app);

void app_free(App *app);

#endif
