/* SDL's events as the game's inputs. */
#include "platform/window_parts.h"

#include <math.h>
#include <stdlib.h>

#include "base/exact.h"
#include "base/memory.h"
#include "platform/keyboard.h"
#include "platform/system.h"

#define MILLISECOND (SECOND / 1000)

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
static double pixels_to_a_point(const Window *window)
{
    int points = 1;
    SDL_GetWindowSize(window->window, &points, NULL);
    return window->frame.width && points ? (double)window->frame.width / points : 1;
}

static void give_pointer(const Window *window, Input *input, InputKind kind, int x, int y)
{
    const double density = pixels_to_a_point(window);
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
    case SDL_TEXTEDITING:
        input->caret = event->edit.start;
        return give_text(window, input, INPUT_COMPOSING, event->edit.text);
#if SDL_VERSION_ATLEAST(2, 0, 22)
    case SDL_TEXTEDITING_EXT: /* more than 31 bytes of it */
        input->caret = event->editExt.start;
        return give_and_free_text(window, input, INPUT_COMPOSING, event->editExt.text);
#endif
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
        if (window->typing.h && input->down && input->control && input->letter == 'v')
            return give_and_free_text(window, input, INPUT_TEXT, SDL_GetClipboardText());
        return true;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED ||
            event->window.event == SDL_WINDOWEVENT_MAXIMIZED ||
            event->window.event == SDL_WINDOWEVENT_RESTORED)
            window_note_shape(window);
        if (event->window.event == SDL_WINDOWEVENT_SIZE_CHANGED)
            return window_give_fullscreen(window, input);
        input->kind = event->window.event == SDL_WINDOWEVENT_FOCUS_GAINED ? INPUT_FOCUS_GAINED
                                                                          : INPUT_FOCUS_LOST;
        return input->kind == INPUT_FOCUS_GAINED ||
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
               event->window.event == SDL_WINDOWEVENT_MINIMIZED;
    case SDL_KEYMAPCHANGED:
        keyboard_names(&window->key_names, true);
        return false;
    case SDL_RENDER_TARGETS_RESET:
    case SDL_RENDER_DEVICE_RESET:
        presenter_forget_textures(&window->presenter);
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

/* A mouse can report a thousand places a second, and in a drag each would make a new stage. */
static bool is_overtaken(const SDL_Event *event)
{
    SDL_Event next;
    return event->type == SDL_MOUSEMOTION &&
           SDL_PeepEvents(&next, 1, SDL_PEEKEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) == 1 &&
           next.type == SDL_MOUSEMOTION;
}

bool window_next_input(Window *window, Input *input)
{
    *input = (Input){.time = window->quiet_at};
    if (system_signal_came()) {
        input->kind = INPUT_TERMINATE;
        return true;
    }
    for (bool given = gamepads_next_input(&window->gamepads, input); !given;) {
        SDL_Event event;
        if (!SDL_PollEvent(&event)) {
            window->quiet_at = window_time();
            if (window_next_shape(window, input))
                return true;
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
        given = !is_overtaken(&event) && translate(window, &event, input);
        if (given || changes_picture(&event)) {
            window->still = false;
            window->frame_due =
                min64(window->frame_due, window->quiet_at + SECOND / TICKS_PER_SECOND);
        }
    }
    return true;
}

void window_use_gamepads(Window *window, bool by_label)
{
    gamepads_start(&window->gamepads, by_label);
}

void window_set_typing(Window *window, Rect place)
{
    const double density = pixels_to_a_point(window);
    SDL_Rect points = {(int)(place.left / density), (int)(place.top / density),
                       (int)ceil(place.width / density), (int)ceil(place.height / density)};
    if (!points.h != !window->typing.h)
        (points.h ? SDL_StartTextInput : SDL_StopTextInput)();
    if (points.h && !SDL_RectEquals(&points, &window->typing))
        SDL_SetTextInputRect(&points);
    window->typing = points;
}
