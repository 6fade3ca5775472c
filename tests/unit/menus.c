/* The screens, driven by keyboard, gamepad and mouse. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/packs.h"
#include "support/stages.h"

static void open_campaign(void)
{
    static const char *const stages[] = {"levels/campaign/2-green-hills/1-a.level",
                                         "levels/campaign/2-green-hills/2-b.level",
                                         "levels/campaign/2-green-hills/9-c.level",
                                         "levels/campaign/2-green-hills/10-d.level",
                                         "levels/campaign/10-the_end/01-e.level",
                                         "levels/campaign/10-the_end/2-f.level",
                                         "levels/classic.level"};
    scratch_clear();
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        put_walk(stages[i], (int)i, "");
    open_title();
}

static void two_presses_lead_from_launch_to_play(void)
{
    static const Key keys[] = {KEY_ENTER, KEY_SPACE, PAD_A, PAD_START};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        open_campaign();
        tap(keys[i]);
        key(keys[i], true);
        run(5);
        CHECK(app.workspace.run.mode == RUN_PLAYING && !app.workspace.run.play.moved &&
              cat().y == 0);
        CHECK_TEXT(app.workspace.run.play.stage->id, "a");
        CHECK_EQUAL(app.context.device, key_device(keys[i]));
    }
}

static void finishing_opens_the_next_two_and_the_last_leads_to_the_ending(void)
{
    open_campaign();
    tap(KEY_ENTER);
    CHECK_TEXT(openings(), "o-----");
    tap(KEY_RIGHT);
    tap(KEY_ENTER);
    CHECK(screen() == SCREEN_MAP && (app.context.sounds & SOUNDS_OF(SOUND_MENU_REFUSE)));
    CHECK(click(MENU_ITEM, 0) && walk_to_the_windmill() && screen() == SCREEN_RESULTS);
    CHECK_TEXT(openings(), "xoo---");
    app_input(&app, &(Input){.kind = INPUT_KEY, .key = KEY_RIGHT, .down = true, .repeat = true});
    CHECK(focus_is("Next"));
    CHECK(click(MENU_LEAVE, SCREEN_MAP) && click(MENU_ITEM, 2) && walk_to_the_windmill());
    CHECK_TEXT(openings(), "xoxoo-");

    open_title();
    tap(PAD_A);
    CHECK_EQUAL(focus().argument, 3);
    for (int stage = 3; stage < 6; stage++) {
        tap(PAD_A);
        CHECK(app.profile.chosen == stage && walk_to_the_windmill());
    }
    tap(PAD_A);
    CHECK_EQUAL(screen(), SCREEN_ENDING);
    run(300);
    CHECK(app.scene.play.state.won_frame > 0);
    tap(PAD_A);
    tap(PAD_B);
    CHECK(screen() == SCREEN_TITLE && app.depth == 1);
}

static void progress_survives_renaming_and_reordering(void)
{
    open_campaign();
    tap(KEY_ENTER);
    tap(KEY_ENTER);
    const int32_t time = walk_to_the_windmill();
    remove(scratch_path("levels/campaign/2-green-hills/1-a.level"));
    put_file(scratch_path("levels/campaign/2-green-hills/3-a.level"),
             "name Other\nstart 0 0\nisland -3 10 0\nfish 2 0.5\nwindmill 8 0\npar 1\n");
    open_title();
    tap(KEY_ENTER);
    CHECK_TEXT(openings(), "oxoo--");
    const Standing standing = app.profile.pack.stages.items[1].standing;
    CHECK(standing.best == time && standing.fish == 1 && standing.medal == MEDAL_SILVER);
}

static void a_broken_campaign_stage_blocks_nothing(void)
{
    open_campaign();
    put_file(scratch_path("levels/campaign/2-green-hills/2-b.level"), "oops\n");
    put_file(scratch_path("levels/campaign/2-green-hills/9-c.level"), "oops\n");
    open_title();
    tap(KEY_ENTER);
    tap(KEY_ENTER);
    walk_to_the_windmill();
    tap(KEY_ENTER);
    CHECK_TEXT(app.workspace.run.play.stage->id, "d");
}

static void pause_goes_back_to_the_flag_restarts_and_leaves(void)
{
    scratch_clear();
    open_app("start 0 0\nisland -3 30 0\nflag 2 0\nwindmill 28 0\n", SCREEN_PLAY);
    key(KEY_RIGHT, true);
    run(60);
    key(KEY_RIGHT, false);
    tap(PAD_START);
    run(60);
    CHECK(app_is_still(&app) && app.workspace.run.play.state.frame == 60);
    tap(PAD_DOWN);
    tap(PAD_A);
    run(1);
    CHECK(cat().x == 2 * UNIT && app.workspace.run.play.state.falls == 1);
    key(KEY_RIGHT, true);
    run(FALL_END);
    CHECK(cat().x > 2 * UNIT);

    click_at((ScreenPoint){1200, 40});
    CHECK(click_label("Restart") && app.workspace.run.play.state.frame == 0 &&
          screen() == SCREEN_PLAY);
    tap(KEY_ESCAPE);
    CHECK(click(MENU_LEAVE, SCREEN_TITLE) && screen() == SCREEN_TITLE && click(MENU_QUIT, 0) &&
          app.quitting);
}

static void losing_the_focus_or_the_gamepad_pauses(void)
{
    open_app("start 0 0\nisland -3 30 0\nwindmill 28 0\n", SCREEN_PLAY);
    app_input(&app, &(Input){.kind = INPUT_FOCUS_LOST});
    run(9);
    CHECK(app_is_still(&app) && screen() == SCREEN_PLAY && app_take_cue(&app).music == 0);
    app_input(&app, &(Input){.kind = INPUT_FOCUS_GAINED});
    key(PAD_STICK_RIGHT, true);
    run(9);
    CHECK(cat().x > 0);
    app_input(&app, &(Input){.kind = INPUT_PAD_LOST});
    CHECK(screen() == SCREEN_PAUSE && app.context.device == DEVICE_KEYBOARD);
    tap(KEY_ESCAPE);
    run(30);
    CHECK_EQUAL(app.workspace.run.play.state.player.vx, 0);

    app_input(&app, &(Input){.kind = INPUT_FOCUS_LOST});
    app_input(&app, &(Input){.kind = INPUT_FOCUS_GAINED});
    CHECK(click_label("Restart") && screen() == SCREEN_PAUSE &&
          app.workspace.run.play.state.frame > 0);
}

static void options_work_by_every_device_and_are_kept(void)
{
    open_campaign();
    click(MENU_OPEN, SCREEN_OPTIONS);
    key(PAD_LEFT, true);
    run(200);
    key(PAD_LEFT, false);
    CHECK_EQUAL(app.profile.settings.values[SETTING_MUSIC], 0);
    click(MENU_ITEM, SETTING_EFFECTS);
    click(MENU_ITEM, SETTING_LARGE_TEXT);
    tap(KEY_DOWN);
    tap(KEY_ENTER);
    click(MENU_ITEM, SETTING_DRAWING);
    tap(KEY_RIGHT);
    tap(KEY_RIGHT);
    tap(PAD_RIGHT_SHOULDER);
    tap(KEY_LEFT);
    open_title();
    const int *values = app.profile.settings.values;
    CHECK_EQUAL(values[SETTING_DRAWING], DRAW_WITH_PROCESSOR);
    CHECK(values[SETTING_EFFECTS] == 60 && values[SETTING_REDUCED_MOTION]);
    CHECK(values[SETTING_SPEED] == 90 && app.context.page_scale == 1.25);
    CHECK(app_take_cue(&app).music == 0 && app_take_cue(&app).effects == 0.6F);
}

static void rebind(int control, int slot, Key which)
{
    CHECK(click_nth("", control * KEYS_A_CONTROL + slot));
    tap(which);
}

static void keys_are_rebound_without_clashes_and_reset(void)
{
    const Keymap *map = &app.profile.settings.bindings.maps[DEVICE_KEYBOARD];
    open_campaign();
    CHECK(click(MENU_OPEN, SCREEN_OPTIONS) && click_label("Keyboard"));
    rebind(BUTTON_JUMP, 0, KEY_X);
    CHECK(map->keys[BUTTON_JUMP][0] == KEY_X && map->keys[BUTTON_DASH][0] == KEY_K);
    CHECK_TEXT(app.context.notice.text.data, "That no longer does Dash.");
    rebind(BUTTON_RIGHT, 0, KEY_R);
    CHECK(map->keys[BUTTON_RIGHT][0] == KEY_R && map->keys[CONTROL_RESTART][0] == KEY_RIGHT);
    const Keymap before = *map;
    rebind(BUTTON_LEFT, 2, KEY_K);
    tap(KEY_TAB);
    tap(KEY_ESCAPE);
    rebind(BUTTON_LEFT, 0, KEY_ESCAPE);
    rebind(BUTTON_LEFT, 0, PAD_A);
    rebind(BUTTON_DASH, 0, KEY_K);
    tap(KEY_DELETE);
    CHECK(memcmp(&before, map, sizeof before) == 0 && screen() == SCREEN_OPTIONS);

    open_app("start 0 0\nisland -3 30 0\nwindmill 28 0\n", SCREEN_PLAY);
    key(KEY_R, true);
    key(KEY_X, true);
    run(5);
    CHECK(cat().x > 0 && cat().y > 0);
    tap(KEY_ESCAPE);
    tap(KEY_RIGHT); /* which now restarts, but not in a menu */
    CHECK(click(MENU_OPEN, SCREEN_OPTIONS) && click_label("Keyboard"));
    CHECK(click_label("Reset these"));
    start_app();
    CHECK(memcmp(app.profile.settings.bindings.maps, usual_bindings.maps,
                 sizeof usual_bindings.maps) == 0);
}

static void no_rebinding_leaves_a_control_bare_or_a_key_doubled(void)
{
    Random random = {5};
    Bindings bindings = usual_bindings;
    const Keymap *map = &bindings.maps[DEVICE_PAD];
    for (int i = 0; i < 3000; i++) {
        const Control control = (Control)random_between(&random, 0, CONTROL_COUNT - 1);
        const Key which = (Key)random_between(&random, PAD_A, KEY_COUNT - 1);
        if (bindings_bind(&bindings, control, (int)random_between(&random, 0, 3), which) <
            BIND_NEEDED)
            CHECK_EQUAL(bindings_control(&bindings, which), control);
        int listed = 0;
        for (Control each = 0; each < CONTROL_COUNT; each++)
            listed += CHECK(keymap_count(map, each)) ? keymap_count(map, each) : 0;
        for (Key each = PAD_A; each < KEY_COUNT; each++)
            listed -= bindings_control(&bindings, each) != CONTROL_NONE;
        CHECK_EQUAL(listed, 0);
    }
    for (Key each = 1; each < KEY_COUNT; each++)
        CHECK_EQUAL(key_from_word(word_from(key_word(each).text), key_device(each)), each);
}

static void a_page_holds_any_number_of_widgets(void)
{
    enum { MANY = 1000 };
    Layout layout = {.page = true};
    Rect place = {0, 0, 100, 40};
    for (int i = 0; i < MANY; i++)
        layout_add_to_column(&layout, &place, number_text(i * MILLI_ONE).text,
                             (MenuAction){MENU_ITEM, i});
    Focus at = {0};
    for (int i = 0; i < MANY; i++) {
        CHECK_TEXT(menu_focused(&at, &layout)->label, number_text(i * MILLI_ONE).text);
        menu_input(&(Menu){0}, &at, &layout,
                   &(Input){.kind = INPUT_KEY, .key = KEY_DOWN, .down = true});
    }
    const Input last = {.kind = INPUT_BUTTON, .down = true, .x = 50, .y = place.top - 20};
    CHECK_EQUAL(menu_input(&(Menu){0}, &at, &layout, &last).action.argument, MANY - 1);
    layout_free(&layout);
}

static void every_item_is_on_the_screen_and_within_the_arrows_reach(void)
{
    enum { MOST_SHEETS = 4 };
    static const int sizes[][2] = {{800, 600}, {1280, 720}, {2560, 1080}};
    for (size_t i = 0; i < 2 * COUNT_OF(sizes); i++) {
        open_campaign();
        app.profile.settings.values[SETTING_LARGE_TEXT] = i % 2 != 0;
        app_resize(&app, sizes[i / 2][0], sizes[i / 2][1]);
        for (char name[] = "stages/a.level"; name[7] < 'h'; name[7]++)
            put_walk(name, 10, "");
        for (ScreenId each = SCREEN_MAP; each <= SCREEN_OPTIONS; each++) {
            check_page();
            CHECK(each == SCREEN_MAP ? click_label("Time Trials") : click(MENU_OPEN, (int)each));
            CHECK_EQUAL(screen(), each);
            for (int sheet = 0; sheet < MOST_SHEETS; sheet++, tap(KEY_PAGE_DOWN))
                check_page();
            tap(KEY_ESCAPE);
        }
        CHECK(click_label("Time Trials") && click(MENU_TURN, -1) && click(MENU_ITEM, 0));
        tap(KEY_ESCAPE);
        check_page();
        tap(KEY_ESCAPE);
        CHECK(walk_to_the_windmill() && screen() == SCREEN_RESULTS);
        check_page();
    }
}

static void the_screen_is_needed_only_while_someone_plays(void)
{
    open_app("start 0 0\nisland -3 30 0\nwindmill 28 0\n", SCREEN_PLAY);
    run(2000);
    CHECK(!app_needs_the_screen(&app));
    tap(PAD_A);
    run(1000);
    CHECK(app_needs_the_screen(&app));
    tap(PAD_START);
    CHECK(!app_needs_the_screen(&app));

    app_watch(&app, script_of("start 0 0\nisland -3 30 0\nwindmill 28 0\nwait 4000\n"));
    run(3000);
    CHECK(app_needs_the_screen(&app));
    app_input(&app, &(Input){.kind = INPUT_FOCUS_LOST});
    CHECK(!app_needs_the_screen(&app));
    app_input(&app, &(Input){.kind = INPUT_FOCUS_GAINED});
    run(2000);
    CHECK(!app_needs_the_screen(&app));
}

static void a_refused_key_is_followed_by_another_try(void)
{
    const Keymap *map = &app.profile.settings.bindings.maps[DEVICE_KEYBOARD];
    open_campaign();
    CHECK(click(MENU_OPEN, SCREEN_OPTIONS) && click_label("Keyboard"));
    rebind(BUTTON_LEFT, 2, KEY_F11);
    CHECK_CONTAINS(app.context.notice.text.data, "Choose another");
    run(LISTENING_TICKS - 1);
    tap(KEY_R); /* all that Restart has */
    tap(KEY_1);
    CHECK(map->keys[BUTTON_LEFT][2] == KEY_1 && !app.context.menu.listening &&
          !app.context.notice.ticks_left);
}

static void a_notice_stays_on_its_own_screen(void)
{
    open_campaign();
    CHECK(click(MENU_OPEN, SCREEN_OPTIONS) && click_label("Keyboard"));
    for (int leaving = 0; leaving < 2; leaving++) {
        CHECK(click_label("Reset these"));
        tap(KEY_UP);
        CHECK(app.context.notice.ticks_left > 0);
        tap(leaving ? KEY_ESCAPE : KEY_PAGE_DOWN);
        CHECK_EQUAL(app.context.notice.ticks_left, 0);
    }
    put_file(scratch_path("progress.txt"), "damaged");
    open_title();
    tap(KEY_ENTER);
    CHECK(screen() == SCREEN_MAP && app.context.notice.ticks_left > 0); /* this is only told once */
}

int main(void)
{
    RUN(two_presses_lead_from_launch_to_play);
    RUN(finishing_opens_the_next_two_and_the_last_leads_to_the_ending);
    RUN(progress_survives_renaming_and_reordering);
    RUN(a_broken_campaign_stage_blocks_nothing);
    RUN(pause_goes_back_to_the_flag_restarts_and_leaves);
    RUN(losing_the_focus_or_the_gamepad_pauses);
    RUN(options_work_by_every_device_and_are_kept);
    RUN(keys_are_rebound_without_clashes_and_reset);
    RUN(no_rebinding_leaves_a_control_bare_or_a_key_doubled);
    RUN(every_item_is_on_the_screen_and_within_the_arrows_reach);
    RUN(a_page_holds_any_number_of_widgets);
    RUN(the_screen_is_needed_only_while_someone_plays);
    RUN(a_refused_key_is_followed_by_another_try);
    RUN(a_notice_stays_on_its_own_screen);
    app_free(&app);
    return check_finish();
}
