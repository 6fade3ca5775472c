/* What is heard as scripts play. */
#include "audio/tick_sounds.h"

#include <stdio.h>

#include "run/play.h"
#include "support/check.h"
#include "support/stages.h"

#define BASE "format 2\nfeel nimble\nstart 0 0\nisland -9 90 0\nwindmill 88 0\n"

typedef struct {
    int counts[SOUND_COUNT];
    Buffer chimes;
} Heard;

static Heard hear(const char *text)
{
    static Play play;
    Heard heard = {0};
    Script *script = script_of(text);
    Diagnostics failures = {0};
    Runner runner;
    runner_start(&runner, script, &failures);
    play_start(&play, script->stage);
    while (play_follow_a_tick(&play, &runner)) {
        const HeardTick tick = {play.stage, &play.previous, &play.state, play.events};
        for (Sound sound = 0; sound < SOUND_COUNT; sound++)
            heard.counts[sound] += (tick_sounds(tick) & SOUNDS_OF(sound)) != 0;
        if (play.events & EVENT_SPARK)
            buffer_format(&heard.chimes, "%d ", tick_chime(tick));
    }
    runner_free(&runner);
    diagnostics_free(&failures);
    script_free(script);
    return heard;
}

static void each_thing_is_heard_as_often_as_it_happens(void)
{
    static const struct {
        const char *script;
        Sound sound;
        int count;
    } cases[] = {
        {BASE "hold jump 20\nhold pounce 12\nhold jump 40\n", SOUND_POUNCE, 1},
        {BASE "hold jump 20\nhold pounce 12\nhold jump 40\n", SOUND_SKID, 1},
        {BASE "hold jump 20\nhold pounce 12\nhold jump 40\n", SOUND_LEAP, 1},
        {BASE "beetle 3 0\nstate x 3 y 2\nwait 90\n", SOUND_BOUNCE, 1},
        {BASE "beetle 3 0\nstate x 1 y 2\nhold pounce 30\n", SOUND_REBOUND, 1},
        {BASE "rock 2 4 2.6 0\npress right\nhold jump 50\n", SOUND_SCRAMBLE, 1},
        {BASE "feather 0 3\nhold jump 15\nhold jump 30\n", SOUND_FEATHER, 1},
        {BASE "rock 2 5 1 0 brittle\nstate x 2 y 2\nhold pounce 30\n", SOUND_BREAK, 1},
        {BASE "bramble 2 3 1 0\nhold right 30\n", SOUND_PRICK, 1},
        {BASE "hold respawn 5\n", SOUND_PRICK, 0},
        {BASE "key 2 0 a\nrock 8 9 3 0 unless a\nhold right 60\n", SOUND_KEY, 1},
        {BASE "key 2 0 a\nrock 8 9 3 0 unless a\nhold right 60\n", SOUND_GATE, 1},
        {BASE "key 2 0 a\nrock 58 59 3 0 unless a\nhold right 60\n", SOUND_GATE, 0},
        {BASE "plate 2 0 a\nisland 8 9 3 if a\nhold right 60\n", SOUND_PLATE_DOWN, 1},
        {BASE "plate 2 0 a\nisland 8 9 3 if a\nhold right 60\n", SOUND_PLATE_UP, 1},
        {BASE "plate 2 0 a\nisland 8 9 3 if a\nhold right 60\n", SOUND_SWAP, 2},
        {BASE "trigger 1 2 3 0 a\nbee 9 5 orbit 1 2 when a\nhold right 60\n", SOUND_STIR, 1},
        {BASE "bell 2 0 a 2\nhold right 200\n", SOUND_BELL, 1},
        {BASE "bell 2 0 a 2\nhold right 200\n", SOUND_TICK, 7},
        {BASE "beat a 2 2\nisland 8 9 3 if a\nwait 125\n", SOUND_TICK, 3},
        {BASE "beat a 2 2\nisland 58 59 3 if a\nwait 125\n", SOUND_TICK, 0},
        {BASE "beat a 0.5 1\nlightning 8 9 5 0 unless a\nwait 100\n", SOUND_STRIKE, 1},
        {BASE "beat a 0.5 1\nlightning 8 9 5 0 unless a\nwait 100\n", SOUND_SWAP, 0},
        {BASE "storm right 0 30\nwait 100\n", SOUND_RUMBLE, 0},
        {BASE "storm right 0 20\nwait 100\n", SOUND_RUMBLE, 2},
        {BASE "storm right 0 5\nwait 100\n", SOUND_THUNDER, 2},
        {BASE "rock 2 9 0.2 0 ice\nhold right 60\n", SOUND_ICE, 1},
        {BASE "rock 2 19 0.2 0 belt 1\nhold right 60\n", SOUND_BELT, 1},
        {BASE "island -2 2 1 orbit 0.5 9\nhold jump 90\n", SOUND_CREAK, 1},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        if (!CHECK_EQUAL(hear(cases[i].script).counts[cases[i].sound], cases[i].count))
            printf("%s", cases[i].script);
    }
}

static void each_trail_of_sparks_climbs_the_scale(void)
{
    Heard heard = hear(BASE "sparks 2 0.5 5 0.5 4\nsparks 9 0.5 8 0.5 2\nhold right 100\n");
    CHECK_TEXT(buffer_string(&heard.chimes), "0 2 5 7 0 2 ");
    buffer_free(&heard.chimes);
}

int main(void)
{
    RUN(each_thing_is_heard_as_often_as_it_happens);
    RUN(each_trail_of_sparks_climbs_the_scale);
    return check_finish();
}
