/* "My stages": what it lists, and getting about in hundreds. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/check.h"
#include "support/host.h"
#include "support/packs.h"

enum { MANY = 300 };

static void open_library(void)
{
    open_title();
    CHECK(click(MENU_OPEN, SCREEN_LIBRARY));
}

static void put_many(void)
{
    scratch_clear();
    for (int i = 0; i < MANY; i++) {
        char *name = string_format("stages/%d-s.level", i);
        FILE *file = fopen(scratch_path(name), "w");
        CHECK(file &&
              fprintf(file, "name Stage %d\nstart 0 0\nisland -3 9 0\nwindmill 8 0\n", i) > 0);
        CHECK(file && fclose(file) == 0);
        free(name);
    }
    open_library();
}

static void put_shelves(void)
{
    scratch_clear();
    put_walk("levels/classic.level", 0, "");
    put_walk("levels/examples/e.level", 1, "");
    put_walk("stages/a-drafts/deep/one.level", 2, "name ÉTÉ\n");
    put_walk("stages/mine.level", 3, "author Кот\n");
    put_walk("stages/a-drafts/z/1-first.level", 4, "");
    put_walk("stages/a-drafts/z/2-second.level", 5, "");
    put_file(scratch_path("stages/a-drafts/z/pack.txt"), "name Caves\n");
    put_file(scratch_path("stages/pack.txt"), "name Unzipped in the wrong place\n");
    open_library();
}

static void packs_take_a_row_and_other_stages_go_by_folder(void)
{
    put_shelves();
    CHECK_TEXT(labels_of(MENU_ITEM), "Caves|mine|A Drafts|ÉTÉ|Examples|e");
    CHECK(click_label("Caves") && screen() == SCREEN_MAP && win_on_map(0));
    CHECK(click_label("Back") && focus_is("Caves"));
    CHECK(click_label("A Drafts") && pack_size(&app.profile.pack) == 1 && click_label("Back"));
    for (int row = 1; row <= 3; row += 2) {
        CHECK(click(MENU_ITEM, row) && walk_to_the_windmill() && !click_label("Next"));
        CHECK(click_label("My stages") && focus().argument == row);
    }
    CHECK(click_nth("Edit", 0) && screen() == SCREEN_PACK && app.profile.chosen == 0);
}

static void typing_finds_stages_by_any_of_their_words(void)
{
    static const char *const cases[][2] = {{"été", "A Drafts|ÉTÉ"},
                                           {"кот", "mine"},
                                           {"SECOND cav", "Caves|2-second"},
                                           {"deep", "A Drafts|ÉTÉ"},
                                           {"%s", ""}};
    put_shelves();
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        type_text(cases[i][0]);
        CHECK_TEXT(labels_of(MENU_ITEM), cases[i][1]);
        tap(KEY_ESCAPE);
        CHECK(screen() == SCREEN_LIBRARY && focus_is("Caves"));
    }
    CHECK(app_typing_place(&app).height > 0);
    type_text("secondz");
    tap(KEY_Z); /* these choose and steer on other pages */
    tap(KEY_SPACE);
    tap(KEY_BACKSPACE);
    tap(KEY_S);
    CHECK(screen() == SCREEN_LIBRARY && focus_is("Caves"));
    tap(KEY_DOWN);
    tap(KEY_ENTER);
    CHECK(screen() == SCREEN_MAP && focus().argument == 1); /* it is still shut */
}

static void keys_and_a_gamepad_reach_every_row_and_the_buttons(void)
{
    put_many();
    for (int row = 0; row < MANY; row++, tap(row % 2 ? KEY_DOWN : PAD_DOWN))
        CHECK(focus().kind == MENU_ITEM && focus().argument == row);
    CHECK(focus_is("New stage"));
    tap(KEY_HOME);
    CHECK(focus_is("Stage 0"));
    tap(PAD_RIGHT_SHOULDER);
    CHECK_EQUAL(focus().argument, app.screens[SCREEN_LIBRARY].list.shown);
    tap(KEY_UP);
    CHECK_EQUAL(focus().argument, app.screens[SCREEN_LIBRARY].list.shown - 1);
    tap(PAD_LEFT);
    CHECK(focus_is("New stage") && app_typing_place(&app).height == 0);
    tap(KEY_END);
    tap(KEY_END);
    tap(KEY_ENTER);
    CHECK_TEXT(app.workspace.run.play.stage->name, "Stage 299");
    tap(KEY_ESCAPE);
    CHECK(click_label("My stages") && focus_is("Stage 299"));
}

static void the_wheel_and_the_bar_scroll_it(void)
{
    const ScrollList *list = &app.screens[SCREEN_LIBRARY].list;
    put_many();
    for (int i = 0; i < 12; i++) /* as a touchpad gives it */
        app_input(&app, &(Input){.kind = INPUT_WHEEL, .y = -0.25});
    CHECK(list->first == 6 && focus_is("Stage 6"));
    const Rect knob = scroll_knob(list);
    app_input(&app,
              &(Input){.kind = INPUT_BUTTON, .down = true, .x = knob.left, .y = knob.top + 3});
    CHECK_EQUAL(list->first, 6);
    app_input(&app, &(Input){.kind = INPUT_MOTION, .x = 0, .y = 5000});
    app_input(&app, &(Input){.kind = INPUT_BUTTON, .x = 0, .y = 5000});
    app_input(&app, &(Input){.kind = INPUT_MOTION, .x = 0, .y = 0});
    CHECK_EQUAL(scroll_end(list), MANY);
    const Rect track = scroll_track(list);
    click_at((ScreenPoint){track.left, track.top + track.height / 2});
    CHECK(abs(list->first + list->shown / 2 - MANY / 2) <= 1);
    type_text("stage 12");
    CHECK(list->first == 0 && list->count == 13 && focus_is("Stage 12"));
}

static void it_shows_what_is_broken_and_notices_changes(void)
{
    scratch_clear();
    put_file(scratch_path("stages/bad.level"), "start 0 0\nilsand 1 2 3\n");
    open_library();
    CHECK_TEXT(labels_of(MENU_OWN), "Edit");
    CHECK(click(MENU_ITEM, 0) && screen() == SCREEN_LIBRARY);
    CHECK_CONTAINS(notice_text(), "bad.level, line 2: unknown word");
    put_walk("stages/bad.level", 0, "name Mended\nfeel own.feel\n");
    run(TICKS_PER_SECOND);
    CHECK_TEXT(labels_of(MENU_ITEM), "bad");
    put_file(scratch_path("stages/own.feel"), "set gravity 20\n");
    run(TICKS_PER_SECOND);
    CHECK(click_nth("Edit", 0) && app.workspace.run.mode == RUN_EDITING);
    tap(PAD_B);
    CHECK(screen() == SCREEN_LIBRARY && focus_is("Mended"));

    CHECK(click_label("New stage") && app.workspace.run.mode == RUN_EDITING);
    change_theme();
    tap(PAD_B);
    CHECK_EQUAL(app.workspace.question, QUESTION_UNSAVED);
    tap(PAD_A);
    CHECK_TEXT(labels_of(MENU_ITEM), "Mended|My stage");
    CHECK_CONTAINS(file_text(scratch_path("stages/my-stage.level")), "theme sunset");
    remove(scratch_at("stages/bad.level"));
    remove(scratch_at("stages/my-stage.level"));
    run(TICKS_PER_SECOND);
    CHECK(focus_is("New stage"));
}

static void only_the_shut_stages_of_a_pack_are_locked(void)
{
    put_shelves();
    put_walk("stages/other.level", 6, "");
    open_library();
    const Shelf *caves = &app.profile.library.items[0];
    const Shelf *loose = &app.profile.library.items[1];
    CHECK(!shelf_locks(caves, 0) && shelf_locks(caves, 1) && !shelf_locks(loose, 1));
}

int main(void)
{
    RUN(packs_take_a_row_and_other_stages_go_by_folder);
    RUN(typing_finds_stages_by_any_of_their_words);
    RUN(keys_and_a_gamepad_reach_every_row_and_the_buttons);
    RUN(the_wheel_and_the_bar_scroll_it);
    RUN(it_shows_what_is_broken_and_notices_changes);
    RUN(only_the_shut_stages_of_a_pack_are_locked);
    app_free(&app);
    return check_finish();
}
