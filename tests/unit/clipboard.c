/* Copy, cut and paste, as plain stage lines. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/desk.h"

#define BODY "start 0 0\nisland -3 3 0\nwindmill 2 0\n"

static void check_clipboard(const Desk *desk, const char *expected)
{
    char *text = desk->host.paste_text();
    CHECK_TEXT(text, expected);
    free(text);
}

static void lines_go_from_one_stage_to_the_pointer_in_another(void)
{
    Desk desk;
    Editing *editing =
        desk_open(&desk, BODY "ROCK  10 12 1 0 of brick # step\r\nfish 1 1\nsign 11 1 Thé #1\n");
    editing_select(editing, 4, true);
    editing_select(editing, 6, true);
    editor_chord(&desk.editor, 'x', false);
    check_clipboard(&desk, "ROCK  10 12 1 0 of brick # step\nsign 11 1 Thé #1\n");
    CHECK_TEXT(desk_text(&desk), BODY "fish 1 1\n");
    desk_close(&desk);

    editing = desk_open(&desk, BODY "# the end\n");
    editor_point(&desk.editor, editor_place_of(&desk.editor, 6.1, 4.4));
    editor_chord(&desk.editor, 'v', false);
    CHECK_TEXT(desk_text(&desk),
               BODY "ROCK  5 7 5 4 of brick # step\nsign 6 5 Thé #1\n# the end\n");
    CHECK(editing->selection.count == 2 && editing_is_selected(editing, 5));
    CHECK(editing_undo(editing) && !editing_undo(editing));
    desk_close(&desk);
}

static void text_is_taken_as_editors_and_chats_give_it(void)
{
    static const char *const cases[][2] = {
        {"fish 1 2", "fish 1 2\n"},
        {"\r\nfish 1 2\r\n\r\n# more\r\nbee 3 4\r\n", "fish 1 2\n# more\nbee 3 4\n"},
        {"```level\nfish 1 2\n```", "fish 1 2\n"},
        {"```fish 1 2\nbee 3 4```", "fish 1 2\nbee 3 4\n"},
        {" `fish 1 2` ", "fish 1 2\n"},
        {"\ufeffFish\u00a0\u22121, 2", "Fish\u00a0\u22121, 2\n"},
        {"sign 1 2 100%s and `this`", "sign 1 2 100%s and `this`\n"},
        {"format 2\nname Other\nstart 5 5\nfish 1 2\nwindmill 9 9\n", "fish 1 2\n"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Desk desk;
        desk_open(&desk, BODY);
        desk.host.copy_text(cases[i][0]);
        editor_chord(&desk.editor, 'v', true);
        if (CHECK(strlen(desk_text(&desk)) > strlen(BODY)))
            CHECK_TEXT(desk_text(&desk) + strlen(BODY), cases[i][1]);
        CHECK_EQUAL(strstr(desk_notice(&desk), "keeps its own") != NULL, i + 1 == COUNT_OF(cases));
        desk_close(&desk);
    }
}

static void check_refusal(const char *text, const char *reason)
{
    Desk desk;
    desk_open(&desk, BODY);
    desk.host.copy_text(text);
    editor_press_label(&desk.editor, "Paste");
    CHECK_TEXT(desk_text(&desk), BODY);
    CHECK(desk.notice.bad);
    CHECK_CONTAINS(desk_notice(&desk), reason);
    desk_close(&desk);
}

static void what_is_not_valid_is_refused_whole_with_the_reason(void)
{
    check_refusal("fish 1 2\nilsand 1 2 3", "line 2 of the clipboard, unknown word \"ilsand\"; did "
                                            "you mean \"island\"?");
    check_refusal("rock 3 1 2 0", "left (3) must be less than right (1)");
    check_refusal("%n%s%s", "unknown word \"%n%s%s\"");
    check_refusal("", "no stage lines");
    check_refusal("# only this", "no stage lines");
    check_refusal("start 1 1", "this stage has its own");

    Buffer text = {0};
    for (int i = 0; i < 33; i++)
        buffer_add_string(&text, "crate 0 0\n");
    check_refusal(text.data, "over the limit of 32 crates");
    while (text.length <= SOURCE_MAX_BYTES)
        buffer_add_string(&text, "fish 0 0 # and a comment, to fill the clipboard the sooner\n");
    check_refusal(text.data, "over the limit of 16 MiB");
    buffer_free(&text);
}

static void a_refused_copy_or_cut_leaves_the_clipboard_as_it_was(void)
{
    Desk desk;
    desk_open(&desk, BODY);
    desk.host.copy_text("mine");
    editor_chord(&desk.editor, 'c', false);
    CHECK_CONTAINS(desk_notice(&desk), "select something first");
    editor_chord(&desk.editor, 'a', false);
    editor_chord(&desk.editor, 'x', false);
    CHECK_CONTAINS(desk_notice(&desk), "nothing to stand on");
    check_clipboard(&desk, "mine");
    desk_close(&desk);
}

int main(void)
{
    RUN(lines_go_from_one_stage_to_the_pointer_in_another);
    RUN(text_is_taken_as_editors_and_chats_give_it);
    RUN(what_is_not_valid_is_refused_whole_with_the_reason);
    RUN(a_refused_copy_or_cut_leaves_the_clipboard_as_it_was);
    return check_finish();
}
