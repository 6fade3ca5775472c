/* A virtual gamepad, through SDL and a real window, from the title to a win. */
#include <SDL.h>
#include <stdlib.h>

#include "platform/window.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/wrap.h"

enum { NINTENDO = 0x057e };

static Window *window;
static SDL_Joystick *pad;
static int pad_index;

/* sdl2-compat calls every virtual pad just that, whatever its make. */
WRAP(SDL_GameControllerGetType, SDL_GameControllerType, (SDL_GameController * device))
{
    const SDL_GameControllerType type = __real_SDL_GameControllerGetType(device);
    return type == SDL_CONTROLLER_TYPE_VIRTUAL && SDL_GameControllerGetVendor(device) == NINTENDO
               ? SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO
               : type;
}

static void settle(void)
{
    for (int pass = 0; pass < 2; pass++) {
        for (Input input; window_next_input(window, &input);) {
            if (input.kind != INPUT_FOCUS_LOST) /* the X server has no window manager to give it */
                app_input(&app, &input);
        }
    }
}

static void plug_in(void)
{
    pad_index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MAX, 0);
    pad = SDL_JoystickOpen(pad_index);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    settle();
}

static void unplug(void)
{
    SDL_JoystickClose(pad);
    SDL_JoystickDetachVirtual(pad_index);
    settle();
}

static void press(SDL_GameControllerButton button)
{
    for (Uint8 down = 2; down-- > 0;) {
        SDL_JoystickSetVirtualButton(pad, button, down);
        settle();
    }
}

/* Returns the cat's speed a moment later, in units a second. */
static int64_t push(SDL_GameControllerAxis axis, Sint16 value)
{
    SDL_JoystickSetVirtualAxis(pad, axis, value);
    settle();
    run(15);
    return app.workspace.run.play.state.player.vx * TICKS_PER_SECOND / UNIT;
}

static void a_gamepad_plays_the_game(void)
{
    put_file(scratch_path("levels/campaign/1-w/1-a.level"),
             "start 0 0\nisland -9 40 0\nwindmill 30 0\n");
    open_title();
    plug_in();
    unplug();
    CHECK_EQUAL(app.context.notice.ticks_left, 0); /* it had not been used */
    plug_in();
    press(SDL_CONTROLLER_BUTTON_A);
    press(SDL_CONTROLLER_BUTTON_A);
    CHECK(app.workspace.run.mode == RUN_PLAYING && app.context.device == DEVICE_PAD);
    CHECK_TEXT(window_key_names(window)->names[PAD_A], "A");

    CHECK_EQUAL(push(SDL_CONTROLLER_AXIS_LEFTX, -8000), 0);
    CHECK_EQUAL(push(SDL_CONTROLLER_AXIS_LEFTX, -30000), -6);
    CHECK_EQUAL(push(SDL_CONTROLLER_AXIS_LEFTX, 13000), 6);
    CHECK_EQUAL(push(SDL_CONTROLLER_AXIS_LEFTX, 11000), 6);
    CHECK_EQUAL(push(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX), 8);
    press(SDL_CONTROLLER_BUTTON_A);
    run(4);
    CHECK(cat().y > 0);

    unplug();
    CHECK(screen() == SCREEN_PAUSE && app.context.device == DEVICE_KEYBOARD);
    plug_in();
    press(SDL_CONTROLLER_BUTTON_START);
    CHECK_EQUAL(push(SDL_CONTROLLER_AXIS_LEFTX, 8000), 0);
    push(SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    run(400);
    CHECK_EQUAL(screen(), SCREEN_RESULTS);
    press(SDL_CONTROLLER_BUTTON_A);
    CHECK_EQUAL(screen(), SCREEN_ENDING);
    unplug();
}

#if SDL_VERSION_ATLEAST(2, 24, 0) /* before which a virtual pad had no make */
/* With the two mappings that SDL's own list has for such a pad, of which it takes one. Its buttons
 * are numbered by their places. */
static void plug_in_nintendo(void)
{
    window_use_gamepads(window, app.profile.settings.bindings.by_label);
    pad_index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .nbuttons = 4,
                                   .vendor_id = NINTENDO,
                                   .product_id = 0x2009});
    char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(pad_index), guid, sizeof guid);
    for (int labels = 0; labels < 2; labels++) {
        char *mapping = string_format(
            "%s,Nintendo Switch Pro "
            "Controller,%s,hint:%sSDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,",
            guid, labels ? "a:b1,b:b0,x:b3,y:b2" : "a:b0,b:b1,x:b2,y:b3", labels ? "" : "!");
        SDL_GameControllerAddMapping(mapping);
        free(mapping);
    }
    pad = SDL_JoystickOpen(pad_index);
    settle();
}

enum { BOTTOM, RIGHT, LEFT, TOP };

static bool dashes_with(int place)
{
    tap(KEY_R);
    press((SDL_GameControllerButton)place);
    run(2);
    return app.workspace.run.play.state.player.dash > 0;
}

static void start_with_nintendo(const char *settings)
{
    put_file(scratch_path("settings.txt"), settings);
    open_app("set dash on\nstart 0 0\nisland -9 40 0\nwindmill 30 0\n", SCREEN_PLAY);
    plug_in_nintendo();
}

static void a_nintendo_pad_plays_by_position_and_chooses_with_its_a(void)
{
    const KeyNames *names = window_key_names(window);
    start_with_nintendo("format 1\nbuttons dash x right-shoulder\nbuttons respawn y\n");
    CHECK(dashes_with(LEFT) && !dashes_with(TOP) && app.workspace.run.play.state.falls == 1);
    CHECK_TEXT(names->names[PAD_X], "Y");
    CHECK_TEXT(names->names[key_in_menus(PAD_A, names->crossed)], "A");
    tap(KEY_ESCAPE);
    tap(KEY_DOWN);
    tap(KEY_DOWN);
    tap(KEY_DOWN);
    press((SDL_GameControllerButton)RIGHT);
    CHECK_EQUAL(screen(), SCREEN_OPTIONS);
    press((SDL_GameControllerButton)BOTTOM);
    CHECK_EQUAL(screen(), SCREEN_PAUSE);
    unplug();
}

static void buttons_that_a_player_chose_stay_where_they_were(void)
{
    start_with_nintendo("format 1\nbuttons jump b\nbuttons dash a\n");
    CHECK(dashes_with(RIGHT) && !dashes_with(BOTTOM));
    CHECK_TEXT(window_key_names(window)->names[PAD_A], "A");
    tap(KEY_ESCAPE);
    CHECK(click(MENU_OPEN, SCREEN_OPTIONS) && click(MENU_ITEM, SETTING_MUSIC));
    CHECK_CONTAINS(file_text(scratch_path("settings.txt")), "buttons-by label");

    CHECK(click_label("Gamepad") && click_label("Reset these"));
    unplug();
    open_app("set dash on\nstart 0 0\nisland -9 40 0\nwindmill 30 0\n", SCREEN_PLAY);
    plug_in_nintendo();
    CHECK(dashes_with(LEFT));
    unplug();
}
#endif

int main(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    window = window_open((WindowWish){.width = 640, .height = 360});
    if (!window)
        return 1;
    window_use_gamepads(window, false);
    RUN(a_gamepad_plays_the_game);
#if SDL_VERSION_ATLEAST(2, 24, 0)
    RUN(a_nintendo_pad_plays_by_position_and_chooses_with_its_a);
    RUN(buttons_that_a_player_chose_stay_where_they_were);
#endif
    app_free(&app);
    window_close(window);
    return check_finish();
}
