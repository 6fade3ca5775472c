#include "game/app.h"

static void set_paused(App *app, bool paused)
{
    app->paused = paused;
    if (!paused)
        controls_resume(&app->controls, app->play.state.player.held);
}

static void restart(App *app)
{
    if (app->script) {
        runner_free(&app->runner);
        diagnostics_free(&app->script_failures);
        runner_start(&app->runner, app->script, &app->script_failures);
        app->script_ended = false;
    }
    play_restart(&app->play);
    set_paused(app, false);
}

void app_play(App *app, Stage *stage)
{
    app->stage = stage;
    play_start(&app->play, stage);
    restart(app);
}

void app_watch(App *app, Script *script)
{
    app->script = script;
    play_start(&app->play, script->stage);
    restart(app);
}

static void press_key(App *app, const Input *input)
{
    const bool over = app->script_ended || app->play.state.won_frame;
    if (input->key == KEY_F11)
        app->fullscreen = !app->fullscreen;
    else if (input->key == KEY_R || (input->key == KEY_ENTER && over))
        restart(app);
    else if (input->key == KEY_ESCAPE || (input->key == KEY_ENTER && app->paused))
        set_paused(app, !app->paused);
    else if (input->letter == 'q' && (app->paused || over))
        app->quitting = true;
}

void app_input(App *app, const Input *input)
{
    switch (input->kind) {
    case INPUT_KEY:
        if (input->down && input->key == KEY_BACKSPACE && app->paused)
            set_paused(app, false);
        controls_key(&app->controls, input, !app->paused && !app->script);
        if (input->down && !input->repeat)
            press_key(app, input);
        break;
    case INPUT_FOCUS_LOST:
        controls_forget_keys(&app->controls);
        if (!app->script && !app->play.state.won_frame)
            set_paused(app, true);
        break;
    case INPUT_QUIT:
        app->quitting = true;
        break;
    }
}

bool app_tick(App *app)
{
    if (app->paused) {
        play_idle(&app->play);
        return false;
    }
    if (!app->script) {
        play_tick(&app->play, controls_take(&app->controls));
        return true;
    }
    RunStep step;
    do
        step = play_follow(&app->play, &app->runner);
    while (step != STEP_TICKED && step != STEP_ENDED);
    app->script_ended = step == STEP_ENDED;
    return true;
}

void app_free(App *app)
{
    stage_free(app->stage);
    script_free(app->script);
    runner_free(&app->runner);
    diagnostics_free(&app->script_failures);
    play_free(&app->play);
    controls_free(&app->controls);
}
