/* Play and Continue, and keeping the makers' tools out of a player's way. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "sim/world.h"
#include "support/check.h"
#include "support/host.h"
#include "support/packs.h"
#include "support/stages.h"

#define FIRST "levels/journey/1-first.level"
#define GROUND "format 2\nstart 0 0\nrock -3 60 0 -1\nwindmill 50 0\n"
/* A key, a fish and sparks come before the flag, and another of each after it. */
#define LONG_WALK                                                                          \
    GROUND "key 2 0.5 red\nfish 3 0.5\nsparks 4 0.5 6 0.5 3\nflag 10 0\nkey 12 0.5 blue\n" \
           "fish 13 0.5\nrock 30 31 9 0 unless red\nrock 40 41 9 0 unless blue\n"

static const SimState *state(void)
{
    return &app.workspace.run.play.state;
}

static void new_game(void)
{
    app_free(&app);
    remove(scratch_path("progress.txt"));
    remove(scratch_path("continue.txt"));
    put_file(scratch_path("levels/journey/pack.txt"), "name Story\n");
    put_file(scratch_path(FIRST), LONG_WALK);
    put_walk("levels/journey/2-second.level", 2, "");
    put_walk("levels/campaign/1-trial.level", 3, "");
    open_title();
}

static void walk_to(int x)
{
    key(KEY_RIGHT, true);
    for (int ticks = 0; ticks < 1000 && cat().x < x * UNIT; ticks++)
        run(1);
    key(KEY_RIGHT, false);
}

static void quit_past_the_flag(void)
{
    new_game();
    tap(KEY_ENTER);
    walk_to(15);
    app_input(&app, &(Input){.kind = INPUT_QUIT});
    open_title();
}

static void play_goes_straight_into_the_first_stage(void)
{
    new_game();
    CHECK(focus_is("Play") && !click_label("Map"));
    tap(KEY_ENTER);
    CHECK(screen() == SCREEN_PLAY && app.profile.chosen == 0 && !app.workspace.run.play.resumed);
}

static void continue_is_as_a_fall_would_be_but_counts_none(void)
{
    quit_past_the_flag();
    CHECK(focus_is("Continue"));
    tap(KEY_ENTER);
    run(30);
    CHECK(cat().x == 10 * UNIT && state()->checkpoint == 1 && state()->falls == 0);
    CHECK(state()->fish == 2 && state()->sparks == 3 && state()->frame > 2 * TICKS_PER_SECOND);
    const SignalTable *signals = &app.workspace.run.play.signals;
    CHECK(state_has_signal(state(), signal_find(signals, signal_name(word_from("red")))));
    CHECK(!state_has_signal(state(), signal_find(signals, signal_name(word_from("blue")))));

    CHECK(walk_to_the_windmill());
    const Standing standing = app.profile.pack.stages.items[0].standing;
    CHECK(standing.finished && standing.fish == 2 && !standing.best);
    open_title();
    tap(KEY_ENTER);
    CHECK(app.profile.chosen == 1 && cat().x == 0);
}

static void a_flag_is_kept_even_if_the_game_is_killed(void)
{
    new_game();
    tap(KEY_ENTER);
    walk_to(11);
    open_title();
    tap(KEY_ENTER);
    CHECK_EQUAL(cat().x, 10 * UNIT);
}

static void restart_makes_it_a_whole_run_again(void)
{
    quit_past_the_flag();
    tap(KEY_ENTER);
    tap(KEY_R);
    tap(KEY_ESCAPE);
    CHECK_EQUAL(cat().x, 10 * UNIT);
    tap(KEY_R);
    tap(KEY_ENTER);
    CHECK(cat().x == 0 && state()->fish == 0);
    const int32_t time = walk_to_the_windmill();
    CHECK(time && app.profile.pack.stages.items[0].standing.best == time);
}

static void only_new_dressing_keeps_the_place(void)
{
    quit_past_the_flag();
    put_file(scratch_path(FIRST), "prop bush 1 0\n" LONG_WALK);
    tap(KEY_ENTER);
    CHECK_EQUAL(cat().x, 10 * UNIT);
    quit_past_the_flag();
    put_file(scratch_path(FIRST), "sparks 1 3 2 3 2\n" LONG_WALK);
    tap(KEY_ENTER);
    CHECK_EQUAL(cat().x, 0);
}

static void another_pack_leaves_the_place_alone(void)
{
    quit_past_the_flag();
    put_file(scratch_path("levels/campaign/1-trial.level"), GROUND "flag 5 0\n");
    CHECK(click_label("Time Trials") && screen() == SCREEN_MAP);
    tap(KEY_ENTER);
    walk_to(8);
    tap(KEY_ESCAPE);
    CHECK(click_label("Map") && click_label("Back") && screen() == SCREEN_TITLE);
    CHECK(click_label("Continue") && cat().x == 10 * UNIT);
}

static void a_damaged_bookmark_is_set_aside(void)
{
    quit_past_the_flag();
    put_file(scratch_path("continue.txt"), "format 1\nflag 1\nkept fsih 1 1\n");
    open_title();
    CHECK(strstr(notice_text(), "continue.txt, line 3") && strstr(notice_text(), "\"fish\""));
    CHECK(focus_is("Play") && strstr(files_in("."), "continue-damaged.txt"));
}

static void a_storm_sets_out_behind_the_flag(void)
{
    Stage *stage = stage_of(GROUND "flag 30 0\nstorm right 1 5\n");
    SimState before;
    SimState after;
    Bookmarks bookmarks = {0};
    world_start(stage, &before);
    before.checkpoint = 1;
    CHECK(bookmark_open(bookmarks_place(&bookmarks, "a", stage, &before), stage, &after));
    while (!after.falls && after.frame < 1000)
        world_tick(stage, &after, (TickInput){0});
    CHECK(abs64(after.frame - 5 * TICKS_PER_SECOND) <= 1);
    bookmarks_free(&bookmarks);
    stage_free(stage);
}

static void enter_from_the_map(int stage)
{
    open_title();
    CHECK(click_label("Map") && click(MENU_ITEM, stage));
}

static void each_stage_keeps_its_own_place(void)
{
    new_game();
    put_file(scratch_path("levels/journey/2-second.level"), GROUND "flag 7 0\n");
    put_file(scratch_path("levels/journey/3-third.level"), GROUND "flag 3 0\nflag 6 0\n");
    tap(KEY_ENTER);
    walk_to_the_windmill();
    for (int stage = 1; stage <= 2; stage++) {
        enter_from_the_map(stage);
        walk_to(8);
    }
    open_title();
    CHECK_CONTAINS(labels_of(MENU_NONE), "third, flag 2");
    enter_from_the_map(1);
    CHECK(app.profile.chosen == 1 && cat().x == 7 * UNIT);
}

static void a_finished_stage_gives_up_its_place(void)
{
    new_game();
    put_file(scratch_path("levels/journey/2-second.level"), GROUND "flag 7 0\n");
    tap(KEY_ENTER);
    walk_to_the_windmill();
    enter_from_the_map(1);
    walk_to(8);
    CHECK_EQUAL(app.profile.bookmarks.count, 1);
    CHECK_CONTAINS(file_text(scratch_path("continue.txt")), "2-second.level");
}

static void the_oldest_place_makes_room(void)
{
    Stage *stage = stage_of(GROUND);
    SimState start;
    Bookmarks bookmarks = {0};
    world_start(stage, &start);
    for (const char *name = "abcdefghai"; *name; name++)
        bookmarks_place(&bookmarks, (char[]){*name, '\0'}, stage, &start);
    CHECK_EQUAL(bookmarks.count, MOST_BOOKMARKS);
    CHECK(!bookmarks_find(&bookmarks, "b") && bookmarks_find(&bookmarks, "c"));
    CHECK(bookmarks_find(&bookmarks, "a") == &bookmarks.items[1]);
    bookmarks_free(&bookmarks);
    stage_free(stage);
}

static void earlier_wins_are_pointed_out_until_the_story_is_begun(void)
{
    new_game();
    CHECK(!strstr(labels_of(MENU_NONE), "earlier wins"));
    put_file(scratch_path("progress.txt"),
             "format 1\nwon 0123456789abcdef best 100 campaign trial\n");
    open_title();
    CHECK(strstr(labels_of(MENU_NONE), "earlier wins"));
    check_page();
    CHECK(click_label("Time Trials"));
    CHECK_TEXT(openings(), "x");
    open_title();
    tap(KEY_ENTER);
    walk_to_the_windmill();
    open_title();
    CHECK(!strstr(labels_of(MENU_NONE), "earlier wins"));
    check_page();
}

static bool pause_offers_tools(void)
{
    tap(KEY_ESCAPE);
    Layout layout = screen_lay_out(&app.screens[screen()], NULL);
    const bool listed = layout.shortcuts;
    layout_free(&layout);
    CHECK_EQUAL(strstr(labels_of(MENU_OPEN), "Edit") != NULL, listed);
    tap(KEY_ESCAPE);
    return listed;
}

static void tab_asks_first_in_the_games_own_packs(void)
{
    new_game();
    tap(KEY_ENTER);
    CHECK(!pause_offers_tools());
    tap(KEY_TAB);
    tap(KEY_SPACE);
    CHECK(screen() == SCREEN_PLAY && app.workspace.question == QUESTION_EDIT);
    tap(KEY_ESCAPE);
    CHECK(screen() == SCREEN_PLAY && !app.workspace.question);
    tap(KEY_TAB);
    tap(KEY_ENTER);
    CHECK_EQUAL(screen(), SCREEN_EDIT);
    tap(KEY_TAB);
    CHECK(pause_offers_tools());
    tap(KEY_TAB);
    CHECK(screen() == SCREEN_EDIT && !app.workspace.question);

    open_app(GROUND, SCREEN_PLAY);
    CHECK(pause_offers_tools());
    tap(KEY_TAB);
    CHECK_EQUAL(screen(), SCREEN_EDIT);
}

int main(void)
{
    RUN(play_goes_straight_into_the_first_stage);
    RUN(continue_is_as_a_fall_would_be_but_counts_none);
    RUN(a_flag_is_kept_even_if_the_game_is_killed);
    RUN(restart_makes_it_a_whole_run_again);
    RUN(only_new_dressing_keeps_the_place);
    RUN(another_pack_leaves_the_place_alone);
    RUN(a_damaged_bookmark_is_set_aside);
    RUN(a_storm_sets_out_behind_the_flag);
    RUN(each_stage_keeps_its_own_place);
    RUN(a_finished_stage_gives_up_its_place);
    RUN(the_oldest_place_makes_room);
    RUN(earlier_wins_are_pointed_out_until_the_story_is_begun);
    RUN(tab_asks_first_in_the_games_own_packs);
    app_free(&app);
    return check_finish();
}
