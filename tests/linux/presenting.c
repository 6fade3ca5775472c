/* A window opens by whichever way of presenting works. */
#include <SDL.h>

#include "platform/window_parts.h"
#include "support/check.h"

static bool has_plain, has_software, has_any = true;

/* As under sdl2-compat on Wayland, and worse. */
static bool can_present(void)
{
    return has_any && (has_software || !SDL_GetHint(SDL_HINT_RENDER_DRIVER)) &&
           (has_plain || !SDL_GetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION));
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
    Window *window = window_open((WindowWish){.width = 320, .height = 180});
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
    Window *window = window_open((WindowWish){.width = 320, .height = 180});
    CHECK(SDL_IsScreenSaverEnabled());
    window_keep_screen_on(true);
    CHECK(!SDL_IsScreenSaverEnabled());
    window_keep_screen_on(false);
    CHECK(SDL_IsScreenSaverEnabled());
    window_close(window);
}

/* Of a window whose sides do not divide evenly. */
static void a_lower_resolution_fills_the_window(void)
{
    Window *window = window_open((WindowWish){.width = 325, .height = 181});
    for (int divisor = 1; divisor <= 4; divisor++) {
        window->presenter.governor.steps_down = divisor - 1;
        DrawList *frame = window_begin_frame(window, false);
        CHECK_EQUAL(frame->width, (325 + divisor - 1) / divisor);
        draw_list_tint(frame, RGB((Colour)divisor));
        draw_list_add_box(frame, (PixelBox){7, 5, 8, 6}, WHITE);
        window_end_frame(window);
        const SDL_Surface *surface = SDL_GetWindowSurface(window->window);
        const Canvas shown = {surface->pixels, surface->w, surface->h, surface->pitch / 4};
        int wrong = 0;
        for (int y = 0; y < shown.height; y++) {
            for (int x = 0; x < shown.width; x++)
                wrong += canvas_row(&shown, y)[x] !=
                         (x / divisor == 7 && y / divisor == 5 ? WHITE : RGB((Colour)divisor));
        }
        CHECK_EQUAL(wrong, 0);
    }
    window_close(window);
}

int main(void)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    RUN(each_way_is_tried_in_turn);
    RUN(the_screen_saver_is_held_off_only_on_request);
    has_software = has_plain = true;
    RUN(a_lower_resolution_fills_the_window);
    return check_finish();
}
