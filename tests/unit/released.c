/* The releases' promises, against the files that they wrote. With a seed, it prints that random
 * play instead, for "island-hop sim --trace". */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "audio/score.h"
#include "base/memory.h"
#include "level/theme.h"
#include "platform/system.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"
#include "support/released_plays.h"
#include "support/stages.h"

#define SECOND_FIXTURES HOP_ROOT "/tests/fixtures/format-2/"

/* What scripts and sounds could see in the release. The state's own layout is free to change. */
static const FieldKind seen_fields[] = {
    FIELD_FRAME,    FIELD_X,         FIELD_Y,          FIELD_VX,      FIELD_VY,
    FIELD_GROUNDED, FIELD_AIR_JUMPS, FIELD_CHECKPOINT, FIELD_FALLS,   FIELD_FISH,
    FIELD_WON,      FIELD_FACING,    FIELD_CLOCK,      FIELD_DASHING, FIELD_WALL_SLIDING};
static const SimEvent seen_events[] = {
    EVENT_JUMPED,   EVENT_AIR_JUMPED, EVENT_WALL_JUMPED, EVENT_DASHED, EVENT_LANDED, EVENT_BUMPED,
    EVENT_LAUNCHED, EVENT_PUSHED,     EVENT_FISH,        EVENT_FLAG,   EVENT_FELL,   EVENT_WON};

static int plays_with_event[COUNT_OF(seen_events)];

static Source fixture(const char *path)
{
    const Source source = source_read(path);
    CHECK(!source.problem);
    return source;
}

static uint64_t hash_field(uint64_t hash, const Runner *runner, Field field)
{
    return released_hash(hash, field_exact(field, &runner->state, &runner->extremes));
}

static uint64_t hash_ticks(const Script *script)
{
    Diagnostics failures = {0};
    Runner runner;
    uint64_t hash = RELEASED_HASH_START;
    SimEvents happened = 0;
    runner_start(&runner, script, &failures);
    while (runner_step(&runner) != STEP_ENDED) {
        for (size_t i = 0; i < COUNT_OF(seen_fields); i++)
            hash = hash_field(hash, &runner, field_of(seen_fields[i]));
        for (int32_t crate = 0; crate < (int32_t)script->stage->loose.count; crate++)
            hash = hash_field(hash_field(hash, &runner, (Field){FIELD_BODY_X, .which = crate}),
                              &runner, (Field){FIELD_BODY_Y, .which = crate});
        for (size_t i = 0; i < COUNT_OF(seen_events); i++)
            hash = released_hash(hash, (runner.events & seen_events[i]) != 0);
        happened |= runner.events;
    }
    for (size_t i = 0; i < COUNT_OF(seen_events); i++)
        plays_with_event[i] += (happened & seen_events[i]) != 0;
    runner_free(&runner);
    diagnostics_free(&failures);
    return hash;
}

/* Its line in random-plays.txt. The caller frees it. */
static char *describe_play(uint64_t seed)
{
    char *text = released_play(seed);
    uint64_t text_hash = RELEASED_HASH_START;
    for (const char *at = text; *at; at++)
        text_hash = released_hash(text_hash, *at);
    Script *script = script_of(text);
    char *line =
        string_format("seed %d text %016" PRIx64 " course %s ticks %016" PRIx64, (int)seed,
                      text_hash, course_text(course_of(script->stage)).text, hash_ticks(script));
    script_free(script);
    free(text);
    return line;
}

static void random_plays_go_tick_for_tick_as_they_did(void)
{
    Source pinned = fixture(FIXTURES "random-plays.txt");
    CHECK_EQUAL(source_line_count(&pinned), 600);
    for (int32_t seed = 1; seed <= source_line_count(&pinned); seed++) {
        char *line = describe_play((uint64_t)seed);
        CHECK_TEXT(line, source_line(&pinned, seed));
        free(line);
    }
    for (size_t i = 0; i < COUNT_OF(seen_events); i++)
        CHECK(plays_with_event[i] >= 20);
    source_free(&pinned);
}

static void check_courses(const char *list, int32_t count)
{
    Source pinned = fixture(list);
    CHECK_EQUAL(source_line_count(&pinned), count);
    for (int32_t line = 1; line <= source_line_count(&pinned); line++) {
        const char *name = strchr(source_line(&pinned, line), ' ') + 1;
        char *path = string_format(HOP_ROOT "/%s", name);
        Stage *stage = stage_at(path);
        char *now = string_format("%s %s", course_text(course_of(stage)).text, name);
        CHECK_TEXT(now, source_line(&pinned, line));
        stage_free(stage);
        free(path);
        free(now);
    }
    source_free(&pinned);
}

static void shipped_stages_keep_their_paths_and_courses(void)
{
    check_courses(FIXTURES "courses.txt", 31);
    check_courses(SECOND_FIXTURES "courses.txt", 58);
}

static void read_whole(const char *path, StoreReader read, void *into)
{
    Diagnostics diagnostics = {0};
    Source source = fixture(path);
    read(into, &source, &diagnostics);
    CHECK_EQUAL(diagnostics.count, 0);
    diagnostics_free(&diagnostics);
    source_free(&source);
}

/* A later release may write more, but must lose no line. Frees the text. */
static void check_lines_kept(const char *path, Buffer *written)
{
    Source source = fixture(path);
    for (int32_t line = 3; line <= source_line_count(&source); line++) { /* past "format" */
        char *whole = string_format("\n%s\n", source_line(&source, line));
        CHECK_CONTAINS(buffer_string(written), whole);
        free(whole);
    }
    source_free(&source);
    buffer_free(written);
}

static void the_second_releases_saves_open_whole(void)
{
    Buffer written = {0};
    Progress progress = {0};
    read_whole(SECOND_FIXTURES "progress.txt", progress_read, &progress);
    progress_write(&written, &progress);
    check_lines_kept(SECOND_FIXTURES "progress.txt", &written);
    progress_free(&progress);

    Settings settings = settings_usual();
    read_whole(SECOND_FIXTURES "settings.txt", settings_read, &settings);
    settings_write(&written, &settings);
    check_lines_kept(SECOND_FIXTURES "settings.txt", &written);

    Splits splits = {.stages = 25};
    read_whole(SECOND_FIXTURES "marathon.txt", splits_read, &splits);
    splits_write(&written, &splits);
    check_lines_kept(SECOND_FIXTURES "marathon.txt", &written);
    splits_free(&splits);
}

static void the_second_releases_places_can_be_gone_on_from(void)
{
    Buffer written = {0};
    Bookmarks bookmarks = {0};
    read_whole(SECOND_FIXTURES "continue.txt", bookmarks_read, &bookmarks);
    bookmarks_write(&written, &bookmarks);
    check_lines_kept(SECOND_FIXTURES "continue.txt", &written);
    CHECK_EQUAL(bookmarks.count, 2);
    for (int i = 0; i < bookmarks.count; i++) {
        char *path = string_format(HOP_ROOT "/%s", bookmarks.items[i].file);
        Stage *stage = stage_at(path);
        SimState state;
        CHECK(bookmark_open(&bookmarks.items[i], stage, &state) && state.fish >= 2);
        stage_free(stage);
        free(path);
    }
    bookmarks_free(&bookmarks);
}

static void install_won_campaign(void)
{
    static const char folder[] = FIXTURES "campaign-won/";
    Paths files = {0};
    system_find_files(&files, UNDER_FOLDER, folder, ".hop");
    system_find_files(&files, UNDER_FOLDER, folder, ".txt");
    scratch_clear();
    for (size_t i = 0; i < files.count; i++)
        put_file(scratch_path(files.items[i] + strlen(folder)), file_text(files.items[i]));
    paths_free(&files);
}

/* The second launch reads what the first has written. */
static void a_won_campaign_keeps_every_time_fish_and_ghost(void)
{
    Source pinned = fixture(FIXTURES "courses.txt");
    char *progress = mem_copy_string(file_text(FIXTURES "campaign-won/progress.txt"));
    int played = 0;
    install_won_campaign();
    for (int32_t step = 0; step < 2 * source_line_count(&pinned); step++) {
        const char *name =
            strstr(source_line(&pinned, step % source_line_count(&pinned) + 1), "levels/campaign/");
        if (!name)
            continue;
        Diagnostics diagnostics = {0};
        char *path = string_format(HOP_ROOT "/%s", name);
        app_free(&app);
        app_start(&app, test_host());
        played += CHECK(app_open_stage(&app, path, SCREEN_PLAY, &diagnostics));
        run(1);
        const Standing standing =
            progress_standing(&app.profile.progress, &app.workspace.run.race.key);
        char *line =
            string_format("won %s best %d fish 1 2 3 ",
                          course_text(app.workspace.run.race.key.course).text, standing.best);
        CHECK_CONTAINS(progress, line);
        CHECK(standing.fish == 3 && ghost_time(&app.workspace.run.race.ghost) == standing.best);
        CHECK_TEXT(buffer_string(&app.context.notice.text), "");
        diagnostics_free(&diagnostics);
        free(path);
        free(line);
    }
    CHECK_EQUAL(played, 2 * 24);
    source_free(&pinned);
    free(progress);
}

static void a_players_theme_keeps_every_value(void)
{
    Diagnostics diagnostics = {0};
    Source source = fixture(FIXTURES "own.theme");
    Theme theme;
    CHECK(theme_read(&theme, &source, &(FileFinder){ASSETS, .diagnostics = &diagnostics}) &&
          !diagnostics.count);
    CHECK(theme.light == LIGHT_LOW_SUN && theme.scenery == SCENERY_PEAKS &&
          theme.plants == PLANTS_MUSHROOM && theme.weather == WEATHER_LEAVES);
    /* Its colours count up in two runs, in the order of the released hues. */
    for (uint32_t hue = HUE_SKY_TOP; hue <= HUE_OTHER_FLOWER; hue++)
        CHECK_EQUAL(theme.hues[hue],
                    RGB((hue % 15 + 1) * 0x101010U + (hue < 15 ? 0x000102U : 0x030405U)));
    diagnostics_free(&diagnostics);
    source_free(&source);
}

static uint64_t hash_notes(const char *path)
{
    Diagnostics diagnostics = {0};
    Score score = {0};
    CHECK(score_load(&score, path, &diagnostics) && !diagnostics.count);
    uint64_t sum = 0; /* so that the order of notes that start together does not matter */
    for (size_t i = 0; i < score.notes.count; i++) {
        const Note note = score.notes.items[i];
        sum += released_hash(
            released_hash(released_hash(RELEASED_HASH_START, note.start), note.length),
            note.voice * 1000 + note.pitch);
    }
    diagnostics_free(&diagnostics);
    score_free(&score);
    return sum;
}

/* How loud they are is pinned with the commands. */
static void a_players_tune_and_sound_keep_every_note(void)
{
    CHECK_TEXT(course_text(hash_notes(FIXTURES "own.tune")).text, "af18f621689918a6");
    CHECK_TEXT(course_text(hash_notes(FIXTURES "own.sound")).text, "6e6b41f061bba638");
}

int main(int argc, char **argv)
{
    if (argc > 1) {
        char *text = released_play(strtoull(argv[1], NULL, 10));
        fputs(text, stdout);
        free(text);
        return 0;
    }
    RUN(random_plays_go_tick_for_tick_as_they_did);
    RUN(shipped_stages_keep_their_paths_and_courses);
    RUN(a_won_campaign_keeps_every_time_fish_and_ghost);
    RUN(the_second_releases_saves_open_whole);
    RUN(the_second_releases_places_can_be_gone_on_from);
    RUN(a_players_theme_keeps_every_value);
    RUN(a_players_tune_and_sound_keep_every_note);
    app_free(&app);
    return check_finish();
}
