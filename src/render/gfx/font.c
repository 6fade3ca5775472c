#include "render/gfx/font.h"

#include <SDL_ttf.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/encoding.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/source.h"

enum { MOST_FACES = 8, GLYPH_SLOTS = 4096 };

typedef struct {
    char *path;
    TTF_Font *file; /* opened when it is first needed */
    int size;
    bool broken;
} Face;

typedef struct {
    uint32_t character;
    int size; /* 0 in an empty slot */
    int left, top, advance;
    Sprite *sprite;
} Glyph;

struct Font {
    Face faces[MOST_FACES];
    int face_count;
    Glyph glyphs[GLYPH_SLOTS];
    int glyph_count;
};

Font *font_open(char *const *paths, size_t count)
{
    Font *font = mem_alloc(1, sizeof *font);
    const bool started = TTF_Init() == 0;
    for (size_t i = 0; started && i < count && font->face_count < MOST_FACES; i++) {
        if (file_exists(paths[i]))
            font->faces[font->face_count++].path = mem_copy_string(paths[i]);
    }
    if (!font->face_count)
        fputs("island-hop: warning: no font was found, so there will be no text; install Quicksand "
              "(fonts-quicksand) or DejaVu Sans\n",
              stderr);
    return font;
}

static void forget_glyphs(Font *font)
{
    for (int i = 0; i < GLYPH_SLOTS; i++) {
        sprite_release(font->glyphs[i].sprite);
        font->glyphs[i] = (Glyph){0};
    }
    font->glyph_count = 0;
}

void font_close(Font *font)
{
    forget_glyphs(font);
    for (int i = 0; i < font->face_count; i++) {
        if (font->faces[i].file)
            TTF_CloseFont(font->faces[i].file);
        free(font->faces[i].path);
    }
    TTF_Quit();
    free(font);
}

static TTF_Font *face_with(Font *font, uint32_t character, int size)
{
    for (Face *face = font->faces; face < font->faces + font->face_count; face++) {
        if (!face->file && !face->broken) {
            face->file = TTF_OpenFont(face->path, size);
            face->size = size;
            face->broken = !face->file;
            if (face->file)
                TTF_SetFontHinting(face->file, TTF_HINTING_LIGHT);
        }
        if (face->broken || !TTF_GlyphIsProvided32(face->file, character))
            continue;
        if (face->size != size)
            TTF_SetFontSize(face->file, size);
        face->size = size;
        return face->file;
    }
    return NULL;
}

static Glyph render_glyph(Font *font, uint32_t character, int size)
{
    Glyph glyph = {.character = character, .size = size};
    uint32_t shown = character_is_space(character) ? ' ' : character;
    TTF_Font *face = face_with(font, shown, size);
    if (!face)
        face = face_with(font, shown = '?', size);
    int leftmost = 0;
    if (!face || TTF_GlyphMetrics32(face, shown, &leftmost, NULL, NULL, NULL, &glyph.advance) != 0)
        return glyph;
    SDL_Surface *picture = TTF_RenderGlyph32_Blended(face, shown, (SDL_Color){255, 255, 255, 255});
    if (!picture)
        return glyph;
    glyph.left = leftmost < 0 ? leftmost : 0;
    glyph.top = -TTF_FontAscent(face);
    const Canvas source = {picture->pixels, picture->w, picture->h, picture->pitch / 4};
    for (int i = 0; i < source.stride * source.height; i++)
        source.pixels[i] = (source.pixels[i] >> 24) * 0x01010101U;
    glyph.sprite = sprite_from_canvas(&source);
    SDL_FreeSurface(picture);
    return glyph;
}

/* Good until the next call. */
static const Glyph *find_glyph(Font *font, uint32_t character, int size)
{
    if (font->glyph_count > GLYPH_SLOTS / 2)
        forget_glyphs(font);
    size = size < 1 ? 1 : size;
    for (uint64_t slot = hash_mix(character, (uint64_t)size << 32);; slot++) {
        Glyph *glyph = &font->glyphs[slot % GLYPH_SLOTS];
        if (!glyph->size) {
            *glyph = render_glyph(font, character, size);
            font->glyph_count++;
        }
        if (glyph->character == character && glyph->size == size)
            return glyph;
    }
}

int font_draw(Font *font, DrawList *list, int left, int baseline, Word text, TextStyle style)
{
    const int digit_width = style.even_digits ? find_glyph(font, '0', style.size)->advance : 0;
    int x = left;
    for (const char *at = text.text, *end = at + text.length; at < end;) {
        const uint32_t character = utf8_next(&at, end);
        const Glyph *glyph = find_glyph(font, character, style.size);
        const int advance = style.even_digits && character >= '0' && character <= '9'
                                ? digit_width
                                : glyph->advance;
        if (list)
            draw_list_add_sprite(list, glyph->sprite,
                                 x + glyph->left + (advance - glyph->advance) / 2,
                                 baseline + glyph->top, style.colour);
        x += advance;
        if (x - left > 1 << 20) /* far off any list */
            break;
    }
    return x - left;
}

int font_measure(Font *font, Word text, TextStyle style)
{
    return font_draw(font, NULL, 0, 0, text, style);
}
