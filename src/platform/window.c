/* Opening the window, and the pace and pixels of its frames. */
#include "platform/window_parts.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/exact.h"
#include "base/memory.h"
#include "platform/keyboard.h"
#include "platform/system.h"

/* While the picture is still, the loop turns this seldom, and draws more seldom yet: only to show
 * what has come from a file or the solver. */
#define STILL_TURN (SECOND / 12)
#define STILL_FRAME SECOND

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 180 };

Window *window_open(WindowWish wish)
{
    Window *window = mem_alloc(1, sizeof *window);
    system_hold_signals();
    window->fullscreen = wish.fullscreen;
    if (!window_create(window, wish)) {
        fprintf(stderr,
                "island-hop: error: cannot open a window: %s\n"
                "Run it from a desktop, or use a command that needs none, such as \"shot\".\n",
                SDL_GetError());
        window_close(window);
        return NULL;
    }
    SDL_SetWindowMinimumSize(window->window, SDL_min(window->size.width, SMALLEST_WIDTH),
                             SDL_min(window->size.height, SMALLEST_HEIGHT));
    SDL_ShowWindow(window->window);
    window_take_shape(window);
    SDL_StopTextInput();
    keyboard_names(&window->key_names, true);
    gamepads_names(&window->key_names, SDL_CONTROLLER_TYPE_UNKNOWN);
    window->frame_due = window->quiet_at = window_time();
    return window;
}

void window_close(Window *window)
{
    presenter_free(&window->presenter);
    draw_list_free(&window->frame);
    if (window->window) {
        /* On X11, SDL wakes itself by a second connection. If a busy server came to that after the
         * window had gone, Xlib would end the program with status 1. So it is given a turn first.
         */
        SDL_HideWindow(window->window);
        SDL_Delay(30);
        SDL_DestroyWindow(window->window);
    }
    free(window->text);
    SDL_Quit();
    free(window);
}

DrawList *window_begin_frame(Window *window, bool still)
{
    const bool unchanged = still && window->still && window_time() < window->drawn_at + STILL_FRAME;
    window->still = still;
    if (unchanged || SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED ||
        !presenter_begin(&window->presenter, &window->frame)) {
        window->frame_due = window_time() + STILL_TURN;
        return NULL;
    }
    return &window->frame;
}

/* Vsync is not to be trusted, so frames are always limited too: with a GPU to a little over the
 * display's rate, which leaves a working vsync in charge. */
static Nanoseconds frame_length(const Window *window)
{
    SDL_DisplayMode mode;
    if (!window->presenter.vsynced ||
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode) != 0 ||
        mode.refresh_rate <= 0)
        return SECOND / TICKS_PER_SECOND;
    return SECOND / (mode.refresh_rate + 2);
}

void window_end_frame(Window *window)
{
    presenter_show(&window->presenter, &window->frame);
    window->drawn_at = window_time();
    window->frame_due = max64(window->frame_due + frame_length(window), window->drawn_at);
}

void window_keep_screen_on(bool kept)
{
    if (kept == (SDL_IsScreenSaverEnabled() == SDL_TRUE))
        (kept ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

void window_set_icon(Window *window, DrawList *picture)
{
    Canvas canvas = canvas_create(picture->width, picture->height);
    compose(picture, &canvas);
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormatFrom(canvas.pixels, canvas.width, canvas.height, 32,
                                           canvas.stride * 4, SDL_PIXELFORMAT_ARGB8888);
    if (icon)
        SDL_SetWindowIcon(window->window, icon);
    SDL_FreeSurface(icon);
    canvas_free(&canvas);
}

void window_show_pointer(bool shown)
{
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

const KeyNames *window_key_names(const Window *window)
{
    return &window->key_names;
}

void window_default_key_names(KeyNames *names)
{
    keyboard_names(names, false);
    gamepads_names(names, SDL_CONTROLLER_TYPE_UNKNOWN);
}

void window_set_small_print(Window *window, bool showing)
{
    window->presenter.small_print = showing;
}
