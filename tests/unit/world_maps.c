/* A world's own map: its file, what wakes on it, getting about it, and how it fits a window. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/cli.h"
#include "platform/window.h"
#include "render/gfx/composer.h"
#include "render/renderer.h"
#include "run/pack_check.h"
#include "save/unlocking.h"
#include "support/check.h"
#include "support/host.h"
#include "support/packs.h"
#include "support/stages.h"

/* A ring: a at the bottom left, b at the bottom right, c above b, and d above a. */
#define RING                                                                            \
    "rock -12 12 0 -3\nstage a -8 0\nstage b 8 0\nstage c 8 6 via 11 3\nstage d -8 6\n" \
    "prop sheep -5 0 if a\n"

static void put_ring(const char *map)
{
    scratch_clear();
    put_walk("p/1-a.level", 0, "");
    put_walk("p/2-b.level", 1, "");
    put_walk("p/3-c.level", 2, "");
    put_walk("p/4-d.level", 3, "unlock 3\n");
    put_file(scratch_path("p/" WORLD_MAP_FILE), map);
    CHECK(launch_pack("p", SCREEN_MAP));
}

static const Diorama *diorama(void)
{
    return &app.scene.diorama;
}

/* Good until the next call. */
static const char *what_check_says(void)
{
    static char *text;
    Diagnostics of_pack = {0};
    Diagnostics of_stages = {0};
    pack_check(&app.profile.pack, &app.host, &of_pack, &of_stages);
    free(text);
    text = messages_text(&of_pack);
    diagnostics_free(&of_pack);
    diagnostics_free(&of_stages);
    return text;
}

static void a_map_places_stages_by_their_ids(void)
{
    put_ring("STAGE: d, -8, 6\r\nstage \"c\" 8 6 mirror size 1\r\nstage b 8 0\r\nstage A -8 0");
    CHECK_TEXT(what_check_says(), "");
    CHECK_EQUAL(pack_size(&app.profile.pack), 4);
    CHECK_EQUAL(diorama()->count, 4);
    CHECK(diorama()->mills[0].stop.x == -8 && diorama()->mills[0].foot.x > -8);
    CHECK(diorama()->mills[2].size == 1 && diorama()->mills[2].foot.x < 8);

    const char *old = scratch_at("p/1-a.level");
    CHECK(rename(old, scratch_at("p/5-a.level")) == 0);
    put_file(scratch_path("p/3-c.level"), "oops\n");
    CHECK(launch_pack("p", SCREEN_MAP));
    CHECK_EQUAL(diorama()->count, 4);
    CHECK(diorama()->mills[0].stop.x == 8 && diorama()->mills[3].stop.x == -8);
}

static void an_id_of_more_than_letters_has_its_place(void)
{
    scratch_clear();
    put_walk("p/1-old_mill.level", 0, "");
    put_walk("p/2-new mill.level", 1, "");
    put_file(scratch_path("p/" WORLD_MAP_FILE),
             "rock -12 12 0 -3\nstage old_mill -8 0\nstage \"new mill\" 8 0\n");
    CHECK(launch_pack("p", SCREEN_MAP));
    CHECK_EQUAL(diorama()->count, 2);
}

static void a_map_with_a_mistake_gives_way_to_the_row(void)
{
    static const struct {
        const char *map, *message;
    } cases[] = {
        {"stage a 0 0\nstage b 3 0\nstage d 6 0", "3-c.level has no place on this map"},
        {RING "stage a 1 1", "7:7: error: \"a\" has a place already, on line 2"},
        {RING "stage \303\251t\303\251 1 1\nstage \303\251T\303\251 2 2",
         "has a place already, on line 7"},
        {RING "stag e 1 1", "7:1: error: unknown word \"stag\"; did you mean \"stage\"?"},
        {RING "stage e 1", "7:"},
        {RING "stage", "7:6: error: the stage's id is missing"},
        {RING "stage e 1 1001", "7:11: error: "},
        {RING "stage e 1 1 size 9", "7:18: error: "},
        {RING "stage e 1 1 via 1 2 3", "7:13: error: the last bend has an X and no Y"},
        {RING "frame 0 9 0 5", "7:1: error: this frame is inside out"},
        {RING "windmill 0 0", "7:1: error: a map is only a picture"},
        {RING "rock 1 2", "7:"},
        {RING "format 3", "7:8: error: "},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        put_ring(cases[i].map);
        CHECK_CONTAINS(what_check_says(), cases[i].message);
        CHECK_CONTAINS(notice_text(), WORLD_MAP_FILE);
        CHECK_EQUAL(diorama()->count, 0);
        CHECK(win_on_map(0));
    }
    /* It is mended while it is showing. */
    put_file(scratch_path("p/" WORLD_MAP_FILE), RING);
    run(TICKS_PER_SECOND);
    CHECK_EQUAL(diorama()->count, 4);
}

static void check_warns_of_what_leaves_a_map_usable(void)
{
    put_ring(RING "stage gone 0 9\nprop sheep 0 0 if bb\nprop ../far.prop 0 0\n");
    CHECK_EQUAL(diorama()->count, 4);
    CHECK_CONTAINS(what_check_says(), "7:1: warning: no stage of this world has the id \"gone\"");
    CHECK_CONTAINS(what_check_says(), "8:19: warning: ");
    CHECK_CONTAINS(what_check_says(), "is outside the pack");
}

static bool sheep_is_there(void)
{
    return !state_lacks(app.scene.map, &app.scene.play.state, &app.scene.map->scenery.items[0]);
}

static void a_mill_is_seen_to_start_once(void)
{
    put_ring(RING);
    run(WAKING_TICKS);
    CHECK(!sheep_is_there() && diorama()->mills[0].age < 0);
    /* Leaving before it starts does not spend the sight. */
    CHECK(win_on_map(0) && win_on_map(0));
    CHECK(!sheep_is_there() && diorama()->mills[0].age < 0);
    app_take_cue(&app);
    run(TICKS_PER_SECOND);
    CHECK(app_take_cue(&app).sounds & SOUNDS_OF(SOUND_WIN));
    CHECK(sheep_is_there() && diorama()->mills[0].age < WAKING_TICKS);

    CHECK(win_on_map(1));
    CHECK(sheep_is_there() && diorama()->mills[0].age >= WAKING_TICKS);
    CHECK(diorama()->mills[1].age < 0);
    CHECK(launch_pack("p", SCREEN_MAP));
    CHECK(diorama()->mills[1].age >= WAKING_TICKS && diorama()->mills[2].age < 0);
}

static void wins_on_the_way_to_the_map_wake_in_turn(void)
{
    put_ring(RING);
    put_file(scratch_path("p/pack.txt"), "name P\n");
    CHECK(launch_stage("p/1-a.level", SCREEN_PLAY));
    CHECK(walk_to_the_windmill() && click_label("Next"));
    CHECK(walk_to_the_windmill() && click_label("Map"));
    CHECK(diorama()->mills[1].age < diorama()->mills[0].age && diorama()->mills[0].age < 0);
}

static void arrows_go_the_way_that_they_point(void)
{
    static const struct {
        Key key;
        int stage;
    } steps[] = {{KEY_LEFT, 0}, {KEY_RIGHT, 1}, {KEY_RIGHT, 1}, {PAD_UP, 2},
                 {KEY_LEFT, 3}, {KEY_DOWN, 0},  {KEY_UP, 3},    {PAD_STICK_RIGHT, 2}};
    put_ring(RING);
    for (size_t i = 0; i < sizeof steps / sizeof *steps; i++) {
        tap(steps[i].key);
        CHECK_EQUAL(app.profile.chosen, steps[i].stage);
    }
    tap(KEY_UP);
    CHECK(focus().kind != MENU_ITEM);
}

static void the_cat_keeps_to_the_path_and_to_open_stages(void)
{
    put_ring(RING);
    CHECK(win_on_map(0));
    tap(KEY_RIGHT);
    tap(KEY_UP);
    tap(KEY_LEFT);
    double farthest = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        run(1);
        farthest = fmax(farthest, diorama_cat_at(diorama()).x);
    }
    const Body *body = &app.scene.play.state.player.body;
    CHECK(farthest > 10.5);
    CHECK(body->at.x == 8 * UNIT && body->at.y == 6 * UNIT && body_is_standing(body));
}

static void a_long_world_has_one_map_and_a_step_leaves_it(void)
{
    scratch_clear();
    Buffer map = {0};
    for (int i = 0; i < 8; i++) {
        char name[64];
        snprintf(name, sizeof name, "p/1-w/%d-s%d.level", i, i);
        put_walk(name, i, "");
        buffer_format(&map, "stage s%d %d 0\n", i, 4 * i);
    }
    put_file(scratch_path("p/1-w/" WORLD_MAP_FILE), map.data);
    put_walk("p/2-w/z.level", 9, "");
    buffer_free(&map);
    CHECK(launch_pack("p", SCREEN_MAP));
    for (int i = 1; i <= 8; i++) {
        CHECK_EQUAL(diorama()->count, 8);
        tap(KEY_RIGHT);
        CHECK_EQUAL(app.profile.chosen, i);
    }
    CHECK_EQUAL(diorama()->count, 0);
    tap(KEY_LEFT);
    CHECK(app.profile.chosen == 7 && diorama()->count == 8);
}

static void check_fit(void)
{
    check_page();
    Layout layout = screen_lay_out(&app.screens[SCREEN_MAP], NULL);
    const Rect card = layout.items[layout.count - 1].rect;
    for (const Widget *item = layout.items; item->kind == WIDGET_STAGE; item++) {
        const Rect rect = item->rect;
        CHECK(rect.top >= 94 && rect.top + rect.height <= card.top);
        CHECK(layout_widget_at(&layout, (ScreenPoint){rect.left + rect.width / 2,
                                                      rect.top + rect.height / 2}) == item);
    }
    layout_free(&layout);
}

static void check_fit_everywhere(void)
{
    static const int sizes[][2] = {{640, 480}, {1280, 720}, {3440, 1440}, {720, 1280}};
    for (int i = 0; i < 8; i++) {
        profile_set(&app.profile, SETTING_LARGE_TEXT, i % 2);
        app_resize(&app, sizes[i / 2][0], sizes[i / 2][1]);
        check_fit();
    }
}

static void maps_fit_between_the_heading_and_the_card(void)
{
    static const char *const shipped[] = {HOP_ROOT "/levels/campaign", HOP_ROOT "/levels/journey"};
    put_ring(RING);
    check_fit_everywhere();
    for (size_t i = 0; i < sizeof shipped / sizeof *shipped; i++) {
        Diagnostics diagnostics = {0};
        if (CHECK(app_open_pack(&app, shipped[i], SCREEN_MAP, &diagnostics))) {
            for (int world = 0; world < app.profile.pack.worlds; world++, tap(KEY_PAGE_DOWN)) {
                CHECK(diorama()->count > 0);
                check_fit_everywhere();
            }
            CHECK(!strstr(what_check_says(), "this prop is not used"));
        }
        diagnostics_free(&diagnostics);
    }
}

/* How much greener than blue the turf is at that x. */
static int colour_under(const Renderer *renderer, double x)
{
    Canvas canvas = canvas_create(1280, 720);
    DrawList list = {.width = canvas.width, .height = canvas.height};
    const Framing framing = app.scene.framing;
    const Pen pen =
        view_pen((View){{framing.centre.x, framing.centre.y}, framing.unit, true}, &list);
    const Vec at = pen_to_pixels(&pen, (Vec){x, -0.12});
    renderer_draw_app(renderer, &list, &app, 1);
    compose(&list, &canvas);
    const Colour turf = canvas_row(&canvas, (int)at.y)[(int)at.x];
    canvas_free(&canvas);
    return (int)(turf >> 8 & 0xff) - (int)(turf & 0xff);
}

static void colour_spreads_over_the_land_of_a_finished_stage(void)
{
    enum { DRAB = 30, VIVID = 70 };
    KeyNames keys;
    Renderer renderer;
    window_default_key_names(&keys);
    launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, &keys);
    put_ring(RING);
    CHECK(win_on_map(0));
    CHECK(colour_under(&renderer, -10) < DRAB);
    run((int)-diorama()->mills[0].age + WAKING_TICKS * 2 / 3);
    CHECK(colour_under(&renderer, -10) > VIVID);
    run(WAKING_TICKS);
    CHECK(colour_under(&renderer, -11) > VIVID && colour_under(&renderer, 10) < DRAB);
    renderer_close(&renderer);
}

static void check_explanation(int stage, const char *expected)
{
    char *text = pack_explain_barrier(&app.profile.pack, stage);
    CHECK_TEXT(text, expected);
    free(text);
}

static void an_encore_does_not_count_its_own_fish(void)
{
    put_ring(RING);
    check_explanation(1, "Finish stage 1 first.");
    check_explanation(3, "Finish stage 2 or 3 first. Then 3 of the 3 fish open it: you have 0.");
    CHECK(win_on_map(0) && win_on_map(1));
    check_explanation(3, "3 of the 3 fish open it: you have 2.");
}

static void installing_takes_the_map_along(void)
{
    put_ring(RING);
    CHECK(click_label("Install") && screen() == SCREEN_INSTALL && click_label("Install"));
    CHECK(!strstr(labels_of(MENU_OPEN), "Install"));
    CHECK_EQUAL(diorama()->count, 4);
    CHECK_CONTAINS(app.scene.map->source.path, "stages/p/" WORLD_MAP_FILE);
}

int main(void)
{
    RUN(a_map_places_stages_by_their_ids);
    RUN(an_id_of_more_than_letters_has_its_place);
    RUN(a_map_with_a_mistake_gives_way_to_the_row);
    RUN(check_warns_of_what_leaves_a_map_usable);
    RUN(a_mill_is_seen_to_start_once);
    RUN(wins_on_the_way_to_the_map_wake_in_turn);
    RUN(arrows_go_the_way_that_they_point);
    RUN(the_cat_keeps_to_the_path_and_to_open_stages);
    RUN(a_long_world_has_one_map_and_a_step_leaves_it);
    RUN(maps_fit_between_the_heading_and_the_card);
    RUN(colour_spreads_over_the_land_of_a_finished_stage);
    RUN(an_encore_does_not_count_its_own_fish);
    RUN(installing_takes_the_map_along);
    app_free(&app);
    return check_finish();
}
