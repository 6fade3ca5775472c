/* The window: keys in, pictures out, and the pace of frames. */
#ifndef HOP_PLATFORM_WINDOW_H
#define HOP_PLATFORM_WINDOW_H

#include "input/input.h"
#include "render/gfx/draw_list.h"
#include "ui/widgets.h"

typedef struct Window Window;

typedef struct {
    int width, height;
    WindowSize last; /* if there is one it is used instead, as far as the display allows */
    bool fullscreen;
    DrawWith draw_with;
    bool suits_display; /* the size is scaled for a dense one, and shrunk to fit a small one */
} WindowWish;

/* Returns NULL after saying why on stderr. */
Window *window_open(WindowWish wish);
void window_close(Window *window);

/* A guess from the environment, which starts nothing. */
bool window_would_be_seen(void);

Nanoseconds window_time(void);

/* Gives each input as it comes, and sleeps between them, until the next frame is due. */
bool window_next_input(Window *window, Input *input);

/* Lends an empty list to draw in. Returns NULL while there is nothing to show it in, and mostly
 * while the picture is `still`: not changing until there is an input. */
DrawList *window_begin_frame(Window *window, bool still);
void window_end_frame(Window *window);

/* Their inputs then come among the others. Face buttons go by their places, unless `by_label`. */
void window_use_gamepads(Window *window, bool by_label);

void window_set_fullscreen(Window *window, bool fullscreen);
/* It frees the list. */
void window_set_icon(Window *window, DrawList *picture);
void window_keep_screen_on(bool kept);
void window_show_pointer(bool shown);

/* While the picture has any, a slow processor does not cost it so much of its resolution. */
void window_set_small_print(Window *window, bool showing);
/* Typed text is reported only while the place has a height, so that no input method gets in the way
 * of play. One shows its choices beside it. */
void window_set_typing(Window *window, Rect place);

const KeyNames *window_key_names(const Window *window);

/* The names on a US keyboard, for pictures made without a window. */
void window_default_key_names(KeyNames *names);

#endif
