/* A scene's lines: what they do, and what is said of a wrong one. And the Journey's own scenes. */
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/screening.h"
#include "run/story_check.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

/* Five lines. */
#define SET "start 0 0\nisland -3 9 0\nwindmill 8 0\nprop hare 1 0 size 2\nprop hare 5 0\n"

static Cutscene *cutscene;
static Screening screening;

static Cutscene *read_text(const char *text, Diagnostics *diagnostics)
{
    return cutscene_from_source(source_decode("s.hop", text, strlen(text)), ASSETS, diagnostics);
}

static void finish(void)
{
    screening_stop(&screening);
    cutscene_free(cutscene);
    cutscene = NULL;
}

static void begin(const char *text)
{
    Diagnostics diagnostics = {0};
    finish();
    cutscene = read_text(text, &diagnostics);
    diagnostics_print(&diagnostics, stdout);
    diagnostics_free(&diagnostics);
    if (!cutscene)
        exit(1);
    screening_start(&screening, cutscene);
}

static void go_to(int32_t tick)
{
    while (screening.ticks < tick && screening_tick(&screening))
        continue;
}

/* In thousandths. */
static long now(int actor, Channel channel)
{
    return lround(1000 *
                  tween_at(&screening.actors[actor].channels[channel], screening.take_ticks));
}

static void an_actor_sets_out_from_wherever_it_is(void)
{
    begin(SET "act hare2 to 9 0 arc 3 in 20 steadily\nact HARE size 1 3 in 10 quickening\nwait 10\n"
              "act hare2 to 0 0 in 10 slowing\nwait 20\n");
    go_to(5);
    CHECK_EQUAL(now(2, CHANNEL_WIDTH), 1750);
    CHECK_EQUAL(now(2, CHANNEL_HEIGHT), 2250);
    go_to(10);
    CHECK_EQUAL(now(1, CHANNEL_X), 7000);
    CHECK_EQUAL(now(1, CHANNEL_Y), 3000);
    go_to(15);
    CHECK_EQUAL(now(1, CHANNEL_X), 1750);
    CHECK_EQUAL(now(1, CHANNEL_Y), 750);
    CHECK(!screening.actors[2].placed);
}

static void directions_leave_the_tick_alone(void)
{
    begin(SET "act cat to 50 50 is flailing\nsound gust\nwait 5\nexpect x 0\nexpect grounded\n");
    go_to(5);
    CHECK_EQUAL(now(THE_CAT, CHANNEL_X), 50000);
    CHECK_EQUAL(screening.play.state.player.body.at.x, 0);
    CHECK(screening.sounds == SOUNDS_OF(SOUND_GUST));
}

static void words_last_for_their_time(void)
{
    begin(SET "wait 5\nsay hare 20 100%s sure\nwait 40\n");
    go_to(6);
    CHECK_TEXT(word_text(screening.speech.direction->text).text, "100%s sure");
    CHECK(spell_strength(screening.speech, 15, 6) == 1);
    CHECK(spell_strength(screening.speech, 25, 6) == 0);
    CHECK(spell_strength(screening.caption, 15, 6) == 0);
}

static void each_take_starts_afresh_and_only_a_fade_is_dark(void)
{
    begin("format 2\n" SET "camera 1 1 zoom 2\ncaption 500 Hi\nwait 100\ncut\ntheme night\n" SET
          "wait 100\ncut fade\n" SET "wait 100\n");
    CHECK_EQUAL(cutscene->ticks, 300);
    CHECK(screening_darkness(&screening, 0) == 1 && screening_darkness(&screening, 100) == 0);
    go_to(101);
    CHECK_TEXT(screening.play.stage->theme_name, "night");
    CHECK_EQUAL(screening.play.stage->format, 2);
    CHECK(screening.zoom == 1 && !screening.camera.placed && !screening.caption.direction);
    CHECK(screening_darkness(&screening, 0) == 0 && screening_darkness(&screening, 100) == 1);
    go_to(1000);
    CHECK_EQUAL(screening.ticks, 300);
}

static void a_mistake_is_reported_once_with_its_line(void)
{
    static const struct {
        const char *lines, *expected;
    } cases[] = {
        {"atc hare to 1 1", "7:1: error: unknown word \"atc\"; did you mean \"act\"?"},
        {"act hair to 1 1", "7:5: error: no \"prop\" line of this take is called \"hair\""},
        {"act hare3 to 1 1", "7:5: error: no \"prop\" line"},
        {"act", "7:4: error: a name is missing"},
        {"act hare", "7:9: error: it has nothing to do"},
        {"act hare to 1", "error: expected 2 numbers"},
        {"act hare szie 2", "7:10: error: unknown word \"szie\"; did you mean \"size\"?"},
        {"act hare size 0", "7:15: error: 0 is out of range for a size"},
        {"act hare arc 2 in 9", "7:10: error: an arc needs a place and a time"},
        {"act hare is washing", "7:13: error: only the cat can be washing"},
        {"act hare wears hare", "7:16: error: that cannot be worn"},
        {"act hare to 1 1 slowing", "7:17: error: \"slowing\" needs a time"},
        {"camera 0 0 zoom 9", "7:17: error: 9 is out of range for a zoom"},
        {"say hare Hello", "7:10: error: "},
        {"caption 60", "7:11: error: the words are missing"},
        {"sound thudner", "did you mean \"thunder\"?"},
        {"expect x 5", "7:1: error: frame 9: expected x 5"},
        {"wait 7200", "1:1: error: over the limit of 120 seconds"},
        {"cut\nwait 9", "7:1: error: this take has no stage"},
        {"cut\n" SET, "7:1: error: no time passes in this take"},
        {"cut slowly\n" SET "wait 9", "7:5: error: "},
        {"cut\n" SET "wait 9\nact sheep to 1 1", "14:5: error: no \"prop\" line"},
        {"cut\nstart 0 0\nisland -3 3 0\nwait 9\ncut\n" SET "wait 9",
         "10:1: error: the stage has no windmill"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {0};
        char *text = string_format(SET "wait 9\n%s\n", cases[i].lines);
        CHECK(!read_text(text, &diagnostics));
        char *messages = messages_text(&diagnostics);
        CHECK_CONTAINS(messages, cases[i].expected);
        CHECK_EQUAL(diagnostics.errors, 1);
        free(messages);
        free(text);
        diagnostics_free(&diagnostics);
    }
}

static void too_many_takes_or_actors_are_refused(void)
{
    Buffer texts[2] = {0};
    for (int i = 0; i <= MOST_TAKES; i++)
        buffer_format(&texts[0], "%s" SET "wait 1\n", i ? "cut\n" : "");
    buffer_add_string(&texts[1], SET "wait 1\n");
    for (int i = 1; i <= MOST_ACTORS; i++)
        buffer_format(&texts[1], "prop kite 0 0\nact kite%d tilt 1\n", i);
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Diagnostics diagnostics = {0};
        CHECK(!read_text(texts[i].data, &diagnostics));
        if (CHECK_EQUAL(diagnostics.errors, 1))
            CHECK_CONTAINS(diagnostics.items[0].message, "over the limit");
        diagnostics_free(&diagnostics);
        buffer_free(&texts[i]);
    }
}

static void every_scene_of_the_journey_plays_through_briefly(void)
{
    Paths paths = {0};
    test_host().find_files(&paths, UNDER_FOLDER, HOP_ROOT "/levels/journey/" SCENES_FOLDER, ".hop");
    CHECK(paths.count >= 5);
    for (size_t i = 0; i < paths.count; i++) {
        Diagnostics diagnostics = {0};
        finish();
        cutscene = cutscene_load(paths.items[i], ASSETS, &diagnostics);
        diagnostics_print(&diagnostics, stdout);
        CHECK_EQUAL(diagnostics.count, 0);
        diagnostics_free(&diagnostics);
        if (!cutscene)
            continue;
        screening_start(&screening, cutscene);
        const int most =
            strstr(paths.items[i], "-credits.hop") ? 90 * TICKS_PER_SECOND : LONG_CUTSCENE;
        go_to(most);
        printf("%s: %d ticks\n", path_name(paths.items[i]), screening.ticks);
        CHECK(screening.ticks < most && !screening.play.state.falls);
    }
    paths_free(&paths);
}

int main(void)
{
    RUN(an_actor_sets_out_from_wherever_it_is);
    RUN(directions_leave_the_tick_alone);
    RUN(words_last_for_their_time);
    RUN(each_take_starts_afresh_and_only_a_fade_is_dark);
    RUN(a_mistake_is_reported_once_with_its_line);
    RUN(too_many_takes_or_actors_are_refused);
    RUN(every_scene_of_the_journey_plays_through_briefly);
    finish();
    return check_finish();
}
