/* Props and friends on a stage. prop_reader.c tests their files. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/stage_reader.h"
#include "render/gfx/composer.h"
#include "render/pieces/pictures.h"
#include "render/props/friends.h"
#include "render/view.h"
#include "support/check.h"
#include "support/host.h"
#include "support/pictures.h"
#include "support/stages.h"

#define GROUND "format 2\nstart -6 0\nisland -9 9 0\nwindmill 8 0\n"

enum { SIDE = 400, SCALE = 20 };

/* Beside the stage is own.prop, which has the text `own`. */
static Stage *stage_with(const char *lines, const char *own, Diagnostics *diagnostics)
{
    put_file(scratch_path("own.prop"), own);
    char *text = string_format(GROUND "%s\n", lines);
    Stage *stage = stage_from_bytes(
        scratch_path("s.level"), text, strlen(text),
        &(StageOptions){ASSETS, diagnostics, .find_files = test_host().find_files});
    free(text);
    return stage;
}

typedef struct {
    Vec centre;
    double time, cat_x;
    bool plan, calm, unbaked;
} Shot;

/* Of the props alone, on nothing. */
static Canvas picture_of(const Stage *stage, Shot shot)
{
    Play play = {0};
    play_start(&play, stage);
    play.state.player.body.at.x = (Length)shot.cat_x * UNIT;
    void *memories[TYPE_COUNT] = {0};
    pictures_animate(memories, &play, true);
    SpriteCache stamps = {0};
    const Art art = {.stage = stage,
                     .theme = &stage->theme,
                     .time = shot.time,
                     .as_written = shot.plan,
                     .play = &play,
                     .blend = 1,
                     .memories = memories,
                     .stamps = shot.unbaked ? NULL : &stamps,
                     .calm = shot.calm};
    DrawList list = {.width = SIDE, .height = SIDE};
    const Pen pen = view_pen((View){shot.centre, SCALE, !shot.plan}, &list);
    PieceList visible = {0};
    piece_list_visible(&visible, &pen, stage);
    while (visible.count && !piece_is(visible.items[visible.count - 1], TRAIT_SCENERY))
        visible.count--;
    pictures_draw(&visible, &pen, &art, LAYER_FAR, LAYER_FAR);
    pictures_draw(&visible, &pen, &art, LAYER_PROPS, LAYER_PROPS);
    pictures_draw(&visible, &pen, &art, LAYER_LIGHT, LAYER_LIGHT);
    pictures_draw(&visible, &pen, &art, LAYER_NEAR, LAYER_NEAR);
    Canvas canvas = canvas_create(SIDE, SIDE);
    compose(&list, &canvas);
    free(visible.items);
    sprite_cache_free(&stamps);
    for (TypeId id = 0; id < TYPE_COUNT; id++)
        free(memories[id]);
    play_free(&play);
    return canvas;
}

/* How much is drawn, in square units, and how far its middle is to the right of the view's. */
typedef struct {
    double area, x;
} Blot;

static Blot blot_of(const Stage *stage, Shot shot)
{
    Canvas canvas = picture_of(stage, shot);
    Blot blot = {0};
    for (int i = 0; i < SIDE * SIDE; i++) {
        const double area = (canvas.pixels[i] >> 24) / 255.0 / (SCALE * SCALE);
        blot.area += area;
        blot.x += area * (i % SIDE + 0.5 - SIDE / 2.0) / SCALE;
    }
    canvas_free(&canvas);
    return (Blot){blot.area, blot.x / fmax(blot.area, 1e-9)};
}

static double difference(const Stage *stage, Shot one, Shot other)
{
    Canvas a = picture_of(stage, one);
    Canvas b = picture_of(stage, other);
    const double worst = picture_difference(&a, &b).worst_patch;
    canvas_free(&a);
    canvas_free(&b);
    return worst;
}

static void every_shipped_prop_reads_clean_and_looks_the_same_baked(void)
{
    Paths names = shipped_names(test_host().find_files, ASSETS, PROP_FILES);
    int friends = 0;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char *line = string_format("prop %s 0.3 0 size 2 mirror", name);
        Diagnostics diagnostics = {0};
        Stage *stage = stage_with(line, "", &diagnostics);
        check_that(!diagnostics.count && blot_of(stage, (Shot){.time = 1}).area > 0.01, name,
                   __FILE__, __LINE__);
        check_that(difference(stage, (Shot){0}, (Shot){.unbaked = true}) < 8, name, __FILE__,
                   __LINE__);
        friends += !diagnostics.count && stage->scenery.items[0].prop->is_friend;
        stage_free(stage);
        diagnostics_free(&diagnostics);
        free(line);
    }
    CHECK(friends >= 7);
    paths_free(&names);
}

static void a_missing_or_broken_prop_warns_once_and_only_a_maker_sees_its_place(void)
{
    Diagnostics diagnostics = {0};
    Stage *stage = stage_with("prop cotage 0 0\nprop cotage 2 0\nfriend own.prop 4 0 Hi\n"
                              "prop gone.prop 6 0",
                              "\ncircle white 0 0", &diagnostics);
    char *messages = messages_text(&diagnostics);
    CHECK_CONTAINS(messages, "5:6: warning: unknown prop \"cotage\"; did you mean \"cottage\"?");
    CHECK_CONTAINS(messages, "7:8: warning: this prop is not used: own.prop, line 2: expected 3");
    CHECK_CONTAINS(messages, "gone.prop is missing");
    CHECK_EQUAL(diagnostics.warnings, 3);
    CHECK(blot_of(stage, (Shot){0}).area == 0);
    CHECK(fabs(blot_of(stage, (Shot){.plan = true}).area - 4) < 0.1);
    free(messages);
    diagnostics_free(&diagnostics);
    stage_free(stage);
}

static void a_stage_reads_only_so_many_files(void)
{
    Buffer lines = {0};
    for (int i = 0; i < MAX_PROP_FILES + 2; i++)
        buffer_format(&lines, "prop %d.prop 0 0\n", i);
    Diagnostics diagnostics = {0};
    stage_free(stage_with(lines.data, "", &diagnostics));
    if (CHECK_EQUAL(diagnostics.count, MAX_PROP_FILES + 1))
        CHECK_CONTAINS(diagnostics.items[MAX_PROP_FILES].message, "can use 256 different props");
    diagnostics_free(&diagnostics);
    buffer_free(&lines);
}

static Stage *stage_with_own(const char *lines, const char *own)
{
    Diagnostics diagnostics = {0};
    Stage *stage = stage_with(lines, own, &diagnostics);
    CHECK_EQUAL(diagnostics.count, 0);
    diagnostics_free(&diagnostics);
    return stage;
}

static void a_prop_is_seen_and_picked_far_from_its_origin(void)
{
    Stage *stage = stage_with_own("prop own.prop 100 0 size 2 mirror", "box white 48 50 1 0");
    const Blot blot = blot_of(stage, (Shot){0});
    CHECK(fabs(blot.area - 8) < 0.05 && fabs(blot.x - 2) < 0.05);
    const Box outline = piece_outline(&stage->scenery.items[0]);
    CHECK(outline.left == 0 && outline.right == 4 * UNIT && outline.top == 2 * UNIT);
    stage_free(stage);
}

static void a_far_prop_is_opaque_and_slides_at_half_speed_but_not_for_a_maker(void)
{
    Stage *stage = stage_with_own("prop own.prop 6 0 far", "box white -1 1 1 0");
    for (int x = -12; x <= 24; x += 6) {
        const Blot blot = blot_of(stage, (Shot){.centre.x = x});
        CHECK(fabs(blot.area - 2) < 0.02 && fabs(blot.x - (6 - x) / 2.0) < 0.05);
    }
    CHECK(fabs(blot_of(stage, (Shot){.plan = true}).x - 6) < 0.05);
    stage_free(stage);
}

static void a_front_prop_fades_for_the_cat(void)
{
    Stage *stage = stage_with_own("prop own.prop 0 0 front", "box white -1 1 1 0");
    CHECK(blot_of(stage, (Shot){.cat_x = -4}).area > 1.98);
    CHECK(blot_of(stage, (Shot){.cat_x = -1}).area < 0.7);
    stage_free(stage);
}

static void an_opaque_one_does_not(void)
{
    Stage *stage = stage_with_own("prop own.prop 0 0 front", "opaque\nbox white -1 1 1 0");
    CHECK(blot_of(stage, (Shot){.cat_x = -1}).area > 1.98);
    stage_free(stage);
}

static void every_motion_shows_but_not_under_reduced_motion(void)
{
    static const char *const motions[] = {"sway 30 3",     "turn 3",      "bob 1 0 3",
                                          "swell 0.5 3",   "pulse 0.9 3", "flicker 1",
                                          "stream 2 0 5 3"};
    for (size_t i = 0; i < COUNT_OF(motions); i++) {
        char *own = string_format("box white 0 3 1 0 %s", motions[i]);
        Stage *stage = stage_with_own("prop own.prop 0 0", own);
        CHECK(difference(stage, (Shot){0}, (Shot){.time = 0.7}) +
                  difference(stage, (Shot){0}, (Shot){.time = 1.9}) >
              20);
        CHECK(difference(stage, (Shot){.calm = true}, (Shot){.time = 0.7, .calm = true}) == 0);
        stage_free(stage);
        free(own);
    }
}

static void a_friend_faces_the_cat_but_a_plain_prop_or_a_perch_stays_put(void)
{
    static const struct {
        const char *line, *own;
        bool turns;
    } cases[] = {{"friend own.prop 0 0 Hi", "friend\nbox white 0 2 1 0", true},
                 {"friend own.prop 0 0 Hi", "friend\nbox white 0 2 1 0 fixed", false},
                 {"friend own.prop 0 0 Hi", "box white 0 2 1 0", false},
                 {"prop own.prop 0 0", "friend\nbox white 0 2 1 0", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Stage *stage = stage_with_own(cases[i].line, cases[i].own);
        CHECK(blot_of(stage, (Shot){.cat_x = 5}).x > 0.9);
        CHECK_EQUAL(blot_of(stage, (Shot){.cat_x = -5}).x < -0.9, cases[i].turns);
        stage_free(stage);
    }
}

static void a_friend_greets_ducks_turns_and_cheers(void)
{
    Stage *stage = stage_of(GROUND "friend sheep 0 0 Baa\n");
    Play play = {0};
    Friends friends = {0};
    const Bearing *sheep = &friends.watchers[0].now;
    play_start(&play, stage);
    play_tick(&play, (TickInput){&(ButtonEvent){BUTTON_RIGHT, true}, 1});
    double greeting = 0, fright = 0, cheer = 0;
    for (int tick = 0; tick < 600; tick++) {
        const double x = units(play.state.player.body.at.x);
        const bool jumps = x > -1.8 && x < -1 && body_is_standing(&play.state.player.body);
        play_tick(&play, (TickInput){&(ButtonEvent){BUTTON_JUMP, true}, jumps});
        friends_animate(&friends, &play, false);
        CHECK(x > -4 || (sheep->facing == -1 && sheep->hop == 0));
        greeting = fmax(greeting, x < -1 ? sheep->hop : 0);
        fright = fmax(fright, sheep->temper.moods[MOOD_STARTLED]);
        cheer = fmax(cheer, tick > 550 ? sheep->hop : 0);
    }
    CHECK(play.state.won_frame && sheep->facing == 1);
    CHECK(greeting > 0.9 && fright > 0.9 && cheer > 0.9);
    play_free(&play);
    stage_free(stage);
}

int main(void)
{
    RUN(every_shipped_prop_reads_clean_and_looks_the_same_baked);
    RUN(a_missing_or_broken_prop_warns_once_and_only_a_maker_sees_its_place);
    RUN(a_stage_reads_only_so_many_files);
    RUN(a_prop_is_seen_and_picked_far_from_its_origin);
    RUN(a_far_prop_is_opaque_and_slides_at_half_speed_but_not_for_a_maker);
    RUN(a_front_prop_fades_for_the_cat);
    RUN(an_opaque_one_does_not);
    RUN(every_motion_shows_but_not_under_reduced_motion);
    RUN(a_friend_faces_the_cat_but_a_plain_prop_or_a_perch_stays_put);
    RUN(a_friend_greets_ducks_turns_and_cheers);
    return check_finish();
}
