/* When a pack's scenes play and when they do not, and skipping them. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/host.h"
#include "support/packs.h"

enum { SCENE_TICKS = 100 };

static void put_scene(const char *name, const char *more_lines)
{
    char *path = string_format("p/scenes/%s.hop", name);
    char *text = string_format("name %s\nstart 0 0\nisland -3 9 0\nwindmill 8 0\n%swait %d\n", name,
                               more_lines, SCENE_TICKS);
    put_file(scratch_path(path), text);
    free(text);
    free(path);
}

static void put_story(void)
{
    scratch_clear();
    put_file(scratch_path("p/pack.txt"), "name P\n");
    put_walk("p/1-a.level", 1, "required\n");
    put_walk("p/2-b.level", 2, "");
    put_scene("a-before", "sound thunder\nmusic chase\n");
    put_scene("a-after", "");
    put_scene("b-before", "");
    put_scene("b-after", "");
}

static const char *showing(void)
{
    return screen() == SCREEN_CUTSCENE ? app_shown(&app)->stage->name : "no scene";
}

static void enter_first_stage(void)
{
    CHECK(launch_pack("p", SCREEN_MAP));
    CHECK(click(MENU_ITEM, 0));
}

static void win_first_stage(void)
{
    enter_first_stage();
    tap(KEY_ENTER);
    CHECK(walk_to_the_windmill());
}

static void the_scene_before_is_heard_and_leads_to_a_run_that_has_not_begun(void)
{
    put_story();
    enter_first_stage();
    CHECK_TEXT(showing(), "a-before");
    profile_set(&app.profile, SETTING_SPEED, 50);
    CHECK_EQUAL(app_speed(&app), 100);
    tap(KEY_RIGHT);
    run(SCENE_TICKS);
    const Cue cue = app_take_cue(&app);
    CHECK(cue.sounds & SOUNDS_OF(SOUND_THUNDER));
    CHECK_CONTAINS(cue.tune, "chase");
    CHECK_TEXT(showing(), "a-before");
    run(5);
    CHECK_EQUAL(screen(), SCREEN_PLAY);
    CHECK(!app.workspace.run.play.moved && !app.workspace.run.play.state.frame);
}

static void one_press_skips_and_the_cat_does_not_jump_for_it(void)
{
    static const Key keys[] = {KEY_ENTER, KEY_ESCAPE, KEY_SPACE, KEY_W,
                               PAD_A,     PAD_B,      PAD_START, KEY_NONE};
    put_story();
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        enter_first_stage();
        run(TICKS_PER_SECOND);
        if (keys[i] == KEY_NONE)
            click_at((ScreenPoint){300, 300});
        else
            key(keys[i], true);
        run(10);
        CHECK_EQUAL(screen(), SCREEN_PLAY);
        CHECK_EQUAL(cat().y, 0);
        key(KEY_RIGHT, true);
        run(10);
        CHECK(cat().x > 0);
    }
}

static void a_held_key_or_the_click_that_brings_the_focus_does_not_skip(void)
{
    put_story();
    CHECK(launch_pack("p", SCREEN_MAP));
    key(KEY_ENTER, true);
    app_input(&app, &(Input){.kind = INPUT_KEY, .key = KEY_ENTER, .down = true, .repeat = true});
    run(40);
    key(KEY_ENTER, false);
    app_input(&app, &(Input){.kind = INPUT_FOCUS_LOST});
    run(2 * SCENE_TICKS);
    app_input(&app, &(Input){.kind = INPUT_FOCUS_GAINED});
    click_at((ScreenPoint){300, 300});
    CHECK_TEXT(showing(), "a-before");
}

static void nothing_plays_for_a_named_stage_a_restart_a_reload_or_the_editor(void)
{
    put_story();
    CHECK(launch_stage("p/1-a.level", SCREEN_PLAY));
    CHECK_EQUAL(screen(), SCREEN_PLAY);
    tap(KEY_R);
    put_walk("p/1-a.level", 7, "required\n");
    run(30);
    CHECK_CONTAINS(notice_text(), "Reloaded");
    CHECK_EQUAL(screen(), SCREEN_PLAY);
    CHECK(launch_stage("p/1-a.level", SCREEN_EDIT));
    drop("p/2-b.level");
    CHECK_EQUAL(screen(), SCREEN_EDIT);
    tap(KEY_TAB);
    CHECK_EQUAL(screen(), SCREEN_PLAY);
}

static void next_plays_after_and_then_before_but_only_the_first_time(void)
{
    put_story();
    win_first_stage();
    CHECK(click_label("Next"));
    CHECK_TEXT(showing(), "a-after");
    run(SCENE_TICKS + 5);
    CHECK(screen() == SCREEN_MAP && app.profile.chosen == 1);
    tap(KEY_ENTER);
    CHECK_TEXT(showing(), "b-before");
    tap(KEY_ENTER);
    CHECK(walk_to_the_windmill() && click_label("Next"));
    CHECK_TEXT(showing(), "b-after");
    tap(KEY_ENTER);
    CHECK_EQUAL(screen(), SCREEN_ENDING);

    enter_first_stage();
    CHECK_EQUAL(screen(), SCREEN_PLAY);
    CHECK(walk_to_the_windmill() && click_label("Next"));
    CHECK_EQUAL(screen(), SCREEN_PLAY);
}

static void someone_who_is_still_jumping_misses_nothing(void)
{
    put_story();
    win_first_stage();
    const Race *race = &app.workspace.run.race;
    const int32_t last = race->prizes.items[race->prizes.count - 1].arrival;
    CHECK(screen() == SCREEN_RESULTS && race->since_win < last);
    tap(KEY_SPACE);
    run(1);
    CHECK(screen() == SCREEN_RESULTS && race->since_win >= last);
    tap(KEY_SPACE);
    run(20);
    tap(KEY_SPACE);
    CHECK_TEXT(showing(), "a-after");
}

static void an_open_encore_does_not_put_off_the_ending(void)
{
    put_story();
    put_walk("p/1-a.level", 1, "fish 0.5 0.5\n");
    put_walk("p/2-b.level", 2, "unlock 1\n");
    win_first_stage();
    CHECK_TEXT(openings(), "xo");
    CHECK(click_label("Next"));
    tap(KEY_ENTER);
    CHECK_EQUAL(screen(), SCREEN_ENDING);
}

static void the_scene_after_waits_through_a_retry_and_leads_to_the_map(void)
{
    put_story();
    win_first_stage();
    CHECK(click_label("Retry"));
    CHECK_EQUAL(screen(), SCREEN_PLAY);
    CHECK(walk_to_the_windmill() && click_label("Map"));
    CHECK_TEXT(showing(), "a-after");
    tap(KEY_ESCAPE);
    CHECK_EQUAL(screen(), SCREEN_MAP);
    CHECK_TEXT(openings(), "xo");
}

static void a_broken_scene_is_reported_and_the_game_goes_on(void)
{
    put_story();
    put_scene("a-before", "act dog to 1 1\n");
    put_scene("a-after", "wiat 5\n");
    enter_first_stage();
    CHECK_EQUAL(screen(), SCREEN_PLAY);
    CHECK_CONTAINS(notice_text(), "a-before.hop, line 5");
    CHECK(walk_to_the_windmill() && click_label("Map"));
    CHECK_EQUAL(screen(), SCREEN_MAP);
    CHECK_CONTAINS(notice_text(), "a-after.hop, line 5");
    CHECK_TEXT(openings(), "xo");
}

static void a_next_stage_that_breaks_during_a_scene_leads_to_the_map(void)
{
    put_story();
    win_first_stage();
    CHECK(click_label("Next"));
    put_file(scratch_path("p/2-b.level"), "ilsand\n");
    run(SCENE_TICKS + 5);
    tap(KEY_ENTER);
    CHECK_EQUAL(screen(), SCREEN_MAP);
    CHECK_CONTAINS(notice_text(), "2-b.level");
}

static void the_scenes_that_were_reached_can_be_watched_again(void)
{
    put_story();
    put_file(scratch_path("p/scenes/b-before.hop"),
             "start 0 0\nisland -3 9 0\nwindmill 8 0\nwait 9");
    put_walk("p/2-b.level", 2, "name Bee\n");
    win_first_stage();
    check_page();
    CHECK(click_label("Story"));
    tap(KEY_ENTER);
    CHECK_TEXT(labels_of(MENU_ITEM), "a-before|a-after|Before Bee");
    check_page();
    CHECK(click_label("a-after"));
    CHECK_TEXT(showing(), "a-after");
    run(SCENE_TICKS + 5);
    CHECK(screen() == SCREEN_STORY && focus_is("a-after"));
    tap(KEY_ESCAPE);
    CHECK_EQUAL(screen(), SCREEN_MAP);
}

static void a_dropped_scene_plays_and_leads_to_the_title(void)
{
    put_story();
    CHECK(launch_pack("p", SCREEN_MAP));
    drop("p/scenes/b-after.hop");
    CHECK_TEXT(showing(), "b-after");
    tap(KEY_ENTER);
    CHECK_EQUAL(screen(), SCREEN_TITLE);
}

static void a_pack_with_no_story_offers_none_and_can_head_its_own_ending(void)
{
    scratch_clear();
    put_walk("p/1-a.level", 1, "");
    put_file(scratch_path("p/pack.txt"), "ending 100%s déjà vu\n");
    enter_first_stage();
    CHECK(walk_to_the_windmill() && !click_label("Story") && click_label("Next"));
    CHECK_CONTAINS(labels_of(MENU_NONE), "100%s déjà vu");
    CHECK(!click_label("Story"));
}

static void credits_follow_the_scene_after_or_stand_in_for_it(void)
{
    put_story();
    put_scene("a-credits", "banner 50 The End\n");
    put_scene("b-credits", "");
    remove(scratch_path("p/scenes/b-after.hop"));
    win_first_stage();
    CHECK(click_label("Map"));
    CHECK_TEXT(showing(), "a-after");
    tap(KEY_ENTER);
    CHECK_TEXT(showing(), "a-credits");
    run(SCENE_TICKS + 5);
    CHECK(screen() == SCREEN_MAP && click(MENU_ITEM, 1));
    tap(KEY_ENTER);
    CHECK(walk_to_the_windmill() && click_label("Next"));
    CHECK_TEXT(showing(), "b-credits");
    tap(KEY_ENTER);
    CHECK(screen() == SCREEN_ENDING && click_label("Story"));
    CHECK_TEXT(labels_of(MENU_ITEM), "a-before|a-after|a-credits|b-before|b-credits");
    CHECK(click_label("a-after"));
    tap(KEY_ENTER);
    CHECK_EQUAL(screen(), SCREEN_STORY);
}

static void an_id_of_more_than_letters_has_its_scenes(void)
{
    scratch_clear();
    put_walk("p/1-old_mill.level", 1, "");
    put_scene("old_mill-before", "");
    enter_first_stage();
    CHECK_TEXT(showing(), "old_mill-before");
}

int main(void)
{
    RUN(the_scene_before_is_heard_and_leads_to_a_run_that_has_not_begun);
    RUN(one_press_skips_and_the_cat_does_not_jump_for_it);
    RUN(a_held_key_or_the_click_that_brings_the_focus_does_not_skip);
    RUN(nothing_plays_for_a_named_stage_a_restart_a_reload_or_the_editor);
    RUN(next_plays_after_and_then_before_but_only_the_first_time);
    RUN(someone_who_is_still_jumping_misses_nothing);
    RUN(an_open_encore_does_not_put_off_the_ending);
    RUN(the_scene_after_waits_through_a_retry_and_leads_to_the_map);
    RUN(credits_follow_the_scene_after_or_stand_in_for_it);
    RUN(an_id_of_more_than_letters_has_its_scenes);
    RUN(a_broken_scene_is_reported_and_the_game_goes_on);
    RUN(a_next_stage_that_breaks_during_a_scene_leads_to_the_map);
    RUN(the_scenes_that_were_reached_can_be_watched_again);
    RUN(a_dropped_scene_plays_and_leads_to_the_title);
    RUN(a_pack_with_no_story_offers_none_and_can_head_its_own_ending);
    app_free(&app);
    return check_finish();
}
