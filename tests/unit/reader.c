#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/feel_load.h"
#include "level/stage_reader.h"
#include "support/check.h"
#include "support/stages.h"

#define BASE "start 0 0\nisland -3 3 0\nwindmill 2 0\n"

/* The messages, and after them the stage as it would be written. */
static char *reading(const char *bytes, size_t length)
{
    Diagnostics diagnostics = {0};
    Stage *stage = stage_from_bytes("7-my stage.level", bytes, length,
                                    &(StageOptions){.assets = ASSETS, .diagnostics = &diagnostics});
    char *messages = messages_text(&diagnostics);
    Buffer text = {0};
    buffer_add_string(&text, messages);
    if (stage)
        stage_write(&text, stage);
    CHECK_EQUAL(stage == NULL, diagnostics.errors > 0);
    free(messages);
    stage_free(stage);
    diagnostics_free(&diagnostics);
    return buffer_take(&text);
}

typedef struct {
    const char *text, *expected;
} Case;

/* Each text is put before three good lines. */
static void check_cases(const Case *cases, size_t count, bool clean)
{
    for (size_t i = 0; i < count; i++) {
        char *text = string_format("%s\n" BASE, cases[i].text);
        char *result = reading(text, strlen(text));
        CHECK_CONTAINS(result, cases[i].expected);
        CHECK_EQUAL(strncmp(result, "format 1", 8) == 0, clean);
        free(text);
        free(result);
    }
}

static void lines_read_as_people_type_them(void)
{
    static const char *const island = "\nisland -3 8 1.5\n";
    const Case cases[] = {
        {"ISLAND\t-3\t8\t1.5  ", island},
        {"island\u00a0-3\u00a08\u20091.5", island},
        {"island −3 +8 15e-1", island},
        {"island -3, 8, 1.5", island},
        {"island -3,8,1.5", island},
        {"island [-3, 8, 1.5],", island},
        {"island(-3;8;1,5)", island},
        {"island: -3 8 1,5", island},
        {"island -3, 8, 1,5", island},
        {"island -3 8 1.5#note", island},
        {"island = -3 8 1.4996", island},
        {"flag 1,0", "\nflag 1 0\n"},
        {"par 12,5", "\npar 12.5\n"},
        {"set Hop_Cut = 0,25", "set hop-cut 0.25\n"},
        {"set dash TRUE", "set dash on\n"},
        {"set coyote Forever", "set coyote forever\n"},
        {"Feel: CLASSIC # the old one", "\nfeel classic\n"},
        {"set gravity 9\nfeel retro", "feel retro\nset gravity 9\n"},
        {"name: Foo", "\nname Foo\n"},
        {"name = Foo", "\nname Foo\n"},
        {"name Stage #2", "\nname Stage #2\n"},
        {"name Stage #2 # a note", "\nname Stage #2\n"},
        {"name #1 %s%n", "\nname #1 %s%n\n"},
        {"author Ren\xe9"
         "e \x93R\x94",
         "\nauthor Renée “R”\n"},
        {"theme Night", "\ntheme night\n"},
        {"sign 1,5 0 3 cats, 2 fish", "\nsign 1.5 0 3 cats, 2 fish\n"},
        {"sign [1, 0] (psst)", "\nsign 1 0 (psst)\n"},
        {"spring 1 5 6", "\nspring 1 5\n"},
        {"island 5 6 7 Crumble .5 MOVE 1,2,3 rest 0,5 phase .25",
         "\nisland 5 6 7 move 1 2 3 phase 0.25 rest 0.5 crumble 0.5\n"},
    };
    check_cases(cases, COUNT_OF(cases), true);
}

static void files_read_as_editors_save_them(void)
{
    static const char clean[] = "name Café\n" BASE;
    static const char *const saved[] = {
        "name Café\r\nstart 0 0\r\nisland -3 3 0\r\nwindmill 2 0\r\n\x1a",
        "name Café\rstart 0 0\risland -3 3 0\rwindmill 2 0", "\xef\xbb\xbfname Café\n" BASE,
        "name Caf\xe9\n" BASE};
    char *expected = reading(clean, strlen(clean));
    for (size_t i = 0; i < COUNT_OF(saved) + 4; i++) {
        Buffer bytes = {0};
        if (i < COUNT_OF(saved))
            buffer_add_string(&bytes, saved[i]);
        const size_t big = i % 2;
        if (i >= COUNT_OF(saved) + 2)
            buffer_add(&bytes, big ? "\xfe\xff" : "\xff\xfe", 2);
        for (const char *at = saved[3]; i >= COUNT_OF(saved) && *at; at++) {
            char unit[2] = {0, 0};
            unit[big] = *at;
            buffer_add(&bytes, unit, 2);
        }
        char *result = reading(bytes.data, bytes.length);
        CHECK_TEXT(result, expected);
        free(result);
        buffer_free(&bytes);
    }
    free(expected);
}

static void mistakes_name_their_place_and_fix(void)
{
    static const Case cases[] = {
        {"ilsand 5 8 1", "1:1: error: unknown word \"ilsand\"; did you mean \"island\"?"},
        {"gravity 20", "did you mean \"set gravity\"?"},
        {"island 5 8",
         "1:11: error: expected 3 numbers but found 2; write \"island LEFT RIGHT TOP\""},
        {"island 5 8 1 2", "1:14: error: too many numbers"},
        {"island 5 8 l", "1:12: error: \"l\" is not a number"},
        {"island 8 5 1", "1:8: error: left (8) must be less than right (5); swap them"},
        {"island 5 5 1", "move them apart"},
        {"rock 5 8 1 2", "1:10: error: top (1) must be above bottom (2)"},
        {"island 5,8,1,5", "two ways"},
        {"island 5,8 1", "two ways"},
        {"island 5 8 ,5", "two ways"},
        {"island 5 1,000.5 1", "two ways"},
        {"island 0 1,000 1", "1:10: warning: \"1,000\" can be read two ways"},
        {"island 5 1000000.001 1",
         "1:10: error: 1000000.001 is out of range for a coordinate; use -1000000 to 1000000"},
        {"start 1 0", "2:1: error: a second \"start\"; the first is on line 1"},
        {"name A\nname B", "2:1: error: a second \"name\""},
        {"name", "write \"name TEXT\""},
        {"id two words", "unexpected \"words\""},
        {"format 3\nportal 1 2",
         "1:8: error: format 3 is newer than this game, which reads format 2; update Island Hop\n"},
        {"format 0", "out of range"},
        {"feel clasic", "1:6: error: unknown feel \"clasic\"; did you mean \"classic\"?"},
        {"feel lost.feel", "lost.feel cannot be read"},
        {"theme day night", "unexpected \"night\""},
        {"set gravty 3", "did you mean \"gravity\"?"},
        {"set gravity 1000.001", "use 0.1 to 1000"},
        {"set gravity off", "not a number"},
        {"set air-jumps 1.5", "whole number"},
        {"set dash maybe", "use off or on"},
        {"set snap 1\nset snap 2", "2:5: warning: snap is already set"},
        {"crate 9 9 move 1 0 2", "a crate cannot move"},
        {"rock 5 8 1 0 crumble 1", "only an island"},
        {"island 5 8 1 mvoe 1 0 2", "did you mean \"move\"?"},
        {"island 5 8 1 rest 1", "belongs after a move"},
        {"island 5 8 1 move 1 0 2 rest 1", "leaves none"},
        {"island 5 8 1 move 999 0 1", "over the limit of 200"},
        {"island 5 8 1 move 1 0 2 phase 1.5", "use 0 to 1"},
        {"sign 1 0", "the text is missing"},
        {"flag 9 0", "1:1: warning: the flag has nothing under it"},
        {"flag 1 -1", "the ground here is at y 0"},
        {"rock -1 1 2 0", "2:1: warning: the start is inside the rock on line 1"},
        {"thorns 1.5 2.5 0", "4:1: warning: the windmill is on the thorns on line 1"},
        {"abyss 1", "the start is below the abyss"},
        {"feel classic\nflag 1.5 0\nflag 0.8 0", "3:1: warning: this flag looks out of order"},
        {"é\x1b[2J 1", "unknown word \"é?\""},
    };
    check_cases(cases, COUNT_OF(cases), false);
}

static void all_mistakes_come_in_one_pass(void)
{
    static const char text[] = "strat 0 0\nfeel nope\nisland 3 1 0\n";
    char *result = reading(text, strlen(text));
    CHECK_TEXT(
        result,
        "1:1: error: unknown word \"strat\"; did you mean \"start\"?\n"
        "2:6: error: unknown feel \"nope\"; use modern, nimble, classic, mesa, capsule or retro\n"
        "3:8: error: left (3) must be less than right (1); swap them\n"
        "3:1: error: the stage has no windmill; add a line such as \"windmill 10 0\"\n");
    free(result);
    result = reading("\x89PNG\r\n\x1a\n\0\0\0", 11);
    CHECK_CONTAINS(result, "not a text file");
    free(result);
}

static void endings_and_signals_read_as_people_type_them(void)
{
    const Case cases[] = {
        {"Rock [1, 2, 3, 0] Unless: Flip", "\nrock 1 2 3 0 unless Flip\n"},
        {"bell 1,5 2 \"ключ\" 2,5\nbee 9 9 if ключ", "\nbell 1.5 2 ключ 2.5\n"},
        {"beat a, 1, 2, phase=.5\nfish 1 1 if A", "\nbeat a 1 2 phase 0.5\n"},
        {"STORM Up 2,5 9", "\nstorm up 2.5 9\n"},
        {"island 5 8 1 path 4 (1, 0) (2, 2) once", "\nisland 5 8 1 path 4 1 0 2 2 once\n"},
        {"island 5 8 1 when flip ice orbit 2 4 clockwise phase .5 belt -1 move 1 0 2 phase .25",
         " 1 move 1 0 2 phase 0.25 orbit 2 4 phase 0.5 clockwise ice belt -1 when flip\n"},
        {"island 5 8 1 move 1 0 2 crumble 1 phase .5", " 1 move 1 0 2 phase 0.5 crumble 1\n"},
        {"sparks 0 1 2 3 4 0", "\nsparks 0 1 2 3 4\n"},
        {"plate 1 0 belt\nisland 5 8 1 belt 2 when belt", " 1 belt 2 when belt\n"},
    };
    check_cases(cases, COUNT_OF(cases), true);
}

static void mistakes_in_endings_and_signals_are_named(void)
{
    const Case cases[] = {
        {"key 1 1 gold\nrock 5 6 2 0 unless glod",
         "1:9: warning: nothing uses the signal \"gold\"; did you mean \"glod\"?\n"
         "2:21: warning: nothing turns on the signal \"glod\"; did you mean \"gold\"?\n"},
        {"bee 9 9 if filp", "did you mean \"flip\"?"},
        {"bee 9 9 if door", "add a key, bell, plate, trigger or beat"},
        {"key 1 1 door", "end a piece's line in \"if door\""},
        {"key 1 1", "the signal's name is missing; write \"key X Y NAME\""},
        {"key 1 1 2", "\"2\" is where the signal's name belongs"},
        {"key 1 red", "\"red\" is not a number"},
        {"key 1 1 flip", "is built in"},
        {"key 1 1 abcdefghijklmnopqrstuvwxy", "too long for a signal"},
        {"bee 9 9 if a if b", "\"if\" is on this line twice"},
        {"flag 1 0 if a", "1:10: error: a flag cannot come and go; remove this ending"},
        {"island 5 8 1 brittle", "only a rock can be brittle"},
        {"bee 9 9 ice", "a bee cannot be ice; only island, rock and slope can"},
        {"slope 5 8 1 2 orbit 1 2", "a slope cannot orbit; only island, rock,"},
        {"rock 5 6 2 0 when flip", "\"when\" runs a motion, and this rock has none"},
        {"bee 9 9 once", "\"once\" belongs after a path"},
        {"bee 9 9 clockwise", "belongs after an orbit"},
        {"bee 9 9 path 2 1 1 2", "1:20: error: this DX has no DY after it"},
        {"bee 9 9 path 2", "expected 3 numbers but found 1"},
        {"bee 9 9 path 1 100.5 0", "this path reaches 201 units/s"},
        {"bee 9 9 orbit 32 1", "this orbit reaches 201.056 units/s"},
        {"storm rihgt 1 9", "unknown direction \"rihgt\"; did you mean \"right\"?"},
        {"sparks 0 1 2 3 2.5", "needs a whole number"},
        {"format 1\nformat 2", "2:8: error: line 1 says format 1; remove one of the two"},
    };
    check_cases(cases, COUNT_OF(cases), false);
}

static void signals_points_and_sparks_stop_at_their_limits(void)
{
    static const struct {
        const char *first, *each; /* "each" is followed by its number */
        int most;
        const char *message;
    } limits[] = {{"", "\nkey 1 1 k", MAX_SIGNALS, "over the limit of 64 signals"},
                  {"bee 9 9 path 99", " 1 ", MOST_POINTS, "over the limit of 16 points"},
                  {"sparks 0 1 2 3 96", "\nsparks 0 1 2 3 100 ", 40, "limit of 4096 sparks"}};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        Buffer text = {0};
        buffer_format(&text, BASE "%s", limits[i].first);
        for (int count = 1; count <= limits[i].most + 1; count++) {
            buffer_format(&text, "%s%d", limits[i].each, count);
            char *result = reading(text.data, text.length);
            CHECK_EQUAL(strstr(result, limits[i].message) != NULL, count > limits[i].most);
            free(result);
        }
        buffer_free(&text);
    }
}

static void a_sign_takes_a_condition_only_from_a_signal_that_exists(void)
{
    static const Case cases[] = {{"sign 1 0 It is open!  if Red", "It is open!"},
                                 {"sign 1 0 Shut unless red # why", "Shut"},
                                 {"sign 1 0 Jump if brave", "Jump if brave"},
                                 {"sign 1 0 Stop if red.", "Stop if red."},
                                 {"sign 1 0 if red", "if red"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char *text = string_format("%s\nkey 2 0 red\n" BASE, cases[i].text);
        Stage *stage = stage_of(text);
        const Piece *sign = stage_piece(stage, 0);
        CHECK_TEXT(word_text(piece_speech(sign)).text, cases[i].expected);
        CHECK_EQUAL(piece_is(sign, TRAIT_SWITCHED), i < 2);
        stage_free(stage);
        free(text);
    }
}

static void limits_hold_exactly(void)
{
    static const struct {
        const char *line;
        int most;
        const char *message;
    } limits[] = {{"crate 9 9\n", 32, "32 crates"},
                  {"flag 1 0\n", 256, "256 flags"},
                  {"fish 1 1\n", 1024, "1024 fish a"},
                  {"island 5 6 7 crumble 1\n", 256, "256 crumbling islands"},
                  {"bee 50 50\n", MAX_PIECES - 3, "200000 objects"}};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        Buffer text = {0};
        buffer_add_string(&text, BASE);
        for (int count = 0; count < limits[i].most; count++)
            buffer_add_string(&text, limits[i].line);
        stage_free(stage_of(text.data));
        buffer_add_string(&text, limits[i].line);
        char *result = reading(text.data, text.length);
        CHECK_CONTAINS(result, limits[i].message);
        free(result);
        buffer_free(&text);
    }
}

static void defaults_come_from_the_file_and_its_ground(void)
{
    static const char text[] = BASE "rock 5 6 -1 -30\nisland 7 8 0 move 0 -2 4\n";
    Diagnostics diagnostics = {0};
    Stage *stage = stage_from_bytes("a/07-my stage.level", text, strlen(text),
                                    &(StageOptions){.assets = ASSETS, .diagnostics = &diagnostics});
    CHECK_TEXT(stage->name, "07-my stage");
    CHECK_TEXT(stage->id, "my stage");
    CHECK_TEXT(stage->feel_name, "modern");
    CHECK_EQUAL(stage->abyss, -10 * UNIT);
    stage_free(stage);
}

static void every_feel_key_is_range_checked(void)
{
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        const FeelKeyInfo *info = &feel_keys[key];
        const Milli values[] = {info->low, info->high, info->low - 2, info->high + MILLI_ONE};
        for (size_t i = 0; i < COUNT_OF(values); i++) {
            const NumberText value =
                i < 2 ? feel_value_text(key, values[i]) : number_text(values[i]);
            char *text = string_format(BASE "set %s %s\n", info->name, value.text);
            char *result = reading(text, strlen(text));
            CHECK_EQUAL(strstr(result, "error") != NULL, i >= 2);
            free(text);
            free(result);
        }
    }
}

static void shipped_feels_set_every_key(void)
{
    for (int i = 0; i < SHIPPED_FEELS; i++) {
        char *path = string_format(ASSETS "/feels/%s.feel", feel_names[i]);
        Source source = source_read(path);
        Diagnostics diagnostics = {0};
        Feel feel = {0};
        CHECK(feel_read(&feel, &source, &diagnostics));
        for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++)
            CHECK(feel.given[key]);
        source_free(&source);
        free(path);
    }
}

static void script_mistakes_are_named(void)
{
    static const Case cases[] = {
        {"wait 1", "has no stage"},
        {BASE "level a.level", "use one or the other"},
        {"level lost.level", "1:7: error: the stage lost.level cannot be read"},
        {BASE "press jmup", "did you mean \"jump\"?"},
        {BASE "wait 1.5", "whole number"},
        {BASE "wait -1", "out of range"},
        {BASE "wait 5184001", "24 hours"},
        {BASE "key 1 1 gold\nexpect signal_glod 1",
         "no signal \"glod\"; did you mean \"signal_gold\"?"},
        {BASE "key 1 1 gold\nstate signal_gold 0", "can only be turned on"},
        {BASE "wait 5184000\nuntil won", "5:1: error: over the limit of 24 hours"},
        {BASE "expect x", "expected 1 number"},
        {BASE "expect x != 3", "not a number"},
        {BASE "expect hight 3", "unknown field"},
        {BASE "state won 1", "cannot be set"},
        {BASE "state x 1 y", "expected 1 number"},
        {BASE "state checkpoint 1", "use 0 to 0"},
        {BASE "expect crate2_x 1", "no crate2_x"},
        {BASE "hold jump 3 4", "too many numbers"},
        {BASE "island 2 1 0", "4:8: error: left (2)"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Diagnostics diagnostics = {0};
        const Source source = source_decode("test.hop", cases[i].text, strlen(cases[i].text));
        CHECK(!script_from_source(source,
                                  &(ScriptOptions){ASSETS, &diagnostics, .undressed = false}));
        char *messages = messages_text(&diagnostics);
        CHECK_CONTAINS(messages, cases[i].expected);
        free(messages);
        diagnostics_free(&diagnostics);
    }
}

int main(void)
{
    RUN(lines_read_as_people_type_them);
    RUN(files_read_as_editors_save_them);
    RUN(mistakes_name_their_place_and_fix);
    RUN(all_mistakes_come_in_one_pass);
    RUN(endings_and_signals_read_as_people_type_them);
    RUN(mistakes_in_endings_and_signals_are_named);
    RUN(signals_points_and_sparks_stop_at_their_limits);
    RUN(a_sign_takes_a_condition_only_from_a_signal_that_exists);
    RUN(limits_hold_exactly);
    RUN(defaults_come_from_the_file_and_its_ground);
    RUN(every_feel_key_is_range_checked);
    RUN(shipped_feels_set_every_key);
    RUN(script_mistakes_are_named);
    return check_finish();
}
