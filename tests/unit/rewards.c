/* Badges, scarves, gold ghosts, what a win announces, and the records page. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/pack_check.h"
#include "save/completion.h"
#include "screens/app_parts.h"
#include "screens/records_screen.h"
#include "support/check.h"
#include "support/host.h"
#include "support/packs.h"

#define FEATURED "levels/journey/"
#define SPARKS "format 2\nsparks 3 0.5 5 0.5 3\n"
#define RUNNING "level ../1-a.level\npress right\npress run\nuntil won\n"

static const Race *race(void)
{
    return &app.workspace.run.race;
}

static Standing standing(void)
{
    return progress_standing(&app.profile.progress, &race()->key);
}

/* A letter for each, in order, and a capital if it is new. */
static const char *prizes(void)
{
    static char letters[COUNT_OF(race()->prizes.items) + 1];
    memset(letters, 0, sizeof letters);
    for (int i = 0; i < race()->prizes.count; i++) {
        const Prize *prize = &race()->prizes.items[i];
        letters[i] = (prize->fresh ? "MFBSEG" : "mfbseg")[prize->kind];
    }
    return letters;
}

static void open_lone_stage(const char *more_lines)
{
    put_walk("s.level", 0, more_lines);
    CHECK(launch_stage("s.level", SCREEN_PLAY));
}

static void fall_and_win(void)
{
    tap(KEY_BACKSPACE);
    run(TICKS_PER_SECOND);
    CHECK(walk_to_the_windmill() && app.workspace.run.play.state.falls == 1);
}

static void each_badge_needs_its_feat_and_is_then_kept(void)
{
    scratch_clear();
    open_lone_stage(SPARKS "sparks 3 6 3 6 1\n");
    fall_and_win();
    CHECK(standing().finished && !standing().badges[BADGE_NO_FALLS] &&
          !standing().badges[BADGE_ALL_SPARKS]);
    open_lone_stage(SPARKS);
    fall_and_win();
    CHECK(!standing().badges[BADGE_NO_FALLS] && standing().badges[BADGE_ALL_SPARKS]);
    tap(KEY_R);
    walk_to_the_windmill();
    CHECK_TEXT(prizes(), "mfBb");
    CHECK_CONTAINS(file_text(scratch_path("progress.txt")), " fish 1 no-falls all-sparks stage s ");

    open_lone_stage(SPARKS "island 40 50 0\n"); /* another course */
    run(1);
    CHECK(!standing().best && standing().badges[BADGE_NO_FALLS] &&
          standing().badges[BADGE_ALL_SPARKS]);
    open_lone_stage("");
    run(1);
    CHECK(standing().badges[BADGE_NO_FALLS] && !standing().badges[BADGE_ALL_SPARKS]);
}

static void assists_earn_badges_and_practice_earns_nothing(void)
{
    scratch_clear();
    open_lone_stage(SPARKS);
    app.workspace.run.play.practice = true;
    walk_to_the_windmill();
    CHECK(!*prizes() && !standing().finished);
    open_lone_stage("");
    profile_set(&app.profile, SETTING_AIR_JUMPS, 1);
    walk_to_the_windmill();
    CHECK_TEXT(prizes(), "FB");
    CHECK(standing().badges[BADGE_NO_FALLS] && !standing().best && !race()->ghost.count);
}

static void two_copies_keep_each_others_badges(void)
{
    scratch_clear();
    open_lone_stage(SPARKS);
    run(1);
    Progress theirs = {0};
    progress_add(&theirs, &(Win){.key = race()->key, .badges = {[BADGE_NO_FALLS] = true}});
    progress_sync(&theirs, &app.profile.store, NULL);
    progress_free(&theirs);
    fall_and_win();
    start_app();
    const Progress *progress = &app.profile.progress;
    CHECK(progress->count == 1 && progress->items[0].badges[BADGE_NO_FALLS] &&
          progress->items[0].badges[BADGE_ALL_SPARKS]);
}

static void many_fish_are_one_prize(void)
{
    scratch_clear();
    open_lone_stage("fish 3 0.5\nfish 4 0.5\nfish 5 0.5\n");
    walk_to_the_windmill();
    CHECK_TEXT(prizes(), "MFFFFB");
    open_lone_stage("fish 3 0.5\nfish 4 0.5\nfish 5 0.5\nfish 6 0.5\n");
    walk_to_the_windmill();
    CHECK_TEXT(prizes(), "MFb");
}

/* Its first stage has two fish, which open a scarf and the second. Walking is too slow for gold. */
static void put_featured_pack(void)
{
    scratch_clear();
    put_file(scratch_path(FEATURED "pack.txt"), "name Own\n");
    put_file(
        scratch_path(FEATURED "1-a.level"), SPARKS
        "start 0 0\nisland -3 30 0\nfish 2 0.5\nfish 3 0.5\nflag 9 0\nwindmill 20 0\npar 2.8\n");
    put_walk(FEATURED "2-b.level", 1, "unlock 2\n");
    put_file(scratch_path(FEATURED "gold/A.hop"), RUNNING);
}

static void a_win_announces_once_what_it_opens(void)
{
    put_featured_pack();
    CHECK(launch_stage(FEATURED "1-a.level", SCREEN_PLAY));
    walk_to_the_windmill();
    CHECK_TEXT(prizes(), "MFFBBSEG");
    CHECK(prizes_find(&race()->prizes, PRIZE_SCARF, SCARF_BLUEBELL) &&
          prizes_find(&race()->prizes, PRIZE_STAGE, 1));
    int heard = 0;
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++)
        heard += prizes_sounds(&race()->prizes, tick) != 0;
    CHECK_EQUAL(heard, race()->prizes.count);

    CHECK(race()->since_win < race()->prizes.items[race()->prizes.count - 1].arrival);
    CHECK(click_label("Retry") && screen() == SCREEN_PLAY);
    walk_to_the_windmill();
    CHECK_TEXT(prizes(), "mffbb");
}

static void fish_of_other_packs_open_no_scarf(void)
{
    put_featured_pack();
    open_lone_stage("fish 3 0.5\nfish 4 0.5\n");
    walk_to_the_windmill();
    CHECK_TEXT(prizes(), "MFFFB");
    CHECK_EQUAL(scarf_last_open(&app.profile.featured), SCARF_OWN);
}

/* For each choice: "b" for the best run, "g" for the gold route, "2" for both or "-". */
static const char *rivals(void)
{
    static char letters[GHOSTS_BOTH + 2];
    for (GhostChoice choice = 0; choice <= GHOSTS_BOTH; choice++) {
        const Rivals shown = race_rivals(race(), choice);
        letters[choice] = "-bg2"[(shown.best != NULL) + 2 * (shown.gold != NULL)];
    }
    return letters;
}

static void the_gold_ghost_is_earned_raced_and_outgrown(void)
{
    put_featured_pack();
    CHECK(launch_stage(FEATURED "1-a.level", SCREEN_PLAY));
    run(1);
    CHECK_TEXT(rivals(), "-bbbb");
    const int32_t walked = walk_to_the_windmill();
    CHECK(ghost_time(&race()->gold) > 0 && ghost_time(&race()->gold) < walked);
    CHECK_TEXT(rivals(), "-gbg2");
    tap(KEY_R);
    walk_to_the_windmill();
    CHECK(race()->split > 0); /* against its own best, it would be level */
    tap(KEY_R);
    key(KEY_LEFT_SHIFT, true);
    walk_to_the_windmill();
    CHECK_EQUAL(standing().medal, MEDAL_GOLD);
    CHECK_TEXT(rivals(), "-bbg2");
}

static void a_bad_gold_ghost_is_warned_of_and_not_shown(void)
{
    static const struct {
        const char *name, *script, *warning;
        bool shown;
    } cases[] = {
        {"a", RUNNING, NULL, true},
        {"a", "level ../renumbered.level\r\nPress Right\r\npress run\r\nuntil won", NULL, true},
        {"a", "press right\nuntil won\n", "gold needs 0:02.80", true},
        {"a", "press right\nwait 9\n", "does not win 1-a.level", false},
        {"a", "state x 15\n" RUNNING, "from the start", false},
        {"a", "set run-speed 20\n" RUNNING, "changes its stage's feel", false},
        {"a", "wait 1\nprss %s\n", "a.hop, line 2: ", false},
        {"1-a", RUNNING, "call it ID.hop", false}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_featured_pack();
        CHECK(remove(scratch_path(FEATURED "gold/A.hop")) == 0);
        char *name = string_format(FEATURED "gold/%s.hop", cases[i].name);
        put_file(scratch_path(name), cases[i].script);
        free(name);
        CHECK(launch_stage(FEATURED "1-a.level", SCREEN_PLAY));
        run(1);
        CHECK_EQUAL(race()->gold.count > 0, cases[i].shown);
        Diagnostics of_pack = {0};
        Diagnostics of_stages = {0};
        pack_check(&app.profile.pack, &app.host, &of_pack, &of_stages);
        if (CHECK(!of_pack.errors && of_pack.count == (cases[i].warning != NULL)) && of_pack.count)
            CHECK_CONTAINS(of_pack.items[0].message, cases[i].warning);
        diagnostics_free(&of_pack);
        diagnostics_free(&of_stages);
    }
}

static void only_an_open_scarf_can_be_worn_and_it_is_kept(void)
{
    put_featured_pack();
    CHECK(launch_stage(FEATURED "1-a.level", SCREEN_PLAY));
    walk_to_the_windmill();
    open_title();
    CHECK(click(MENU_OPEN, SCREEN_OPTIONS) && click_label("Scarves") && focus_is("Old Faithful"));
    check_page();
    tap(PAD_RIGHT);
    tap(PAD_A);
    CHECK(click(RECORDS_WEAR, SCARF_LADYBIRD));
    start_app();
    CHECK_EQUAL(profile_setting(&app.profile, SETTING_SCARF), SCARF_BLUEBELL);
    CHECK_CONTAINS(file_text(scratch_path("settings.txt")), "\nscarf bluebell\n");
    for (Scarf scarf = 1; scarf < SCARF_COUNT; scarf++)
        CHECK(scarf_price(scarf) > scarf_price(scarf - 1));
}

static void open_records(void)
{
    app_push(&app, &REQUEST(REQUEST_OPEN, SCREEN_RECORDS));
    CHECK_EQUAL(screen(), SCREEN_RECORDS);
}

static void only_everything_is_a_hundred_per_cent(void)
{
    put_featured_pack();
    put_file(scratch_path(FEATURED "3-broken.level"), "nonsense\n");
    CHECK(launch_pack(FEATURED, SCREEN_MAP) && win_on_map(0));
    const Pack *pack = &app.profile.pack;
    Completion completion = pack_completion(pack, 0, 3);
    CHECK(completion.all_points == 8 + 6 && completion.points == 7);
    CHECK(completion.all_badges[BADGE_NO_FALLS] == 2 &&
          completion.all_badges[BADGE_ALL_SPARKS] == 1);
    CHECK(win_on_map(1));
    CHECK_EQUAL(completion_percent(pack_completion(pack, 0, 3)), 92);
    open_records();
    CHECK(click(MENU_ITEM, 2) && screen() == SCREEN_RECORDS);
    CHECK(click(MENU_ITEM, 0) && screen() == SCREEN_PLAY);
    key(KEY_LEFT_SHIFT, true);
    walk_to_the_windmill();
    CHECK_EQUAL(completion_percent(pack_completion(pack, 0, 3)), 100);
}

static void the_records_hold_many_worlds_and_spoil_none(void)
{
    enum { WORLDS = 7 };
    scratch_clear();
    for (int stage = 0; stage < WORLDS * STAGES_A_REGION; stage++) {
        char *name =
            string_format("big/%d-land/%d-s%d.level", stage / STAGES_A_REGION, stage, stage);
        put_walk(name, stage, "name Secret\n");
        free(name);
    }
    CHECK(launch_pack("big", SCREEN_MAP));
    profile_set(&app.profile, SETTING_LARGE_TEXT, 1);
    run(1);
    open_records();
    CHECK_TEXT(labels_of(MENU_NONE), "Land");
    CHECK_CONTAINS(labels_of(MENU_ITEM), "Secret|Secret");
    for (int world = 1; world < WORLDS; world++) {
        check_page();
        tap(KEY_RIGHT);
        CHECK_TEXT(labels_of(MENU_NONE), "Not yet reached");
        CHECK(*labels_of(MENU_ITEM) && !strstr(labels_of(MENU_ITEM), "Secret"));
    }
    CHECK_TEXT(labels_of(MENU_SHEET), "World 3|World 4|World 5|World 6|World 7|Scarves");
    CHECK(click(MENU_ITEM, WORLDS * STAGES_A_REGION - 1) && screen() == SCREEN_RECORDS);
    tap(KEY_RIGHT);
    CHECK_CONTAINS(labels_of(RECORDS_WEAR), "Rainbow");
    tap(KEY_ESCAPE);
    CHECK_EQUAL(screen(), SCREEN_MAP);
}

static void with_no_pack_the_records_are_only_the_scarves(void)
{
    scratch_clear();
    open_title();
    open_records();
    CHECK_TEXT(labels_of(MENU_SHEET), "Scarves");
    check_page();
}

int main(void)
{
    RUN(each_badge_needs_its_feat_and_is_then_kept);
    RUN(assists_earn_badges_and_practice_earns_nothing);
    RUN(two_copies_keep_each_others_badges);
    RUN(many_fish_are_one_prize);
    RUN(a_win_announces_once_what_it_opens);
    RUN(fish_of_other_packs_open_no_scarf);
    RUN(the_gold_ghost_is_earned_raced_and_outgrown);
    RUN(a_bad_gold_ghost_is_warned_of_and_not_shown);
    RUN(only_an_open_scarf_can_be_worn_and_it_is_kept);
    RUN(only_everything_is_a_hundred_per_cent);
    RUN(the_records_hold_many_worlds_and_spoil_none);
    RUN(with_no_pack_the_records_are_only_the_scarves);
    app_free(&app);
    return check_finish();
}
