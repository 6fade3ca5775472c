/* The composer's fast ways give the pixels that the plain way would. */
#include <string.h>

#include "base/hash.h"
#include "render/gfx/composer.h"
#include "render/gfx/span.h"
#include "render/gfx/sprite_cache.h"
#include "support/check.h"

enum { SIDE = 48, AREA = SIDE * SIDE };

/* Clear and opaque ones have ways of their own, so they come up often. */
static Colour random_colour(Random *random)
{
    const int64_t opacity = clamp64(random_between(random, -150, 400), 0, 256);
    return colour_scaled(RGB((uint32_t)random_next(random)), (uint32_t)opacity);
}

/* In stretches of one colour, of opaque ones and of any. */
static Canvas random_canvas(Random *random)
{
    Canvas canvas = canvas_create(SIDE, SIDE);
    for (int i = 0; i < AREA;) {
        const int64_t kind = random_between(random, 0, 2);
        const Colour alike = random_colour(random);
        for (int64_t left = random_between(random, 1, 40); left && i < AREA; left--)
            canvas.pixels[i++] = kind ? random_colour(random) | (kind == 1 ? RGB(0) : 0) : alike;
    }
    return canvas;
}

static int pixels_that_differ(const Canvas *a, const Canvas *b)
{
    int count = 0;
    for (int i = 0; i < AREA; i++)
        count += a->pixels[i] != b->pixels[i];
    return count;
}

static void a_span_of_any_length_is_blended_exactly(void)
{
    Random random = {1};
    Canvas top = random_canvas(&random);
    Canvas fast = random_canvas(&random);
    Canvas plain = canvas_create(SIDE, SIDE);
    memcpy(plain.pixels, fast.pixels, AREA * sizeof(Colour));
    for (int round = 0; round < 500; round++) {
        const int from = (int)random_between(&random, 0, AREA - SIDE);
        const int count = round % SIDE;
        const Colour tint = round % 3 ? random_colour(&random) : WHITE;
        const Colour wash = random_colour(&random);
        span_fill(fast.pixels + from, count, wash);
        span_blend(fast.pixels + from, count, top.pixels + from, tint);
        for (int i = from; i < from + count; i++)
            plain.pixels[i] =
                colour_over(colour_tinted(top.pixels[i], tint), colour_over(wash, plain.pixels[i]));
        CHECK_EQUAL(pixels_that_differ(&fast, &plain), 0);
    }
    canvas_free(&top);
    canvas_free(&fast);
    canvas_free(&plain);
}

static void lay_over(Canvas *under, const Canvas *top, int left, int down, Colour tint)
{
    for (int y = (int)max64(down, 0); y < min64(SIDE + down, SIDE); y++) {
        Colour *row = canvas_row(under, y);
        for (int x = (int)max64(left, 0); x < min64(SIDE + left, SIDE); x++)
            row[x] = colour_over(colour_tinted(canvas_row(top, y - down)[x - left], tint), row[x]);
    }
}

static void a_packed_picture_is_drawn_exactly_wherever_it_is_cut_off(void)
{
    Random random = {2};
    for (int round = 0; round < 200; round++) {
        Canvas picture = random_canvas(&random);
        Canvas fast = random_canvas(&random);
        Canvas plain = canvas_create(SIDE, SIDE);
        memcpy(plain.pixels, fast.pixels, AREA * sizeof(Colour));
        const int left = (int)random_between(&random, -SIDE, SIDE);
        const int top = (int)random_between(&random, -SIDE, SIDE);
        const Colour tint = round % 2 ? random_colour(&random) : WHITE;
        Packed packed = {0};
        packed_add_rows(&packed, &picture);
        packed_draw(&packed, &fast, left, top, tint);
        lay_over(&plain, &picture, left, top, tint);
        CHECK_EQUAL(pixels_that_differ(&fast, &plain), 0);
        packed_free(&packed);
        canvas_free(&picture);
        canvas_free(&fast);
        canvas_free(&plain);
    }
}

static void the_cache_keeps_what_is_used_and_lets_go_of_the_rest(void)
{
    Random random = {4};
    Canvas picture = random_canvas(&random);
    Sprite *used = sprite_from_canvas(&picture);
    Sprite *idle = sprite_from_canvas(&picture);
    SpriteCache cache = {0};
    sprite_cache_fill(&cache, sprite_cache_find(&cache, 2), sprite_hold(used), 0, 0);
    sprite_cache_fill(&cache, sprite_cache_find(&cache, 4), sprite_hold(idle), 0, 0);
    for (int others = 0; others < 20000; others++) {
        sprite_cache_find(&cache, random_next(&random));
        if (others % 500 == 0)
            CHECK(sprite_cache_find(&cache, 2)->sprite == used);
    }
    CHECK(idle->holders == 1 && !sprite_cache_find(&cache, 4)->made);
    sprite_cache_free(&cache);
    CHECK_EQUAL(used->holders, 1);
    sprite_release(used);
    sprite_release(idle);
    canvas_free(&picture);
}

int main(void)
{
    RUN(a_span_of_any_length_is_blended_exactly);
    RUN(a_packed_picture_is_drawn_exactly_wherever_it_is_cut_off);
    RUN(the_cache_keeps_what_is_used_and_lets_go_of_the_rest);
    return check_finish();
}
