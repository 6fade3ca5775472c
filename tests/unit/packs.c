/* Packs as they are read and played: worlds, unlocking, Next, the ending and records. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "level/stage_reader.h"
#include "save/unlocking.h"
#include "support/check.h"
#include "support/host.h"
#include "support/packs.h"
#include "support/stages.h"

/* Each stage has one fish, and the lines given. */
static void put_pack(const char *const *lines, size_t count)
{
    scratch_clear();
    for (size_t i = 0; i < count; i++) {
        char name[64];
        snprintf(name, sizeof name, "p/%d-s%d.level", (int)i + 1, (int)i + 1);
        put_walk(name, (int)i, lines[i]);
    }
    CHECK(launch_pack("p", SCREEN_MAP));
}

#define PACK_OF(...)                             \
    put_pack((const char *const[]){__VA_ARGS__}, \
             sizeof(const char *const[]){__VA_ARGS__} / sizeof(const char *))

static void move(const char *from, const char *to)
{
    const char *old = scratch_at(from);
    CHECK(rename(old, scratch_at(to)) == 0);
}

static void a_pack_file_is_read_as_people_type_it(void)
{
    static const struct {
        const char *text, *expected;
    } cases[] = {
        {"format 1\r\nNAME: Caves #2  # note\r\nAuthor\tÉlo\r\nid a-1", "Caves #2|Élo|a-1|"},
        {"", "|||"},
        {"nmae X\nid a", "||a|1:1: error: unknown word \"nmae\"; did you mean \"name\"?"},
        {"name A\nname B", "A|||2:1: error: a second \"name\"; the first is on line 1"},
        {"author", "|||1:7: error: something is missing; write \"author TEXT\""},
        {"id two words", "|||1:8: error: "},
        {"format 3\nname A", "|||1:8: error: "},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Source source = source_decode(PACK_FILE, cases[i].text, strlen(cases[i].text));
        Diagnostics diagnostics = {0};
        PackFile file = {0};
        const bool read = pack_file_read(&file, &source, &diagnostics);
        char *messages = messages_text(&diagnostics);
        char *result =
            string_format("%s|%s|%s|%s", file.name ? file.name : "", file.author ? file.author : "",
                          file.id ? file.id : "", messages);
        CHECK_CONTAINS(result, cases[i].expected);
        CHECK_EQUAL(read, !strstr(cases[i].expected, "error"));
        free(result);
        free(messages);
        pack_file_free(&file);
        diagnostics_free(&diagnostics);
        source_free(&source);
    }
}

static void unlock_and_required_are_read_and_are_no_part_of_the_course(void)
{
#define BASE "start 0 0\nisland -3 3 0\nwindmill 2 0\n"
    static const char *const bad[] = {
        "unlock",     "unlock -1",    "unlock 1.5",         "unlock 100001",
        "unlock 1 2", "required yes", "unlock 1\nunlock 1", "required\nrequired"};
    Stage *plain = stage_of(BASE);
    Stage *stage = stage_of("id x\nUNLOCK: 10 # fish\nRequired\n" BASE);
    CHECK(!plain->unlock && !plain->required && !plain->id_line && !plain->unlock_line);
    CHECK(stage->unlock == 10 && stage->required && stage->id_line == 1 && stage->unlock_line == 2);
    CHECK(course_of(plain) == course_of(stage));
    stage_free(plain);
    stage_free(stage);
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        Diagnostics diagnostics = {0};
        char *text = string_format("%s\n" BASE, bad[i]);
        CHECK(!stage_from_bytes("s.level", text, strlen(text),
                                &(StageOptions){.assets = ASSETS, .diagnostics = &diagnostics}));
        CHECK(diagnostics.errors == 1 &&
              diagnostics.items[0].line == (strchr(bad[i], '\n') ? 2 : 1));
        diagnostics_free(&diagnostics);
        free(text);
    }
}

static void worlds_and_their_order_come_from_the_folders(void)
{
    static const char *const files[] = {"1-prologue", "2-green-hills/2-b", "2-green-hills/10-c",
                                        "2-green-hills/deep/1-d", "10-the_end/1-e"};
    scratch_clear();
    for (int i = 0; i < 11; i++) {
        char name[64];
        if (i < 5)
            snprintf(name, sizeof name, "my-game/%s.level", files[i]);
        else
            snprintf(name, sizeof name, "my-game/10-the_end/%d-more.level", i);
        put_walk(name, i, "");
    }
    put_walk("my-game/other/1-z.level", 20, "");
    put_file(scratch_path("my-game/other/pack.txt"), "");
    CHECK(launch_pack("my-game/", SCREEN_MAP));
    const Pack *pack = &app.profile.pack;
    Buffer maps = {0};
    for (const Region *at = pack->regions.items; at < pack->regions.items + pack->regions.count;
         at++)
        buffer_format(&maps, "%s %d, ", at->name, at->count);
    CHECK_TEXT(maps.data, "My Game 1, Green Hills 3, The End 4, The End 3, ");
    for (int i = 1; i < 5; i++)
        CHECK_EQUAL(pack->stages.items[i].key.id[0], 'a' + i);
    CHECK_TEXT(pack_stage_number(pack, 10).text, "3-7");
    buffer_free(&maps);
}

static void next_leads_through_any_folder_to_its_ending(void)
{
    PACK_OF("", "", "");
    put_file(scratch_path("p/pack.txt"), "name 100%s Caves\nauthor Me\n");
    CHECK(launch_pack("p/pack.txt", SCREEN_MAP));
    for (int stage = 0; stage < 3; stage++) {
        tap(KEY_ENTER);
        CHECK(app.profile.chosen == stage && walk_to_the_windmill() && focus_is("Next"));
    }
    tap(KEY_ENTER);
    CHECK_EQUAL(screen(), SCREEN_ENDING);
    CHECK_CONTAINS(labels_of(MENU_NONE),
                   "100%s Caves, by Me|3 of 3 stages  ·  3 of 3 fish  ·  3 gold");
    CHECK(click_label("Map") && click_label("Back") && screen() == SCREEN_LIBRARY);

    /* A stage that is opened by itself is in its pack only if a pack.txt says so. */
    CHECK(launch_stage("p/2-s2.level", SCREEN_PLAY) && walk_to_the_windmill() && focus_is("Next"));
    remove(scratch_at("p/pack.txt"));
    CHECK(launch_stage("p/2-s2.level", SCREEN_PLAY) && walk_to_the_windmill() && focus_is("Retry"));
}

static void a_required_stage_cannot_be_skipped(void)
{
    PACK_OF("", "required\n", "", "");
    CHECK(win_on_map(0));
    CHECK_TEXT(openings(), "xo--");
    const Barrier barrier = pack_barrier(&app.profile.pack, 2);
    CHECK(barrier.kind == BARRIER_REQUIRED && barrier.stage == 1);
    CHECK(!win_on_map(2) && win_on_map(1));
    CHECK_TEXT(openings(), "xxoo");
}

static void fish_of_its_own_world_open_an_encore_and_nothing_waits_for_it(void)
{
    scratch_clear();
    put_walk("p/1-w/1-a.level", 0, "");
    put_walk("p/1-w/2-b.level", 1, "");
    put_walk("p/1-w/3-finale.level", 2, "required\n");
    put_walk("p/1-w/4-encore.level", 3, "unlock 3\n");
    put_walk("p/2-w/1-c.level", 4, "");
    put_walk("p/2-w/2-d.level", 5, "");
    put_walk("p/2-w/3-encore.level", 6, "unlock 2\n");
    CHECK(launch_pack("p", SCREEN_MAP) && win_on_map(0) && click(MENU_ITEM, 2));
    CHECK(walk_to_the_windmill() && click_label("Next") && app.profile.chosen == 4);
    CHECK_TEXT(openings(), "xox-oo-");
    CHECK(launch_pack("p", SCREEN_MAP) && win_on_map(5));
    const Barrier barrier = pack_barrier(&app.profile.pack, 3);
    CHECK(barrier.kind == BARRIER_FISH && barrier.caught == 2 && barrier.wanted == 3);
    CHECK(click(MENU_ITEM, 5) && walk_to_the_windmill() && click_label("Next"));
    CHECK_CONTAINS(labels_of(MENU_NONE), "fish will open another stage");
    CHECK(click_label("Map") && win_on_map(1));
    CHECK_TEXT(openings(), "xxxoox-");
}

static void next_goes_to_the_map_when_a_required_stage_is_shut(void)
{
    PACK_OF("", "", "", "required\nunlock 3\n");
    CHECK(win_on_map(0) && click(MENU_ITEM, 2) && walk_to_the_windmill() && click_label("Next"));
    CHECK(screen() == SCREEN_MAP && focus().argument == 3);
}

static void a_broken_stage_or_pack_file_blocks_nothing(void)
{
    PACK_OF("", "required\noops\n", "unlock 2\n", "");
    CHECK(win_on_map(0));
    CHECK_TEXT(openings(), "x!oo");
    CHECK(click(MENU_ITEM, 1) && screen() == SCREEN_MAP);
    CHECK_CONTAINS(notice_text(), "2-s2.level, line 7: unknown word");
    put_file(scratch_path("p/pack.txt"), "name Kept\noops\n");
    CHECK(launch_pack("p", SCREEN_MAP));
    CHECK_CONTAINS(notice_text(), "pack.txt, line 2: unknown word");
    CHECK_TEXT(app.profile.pack.file.name, "Kept");
    CHECK(win_on_map(3));
}

static void the_map_has_the_theme_of_its_first_good_stage(void)
{
    PACK_OF("oops\n", "theme my look.theme\n");
    put_file(scratch_path("p/my look.theme"), "like day\nweather snow\n");
    CHECK(launch_pack("p", SCREEN_MAP) && app.scene.map->theme.weather == WEATHER_SNOW);
}

static void the_map_shows_what_was_changed_in_the_editor(void)
{
    PACK_OF("", "");
    CHECK(click(MENU_ITEM, 0));
    tap(KEY_TAB);
    change_theme();
    tap(PAD_B);
    tap(PAD_A);
    CHECK_EQUAL(screen(), SCREEN_MAP);
    CHECK_TEXT(app.scene.map->theme_name, "sunset");
}

static void a_folder_that_is_empty_or_huge_is_refused(void)
{
    scratch_clear();
    put_file(scratch_path("p/notes.txt"), "");
    CHECK(!launch_pack("p", SCREEN_MAP));
    CHECK_CONTAINS(notice_text(), "no .level files");
    put_walk("p/a.level", 0, "");
    for (int i = 2; i <= MOST_IN_A_PACK; i++) {
        CHECK(i < MOST_IN_A_PACK || launch_pack("p", SCREEN_MAP));
        char *name = string_format("p/%d.txt", i);
        FILE *file = fopen(scratch_path(name), "w");
        CHECK(file && fclose(file) == 0);
        free(name);
    }
    CHECK(!launch_pack("p", SCREEN_MAP));
    CHECK_CONTAINS(notice_text(), "over the limit of 2000");
}

static void progress_goes_wherever_the_pack_is_moved(void)
{
    PACK_OF("", "", "", "");
    CHECK(win_on_map(0) && win_on_map(1));
    const int32_t best = app.profile.pack.stages.items[1].standing.best;
    move("p", "stages/q");
    move("stages/q/2-s2.level", "stages/q/9-s2.level");
    CHECK(launch_pack("stages/q", SCREEN_MAP));
    CHECK_TEXT(openings(), "xoox");
    CHECK(best > 0 && app.profile.pack.stages.items[3].standing.best == best);
    put_walk("stages/q/9-s2.level", 30, "");
    CHECK(launch_pack("stages/q", SCREEN_MAP));
    CHECK_TEXT(openings(), "xoox");
}

static void the_id_carries_wins_to_another_version_and_to_no_other_pack(void)
{
    PACK_OF("", "");
    CHECK(win_on_map(0)); /* before the folder has an id */
    put_file(scratch_path("p/pack.txt"), "id caves\n");
    CHECK(launch_pack("p", SCREEN_MAP));
    CHECK_CONTAINS(file_text(scratch_path("progress.txt")), "/p/1-s1.level of caves\n");

    put_walk("v2/1-new.level", 10, "");
    put_walk("v2/2-w/5-s1.level", 11, "");
    put_file(scratch_path("v2/pack.txt"), "id CAVES\n");
    CHECK(launch_pack("v2", SCREEN_MAP) && app.profile.pack.stages.items[1].standing.fish == 1);
    CHECK_TEXT(openings(), "ox");
    put_walk("v2/3-w/s1.level", 12, "");
    CHECK(launch_pack("v2", SCREEN_MAP));
    CHECK_TEXT(openings(), "o--");
    remove(scratch_at("v2/3-w/s1.level"));
    put_file(scratch_path("v2/pack.txt"), "id towers\n");
    CHECK(launch_pack("v2", SCREEN_MAP));
    CHECK_TEXT(openings(), "o-");
}

static void older_wins_of_the_campaign_and_of_ones_own_stay_apart(void)
{
    static const char *const saves[] = {
        "format 1\nwon 0000000000000001 fish 1 campaign a\nwon 0000000000000002 stage b\n",
        "format 2\nwon 0000000000000001 fish 1 campaign a in levels/campaign/1-w/1-a.level\n"
        "won 0000000000000002 stage b in stages/mine/2-b.level\n"};
    for (int i = 0; i < 2; i++) {
        scratch_clear();
        put_file(scratch_path("progress.txt"), saves[i]);
        put_file(scratch_path("levels/campaign/pack.txt"), "id trials\n");
        put_walk("levels/campaign/1-w/1-a.level", 0, "");
        put_walk("levels/campaign/1-w/2-b.level", 1, "");
        put_walk("stages/mine/1-a.level", 2, "");
        put_walk("stages/mine/2-b.level", 3, "");
        CHECK(launch_pack("stages/mine", SCREEN_MAP));
        CHECK_TEXT(openings(), "ox");
        open_title();
        CHECK(click_label("Time Trials") && app.depth == 2);
        CHECK_TEXT(openings(), "xo");
    }
}

static void a_required_stage_asks_for_no_more_fish_than_can_be_had(void)
{
    PACK_OF("", "unlock 1\n", "unlock 9\n", "required\nunlock 9\n", "");
    CHECK_EQUAL(pack_fish_wanted(&app.profile.pack, 2), 9);
    CHECK_EQUAL(pack_fish_wanted(&app.profile.pack, 3), 2);
    CHECK(win_on_map(0) && win_on_map(1));
    CHECK_TEXT(openings(), "xx-o-");
}

static void a_notice_keeps_off_the_card_on_the_map(void)
{
    PACK_OF("", "");
    Layout layout = screen_lay_out(&app.screens[SCREEN_MAP], NULL);
    const Widget *card = &layout.items[layout.count - 1];
    CHECK(card->kind == WIDGET_PICTURE &&
          app_notice_room(&app).rect.top >= card->rect.top + card->rect.height);
    layout_free(&layout);
    check_page();
}

static void the_ending_is_the_packs_own_or_in_its_last_theme(void)
{
    static const struct {
        const char *script, *theme, *notice;
    } cases[] = {{NULL, "my look.theme", ""},
                 {"theme cave\nstart 0 0\nisland -3 3 0\nwindmill 2 0\n", "cave", ""},
                 {"oops\n", "my look.theme", "pack-ending.hop, line 1"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        PACK_OF("", "", "theme my look.theme\n", "oops\n");
        put_file(scratch_path("p/my look.theme"), "like day\nweather snow\n");
        if (cases[i].script)
            put_file(scratch_path("p/" PACK_ENDING), cases[i].script);
        CHECK(win_on_map(0) && click(MENU_ITEM, 2) && walk_to_the_windmill());
        CHECK(click_label("Next") && screen() == SCREEN_ENDING);
        CHECK_TEXT(app.scene.play.stage->theme_name, cases[i].theme);
        CHECK_EQUAL(app.scene.play.stage->theme.weather == WEATHER_SNOW, i != 1);
        CHECK_CONTAINS(notice_text(), cases[i].notice);
        CHECK_CONTAINS(labels_of(MENU_NONE), "1 stage is still unfinished");
        run(10);
        CHECK(click_label("Title") && app.scene.name);
    }
}

int main(void)
{
    RUN(a_pack_file_is_read_as_people_type_it);
    RUN(unlock_and_required_are_read_and_are_no_part_of_the_course);
    RUN(worlds_and_their_order_come_from_the_folders);
    RUN(next_leads_through_any_folder_to_its_ending);
    RUN(a_required_stage_cannot_be_skipped);
    RUN(fish_of_its_own_world_open_an_encore_and_nothing_waits_for_it);
    RUN(next_goes_to_the_map_when_a_required_stage_is_shut);
    RUN(a_broken_stage_or_pack_file_blocks_nothing);
    RUN(the_map_has_the_theme_of_its_first_good_stage);
    RUN(the_map_shows_what_was_changed_in_the_editor);
    RUN(a_folder_that_is_empty_or_huge_is_refused);
    RUN(progress_goes_wherever_the_pack_is_moved);
    RUN(the_id_carries_wins_to_another_version_and_to_no_other_pack);
    RUN(older_wins_of_the_campaign_and_of_ones_own_stay_apart);
    RUN(a_required_stage_asks_for_no_more_fish_than_can_be_had);
    RUN(a_notice_keeps_off_the_card_on_the_map);
    RUN(the_ending_is_the_packs_own_or_in_its_last_theme);
    app_free(&app);
    return check_finish();
}
