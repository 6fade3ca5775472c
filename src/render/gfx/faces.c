#include "render/gfx/faces.h"

#include <SDL_ttf.h>
#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"
#include "base/source.h"

enum { MOST_FACES = 64, FIRST_SIZE = 20, LARGEST_IN_MEMORY = 256 * 1024 };

typedef struct {
    TTF_Font *file;
    int size;
    void *bytes; /* NULL if it is read as it is needed */
} Face;

struct Faces {
    Paths paths;
    size_t tried; /* of the paths */
    Face open[MOST_FACES];
    int count;
    bool started;
};

Faces *faces_open(char *const *paths, size_t count)
{
    Faces *faces = mem_alloc(1, sizeof *faces);
    faces->started = TTF_Init() == 0;
    for (size_t i = 0; faces->started && i < count; i++)
        LIST_PUSH(&faces->paths, mem_copy_string(paths[i]));
    return faces;
}

void faces_close(Faces *faces)
{
    for (int i = 0; i < faces->count; i++) {
        TTF_CloseFont(faces->open[i].file);
        SDL_free(faces->open[i].bytes);
    }
    if (faces->started)
        TTF_Quit();
    paths_free(&faces->paths);
    free(faces);
}

/* Hinting seeks about a font thousands of times, which the first picture would wait for. */
static Face open_face(const char *path)
{
    Face face = {.size = FIRST_SIZE};
    SDL_RWops *stream = file_exists(path) ? SDL_RWFromFile(path, "rb") : NULL;
    if (stream && SDL_RWsize(stream) <= LARGEST_IN_MEMORY) {
        size_t size = 0;
        face.bytes = SDL_LoadFile_RW(stream, &size, true);
        stream = SDL_RWFromConstMem(face.bytes, (int)size);
    }
    face.file = stream ? TTF_OpenFontRW(stream, true, FIRST_SIZE) : NULL;
    if (!face.file) {
        SDL_free(face.bytes);
        return (Face){0};
    }
    TTF_SetFontHinting(face.file, TTF_HINTING_LIGHT_SUBPIXEL);
    return face;
}

static bool open_another(Faces *faces)
{
    while (faces->count < MOST_FACES && faces->tried < faces->paths.count) {
        const Face face = open_face(faces->paths.items[faces->tried++]);
        if (face.file) {
            faces->open[faces->count++] = face;
            return true;
        }
    }
    return false;
}

int faces_find(Faces *faces, const uint32_t *characters, size_t count)
{
    for (int face = 0; face < faces->count || open_another(faces); face++) {
        size_t had = 0;
        while (had < count && TTF_GlyphIsProvided32(faces->open[face].file, characters[had]))
            had++;
        if (had == count)
            return face;
    }
    return NO_FACE;
}

static TTF_Font *prepare(Faces *faces, Shaping shaping)
{
    Face *face = &faces->open[shaping.face];
    if (face->size != shaping.size)
        TTF_SetFontSize(face->file, shaping.size);
    face->size = shaping.size;
#if SDL_TTF_VERSION_ATLEAST(2, 20, 0)
    TTF_SetFontScriptName(face->file, shaping.script);
    TTF_SetFontDirection(face->file, shaping.right_to_left ? TTF_DIRECTION_RTL : TTF_DIRECTION_LTR);
#endif
    return face->file;
}

int faces_measure(Faces *faces, Shaping shaping)
{
    int width = 0;
    TTF_SizeUTF8(prepare(faces, shaping), shaping.text, &width, NULL);
    return width;
}

static SDL_Surface *render_white(TTF_Font *file, const char *text)
{
    return TTF_RenderUTF8_Blended(file, text, (SDL_Color){255, 255, 255, 255});
}

static Canvas canvas_of(const SDL_Surface *picture)
{
    return (Canvas){picture->pixels, picture->w, picture->h, picture->pitch / (int)sizeof(Colour)};
}

static int first_solid_row(Canvas canvas)
{
    for (int y = 0; y < canvas.height; y++) {
        int x = 0;
        while (x < canvas.width && colour_is_opaque(canvas_row(&canvas, y)[x]))
            x++;
        if (x == canvas.width)
            return y;
    }
    return 0;
}

static int struck_row(TTF_Font *file, const char *text)
{
    TTF_SetFontStyle(file, TTF_STYLE_STRIKETHROUGH);
    SDL_Surface *picture = render_white(file, text);
    TTF_SetFontStyle(file, TTF_STYLE_NORMAL);
    const int row = picture ? first_solid_row(canvas_of(picture)) : 0;
    SDL_FreeSurface(picture);
    return row;
}

Sprite *faces_render(Faces *faces, Shaping shaping, int *ascent)
{
    TTF_Font *file = prepare(faces, shaping);
    SDL_Surface *picture = render_white(file, shaping.text);
    *ascent = TTF_FontAscent(file);
    if (!picture)
        return NULL;
    /* SDL_ttf moves text down to make room for a tall accent, and does not say how far. A line
     * through the text moves with it. */
    if (picture->h > TTF_FontHeight(file))
        *ascent += (int)clamp64(struck_row(file, shaping.text) - struck_row(file, " "), 0,
                                picture->h - TTF_FontHeight(file));
    const Canvas canvas = canvas_of(picture);
    for (int i = 0; i < canvas.stride * canvas.height; i++)
        canvas.pixels[i] = (canvas.pixels[i] >> 24) * 0x01010101U;
    Sprite *sprite = sprite_from_canvas(&canvas);
    SDL_FreeSurface(picture);
    return sprite;
}
