/* The cat's paws, as scripts play. */
#include "audio/footsteps.h"

#include <math.h>
#include <stdio.h>

#include "base/memory.h"
#include "render/cat/cat.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define BASE "format 2\nfeel nimble\nstart 0 0\nwindmill 188 0\n"
#define FLAT BASE "island -9 190 0\n"

typedef struct {
    Sounds sounds;
    int count, repeats; /* of steps, and of those at the pitch of the one before */
    float least_soft;
    double strides; /* that its legs are drawn taking */
} Heard;

static Heard hear(const char *text)
{
    static Play play;
    static CatMotion motion;
    Heard heard = {.least_soft = 1};
    Footsteps steps = {0};
    Script *script = script_of(text);
    Diagnostics failures = {0};
    Runner runner;
    runner_start(&runner, script, &failures);
    play_start(&play, script->stage);
    cat_motion_reset(&motion, &play.state.player);
    while (play_follow_a_tick(&play, &runner)) {
        const int raised = steps.manner.raised;
        const Sounds sounds = footsteps_follow(
            &steps, (HeardTick){play.stage, &play.previous, &play.state, play.events});
        cat_motion_tick(&motion, &play);
        if (!sounds)
            continue;
        heard.sounds |= sounds;
        heard.count++;
        heard.repeats += steps.manner.raised == raised;
        heard.least_soft = fminf(heard.least_soft, steps.manner.softer);
    }
    heard.strides = motion.pose.parts[POSE_STRIDE] / TURN;
    CHECK_EQUAL(failures.count, 0);
    runner_free(&runner);
    diagnostics_free(&failures);
    script_free(script);
    return heard;
}

static void each_ground_has_its_sound(void)
{
    static const struct {
        const char *script;
        Sound sound;
    } cases[] = {
        {BASE "island -9 190 0 of earth\nhold right 60\n", SOUND_STEP_GRASS},
        {BASE "theme snow\nisland -9 190 0 of earth\nhold right 60\n", SOUND_STEP_SNOW},
        {FLAT "theme snow\nhold right 60\n", SOUND_STEP_SNOW},
        {FLAT "theme alpine\nhold right 60\n", SOUND_STEP_SNOW},
        {FLAT "theme snow\nwall -9 30 4 0\nhold right 60\n", SOUND_STEP_STONE},
        {BASE "island -9 190 0 of stone\nhold right 60\n", SOUND_STEP_STONE},
        {BASE "rock -9 190 0 -1 of brick\nhold left 60\n", SOUND_STEP_BRICK},
        {BASE "theme snow\nrock -9 190 0 -1 of timber\nhold right 60\n", SOUND_STEP_TIMBER},
        {BASE "rock -9 190 0 -1 of crystal\nhold right 60\n", SOUND_STEP_CRYSTAL},
        {BASE "rock -9 190 0 -1 of bars\nhold right 60\n", SOUND_STEP_BARS},
        {BASE "rock -9 190 0 -1 of comb\nhold right 60\n", SOUND_STEP_COMB},
        {BASE "rock -9 190 0 -1 ice\nhold right 60\n", SOUND_STEP_ICE},
        {FLAT "crate 3 0\nstate x 3 y 2\nwait 60\n", SOUND_STEP_TIMBER},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        if (!CHECK_EQUAL(hear(cases[i].script).sounds, SOUNDS_OF(cases[i].sound)))
            printf("%s", cases[i].script);
    }
}

static void steps_keep_time_with_the_legs_and_are_quiet_and_varied(void)
{
    static const char *const scripts[] = {FLAT "hold right 600\n",
                                          FLAT "press run\nhold right 600\n",
                                          BASE "rock -9 190 0 -1 ice\nhold right 600\n",
                                          BASE "rock -190 190 0 -1 belt -9\nhold right 600\n"};
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        const Heard heard = hear(scripts[i]);
        if (!CHECK(heard.count > 30 && fabs(heard.count - heard.strides) <= 1))
            printf("%d steps in %.1f strides\n%s", heard.count, heard.strides, scripts[i]);
        CHECK(!heard.repeats && heard.least_soft > 0.4F);
    }
}

static void a_landing_is_one_firm_step(void)
{
    const Heard heard = hear(FLAT "hold jump 20\nwait 90\n");
    CHECK(heard.count == 1 && heard.least_soft < 0.3F);
}

static void it_is_silent_unless_it_walks(void)
{
    static const char *const scripts[] = {
        FLAT "wait 120\n",
        FLAT "rock 0.45 3 4 0\nhold right 120\n",
        FLAT "crate 0.95 0\nrock 1.45 3 4 0\nhold right 120\n",
        BASE "rock -9 190 0 -1 belt 4\nwait 120\n",
        BASE "rock -9 190 0 -1 belt 4\nrock 0.45 3 4 0\nhold right 120\n",
        BASE "island -2 2 0 orbit 3 4\nwait 120\n",
        FLAT "wind -9 90 5 0 5 0\nwait 120\n",
        FLAT "state y 30\nhold right 40\n",
    };
    for (size_t i = 0; i < COUNT_OF(scripts); i++) {
        if (!CHECK_EQUAL(hear(scripts[i]).count, 0))
            printf("%s", scripts[i]);
    }
    CHECK(hear(FLAT "crate 0.95 0\nhold right 120\n").count > 3);
}

static void the_app_cues_each_step_once(void)
{
    open_app(BASE "island -9 190 0 of timber\n", SCREEN_PLAY);
    key(KEY_RIGHT, true);
    int steps = 0;
    for (int tick = 0; tick < 120; tick++) {
        run(1);
        const Cue cue = app_take_cue(&app);
        steps += (cue.sounds & SOUNDS_OF(SOUND_STEP_TIMBER)) && cue.step.softer > 0;
    }
    CHECK(steps >= 6 && steps <= 8);
}

int main(void)
{
    RUN(each_ground_has_its_sound);
    RUN(steps_keep_time_with_the_legs_and_are_quiet_and_varied);
    RUN(a_landing_is_one_firm_step);
    RUN(it_is_silent_unless_it_walks);
    RUN(the_app_cues_each_step_once);
    return check_finish();
}
