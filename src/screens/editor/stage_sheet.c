/* The inspector's sheet of the stage's own settings. */
#include "screens/editor/parts.h"

#include <stdio.h>
#include <stdlib.h>

static void add_setting(Form *form, const Stage *stage, StageSetting setting)
{
    const StageSettingInfo *info = &stage_settings[setting];
    const bool written = stage_setting_is_written(stage, setting);
    const MenuAction type = edit_action(EDIT_SETTING, (int)setting);
    const MenuAction more = edit_action(EDIT_SETTING_MORE, (int)setting);
    char *text = stage_setting_text(stage, setting);
    const bool none = !written && (!*text || setting == STAGE_PAR || setting == STAGE_UNLOCK);
    const char *value = none ? "none" : text;
    Widget *widget;
    if (info->form == FORM_SWITCH) {
        widget = form_add_check(form, info->word, stage_setting_number(stage, setting), more);
    } else if (info->form == FORM_FILE) {
        widget = form_add_button(form, info->word, none ? "the theme's" : path_name(text),
                                 edit_action(EDIT_BROWSE, (int)info->gallery));
    } else {
        widget = info->form == FORM_TEXT
                     ? form_add_field(form, info->word, value, type)
                     : form_add_stepper(form, info->word, value, type,
                                        edit_action(EDIT_SETTING_LESS, (int)setting), more);
        widget->on = written;
    }
    widget->tip = info->tip;
    free(text);
}

static void add_suggestion(const Editor *editor, Form *form)
{
    const Milli par = suggested_par(editor);
    char label[48];
    snprintf(label, sizeof label, "Solver's: %s s", par ? number_text(par).text : "…");
    Widget *button = form_add_button(form, "", label, edit_action(EDIT_SUGGESTED_PAR, 0));
    button->disabled = !par;
    button->tip =
        "Takes the solver's par, once it has one: a brisk walk, or a run with a little to spare.";
}

void stage_sheet_lay_out(const Editor *editor, Form *form)
{
    static const char *const headings[STAGE_SETTING_COUNT] = {
        [STAGE_THEME] = "Look and sound", [STAGE_FEEL] = "Moves", [STAGE_UNLOCK] = "In a pack"};
    form->top += 6;
    for (StageSetting setting = 0; setting < STAGE_SETTING_COUNT; setting++) {
        if (headings[setting])
            form_add_heading(form, headings[setting], "");
        add_setting(form, editor_stage(editor), setting);
        if (setting == STAGE_PAR)
            add_suggestion(editor, form);
        if (setting == STAGE_FEEL)
            form_add_button(form, "", "Tune it", edit_action(EDIT_TUNE, 0))->tip =
                "F2 has a slider for every number of the feel, while you play.";
    }
}
