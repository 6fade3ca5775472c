/* The player's options and bindings. One table describes the options, for the file and the menu. */
#ifndef HOP_SAVE_SETTINGS_H
#define HOP_SAVE_SETTINGS_H

#include "input/bindings.h"
#include "save/store.h"

typedef enum {
    SETTING_MUSIC,
    SETTING_EFFECTS,
    SETTING_FULLSCREEN,
    SETTING_LARGE_TEXT,
    SETTING_REDUCED_MOTION,
    SETTING_GHOST, /* a GhostChoice */
    SETTING_CLOCK,
    SETTING_DRAWING, /* a DrawWith */
    /* The assists. */
    SETTING_SPEED,
    SETTING_AIR_JUMPS,
    SETTING_REWIND,
    SETTING_HINTS,
    /* Chosen on another page than the options. */
    SETTING_SCARF, /* a Scarf */
    SETTING_COUNT
} Setting;

#define FIRST_ASSIST SETTING_SPEED
#define END_OF_ASSISTS SETTING_SCARF

typedef enum { GHOSTS_NONE, GHOSTS_AUTOMATIC, GHOSTS_BEST, GHOSTS_GOLD, GHOSTS_BOTH } GhostChoice;

typedef struct {
    const char *name, *label;
} SettingChoice;

typedef struct {
    const char *name, *label;
    int low, high, step, usual;
    const SettingChoice *choices; /* one for each value; NULL if it is a number */
    const char *unit;             /* of a number */
    const char *help;
} SettingInfo;

extern const SettingInfo setting_infos[SETTING_COUNT];

typedef struct {
    int values[SETTING_COUNT];
    Bindings bindings;
    WindowSize window; /* all 0 until the player has changed it */
} Settings;

Settings settings_usual(void);

/* A StoreReader for Settings: it reads over what they hold. */
void settings_read(void *into, const Source *source, Diagnostics *diagnostics);
void settings_write(Buffer *out, const Settings *settings);

Settings settings_load(Store *store);

/* Saves only what differs from `saved`, so that another running copy's changes are kept. If that
 * works, `saved` catches up. */
void settings_save(Store *store, Settings *saved, const Settings *now);

#endif
