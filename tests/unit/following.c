/* How the camera and the cat's picture follow a play. */
#include "render/cat/cat.h"
#include "sim/camera.h"
#include "support/check.h"
#include "support/stages.h"

#define BASE "start 0 0\nisland -90 90 0\nisland -9 9 -12\nwindmill 88 0\n"

typedef struct {
    Vec view;          /* from the cat, at the end */
    double least_wall; /* of the sliding pose, once that has begun */
    int sliding_ticks;
} Followed;

static Followed follow(const char *text)
{
    static Play play;
    Script *script = script_of(text);
    Diagnostics failures = {0};
    Runner runner;
    Camera camera = {0};
    CatMotion motion;
    Followed followed = {.least_wall = 2};
    runner_start(&runner, script, &failures);
    play_start(&play, script->stage);
    camera_cut(&camera, play.stage, &play.state);
    cat_motion_reset(&motion, &play.state.player);
    while (play_follow_a_tick(&play, &runner)) {
        camera_tick(&camera, play.stage, &play.state);
        cat_motion_tick(&motion, &play);
        const double wall = motion.pose.parts[POSE_WALL];
        if (wall > 0.9 || followed.least_wall <= 1)
            followed.least_wall = fmin(followed.least_wall, wall);
        followed.sliding_ticks += play.state.player.wall_side != 0;
    }
    const Point cat = play.state.player.body.at;
    followed.view = vec_from((Point){camera.at.x - cat.x, camera.at.y - cat.y});
    runner_free(&runner);
    diagnostics_free(&failures);
    script_free(script);
    return followed;
}

static void holding_pounce_looks_down_in_any_feel(void)
{
    const double level = follow(BASE "wait 90\n").view.y;
    CHECK(follow(BASE "feel classic\npress pounce\nwait 90\n").view.y < level - 3);
    CHECK(follow(BASE "hold pounce 10\n").view.y == level);
    CHECK(follow(BASE "hold pounce 90\nwait 120\n").view.y > level - 0.1);
}

static void a_view_leans_only_while_its_signal_allows(void)
{
#define VIEWS "view -5 5 5 -1 4 0 if a\nview -6 6 5 -1 -4 0 unless a\nwait 200\n"
    CHECK(follow(BASE "key 0 0.5 a\n" VIEWS).view.x > 3);
    CHECK(follow(BASE "key 9 9 a\n" VIEWS).view.x < -1);
}

static void the_view_leads_a_fast_cat_by_more(void)
{
    const double running = follow(BASE "press run\nhold right 200\n").view.x;
    CHECK(follow(BASE "set momentum 10\npress run\npress right\nstate vx 16\nwait 120\n").view.x >
          running + 1);
}

static void a_slide_that_flickers_in_format_1_is_shown_steady(void)
{
    const Followed followed = follow(BASE "set wall-jump on\nrock 1 2 20 0 move 6 0 6\n"
                                          "state x 0.5 y 10 clock 20\nhold right 45\n");
    CHECK(followed.sliding_ticks < 25);
    CHECK(followed.least_wall > 0.9 && followed.least_wall <= 1);
}

int main(void)
{
    RUN(holding_pounce_looks_down_in_any_feel);
    RUN(a_view_leans_only_while_its_signal_allows);
    RUN(the_view_leads_a_fast_cat_by_more);
    RUN(a_slide_that_flickers_in_format_1_is_shown_steady);
    return check_finish();
}
