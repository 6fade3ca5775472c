/* Saving, opening and leaving, and the questions that keep them from losing work. */
#include "game/app_steps.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"

static void open_file(App *app, const char *path)
{
    Diagnostics diagnostics = {0};
    if (path_has_extension(path, ".hop")) {
        Script *script = script_load(path, &(ScriptOptions){app->host.assets, &diagnostics, NULL});
        if (script)
            app_watch(app, script);
    } else {
        app_open_stage(app, path, app->mode == MODE_EDIT ? MODE_EDIT : MODE_PLAY, &diagnostics);
    }
    for (size_t i = diagnostics.count; i-- > 0;) {
        const Diagnostic *item = &diagnostics.items[i];
        if (item->severity == SEVERITY_ERROR)
            notice_show(&app->notice, true, "%s%s%s: %s", path_name(item->file),
                        item->line ? ", line " : "",
                        item->line ? number_fixed(item->line, 0).text : "", item->message);
    }
    diagnostics_free(&diagnostics);
}

static void stay(App *app)
{
    free(app->leaving_for);
    app->leaving_for = NULL;
    app->leaving = false;
}

static void go(App *app)
{
    if (app->leaving_for)
        open_file(app, app->leaving_for);
    else
        app->quitting = true;
    stay(app);
}

static void ask_or_go(App *app)
{
    if (workshop_is_edited(&app->workshop) || workshop_is_tuned(&app->workshop))
        app->question = QUESTION_UNSAVED;
    else
        go(app);
}

void app_leave(App *app, const char *path)
{
    if (path && !path_has_extension(path, ".hop") && !path_has_extension(path, ".level")) {
        notice_show(&app->notice, true, "%s is not a .level or a .hop file.", path_name(path));
        return;
    }
    if (app_is_typing(app))
        editor_accept_text(&app->editor);
    app->editor.drag = DRAG_NONE;
    stay(app);
    app->leaving = true;
    app->leaving_for = path ? mem_copy_string(path) : NULL;
    ask_or_go(app);
}

bool app_save(App *app)
{
    Workshop *workshop = &app->workshop;
    if (workshop_is_tuned(workshop)) {
        editor_interrupt(&app->editor);
        if (!workshop_write_tuning(workshop))
            return false;
    }
    if (workshop_save(workshop))
        return true;
    if (!workshop->conflict && app->host.cannot_write(workshop->path))
        app->question = QUESTION_READ_ONLY;
    return false;
}

void app_offer_copy_once(App *app)
{
    if (!app->offered_copy && app->host.cannot_write(app->workshop.path))
        app->question = QUESTION_READ_ONLY;
    app->offered_copy = true;
}

void app_reply(App *app, Reply reply)
{
    if (reply == REPLY_NONE)
        return;
    app->question = QUESTION_NONE;
    bool settled = reply == REPLY_DISCARD;
    if (reply == REPLY_SAVE)
        settled = app_save(app);
    if (reply == REPLY_COPY)
        settled = workshop_save_copy(&app->workshop);
    if (reply == REPLY_KEEP_MINE || reply == REPLY_TAKE_FILE) {
        editor_interrupt(&app->editor);
        workshop_resolve_conflict(&app->workshop, reply == REPLY_TAKE_FILE);
    }
    app_catch_up(app);
    app_set_paused(app, app->paused);
    if (app->leaving && settled)
        go(app);
    else if (app->leaving && !app->question &&
             (reply == REPLY_KEEP_MINE || reply == REPLY_TAKE_FILE))
        ask_or_go(app);
    else if (!app->question)
        stay(app);
}

void app_save_script(App *app)
{
    char *stem = path_stem(app->workshop.path);
    char *path = host_new_path(&app->host, "recordings", stem, ".hop");
    Buffer script = {0};
    play_write(&script, &app->play);
    const char *problem = path ? app->host.write_file(path, script.data, script.length)
                               : "your data folder cannot be made; set HOME or XDG_DATA_HOME to a "
                                 "folder that you can write in";
    if (problem)
        notice_show(&app->notice, true, "The run was not saved: %s.", problem);
    else
        notice_show(&app->notice, false, "Saved the run so far as %s", path);
    buffer_free(&script);
    free(stem);
    free(path);
}
