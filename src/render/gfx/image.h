/* A canvas as the bytes of a picture file. */
#ifndef HOP_RENDER_GFX_IMAGE_H
#define HOP_RENDER_GFX_IMAGE_H

#include "base/buffer.h"
#include "render/gfx/canvas.h"

typedef enum { IMAGE_PNG, IMAGE_BMP } ImageFormat;

/* Returns NULL, or the reason for failing. */
const char *image_encode(Buffer *out, const Canvas *canvas, ImageFormat format);

#endif
