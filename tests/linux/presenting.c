/* A window opens by whichever way of presenting works. */
#include <SDL.h>

#include "platform/window.h"
#include "support/check.h"

static bool has_software, has_any = true;

/* As under sdl2-compat on Wayland, and worse. */
static bool can_present(void)
{
    return has_any && (has_software || !SDL_GetHint(SDL_HINT_RENDER_DRIVER)) &&
           !SDL_GetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION);
}

/* The linker's --wrap sends the game's calls here, and chooses the names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
#define WRAP(name, parameters, arguments)                      \
    SDL_Renderer *__real_##name parameters;                    \
    SDL_Renderer *__wrap_##name parameters;                    \
    SDL_Renderer *__wrap_##name parameters                     \
    {                                                          \
        return can_present() ? __real_##name arguments : NULL; \
    }

WRAP(SDL_CreateRenderer, (SDL_Window * window, int index, Uint32 flags), (window, index, flags))
// NOLINTEND(bugprone-reserved-identifier)

static bool shows_a_frame(void)
{
    Window *window = window_open(320, 180, (WindowSize){0}, false);
    if (!window)
        return false;
    const DrawList *frame = window_begin_frame(window, false);
    const bool shown = frame && frame->width == 320;
    window_end_frame(window);
    window_close(window);
    return shown;
}

static void each_way_is_tried_in_turn(void)
{
    has_software = true;
    CHECK(shows_a_frame());
    has_software = false;
    CHECK(shows_a_frame());
    has_any = false;
    CHECK(!shows_a_frame());
}

static void the_screen_saver_is_held_off_only_on_request(void)
{
    has_any = true;
    Window *window = window_open(320, 180, (WindowSize){0}, false);
    CHECK(SDL_IsScreenSaverEnabled());
    window_keep_screen_on(true);
    CHECK(!SDL_IsScreenSaverEnabled());
    window_keep_screen_on(false);
    CHECK(SDL_IsScreenSaverEnabled());
    window_close(window);
}

int main(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    RUN(each_way_is_tried_in_turn);
    RUN(the_screen_saver_is_held_off_only_on_request);
    return check_finish();
}
