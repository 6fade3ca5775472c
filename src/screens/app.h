/* What the window is doing: a stack of screens and the services that they share. It takes inputs
 * and ticks, and knows no SDL. */
#ifndef HOP_SCREENS_APP_H
#define HOP_SCREENS_APP_H

#include "screens/cutscene_screen.h"

/* It points into itself, so it stays where app_start found it. */
typedef struct {
    Host host;
    Context context;
    Profile profile;
    MenuScene scene;
    Workspace workspace;

    Screen screens[SCREEN_COUNT];
    ScreenId stack[SCREEN_COUNT]; /* none is on it twice */
    int depth;
    uint32_t moves;  /* goes up whenever the stack changes */
    Request pending; /* until the question of unsaved work is settled */

    bool quitting, terminated;      /* the second, on a signal */
    int64_t pointed_at, touched_at; /* the ticks of the pointer's last move, and of any input */
} App;

/* Loads the player's settings and progress. One of the next three must follow. */
void app_start(App *app, Host host);

/* These three return false, with things as they were, if that cannot be opened. */
bool app_open_menus(App *app, ScreenId page, Diagnostics *diagnostics);
/* In SCREEN_PLAY, or in SCREEN_EDIT, for which it need not exist. */
bool app_open_stage(App *app, const char *path, ScreenId screen, Diagnostics *diagnostics);

/* A folder, or the pack.txt in one: on SCREEN_MAP, with SCREEN_INSTALL over that if it could be
 * installed, or with its first stage in SCREEN_EDIT. */
bool app_open_pack(App *app, const char *path, ScreenId screen, Diagnostics *diagnostics);

/* Takes the script over. */
void app_watch(App *app, Script *script);

/* The same, and then goes to the title. */
void app_watch_cutscene(App *app, Cutscene *cutscene);

void app_resize(App *app, int width, int height);
void app_input(App *app, const Input *input);

/* Returns false if the world is standing still. */
bool app_tick(App *app);

/* How fast the ticks should come, in per cent. */
int app_speed(const App *app);

/* What should be heard. Each sound is given once. */
Cue app_take_cue(App *app);

static inline const Screen *app_bottom(const App *app)
{
    return &app->screens[app->stack[0]];
}

/* A question lies over even this one, for as long as the workspace has one. */
static inline ScreenId app_top(const App *app)
{
    return app->stack[app->depth - 1];
}

/* The cutscene that is playing, or NULL. */
static inline const Screening *app_screening(const App *app)
{
    const CutsceneScreen *state = app->screens[SCREEN_CUTSCENE].state;
    return app->stack[0] == SCREEN_CUTSCENE ? &state->screening : NULL;
}

/* The run, a cutscene, or the scene behind the menus. */
static inline const Play *app_shown(const App *app)
{
    if (app_screening(app))
        return &app_screening(app)->play;
    return app_bottom(app)->type->page ? &app->scene.play : &app->workspace.run.play;
}

bool app_is_paused(const App *app);
bool app_is_running(const App *app);

/* Whether the picture will stay as it is until there is an input or a file changes. */
bool app_is_still(const App *app);

/* Where text is being typed, in pixels. It has no height if none is. */
Rect app_typing_place(const App *app);

/* Where a notice covers no button, in a page's units. */
typedef struct {
    Rect rect;
    double prompts; /* the height at its foot that they take, and give up if need be */
} NoticeRoom;

NoticeRoom app_notice_room(const App *app);

/* A gamepad or a replay would not hold off the screen saver by itself. */
bool app_needs_the_screen(const App *app);

/* It is hidden in play, unless it has just been moved. */
bool app_shows_pointer(const App *app);

void app_free(App *app);

#endif
