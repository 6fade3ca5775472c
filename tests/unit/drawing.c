#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/gfx/composer.h"
#include "render/scene.h"
#include "support/check.h"
#include "support/stages.h"

static double covered_area(DrawList *list)
{
    Canvas canvas = canvas_create(list->width, list->height);
    compose(list, &canvas);
    *list = (DrawList){.width = canvas.width, .height = canvas.height};
    double area = 0;
    for (int i = 0; i < canvas.width * canvas.height; i++)
        area += (canvas.pixels[i] >> 24) / 255.0;
    canvas_free(&canvas);
    return area;
}

/* The picture is wide enough to be composed in several bands. */
static void shapes_cover_their_area_also_when_cut_off(void)
{
    DrawList list = {.width = 4000, .height = 100};
    const Pen pen = pen_on(&list);
    draw_circle(&pen, 50.3, 49.1, 30, WHITE);
    CHECK(fabs(covered_area(&list) - TURN / 2 * 900) < 12);
    draw_polygon(&pen, POINTS({-1e9, -1e9}, {1e9, 1e9}, {-1e9, 1e9}), WHITE);
    CHECK(fabs(covered_area(&list) - 5000) < 1);
    draw_polygon(&pen, POINTS({-100, 10}, {100, 12}, {100, 30}, {-100, 30}), WHITE);
    CHECK(fabs(covered_area(&list) - 1850) < 1);
    draw_glow(&pen, 100, 50, 48, WHITE);
    CHECK(fabs(covered_area(&list) - TURN / 12 * 48 * 48) < 25);
}

static void show(Scene *scene, Canvas *canvas, View view, const Play *play)
{
    DrawList list = {.width = canvas->width, .height = canvas->height};
    scene_draw(scene, &list, view, play, 1);
    compose(&list, canvas);
}

static bool same_pixels(const Canvas *a, const Canvas *b)
{
    return memcmp(a->pixels, b->pixels, (size_t)a->width * (size_t)a->height * sizeof(Colour)) == 0;
}

static void a_picture_does_not_depend_on_what_was_drawn_before(void)
{
    Stage *stage = stage_at(HOP_ROOT "/levels/examples/playground.level");
    Scene *scene = scene_create();
    Canvas first = canvas_create(400, 240);
    Canvas later = canvas_create(400, 240);
    Play play = {0};
    play_start(&play, stage);
    show(scene, &first, (View){{12, 1}, 20, true}, &play);
    for (int x = 100; x >= 12; x -= 4) {
        show(scene, &later, (View){{x, x % 3 + 1}, 20, true}, &play);
        CHECK_EQUAL(same_pixels(&first, &later), x == 12);
    }
    canvas_free(&first);
    canvas_free(&later);
    scene_free(scene);
    stage_free(stage);
}

/* At 40 pixels a unit, with 0, 0 in the middle. */
static Canvas picture_with(const char *line)
{
    char *text = string_format("start 50 0\nisland 47 53 0\nwindmill 52 0\nabyss -9\n%s\n", line);
    Stage *stage = stage_of(text);
    Scene *scene = scene_create();
    Canvas canvas = canvas_create(400, 240);
    Play play = {0};
    play_start(&play, stage);
    show(scene, &canvas, (View){{0, 0}, 40, false}, &play);
    play_free(&play);
    scene_free(scene);
    stage_free(stage);
    free(text);
    return canvas;
}

static void a_storm_cloud_of_any_shape_has_no_holes(void)
{
    static const Vec halves[] = {{4, 0.25}, {4, 0.5}, {4, 2}, {0.25, 2}, {0.5, 0.5}, {1.3, 0.8}};
    Canvas sky = picture_with("");
    for (const Vec *half = halves; half < halves + COUNT_OF(halves); half++) {
        char *line = string_format("pit %g %g %g %g", -half->x, half->x, half->y, -half->y);
        Canvas cloud = picture_with(line);
        const int across = (int)(half->x * 40) - 8;
        const int down = (int)(half->y * 40) - 8;
        int holes = 0;
        for (int y = 120 - down; y < 120 + down; y++) {
            for (int x = 200 - across; x < 200 + across; x++)
                holes += canvas_row(&cloud, y)[x] == canvas_row(&sky, y)[x];
        }
        CHECK_EQUAL(holes, 0);
        canvas_free(&cloud);
        free(line);
    }
    canvas_free(&sky);
}

static void the_grass_line_is_the_collision_line(void)
{
    Stage *stage = stage_of("start -40 0\nisland -41 3 0\nwindmill -40 0\n");
    Scene *scene = scene_create();
    Canvas canvas = canvas_create(1280, 720);
    Play play = {0};
    play_start(&play, stage);
    show(scene, &canvas, (View){{0, 0}, 60, false}, &play);
    const Colour grass = scene->theme.hues[HUE_GRASS_LIGHT];
    CHECK(canvas_row(&canvas, 360)[640] == grass && canvas_row(&canvas, 359)[640] != grass);
    CHECK(canvas_row(&canvas, 363)[640 + 179] == grass &&
          canvas_row(&canvas, 363)[640 + 183] != grass);
    canvas_free(&canvas);
    scene_free(scene);
    stage_free(stage);
}

static void the_camera_stays_level_through_a_hop_and_keeps_the_cat_in_view(void)
{
    Stage *stage = stage_of(
        "start 0 0\nisland -3 3 0\nisland 400 401 -500\nwindmill 400 -500\nset max-fall off\n");
    Play play = {0};
    Camera camera = {0};
    play_start(&play, stage);
    camera_cut(&camera, stage, &play.state);
    const Length level = camera.at.y;
    for (int tick = 0; tick < 300; tick++) {
        const ButtonEvent press = {tick < 60 ? BUTTON_JUMP : BUTTON_RIGHT, true};
        play_tick(&play, (TickInput){&press, 1});
        camera_tick(&camera, stage, &play.state);
        CHECK(tick >= 60 || camera.at.y == level);
        CHECK(abs64(camera.at.y - play.state.player.body.at.y) < CAMERA_HEIGHT / 2 - UNIT);
    }
    CHECK(play.state.player.body.at.y < -100 * UNIT);
    play_free(&play);
    stage_free(stage);
}

int main(void)
{
    RUN(shapes_cover_their_area_also_when_cut_off);
    RUN(a_picture_does_not_depend_on_what_was_drawn_before);
    RUN(a_storm_cloud_of_any_shape_has_no_holes);
    RUN(the_grass_line_is_the_collision_line);
    RUN(the_camera_stays_level_through_a_hop_and_keeps_the_cat_in_view);
    return check_finish();
}
