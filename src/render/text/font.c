#include "render/text/font.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "render/gfx/sprite_cache.h"
#include "render/text/runs.h"
#include "render/text/symbols.h"

/* The middle of the capitals, above the baseline and as a share of the size. */
#define CAPITAL_MIDDLE 0.35

struct Font {
    Faces *faces;
    SpriteCache cache; /* of runs, and of the widths of whole lines */
    TextRuns line;     /* the one in hand */
    Buffer letters;    /* of the run in hand */
    bool warned;
};

Font *font_open(char *const *paths, size_t count)
{
    Font *font = mem_alloc(1, sizeof *font);
    font->faces = faces_open(paths, count);
    return font;
}

void font_close(Font *font)
{
    sprite_cache_free(&font->cache);
    buffer_free(&font->letters);
    faces_close(font->faces);
    free(font);
}

bool font_is_usable(Font *font)
{
    return faces_find(font->faces, NULL, 0) != NO_FACE;
}

bool font_can_draw(Font *font, uint32_t character)
{
    return character_is_space(character) || character_is_invisible(character) ||
           is_symbol(character) || faces_find(font->faces, &character, 1) != NO_FACE;
}

static void take_line(Font *font, Word text, TextStyle style)
{
    const Flow flow = style.flow == FLOW_NEUTRAL ? text_flow(text) : style.flow;
    text.length = font_is_usable(font) && style.size > 0 ? text.length : 0;
    text_runs_find(&font->line, font->faces, text, flow, style.even_digits);
}

/* Good until the next call. */
static Shaping shaping_of(Font *font, TextRun run, int size)
{
    font->letters.length = 0;
    for (size_t i = run.first; i < run.end; i++)
        utf8_add(&font->letters, font->line.characters[i]);
    return (Shaping){buffer_string(&font->letters), run.face, size, run.script, run.right_to_left};
}

/* With its advance. */
static Cached *find_shaped(Font *font, Shaping shaping)
{
    const int64_t manner[] = {shaping.face, shaping.size, shaping.right_to_left};
    Cached *cached = sprite_cache_find(
        &font->cache, hash_values(hash_text(shaping.text), manner, COUNT_OF(manner)));
    if (cached->advance < 0)
        cached->advance = shaping.face == NO_FACE ? (int)ceil(shaping.size * SYMBOL_WIDTH)
                                                  : faces_measure(font->faces, shaping);
    return cached;
}

static int run_width(Font *font, TextRun run, int size)
{
    if (run.kind == RUN_INVISIBLE || run.first == run.end)
        return 0;
    Shaping shaping = shaping_of(font, run, size);
    if (run.kind == RUN_DIGIT)
        shaping.text = "0";
    return find_shaped(font, shaping)->advance;
}

static Sprite *render_symbol(uint32_t character, int width, int size, int *ascent)
{
    DrawList list = {.width = width, .height = width};
    const Pen pixels = pen_on(&list);
    const Pen pen = pen_scaled(&pixels, width, width);
    symbol_draw(&pen, character);
    *ascent = (int)lround(size * CAPITAL_MIDDLE + width / 2.0);
    return sprite_from_list(&list);
}

static const Cached *find_drawn(Font *font, TextRun run, int size)
{
    const Shaping shaping = shaping_of(font, run, size);
    Cached *cached = find_shaped(font, shaping);
    if (cached->made)
        return cached;
    int ascent = 0;
    Sprite *sprite = run.face == NO_FACE ? render_symbol(font->line.characters[run.first],
                                                         cached->advance, size, &ascent)
                                         : faces_render(font->faces, shaping, &ascent);
    sprite_cache_fill(&font->cache, cached, sprite, 0, -ascent);
    return cached;
}

void font_draw(Font *font, DrawList *list, int left, int baseline, Word text, TextStyle style)
{
    if (!font_is_usable(font) && !font->warned) {
        font->warned = true;
        fputs("island-hop: warning: no font was found, so there will be no text; install Quicksand "
              "(fonts-quicksand) or DejaVu Sans\n",
              stderr);
    }
    take_line(font, text, style);
    for (size_t i = 0; i < font->line.count; i++) {
        const TextRun run = font->line.runs[i];
        const int width = run_width(font, run, style.size);
        if (width && left < list->width && left + width > 0) {
            const Cached *drawn = find_drawn(font, run, style.size);
            draw_list_add_sprite(list, drawn->sprite, left + (width - drawn->advance) / 2,
                                 baseline + drawn->top, style.colour);
        }
        left += width;
    }
}

int font_measure(Font *font, Word text, TextStyle style)
{
    const int64_t manner[] = {style.size, style.even_digits, style.flow, (int64_t)text.length};
    const size_t counted = (size_t)min64((int64_t)text.length, (int64_t)LONGEST_LINE * 4);
    const uint64_t key = hash_values(hash_bytes(1, text.text, counted), manner, COUNT_OF(manner));
    int width = sprite_cache_find(&font->cache, key)->advance;
    if (width >= 0)
        return width;
    take_line(font, text, style);
    width = 0;
    for (size_t i = 0; i < font->line.count; i++)
        width += run_width(font, font->line.runs[i], style.size);
    return sprite_cache_find(&font->cache, key)->advance = width;
}

int font_cursor(Font *font, Word text, size_t before, TextStyle style)
{
    take_line(font, text, style);
    const TextRuns *line = &font->line;
    size_t passed = 0;
    while (passed < line->length && line->ends[passed] <= before)
        passed++;
    const size_t beside = passed ? passed - 1 : 0;
    int left = 0;
    for (size_t i = 0; i < line->count; i++) {
        TextRun run = line->runs[i];
        const int width = run_width(font, run, style.size);
        if (beside >= run.first && beside < run.end) {
            run.end = (uint16_t)passed;
            const int part = (int)min64(run_width(font, run, style.size), width);
            return left + (run.right_to_left ? width - part : part);
        }
        left += width;
    }
    return left;
}
