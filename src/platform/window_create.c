/* Makes the window and its renderer, in the best way that works here. */
#include "platform/window_parts.h"

#include "platform/graphics_driver.h"
#include "platform/system.h"

/* In the order that they are tried. With no GPU, SDL would still present through a software OpenGL,
 * at several times the cost. So the cheapest way comes next, but Wayland has no plain framebuffer.
 */
typedef enum {
    PRESENT_ACCELERATED,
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
    if (way == PRESENT_PLAINLY || way == PRESENT_FROM_SOFTWARE)
        suggest(SDL_HINT_RENDER_DRIVER, "software");
    if (way == PRESENT_PLAINLY)
        suggest(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    suggest(SDL_HINT_RENDER_BATCHING, "1"); /* naming a driver would turn it off */
    suggest(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    suggest(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    suggest(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
#if SDL_VERSION_ATLEAST(2, 0, 22)
    suggest(SDL_HINT_IME_SHOW_UI, "1"); /* or Windows would list no choices */
    suggest(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
#endif
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    /* With no display SDL settles for a driver that shows nothing. */
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if ((chosen && *chosen) || !shows_nothing(SDL_GetCurrentVideoDriver()))
        return true;
    SDL_SetError("there is no display");
    return false;
}

/* Someone who names one of SDL's drivers means it. "software" wins even over the setting, as the
 * way back from a GPU that shows nothing. */
static DrawWith as_overridden(DrawWith setting)
{
    const char *driver = SDL_getenv(SDL_HINT_RENDER_DRIVER);
    if (!driver || !*driver)
        return setting;
    if (SDL_strcasecmp(driver, "software") == 0)
        return DRAW_WITH_PROCESSOR;
    return setting == DRAW_WITH_BEST ? DRAW_WITH_GPU : setting;
}

static void make_presenter(Window *window, Presenting way, DrawWith with)
{
    const bool accelerated = way == PRESENT_ACCELERATED;
    SDL_Renderer *renderer = SDL_CreateRenderer(
        window->window, -1, accelerated ? SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC : 0);
    if (renderer && accelerated && with == DRAW_WITH_BEST && !graphics_driver_is_hardware(renderer))
        SDL_DestroyRenderer(renderer);
    else if (renderer)
        window->presenter = presenter_on(window->window, renderer, accelerated);
}

bool window_create(Window *window, WindowWish wish)
{
    const DrawWith with = as_overridden(wish.draw_with);
    const Presenting first =
        with == DRAW_WITH_GPU || (with == DRAW_WITH_BEST && system_may_have_gpu())
            ? PRESENT_ACCELERATED
            : PRESENT_PLAINLY;
    const Uint32 flags = SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (wish.fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    for (Presenting way = first; way < PRESENT_WAYS && !window->presenter.renderer; way++) {
        if (way != first) /* SDL remembers its hints, and what it made of them, until it quits */
            SDL_Quit();
        window->window = NULL;
        if (!start_video(way))
            return false;
        window->size = window_first_size(wish);
        window->window =
            SDL_CreateWindow("Island Hop", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                             window->size.width, window->size.height, flags);
        if (window->window)
            make_presenter(window, way, with);
    }
    return window->presenter.renderer != NULL;
}
