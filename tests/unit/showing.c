/* What the window shows of a run: its falls, title, sails and fish, and where the camera looks. */
#include "base/memory.h"
#include "cli/cli.h"
#include "platform/window.h"
#include "render/gfx/composer.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define GROUND "format 2\nplants off\nstart 0 0\nrock -30 60 0 -1\n"
#define LONG_WAY GROUND "windmill 55 0\n"

enum { WIDTH = 640, HEIGHT = 360 };

static Run *const game = &app.workspace.run;
static Renderer renderer;
static KeyNames keys;

static void pass(int ticks)
{
    while (ticks-- > 0) {
        if (app_tick(&app))
            renderer_tick(&renderer, &app);
    }
}

static void begin(const char *text, bool calm)
{
    open_app(text, SCREEN_PLAY);
    app_resize(&app, WIDTH, HEIGHT);
    app.profile.settings.values[SETTING_REDUCED_MOTION] = calm;
    scene_free(renderer.scene);
    renderer.scene = scene_create();
    pass(1);
}

static View view_in(int width, int height)
{
    return scene_view(renderer.scene, &game->play, &(DrawList){.width = width, .height = height},
                      1);
}

static Vec centre(void)
{
    return view_in(WIDTH, HEIGHT).centre;
}

typedef struct {
    uint64_t hash;
    int matches;
} Seen;

/* Of the pixels within `reach` units of a place, and how many of them are that colour. */
static Seen look_at(Vec place, double reach, Colour colour)
{
    Canvas canvas = canvas_create(WIDTH, HEIGHT);
    DrawList list = {.width = WIDTH, .height = HEIGHT};
    const Pen pen = view_pen(view_in(WIDTH, HEIGHT), &list);
    const Vec at = pen_to_pixels(&pen, place);
    renderer_draw_app(&renderer, &list, &app, 1);
    compose(&list, &canvas);
    Seen seen = {0};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (hypot(x - at.x, y - at.y) > reach * pen_pixels_per_unit(&pen))
                continue;
            seen.hash = hash_mix(seen.hash, canvas_row(&canvas, y)[x]);
            seen.matches += canvas_row(&canvas, y)[x] == colour;
        }
    }
    canvas_free(&canvas);
    return seen;
}

static bool cat_is_near(Vec place)
{
    return look_at(place, 1.6, RGB(0xf29a3aU)).matches > 30;
}

static void walk_to_a_fall(void)
{
    key(KEY_RIGHT, true);
    for (int ticks = 0; ticks < 900 && !game->play.state.falls; ticks++)
        pass(1);
    key(KEY_RIGHT, false);
}

static void a_hurt_cat_is_seen_at_the_thorns_and_then_at_its_flag(void)
{
    for (int calm = 0; calm < 2; calm++) {
        begin(LONG_WAY "thorns 30 32 0\n", calm);
        walk_to_a_fall();
        pass(8);
        CHECK(centre().x > 25 && cat_is_near((Vec){29.5, 1}));
        pass(FALL_PATIENCE);
        CHECK(fabs(centre().x) < 3 && cat_is_near((Vec){0, 0.5}));
    }
}

static void the_view_glides_back_to_a_flag_that_is_near(void)
{
    begin(LONG_WAY "thorns 6 8 0\n", false);
    walk_to_a_fall();
    const double from = centre().x;
    double longest = 0;
    for (int ticks = 0; ticks < FALL_PATIENCE; ticks++) {
        const double before = centre().x;
        pass(1);
        longest = fmax(longest, fabs(centre().x - before));
    }
    CHECK(from - centre().x > 3 && longest < 1);
}

static void a_hit_shakes_the_view_gently_unless_motion_is_reduced(void)
{
    for (int calm = 0; calm < 2; calm++) {
        begin(LONG_WAY "thorns 6 8 0\n", calm);
        const double level = centre().y;
        double most = 0;
        walk_to_a_fall();
        for (int ticks = 0; ticks < FALL_END; ticks++) {
            most = fmax(most, fabs(centre().y - level));
            pass(1);
        }
        CHECK(calm ? most < 1e-9 : most > 0.04 && most < 0.15);
    }
}

static bool title_shows(void)
{
    return look_at(vec_add(centre(), (Vec){0, 4}), 2, UI_PAPER).matches > 500;
}

static void the_title_shows_once_and_holds_nothing_up(void)
{
    begin("name Thorn Hill\nauthor A. Maker\n" LONG_WAY, true);
    key(KEY_RIGHT, true);
    pass(10);
    CHECK(title_shows() && game->play.state.frame == 10);
    pass(TITLE_TICKS_UNDER_WAY);
    CHECK(!title_shows());
    tap(KEY_R);
    pass(2);
    CHECK(!title_shows());

    begin("name Thorn Hill\n" LONG_WAY, true);
    tap(KEY_TAB);
    tap(KEY_TAB);
    pass(1);
    CHECK(screen() == SCREEN_PLAY && !title_shows());
    begin(LONG_WAY, true);
    CHECK(!title_shows());
}

static bool sails_turn(void)
{
    const Vec sails = {4, 3};
    const uint64_t before = look_at(sails, 1, 0).hash;
    pass(10);
    return look_at(sails, 1, 0).hash != before;
}

static void sails_wait_for_the_win(void)
{
    begin(GROUND "windmill 4 0\n", true);
    CHECK(!sails_turn());
    game->play.state.won_frame = 1; /* with the cat where it is, so that the view stays still */
    CHECK(sails_turn());
    tap(KEY_R);
    pass(1);
    CHECK(!sails_turn());
}

static bool fish_is_golden(Vec place)
{
    return look_at(place, 0.5, RGB(0xffcf4dU)).matches > 10;
}

static void a_fish_that_is_owned_is_faded_and_can_still_be_taken(void)
{
    const char *const text = GROUND "fish 3 0.5\nfish 3 3\nwindmill 8 0\n";
    scratch_clear();
    begin(text, true);
    CHECK(fish_is_golden((Vec){3, 0.5}));
    walk_to_the_windmill();
    tap(KEY_R);
    pass(1);
    CHECK(!fish_is_golden((Vec){3, 0.5}) && fish_is_golden((Vec){3, 3}));
    begin(text, true);
    CHECK(!fish_is_golden((Vec){3, 0.5}) && fish_is_golden((Vec){3, 3}));
    walk_to_the_windmill();
    CHECK_EQUAL(game->play.state.fish, 1);
}

static double seen_ahead(int width, int height)
{
    const View view = view_in(width, height);
    return view.centre.x + width / view.scale / 2 - units(cat().x);
}

static void a_narrow_window_sees_nearly_as_far_ahead(void)
{
    static const int sizes[][2] = {{1280, 800}, {1024, 768}, {700, 700}, {450, 800}};
    for (int calm = 0; calm < 2; calm++) {
        begin("start 0 0\nrock -1 60 0 -1\nwindmill 55 0\n", calm);
        key(KEY_RIGHT, true);
        key(KEY_LEFT_SHIFT, true);
        for (int step = 0; step < 20; step++, pass(15)) {
            for (size_t i = 0; i < COUNT_OF(sizes); i++) {
                const View view = view_in(sizes[i][0], sizes[i][1]);
                CHECK(seen_ahead(sizes[i][0], sizes[i][1]) >= 0.9 * seen_ahead(1280, 720));
                CHECK(view.centre.y - sizes[i][1] / view.scale / 2 >
                      units(camera_floor(game->play.stage)) - 1e-9);
            }
        }
    }
    CHECK(view_in(1280, 720).scale == 60 && view_in(2560, 720).scale == 60);
}

static Vec centre_at_rest(const char *text)
{
    begin(text, false);
    pass(300);
    return centre();
}

static void a_view_box_leans_the_camera_but_never_off_the_cat(void)
{
    const Vec plain = centre_at_rest(LONG_WAY "rock 0 1 -20 -21\n");
    const Vec leaning = centre_at_rest(LONG_WAY "rock 0 1 -20 -21\nview -9 9 9 0 1 1\n"
                                                "view -2 2 3 0 3 -2\n");
    CHECK(fabs(leaning.x - plain.x - 3) < 0.01 && fabs(leaning.y - plain.y + 2) < 0.01);
    centre_at_rest(LONG_WAY "view -2 2 3 0 90 90\n");
    CHECK(cat_is_near((Vec){0, 0.5}));
    centre_at_rest(LONG_WAY "rock 0 1 -20 -21\nview -2 2 3 0 -90 -90\n");
    CHECK(cat_is_near((Vec){0, 0.5}));

    const double level = centre_at_rest(LONG_WAY "view 5 20 3 0 0 3\n").y;
    double highest = level;
    double longest = 0;
    key(KEY_RIGHT, true);
    for (int ticks = 0; ticks < 420; ticks++) {
        const double before = centre().y;
        pass(1);
        highest = fmax(highest, centre().y);
        longest = fmax(longest, fabs(centre().y - before));
    }
    CHECK(highest > level + 2.8 && longest < 0.1 && fabs(centre().y - level) < 0.05);
}

static double part(PosePart which)
{
    return renderer.scene->cat.pose.parts[which];
}

static void an_idle_cat_teeters_at_an_edge_and_washes_elsewhere(void)
{
    begin("start 2.2 0\nisland -3 2 0\nisland 8 12 0\nwindmill 10 0\n", false);
    pass(500);
    CHECK(part(POSE_TEETER) > 0.9 && part(POSE_WASH) == 0 && part(POSE_SIT) == 0);
    begin("start -3.2 0\nisland -3 12 0\nwindmill 10 0\n", false);
    pass(60);
    CHECK(part(POSE_SLIP) > 0.9 && part(POSE_TEETER) == 0);

    begin("start 2.2 0\nrock -3 2 0 -1\nrock 2 12 0 -1\nwindmill 10 0\n", false);
    pass(500);
    CHECK(part(POSE_WASH) > 0.9 && part(POSE_TEETER) == 0 && part(POSE_SLIP) == 0);
    key(KEY_RIGHT, true);
    pass(6);
    CHECK(part(POSE_WASH) < 0.1);
}

int main(void)
{
    window_default_key_names(&keys);
    launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, &keys);
    RUN(a_hurt_cat_is_seen_at_the_thorns_and_then_at_its_flag);
    RUN(the_view_glides_back_to_a_flag_that_is_near);
    RUN(a_hit_shakes_the_view_gently_unless_motion_is_reduced);
    RUN(the_title_shows_once_and_holds_nothing_up);
    RUN(sails_wait_for_the_win);
    RUN(a_fish_that_is_owned_is_faded_and_can_still_be_taken);
    RUN(a_narrow_window_sees_nearly_as_far_ahead);
    RUN(a_view_box_leans_the_camera_but_never_off_the_cat);
    RUN(an_idle_cat_teeters_at_an_edge_and_washes_elsewhere);
    renderer_close(&renderer);
    app_free(&app);
    return check_finish();
}
