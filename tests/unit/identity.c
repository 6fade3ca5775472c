/* A win shows on the stage that was won and on no other, whatever is done to the files. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define CYRILLIC "Приключениярыжегокотанаостровах"

/* Each number gives another course. The caller frees it. */
static char *text_of(int course)
{
    return string_format("start 0 0\nisland -3 %d 0\nfish 2 0.5\nwindmill 8 0\n", 10 + course);
}

static void put_stage(const char *name, int course)
{
    char *text = text_of(course);
    put_file(scratch_path(name), text);
    free(text);
}

static void move(const char *from, const char *to)
{
    const char *old = scratch_path(from);
    CHECK(rename(old, scratch_path(to)) == 0);
}

/* As from the command line. */
static Standing launch(const char *name)
{
    Diagnostics diagnostics = {0};
    start_app();
    CHECK(app_open_stage(&app, scratch_path(name), SCREEN_PLAY, &diagnostics) &&
          !app.context.notice.bad);
    run(1);
    return progress_standing(&app.profile.progress, &app.workspace.run.race.key);
}

static void win(const char *name)
{
    launch(name);
    CHECK(walk_to_the_windmill());
}

static bool is_won(const char *name)
{
    const Standing standing = launch(name);
    CHECK_EQUAL(standing.fish, standing.finished);
    return standing.finished;
}

/* "x" for each of "My stages" that is won, and "-" for the rest. */
static const char *library(void)
{
    static char marks[16];
    memset(marks, 0, sizeof marks);
    open_title();
    click(MENU_OPEN, SCREEN_LIBRARY);
    size_t count = 0;
    for (size_t i = 0; i < app.profile.library.count; i++) {
        const Listings *stages = &app.profile.library.items[i].pack.stages;
        for (size_t stage = 0; stage < stages->count; stage++)
            marks[count++] = "-x"[stages->items[stage].standing.finished];
    }
    return marks;
}

static void put_old_win(int course, const char *id)
{
    char *text = text_of(course);
    Stage *stage = stage_of(text);
    char *lines = string_format("%sformat 1\nwon %s best 99 fish 1 stage %s\n",
                                file_text(scratch_path("progress.txt")),
                                course_text(course_of(stage)).text, id);
    put_file(scratch_path("progress.txt"), lines);
    stage_free(stage);
    free(text);
    free(lines);
}

static void stages_that_share_an_id_do_not_share_wins(void)
{
    static const char *const places[] = {"stages", "elsewhere", "levels/campaign"};
    static const char *const files[] = {"A/1-intro.level", "A/2-intro.level", "B/1-intro.level"};
    for (size_t place = 0; place < COUNT_OF(places); place++) {
        char names[COUNT_OF(files)][64];
        scratch_clear();
        for (int i = 0; i < (int)COUNT_OF(files); i++) {
            snprintf(names[i], sizeof names[i], "%s/%s", places[place], files[i]);
            put_stage(names[i], i);
        }
        win(names[0]);
        CHECK(!is_won(names[1]) && !is_won(names[2]) && is_won(names[0]));
        put_stage(names[0], 9);
        CHECK(!is_won(names[1]) && !is_won(names[2]) && is_won(names[0]));
    }
}

static void an_id_of_any_length_or_letters_is_whole(void)
{
    static const char *const names[] = {"stages/" CYRILLIC "-а.level", "stages/7.level",
                                        "stages/my stage #2, (final).level",
                                        "stages/猫 = 100%.level"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        scratch_clear();
        put_stage(names[i], 0);
        put_stage("stages/" CYRILLIC "-б.level", 1);
        win(names[i]);
        put_stage(names[i], 2);
        CHECK(is_won(names[i]));
        remove(scratch_path(names[i]));
        CHECK_TEXT(library(), "-");
    }
    for (int last = 0; last < 3; last++) {
        char *text =
            string_format("id %05000d\nstart 0 0\nisland -3 9%d 0\nwindmill 8 0\n", last / 2, last);
        put_file(scratch_path("long.level"), text);
        CHECK_EQUAL(launch("long.level").finished, last == 1);
        walk_to_the_windmill();
        free(text);
    }
}

static void a_win_follows_its_stage_through_renaming_and_changes(void)
{
    static const char *const names[] = {"stages/A/1-intro.level", "stages/A/3-intro.level",
                                        "stages/C/3-intro.level", "stages/C/other.level",
                                        "elsewhere/other.level"};
    scratch_clear();
    put_stage(names[0], 0);
    put_stage("stages/B/1-intro.level", 20);
    win(names[0]);
    for (int i = 1; i < (int)COUNT_OF(names); i++) {
        move(names[i - 1], names[i]);
        CHECK(launch(names[i]).best > 0);
        put_stage(names[i], i);
        CHECK(is_won(names[i]) && !is_won("stages/B/1-intro.level"));
        win(names[i]);
    }
    CHECK_EQUAL(app.profile.progress.count, COUNT_OF(names));

    /* Renumbered and changed at once, it is still the only one of its folder with that id. */
    remove(scratch_path("elsewhere/other.level"));
    put_stage("elsewhere/5-other.level", 30);
    CHECK(is_won("elsewhere/5-other.level"));
}

static void a_stage_put_in_front_does_not_take_the_wins(void)
{
    scratch_clear();
    for (int course = 0; course < 2; course++) {
        put_stage("stages/1-intro.level", course);
        win("stages/1-intro.level");
    }
    move("stages/1-intro.level", "stages/2-intro.level");
    put_stage("stages/1-intro.level", 7);
    CHECK_TEXT(library(), "-x");
}

static void a_copy_in_another_folder_starts_afresh_once_changed(void)
{
    scratch_clear();
    put_stage("elsewhere/intro.level", 0);
    win("elsewhere/intro.level");
    put_stage("stages/intro.level", 0);
    CHECK_TEXT(library(), "x");
    put_stage("stages/intro.level", 1);
    put_stage("elsewhere/intro.level", 2);
    CHECK_TEXT(library(), "-");
    CHECK(is_won("elsewhere/intro.level"));
}

static void an_old_entry_goes_by_course_then_by_a_lone_id(void)
{
    Buffer cut = {0};
    escape_word(&cut, CYRILLIC, "");
    cut.data[126] = '\0'; /* as format 1 left it */
    scratch_clear();
    put_stage("stages/A/1-intro.level", 0);
    put_stage("stages/A/2-intro.level", 1);
    put_stage("stages/B/1-intro.level", 2);
    put_stage("stages/B/lone.level", 3);
    put_stage("stages/B/" CYRILLIC ".level", 4);
    put_old_win(1, "intro");
    put_old_win(50, "intro");
    put_old_win(51, "lone");
    put_old_win(52, cut.data);
    put_old_win(53, "deleted");
    CHECK_TEXT(library(), "-x-xx");

    put_stage("stages/A/2-intro.level", 9);
    put_stage("stages/C/lone.level", 10);
    CHECK_TEXT(library(), "-x-xx-");
    CHECK_EQUAL(app.profile.progress.count, 5);
    CHECK_CONTAINS(file_text(scratch_path("progress.txt")), "best 99 fish 1 stage intro\n");

    /* A guess gives way to the stage that was really won. */
    put_stage("elsewhere/lone.level", 51);
    CHECK_EQUAL(launch("elsewhere/lone.level").best, 99);
    CHECK_TEXT(library(), "-x--x-");
    buffer_free(&cut);
}

static void a_backup_with_the_same_id_takes_nothing(void)
{
    scratch_clear();
    put_file(scratch_path("stages/a.level"), "id cave\nstart 0 0\nisland -3 9 0\nwindmill 8 0\n");
    win("stages/a.level");
    move("stages/a.level", "stages/backup.level");
    put_file(scratch_path("stages/a.level"), "id cave\nstart 0 0\nisland -4 9 0\nwindmill 8 0\n");
    CHECK_TEXT(library(), "xx");
}

static void a_stage_that_is_away_loses_nothing_to_a_fresh_template(void)
{
    scratch_clear();
    for (int course = 0; course < 2; course++) {
        put_stage("stages/castle.level", course);
        win("stages/castle.level");
    }
    remove(scratch_path("stages/castle.level"));
    put_stage("stages/new.level", 0);
    library();
    put_stage("stages/castle.level", 5);
    put_stage("stages/new.level", 6);
    CHECK_TEXT(library(), "x-");
}

int main(void)
{
    RUN(stages_that_share_an_id_do_not_share_wins);
    RUN(an_id_of_any_length_or_letters_is_whole);
    RUN(a_win_follows_its_stage_through_renaming_and_changes);
    RUN(a_stage_put_in_front_does_not_take_the_wins);
    RUN(a_copy_in_another_folder_starts_afresh_once_changed);
    RUN(an_old_entry_goes_by_course_then_by_a_lone_id);
    RUN(a_backup_with_the_same_id_takes_nothing);
    RUN(a_stage_that_is_away_loses_nothing_to_a_fresh_template);
    app_free(&app);
    return check_finish();
}
