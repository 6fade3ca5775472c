/* A virtual gamepad, through SDL and a real window, from the title to a win. */
#include <SDL.h>

#include "platform/window.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"

static Window *window;
static SDL_Joystick *pad;
static int pad_index;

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
    return app.play.state.player.vx * TICKS_PER_SECOND / UNIT;
}

static void a_gamepad_plays_the_game(void)
{
    put_file(scratch_path("levels/campaign/1-w/1-a.level"),
             "start 0 0\nisland -9 40 0\nwindmill 30 0\n");
    open_title();
    plug_in();
    unplug();
    CHECK_EQUAL(app.notice.ticks_left, 0); /* it had not been used */
    plug_in();
    press(SDL_CONTROLLER_BUTTON_A);
    press(SDL_CONTROLLER_BUTTON_A);
    CHECK(app.mode == MODE_PLAY && app.device == DEVICE_PAD);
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
    CHECK(page() == PAGE_PAUSE && app.device == DEVICE_KEYBOARD);
    plug_in();
    press(SDL_CONTROLLER_BUTTON_START);
    CHECK_EQUAL(push(SDL_CONTROLLER_AXIS_LEFTX, 8000), 0);
    push(SDL_CONTROLLER_AXIS_LEFTX, INT16_MAX);
    run(400);
    CHECK_EQUAL(page(), PAGE_RESULTS);
    press(SDL_CONTROLLER_BUTTON_A);
    CHECK_EQUAL(page(), PAGE_ENDING);
    unplug();
}

int main(void)
{
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    window = window_open(640, 360, (WindowSize){0}, false);
    if (!window)
        return 1;
    window_start_gamepads();
    RUN(a_gamepad_plays_the_game);
    app_free(&app);
    window_close(window);
    return check_finish();
}
