/* Ground, walls and covers as pixels: what they show must be true of the stage. */
#include <stdlib.h>

#include "base/memory.h"
#include "render/gfx/composer.h"
#include "render/scene.h"
#include "support/check.h"
#include "support/pictures.h"
#include "support/stages.h"

#define FAR_AWAY "start -90 0\nisland -91 -80 0\nwindmill -82 0\n"

enum { SCALE = 40, WIDTH = 20 * SCALE, HEIGHT = 16 * SCALE };

/* Only the baked layers, on a clear picture with 0, 0 at its middle. */
static Canvas terrain_of(const char *lines)
{
    char *text = string_format(FAR_AWAY "%s", lines);
    Stage *stage = stage_of(text);
    Terrain terrain = {0};
    DrawList list = {.width = WIDTH, .height = HEIGHT};
    const Pen pen = view_pen((View){{0, 0}, SCALE, true}, &list);
    Art art = {.stage = stage, .theme = &stage->theme};
    terrain_survey(&terrain, &art);
    terrain_draw_walls(&terrain, &pen, &art);
    terrain_draw(&terrain, &pen, &art);
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    compose(&list, &canvas);
    terrain_free(&terrain);
    stage_free(stage);
    free(text);
    return canvas;
}

/* The pixel above and to the right of a point. */
static Colour pixel_at(const Canvas *canvas, double x, double y)
{
    return canvas_row(canvas,
                      HEIGHT / 2 - 1 - (int)floor(y * SCALE))[WIDTH / 2 + (int)floor(x * SCALE)];
}

static void small_rocks_look_like_large_ones(void)
{
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        const char *name = material_names[material];
        char *large =
            string_format("rock -8 8 0 -2 of %s\nrock 2 8 3 0 of %s\nrock 4 8 -2 -4 of %s\n"
                          "slope -4 2 0 3 of %s\n",
                          name, name, name, name);
        Buffer small = {0};
        for (int x = 7; x >= -8; x--) {
            const int top = x >= 2 ? 3 : (int)max64((x + 4) / 2, 0);
            for (int y = x >= 4 ? -4 : -2; y < top; y++)
                buffer_format(&small, "rock %d %d %d %d of %s\n", x, x + 1, y + 1, y, name);
            if (x >= -4 && x < 2 && x % 2 == 0)
                buffer_format(&small, "slope %d %d %d %d of %s\n", x, x + 2, top, top + 1, name);
        }
        Canvas few = terrain_of(large);
        Canvas many = terrain_of(small.data);
        const Difference difference = picture_difference(&few, &many);
        CHECK(pixel_at(&few, 5, 2.9) != 0);
        CHECK(difference.mean < 0.1 && difference.worst_patch < 16);
        canvas_free(&few);
        canvas_free(&many);
        buffer_free(&small);
        free(large);
    }
}

static void the_top_is_the_collision_line_and_the_sides_keep_near_theirs(void)
{
    for (Material material = 0; material < MATERIAL_COUNT; material++) {
        char *text = string_format("plants off\nrock -6 6 7 -3 of %s\n", material_names[material]);
        Canvas canvas = terrain_of(text);
        for (int i = -6 * SCALE - 8; i < 6 * SCALE + 8; i++) {
            const double x = (i + 0.5) / SCALE;
            CHECK(pixel_at(&canvas, x, 7.01) >> 24 < 8);
            CHECK(fabs(x) > 5.85 || pixel_at(&canvas, x, 6.99) >> 24 > 240);
        }
        for (int i = -3 * SCALE + 2; i < 7 * SCALE - 4; i++) {
            const double y = (i + 0.5) / SCALE;
            CHECK(!pixel_at(&canvas, 6.16, y) && !pixel_at(&canvas, -6.16, y));
            CHECK(pixel_at(&canvas, 5.99, y) >> 24 > 240 &&
                  pixel_at(&canvas, -5.99, y) >> 24 > 240);
        }
        canvas_free(&canvas);
        free(text);
    }
}

static void rock_hangs_under_land_only_where_nothing_is_in_its_way(void)
{
    static const struct {
        const char *lines;
        bool hangs;
    } cases[] = {{"", true},
                 {"island -9 9 -1\n", false},
                 {"rock -9 9 -1 -2\n", false},
                 {"rock -9 9 -1 -2 move 0 -1 2\n", false},
                 {"fish 0 2.5\n", false},
                 {"trigger -9 9 2 0 a\n", true},
                 {"island -9 9 -7\n", true}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = string_format("plants off\nrock -6 6 5 3\n%s", cases[i].lines);
        Canvas canvas = terrain_of(text);
        CHECK_EQUAL(pixel_at(&canvas, 0, 2.6) != 0, cases[i].hangs);
        canvas_free(&canvas);
        free(text);
    }
}

static int count_of(const Canvas *canvas, Colour colour)
{
    int count = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        count += canvas->pixels[i] == colour;
    return count;
}

static void nothing_grows_indoors_or_on_what_was_built(void)
{
    static const struct {
        const char *lines;
        bool turf, trees;
    } cases[] = {{"rock -9 9 0 -1\n", true, true},
                 {"rock -9 9 0 -1\nplants off\n", true, false},
                 {"rock -9 9 0 -1\nwall -9 9 4 0\n", false, false},
                 {"island -9 9 0\nwall -9 9 4 0\n", false, false},
                 {"rock -9 9 0 -1 of brick\n", false, false},
                 {"island -9 9 0 of timber\n", false, false}};
    Stage *day = stage_of(FAR_AWAY);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Canvas canvas = terrain_of(cases[i].lines);
        CHECK_EQUAL(count_of(&canvas, day->theme.hues[HUE_GRASS_LIGHT]) > 0, cases[i].turf);
        CHECK_EQUAL(count_of(&canvas, day->theme.hues[HUE_LEAF_LIGHT]) > 0, cases[i].trees);
        canvas_free(&canvas);
    }
    stage_free(day);
}

/* Once a cat that starts there has stood for a second. */
static Canvas scene_of(const char *lines, int start)
{
    char *text =
        string_format("abyss -200\nstart %d 0\nwindmill -40 0\nrock -41 12 0 -9\nrock -3 12 9 3\n"
                      "rock 9 12 3 0\n%s",
                      start, lines);
    Stage *stage = stage_of(text);
    Scene *scene = scene_create();
    Play play = {0};
    play_start(&play, stage);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        play_tick(&play, (TickInput){0});
        scene_tick(scene, &play);
    }
    DrawList list = {.width = 6 * SCALE, .height = 4 * SCALE};
    Canvas canvas = canvas_create(list.width, list.height);
    scene_draw(scene, &list, (View){{5.5, 1.5}, SCALE, true}, &play, 1);
    compose(&list, &canvas);
    play_free(&play);
    scene_free(scene);
    stage_free(stage);
    free(text);
    return canvas;
}

static void a_cover_passes_for_rock_until_the_cat_is_behind_any_part_of_it(void)
{
    const char *const secret = "cover -3 2 3 0\ncover 2 9 3 0\nfish 5 1.5\n";
    Canvas pictures[] = {scene_of("rock -3 9 3 0\n", -20), scene_of(secret, -20),
                         scene_of(secret, -1),
                         scene_of("wall -3 9 3 0 of earth\nfish 5 1.5\n", -1)};
    const Difference tell = picture_difference(&pictures[0], &pictures[1]);
    CHECK(tell.mean < 1.5 && tell.worst_patch > 10);
    CHECK(picture_difference(&pictures[0], &pictures[2]).mean > 15);
    CHECK(picture_difference(&pictures[2], &pictures[3]).mean < 6);
    for (size_t i = 0; i < COUNT_OF(pictures); i++)
        canvas_free(&pictures[i]);
}

int main(void)
{
    RUN(small_rocks_look_like_large_ones);
    RUN(the_top_is_the_collision_line_and_the_sides_keep_near_theirs);
    RUN(rock_hangs_under_land_only_where_nothing_is_in_its_way);
    RUN(nothing_grows_indoors_or_on_what_was_built);
    RUN(a_cover_passes_for_rock_until_the_cat_is_behind_any_part_of_it);
    return check_finish();
}
