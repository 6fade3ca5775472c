/* The editor's pack pages, worked with the mouse. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/pack_edits.h"
#include "screens/app_parts.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/host.h"
#include "support/packs.h"

static void open_page(void)
{
    click_at(editor_find_label(editor(), "Pack"));
    CHECK_EQUAL(screen(), SCREEN_PACK);
}

static void edit(const char *name)
{
    CHECK(launch_stage(name, SCREEN_EDIT));
    open_page();
}

static int32_t win(const char *name)
{
    CHECK(launch_stage(name, SCREEN_PLAY));
    return walk_to_the_windmill();
}

static bool is_open(const char *name)
{
    return strcmp(app.workspace.file.path, scratch_at(name)) == 0;
}

/* Their names differ only in their numbers, so each is in the other's way. */
static void put_twins(void)
{
    scratch_clear();
    put_file(scratch_path("stages/p/pack.txt"), "name P\nid p\n");
    put_walk("stages/p/01-s.level", 1, "name A\n");
    put_walk("stages/p/02-s.level", 2, "name B\n");
    put_walk("stages/p/10-c.level", 3, "name C\n");
}

static void a_new_stage_becomes_a_pack_with_the_mouse_alone(void)
{
    scratch_clear();
    put_walk("stages/old.level", 0, "");
    open_title();
    CHECK(click_label("My stages") && click_label("New stage"));
    change_theme();
    run(2);
    open_page();
    CHECK(click_label("Start a pack") && is_open("stages/my-pack/1-my-stage.level"));
    CHECK(!stage_file_is_unsaved(&app.workspace.file));
    CHECK_CONTAINS(file_text(app.workspace.file.path), "theme sunset");
    CHECK_TEXT(files_in("recovery"), "");
    CHECK(click_label("Add stages") && click_label("old") && click_label("Done"));
    CHECK(click_label("New stage") && screen() == SCREEN_EDIT);
    CHECK(is_open("stages/my-pack/3-stage.level"));
    open_page();
    CHECK_TEXT(labels_of(MENU_ITEM), "My stage|2-old|Stage 3");
    CHECK_TEXT(files_in("stages"), "my-pack/1-my-stage.level my-pack/2-old.level "
                                   "my-pack/3-stage.level my-pack/pack.txt");
    CHECK(click_label("Send") && click_label("Copy path") && click_label("Show folder"));
    char *pasted = app.host.paste_text();
    CHECK_TEXT(pasted, scratch_at("stages/my-pack"));
    CHECK_TEXT(host_controls.shown, scratch_at("stages"));
    free(pasted);
    CHECK(click_label("Back") && click_label("My stage") && app.profile.chosen == 0);
    open_page();
    CHECK(click_label("Play") && screen() == SCREEN_MAP);

    char *id = string_format("%s", app.profile.pack.file.id);
    edit("stages/second.level");
    CHECK(click_label("Start a pack") && strcmp(app.profile.pack.file.id, id) != 0);
    CHECK_TEXT(app.profile.pack.file.name, "My pack 2");
    free(id);
}

static void the_name_and_author_can_be_typed(void)
{
    scratch_clear();
    edit("stages/a.level");
    CHECK(click_label("Name") && app_typing_place(&app).height > 0);
    type_text("../Cat's 100%s: Été");
    tap(KEY_TAB);
    type_text("Me");
    CHECK(click_label("Start a pack") && is_open("stages/cats-100-s-Été/1-a.level"));
    CHECK_TEXT(app.profile.pack.file.name, "../Cat's 100%s: Été");
    CHECK_TEXT(app.profile.pack.file.author, "Me");

    put_walk("p/a.level", 0, "");
    put_file(scratch_path("p/pack.txt"), "# Mine\r\nname Old  # for now\r\nauthor X\r\nid p\r\n");
    CHECK(launch_pack("p", SCREEN_EDIT) && click_label("Name"));
    type_text("Dropped");
    tap(KEY_ESCAPE);
    CHECK(click_label("Name"));
    type_text("New");
    CHECK(click_label("Author"));
    tap(KEY_BACKSPACE);
    tap(KEY_ENTER);
    CHECK_TEXT(file_text(scratch_at("p/pack.txt")), "# Mine\r\nname New  # for now\r\nid p\r\n");
}

static void no_name_is_one_that_windows_keeps_for_a_device(void)
{
    scratch_clear();
    edit("stages/a.level");
    CHECK(click_label("Name"));
    type_text("Con");
    tap(KEY_ENTER);
    CHECK(click_label("Start a pack") && is_open("stages/pack/1-a.level"));

    put_walk("stages/pack/2-com1.level", 0, "");
    edit("stages/pack/2-com1.level");
    CHECK(click_nth("Take out", 1) && is_open("stages/stage.level"));
    CHECK_TEXT(app.workspace.file.stage->id, "com1");
}

static void its_own_files_go_with_it_and_replace_none(void)
{
    put_twins();
    put_file(scratch_path("stages/p/own.feel"), "set gravity 10\n");
    put_file(scratch_path("stages/p/dusk.tune"), "voice a\nnotes g4\n");
    put_file(scratch_path("art/own.feel"), "set gravity 20\n");
    put_file(scratch_path("art/dusk.theme"), "like deep/base.theme\n");
    put_file(scratch_path("art/deep/base.theme"), "like night\nweather snow\n");
    put_file(scratch_path("art/deep/base.tune"), "voice a\nnotes c4\n");
    put_file(scratch_path("art/my lamp.prop"), "circle white 0 0 1\n");
    put_walk("stages/c.level", 7,
             "feel ../art/own.feel\ntheme ../art/dusk.theme\nprop \"../art/my lamp.prop\" 1 0\n");
    const int32_t time = win("stages/c.level");
    edit("stages/c.level");
    const Course course = course_of(app.workspace.file.stage);
    CHECK(click_label("P") && is_open("stages/p/11-c-2.level"));
    CHECK_TEXT(files_in("stages/p"),
               "01-s.level 02-s.level 10-c.level 11-c-2.level base.theme base.tune "
               "dusk.tune dusk-2.theme my lamp.prop own.feel own-2.feel pack.txt");
    const Stage *stage = app.workspace.file.stage;
    CHECK(course_of(stage) == course && stage->theme.weather == WEATHER_SNOW);
    CHECK_TEXT(stage->tune_path, scratch_at("stages/p/base.tune"));
    CHECK(!file_exists(scratch_at("stages/c.level")) && file_exists(scratch_at("art/own.feel")));
    CHECK(click_label("Send"));
    CHECK_CONTAINS(labels_of(MENU_NONE), "1 thing to look at"); /* the twins' id, and no file */
    CHECK(click_label("Back") && click_nth("Take out", 3) && is_open("stages/c-2.level"));
    CHECK_CONTAINS(notice_text(), "Its own files were copied there too");
    CHECK(course_of(app.workspace.file.stage) == course && !app.workspace.file.warnings.count);
    CHECK(launch_stage("stages/c-2.level", SCREEN_PLAY));
    CHECK_EQUAL(ghost_time(&app.workspace.run.race.ghost), time);
}

static void wins_follow_a_stage_that_has_changed_since(void)
{
    static const char *const places[] = {"stages/c.level", "elsewhere/c.level", "levels/c.level"};
    for (int place = 0; place < 3; place++) {
        put_twins();
        put_walk(places[place], 7, "id c\n");
        win(places[place]);
        put_walk(places[place], 8, "id c\n");
        edit(places[place]);
        CHECK(click_label("P"));
        CHECK_TEXT(openings(), "o--x");
        CHECK_CONTAINS(file_text(app.workspace.file.path), "id c-2\n");
        /* Only one of the player's own is moved. Any other keeps its file and its wins. */
        CHECK_EQUAL(launch_stage(places[place], SCREEN_PLAY), place > 0);
        CHECK(!place || progress_standing(&app.profile.progress, &app.workspace.run.race.key).fish);
    }
}

static void reordering_keeps_wins_history_and_unsaved_work(void)
{
    put_twins();
    win("stages/p/01-s.level");
    put_walk("stages/p/01-s.level", 11, "name A\n");
    edit("stages/p/01-s.level");
    change_theme();
    run(2);
    CHECK(!click_nth("Up", 0) && click_nth("Down", 0));
    tap(KEY_ENTER);
    CHECK_TEXT(labels_of(MENU_ITEM), "B|C|A");
    CHECK_TEXT(files_in("stages/p"), "01-s.level 02-c.level 10-s.level pack.txt");
    CHECK_TEXT(openings(), "o-x");
    CHECK(is_open("stages/p/10-s.level") && stage_file_is_edited(&app.workspace.file));
    CHECK_TEXT(app.workspace.recovery.stage, app.workspace.file.path);
    run(20);
    CHECK(!app.workspace.question && click_label("Send"));
    CHECK_CONTAINS(labels_of(MENU_NONE), "changes that are not in the folder");
    CHECK(click_label("Save the stage"));
    CHECK_CONTAINS(file_text(scratch_at("stages/p/10-s.level")), "theme sunset");
    CHECK(stage_file_undo(&app.workspace.file));
    CHECK_TEXT(app.workspace.file.stage->theme_name, "day");
}

static void restored_work_is_not_offered_again_once_it_is_in_a_pack(void)
{
    scratch_clear();
    CHECK(launch_stage("stages/a.level", SCREEN_EDIT));
    change_theme();
    run(2);
    CHECK(launch_stage("stages/a.level", SCREEN_EDIT) &&
          app.workspace.question == QUESTION_RECOVER);
    tap(KEY_ENTER);
    open_page();
    CHECK(click_label("Start a pack"));
    CHECK_CONTAINS(file_text(scratch_at("stages/my-pack/1-a.level")), "theme sunset");
    CHECK_TEXT(files_in("recovery"), "");
}

static void stages_with_no_numbers_are_given_some(void)
{
    scratch_clear();
    put_walk("p/1-w/a.level", 0, "");
    put_walk("p/1-w/b.level", 1, "");
    put_walk("p/2-w/c.level", 2, "");
    CHECK(launch_pack("p", SCREEN_EDIT) && !click_nth("Down", 1) && click_nth("Up", 1));
    CHECK(is_open("p/1-w/2-a.level") && click_label("New stage"));
    CHECK_TEXT(files_in("p"), "1-w/1-b.level 1-w/2-a.level 2-w/1-c.level 2-w/2-stage.level");
}

/* Each change to the disk fails in turn: alone, and with all that follow it. */
static void fail_at(int trial)
{
    host_controls.changes = 0;
    host_controls.first_fault = trial / 2 + 1;
    host_controls.last_fault = trial % 2 ? 99 : host_controls.first_fault;
}

static void a_reordering_that_fails_loses_no_stage(void)
{
    for (int trial = 0; trial < 2 * 3; trial++) {
        put_twins();
        edit("stages/p/01-s.level");
        fail_at(trial);
        CHECK(click_nth("Down", 0) && app.context.notice.bad && pack_size(&app.profile.pack) == 3);
        CHECK_CONTAINS(file_text(app.workspace.file.path), "name A\n");
        if (trial % 2 == 0)
            CHECK_TEXT(labels_of(MENU_ITEM), "A|B|C");
    }
}

static void a_start_that_fails_leaves_all_as_it_was(void)
{
    for (int trial = 0; trial < 2 * 4; trial++) {
        scratch_clear();
        put_file(scratch_path("stages/own.feel"), "set gravity 20\n");
        put_walk("stages/a.level", 0, "feel own.feel\n");
        edit("stages/a.level");
        fail_at(trial);
        CHECK(click_label("Start a pack") && is_open("stages/a.level"));
        CHECK_CONTAINS(notice_text(), "No space left");
        CHECK_TEXT(files_in("stages"), "a.level own.feel");
        CHECK(!app.host.is_folder(scratch_at("stages/my-pack")));
    }
}

static void every_page_fits_every_window(void)
{
    static const int sizes[][2] = {{640, 480}, {1280, 720}};
    for (int i = 0; i < 4; i++) {
        put_twins();
        put_walk("stages/loose.level", 4, "");
        edit("stages/new.level");
        app.profile.settings.values[SETTING_LARGE_TEXT] = i % 2;
        app_resize(&app, sizes[i / 2][0], sizes[i / 2][1]);
        check_page();
        CHECK(click_label("P"));
        for (int page = 0; page < 2; page++) {
            check_page();
            CHECK(click_label(page ? "Send" : "Add stages"));
            check_page();
            tap(KEY_ESCAPE);
        }
    }
}

static void a_stage_named_by_its_number_keeps_its_id(void)
{
    scratch_clear();
    put_file(scratch_path("p/pack.txt"), "id p\n");
    put_walk("p/1.level", 1, "");
    put_walk("p/2.level", 2, "");
    put_walk("p/3.level", 3, "");
    edit("p/1.level");
    change_theme();
    run(2);
    CHECK(click_nth("Down", 0) && is_open("p/2.level"));
    run(20);
    CHECK(!app.workspace.question && stage_file_is_edited(&app.workspace.file));
    CHECK_TEXT(app.workspace.file.stage->id, "1");
    CHECK(!strstr(file_text(scratch_at("p/2.level")), "sunset"));
    for (int stage = 0; stage < 3; stage++)
        CHECK_EQUAL(app.profile.pack.stages.items[stage].key.id[0], "213"[stage]);

    CHECK(click_nth("Take out", 2) && !strstr(notice_text(), "own files"));
    CHECK(click_label("Add stages") && click(MENU_ITEM, 0) && click_label("Done"));
    CHECK_TEXT(app.profile.pack.stages.items[2].key.id, "3");
}

static void renumbering_keeps_the_rest_of_each_name(void)
{
    scratch_clear();
    put_walk("p/1-2-intro.level", 0, "");
    put_walk("p/2_cave.level", 1, "");
    put_walk("p/3d.level", 2, "");
    put_walk("p/2048.level", 3, "");
    put_walk("p/boss.level", 4, "");
    CHECK(launch_pack("p", SCREEN_EDIT) && click_nth("Down", 0));
    CHECK_TEXT(files_in("p"), "1_cave.level 2-2-intro.level 3-3d.level 4-2048.level 5-boss.level");
    CHECK_TEXT(app.profile.pack.stages.items[3].key.id, "2048");

    put_walk("p/6 7.level", 5, ""); /* no line can give an id with a space */
    CHECK(launch_pack("p", SCREEN_EDIT) && click_nth("Down", 4));
    CHECK_CONTAINS(notice_text(), "would lose its id");
    CHECK_CONTAINS(files_in("p"), "5-boss.level 6 7.level");
}

static void a_new_stage_never_gets_the_wins_of_one_taken_out(void)
{
    scratch_clear();
    put_file(scratch_path("p/pack.txt"), "id p\n");
    put_walk("p/1-a.level", 0, "");
    put_walk("p/2-stage.level", 1, "");
    CHECK(win("p/2-stage.level"));
    remove(scratch_at("p/2-stage.level"));
    edit("p/1-a.level");
    CHECK(click_label("New stage") && is_open("p/2-stage.level"));
    CHECK_TEXT(openings(), "o-");
}

static void send_lists_what_the_solver_has_found(void)
{
    static const char *const cases[][2] = {{"", "The open stage can be won"},
                                           {"rock 4 5 40 -9\n", "1 thing to look at"}};
    for (int i = 0; i < 2; i++) {
        scratch_clear();
        put_file(scratch_path("p/pack.txt"), "");
        put_walk("p/1-a.level", 0, cases[i][0]);
        edit("p/1-a.level");
        CHECK(click_label("Send"));
        CHECK(!strstr(labels_of(MENU_NONE), cases[i][1]));
        host_controls.solve = true;
        app.workspace.version_checked = 0;
        run(4);
        CHECK_CONTAINS(labels_of(MENU_NONE), cases[i][1]);
    }
}

static void an_emptied_author_leaves_its_comment(void)
{
    scratch_clear();
    put_walk("stages/mine/1-a.level", 1, "");
    put_file(scratch_path("stages/mine/pack.txt"), "name Mine\nauthor Me # for now\nid mine\n");
    CHECK(launch_pack("stages/mine", SCREEN_EDIT));
    CHECK(pack_describe(&(PackEditor){&app.profile, &app.workspace.file}, "Mine", ""));
    CHECK_TEXT(file_text(scratch_at("stages/mine/pack.txt")), "name Mine\n# for now\nid mine\n");
}

int main(void)
{
    RUN(a_new_stage_becomes_a_pack_with_the_mouse_alone);
    RUN(the_name_and_author_can_be_typed);
    RUN(no_name_is_one_that_windows_keeps_for_a_device);
    RUN(its_own_files_go_with_it_and_replace_none);
    RUN(wins_follow_a_stage_that_has_changed_since);
    RUN(reordering_keeps_wins_history_and_unsaved_work);
    RUN(restored_work_is_not_offered_again_once_it_is_in_a_pack);
    RUN(stages_with_no_numbers_are_given_some);
    RUN(a_reordering_that_fails_loses_no_stage);
    RUN(a_start_that_fails_leaves_all_as_it_was);
    RUN(every_page_fits_every_window);
    RUN(a_stage_named_by_its_number_keeps_its_id);
    RUN(renumbering_keeps_the_rest_of_each_name);
    RUN(a_new_stage_never_gets_the_wins_of_one_taken_out);
    RUN(send_lists_what_the_solver_has_found);
    RUN(an_emptied_author_leaves_its_comment);
    app_free(&app);
    return check_finish();
}
