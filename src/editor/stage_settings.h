/* The lines of a stage that are no piece, as the editor shows and changes them. */
#ifndef HOP_EDITOR_STAGE_SETTINGS_H
#define HOP_EDITOR_STAGE_SETTINGS_H

#include "editor/editing.h"
#include "editor/gallery.h"

/* In the order of the inspector. */
typedef enum {
    STAGE_NAME,
    STAGE_AUTHOR,
    STAGE_ID,
    STAGE_PAR,
    STAGE_ABYSS,
    STAGE_FORMAT,
    STAGE_THEME,
    STAGE_MUSIC,
    STAGE_PLANTS,
    STAGE_FEEL,
    STAGE_AIR_JUMPS,
    STAGE_POUNCE,
    STAGE_WALL_JUMP,
    STAGE_DASH,
    STAGE_UNLOCK,
    STAGE_REQUIRED,
    STAGE_SETTING_COUNT
} StageSetting;

typedef enum { FORM_TEXT, FORM_NUMBER, FORM_SWITCH, FORM_FILE } SettingForm;

typedef struct {
    const char *word; /* that begins its line, or that follows "set" */
    SettingForm form;
    const char *tip;
    bool of_feel;
    GalleryKind gallery; /* for a file */
} StageSettingInfo;

extern const StageSettingInfo stage_settings[STAGE_SETTING_COUNT];

/* Whether a line gives it. If none does, the next two give what stands in. */
bool stage_setting_is_written(const Stage *stage, StageSetting setting);
Milli stage_setting_number(const Stage *stage, StageSetting setting); /* 0 or 1 for a switch */
char *stage_setting_text(const Stage *stage, StageSetting setting);   /* the caller frees it */

/* Each is a step of its own. A number that is the usual one, and an empty text, need no line. */
bool stage_setting_set_number(Editing *editing, StageSetting setting, Milli value);
bool stage_setting_set_text(Editing *editing, StageSetting setting, const char *text);

#endif
