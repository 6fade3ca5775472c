/* Time trials, ghosts and assists. */
#include <stdlib.h>

#include "base/memory.h"
#include "run/ticker.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define STAGE "start 0 0\nisland -3 30 0\nflag 6 0\nfish 3 0.5\nwindmill 20 0\npar 3\n"

static Standing standing(void)
{
    return progress_standing(&app.profile.progress, &app.workspace.run.race.key);
}

static void open_afresh(const char *text)
{
    scratch_clear();
    open_app(text, SCREEN_PLAY);
}

static uint64_t state_now(void)
{
    return state_hash(app.workspace.run.play.stage, &app.workspace.run.play.state);
}

/* The run's recording must lead to the very state that the run is in. */
static void check_recording(void)
{
    Buffer text = {0};
    Diagnostics failures = {0};
    Runner runner;
    play_write(&text, &app.workspace.run.play, true);
    Script *script = script_of(text.data);
    runner_start(&runner, script, &failures);
    while (runner_step(&runner) != STEP_ENDED)
        continue;
    CHECK(!runner.failed && state_hash(script->stage, &runner.state) == state_now());
    runner_free(&runner);
    diagnostics_free(&failures);
    script_free(script);
    buffer_free(&text);
}

static void a_lively_stage_rewinds_records_and_keeps_its_ghost(void)
{
    static const char *const text =
        "format 2\nfeel nimble\nstart 0 0\nrock -3 30 0 -1\nwindmill 20 0\nkey 2 0 a\n"
        "rock 8 9 9 0 unless a\nbee 9 12 orbit 1 2 when a\nsparks 3 0 6 0 4\nstorm right 1 9\n";
    open_afresh(text);
    app.profile.settings.values[SETTING_REWIND] = 1;
    const SimState *state = &app.workspace.run.play.state;
    key(KEY_RIGHT, true);
    run(50);
    CHECK(state->signals && state->sparks);
    key(KEY_C, true);
    run(45);
    CHECK(!state->signals && !state->sparks);
    key(KEY_C, false);
    run(100);
    check_recording();

    open_app(text, SCREEN_PLAY);
    key(KEY_RIGHT, true);
    run(300);
    const int32_t time = state->won_frame;
    open_app(text, SCREEN_PLAY);
    run(1);
    CHECK(time > 0 && ghost_time(&app.workspace.run.race.ghost) == time);
}

static void medals_go_by_par_to_the_tick(void)
{
    static const int32_t cases[][2] = {{600, MEDAL_GOLD},    {601, MEDAL_SILVER},
                                       {780, MEDAL_SILVER},  {781, MEDAL_BRONZE},
                                       {1050, MEDAL_BRONZE}, {1051, MEDAL_NONE}};
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        CHECK_EQUAL(medal_for(600, cases[i][0]), cases[i][1]);
    CHECK(medal_for(0, 5) == MEDAL_NONE && medal_for(600, 0) == MEDAL_NONE);
}

static void only_a_quicker_run_takes_the_record_and_the_ghost(void)
{
    open_afresh(STAGE);
    const int32_t first = walk_to_the_windmill();
    CHECK(race_set_record(&app.workspace.run.race) && standing().medal == MEDAL_SILVER);

    open_app(STAGE, SCREEN_PLAY);
    tap(KEY_X); /* this stage has no dash, so it only starts the clock */
    run(30);
    CHECK_EQUAL(ghost_time(&app.workspace.run.race.ghost), first);
    CHECK_EQUAL(walk_to_the_windmill(), first + 30);
    CHECK(app.workspace.run.race.split == 30 && !race_set_record(&app.workspace.run.race) &&
          standing().best == first);

    tap(KEY_R);
    key(KEY_LEFT_SHIFT, true);
    const int32_t quicker = walk_to_the_windmill();
    CHECK(app.workspace.run.race.split < 0 && standing().best == quicker &&
          standing().medal == MEDAL_GOLD);
    open_app(STAGE, SCREEN_PLAY);
    run(1);
    CHECK_EQUAL(ghost_time(&app.workspace.run.race.ghost), quicker);
    CHECK_EQUAL(app.workspace.run.race.ghost.items[quicker].events & EVENT_WON, EVENT_WON);
}

static void a_ghost_outlives_all_but_a_change_of_course(void)
{
    static const char *const same[] = {
        "name New\nid other\ntheme snow\n# a note\nsign 1 0 Hello\n" STAGE,
        "windmill 20 0\nfish 3 0,5\nflag 6 0\nisland -3 30.0 0\nstart 0 0\nset gravity 32\n"};
    static const char *const other[] = {STAGE "island 1 2 3\n", STAGE "set gravity 33\n",
                                        STAGE "feel mesa\n", STAGE "abyss -3\n"};
    open_afresh(STAGE);
    const int32_t time = walk_to_the_windmill();
    for (size_t i = 0; i < COUNT_OF(other); i++) {
        open_app(other[i], SCREEN_PLAY);
        run(1);
        CHECK(!app.workspace.run.race.ghost.count && standing().finished && !standing().best &&
              standing().fish);
        CHECK_CONTAINS(buffer_string(&app.context.notice.text), "set aside");
    }
    walk_to_the_windmill();
    for (size_t i = 0; i < COUNT_OF(same); i++) {
        open_app(same[i], SCREEN_PLAY);
        run(1);
        CHECK(ghost_time(&app.workspace.run.race.ghost) == time && standing().best == time);
    }
}

static void practice_and_unsaved_changes_count_for_nothing(void)
{
    open_afresh(STAGE);
    tap(KEY_RIGHT);
    run(5);
    put_file(stage_path, STAGE "# reloaded\n");
    run(15);
    CHECK(walk_to_the_windmill() && !standing().finished);
    tuner_set(tuner(), &app.workspace.file, SLIDER_FIRST_KEY + FEEL_WALK_SPEED, 30000);
    run(1);
    CHECK(walk_to_the_windmill() && !standing().finished && host_controls.writes == 0);
}

static void an_assisted_run_finishes_but_sets_no_record(void)
{
    static const int assists[][3] = {{SETTING_SPEED, 50, KEY_NONE},
                                     {SETTING_AIR_JUMPS, 1, KEY_NONE},
                                     {SETTING_REWIND, 1, KEY_C},
                                     {SETTING_HINTS, 1, KEY_H}};
    for (size_t i = 0; i < COUNT_OF(assists); i++) {
        open_afresh(STAGE);
        const Setting setting = (Setting)assists[i][0];
        profile_set(&app.profile, setting, assists[i][1]);
        key(KEY_LEFT, true);
        run(5);
        key(KEY_LEFT, false);
        key((Key)assists[i][2], true);
        run(5);
        key((Key)assists[i][2], false);
        profile_set(&app.profile, setting, setting_infos[setting].usual);
        CHECK(walk_to_the_windmill());
        CHECK(app.workspace.run.play.assisted && standing().finished && standing().fish == 1);
        CHECK(!standing().best && !app.workspace.run.race.ghost.count);
    }
    open_afresh(STAGE);
    profile_set(&app.profile, SETTING_REWIND, 1);
    profile_set(&app.profile, SETTING_HINTS, 1);
    const int32_t time = walk_to_the_windmill(); /* with them to hand, but not used */
    CHECK(time > 0 && time == standing().best);
}

static void game_speed_changes_only_how_often_ticks_come(void)
{
    open_afresh(STAGE);
    profile_set(&app.profile, SETTING_SPEED, 50);
    Ticker ticker = ticker_start(0);
    ticker_set_speed(&ticker, app_speed(&app));
    int ticks = 0;
    for (Nanoseconds now = 0; now <= 4 * SECOND; now += SECOND / 100) {
        while (ticker_take(&ticker, now, now))
            ticks++;
    }
    CHECK_EQUAL(ticks, 120);
    CHECK(ticker_blend(&ticker, 4 * SECOND + SECOND / 60) > 0.49 &&
          ticker_blend(&ticker, 4 * SECOND + SECOND / 60) < 0.51);
    tap(KEY_ESCAPE);
    CHECK_EQUAL(app_speed(&app), 100);
}

static void rewinding_goes_back_exactly_and_ten_seconds_at_most(void)
{
    open_afresh("start 0 0\nisland -3 4 0\ncrate 2 0\nfish 1 0.5\nisland 90 93 0\nwindmill 92 0\n");
    tap(KEY_X);
    key(KEY_C, true);
    run(100);
    key(KEY_C, false);
    CHECK(app.workspace.run.play.state.frame == 100 && !app.workspace.run.play.assisted);
    profile_set(&app.profile, SETTING_REWIND, 1);
    const uint64_t before = state_now();
    key(KEY_RIGHT, true);
    while (app.workspace.run.play.state.frame < 700)
        run(1);
    CHECK(app.workspace.run.play.state.falls > 0 && app.workspace.run.play.state.fish == 1);
    key(KEY_C, true);
    run(900);
    CHECK(state_now() == before);
    key(KEY_C, false);
    run(20);
    CHECK(cat().x > 0); /* the direction that is still held takes effect */
    check_recording();
}

static int jumps_in_one_flight(void)
{
    int jumps = 0;
    for (int tick = 0; tick == 0 || !body_is_standing(&app.workspace.run.play.state.player.body);
         tick++) {
        key(KEY_SPACE, tick % 4 < 2 && tick < 40);
        run(1);
        jumps += (app.workspace.run.play.events & (EVENT_JUMPED | EVENT_AIR_JUMPED)) != 0;
    }
    run(20);
    return jumps;
}

static void extra_air_jumps_come_and_go_in_mid_run(void)
{
    open_afresh(STAGE);
    profile_set(&app.profile, SETTING_AIR_JUMPS, 3);
    CHECK_EQUAL(jumps_in_one_flight(), 5);
    check_recording();
    key(KEY_RIGHT, true);
    run(40);
    key(KEY_RIGHT, false);
    profile_set(&app.profile, SETTING_AIR_JUMPS, 0);
    CHECK_EQUAL(jumps_in_one_flight(), 2);
    CHECK(app.workspace.run.play.state.fish == 1 && app.workspace.run.play.assisted &&
          !app.workspace.run.play.practice);
}

static void a_hint_shows_the_way_from_the_cat_and_changes_nothing(void)
{
    open_afresh("start 0 0\nisland -3 6 0\nisland 9 12 0 move 12 0 5\nisland 27 33 0\n"
                "windmill 31 0\n");
    profile_set(&app.profile, SETTING_HINTS, 1);
    key(KEY_RIGHT, true);
    run(40);
    key(KEY_RIGHT, false);
    run(50);
    const uint64_t before = state_now();
    const Point from = cat();
    tap(KEY_H);
    for (int tick = 0; tick < 3000 && app.workspace.run.hint.phase != HINT_IDLE; tick++)
        run(1);
    const Trail *path = &app.workspace.run.hint.path;
    CHECK(path->count > 60 && abs64(path->items[0].x - from.x) < UNIT / 4 &&
          path->items[path->count - 1].x > 27 * UNIT);
    CHECK(state_now() == before && !standing().finished);

    tap(KEY_H);
    run(40);
    CHECK_EQUAL(app.workspace.run.hint.phase, HINT_SHOWING);
    key(KEY_SPACE, true);
    CHECK(state_now() == before);
    run(5);
    CHECK(cat().y > 0);
    check_recording();
}

static void a_hint_that_finds_nothing_says_so(void)
{
    open_afresh("start 0 0\nisland -3 3 0\nisland 60 63 0\nwindmill 62 0\n");
    profile_set(&app.profile, SETTING_HINTS, 1);
    tap(KEY_H);
    run(400);
    CHECK(app.workspace.run.hint.phase == HINT_IDLE && !app.workspace.run.play.assisted);
    CHECK_CONTAINS(buffer_string(&app.context.notice.text), "No way on");
}

static void a_run_is_kept_whatever_its_stage_file_is_called(void)
{
    static const char *const names[] = {"# 1.level", "two\nlines.level", " .level", ": .level"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Diagnostics diagnostics = {0};
        open_afresh(STAGE);
        put_file(scratch_path(names[i]), STAGE);
        CHECK(app_open_stage(&app, scratch_path(names[i]), SCREEN_PLAY, &diagnostics));
        const int32_t time = walk_to_the_windmill();
        CHECK(time > 0 && ghost_time(&app.workspace.run.race.ghost) == time);
        check_recording();
    }
}

static void an_assist_taken_back_in_the_pause_leaves_a_whole_ghost(void)
{
    open_afresh(STAGE);
    key(KEY_RIGHT, true);
    run(150);
    tap(KEY_ESCAPE);
    for (int extra = 1; extra >= 0; extra--) {
        profile_set(&app.profile, SETTING_AIR_JUMPS, extra);
        run(30);
    }
    tap(KEY_ESCAPE);
    const int32_t time = walk_to_the_windmill();
    CHECK(time > 150 && standing().best == time &&
          ghost_time(&app.workspace.run.race.ghost) == time);
    check_recording();
}

static void a_clean_run_replaces_a_ghost_that_is_only_a_tail(void)
{
    open_afresh(STAGE);
    run(1);
    char *name =
        string_format("ghosts/%s.hop", course_text(app.workspace.run.race.key.course).text);
    put_file(scratch_path(name), "format 1\n" STAGE "state x 17 y 0\nhold right 38\n");
    open_app(STAGE, SCREEN_PLAY);
    run(1);
    CHECK(!app.workspace.run.race.ghost.count && !app.context.notice.ticks_left &&
          file_exists(scratch_path(name)));
    const int32_t time = walk_to_the_windmill();
    open_app(STAGE, SCREEN_PLAY);
    run(1);
    CHECK(time > 38 && ghost_time(&app.workspace.run.race.ghost) == time);
    free(name);
}

static void the_clock_and_the_world_wait_for_the_first_press(void)
{
    open_afresh(STAGE "bee 0 3 move 0 -3 2\n");
    const int32_t at_once = walk_to_the_windmill();
    tap(KEY_R);
    for (int i = 0; i < 5; i++) {
        tap(KEY_LEFT_SHIFT);
        run(100);
    }
    CHECK(app.workspace.run.play.state.frame == 0 && app.workspace.run.play.state.clock == 0);
    CHECK_EQUAL(walk_to_the_windmill(), at_once);
    check_recording();

    tap(KEY_R);
    key(KEY_LEFT_SHIFT, true);
    run(100);
    tap(KEY_SPACE);
    run(1);
    CHECK(app.workspace.run.play.state.frame == 1 && cat().y > 0 &&
          player_holds(&app.workspace.run.play.state.player, BUTTON_RUN));
}

int main(void)
{
    RUN(a_lively_stage_rewinds_records_and_keeps_its_ghost);
    RUN(medals_go_by_par_to_the_tick);
    RUN(only_a_quicker_run_takes_the_record_and_the_ghost);
    RUN(a_ghost_outlives_all_but_a_change_of_course);
    RUN(practice_and_unsaved_changes_count_for_nothing);
    RUN(an_assisted_run_finishes_but_sets_no_record);
    RUN(game_speed_changes_only_how_often_ticks_come);
    RUN(rewinding_goes_back_exactly_and_ten_seconds_at_most);
    RUN(extra_air_jumps_come_and_go_in_mid_run);
    RUN(a_hint_shows_the_way_from_the_cat_and_changes_nothing);
    RUN(a_hint_that_finds_nothing_says_so);
    RUN(a_run_is_kept_whatever_its_stage_file_is_called);
    RUN(an_assist_taken_back_in_the_pause_leaves_a_whole_ghost);
    RUN(a_clean_run_replaces_a_ghost_that_is_only_a_tail);
    RUN(the_clock_and_the_world_wait_for_the_first_press);
    app_free(&app);
    return check_finish();
}
