/* Dropping a pack on the window, and installing it. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "save/install.h"
#include "support/check.h"
#include "support/host.h"
#include "support/packs.h"

#define SENT "1-w/1-a.level 1-w/2-b.level own.feel pack.txt"

static void put_sent(const char *pack_file, int course)
{
    put_walk("sent/1-w/1-a.level", course, "feel ../own.feel\n");
    put_walk("sent/1-w/2-b.level", 1, "");
    put_file(scratch_path("sent/own.feel"), "set gravity 20\n");
    put_file(scratch_path("sent/pack.txt"), pack_file);
}

static void install_first_version(void)
{
    scratch_clear();
    put_sent("name Caves\nauthor Me\nid caves\n", 0);
    open_title();
    drop("sent");
    CHECK(screen() == SCREEN_INSTALL && click_label("Install") && screen() == SCREEN_MAP);
}

static void a_dropped_folder_opens_and_is_installed_with_its_wins(void)
{
    scratch_clear();
    put_sent("", 0);
    remove(scratch_at("sent/pack.txt"));
    open_title();
    drop("sent");
    CHECK(click_label("Just play") && win_on_map(0));
    CHECK_TEXT(files_in("stages"), "");
    CHECK(click_label("Install") && screen() == SCREEN_INSTALL && click_label("Install"));
    CHECK_TEXT(files_in("stages/sent"), SENT);
    CHECK_CONTAINS(app.profile.pack.folder, "/stages/sent");
    CHECK_TEXT(openings(), "xo");
    CHECK(!click_label("Install") && click_label("Back") && focus_is("Sent"));

    drop("stages/sent/pack.txt");
    CHECK_EQUAL(screen(), SCREEN_MAP);
    drop("sent");
    CHECK(!click_label("Install") && click_label("Open that one"));
    CHECK_CONTAINS(app.profile.pack.folder, "/stages/sent");
    put_walk("unzipped/inner/a.level", 7, "");
    put_file(scratch_path("unzipped/inner/pack.txt"), "");
    drop("unzipped");
    CHECK(click_label("Install"));
    CHECK_TEXT(files_in("stages/inner"), "a.level pack.txt");
    drop("sent.zip");
    CHECK_CONTAINS(notice_text(), "Unzip sent.zip first");
}

static void another_pack_is_never_replaced(void)
{
    static const char *const others[] = {"name Caves\nauthor Me\nid other\n",
                                         "name Caves\nauthor You\nid caves\n", "name Caves\n"};
    for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
        install_first_version();
        put_sent(others[i], 5);
        drop("sent/pack.txt");
        CHECK_CONTAINS(labels_of(MENU_NONE), "in the folder sent. This one will go beside it");
        CHECK(!app.profile.library.items[0].twin);
        CHECK(!click_label("Update") && click_label("Install"));
        CHECK(app.profile.library.items[0].twin && app.profile.library.items[1].twin);
        CHECK_TEXT(file_text(scratch_at("stages/sent-2/pack.txt")), others[i]);
        CHECK_CONTAINS(file_text(scratch_at("stages/sent/1-w/1-a.level")), "island -3 10 0");
    }
}

static void an_update_keeps_the_progress_and_the_old_version(void)
{
    install_first_version();
    CHECK(win_on_map(0));
    put_walk("stages/sent/1-w/3-mine.level", 9, "");
    put_sent("name Caves II\nauthor Me\nid caves\n", 5);
    drop("sent");
    CHECK(click_label("Update") && screen() == SCREEN_MAP);
    CHECK_TEXT(openings(), "xo");
    CHECK_CONTAINS(notice_text(), "/replaced/sent.");
    CHECK_TEXT(files_in("stages/sent"), SENT);
    CHECK_CONTAINS(file_text(scratch_at("stages/sent/1-w/1-a.level")), "island -3 15 0");
    CHECK_CONTAINS(files_in("replaced/sent"), "3-mine.level");

    put_sent("name Caves III\nauthor Me\nid caves\n", 6);
    drop("sent");
    CHECK(click_label("Keep both") && click_label("Back"));
    CHECK_TEXT(labels_of(MENU_ITEM), "Caves II|Caves III");
}

/* Each change to the disk fails in turn: alone, and with all that follow it. */
static void a_failure_at_any_step_loses_nothing(void)
{
    enum { STEPS = 8 }; /* two folders, four files and two moves */
    for (int trial = 0; trial < 2 * STEPS; trial++) {
        install_first_version();
        put_sent("author Me\nid caves\n", 5);
        drop("sent");
        host_controls.changes = 0;
        host_controls.first_fault = trial / 2 + 1;
        host_controls.last_fault = trial % 2 ? 99 : host_controls.first_fault;
        CHECK(click_label("Update") && screen() == SCREEN_INSTALL && app.context.notice.bad);
        const bool stranded = trial == 2 * STEPS - 1;
        const char *old = stranded ? "replaced/sent" : "stages/sent";
        CHECK_CONTAINS(notice_text(), stranded ? old : "Nothing has changed");
        CHECK_TEXT(files_in(old), SENT);
        CHECK(!app.host.file_stamp(scratch_at("stages/.incoming")));
    }
}

static void put_large(int number, long bytes)
{
    char *name = string_format("sent/%d.bin", number);
    FILE *file = fopen(scratch_path(name), "wb");
    CHECK(file && fseek(file, bytes - 1, SEEK_SET) == 0 && fputc(0, file) == 0);
    CHECK(file && fclose(file) == 0);
    free(name);
}

static void too_much_is_refused_before_any_is_copied(void)
{
    install_first_version();
    put_large(0, (16L << 20) + 1);
    drop("sent");
    CHECK_CONTAINS(labels_of(MENU_NONE), "0.bin is over the limit of 16 MiB");
    for (int i = 0; i < MOST_MEGABYTES_INSTALLED / 16; i++)
        put_large(i, 16L << 20);
    drop("sent");
    CHECK_CONTAINS(labels_of(MENU_NONE), "over the limit of 64 MiB");
    CHECK(!click_label("Install") && !click_label("Update") && click_label("Just play"));
}

static void unsaved_work_is_asked_about_first(void)
{
    install_first_version();
    open_app(NULL, SCREEN_EDIT);
    change_theme();
    drop("sent");
    CHECK(app.workspace.question == QUESTION_UNSAVED && screen() == SCREEN_EDIT);
    tap(KEY_ENTER);
    CHECK_EQUAL(screen(), SCREEN_INSTALL);
    CHECK_CONTAINS(file_text(stage_path), "theme sunset");
}

static void the_offer_says_what_an_update_would_cost(void)
{
    install_first_version();
    CHECK(win_on_map(0) && win_on_map(1));
    put_sent("author Me\nid caves\n", 5);
    drop("sent");
    CHECK(focus_is("Update") && !strstr(labels_of(MENU_NONE), "would"));

    remove(scratch_at("sent/1-w/2-b.level"));
    put_walk("sent/1-w/2-other.level", 7, "");
    drop("sent");
    CHECK_CONTAINS(labels_of(MENU_NONE), "remove 1 stage.|1 of your wins would not follow");
    CHECK(focus_is("Update") && !strstr(labels_of(MENU_NONE), "stay finished"));

    put_walk("sent/1-w/1-a.level", 5, "oops\n");
    drop("sent");
    CHECK_CONTAINS(labels_of(MENU_NONE), "It has 1 broken stage");
    CHECK_CONTAINS(labels_of(MENU_NONE), "would break 1 stage");
    CHECK_CONTAINS(labels_of(MENU_NONE), "2 of your wins");
    CHECK(focus_is("Just play"));
}

static void the_offer_warns_of_files_that_would_be_left_behind(void)
{
    install_first_version();
    put_file(scratch_path("out.feel"), "set gravity 20\n");
    put_walk("sent/1-w/2-b.level", 1, "feel ../../out.feel\n");
    drop("sent");
    CHECK_CONTAINS(labels_of(MENU_NONE), "files from outside its folder");
    CHECK(focus_is("Just play"));
}

int main(void)
{
    RUN(a_dropped_folder_opens_and_is_installed_with_its_wins);
    RUN(another_pack_is_never_replaced);
    RUN(an_update_keeps_the_progress_and_the_old_version);
    RUN(a_failure_at_any_step_loses_nothing);
    RUN(too_much_is_refused_before_any_is_copied);
    RUN(unsaved_work_is_asked_about_first);
    RUN(the_offer_says_what_an_update_would_cost);
    RUN(the_offer_warns_of_files_that_would_be_left_behind);
    app_free(&app);
    return check_finish();
}
