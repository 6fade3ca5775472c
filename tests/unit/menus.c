/* The screens, driven by keyboard, gamepad and mouse. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

static void put_stage(const char *name, int length)
{
    char *text =
        string_format("start 0 0\nisland -3 %d 0\nfish 2 0.5\nwindmill 8 0\npar 2\n", length);
    put_file(scratch_path(name), text);
    free(text);
}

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
        put_stage(stages[i], 10 + (int)i);
    open_title();
}

/* "o" for each open stage, "x" for each finished one, and "-" for the rest. */
static const char *openings(void)
{
    static char marks[16];
    memset(marks, 0, sizeof marks);
    for (int i = 0; i < (int)app.profile.catalogue.campaign.count; i++) {
        const Standing standing =
            progress_standing(&app.profile.progress, &app.profile.catalogue.campaign.items[i].key);
        marks[i] = "-ox"[catalogue_is_open(&app.profile.catalogue, &app.profile.progress, i) +
                         standing.finished];
    }
    return marks;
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

static void worlds_and_their_order_come_from_the_folders(void)
{
    open_campaign();
    CHECK_EQUAL(app.profile.catalogue.regions.count, 2);
    CHECK_TEXT(app.profile.catalogue.regions.items[0].name, "Green Hills");
    CHECK_TEXT(app.profile.catalogue.regions.items[1].name, "The End");
    for (int i = 0; i < 6; i++)
        CHECK_EQUAL(app.profile.catalogue.campaign.items[i].key.id[0], 'a' + i);

    for (int i = 0; i < 5; i++) {
        char name[64];
        snprintf(name, sizeof name, "levels/campaign/10-the_end/%d-more.level", 3 + i);
        put_stage(name, 30 + i);
    }
    open_title();
    CHECK(app.profile.catalogue.regions.count == 3 &&
          app.profile.catalogue.regions.items[2].count == 1);
    CHECK(app.profile.catalogue.campaign.items[10].world == 2 &&
          app.profile.catalogue.campaign.items[10].number == 7);
}

static void finishing_opens_the_next_two_and_the_last_leads_to_the_ending(void)
{
    open_campaign();
    CHECK_TEXT(openings(), "o-----");
    tap(KEY_ENTER);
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
    CHECK_TEXT(openings(), "oxoo--");
    const Standing standing =
        progress_standing(&app.profile.progress, &app.profile.catalogue.campaign.items[1].key);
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

static void a_stage_of_ones_own_never_counts_for_the_campaign(void)
{
    open_campaign();
    put_stage("stages/1-a.level", 99);
    CHECK(click(MENU_OPEN, SCREEN_LIBRARY) && click(MENU_ITEM, 0) && walk_to_the_windmill());
    CHECK(!click_label("Next") && click(MENU_LEAVE, SCREEN_LIBRARY) && screen() == SCREEN_LIBRARY);
    CHECK(progress_standing(&app.profile.progress, &app.profile.catalogue.own.items[0].key).best >
          0);
    CHECK_TEXT(openings(), "o-----");
}

static void my_stages_lists_both_folders_and_what_is_broken(void)
{
    open_campaign();
    put_stage("stages/mine.level", 20);
    put_file(scratch_path("levels/more/bad.level"), "start 0 0\nilsand 1 2 3\n");
    click(MENU_OPEN, SCREEN_LIBRARY);
    const Listings *own = &app.profile.catalogue.own;
    CHECK_EQUAL(own->count, 2);
    CHECK_CONTAINS(own->items[1].problem, "bad.level, line 2: unknown word");
    CHECK(!click_nth("Edit", 1) && click(MENU_ITEM, 1) && screen() == SCREEN_LIBRARY);
    CHECK_CONTAINS(app.context.notice.text.data, "did you mean \"island\"");
    put_file(scratch_path("levels/more/bad.level"),
             "feel own.feel\nstart 0 0\nisland 0 9 0\nwindmill 8 0\n");
    run(TICKS_PER_SECOND);
    CHECK_CONTAINS(own->items[1].problem, "own.feel");
    put_file(scratch_path("levels/more/own.feel"), "set gravity 20\n");
    run(TICKS_PER_SECOND);
    CHECK(click_nth("Edit", 1) && app.workspace.run.mode == RUN_EDITING);
    tap(PAD_B);
    CHECK(screen() == SCREEN_LIBRARY && focus().argument == 1);

    CHECK(click_label("New stage") && app.workspace.run.mode == RUN_EDITING);
    change_theme();
    tap(PAD_B);
    CHECK_EQUAL(app.workspace.question, QUESTION_UNSAVED);
    tap(PAD_A);
    CHECK(screen() == SCREEN_LIBRARY && own->count == 3);
    CHECK_CONTAINS(file_text(scratch_path("stages/my-stage.level")), "theme sunset");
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

static void check_page(void)
{
    static const Key ways[] = {KEY_DOWN, KEY_UP, KEY_LEFT, KEY_RIGHT};
    const Screen *page = &app.screens[screen()];
    Layout layout = screen_lay_out(page, NULL);
    bool *reached = mem_alloc(layout.count, sizeof *reached);
    reached[menu_focused(&(Focus){0}, &layout) - layout.items] = true;
    for (size_t step = 0; step < layout.count * layout.count * 4; step++) {
        const size_t from = step / 4 % layout.count;
        Focus moved = {page->focus.sheet, layout.items[from].action};
        menu_input(&(Menu){0}, &moved, &layout,
                   &(Input){.kind = INPUT_KEY, .key = ways[step % 4], .down = true});
        reached[menu_focused(&moved, &layout) - layout.items] |= reached[from];
    }
    const Rect notice = app_notice_room(&app).rect;
    CHECK(notice.height >= 60);
    for (size_t i = 0; i < layout.count; i++) {
        const Rect rect = layout.items[i].rect;
        if (layout.items[i].action.kind == MENU_NONE)
            continue;
        CHECK(rect.top >= notice.top + notice.height || rect.top + rect.height <= notice.top);
        CHECK(reached[i] && rect.left >= 0 && rect.left + rect.width <= layout.size.x &&
              rect.top >= 0 && rect.top + rect.height <= layout.size.y);
    }
    free(reached);
    layout_free(&layout);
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
            put_stage(name, 20);
        for (ScreenId each = SCREEN_MAP; each <= SCREEN_OPTIONS; each++) {
            check_page();
            CHECK(click(MENU_OPEN, (int)each) && screen() == each);
            for (int sheet = 0; sheet < MOST_SHEETS; sheet++, tap(KEY_PAGE_DOWN))
                check_page();
            tap(KEY_ESCAPE);
        }
        CHECK(click(MENU_OPEN, SCREEN_MAP) && click(MENU_TURN, -1) && click(MENU_ITEM, 0));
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
    RUN(worlds_and_their_order_come_from_the_folders);
    RUN(finishing_opens_the_next_two_and_the_last_leads_to_the_ending);
    RUN(progress_survives_renaming_and_reordering);
    RUN(a_broken_campaign_stage_blocks_nothing);
    RUN(a_stage_of_ones_own_never_counts_for_the_campaign);
    RUN(my_stages_lists_both_folders_and_what_is_broken);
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
