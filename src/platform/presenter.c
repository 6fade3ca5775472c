#include "platform/presenter.h"

#include "platform/window.h"

Presenter presenter_on(SDL_Window *window, SDL_Renderer *renderer, bool use_gpu)
{
    SDL_RendererInfo info = {0};
    SDL_GetRendererInfo(renderer, &info);
    const bool in_software = (info.flags & SDL_RENDERER_SOFTWARE) != 0;
    return (Presenter){window, renderer, in_software,
                       .vsynced = !in_software && (info.flags & SDL_RENDERER_PRESENTVSYNC),
                       .gpu = use_gpu ? gpu_create(renderer) : NULL};
}

static void drop_texture(Presenter *presenter)
{
    if (presenter->texture)
        SDL_DestroyTexture(presenter->texture);
    presenter->texture = NULL;
}

void presenter_forget_textures(Presenter *presenter)
{
    drop_texture(presenter);
    if (presenter->gpu)
        gpu_forget_textures(presenter->gpu);
}

void presenter_free(Presenter *presenter)
{
    drop_texture(presenter);
    gpu_free(presenter->gpu);
    composer_free(&presenter->composer);
    canvas_free(&presenter->canvas);
    if (presenter->renderer)
        SDL_DestroyRenderer(presenter->renderer);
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

/* A composed picture may have to be one texture, and no larger than a texture can be. */
static int divisor_of(const Presenter *presenter)
{
    SDL_RendererInfo info;
    if (presenter->gpu || SDL_GetRendererInfo(presenter->renderer, &info) != 0)
        return 1;
    int divisor = presenter->small_print
                      ? governor_divisor_for_print(&presenter->governor, presenter->height)
                      : governor_divisor(&presenter->governor);
    while (info.max_texture_width && info.max_texture_height &&
           (presenter->width > info.max_texture_width * divisor ||
            presenter->height > info.max_texture_height * divisor))
        divisor++;
    return divisor;
}

bool presenter_begin(Presenter *presenter, DrawList *frame)
{
    Canvas shown = window_pixels(presenter);
    if (!shown.pixels)
        SDL_GetRendererOutputSize(presenter->renderer, &shown.width, &shown.height);
    if (shown.width <= 0 || shown.height <= 0)
        return false;
    if (shown.width != presenter->width || shown.height != presenter->height)
        presenter->governor = (Governor){0};
    presenter->width = shown.width;
    presenter->height = shown.height;
    presenter->divisor = divisor_of(presenter);
    presenter->begun_at = window_time();
    draw_list_restart(frame, (shown.width - 1) / presenter->divisor + 1,
                      (shown.height - 1) / presenter->divisor + 1);
    return true;
}

/* Blending reads what is under it, which a locked texture does not allow. */
static Canvas *own_canvas(Presenter *presenter, const DrawList *frame)
{
    Canvas *canvas = &presenter->canvas;
    if (canvas->width != frame->width || canvas->height != frame->height) {
        drop_texture(presenter);
        canvas_free(canvas);
        *canvas = canvas_create(frame->width, frame->height);
    }
    return canvas;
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
    SDL_RenderCopy(
        presenter->renderer, presenter->texture, NULL,
        &(SDL_Rect){0, 0, canvas->width * presenter->divisor, canvas->height * presenter->divisor});
}

static void show_composed(Presenter *presenter, const DrawList *frame)
{
    Canvas shown = window_pixels(presenter);
    const bool in_place = shown.width == frame->width && shown.height == frame->height;
    composer_draw(&presenter->composer, frame, in_place ? &shown : own_canvas(presenter, frame));
    FrameCost cost = {.composing = window_time() - presenter->begun_at};
    if (!shown.pixels)
        upload(presenter);
    else if (!in_place)
        canvas_enlarge(&presenter->canvas, &shown, presenter->divisor);
    cost.whole = window_time() - presenter->begun_at;
    SDL_RenderPresent(presenter->renderer);
    if (!presenter->vsynced) /* or most of it was a wait */
        cost.whole = window_time() - presenter->begun_at;
    if (presenter->divisor >= governor_divisor(&presenter->governor)) /* or it was overruled */
        governor_note(&presenter->governor, cost, presenter->height);
}

void presenter_show(Presenter *presenter, const DrawList *frame)
{
    if (presenter->gpu && gpu_draw(presenter->gpu, frame)) {
        SDL_RenderPresent(presenter->renderer);
        return;
    }
    /* A GPU that is out of room may still have enough for one picture. */
    if (presenter->gpu)
        gpu_forget_textures(presenter->gpu);
    show_composed(presenter, frame);
}
