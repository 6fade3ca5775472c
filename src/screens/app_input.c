/* Where each input goes. */
#include "screens/app_steps.h"

/* The click that brings the window back must not choose what was not yet showing under it. */
enum { DEAF_AFTER_FOCUS = 12 };

static void toggle_tuner(App *app)
{
    const bool open = !app->tuner.open;
    if (app->mode == MODE_EDIT)
        app_begin_playing(app, NULL);
    app->tuner.open = open;
    app->tuner.dragging = 0;
    tuner_refresh(&app->tuner, &app->file);
    app_resume(app);
}

/* These work in a run, and from its pause and its results. Returns whether it was one. */
static bool take_shortcut(App *app, const Input *input)
{
    const Key key = input_pressed(input);
    const Control control = bindings_control(&app->settings.bindings, key);
    const bool over = app->script_ended || app->play.state.won_frame;
    const bool own_stage = app->mode == MODE_PLAY;
    /* In a menu, a key that was bound to these would lose its use there. */
    const bool usable = !app->menu.depth || (control != CONTROL_NONE && !menu_has_key(key));
    /* Someone who has bound Ctrl is only playing. */
    const bool chord = input->control &&
                       bindings_control(&app->settings.bindings, KEY_LEFT_CONTROL) == CONTROL_NONE;
    if (input->kind != INPUT_KEY || !input->down || input->repeat)
        return false;
    if (key == KEY_F1)
        app->overlay = !app->overlay;
    else if (key == KEY_F3 && own_stage)
        app_save_script(app);
    else if (key == KEY_TAB && own_stage)
        app_begin_editing(app);
    else if (chord && input->letter == 's' && own_stage)
        app_save(app);
    else if (input->letter == 'q' &&
             (chord || (control == CONTROL_NONE && (app->menu.depth || over))))
        app_leave(app, (Destination){.kind = TO_QUIT});
    else if (usable && control == CONTROL_RESTART)
        app_restart(app);
    else if (usable && control == (Control)BUTTON_RESPAWN && own_stage && app_is_paused(app))
        app_respawn(app);
    else
        return false;
    return true;
}

static void input_in_run(App *app, const Input *input)
{
    const Key key = input_pressed(input);
    const Control control = bindings_control(&app->settings.bindings, key);
    const bool live = app->mode == MODE_PLAY && !app->play.state.won_frame;
    const bool on_clock = input->y < 80 && input->x > app->screen.x - 190;
    if (app->tuner.open && tuner_input(&app->tuner, &app->file, app->screen, input))
        app_save(app);
    else if (key == KEY_ESCAPE && app->tuner.open)
        toggle_tuner(app);
    else if (key == KEY_ESCAPE || key == PAD_START ||
             (key == KEY_ENTER && !live && !app->tuner.open) ||
             (input->kind == INPUT_BUTTON && input->down && !app->tuner.open &&
              (input->secondary || on_clock)))
        app_pause(app);
    else if (control == CONTROL_HINT && live)
        app_ask_for_hint(app);
    else if (control == CONTROL_REWIND && live && !app->settings.values[SETTING_REWIND])
        notice_show(&app->notice, false, "Rewind is off. Turn it on among the assists.");
}

static void input_in_editor(App *app, const Input *input)
{
    /* The editor is for the mouse. A gamepad can only leave it. */
    const Key key = key_in_menus(input_pressed(input), input->crossed);
    const bool by_pad = key == PAD_START || key == PAD_B;
    const EditCommand command = by_pad ? EDIT_MENU : editor_input(&app->editor, input);
    app_catch_up(app);
    const Position pointer = editor_position(&app->editor, app->editor.pointer);
    if (command == EDIT_SAVE)
        app_save(app);
    else if (command == EDIT_QUIT)
        app_leave(app, (Destination){.kind = TO_QUIT});
    else if (command == EDIT_MENU)
        app_leave(app, (Destination){.kind = TO_PAGE, .page = app->home});
    else if (command == EDIT_PLAY || command == EDIT_PLAY_HERE)
        app_begin_playing(app, command == EDIT_PLAY_HERE ? &pointer : NULL);
}

/* A run that has not begun only waits, with no menu to dismiss. */
static void follow_focus(App *app, const Input *input)
{
    const bool pressed = (input->kind == INPUT_KEY || input->kind == INPUT_BUTTON) && input->down;
    const bool lost = input->kind == INPUT_FOCUS_LOST || input->kind == INPUT_PAD_LOST;
    if (lost)
        controls_forget_keys(&app->controls);
    if (lost && app->mode == MODE_PLAY && !app->play.state.won_frame &&
        (app->play.moved || input->kind == INPUT_PAD_LOST))
        app_pause(app);
    if (input->kind == INPUT_PAD_LOST) {
        app->device = DEVICE_KEYBOARD;
        notice_show(&app->notice, false, "The gamepad was unplugged.");
    }
    if (pressed)
        app->device = input->kind == INPUT_KEY ? key_device(input->key) : DEVICE_KEYBOARD;
    if (app->unfocused && app_is_paused(app) && (pressed || input->kind == INPUT_FOCUS_GAINED))
        app->menu.deaf = DEAF_AFTER_FOCUS;
    app->unfocused = input->kind == INPUT_FOCUS_LOST ||
                     (app->unfocused && !pressed && input->kind != INPUT_FOCUS_GAINED);
}

/* Any press ends a hint. Returns whether that is all that it should do. */
static bool ends_hint(App *app, const Input *input)
{
    const Key key = input_pressed(input);
    if (app->hint.phase == HINT_IDLE ||
        (key == KEY_NONE && !(input->kind == INPUT_BUTTON && input->down)))
        return false;
    app_end_hint(app);
    return bindings_control(&app->settings.bindings, key) == CONTROL_HINT;
}

static void dispatch(App *app, const Input *input, const Input *scaled)
{
    const Key pressed = input_pressed(input);
    const bool in_run = app->mode == MODE_PLAY || app->mode == MODE_WATCH;
    const bool shortcuts = in_run && app->menu.depth < 2;
    if (input->kind == INPUT_QUIT ||
        (app->mode == MODE_MENUS && input->down && input->control && input->letter == 'q'))
        app_leave(app, (Destination){.kind = TO_QUIT});
    else if (input->kind == INPUT_TERMINATE)
        app_terminate(app);
    else if (input->kind == INPUT_DROP)
        app_open_dropped(app, input->text);
    else if (pressed == KEY_F11 && !app->menu.listening)
        app_change_setting(app, SETTING_FULLSCREEN, !app->fullscreen);
    else if (app->question)
        app_reply(app, question_input(app->question, app->screen, scaled));
    else if (pressed == KEY_F2 && app_has_stage(app) && !app_is_typing(app) && app->menu.depth < 2)
        toggle_tuner(app);
    else if (app->mode == MODE_EDIT)
        input_in_editor(app, scaled);
    else if (shortcuts && take_shortcut(app, input))
        return;
    else if (app->menu.depth)
        app_menu_input(app, input);
    else
        input_in_run(app, scaled);
}

/* The desktop's full screen is not saved: a tiling one can fill the screen of its own accord. */
static void follow_window(App *app, const Input *input)
{
    if (input->kind == INPUT_FULLSCREEN) {
        app->fullscreen = input->down;
    } else {
        app->settings.window = input->size;
        app_save_settings(app);
    }
}

void app_input(App *app, const Input *input)
{
    if (input->kind == INPUT_RESIZED || input->kind == INPUT_FULLSCREEN) {
        follow_window(app, input);
        return;
    }
    app->touched_at = app->ticks;
    const Sight before = app_sight(app);
    Input scaled = *input;
    if (input->kind == INPUT_MOTION || input->kind == INPUT_BUTTON) {
        scaled.x /= app->scale;
        scaled.y /= app->scale;
        app->pointer = (ScreenPoint){scaled.x, scaled.y};
        app->pointed_at = app->ticks;
    }
    follow_focus(app, input);
    const bool spent = ends_hint(app, input);
    if (input->kind == INPUT_KEY)
        controls_key(&app->controls, input,
                     app->mode == MODE_PLAY && !app->question && !app->menu.depth &&
                         app->hint.phase == HINT_IDLE && !app->rewinding);
    if (!spent)
        dispatch(app, input, &scaled);
    app_catch_up(app);
    if (input->kind != INPUT_FOCUS_LOST) /* which pauses, though the player has gone nowhere */
        app_drop_stale_notice(app, before);
}
