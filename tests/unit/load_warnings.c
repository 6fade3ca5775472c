/* Pieces that are buried in rock, and the comment that silences a warning. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/stage_reader.h"
#include "level/stage_text.h"
#include "level/stage_variant.h"
#include "support/check.h"
#include "support/stages.h"

#define BASE "start -20 0\nisland -22 -12 0\nwindmill -14 0\n"
#define ROCK "rock 0 8 0 -4\n"

/* The one message for those lines has that in it; or for NULL, there is none. */
static void expect(const char *lines, const char *part)
{
    Diagnostics diagnostics = {0};
    char *text = string_format(BASE "%s\n", lines);
    stage_free(stage_from_bytes("test.level", text, strlen(text),
                                &(StageOptions){.assets = ASSETS, .diagnostics = &diagnostics}));
    char *messages = messages_text(&diagnostics);
    if (!CHECK_EQUAL(diagnostics.errors + diagnostics.warnings, part != NULL))
        printf("%s\n%s", lines, messages);
    CHECK_CONTAINS(messages, part ? part : "");
    free(messages);
    free(text);
    diagnostics_free(&diagnostics);
}

static void what_is_wholly_in_lasting_rock_is_buried(void)
{
    static const char *const cases[] = {
        ROCK "bee 4 -2",
        ROCK "beetle 4 -2",
        ROCK "thorns 1 7 -0.5",
        ROCK "thorns 4 4.2 -1",
        ROCK "pit 0 8 0 -4",
        ROCK "bramble 1 3 -1 -3",
        ROCK "bee 2 -2 move 4 1 3",
        ROCK "rock 8 12 0 -4\nthorns 5 11 -1",
        "rock 0 4 0 -2\nrock 4 8 0 -3\nrock 0 4 -2 -4\nrock 4 8 -3 -4\nbramble 1 7 -0.5 -3.5",
        "slope 0 8 0 4\nspring 6 1",
        ROCK "slope 0 8 0 4\nbee 4 0",
    };
    expect(ROCK "spring 4 -1", "5:1: warning: the cat can never touch the spring, buried in the "
                               "rock on line 4; move one of them, or remove this line");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect(cases[i], "buried");
}

static void what_the_cat_can_come_to_is_not(void)
{
    static const char *const cases[] = {
        ROCK "spring 4 0",
        ROCK "spring 4 -0.3",
        ROCK "beetle 4 -0.5",
        ROCK "thorns 6 10 -1",
        ROCK "bee 4 -2 move 0 3 2",
        ROCK "bee 4 -2 orbit 3 2",
        ROCK "sign 4 -2 Hello",
        ROCK "rock 9 12 0 -4\nthorns 5 11 -1",
        "rock 0 8 0 -4 move 9 0 4\nbee 4 -2",
        "rock 0 8 0 -4 brittle\nspring 4 -2",
        "rock 0 8 0 -4 unless red\nkey -16 1 red\nspring 4 -2",
        "slope 0 8 0 4\nspring 2 1",
        "island 0 8 0\nbee 4 -0.3",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        expect(cases[i], NULL);
}

static void a_comment_silences_the_warnings_on_its_line(void)
{
    static const char *const silent[] = {"# check: ignore", "#check:ignore", "#\tCHECK :  Ignore",
                                         "# a joke; check: ignore, please",
                                         "# a joke # check: ignore"};
    static const char *const loud[] = {"# check", "# recheck: ignore", "# check: ignored",
                                       "# check and ignore", "\n# check: ignore"};
    for (size_t i = 0; i < COUNT_OF(silent); i++) {
        char *lines = string_format(ROCK "bee 4 -2 %s\nbee 5 -2 %s", silent[i], loud[i]);
        expect(lines, "6:1: warning");
        free(lines);
    }
    expect("flag 40 0 # check: ignore", NULL);
    expect("bee 4 # check: ignore", "error");
}

static void the_comment_is_never_part_of_a_text(void)
{
    static const char *const cases[][2] = {{"sign 0 0 Hello # check: ignore", "Hello"},
                                           {"sign 0 0 Gate #2 #check:ignore", "Gate #2"},
                                           {"sign 0 0 Spell check: ignore", "Spell check: ignore"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PieceLine sign;
        CHECK(stage_text_read_piece(cases[i][0], &sign) && word_is(sign.text, cases[i][1]));
    }
    expect("theme nowhere #check: ignore", NULL);
    expect("friend nobody 0 0 Spell check: ignore", "warning");
}

static void an_edit_keeps_the_comment(void)
{
    static const char *const cases[][2] = {
        {"spring 4 -2 # check: ignore", "spring 5 -2 # check: ignore"},
        {"sign 4 0 Hello #check:ignore", "sign 5 0 Hello #check:ignore"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PieceLine piece;
        CHECK(stage_text_read_piece(cases[i][0], &piece));
        line_move(&piece, MILLI_ONE, 0);
        char *moved = stage_text_change_piece(cases[i][0], &piece);
        CHECK_TEXT(moved, cases[i][1]);
        free(moved);
    }
}

int main(void)
{
    RUN(what_is_wholly_in_lasting_rock_is_buried);
    RUN(what_the_cat_can_come_to_is_not);
    RUN(a_comment_silences_the_warnings_on_its_line);
    RUN(the_comment_is_never_part_of_a_text);
    RUN(an_edit_keeps_the_comment);
    return check_finish();
}
