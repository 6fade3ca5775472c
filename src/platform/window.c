#include "platform/window.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/exact.h"
#include "base/memory.h"
#include "platform/gamepads.h"
#include "platform/keyboard.h"
#include "platform/system.h"

#define MILLISECOND (SECOND / 1000)
/* While the picture is still, the loop turns this seldom, and draws more seldom yet: only to show
 * what has come from a file or the solver. */
#define STILL_TURN (SECOND / 12)
#define STILL_FRAME SECOND

enum { SMALLEST_WIDTH = 320, SMALLEST_HEIGHT = 180 };

struct Window {
    SDL_Window *window;
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    int width, height; /* of the picture, in pixels */
    bool in_software, accelerated, fullscreen, typing;
    char *text; /* of the last input */
    Nanoseconds frame_due, drawn_at;
    bool still; /* the last frame was, and nothing has happened since */
    Gamepads gamepads;
    Nanoseconds quiet_at; /* when the event queue was last seen empty */
    Uint16 modifiers;     /* as of the event being handled, which SDL's own state may be past */
    KeyNames key_names;
};

Nanoseconds window_time(void)
{
    return mul_div((int64_t)SDL_GetPerformanceCounter(), SECOND,
                   (int64_t)SDL_GetPerformanceFrequency());
}

static bool start_video(void)
{
    /* With no GPU, SDL would still present through a software OpenGL, at several times the cost.
     * These are only defaults: the same names in the environment override them. */
    if (!system_has_gpu()) {
        SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_DEFAULT);
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
    }
    SDL_SetHintWithPriority(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0", SDL_HINT_DEFAULT);
    SDL_SetHintWithPriority(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1", SDL_HINT_DEFAULT);
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return false;
    /* With no display SDL settles for a driver that shows nothing. */
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *chosen = SDL_getenv("SDL_VIDEODRIVER");
    if ((chosen && *chosen) ||
        (SDL_strcmp(driver, "offscreen") != 0 && SDL_strcmp(driver, "dummy") != 0))
        return true;
    SDL_SetError("there is no display");
    return false;
}

Window *window_open(int width, int height, bool fullscreen)
{
    Window *window = mem_alloc(1, sizeof *window);
    window->fullscreen = fullscreen;
    const Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    if (start_video())
        window->window = SDL_CreateWindow("Island Hop", SDL_WINDOWPOS_CENTERED,
                                          SDL_WINDOWPOS_CENTERED, width, height, flags);
    if (window->window)
        window->renderer = SDL_CreateRenderer(window->window, -1,
                                              system_has_gpu() ? SDL_RENDERER_PRESENTVSYNC : 0);
    if (!window->renderer) {
        fprintf(stderr,
                "island-hop: error: cannot open a window: %s\n"
                "Run it from a desktop, or use a command that needs none, such as \"shot\".\n",
                SDL_GetError());
        window_close(window);
        return NULL;
    }
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(window->renderer, &info);
    window->in_software = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    window->accelerated =
        (info.flags & SDL_RENDERER_PRESENTVSYNC) && (info.flags & SDL_RENDERER_ACCELERATED);
    SDL_SetWindowMinimumSize(window->window, SDL_min(width, SMALLEST_WIDTH),
                             SDL_min(height, SMALLEST_HEIGHT));
    SDL_StopTextInput();
    keyboard_names(&window->key_names, true);
    gamepads_names(&window->key_names, SDL_CONTROLLER_TYPE_UNKNOWN);
    window->frame_due = window->quiet_at = window_time();
    return window;
}

static void drop_texture(Window *window)
{
    if (window->texture)
        SDL_DestroyTexture(window->texture);
    window->texture = NULL;
}

void window_close(Window *window)
{
    drop_texture(window);
    if (window->renderer)
        SDL_DestroyRenderer(window->renderer);
    if (window->window)
        SDL_DestroyWindow(window->window);
    free(window->text);
    SDL_Quit();
    free(window);
}

static bool give_text(Window *window, Input *input, InputKind kind, const char *text)
{
    free(window->text);
    input->kind = kind;
    input->text = window->text = mem_copy_string(text ? text : "");
    return text != NULL;
}

static bool give_and_free_text(Window *window, Input *input, InputKind kind, char *text)
{
    const bool given = give_text(window, input, kind, text);
    SDL_free(text);
    return given;
}

/* Under high DPI the pointer comes in points, and the picture is in pixels. */
static void give_pointer(const Window *window, Input *input, InputKind kind, int x, int y)
{
    int points = 1;
    SDL_GetWindowSize(window->window, &points, NULL);
    const double density = window->width && points ? (double)window->width / points : 1;
    input->kind = kind;
    input->x = x * density;
    input->y = y * density;
    input->shift = (window->modifiers & KMOD_SHIFT) != 0;
}

static bool translate(Window *window, const SDL_Event *event, Input *input)
{
    switch (event->type) {
    case SDL_MOUSEMOTION:
        give_pointer(window, input, INPUT_MOTION, event->motion.x, event->motion.y);
        return true;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        give_pointer(window, input, INPUT_BUTTON, event->button.x, event->button.y);
        input->down = event->type == SDL_MOUSEBUTTONDOWN;
        input->secondary = event->button.button != SDL_BUTTON_LEFT;
        input->clicks = event->button.clicks;
        return true;
    case SDL_MOUSEWHEEL:
        input->kind = INPUT_WHEEL;
        input->y = event->wheel.preciseY;
        return true;
    case SDL_TEXTINPUT:
        return give_text(window, input, INPUT_TEXT, event->text.text);
    case SDL_DROPFILE:
        return give_and_free_text(window, input, INPUT_DROP, event->drop.file);
    case SDL_DROPTEXT:
        SDL_free(event->drop.file);
        return false;
    case SDL_QUIT:
        input->kind = INPUT_QUIT;
        return true;
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        window->modifiers = event->key.keysym.mod;
        keyboard_translate(&event->key, input);
        if (window->typing && input->down && input->control && input->letter == 'v')
            return give_and_free_text(window, input, INPUT_TEXT, SDL_GetClipboardText());
        return true;
    case SDL_WINDOWEVENT:
        input->kind = event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED ? INPUT_FOCUS_GAINED
                                                                          : INPUT_FOCUS_LOST;
        return input->kind == INPUT_FOCUS_GAINED ||
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
               event->window.event == SDL_WINDOWEVENT_MINIMIZED;
    case SDL_KEYMAPCHANGED:
        keyboard_names(&window->key_names, true);
        return false;
    case SDL_RENDER_DEVICE_RESET:
        drop_texture(window);
        return false;
    default:
        gamepads_note(&window->gamepads, event, &window->key_names);
        return gamepads_next_input(&window->gamepads, input);
    }
}

static bool wait_for_event(const Window *window, SDL_Event *event, Nanoseconds most)
{
    const int milliseconds = (int)((most + MILLISECOND - 1) / MILLISECOND);
    if (!window->still || SDL_NumJoysticks() < 1)
        return SDL_WaitEventTimeout(event, milliseconds) != 0;
    /* With a gamepad, SDL's own wait wakes a thousand times a second. */
    SDL_Delay((Uint32)SDL_min(milliseconds, 20));
    return false;
}

/* A resting stick sends events without end. */
static bool changes_picture(const SDL_Event *event)
{
    return event->type != SDL_JOYAXISMOTION && event->type != SDL_CONTROLLERAXISMOTION;
}

bool window_next_input(Window *window, Input *input)
{
    *input = (Input){.time = window->quiet_at};
    for (bool given = gamepads_next_input(&window->gamepads, input); !given;) {
        SDL_Event event;
        if (!SDL_PollEvent(&event)) {
            window->quiet_at = window_time();
            const Nanoseconds left = window->frame_due - window->quiet_at;
            if (left <= 0)
                return false;
            if (!wait_for_event(window, &event, left))
                continue;
            window->quiet_at = window_time();
        }
        /* SDL stamps an event when it fetches it. One that came while a frame was being drawn gets
         * the earliest time that it could have had, so it is never a tick late. */
        *input = (Input){.time = window->quiet_at};
        given = translate(window, &event, input);
        if (given || changes_picture(&event)) {
            window->still = false;
            window->frame_due =
                min64(window->frame_due, window->quiet_at + SECOND / TICKS_PER_SECOND);
        }
    }
    return true;
}

/* The software renderer presents the window's own pixels. Drawing on those spares it a copy of the
 * whole picture, which would cost more than the drawing does. */
static bool lend_surface(Window *window, Frame *frame)
{
    const SDL_Surface *surface = window->in_software ? SDL_GetWindowSurface(window->window) : NULL;
    if (!surface || surface->format->format != SDL_PIXELFORMAT_RGB888 || SDL_MUSTLOCK(surface))
        return false;
    drop_texture(window);
    *frame =
        (Frame){surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(uint32_t)};
    return true;
}

static bool lend_texture(Window *window, Frame *frame)
{
    if (SDL_GetRendererOutputSize(window->renderer, &frame->width, &frame->height) != 0)
        return false;
    if (!window->texture || frame->width != window->width || frame->height != window->height) {
        drop_texture(window);
        window->texture =
            SDL_CreateTexture(window->renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_STREAMING,
                              frame->width, frame->height);
    }
    void *pixels;
    int pitch;
    if (!window->texture || SDL_LockTexture(window->texture, NULL, &pixels, &pitch) != 0)
        return false;
    frame->pixels = pixels;
    frame->stride = pitch / (int)sizeof(uint32_t);
    return true;
}

bool window_begin_frame(Window *window, bool still, Frame *frame)
{
    const bool unchanged = still && window->still && window_time() < window->drawn_at + STILL_FRAME;
    window->still = still;
    if (unchanged || SDL_GetWindowFlags(window->window) & SDL_WINDOW_MINIMIZED ||
        !(lend_surface(window, frame) || lend_texture(window, frame))) {
        window->frame_due = window_time() + STILL_TURN;
        return false;
    }
    window->width = frame->width;
    window->height = frame->height;
    return true;
}

/* Vsync is not to be trusted, so frames are always limited too: with a GPU to a little over the
 * display's rate, which leaves a working vsync in charge. */
static Nanoseconds frame_length(const Window *window)
{
    SDL_DisplayMode mode;
    if (!window->accelerated ||
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->window), &mode) != 0 ||
        mode.refresh_rate <= 0)
        return SECOND / TICKS_PER_SECOND;
    return SECOND / (mode.refresh_rate + 2);
}

void window_start_gamepads(void)
{
    gamepads_start();
}

void window_end_frame(Window *window)
{
    if (window->texture) {
        SDL_UnlockTexture(window->texture);
        SDL_RenderCopy(window->renderer, window->texture, NULL, NULL);
    }
    SDL_RenderPresent(window->renderer);
    window->drawn_at = window_time();
    window->frame_due = max64(window->frame_due + frame_length(window), window->drawn_at);
}

void window_set_fullscreen(Window *window, bool fullscreen)
{
    if (fullscreen != window->fullscreen)
        SDL_SetWindowFullscreen(window->window, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    window->fullscreen = fullscreen;
}

void window_set_icon(Window *window, const Frame *picture)
{
    SDL_Surface *icon =
        SDL_CreateRGBSurfaceWithFormatFrom(picture->pixels, picture->width, picture->height, 32,
                                           picture->stride * 4, SDL_PIXELFORMAT_ARGB8888);
    if (icon)
        SDL_SetWindowIcon(window->window, icon);
    SDL_FreeSurface(icon);
}

void window_show_pointer(bool shown)
{
    SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE);
}

void window_set_typing(Window *window, bool typing)
{
    if (typing != window->typing)
        (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    window->typing = typing;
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
