#include "editor/stage_settings.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/stage_text.h"

const StageSettingInfo stage_settings[STAGE_SETTING_COUNT] = {
    [STAGE_NAME] = {"name", FORM_TEXT, .tip = "Shown as the stage opens."},
    [STAGE_AUTHOR] = {"author", FORM_TEXT, .tip = "Shown with its name."},
    [STAGE_ID] = {"id", FORM_TEXT,
                  .tip = "One word that saves know it by, whatever its file is called."},
    [STAGE_PAR] = {"par", FORM_NUMBER,
                   .tip = "Seconds for a gold medal. Without one there are no medals."},
    [STAGE_ABYSS] = {"abyss", FORM_NUMBER,
                     .tip = "Below this the cat has fallen. Left empty, it is 8 under the ground."},
    [STAGE_THEME] = {"theme", FORM_FILE, "The sky, the colours and the weather.",
                     .gallery = GALLERY_THEMES},
    [STAGE_MUSIC] = {"music", FORM_FILE, "A tune in place of the theme's.",
                     .gallery = GALLERY_TUNES},
    [STAGE_PLANTS] = {"plants", FORM_SWITCH, .tip = "Trees and flowers that grow by themselves."},
    [STAGE_FEEL] = {"feel", FORM_FILE, "How the cat moves.", .gallery = GALLERY_FEELS},
    [STAGE_AIR_JUMPS] = {"air-jumps", FORM_NUMBER, "How often the cat can jump again in the air.",
                         .of_feel = true},
    [STAGE_POUNCE] = {"pounce", FORM_SWITCH, "A dive, forward and down.", .of_feel = true},
    [STAGE_WALL_JUMP] = {"wall-jump", FORM_SWITCH, "A slide down a wall, and a kick off it.",
                         .of_feel = true},
    [STAGE_DASH] = {"dash", FORM_SWITCH, "A burst of speed, straight ahead.", .of_feel = true},
    [STAGE_UNLOCK] = {"unlock", FORM_NUMBER,
                      .tip = "It stays shut until the player has this many of its world's fish."},
    [STAGE_REQUIRED] = {"required", FORM_SWITCH,
                        .tip = "Later stages wait for it, so it cannot be skipped."},
    [STAGE_FORMAT] = {"format", FORM_NUMBER,
                      .tip =
                          "2 has the corrected physics. Changing it begins the best times anew."},
};

static FeelKey key_of(StageSetting setting)
{
    return (FeelKey)word_find(word_from(stage_settings[setting].word),
                              NAMES_IN(feel_keys, FEEL_KEY_COUNT));
}

static int32_t line_of(const Stage *stage, StageSetting setting)
{
    const StageSettingInfo *info = &stage_settings[setting];
    return stage_text_find_heading(&stage->source, info->of_feel ? "set" : info->word,
                                   info->of_feel ? info->word : NULL);
}

/* The inspector asks at every frame, so this does not search the text. */
bool stage_setting_is_written(const Stage *stage, StageSetting setting)
{
    switch (setting) {
    case STAGE_NAME:
        return stage->name_line;
    case STAGE_AUTHOR:
        return stage->author_line;
    case STAGE_ID:
        return stage->id_line;
    case STAGE_PAR:
        return stage->par_line;
    case STAGE_ABYSS:
        return stage->abyss_line;
    case STAGE_MUSIC:
        return stage->music_choice.place.line;
    case STAGE_UNLOCK:
        return stage->unlock_line;
    default:
        return true;
    }
}

Milli stage_setting_number(const Stage *stage, StageSetting setting)
{
    switch (setting) {
    case STAGE_PAR:
        return ticks_to_milli(stage->par);
    case STAGE_ABYSS:
        return length_to_milli(stage->abyss);
    case STAGE_PLANTS:
        return !stage->bare;
    case STAGE_UNLOCK:
        return stage->unlock * MILLI_ONE;
    case STAGE_REQUIRED:
        return stage->required;
    case STAGE_FORMAT:
        return stage->format * MILLI_ONE;
    default:
        return stage_settings[setting].of_feel ? stage->feel.values[key_of(setting)] : 0;
    }
}

char *stage_setting_text(const Stage *stage, StageSetting setting)
{
    const Word music = stage->music_choice.name;
    switch (setting) {
    case STAGE_NAME:
        return mem_copy_string(stage->name);
    case STAGE_AUTHOR:
        return mem_copy_string(stage->author ? stage->author : "");
    case STAGE_ID:
        return mem_copy_string(stage->id);
    case STAGE_THEME:
        return mem_copy_string(stage->theme_name);
    case STAGE_MUSIC:
        return mem_copy_text(music.length ? music.text : "", music.length);
    case STAGE_FEEL:
        return mem_copy_string(stage->feel_name);
    default:
        return mem_copy_string(number_text(stage_setting_number(stage, setting)).text);
    }
}

/* With a value of NULL, the line goes. */
static bool write_heading(Editing *editing, LineEdits *edits, const char *word, const char *value)
{
    const Source *source = &editing->file->stage->source;
    if (value)
        stage_text_set_heading(edits, source, word, value);
    else
        stage_text_remove_heading(edits, source, word, NULL);
    editing->selection.count = 0; /* a line more or less would shift it */
    return stage_file_edit(editing->file, edits);
}

static bool set_feel_key(Editing *editing, FeelKey key, Milli value)
{
    const Stage *stage = editing->file->stage;
    Feel tuning = editing->file->tuning;
    LineEdits edits = {0};
    value = max64(value, 0);
    if (value == stage->base_feel.values[key])
        stage_text_remove_heading(&edits, &stage->source, "set", feel_keys[key].name);
    else
        stage_text_set_feel_key(&edits, &stage->source, key, value);
    editing->selection.count = 0;
    const bool done = stage_file_edit(editing->file, &edits);
    if (done && tuning.given[key]) { /* which would go on hiding the line */
        tuning.given[key] = false;
        stage_file_tune(editing->file, &tuning);
    }
    return done;
}

bool stage_setting_set_number(Editing *editing, StageSetting setting, Milli value)
{
    if (stage_settings[setting].of_feel)
        return set_feel_key(editing, key_of(setting), value);
    const NumberText number = number_text(
        setting == STAGE_FORMAT ? clamp64(value, MILLI_ONE, NEWEST_STAGE_FORMAT * MILLI_ONE)
                                : value);
    const char *text =
        value > 0 || setting == STAGE_ABYSS || setting == STAGE_FORMAT ? number.text : NULL;
    if (setting == STAGE_PLANTS)
        text = value ? NULL : "off";
    if (setting == STAGE_REQUIRED)
        text = value ? "" : NULL;
    return write_heading(editing, &(LineEdits){0}, stage_settings[setting].word, text);
}

/* The path of a file of the maker's own stays in the text, where the gallery finds it again. */
static void keep_own_file(LineEdits *edits, const Stage *stage, StageSetting setting,
                          const char *next)
{
    char *now = stage_setting_text(stage, setting);
    char *leaving = gallery_set_aside(stage_settings[setting].word, now);
    char *returning = gallery_set_aside(stage_settings[setting].word, next);
    bool wanted = file_name_is_path(word_from(now)) && strcmp(now, next) != 0;
    for (int32_t line = 1; line <= source_line_count(&stage->source); line++) {
        wanted = wanted && strcmp(source_line(&stage->source, line), leaving) != 0;
        if (file_name_is_path(word_from(next)) &&
            !strcmp(source_line(&stage->source, line), returning))
            line_edits_add(edits, line, LINE_REMOVE, NULL);
    }
    if (wanted)
        line_edits_add(edits, line_of(stage, setting), LINE_ADD_AFTER, mem_copy_string(leaving));
    free(returning);
    free(leaving);
    free(now);
}

bool stage_setting_set_text(Editing *editing, StageSetting setting, const char *text)
{
    const StageSettingInfo *info = &stage_settings[setting];
    const Stage *stage = editing->file->stage;
    LineEdits edits = {0};
    Milli number;
    if (info->of_feel && !*text)
        return set_feel_key(editing, key_of(setting), stage->base_feel.values[key_of(setting)]);
    if (info->form == FORM_NUMBER && *text) {
        if (number_parse(text, strlen(text), &number))
            return stage_setting_set_number(editing, setting, number);
        notice_show(editing->file->notice, true, "Not done: the %s is a number, such as 12.",
                    info->word);
        return false;
    }
    if (setting == STAGE_ID && strchr(text, '#')) {
        notice_show(editing->file->notice, true, "Not done: in an id, a # starts a comment.");
        return false;
    }
    if (info->form == FORM_FILE)
        keep_own_file(&edits, stage, setting, text);
    return write_heading(editing, &edits, info->word, *text ? text : NULL);
}
