/* What the window is doing: a state machine that takes inputs and ticks, and knows no SDL. */
#ifndef HOP_SCREENS_APP_H
#define HOP_SCREENS_APP_H

#include "audio/sound_bank.h"
#include "editor/jump_reach.h"
#include "input/controls.h"
#include "run/background_check.h"
#include "run/hint.h"
#include "run/race.h"
#include "run/recovery.h"
#include "save/catalogue.h"
#include "save/settings.h"
#include "screens/editor.h"
#include "screens/menu_scene.h"
#include "screens/question.h"
#include "screens/tuner.h"
#include "ui/menu.h"

typedef enum { MODE_MENUS, MODE_PLAY, MODE_EDIT, MODE_WATCH, MODE_COUNT } Mode;

typedef enum { TO_NOWHERE, TO_QUIT, TO_FILE, TO_PAGE } DestinationKind;

typedef struct {
    DestinationKind kind;
    char *path;
    Mode mode; /* to open it in */
    Page page;
} Destination;

/* It points into itself, so it stays where app_start found it. There is only one, so its members
 * are grouped to be read and not to be packed. */
typedef struct { // NOLINT(clang-analyzer-optin.performance.Padding)
    Host host;
    Mode mode;
    double scale;                /* pixels to a screen unit */
    ScreenPoint screen, pointer; /* in screen units */
    Device device;               /* the one last used, which prompts are for */
    bool unfocused, fullscreen, quitting;
    bool terminated;           /* it is quitting on a signal */
    int64_t ticks, pointed_at; /* the tick at which the pointer last moved */
    int64_t touched_at;        /* and that of the last input of any kind */
    uint32_t openings;         /* of stages, scripts and the menus */
    Notice notice;
    Sounds sounds; /* that have not yet been taken */

    Store store;
    Settings settings, saved_settings;
    Progress progress;
    WonRuns unsaved_ghosts;

    Menu menu; /* over the scene, or over a run */
    Catalogue catalogue;
    MenuScene scene;
    int chosen; /* the campaign's stage that the map shows, or that is open */
    Page home;  /* the page that the open stage is listed on */

    Play play;
    Controls controls;
    Race race;
    Hint hint;
    bool rewinding;
    const char *record_path; /* where each run is written as it ends; or NULL */
    char *record_problem;    /* why the last could not be */
    bool recorded;

    /* A stage that is open. */
    StageFile file;
    Stage played; /* the file's, which owns all its parts, with any extra air jumps */
    uint32_t version_played, version_checked, version_raced;
    Editor editor;
    Placement left_at; /* where the cat was when editing began */
    Tuner tuner;
    BackgroundCheck check;
    int verdict_ticks; /* how much longer play shows the verdict */
    bool overlay, offered_copy;
    Reach reach;
    Trail trail;

    Recovery recovery; /* of the open stage's unsaved work */
    Recovery offered;  /* that was left behind, and is being asked about */
    uint32_t version_kept;
    int64_t keep_from; /* the tick from which a copy may be written again */
    bool told_unkept;

    Question question;
    Destination destination; /* once the question of unsaved work is settled */

    /* A script that is being watched. */
    Script *script;
    Runner runner;
    Diagnostics script_failures;
    bool script_ended;
} App;

/* Loads the player's settings and progress. One of the next three must follow. */
void app_start(App *app, Host host);

/* These two return false, with things as they were, if that cannot be opened. */
bool app_open_menus(App *app, Page page, Diagnostics *diagnostics);
/* To edit, it need not exist. */
bool app_open_stage(App *app, const char *path, Mode mode, Diagnostics *diagnostics);

/* Asks about any unsaved work that was left behind: of the open stage, or with none of any. */
void app_offer_recovery(App *app);

/* Takes the script over. */
void app_watch(App *app, Script *script);

void app_resize(App *app, int width, int height);
void app_input(App *app, const Input *input);

/* Returns false if the world is standing still. */
bool app_tick(App *app);

/* How fast the ticks should come, in per cent. */
int app_speed(const App *app);

/* What should be heard. Each sound is given once. */
Cue app_take_cue(App *app);

/* The run or the scene. */
static inline const Play *app_shown(const App *app)
{
    return app->mode == MODE_MENUS ? &app->scene.play : &app->play;
}

static inline bool app_is_paused(const App *app)
{
    return app->menu.depth && app->menu.stack[0].page == PAGE_PAUSE;
}

/* What the options show: the command line can fill the screen without changing the setting. */
static inline int app_setting(const App *app, Setting setting)
{
    return setting == SETTING_FULLSCREEN ? app->fullscreen : app->settings.values[setting];
}

bool app_is_running(const App *app);

/* Whether the picture will stay as it is until there is an input or a file changes. */
bool app_is_still(const App *app);

bool app_is_typing(const App *app);

/* Where a notice covers no button, in the menus' units. */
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
