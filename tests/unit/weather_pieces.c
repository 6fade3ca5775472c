/* The pictures of storm clouds, lightning, winds and crumbling islands, each alone on a clear
 * canvas. */
#include <stdlib.h>

#include "base/memory.h"
#include "render/gfx/composer.h"
#include "render/pieces/pictures.h"
#include "render/view.h"
#include "support/check.h"
#include "support/stages.h"

/* 0, 0 is in the middle. */
enum { SCALE = 30, WIDTH = 28 * SCALE, HEIGHT = 9 * SCALE };

/* Takes `lines` over. */
static Canvas picture_of(char *lines, double time, bool as_written)
{
    char *text = string_format("format 2\nstart 90 0\nisland 87 93 0\nwindmill 92 0\n%s\n", lines);
    Stage *stage = stage_of(text);
    Play play = {0};
    SpriteCache stamps = {0};
    PieceList pieces = {0};
    DrawList list = {.width = WIDTH, .height = HEIGHT};
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    const Pen pen = view_pen((View){.scale = SCALE}, &list);
    play_start(&play, stage);
    piece_list_visible(&pieces, &pen, stage);
    pictures_draw(&pieces, &pen,
                  &(Art){.stage = stage,
                         .theme = &stage->theme,
                         .time = time,
                         .as_written = as_written,
                         .play = &play,
                         .stamps = &stamps},
                  LAYER_AIR, LAYER_FRONT);
    compose(&list, &canvas);
    free(pieces.items);
    sprite_cache_free(&stamps);
    play_free(&play);
    stage_free(stage);
    free(text);
    free(lines);
    return canvas;
}

static Vec place_of(int pixel)
{
    const int row = pixel / WIDTH;
    return (Vec){(pixel % WIDTH + 0.5 - WIDTH / 2.0) / SCALE, (HEIGHT / 2.0 - row - 0.5) / SCALE};
}

static bool holds(Area area, Vec at)
{
    return at.x > area.left && at.x < area.right && at.y > area.bottom && at.y < area.top;
}

static bool shows(Colour colour)
{
    return colour >> 24 >= 64;
}

/* The share of an area in which something shows. */
static double cover_of(const Canvas *canvas, Area area)
{
    int all = 0;
    int shown = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        all += holds(area, place_of(i));
        shown += holds(area, place_of(i)) && shows(canvas->pixels[i]);
    }
    return (double)shown / all;
}

/* The least area that holds all that shows. */
static Area extent_of(const Canvas *canvas)
{
    Area extent = {INFINITY, -INFINITY, INFINITY, -INFINITY};
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Vec at = place_of(i);
        if (shows(canvas->pixels[i]))
            extent = (Area){fmin(extent.left, at.x), fmax(extent.right, at.x),
                            fmin(extent.bottom, at.y), fmax(extent.top, at.y)};
    }
    return extent;
}

typedef struct {
    double red, green, blue;
} Tint;

/* The mean colour of all that shows, from 0 to 1. */
static Tint tint_of(const Canvas *canvas)
{
    Tint sum = {0};
    double weight = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const Colour colour = canvas->pixels[i];
        sum = (Tint){sum.red + (colour >> 16 & 0xff), sum.green + (colour >> 8 & 0xff),
                     sum.blue + (colour & 0xff)};
        weight += colour >> 24;
    }
    return (Tint){sum.red / weight, sum.green / weight, sum.blue / weight};
}

static void a_storm_cloud_keeps_near_its_box_and_nearest_beneath(void)
{
    static const Vec halves[] = {{1.25, 2}, {12, 0.75}, {12, 3}, {3, 2.5}, {4, 0.5}, {0.5, 3}};
    for (const Vec *half = halves; half < halves + COUNT_OF(halves); half++) {
        for (int moment = 0; moment < 4; moment++) {
            const Area box = {-half->x, half->x, -half->y, half->y};
            Canvas cloud = picture_of(
                string_format("pit %g %g %g %g", box.left, box.right, box.top, box.bottom),
                1.3 * moment, false);
            const Area extent = extent_of(&cloud);
            CHECK(extent.bottom < box.bottom && extent.bottom > box.bottom - 0.3);
            CHECK(extent.top > box.top && extent.top < box.top + 0.7);
            CHECK(extent.left > box.left - 0.55 && extent.right < box.right + 0.55);
            CHECK(cover_of(&cloud, area_grown(box, -0.22)) == 1);
            CHECK(cover_of(&cloud, box) > 0.93);
            canvas_free(&cloud);
        }
    }
}

static void a_wind_marks_each_side_of_its_box_and_does_not_fill_it(void)
{
    static const char *const speeds[] = {"6 0", "-2.5 0", "0 7", "0 -3", "3 6", "0 0", "200 0"};
    const Area box = {-4, 4, -3, 3};
    const Area sides[] = {{-4, -3.7, -3, 3}, {3.7, 4, -3, 3}, {-4, 4, -3, -2.7}, {-4, 4, 2.7, 3}};
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        Canvas wind = picture_of(string_format("wind -4 4 3 -3 %s", speeds[i]), (double)i, false);
        const Area extent = extent_of(&wind);
        CHECK(holds(area_grown(box, 0.6), (Vec){extent.left, extent.bottom}));
        CHECK(holds(area_grown(box, 0.6), (Vec){extent.right, extent.top}));
        for (size_t side = 0; side < COUNT_OF(sides); side++)
            CHECK(cover_of(&wind, sides[side]) > 0.15);
        const double cover = cover_of(&wind, area_grown(box, -0.3));
        CHECK(cover > 0.04 && cover < 0.3);
        canvas_free(&wind);
    }
}

static void winds_that_blow_different_ways_differ_in_tint(void)
{
    static const char *const speeds[] = {"5 0", "-5 0", "0 5", "0 -5"};
    Tint tints[COUNT_OF(speeds)];
    for (size_t i = 0; i < COUNT_OF(speeds); i++) {
        Canvas wind = picture_of(string_format("wind -4 4 3 -3 %s", speeds[i]), 0, false);
        tints[i] = tint_of(&wind);
        for (size_t other = 0; other < i; other++)
            CHECK(fabs(tints[i].red - tints[other].red) +
                      fabs(tints[i].green - tints[other].green) +
                      fabs(tints[i].blue - tints[other].blue) >
                  0.3);
        canvas_free(&wind);
    }
}

static void the_editor_outlines_a_wind(void)
{
    for (int as_written = 0; as_written < 2; as_written++) {
        Canvas wind = picture_of(string_format("wind -4 4 3 -3 5 0"), 0, as_written);
        CHECK_EQUAL(cover_of(&wind, (Area){4, 4 + 1.0 / SCALE, -3, 3}) == 1, as_written);
        canvas_free(&wind);
    }
}

static void a_crumbling_top_is_at_its_line_and_is_not_yellow(void)
{
    for (int material = 0; material < MATERIAL_COUNT; material++) {
        Canvas ledge = picture_of(
            string_format("island -3 3 0 crumble 1 of %s", material_names[material]), 0, false);
        const Area extent = extent_of(&ledge);
        const Tint tint = tint_of(&ledge);
        CHECK(extent.top < 0 && fabs(extent.left + 3) < 0.1 && fabs(extent.right - 3) < 0.1);
        CHECK(cover_of(&ledge, (Area){-3, 3, -1.0 / SCALE, 0}) > 0.85);
        CHECK(tint.green - tint.blue < 0.08);
        canvas_free(&ledge);
    }
}

static void lightning_lights_all_its_length_and_nothing_far_from_it(void)
{
    for (int tenth = 0; tenth < 10; tenth++) {
        Canvas canvas = picture_of(mem_copy_string("lightning -0.5 0.5 2 -2"), tenth / 10.0, false);
        int astray = 0;
        for (int i = 0; i < WIDTH * HEIGHT; i++)
            astray += canvas.pixels[i] >> 24 && !holds((Area){-1.2, 1.2, -3.1, 3.1}, place_of(i));
        CHECK_EQUAL(astray, 0);
        CHECK(cover_of(&canvas, (Area){-0.3, 0.3, -1.8, 1.8}) > 0.99);
        canvas_free(&canvas);
    }
}

int main(void)
{
    RUN(a_storm_cloud_keeps_near_its_box_and_nearest_beneath);
    RUN(lightning_lights_all_its_length_and_nothing_far_from_it);
    RUN(a_wind_marks_each_side_of_its_box_and_does_not_fill_it);
    RUN(winds_that_blow_different_ways_differ_in_tint);
    RUN(the_editor_outlines_a_wind);
    RUN(a_crumbling_top_is_at_its_line_and_is_not_yellow);
    return check_finish();
}
