/* The window's size and full screen, which the desktop can change as well as the game. */
#include "platform/window_parts.h"

#include "base/exact.h"

/* A change comes as a burst of events, whose sizes and flags do not agree until the last. */
#define SETTLING (SECOND / 5)

/* The points that a centred window must leave free, for its title bar to be within reach. */
enum { TITLE_ROOM = 64 };

/* On Windows a size is in pixels, however dense the display. SDL can scale it there, but in 2.26
 * the processor's picture then fills only part of the window. */
static double display_scale(void)
{
    float dots = 0;
    const bool in_pixels = SDL_strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0;
    return in_pixels && SDL_GetDisplayDPI(0, NULL, &dots, NULL) == 0 && dots > 96 ? dots / 96 : 1;
}

WindowSize window_first_size(WindowWish wish)
{
    const WindowSize asked = {wish.width, wish.height, false};
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) != 0)
        return wish.last.width ? wish.last : asked;
    if (wish.last.width)
        return (WindowSize){SDL_min(wish.last.width, room.w), SDL_min(wish.last.height, room.h),
                            wish.last.maximised};
    if (!wish.suits_display)
        return asked;
    const double scale = display_scale();
    const int height = room.h - (int)(TITLE_ROOM * scale);
    const int width = (int)clamp64(SDL_min(room.w, height * asked.width / asked.height),
                                   SMALLEST_SIDE, (int)(asked.width * scale));
    return (WindowSize){width, width * asked.height / asked.width, false};
}

static bool has_flag(const Window *window, SDL_WindowFlags flag)
{
    return (SDL_GetWindowFlags(window->window) & flag) != 0;
}

/* On X11, SDL2's flag only says what it has itself asked for. */
static bool looks_fullscreen(const Window *window)
{
    int width;
    int height;
    SDL_GetWindowSize(window->window, &width, &height);
    SDL_Rect display;
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") != 0 ||
        SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(window->window), &display) != 0)
        return has_flag(window, SDL_WINDOW_FULLSCREEN);
    return width >= display.w && height >= display.h;
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    if (fullscreen == window->fullscreen)
        return;
    /* SDL will not leave a full screen that it does not know it is in. */
    if (!fullscreen && !has_flag(window, SDL_WINDOW_FULLSCREEN))
        SDL_SetWindowFullscreen(window->window, SDL_WINDOW_FULLSCREEN_DESKTOP);
    SDL_SetWindowFullscreen(window->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->fullscreen = fullscreen;
    window_take_shape(window);
}

void window_take_shape(Window *window)
{
    if (window->size.maximised && !window->fullscreen)
        SDL_MaximizeWindow(window->window);
    window_note_shape(window);
}

void window_note_shape(Window *window)
{
    window->settles_at = window_time() + SETTLING;
}

bool window_give_fullscreen(Window *window, Input *input)
{
    const bool fullscreen = looks_fullscreen(window);
    const bool switched =
        fullscreen != window->looked_fullscreen && fullscreen != window->fullscreen;
    window->looked_fullscreen = fullscreen;
    if (!switched)
        return false;
    if (!fullscreen) /* or SDL would not enter it again */
        SDL_SetWindowFullscreen(window->window, 0);
    input->kind = INPUT_FULLSCREEN;
    input->down = window->fullscreen = fullscreen;
    return true;
}

bool window_next_shape(Window *window, Input *input)
{
    if (!window->settles_at || window_time() < window->settles_at)
        return false;
    WindowSize now = {.maximised = has_flag(window, SDL_WINDOW_MAXIMIZED)};
    SDL_GetWindowSize(window->window, &now.width, &now.height);
    if (window_give_fullscreen(window, input))
        return true;
    window->settles_at = 0;
    now.width =
        now.maximised ? window->size.width : (int)clamp64(now.width, SMALLEST_SIDE, LARGEST_SIDE);
    now.height =
        now.maximised ? window->size.height : (int)clamp64(now.height, SMALLEST_SIDE, LARGEST_SIDE);
    if (window->fullscreen || window->looked_fullscreen || has_flag(window, SDL_WINDOW_MINIMIZED) ||
        window_size_equals(now, window->size))
        return false;
    input->kind = INPUT_RESIZED;
    input->size = window->size = now;
    return true;
}
