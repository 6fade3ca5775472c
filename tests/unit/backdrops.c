#include <stdlib.h>

#include "base/memory.h"
#include "platform/system.h"
#include "render/gfx/composer.h"
#include "render/scenery/backdrop.h"
#include "sim/camera.h"
#include "support/check.h"
#include "support/stages.h"

#define FUR RGB(0xf29a3aU)

enum { WIDTH = 320, HEIGHT = 180, SCALE = 15, PIXELS = WIDTH * HEIGHT };

typedef enum { BEHIND = 1, IN_FRONT = 2, WHOLE = BEHIND | IN_FRONT } Parts;

static Stage *stage_with(const char *theme, const char *lines)
{
    char *text =
        string_format("theme %s\nstart 0 0\nisland -2 9 0\nwindmill 8 0\n%s", theme, lines);
    Stage *stage = stage_of(text);
    free(text);
    return stage;
}

/* The view's bottom is at y = 0 when it is at its lowest. */
static Outlook outlook_at(const Stage *stage, double x, double altitude)
{
    const View view = {{x, altitude + units(CAMERA_HEIGHT) / 2}, SCALE, true};
    return (Outlook){stage, &stage->theme, view, {x, altitude}, .time = 3};
}

static Canvas picture_by(Backdrop *backdrop, Outlook outlook, Parts parts, int width, int height)
{
    Canvas canvas = canvas_create(width, height);
    DrawList list = {.width = width, .height = height};
    backdrop_draw_behind(backdrop, &list, outlook);
    if (!(parts & BEHIND))
        draw_list_restart(&list, width, height);
    if (parts & IN_FRONT)
        backdrop_draw_in_front(backdrop, &list, outlook);
    compose(&list, &canvas);
    return canvas;
}

static Canvas picture_of(Outlook outlook, Parts parts)
{
    Backdrop backdrop = {0};
    const Canvas canvas = picture_by(&backdrop, outlook, parts, WIDTH, HEIGHT);
    backdrop_free(&backdrop);
    return canvas;
}

static int difference(Colour a, Colour b)
{
    int most = 0;
    for (int shift = 0; shift < 32; shift += 8)
        most = (int)max64(most, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    return most;
}

/* These three free what they are given. */
static int pixels_apart(Canvas a, Canvas b, int by)
{
    int count = 0;
    for (int i = 0; i < a.width * a.height; i++)
        count += difference(a.pixels[i], b.pixels[i]) > by;
    canvas_free(&a);
    canvas_free(&b);
    return count;
}

static int pixels_touched(Canvas canvas, int left, int right)
{
    int count = 0;
    for (int y = 0; y < canvas.height; y++) {
        for (int x = left; x < right; x++)
            count += canvas_row(&canvas, y)[x] != 0;
    }
    canvas_free(&canvas);
    return count;
}

static bool is_filled(Canvas canvas)
{
    bool filled = true;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        filled = filled && colour_is_opaque(canvas.pixels[i]);
    canvas_free(&canvas);
    return filled;
}

static void for_each_theme(void (*check)(const char *name))
{
    Paths names = shipped_names(system_find_files, ASSETS, THEME_FILES);
    CHECK(names.count >= 7);
    for (size_t i = 0; i < names.count; i++)
        check(names.items[i]);
    paths_free(&names);
}

static void check_reads_and_fills(const char *name)
{
    static const struct {
        int width, height;
        double scale;
    } windows[] = {{640, 180, 15}, {180, 320, 9.2}, {3, 2, 0.15}};
    char *path = string_format(ASSETS "/themes/%s.theme", name);
    Source source = source_read(path);
    Diagnostics diagnostics = {0};
    Theme theme;
    CHECK(theme_read(&theme, &source, &(FileFinder){ASSETS, .diagnostics = &diagnostics}));
    CHECK_EQUAL(diagnostics.count, 0);

    Stage *stage = stage_with(name, "");
    Backdrop backdrop = {0};
    for (size_t i = 0; i < 2 * COUNT_OF(windows); i++) {
        Outlook outlook = i % 2 ? outlook_at(stage, -99999, 99999) : outlook_at(stage, 0, 0);
        outlook.view.scale = windows[i / 2].scale;
        CHECK(is_filled(
            picture_by(&backdrop, outlook, WHOLE, windows[i / 2].width, windows[i / 2].height)));
    }
    backdrop_free(&backdrop);
    stage_free(stage);
    diagnostics_free(&diagnostics);
    source_free(&source);
    free(path);
}

static void every_theme_reads_clean_and_fills_any_window(void)
{
    for_each_theme(check_reads_and_fills);
}

static void check_varies(const char *name)
{
    Stage *one = stage_with(name, "id one\n");
    Stage *edited = stage_with(name, "id one\nisland 20 30 4\n");
    Stage *other = stage_with(name, "id other\n");
    const Outlook start = outlook_at(one, 0, 0);
    const Outlook others[] = {outlook_at(other, 0, 0), outlook_at(one, 80, 0)};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        CHECK(pixels_apart(picture_of(start, WHOLE), picture_of(others[i], WHOLE), 6) >
              PIXELS / 10);
    CHECK_EQUAL(
        pixels_apart(picture_of(start, WHOLE), picture_of(outlook_at(edited, 0, 0), WHOLE), 0), 0);
    /* However high the cat climbs, there is scenery to pass. */
    CHECK(pixels_apart(picture_of(outlook_at(one, 0, 300), BEHIND),
                       picture_of(outlook_at(one, 0, 310), BEHIND), 6) > PIXELS / 20);
    stage_free(one);
    stage_free(edited);
    stage_free(other);
}

static void it_varies_with_the_id_and_the_place_but_not_with_an_edit(void)
{
    for_each_theme(check_varies);
}

static int grey_of(Colour colour)
{
    return (int)((colour >> 16 & 0xff) * 77 + (colour >> 8 & 0xff) * 150 + (colour & 0xff) * 29) /
           256;
}

static void check_the_cat_shows(const char *name)
{
    Stage *stage = stage_with(name, "");
    for (int place = 0; place < 4; place++) {
        Canvas canvas = picture_of(outlook_at(stage, place * 50, place * place * 4), BEHIND);
        int orange = 0;
        int as_grey = 0;
        for (int i = 0; i < PIXELS; i++) {
            const int grey = grey_of(canvas.pixels[i]);
            orange += difference(canvas.pixels[i], FUR) < 60;
            as_grey += abs(grey - grey_of(FUR)) < 12;
        }
        check_that(orange < PIXELS / 500, name, __FILE__, __LINE__);
        /* A sky that runs from dark to light must pass the fur's grey; its outline serves there. */
        CHECK(as_grey < PIXELS * 2 / 5);
        canvas_free(&canvas);
    }
    for (Hue hue = HUE_LEAF_LIGHT; hue <= HUE_LEAF_DARK; hue++)
        CHECK(difference(stage->theme.hues[hue], FUR) >= 50);
    stage_free(stage);
}

static void nothing_large_is_the_colour_of_the_cat(void)
{
    for_each_theme(check_the_cat_shows);
}

static int sea_pixels(const Stage *stage, double altitude)
{
    Sea sea = sea_make(FLOOR_CLOUDS, &stage->theme, SCALE);
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    DrawList list = {.width = WIDTH, .height = HEIGHT};
    sea_draw_behind(&sea, &list, outlook_at(stage, 0, altitude));
    sea_draw_in_front(&sea, &list, outlook_at(stage, 0, altitude));
    compose(&list, &canvas);
    sea_free(&sea);
    return pixels_touched(canvas, 0, WIDTH);
}

static void the_sea_sinks_away_for_good(void)
{
    Stage *stage = stage_with("day", "");
    CHECK(sea_pixels(stage, 0) > PIXELS / 8);
    CHECK(sea_pixels(stage, 5) > 0 && sea_pixels(stage, 5) < sea_pixels(stage, 0) * 2 / 3);
    CHECK_EQUAL(sea_pixels(stage, 12), 0);
    CHECK_EQUAL(sea_pixels(stage, 5000), 0);
    stage_free(stage);
}

static void weather_and_the_sea_stop_at_a_wall(void)
{
    Stage *stage = stage_with("storm", "wall 0 4 20 -5\nwall 3 30 20 -5\n");
    Outlook outlook = outlook_at(stage, 0, 0);
    CHECK_EQUAL(pixels_touched(picture_of(outlook, IN_FRONT), WIDTH / 2 + SCALE / 3, WIDTH), 0);
    const int with_rain = pixels_touched(picture_of(outlook, IN_FRONT), 0, WIDTH / 2);
    outlook.calm = true;
    const int sea_alone = pixels_touched(picture_of(outlook, IN_FRONT), 0, WIDTH / 2);
    CHECK(sea_alone > WIDTH / 2 * SCALE / 2 && with_rain > sea_alone);
    stage_free(stage);
}

static void nothing_is_drawn_behind_a_wall_that_fills_the_view(void)
{
    Stage *walled = stage_with("night", "wall -20 20 20 -5\n");
    Stage *barred = stage_with("night", "wall -20 20 20 -5 of bars\n");
    CHECK_EQUAL(pixels_touched(picture_of(outlook_at(walled, 0, 0), WHOLE), 0, WIDTH), 0);
    CHECK(is_filled(picture_of(outlook_at(walled, 10, 0), WHOLE)));
    CHECK(is_filled(picture_of(outlook_at(barred, 0, 0), WHOLE)));
    stage_free(walled);
    stage_free(barred);
}

static void a_plain_view_is_only_a_gradient(void)
{
    Stage *stage = stage_with("mill", "");
    Outlook outlook = outlook_at(stage, 0, 0);
    outlook.view.scenic = false;
    Canvas canvas = picture_of(outlook, BEHIND);
    int odd = 0;
    for (int i = 0; i < PIXELS; i++)
        odd += canvas.pixels[i] != canvas.pixels[i - i % WIDTH];
    CHECK_EQUAL(odd, 0);
    CHECK(is_filled(canvas));
    stage_free(stage);
}

/* A thing that reaches farther than its grid says is cut off at the edge of a tile. */
static int pixels_lost_to_tiles(const Tier *tier, const Distance *distance)
{
    Canvas canvases[2];
    Plane plane = {0};
    for (int tiled = 0; tiled < 2; tiled++) {
        DrawList list = {.width = 4 * WIDTH, .height = 3 * HEIGHT};
        const Pen pen = view_pen((View){{0, 1.5 * units(CAMERA_HEIGHT)}, SCALE, true}, &list);
        if (tiled)
            plane_draw(&plane, &pen, tier->still, distance, list.height);
        else
            tier->still(&pen, distance);
        canvases[tiled] = canvas_create(list.width, list.height);
        compose(&list, &canvases[tiled]);
    }
    plane_free(&plane);
    return pixels_apart(canvases[0], canvases[1], 8);
}

static double side_of(Vec from, Vec to, Vec point)
{
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static bool crosses_itself(const Vec *points, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        for (size_t j = i + 2; j < count; j++) {
            const Vec ends[] = {points[i], points[i + 1], points[j], points[(j + 1) % count]};
            if (side_of(ends[0], ends[1], ends[2]) * side_of(ends[0], ends[1], ends[3]) < -1e-6 &&
                side_of(ends[2], ends[3], ends[0]) * side_of(ends[2], ends[3], ends[1]) < -1e-6)
                return true;
        }
    }
    return false;
}

/* The GPU cannot fill one. */
static int crossed_outlines(Vista *vista, const Distance *distance)
{
    DrawList list = {.width = 4 * WIDTH, .height = 3 * HEIGHT};
    const Pen pen = view_pen((View){{0, 1.5 * units(CAMERA_HEIGHT)}, SCALE, true}, &list);
    vista(&pen, distance);
    int crossed = 0;
    for (size_t i = 0; i < list.count; i++) {
        const DrawItem *item = &list.items[i];
        if (item->kind == DRAW_POLYGON &&
            crosses_itself(list.points.items + item->polygon.first, item->polygon.count))
            crossed++;
    }
    draw_list_free(&list);
    return crossed;
}

static void scenery_has_no_seams_and_no_crossed_outlines(void)
{
    const Landscape *const landscapes[] = {&meadows_landscape, &town_landscape,  &woods_landscape,
                                           &peaks_landscape,   &crags_landscape, &cave_landscape,
                                           &mill_landscape,    &hive_landscape};
    Stage *stage = stage_with("blizzard", "");
    for (size_t i = 0; i < COUNT_OF(landscapes) * MOST_TIERS; i++) {
        const Tier *tier = &landscapes[i / MOST_TIERS]->tiers[i % MOST_TIERS];
        for (uint64_t seed = 0; seed < 3; seed++) {
            const Distance distance = distance_of(&stage->theme, seed, 0, 0);
            CHECK(!tier->still || pixels_lost_to_tiles(tier, &distance) == 0);
            CHECK(!tier->still || crossed_outlines(tier->still, &distance) == 0);
            CHECK(!tier->moving || crossed_outlines(tier->moving, &distance) == 0);
        }
    }
    stage_free(stage);
}

int main(void)
{
    RUN(every_theme_reads_clean_and_fills_any_window);
    RUN(it_varies_with_the_id_and_the_place_but_not_with_an_edit);
    RUN(nothing_large_is_the_colour_of_the_cat);
    RUN(the_sea_sinks_away_for_good);
    RUN(weather_and_the_sea_stop_at_a_wall);
    RUN(nothing_is_drawn_behind_a_wall_that_fills_the_view);
    RUN(a_plain_view_is_only_a_gradient);
    RUN(scenery_has_no_seams_and_no_crossed_outlines);
    return check_finish();
}
