#include "game/app_steps.h"

#include <stdlib.h>

#include "base/path.h"

enum { WATCH_EVERY = 4, VERDICT_SHOWN = 6 * TICKS_PER_SECOND };

void app_set_paused(App *app, bool paused)
{
    app->paused = paused;
    if (!paused)
        controls_resume(&app->controls, app->play.state.player.held);
}

void app_restart(App *app)
{
    if (app->script) {
        runner_free(&app->runner);
        diagnostics_free(&app->script_failures);
        runner_start(&app->runner, app->script, &app->script_failures);
        app->script_ended = false;
    }
    app->trail.count = 0;
    play_restart(&app->play);
    app_set_paused(app, false);
}

static void close_current(App *app)
{
    judge_submit(&app->judge, &app->host, NULL);
    editor_free(&app->editor);
    tuner_free(&app->tuner);
    workshop_close(&app->workshop);
    runner_free(&app->runner);
    script_free(app->script);
    diagnostics_free(&app->script_failures);
    app->script = NULL;
    app->script_ended = app->offered_copy = false;
    app->verdict_ticks = 0;
    app->version_judged = 0;
    app->question = QUESTION_NONE;
}

bool app_open_stage(App *app, const char *path, Mode mode, Diagnostics *diagnostics)
{
    Workshop opened;
    if (!workshop_open(&opened, &app->host, &app->notice, path, mode == MODE_EDIT, diagnostics))
        return false;
    close_current(app);
    app->workshop = opened;
    app->version_played = opened.version;
    app->mode = MODE_PLAY;
    editor_start(&app->editor, &app->workshop);
    play_start(&app->play, opened.stage);
    app_restart(app);
    if (mode == MODE_EDIT)
        app_begin_editing(app);
    app->editor.fit_wanted = mode == MODE_EDIT;
    app_catch_up(app);
    return true;
}

void app_watch(App *app, Script *script)
{
    close_current(app);
    app->mode = MODE_WATCH;
    app->script = script;
    play_start(&app->play, script->stage);
    app_restart(app);
}

void app_resize(App *app, int width, int height)
{
    app->scale = screen_scale(width, height);
    app->screen = (ScreenPoint){width / app->scale, height / app->scale};
    if (app->mode != MODE_WATCH)
        editor_resize(&app->editor, app->screen);
}

void app_begin_editing(App *app)
{
    const Point cat = app->play.state.player.body.at;
    app->left_at = play_placement(&app->play);
    app->editor.centre =
        (ScreenPoint){(double)cat.x / (double)UNIT + 2, (double)cat.y / (double)UNIT + 1};
    app->editor.pointer = app->pointer;
    editor_interrupt(&app->editor);
    app->mode = MODE_EDIT;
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
    app_set_paused(app, false);
}

static bool wants_verdict(const App *app)
{
    return app->mode == MODE_EDIT || app->overlay || app->tuner.open || app->verdict_ticks;
}

void app_catch_up(App *app)
{
    const Workshop *workshop = &app->workshop;
    if (app->mode == MODE_WATCH)
        return;
    if (app->version_played != workshop->version) {
        app->version_played = workshop->version;
        play_change_stage(&app->play, workshop->stage);
        controls_resume(&app->controls, 0);
        judge_submit(&app->judge, &app->host, NULL);
        if (app->tuner.open)
            tuner_refresh(&app->tuner, workshop);
    }
    if (app->version_judged != workshop->version && wants_verdict(app)) {
        app->version_judged = workshop->version;
        judge_submit(&app->judge, &app->host, workshop_copy_stage(workshop));
    }
    if (workshop->conflict)
        app->question = QUESTION_CONFLICT;
    else if (app->question == QUESTION_CONFLICT)
        app->question = QUESTION_NONE;
}

static void watch_files(App *app)
{
    const bool mid_gesture = app->editor.drag != DRAG_NONE || app->tuner.dragging;
    if (app->ticks % WATCH_EVERY || mid_gesture || !workshop_watch(&app->workshop))
        return;
    notice_show(&app->notice, false, "Reloaded %s", path_name(app->workshop.path));
    editor_interrupt(&app->editor);
    app->verdict_ticks = VERDICT_SHOWN;
}

static void look_after_stage(App *app)
{
    watch_files(app);
    app_catch_up(app);
    /* A verdict with something to say stays until that is mended. */
    const Verdict *verdict = judge_verdict(&app->judge);
    if (app->verdict_ticks && !judge_is_busy(&app->judge) && !(verdict && verdict->findings.errors))
        app->verdict_ticks--;
}

static void update_reach(App *app)
{
    const SimState *state = &app->play.state;
    const Piece *piece = app->mode == MODE_EDIT ? editing_only_piece(&app->editor.editing) : NULL;
    if (piece && (KIND(piece_kind(piece)) & KINDS_TERRAIN))
        reach_from_ground(&app->reach, app->play.stage, piece);
    else if (app->mode == MODE_EDIT)
        reach_free(&app->reach);
    else if ((app->overlay || app->tuner.open) && body_is_standing(&state->player.body))
        reach_from_cat(&app->reach, app->play.stage, state);
}

static void follow_script(App *app)
{
    RunStep step;
    do
        step = play_follow(&app->play, &app->runner);
    while (step != STEP_TICKED && step != STEP_ENDED);
    app->script_ended = step == STEP_ENDED;
}

bool app_tick(App *app)
{
    app->ticks++;
    app->notice.ticks_left -= app->notice.ticks_left > 0;
    if (app->mode != MODE_WATCH)
        look_after_stage(app);
    judge_poll(&app->judge);

    const bool running = !app->paused && !app->question;
    if (!running || app->mode == MODE_EDIT)
        play_idle(&app->play);
    else if (app->mode == MODE_WATCH)
        follow_script(app);
    else
        play_tick(&app->play, controls_take(&app->controls));
    trail_follow(&app->trail, app->play.state.player.body.at);
    update_reach(app);
    return running;
}

bool app_is_still(const App *app)
{
    return app->paused && !app->notice.ticks_left;
}

bool app_is_typing(const App *app)
{
    return app->mode == MODE_EDIT && app->editor.field.title && !app->question;
}

void app_free(App *app)
{
    close_current(app);
    judge_free(&app->judge);
    play_free(&app->play);
    controls_free(&app->controls);
    reach_free(&app->reach);
    free(app->trail.items);
    free(app->leaving_for);
    buffer_free(&app->notice.text);
}
