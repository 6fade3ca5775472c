/* The scene as the editor shows it: with layers hidden, and at a later time. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "render/gfx/composer.h"
#include "render/scene.h"
#include "support/check.h"
#include "support/pictures.h"
#include "support/stages.h"

#define FAR_AWAY "start 99 0\nisland 98 104 0\nwindmill 102 0\n"
#define GROUND \
    "rock -8 -2 -2 -4 of earth\nisland 2 8 -2\nisland -2 0 2 move 2 0 3\nrock 5 6 3 2 orbit 1 4\n"
#define THINGS "fish 0 0\ncrate -7 3\nthorns -6 -4 3\nwind 0 2 1 -3 0 5\nbee 7 0 path 4 1 1\n"
#define DRESSING \
    "wall -9 -5 1 -1\ncover -4 -2 1 0\nprop lantern 3 0\nfriend sheep 4 0 Baa\nview 6 9 4 1 0 1\n"

enum { WIDTH = 480, HEIGHT = 270, SCALE = 24, SECOND = TICKS_PER_SECOND };

/* It is shown plainly first, so that what has been baked must give way. */
static Canvas picture_of(const char *text, Extras extras, bool scenic)
{
    static Play play;
    Stage *stage = stage_of(text);
    Scene *scene = scene_create();
    DrawList list = {0};
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    play_start(&play, stage);
    for (int pass = 0; pass < 2; pass++) {
        scene->extras = pass ? extras : (Extras){0};
        draw_list_restart(&list, WIDTH, HEIGHT);
        scene_draw(scene, &list, (View){{0, 0}, SCALE, scenic}, &play, 0);
    }
    compose(&list, &canvas);
    scene_free(scene);
    stage_free(stage);
    return canvas;
}

/* In the part of each that is round that point. Frees both. */
static double difference_near(Canvas a, Canvas b, Vec at, double radius)
{
    const int left = (int)fmax(WIDTH / 2.0 + (at.x - radius) * SCALE, 0);
    const int top = (int)fmax(HEIGHT / 2.0 - (at.y + radius) * SCALE, 0);
    const int width = (int)fmin(2 * radius * SCALE, WIDTH - left);
    const int height = (int)fmin(2 * radius * SCALE, HEIGHT - top);
    const Canvas parts[] = {canvas_part(&a, left, top, width, height),
                            canvas_part(&b, left, top, width, height)};
    const double mean = picture_difference(&parts[0], &parts[1]).mean;
    canvas_free(&a);
    canvas_free(&b);
    return mean;
}

static double difference(Canvas a, Canvas b)
{
    return difference_near(a, b, (Vec){0, 0}, WIDTH);
}

static Canvas hiding(const char *text, Plies hidden)
{
    return picture_of(text, (Extras){.hidden = hidden}, false);
}

static Canvas scrubbed(const char *text, int32_t ticks)
{
    return picture_of(text, (Extras){.scrub = ticks}, false);
}

static void a_hidden_layer_leaves_nothing_of_itself(void)
{
    static const char *const texts[PLY_COUNT] = {
        FAR_AWAY GROUND, "start 1 3\nisland 98 104 0\nwindmill -4 -4\nstorm right 4 3\n" THINGS,
        FAR_AWAY DRESSING};
    for (Ply ply = 0; ply < PLY_COUNT; ply++) {
        CHECK(difference(hiding(texts[ply], (Plies)(1 << ply)), hiding(FAR_AWAY, 0)) == 0);
        CHECK(difference(hiding(texts[ply], (Plies) ~(1 << ply)), hiding(FAR_AWAY, 0)) > 1);
    }
}

static void the_other_layers_stay_and_plants_go_with_the_dressing(void)
{
    CHECK(difference(hiding(FAR_AWAY GROUND DRESSING, 1 << PLY_DRESSING),
                     hiding(FAR_AWAY GROUND "plants off\n", 0)) == 0);
    CHECK(difference(hiding(FAR_AWAY THINGS DRESSING, 1 << PLY_THINGS),
                     hiding(FAR_AWAY DRESSING, 0)) == 0);
}

static void what_moves_is_drawn_where_it_will_be(void)
{
    /* The first of each is at 4, 0 after a second, where the second is written. */
    static const char *const cases[][2] = {
        {"spring -4 0 5 move 8 0 2", "spring 4 0 5 move 0 1 1"},
        {"prop barrel -4 0 move 8 0 2", "prop barrel 4 0"},
        {"key 90 0 k\nrock -6 -2 2 -2 move 8 0 2 when k",
         "key 90 0 k\nrock 2 6 2 -2 move -8 0 2 when k"},
        {"rock -2 2 2 -2 orbit 4 1", "rock 2 6 2 -2 move 0 1 1"},
        {"rock -6 -2 2 -2 path 1 8 0 once", "rock 2 6 2 -2 move 0 1 1"}};
    const Vec there = {4, 0.2};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *moving = string_format(FAR_AWAY "%s\n", cases[i][0]);
        char *moved = string_format(FAR_AWAY "%s\n", cases[i][1]);
        const double before = difference_near(scrubbed(moving, 0), scrubbed(moved, 0), there, 0.5);
        const double after =
            difference_near(scrubbed(moving, SECOND), scrubbed(moved, 0), there, 0.5);
        if (!CHECK(after < before / 3))
            printf("    %s differs by %.1f, and then by %.1f\n", cases[i][0], before, after);
        free(moving);
        free(moved);
    }
}

static void spokes_beats_and_storms_follow_the_time(void)
{
    const char *wheel = FAR_AWAY "island -1 1 0.3 orbit 4 4\n";
    CHECK(difference_near(scrubbed(wheel, 0), scrubbed(wheel, SECOND), (Vec){0, 2.8}, 0.2) > 10);
    const char *beat = FAR_AWAY "beat b 1 1\nrock -2 2 2 -2 if b\n";
    CHECK(difference(scrubbed(beat, SECOND / 2), scrubbed(beat, 3 * SECOND / 2)) > 1);
    CHECK(difference(scrubbed(beat, 0), scrubbed(beat, 3 * SECOND / 2)) == 0);
    CHECK(difference(scrubbed(FAR_AWAY "storm right 4 104\n", 2 * SECOND),
                     scrubbed(FAR_AWAY "storm right 4 96\n", 0)) == 0);
}

static void a_players_view_is_never_scrubbed(void)
{
    CHECK(difference(picture_of(FAR_AWAY GROUND, (Extras){.scrub = SECOND}, true),
                     picture_of(FAR_AWAY GROUND, (Extras){0}, true)) == 0);
}

static void a_maker_sees_through_covers_and_sees_the_boxes_of_winds_and_views(void)
{
    const Vec middle = {0, 0};
    const double bare =
        difference_near(hiding(FAR_AWAY "crate 0 -0.5\n", 0), hiding(FAR_AWAY, 0), middle, 0.4);
    CHECK(difference_near(hiding(FAR_AWAY "cover -3 3 3 -3\ncrate 0 -0.5\n", 0),
                          hiding(FAR_AWAY "cover -3 3 3 -3\n", 0), middle, 0.4) > bare / 2);
    CHECK(difference_near(hiding(FAR_AWAY "wind -3 3 3 -3 5 0\n", 0), hiding(FAR_AWAY, 0),
                          (Vec){3, 3}, 0.1) > 2);
    CHECK(difference_near(hiding(FAR_AWAY "view -3 3 3 -3 0 1\n", 0), hiding(FAR_AWAY, 0),
                          (Vec){1, 3}, 0.3) > 2);
}

static void parts_with_no_width_are_few_wherever_the_view_ends(void)
{
    DrawList list = {.width = WIDTH, .height = HEIGHT};
    const Pen pen = view_pen((View){{WIDTH / 2.0 / SCALE + 1, 0}, SCALE, false}, &list);
    const Parts parts = art_visible_parts(&pen, 0, 0, 1);
    CHECK(parts.first >= 0 && parts.end <= 1);
}

int main(void)
{
    RUN(a_hidden_layer_leaves_nothing_of_itself);
    RUN(the_other_layers_stay_and_plants_go_with_the_dressing);
    RUN(what_moves_is_drawn_where_it_will_be);
    RUN(spokes_beats_and_storms_follow_the_time);
    RUN(a_players_view_is_never_scrubbed);
    RUN(a_maker_sees_through_covers_and_sees_the_boxes_of_winds_and_views);
    RUN(parts_with_no_width_are_few_wherever_the_view_ends);
    return check_finish();
}
