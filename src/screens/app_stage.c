/* An open stage file: going between play and the editor, reloading, and the solver's verdict. */
#include "screens/app_steps.h"

enum { WATCH_EVERY = 4, VERDICT_SHOWN = 6 * TICKS_PER_SECOND };

void app_begin_editing(App *app)
{
    const Point cat = app->play.state.player.body.at;
    app->left_at = play_placement(&app->play);
    app->editor.centre =
        (ScreenPoint){(double)cat.x / (double)UNIT + 2, (double)cat.y / (double)UNIT + 1};
    app->editor.pointer = app->pointer;
    editor_interrupt(&app->editor);
    app->mode = MODE_EDIT;
    app->file.in_editor = true;
    app->tuner.open = false;
    app_restart(app);
    app_offer_copy_once(app);
}

void app_begin_playing(App *app, const Position *from)
{
    app->mode = MODE_PLAY;
    app->verdict_ticks = 0;
    editor_interrupt(&app->editor);
    app_restart(app);
    Placement placement = app->left_at;
    if (from) {
        placement = (Placement){0};
        placement_set(&placement, FIELD_X, from->x);
        placement_set(&placement, FIELD_Y, from->y);
    }
    play_start_from(&app->play, &placement);
    app_resume(app);
}

static bool wants_verdict(const App *app)
{
    return app->mode == MODE_EDIT || app->overlay || app->tuner.open || app->verdict_ticks;
}

static void take_new_version(App *app)
{
    app->version_played = app->file.version;
    if (app->hint.phase == HINT_SHOWING)
        play_return(&app->play, &app->hint.from);
    hint_forget(&app->hint);
    if (!app_is_paused(app))
        menu_close(&app->menu);
    app_make_played_stage(app);
    play_change_stage(&app->play, &app->played);
    controls_resume(&app->controls, 0);
    background_check_submit(&app->check, &app->host, NULL);
    if (app->tuner.open)
        tuner_refresh(&app->tuner, &app->file);
}

void app_catch_up(App *app)
{
    const StageFile *file = &app->file;
    if (!app_has_stage(app))
        return;
    if (app->version_played != file->version)
        take_new_version(app);
    if (app->version_checked != file->version && wants_verdict(app)) {
        app->version_checked = file->version;
        background_check_submit(&app->check, &app->host, stage_file_copy_stage(file));
    }
    if (file->conflict)
        app->question = QUESTION_CONFLICT;
    else if (app->question == QUESTION_CONFLICT)
        app->question = QUESTION_NONE;
}

static void watch_files(App *app)
{
    const bool mid_gesture = app->editor.drag != DRAG_NONE || app->tuner.dragging;
    if (app->ticks % WATCH_EVERY || mid_gesture || !stage_file_watch(&app->file))
        return;
    notice_show(&app->notice, false, "Reloaded %s", path_name(app->file.path));
    editor_interrupt(&app->editor);
    app->verdict_ticks = VERDICT_SHOWN;
}

void app_look_after_stage(App *app)
{
    watch_files(app);
    app_catch_up(app);
    if (!app->quitting) /* or work that was discarded would be kept again */
        app_keep_work(app, false);
    /* A verdict with something to say stays until that is mended. */
    const Verdict *verdict = background_check_verdict(&app->check);
    if (app->verdict_ticks && !background_check_is_busy(&app->check) &&
        !(verdict && verdict->findings.errors))
        app->verdict_ticks--;
}

void app_update_reach(App *app)
{
    const SimState *state = &app->play.state;
    const Piece *piece = app->mode == MODE_EDIT ? editing_only_piece(&app->editor.editing) : NULL;
    if (piece && piece_is(piece, TRAITS_GROUND))
        reach_from_ground(&app->reach, app->play.stage, piece);
    else if (app->mode == MODE_EDIT)
        reach_free(&app->reach);
    else if ((app->overlay || app->tuner.open) && body_is_standing(&state->player.body))
        reach_from_cat(&app->reach, app->play.stage, state);
}
