/* A whole pack against one clock. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/host.h"
#include "support/packs.h"
#include "support/stages.h"

static const Splits *splits(void)
{
    return &app.profile.marathon.splits;
}

/* Good until the next call. */
static const char *saved_path(void)
{
    char *name = string_format("marathons/%s.txt", course_text(splits()->courses).text);
    const char *path = scratch_at(name);
    free(name);
    return path;
}

static void put_pack(void)
{
    scratch_clear();
    put_file(scratch_path("p/pack.txt"), "name P\n");
    put_walk("p/1-a.level", 1, "");
    put_walk("p/2-encore.level", 2, "unlock 1\n");
    put_walk("p/3-b.level", 3, "");
    CHECK(launch_pack("p", SCREEN_MAP));
}

static void finish_pack(void)
{
    put_pack();
    CHECK(win_on_map(0) && win_on_map(2));
}

static void open_page(void)
{
    CHECK(launch_pack("p", SCREEN_MAP) && click_label("Marathon"));
}

/* Walks left for that long first. Returns the stage's own time, once the next screen has come. */
static int32_t win_stage(int dawdle)
{
    const SimState *state = &app.workspace.run.play.state;
    key(KEY_LEFT, dawdle > 0);
    run(dawdle);
    key(KEY_LEFT, false);
    key(KEY_RIGHT, true);
    for (int ticks = 0; ticks < 2000 && !state->won_frame; ticks++)
        run(1);
    key(KEY_RIGHT, false);
    const int32_t time = state->won_frame;
    tap(KEY_R);
    run(100);
    return time;
}

static int32_t run_through(int dawdle)
{
    open_page();
    CHECK(click_label("Start") || click_label("Start again"));
    const int32_t first = win_stage(dawdle);
    return first + win_stage(0);
}

static void it_opens_with_the_ending(void)
{
    put_pack();
    CHECK(!click_label("Marathon") && win_on_map(0) && !click_label("Marathon"));
    CHECK(click(MENU_ITEM, 2) && walk_to_the_windmill() && click_label("Next"));
    check_page();
    CHECK(click_label("Marathon") && focus_is("Start"));
    check_page();
    CHECK_TEXT(labels_of(MENU_ITEM), "1-a|3-b");
    tap(KEY_ESCAPE);
    CHECK_EQUAL(screen(), SCREEN_MAP);
    check_page();
}

static void the_clock_is_the_sum_of_the_stages_and_the_best_is_saved(void)
{
    finish_pack();
    const int32_t time = run_through(5);
    CHECK(screen() == SCREEN_MARATHON && splits()->clock == time && time > 0);
    CHECK_CONTAINS(labels_of(MENU_NONE), "is a new best!");
    tap(KEY_ENTER);
    CHECK(screen() == SCREEN_MARATHON && splits()->run.count == 2);

    CHECK(run_through(10) > time && times_last(&splits()->best) == time);
    CHECK_CONTAINS(labels_of(MENU_NONE), "The last run took");
    const int32_t better = run_through(0);
    CHECK(better < time && times_last(&app.profile.marathon.rival) == time);
    open_page();
    CHECK_EQUAL(times_last(&splits()->best), better);
}

static void a_restart_or_a_quit_gives_back_no_time_and_a_pause_takes_none(void)
{
    finish_pack();
    open_page();
    tap(KEY_ENTER);
    const int32_t first = win_stage(0);
    CHECK_EQUAL(app.profile.chosen, 2);
    key(KEY_RIGHT, true);
    run(7);
    tap(KEY_R);
    run(4);
    key(KEY_RIGHT, false);
    tap(KEY_ESCAPE);
    run(50);
    app_input(&app, &(Input){.kind = INPUT_QUIT});
    open_page();
    CHECK_EQUAL(splits()->clock, first + 11);
    CHECK(focus_is("Go on"));
    tap(KEY_ENTER);
    const int32_t second = win_stage(0);
    CHECK_EQUAL(times_last(&splits()->best), first + 11 + second);
}

static void a_stage_that_is_played_from_the_map_is_no_part_of_it(void)
{
    finish_pack();
    open_page();
    tap(KEY_ENTER);
    const int32_t first = win_stage(0);
    tap(KEY_ESCAPE);
    CHECK(click_label("Leave the marathon") && screen() == SCREEN_MARATHON);
    tap(KEY_ESCAPE);
    CHECK(win_on_map(2) && splits()->clock == first && splits()->run.count == 1);
}

static void an_assist_in_any_stage_sets_no_best(void)
{
    finish_pack();
    open_page();
    tap(KEY_ENTER);
    profile_set(&app.profile, SETTING_AIR_JUMPS, 1);
    win_stage(0);
    profile_set(&app.profile, SETTING_AIR_JUMPS, 0);
    open_page();
    tap(KEY_ENTER);
    win_stage(0);
    CHECK(splits()->run.count == 2 && !splits()->best.count);
    CHECK_CONTAINS(labels_of(MENU_NONE), "It was assisted");
}

static void a_best_waits_for_its_courses_to_come_back(void)
{
    finish_pack();
    const int32_t time = run_through(0);
    put_walk("p/1-a.level", 9, "");
    open_page();
    CHECK(!splits()->best.count && !splits()->clock);
    put_walk("p/1-a.level", 1, "name Renamed\n");
    open_page();
    CHECK_EQUAL(times_last(&splits()->best), time);
}

static void a_better_best_from_another_copy_is_kept(void)
{
    finish_pack();
    open_page();
    tap(KEY_ENTER);
    win_stage(0);
    put_file(saved_path(), "format 1\nbest 3\nbest 8\n");
    win_stage(0);
    CHECK_CONTAINS(labels_of(MENU_NONE), "The last run took");
    CHECK_CONTAINS(file_text(saved_path()), "best 3\nbest 8\n");
}

static void a_damaged_file_is_set_aside_and_what_is_whole_is_kept(void)
{
    static const struct {
        const char *text, *said;
        size_t best;
    } cases[] = {{"format 1\nbest 50\nbest 90\nrun x\n", "line 4:", 2},
                 {"format 1\nbest 50\nbest 40\n", "line 3:", 0},
                 {"format 1\nbest 5\nbest 6\nbest 7\n", "only 2 stages", 2},
                 {"format 1\nbest 50\n", "1 of 2 stages", 0}};
    finish_pack();
    run_through(0);
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_file(saved_path(), cases[i].text);
        open_page();
        CHECK_CONTAINS(notice_text(), cases[i].said);
        CHECK_CONTAINS(notice_text(), "-damaged");
        open_page();
        CHECK(splits()->best.count == cases[i].best && !strstr(notice_text(), "-damaged"));
    }
}

int main(void)
{
    RUN(it_opens_with_the_ending);
    RUN(the_clock_is_the_sum_of_the_stages_and_the_best_is_saved);
    RUN(a_restart_or_a_quit_gives_back_no_time_and_a_pause_takes_none);
    RUN(a_stage_that_is_played_from_the_map_is_no_part_of_it);
    RUN(an_assist_in_any_stage_sets_no_best);
    RUN(a_best_waits_for_its_courses_to_come_back);
    RUN(a_better_best_from_another_copy_is_kept);
    RUN(a_damaged_file_is_set_aside_and_what_is_whole_is_kept);
    app_free(&app);
    return check_finish();
}
