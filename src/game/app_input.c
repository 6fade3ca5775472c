/* Where each input goes. */
#include "game/app_steps.h"

static void toggle_tuner(App *app)
{
    const bool open = !app->tuner.open;
    if (app->mode == MODE_EDIT)
        app_begin_playing(app, NULL);
    app->tuner.open = open;
    app->tuner.dragging = 0;
    tuner_refresh(&app->tuner, &app->workshop);
}

static void press_key_in_play(App *app, const Input *input)
{
    const bool over = app->script_ended || app->play.state.won_frame;
    const bool own_stage = app->mode == MODE_PLAY;
    if (input->key == KEY_F1)
        app->overlay = !app->overlay;
    else if (input->key == KEY_F3 && own_stage)
        app_save_script(app);
    else if (input->key == KEY_TAB && own_stage)
        app_begin_editing(app);
    else if (input->control && input->letter == 's' && own_stage)
        app_save(app);
    else if (input->letter == 'q' && (app->paused || over || input->control))
        app_leave(app, NULL);
    else if (input->key == KEY_R || (input->key == KEY_ENTER && over && !app->tuner.open))
        app_restart(app);
    else if (input->key == KEY_ESCAPE && app->tuner.open)
        toggle_tuner(app);
    else if (input->key == KEY_ESCAPE || (input->key == KEY_ENTER && app->paused))
        app_set_paused(app, !app->paused);
}

static void input_in_play(App *app, const Input *input)
{
    if (input->kind == INPUT_FOCUS_LOST && app->mode == MODE_PLAY && !app->play.state.won_frame &&
        app->play.moved)
        app_set_paused(app, true);
    if (app->tuner.open && tuner_input(&app->tuner, &app->workshop, app->screen, input))
        app_save(app);
    else if (input->kind == INPUT_KEY && input->down && !input->repeat)
        press_key_in_play(app, input);
}

static void input_in_editor(App *app, const Input *input)
{
    const EditCommand command = editor_input(&app->editor, input);
    app_catch_up(app);
    const Position pointer = editor_position(&app->editor, app->editor.pointer);
    if (command == EDIT_SAVE)
        app_save(app);
    else if (command == EDIT_QUIT)
        app_leave(app, NULL);
    else if (command == EDIT_PLAY || command == EDIT_PLAY_HERE)
        app_begin_playing(app, command == EDIT_PLAY_HERE ? &pointer : NULL);
}

static void feed_controls(App *app, const Input *input)
{
    const bool playing = app->mode == MODE_PLAY && !app->question;
    if (input->kind == INPUT_FOCUS_LOST)
        controls_forget_keys(&app->controls);
    if (input->kind != INPUT_KEY)
        return;
    if (playing && input->down && input->key == KEY_BACKSPACE && app->paused)
        app_set_paused(app, false);
    controls_key(&app->controls, input, playing && !app->paused);
}

void app_input(App *app, const Input *input)
{
    Input scaled = *input;
    if (input->kind == INPUT_MOTION || input->kind == INPUT_BUTTON) {
        scaled.x /= app->scale;
        scaled.y /= app->scale;
        app->pointer = (ScreenPoint){scaled.x, scaled.y};
    }
    feed_controls(app, input);
    const Key pressed =
        input->kind == INPUT_KEY && input->down && !input->repeat ? input->key : KEY_NONE;
    if (pressed == KEY_F11)
        app->fullscreen = !app->fullscreen;
    else if (input->kind == INPUT_QUIT || input->kind == INPUT_DROP)
        app_leave(app, input->kind == INPUT_DROP ? input->text : NULL);
    else if (app->question)
        app_reply(app, question_input(app->question, app->screen, &scaled));
    else if (pressed == KEY_F2 && app->mode != MODE_WATCH && !app_is_typing(app))
        toggle_tuner(app);
    else if (app->mode == MODE_EDIT)
        input_in_editor(app, &scaled);
    else
        input_in_play(app, &scaled);
    app_catch_up(app);
}
