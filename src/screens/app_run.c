/* A player's run: pausing, restarting, the assists and the win. */
#include "screens/app_steps.h"

/* Long enough to enjoy the confetti, and for a last press of jump not to choose anything. */
enum { TICKS_BEFORE_RESULTS = 45 };

void app_pause(App *app)
{
    if (app->menu.depth || (app->mode != MODE_PLAY && app->mode != MODE_WATCH))
        return;
    app_end_hint(app);
    const bool won = app->mode == MODE_PLAY && app->play.state.won_frame;
    menu_push(&app->menu, won ? PAGE_RESULTS : PAGE_PAUSE);
}

void app_resume(App *app)
{
    menu_close(&app->menu);
    controls_resume(&app->controls, app->play.state.player.held);
}

int32_t app_make_played_stage(App *app)
{
    const int32_t before = app->played.physics.air_jumps;
    const int extra = app->mode == MODE_PLAY ? app->settings.values[SETTING_AIR_JUMPS] : 0;
    Stage *stage = &app->played;
    *stage = *app->file.stage;
    Milli *jumps = &stage->feel.values[FEEL_AIR_JUMPS];
    *jumps = min64(*jumps + extra * MILLI_ONE, feel_keys[FEEL_AIR_JUMPS].high);
    stage->physics = physics_from_feel(&stage->feel);
    return stage->physics.air_jumps - before;
}

/* Only once the run goes on, so that a change that is taken back in the pause leaves no mark. */
static void follow_air_jumps(App *app)
{
    const int32_t more = app_make_played_stage(app);
    Player *cat = &app->play.state.player;
    if (!more)
        return;
    cat->air_jumps = (int32_t)max64(cat->air_jumps + more, 0);
    if (app->play.moved)
        play_change_feel(&app->play);
    else
        play_restart(&app->play);
}

void app_restart(App *app)
{
    if (app->script) {
        runner_free(&app->runner);
        diagnostics_free(&app->script_failures);
        runner_start(&app->runner, app->script, &app->script_failures);
        app->script_ended = false;
    } else {
        app_make_played_stage(app);
    }
    app->trail.count = 0;
    app->race.split_ticks = 0;
    hint_forget(&app->hint);
    play_restart(&app->play);
    app_resume(app);
}

void app_respawn(App *app)
{
    app_resume(app);
    controls_tap(&app->controls, BUTTON_RESPAWN);
}

void app_ask_for_hint(App *app)
{
    follow_air_jumps(app);
    if (app->settings.values[SETTING_HINTS])
        hint_start(&app->hint, &app->play);
    else
        notice_show(&app->notice, false, "Hints are off. Turn them on among the assists.");
}

void app_end_hint(App *app)
{
    if (app->hint.phase == HINT_IDLE)
        return;
    hint_end(&app->hint, &app->play);
    controls_resume(&app->controls, app->play.state.player.held);
}

static void tick_hint(App *app)
{
    if (!hint_tick(&app->hint, &app->play))
        notice_show(&app->notice, false,
                    "No way on was found from here. Try again from the last flag.");
    if (app->hint.phase == HINT_IDLE)
        controls_resume(&app->controls, app->play.state.player.held);
}

static void prepare_race(App *app)
{
    const bool first = !app->version_raced;
    app->version_raced = app->file.version;
    race_prepare(&app->race, &app->store, &app->unsaved_ghosts, app->file.stage,
                 app->home == PAGE_MAP);
    if (first && !app->notice.ticks_left &&
        progress_standing(&app->progress, &app->race.key).changed)
        notice_show(&app->notice, false,
                    "This stage has changed since your best run, so that is set aside.");
}

static void win(App *app)
{
    Play *play = &app->play;
    play->practice =
        play->practice || stage_file_is_edited(&app->file) || stage_file_is_tuned(&app->file);
    race_finish(&app->race, &app->store, &app->progress, &app->unsaved_ghosts, play);
    app_record(app);
}

static void play_on(App *app)
{
    const int *values = app->settings.values;
    Play *play = &app->play;
    play->assisted = play->assisted || values[SETTING_SPEED] < 100 || values[SETTING_AIR_JUMPS];
    play_tick(play, controls_take(&app->controls));
    race_follow(&app->race, play);
    if (play->events & EVENT_FLAG)
        hint_forget(&app->hint);
    if (play->events & EVENT_WON)
        win(app);
}

void app_tick_run(App *app)
{
    Play *play = &app->play;
    if (app->version_raced != app->file.version)
        prepare_race(app);
    if (!play->state.won_frame)
        follow_air_jumps(app);
    const bool was_rewinding = app->rewinding;
    app->rewinding = app->settings.values[SETTING_REWIND] && !play->state.won_frame &&
                     app->hint.phase == HINT_IDLE && controls_hold(&app->controls, CONTROL_REWIND);
    if (was_rewinding && !app->rewinding)
        controls_resume(&app->controls, play->state.player.held);

    if (play->state.won_frame) {
        play_idle(play);
        if (app->race.since_win < INT16_MAX && ++app->race.since_win == TICKS_BEFORE_RESULTS &&
            !app->tuner.open)
            app_pause(app);
    } else if (app->hint.phase != HINT_IDLE) {
        tick_hint(app);
    } else if (app->rewinding) {
        play_rewind(play);
    } else if (!play->moved && !controls_would_act(&app->controls)) {
        play_idle(play); /* the clock and the world wait while the first sign is read */
        controls_resume(&app->controls, 0);
    } else {
        play_on(app);
    }
}
