#include "render/gfx/image.h"

#include <SDL.h>
#include <stdlib.h>
#ifdef HOP_HAVE_PNG
#include <png.h>
#endif

#include "base/memory.h"

static const char *encode_png(Buffer *out, const SDL_Surface *rgb)
{
#ifdef HOP_HAVE_PNG
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)rgb->w,
                       .height = (png_uint_32)rgb->h,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *bytes = mem_alloc(size, 1);
    const int written =
        png_image_write_to_memory(&image, bytes, &size, 0, rgb->pixels, rgb->pitch, NULL);
    buffer_add(out, bytes, written ? size : 0);
    free(bytes);
    return written ? NULL : "libpng could not encode it";
#else
    (void)out;
    (void)rgb;
    return "this copy was built without libpng; name a .bmp file instead";
#endif
}

static const char *encode_bmp(Buffer *out, SDL_Surface *rgb)
{
    const int room = rgb->pitch * rgb->h + 1024;
    char *bytes = mem_alloc((size_t)room, 1);
    SDL_RWops *stream = SDL_RWFromMem(bytes, room);
    const int failed = !stream || SDL_SaveBMP_RW(rgb, stream, 0) != 0;
    if (stream) {
        buffer_add(out, bytes, (size_t)SDL_RWtell(stream));
        SDL_RWclose(stream);
    }
    free(bytes);
    return failed ? SDL_GetError() : NULL;
}

const char *image_encode(Buffer *out, const Canvas *canvas, ImageFormat format)
{
    SDL_Surface *rgb =
        SDL_CreateRGBSurfaceWithFormat(0, canvas->width, canvas->height, 24, SDL_PIXELFORMAT_RGB24);
    if (!rgb)
        return SDL_GetError();
    SDL_ConvertPixels(canvas->width, canvas->height, SDL_PIXELFORMAT_RGB888, canvas->pixels,
                      canvas->stride * 4, SDL_PIXELFORMAT_RGB24, rgb->pixels, rgb->pitch);
    const char *problem = format == IMAGE_PNG ? encode_png(out, rgb) : encode_bmp(out, rgb);
    SDL_FreeSurface(rgb);
    return problem;
}
