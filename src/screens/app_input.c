/* Where each input goes. */
#include "screens/app_parts.h"

#include "base/memory.h"

static Request usual_request(MenuAction action)
{
    static const RequestKind kinds[MENU_OWN] = {[MENU_OPEN] = REQUEST_OPEN,
                                                [MENU_LEAVE] = REQUEST_LEAVE,
                                                [MENU_BACK] = REQUEST_BACK,
                                                [MENU_QUIT] = REQUEST_QUIT};
    return REQUEST(action.kind < MENU_OWN ? kinds[action.kind] : REQUEST_NONE,
                   (ScreenId)action.argument);
}

static void work_menu(App *app, Screen *page, Input input)
{
    if (page->type->pauses && input.key == PAD_START) /* which paused, and so also resumes */
        input.key = KEY_ESCAPE;
    Layout layout = screen_lay_out(page, NULL);
    const Choice choice = menu_input(&app->context.menu, &page->focus, &layout, &input);
    layout_free(&layout);
    Request request = choice.kind && page->type->choose ? page->type->choose(page, choice)
                                                        : REQUEST(REQUEST_PASS);
    if (request.kind == REQUEST_PASS && choice.kind == CHOICE_TAKE)
        request = usual_request(choice.action);
    const bool done = app_carry_out(app, request);
    if (choice.kind == CHOICE_MOVED)
        screen_sound(page, SOUND_MENU_MOVE);
    else if (choice.kind == CHOICE_TAKE && choice.action.kind == MENU_BACK)
        screen_sound(page, SOUND_MENU_BACK);
    else if (choice.kind == CHOICE_TAKE)
        screen_sound(page, done ? SOUND_MENU_CHOOSE : SOUND_MENU_REFUSE);
}

static Input in_units_of(const Screen *screen, Input input)
{
    if (input.kind == INPUT_MOTION || input.kind == INPUT_BUTTON) {
        input.x /= screen_unit(screen);
        input.y /= screen_unit(screen);
    }
    return input;
}

/* Returns whether the screen took it. */
static bool offer(App *app, Screen *screen, Input input)
{
    const Request request =
        screen->type->input ? screen->type->input(screen, &input) : REQUEST(REQUEST_PASS);
    app_carry_out(app, request);
    return request.kind != REQUEST_PASS;
}

static bool scroll(Screen *page, const Input *input)
{
    if (!page->list.count)
        return false;
    Layout layout = screen_lay_out(page, NULL);
    const bool taken = scroll_input(&page->list, &page->focus, &layout, input);
    layout_free(&layout);
    return taken;
}

static void give_to_screens(App *app, const Input *input)
{
    /* A run must pause when the player leaves, even under a question. */
    const bool asking = app->workspace.question && !input_is_loss(input);
    Screen *top = &app->screens[asking ? SCREEN_QUESTION : app_top(app)];
    const Input scaled = in_units_of(top, *input);
    if (top->type->shares_keys && offer(app, &app->screens[app->stack[app->depth - 2]], scaled))
        return;
    if (!offer(app, top, scaled) && top->type->page && !scroll(top, &scaled))
        work_menu(app, top, scaled);
}

static void open_dropped(App *app, const char *path)
{
    const ScreenId screen = app_top(app) == SCREEN_EDIT ? SCREEN_EDIT : SCREEN_PLAY;
    if (path_has_extension(path, ".hop") || path_has_extension(path, ".level"))
        app_carry_out(app, REQUEST(REQUEST_FILE, screen, .path = mem_copy_string(path)));
    else if (path_names_pack(&app->host, path))
        app_carry_out(app, REQUEST(REQUEST_PACK, SCREEN_INSTALL, .path = mem_copy_string(path)));
    else if (path_has_extension(path, ".zip"))
        notice_show(&app->context.notice, true,
                    "Unzip %s first, and drop the folder that it holds.", path_name(path));
    else
        notice_show(&app->context.notice, true, "%s is not a .level or a .hop file, or a folder.",
                    path_name(path));
}

static void dispatch(App *app, const Input *input)
{
    if (input->kind == INPUT_QUIT ||
        (app_bottom(app)->type->page && input->down && input->control && input->letter == 'q'))
        app_carry_out(app, REQUEST(REQUEST_QUIT));
    else if (input->kind == INPUT_TERMINATE)
        app_terminate(app);
    else if (input->kind == INPUT_DROP)
        open_dropped(app, input->text);
    else if (input_pressed(input) == KEY_F11 && !app->context.menu.listening)
        profile_set(&app->profile, SETTING_FULLSCREEN, !app->profile.fullscreen);
    else
        give_to_screens(app, input);
}

static void follow_player(App *app, const Input *input)
{
    Context *context = &app->context;
    const bool pressed = (input->kind == INPUT_KEY || input->kind == INPUT_BUTTON) && input->down;
    const bool back = pressed || input->kind == INPUT_FOCUS_GAINED;
    app->touched_at = context->ticks;
    if (input->kind == INPUT_MOTION || input->kind == INPUT_BUTTON) {
        context->pointer = (ScreenPoint){input->x / context->scale, input->y / context->scale};
        app->pointed_at = context->ticks;
    }
    if (pressed || input->kind == INPUT_PAD_LOST)
        context->device = input->kind == INPUT_KEY ? key_device(input->key) : DEVICE_KEYBOARD;
    if (input->kind == INPUT_PAD_LOST)
        notice_show(&context->notice, false, "The gamepad was unplugged.");
    if (context->unfocused && back && app_is_paused(app))
        context->menu.deaf = DEAF_AFTER_FOCUS;
    context->unfocused = input->kind == INPUT_FOCUS_LOST || (context->unfocused && !back);
}

/* Which screen is showing, and which notice. */
typedef struct {
    uint32_t moves, notices;
    int sheet;
} Showing;

static Showing showing(const App *app)
{
    return (Showing){app->moves, app->context.notice.count, app->screens[app_top(app)].focus.sheet};
}

/* A notice is about the screen that it came up on, so it does not follow the player to another. */
static void drop_stale_notice(App *app, Showing before)
{
    const Showing now = showing(app);
    if (now.notices == before.notices && (now.moves != before.moves || now.sheet != before.sheet))
        notice_dismiss(&app->context.notice);
}

void app_input(App *app, const Input *input)
{
    /* This is not saved: a tiling desktop can fill the screen of its own accord. */
    if (input->kind == INPUT_FULLSCREEN) {
        app->profile.fullscreen = input->down;
        return;
    }
    if (input->kind == INPUT_RESIZED) {
        app->profile.settings.window = input->size;
        profile_save_settings(&app->profile);
        return;
    }
    const Showing before = showing(app);
    follow_player(app, input);
    if (!run_input(&app->workspace.run, input, app->depth == 1 && !app->workspace.question))
        dispatch(app, input);
    app_update(app);
    if (input->kind != INPUT_FOCUS_LOST) /* which pauses, though the player has gone nowhere */
        drop_stale_notice(app, before);
}

void app_repeat_key(App *app, Key key)
{
    const Showing before = showing(app);
    give_to_screens(app, &(Input){.kind = INPUT_KEY, .key = key, .down = true, .repeat = true});
    app_update(app);
    drop_stale_notice(app, before);
}
