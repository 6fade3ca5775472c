/* The inside of a window, shared by the files that make it up. */
#ifndef HOP_PLATFORM_WINDOW_PARTS_H
#define HOP_PLATFORM_WINDOW_PARTS_H

#include "platform/gamepads.h"
#include "platform/presenter.h"
#include "platform/window.h"

struct Window {
    SDL_Window *window;
    Presenter presenter;
    DrawList frame;
    bool fullscreen;
    SDL_Rect typing;        /* in points; it has no height unless text is wanted */
    WindowSize size;        /* as last reported */
    bool looked_fullscreen; /* when it was last looked at */
    Nanoseconds settles_at; /* after a change of shape; or 0 */
    char *text;             /* of the last input */
    Nanoseconds frame_due, drawn_at;
    bool still; /* the last frame was, and nothing has happened since */
    Gamepads gamepads;
    Nanoseconds quiet_at; /* when the event queue was last seen empty */
    Uint16 modifiers;     /* as of the event being handled, which SDL's own state may be past */
    KeyNames key_names;
};

/* window_create.c. It starts hidden, since making a renderer can replace it. */
bool window_create(Window *window, WindowWish wish);

/* window_shape.c */
WindowSize window_first_size(WindowWish wish);

/* Call once it is shown, and after switching full screen. */
void window_take_shape(Window *window);

/* Call when it may have changed. */
void window_note_shape(Window *window);

/* Whether the desktop has just switched it. */
bool window_give_fullscreen(Window *window, Input *input);

/* What the user or the desktop has made of it, once that has settled. */
bool window_next_shape(Window *window, Input *input);

#endif
