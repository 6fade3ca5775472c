#include "platform/presenter.h"

Presenter presenter_on(SDL_Window *window, SDL_Renderer *renderer)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    return (Presenter){window, renderer, .in_software = (info.flags & SDL_RENDERER_SOFTWARE) != 0};
}

void presenter_forget_textures(Presenter *presenter)
{
    if (presenter->texture)
        SDL_DestroyTexture(presenter->texture);
    presenter->texture = NULL;
}

void presenter_free(Presenter *presenter)
{
    presenter_forget_textures(presenter);
    composer_free(&presenter->composer);
    canvas_free(&presenter->canvas);
}

/* The software renderer presents the window's own pixels. Drawing on those spares it a copy of the
 * whole picture, which would cost more than the drawing does. With none, they are NULL. */
static Canvas window_pixels(const Presenter *presenter)
{
    const SDL_Surface *surface =
        presenter->in_software ? SDL_GetWindowSurface(presenter->window) : NULL;
    if (!surface || surface->format->format != SDL_PIXELFORMAT_RGB888 || SDL_MUSTLOCK(surface))
        return (Canvas){0};
    return (Canvas){surface->pixels, surface->w, surface->h, surface->pitch / (int)sizeof(Colour)};
}

bool presenter_begin(Presenter *presenter, DrawList *frame)
{
    Canvas shown = window_pixels(presenter);
    if (!shown.pixels)
        SDL_GetRendererOutputSize(presenter->renderer, &shown.width, &shown.height);
    if (shown.width <= 0 || shown.height <= 0)
        return false;
    presenter->width = shown.width;
    presenter->height = shown.height;
    draw_list_restart(frame, shown.width, shown.height);
    return true;
}

/* Blending reads what is under it, which a locked texture does not allow. */
static void compose_in_memory(Presenter *presenter, const DrawList *frame)
{
    Canvas *canvas = &presenter->canvas;
    if (canvas->width != frame->width || canvas->height != frame->height) {
        presenter_forget_textures(presenter);
        canvas_free(canvas);
        *canvas = canvas_create(frame->width, frame->height);
    }
    composer_draw(&presenter->composer, frame, canvas);
}

static void upload(Presenter *presenter)
{
    const Canvas *canvas = &presenter->canvas;
    if (!presenter->texture)
        presenter->texture =
            SDL_CreateTexture(presenter->renderer, SDL_PIXELFORMAT_RGB888,
                              SDL_TEXTUREACCESS_STREAMING, canvas->width, canvas->height);
    SDL_UpdateTexture(presenter->texture, NULL, canvas->pixels,
                      canvas->stride * (int)sizeof(Colour));
    SDL_RenderCopy(presenter->renderer, presenter->texture, NULL, NULL);
}

void presenter_show(Presenter *presenter, const DrawList *frame)
{
    Canvas shown = window_pixels(presenter);
    if (shown.width == frame->width && shown.height == frame->height) {
        composer_draw(&presenter->composer, frame, &shown);
    } else {
        compose_in_memory(presenter, frame);
        upload(presenter);
    }
    SDL_RenderPresent(presenter->renderer);
}
