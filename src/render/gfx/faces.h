/* The font files, through SDL_ttf. Each is opened only when those before it lack a character. */
#ifndef HOP_RENDER_GFX_FACES_H
#define HOP_RENDER_GFX_FACES_H

#include "render/gfx/draw_list.h"

typedef struct Faces Faces;

enum { NO_FACE = -1 };

/* Text that one face shapes as a whole, in one script and direction. */
typedef struct {
    const char *text; /* valid UTF-8 */
    int face;
    int size; /* in pixels */
    const char *script;
    bool right_to_left;
} Shaping;

/* Paths that lead to no font are passed over. */
Faces *faces_open(char *const *paths, size_t count);
void faces_close(Faces *faces);

/* The first that has them all, or NO_FACE. */
int faces_find(Faces *faces, const uint32_t *characters, size_t count);

int faces_measure(Faces *faces, Shaping shaping);

/* In white, for the caller to release. `ascent` is how much of it is above the baseline. */
Sprite *faces_render(Faces *faces, Shaping shaping, int *ascent);

#endif
