/* Gets a frame's list onto the window: through the GPU, or composed by the processor. */
#ifndef HOP_PLATFORM_PRESENTER_H
#define HOP_PLATFORM_PRESENTER_H

#include "platform/governor.h"
#include "render/gfx/composer.h"
#include "render/gfx/gpu.h"

typedef struct {
    SDL_Window *window;
    SDL_Renderer *renderer;
    bool in_software;  /* the renderer is SDL's own, which shows the window's surface */
    bool vsynced;      /* or so it says */
    int width, height; /* of the window, in pixels */
    int divisor;       /* of that, for the frame in hand */
    Gpu *gpu;          /* NULL if the processor draws */
    Composer composer;
    Governor governor;
    bool small_print; /* is in the picture */
    Canvas canvas;    /* for a picture that cannot be composed where it is shown */
    SDL_Texture *texture;
    Nanoseconds begun_at;
} Presenter;

/* It takes the renderer over. */
Presenter presenter_on(SDL_Window *window, SDL_Renderer *renderer, bool use_gpu);
void presenter_free(Presenter *presenter);

/* Empties the list, and gives it the size to draw at. Returns false if there is none. */
bool presenter_begin(Presenter *presenter, DrawList *frame);
void presenter_show(Presenter *presenter, const DrawList *frame);

/* The next frame that needs them makes them again. */
void presenter_forget_textures(Presenter *presenter);

#endif
