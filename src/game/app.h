/* What the window is doing: a state machine that takes inputs and ticks, and knows no SDL. */
#ifndef HOP_GAME_APP_H
#define HOP_GAME_APP_H

#include "editor/editor.h"
#include "editor/insight.h"
#include "editor/judge.h"
#include "editor/question.h"
#include "editor/tuner.h"
#include "play/controls.h"
#include "play/play.h"

typedef enum { MODE_PLAY, MODE_EDIT, MODE_WATCH } Mode;

/* Starts as {0}, with its host set. */
typedef struct {
    Host host;
    Mode mode;
    double scale;                /* pixels to a screen unit */
    ScreenPoint screen, pointer; /* in screen units */
    bool paused, fullscreen, quitting;
    int64_t ticks;
    Notice notice;

    Play play;
    Controls controls;

    /* A stage that is open. */
    Workshop workshop;
    uint32_t version_played, version_judged;
    Editor editor;
    Placement left_at; /* where the cat was when editing began */
    Tuner tuner;
    Judge judge;
    int verdict_ticks; /* how much longer play shows the verdict */
    bool overlay, offered_copy;
    Reach reach;
    Trail trail;

    Question question;
    bool leaving;      /* once the question of unsaved work is settled */
    char *leaving_for; /* a file to open then; NULL to quit */

    /* A script that is being watched. */
    Script *script;
    Runner runner;
    Diagnostics script_failures;
    bool script_ended;
} App;

/* Returns false, with things as they were, if it cannot be opened. To edit, it need not exist. */
bool app_open_stage(App *app, const char *path, Mode mode, Diagnostics *diagnostics);

/* Takes the script over. */
void app_watch(App *app, Script *script);

void app_resize(App *app, int width, int height);
void app_input(App *app, const Input *input);

/* Returns false if the world is standing still. */
bool app_tick(App *app);

/* Whether the picture will stay as it is until there is an input or a file changes. */
bool app_is_still(const App *app);

bool app_is_typing(const App *app);

void app_free(App *app);

#endif
