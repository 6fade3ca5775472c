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

/* With no GPU, SDL would still present through a software OpenGL, at several times the cost. So the
 * cheapest way comes first, but Wayland has no plain framebuffer. */
typedef enum {
    PRESENT_PLAINLY,
    PRESENT_FROM_SOFTWARE,
    PRESENT_AS_SDL_LIKES,
    PRESENT_WAYS
} Presenting;

/* The same name in the environment overrides it. */
static void suggest(const char *hint, const char *value)
{
    SDL_SetHintWithPriority(hint, value, SDL_HINT_DEFAULT);
}

static bool shows_nothing(const char *driver)
{
    return SDL_strcmp(driver, "offscreen") == 0 || SDL_strcmp(driver, "dummy") == 0;
}

bool window_would_be_seen(void)
{
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    return system_has_display() && !(chosen && shows_nothing(chosen));
}

static bool start_video(Presenting way)
{
    if (way != PRESENT_AS_SDL_LIKES)
        suggest(SDL_HINT_RENDER_DRIVER, "software");
    if (way == PRESENT_PLAINLY)
        suggest(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    suggest(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    suggest(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    suggest(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    /* With no display SDL settles for a driver that shows nothing. */
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if ((chosen && *chosen) || !shows_nothing(SDL_GetCurrentVideoDriver()))
        return true;
    SDL_SetError("there is no display");
    return false;
}

/* It starts hidden, since making a renderer can replace it. */
static bool create(Window *window, int width, int height, WindowSize last)
{
    const bool gpu = system_has_gpu();
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (window->fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    for (int tried = 0; tried < PRESENT_WAYS && !window->renderer; tried++) {
        const Presenting way =
            (Presenting)(((gpu ? PRESENT_AS_SDL_LIKES : 0) + tried) % PRESENT_WAYS);
        if (tried) /* SDL remembers its hints, and what it made of them, until it quits */
            SDL_Quit();
        window->window = NULL;
        if (!start_video(way))
            return false;
        window->size =
            last.width ? window_size_on_display(last) : (WindowSize){width, height, false};
        window->window =
            SDL_CreateWindow("Island Hop", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                             window->size.width, window->size.height, flags);
        if (window->window)
            window->renderer = SDL_CreateRenderer(window->window, -1,
                                                  gpu && !tried ? SDL_RENDERER_PRESENTVSYNC : 0);
    }
    return window->renderer != NULL;
}

Window *window_open(int width, int height, WindowSize last, bool fullscreen)
{
    Window *window = mem_alloc(1, sizeof *window);
    system_hold_signals();
    window->fullscreen = fullscreen;
    if (!create(window, width, height, last)) {
        fprintf(stderr,
                "island-hop: error: cannot open a window: %s\n"
                "Run it from a desktop, or use a command that needs none, such as \"shot\".\n",
                SDL_GetError());
        window_close(window);
        return NULL;
    }
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(window->renderer, &info);
    window->presenter = presenter_on(window->window, window->renderer);
    window->vsynced =
        (info.flags & SDL_RENDERER_PRESENTVSYNC) && (info.flags & SDL_RENDERER_ACCELERATED);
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
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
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
    if (!window->vsynced ||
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
