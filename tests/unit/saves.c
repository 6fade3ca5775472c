/* What the player has stored is opened whole, and is never lost. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define STAGE "start 0 0\nisland -3 30 0\nwindmill 8 0\n"
#define CLASSIC_GHOST "ghosts/34f34291a97cae48.hop"

static const char *notice(void)
{
    return buffer_string(&app.context.notice.text);
}

static void copy_fixture(const char *name)
{
    char *path = string_format(FIXTURES "%s", name);
    put_file(scratch_path(name), file_text(path));
    free(path);
}

static void format_1_opens_whole(void)
{
    static const char *const files[] = {"progress.txt", "settings.txt", CLASSIC_GHOST};
    scratch_clear();
    for (size_t i = 0; i < COUNT_OF(files); i++)
        copy_fixture(files[i]);
    open_app(file_text(CLASSIC_PATH), SCREEN_PLAY);
    run(1);
    CHECK_TEXT(notice(), "");
    CHECK_CONTAINS(file_text(scratch_path("progress.txt")), "best 391 stage s in /");

    static const int values[SETTING_COUNT] = {
        [SETTING_MUSIC] = 30,     [SETTING_EFFECTS] = 100,      [SETTING_FULLSCREEN] = 1,
        [SETTING_LARGE_TEXT] = 1, [SETTING_REDUCED_MOTION] = 1, [SETTING_SPEED] = 70,
        [SETTING_AIR_JUMPS] = 2,  [SETTING_REWIND] = 1,         [SETTING_HINTS] = 1};
    const Keymap *maps = app.profile.settings.bindings.maps;
    CHECK(memcmp(values, app.profile.settings.values, sizeof values) == 0);
    CHECK(maps[DEVICE_KEYBOARD].keys[BUTTON_JUMP][1] == KEY_ENTER &&
          maps[DEVICE_KEYBOARD].keys[BUTTON_DASH][0] == 51 &&
          maps[DEVICE_PAD].keys[BUTTON_RUN][0] == PAD_X);

    CHECK_EQUAL(progress_standing(&app.profile.progress, &app.workspace.run.race.key).best, 391);
    CHECK_EQUAL(ghost_time(&app.workspace.run.race.ghost), 391);
    open_app("id Été\n" STAGE "fish 1 1\nfish 2 1\nfish 3 1\n", SCREEN_PLAY);
    run(1);
    const Standing standing = progress_standing(&app.profile.progress, &app.workspace.run.race.key);
    CHECK(standing.finished && standing.changed && standing.fish == 2);
    put_file(scratch_path("levels/campaign/1-w/1-first-hops.level"), STAGE);
    open_title();
    CHECK(click_label("Time Trials") && app.profile.pack.stages.items[0].standing.finished);

    /* Every kind of piece, and every number of a line. */
    Stage *stage = stage_at(FIXTURES "everything.level");
    CHECK_TEXT(course_text(course_of(stage)).text, "ac5e1eb99c19d8c7");
    stage_free(stage);
}

static void a_damaged_file_is_kept_aside_and_its_good_lines_live_on(void)
{
    static const char *const progress = "format 1\nwon 0123456789abcdef best 70 stage a\n"
                                        "won 0123456789abcde0 best 4";
    static const char *const settings = "format 1\nmusic 20\nefects 10\nkeys left right d\n";
    scratch_clear();
    put_file(scratch_path("progress-damaged.txt"), "an earlier one");
    put_file(scratch_path("progress.txt"), progress);
    put_file(scratch_path("settings.txt"), settings);
    start_app();
    CHECK_CONTAINS(notice(), "settings-damaged.txt");
    CHECK_CONTAINS(notice(), "progress.txt, line 3: ");
    CHECK_TEXT(file_text(scratch_path("progress-damaged.txt")), "an earlier one");
    CHECK_TEXT(file_text(scratch_path("progress-damaged-2.txt")), progress);
    CHECK_TEXT(file_text(scratch_path("settings-damaged.txt")), settings);
    start_app();
    CHECK(!*notice() && app.profile.progress.count == 1 &&
          app.profile.settings.values[SETTING_MUSIC] == 20);
    CHECK(memcmp(app.profile.settings.bindings.maps, usual_bindings.maps,
                 sizeof usual_bindings.maps) == 0);
}

static void empty_binary_and_newer_files_are_kept_aside_too(void)
{
    static const char *const cases[][2] = {{"", "progress-damaged.txt"},
                                           {"{\\rtf1", "progress-damaged.txt"},
                                           {"format 3\nwon by magic\n", "progress-newer.txt"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        scratch_clear();
        open_app(STAGE, SCREEN_PLAY);
        put_file(scratch_path("progress.txt"), cases[i][0]); /* as another copy might, mid-game */
        walk_to_the_windmill();
        CHECK_CONTAINS(notice(), cases[i][1]);
        CHECK(file_exists(scratch_path(cases[i][1])));
        CHECK_TEXT(file_text(scratch_path(cases[i][1])), cases[i][0]);
        CHECK_CONTAINS(file_text(scratch_path("progress.txt")), " stage s in ");
    }
}

static void a_file_that_cannot_be_moved_is_left_alone(void)
{
    scratch_clear();
    open_app(STAGE, SCREEN_PLAY);
    put_file(scratch_path("progress.txt"), "format 3\n");
    host_controls.stuck = true;
    walk_to_the_windmill();
    CHECK_CONTAINS(notice(), "is left as it is");
    CHECK_TEXT(file_text(scratch_path("progress.txt")), "format 3\n");
    CHECK(progress_standing(&app.profile.progress, &app.workspace.run.race.key).best > 0);
}

static void a_ghost_that_does_not_win_is_kept_aside(void)
{
    scratch_clear();
    put_file(scratch_path(CLASSIC_GHOST), "format 1\nlevel " CLASSIC_PATH "\nwait 5\n");
    open_app(file_text(CLASSIC_PATH), SCREEN_PLAY);
    run(1);
    CHECK_CONTAINS(notice(), "does not win");
    CHECK(!app.workspace.run.race.ghost.count && !file_exists(scratch_path(CLASSIC_GHOST)));
}

static void check_all_was_kept(int32_t time)
{
    open_app(STAGE, SCREEN_PLAY);
    run(1);
    CHECK(app.profile.progress.count == 1 && app.profile.progress.items[0].best == time);
    CHECK(ghost_time(&app.workspace.run.race.ghost) == time &&
          app.profile.settings.values[SETTING_MUSIC] == 10);
}

static void a_full_disk_gives_one_notice_and_loses_nothing_once_there_is_room(void)
{
    for (int homeless = 0; homeless < 2; homeless++) {
        scratch_clear();
        open_app(STAGE, SCREEN_PLAY);
        host_controls.write_error = "No space left on device";
        host_controls.homeless = homeless;
        const int32_t time = walk_to_the_windmill();
        CHECK_CONTAINS(notice(), homeless ? "set HOME" : "No space left on device");
        run(1000);
        tap(KEY_R);
        profile_set(&app.profile, SETTING_MUSIC, 10);
        tap(KEY_X);
        run(10);
        CHECK(walk_to_the_windmill() == time + 10 && !app.context.notice.ticks_left);
        CHECK_EQUAL(ghost_time(&app.workspace.run.race.ghost), time);

        host_controls = (HostControls){0};
        run(5 * TICKS_PER_SECOND);
        check_all_was_kept(time);
    }
}

static void two_copies_keep_each_others_changes(void)
{
    static App other;
    scratch_clear();
    open_app(STAGE, SCREEN_PLAY);
    app_start(&other, app.host);
    progress_add(&other.profile.progress, &(Win){.key = {.id = "theirs"}, .best = 9});
    progress_sync(&other.profile.progress, &other.profile.store, NULL);
    profile_set(&other.profile, SETTING_MUSIC, 10);
    walk_to_the_windmill();
    profile_set(&app.profile, SETTING_EFFECTS, 20);
    app_free(&other);
    start_app();
    CHECK_EQUAL(app.profile.progress.count, 2);
    CHECK(app.profile.settings.values[SETTING_MUSIC] == 10 &&
          app.profile.settings.values[SETTING_EFFECTS] == 20);
}

static void nothing_is_written_while_another_copy_holds_the_lock(void)
{
    scratch_clear();
    open_app(STAGE, SCREEN_PLAY);
    put_file(scratch_path("settings.txt"), "format 1\neffects 20\nhalf a li");
    host_controls.locked_out = true;
    const int32_t time = walk_to_the_windmill();
    profile_set(&app.profile, SETTING_MUSIC, 10);
    run(1000);
    CHECK_CONTAINS(notice(), "another copy");
    CHECK(host_controls.writes == 0 && file_exists(scratch_path("settings.txt")));
    CHECK_EQUAL(host_controls.waits, 1); /* or the game would stall at every try */

    host_controls.locked_out = false;
    app_input(&app, &(Input){.kind = INPUT_QUIT});
    check_all_was_kept(time);
    CHECK_EQUAL(app.profile.settings.values[SETTING_EFFECTS], 20);
}

static void a_ghost_that_cannot_be_written_holds_up_no_other(void)
{
    static char blocked[1024];
    scratch_clear();
    open_app(file_text(CLASSIC_PATH), SCREEN_PLAY);
    snprintf(blocked, sizeof blocked, "%s", scratch_path(CLASSIC_GHOST));
    host_controls.read_only = blocked;
    run(1);
    WonRun stuck = {.course = app.workspace.run.race.key.course, .ticks = 391};
    buffer_add_string(&stuck.script, file_text(FIXTURES CLASSIC_GHOST));
    LIST_PUSH(&app.profile.unsaved_ghosts, stuck);
    put_file(stage_path, STAGE);
    run(TICKS_PER_SECOND);
    const int32_t time = walk_to_the_windmill();
    CHECK_EQUAL(app.profile.unsaved_ghosts.count, 1);
    open_app(STAGE, SCREEN_PLAY);
    run(1);
    CHECK(time > 0 && ghost_time(&app.workspace.run.race.ghost) == time);
}

static Keymap keymap_from(const char *text, Device device)
{
    Settings settings = settings_usual();
    Diagnostics diagnostics = {0};
    Source source = source_decode("settings.txt", text, strlen(text));
    settings_read(&settings, &source, &diagnostics);
    CHECK_EQUAL(diagnostics.count, 0);
    diagnostics_free(&diagnostics);
    source_free(&source);
    return settings.bindings.maps[device];
}

static void a_players_own_use_of_down_wins_over_the_pounce(void)
{
    Keymap map = keymap_from("keys dash s\n", DEVICE_KEYBOARD);
    CHECK(map.keys[BUTTON_DASH][0] == KEY_S && map.keys[BUTTON_POUNCE][0] == KEY_DOWN &&
          map.keys[BUTTON_POUNCE][1] == KEY_NONE);
    map = keymap_from("keys dash s\nkeys run down\n", DEVICE_KEYBOARD);
    CHECK(map.keys[BUTTON_DASH][0] == KEY_S && map.keys[BUTTON_RUN][0] == KEY_DOWN);
    CHECK_TEXT(key_word(map.keys[BUTTON_POUNCE][0]).text, "b");
    map = keymap_from(
        "buttons dash x right-shoulder down stick-down\n"
        "buttons jump a b up stick-up\nbuttons hint left-shoulder left-stick right-stick\n",
        DEVICE_PAD);
    for (Control control = 0; control < CONTROL_COUNT; control++)
        CHECK(keymap_count(&map, control) > 0);
}

int main(void)
{
    RUN(format_1_opens_whole);
    RUN(a_damaged_file_is_kept_aside_and_its_good_lines_live_on);
    RUN(empty_binary_and_newer_files_are_kept_aside_too);
    RUN(a_file_that_cannot_be_moved_is_left_alone);
    RUN(a_ghost_that_does_not_win_is_kept_aside);
    RUN(a_full_disk_gives_one_notice_and_loses_nothing_once_there_is_room);
    RUN(two_copies_keep_each_others_changes);
    RUN(nothing_is_written_while_another_copy_holds_the_lock);
    RUN(a_ghost_that_cannot_be_written_holds_up_no_other);
    app_free(&app);
    RUN(a_players_own_use_of_down_wins_over_the_pounce);
    return check_finish();
}
