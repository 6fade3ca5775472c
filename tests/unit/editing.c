/* The editor's model: what each change does to the file's bytes. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "level/stage_text.h"
#include "pieces/motion.h"
#include "screens/editor.h"
#include "support/check.h"
#include "support/host.h"
#include "support/stages.h"

#define HEAD "# My stage\nname  Old   # the title\n\n"
#define BODY "start 0 0\nisland -3 3 0\t# home\n  ISLAND [5, 8, +1.50]\nwindmill 7 1,5\n"

typedef struct {
    Host host;
    Notice notice;
    StageFile file;
    Editor editor;
} Bench;

static Editing *open_bytes(Bench *bench, const char *bytes, size_t length)
{
    Diagnostics diagnostics = {0};
    *bench = (Bench){.host = test_host()};
    const char *path = scratch_path("a.level");
    if (bench->host.write_file(path, bytes, length) ||
        !stage_file_open(&bench->file, &bench->host, &bench->notice, path, false, &diagnostics))
        exit(1);
    diagnostics_free(&diagnostics);
    editor_start(&bench->editor, &bench->file);
    return &bench->editor.editing;
}

static Editing *open_text(Bench *bench, const char *text)
{
    return open_bytes(bench, text, strlen(text));
}

static const char *text_of(const Bench *bench)
{
    return buffer_string(&bench->file.document.bytes);
}

static void close_bench(Bench *bench)
{
    editor_free(&bench->editor);
    stage_file_close(&bench->file);
    buffer_free(&bench->notice.text);
}

static void a_line_keeps_all_but_what_changed(void)
{
    static const char *const cases[][3] = {
        {"island  -3\t3 0   # home", "island -3 4.5 0", "island  -3\t4.5 0   # home"},
        {"ISLAND [5, 8, +1.50]", "island 6 9 1.5", "ISLAND [6, 9, +1.50]"},
        {"island [5, 8, 1] # a", "island 5 8 1 move 4 0 2", "island [5, 8, 1] move 4 0 2 # a"},
        {"island 5 8 1 crumble .5  MOVE 1 2 3 # a", "island 5 8 1 move 1 7 3 crumble 1",
         "island 5 8 1 crumble 1  MOVE 1 7 3 # a"},
        {"bee 1 2  move 1 2 3 rest 1  # a", "bee 1 2", "bee 1 2  # a"},
        {"flag 1,5", "flag 1.5 -5", "flag 1.5,-5"},
        {"  spring 1,5  # a", "spring 1 5 8", "  spring 1 5 8  # a"},
        {"sign 1 2   Stage #1 # a", "sign 3 2 Go, 100%s", "sign 3 2   Go, 100%s # a"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PieceLine wanted;
        CHECK(stage_text_read_piece(cases[i][1], &wanted));
        char *line = stage_text_change_piece(cases[i][0], &wanted);
        CHECK_TEXT(line, cases[i][2]);
        free(line);
    }
}

static void a_drag_changes_only_its_lines_and_is_one_step(void)
{
    Bench bench;
    Editing *editing = open_text(&bench, HEAD BODY);
    editing_select_within(editing, (Box){6 * UNIT, 7 * UNIT, UNIT, 3 * UNIT});
    editing_begin_gesture(editing);
    CHECK(editing_move(editing, (Position){500, 500}, true) &&
          editing_move(editing, (Position){2000, 0}, true));
    CHECK_TEXT(text_of(&bench),
               HEAD "start 0 0\nisland -3 3 0\t# home\n  ISLAND [7, 10, +1.50]\nwindmill 9 1,5\n");
    CHECK(editing_undo(editing) && !editing_undo(editing));
    CHECK_TEXT(text_of(&bench), HEAD BODY);

    /* One that ends where it began is no step at all. */
    editing_begin_gesture(editing);
    CHECK(editing_move(editing, (Position){500, 0}, true) &&
          editing_move(editing, (Position){0, 0}, true));
    CHECK_EQUAL(bench.file.document.done, 0);
    close_bench(&bench);
}

static void pieces_are_placed_copied_and_removed(void)
{
    Bench bench;
    Editing *editing = open_text(&bench, HEAD BODY "# the end");
    editing_begin_gesture(editing);
    CHECK(
        editing_place(editing, shape_grounded(shape_drawn(piece_types[PIECE_FLAG]->tools,
                                                          (Position){0, 0}, (Position){6000, 2000}),
                                              bench.file.stage)));
    CHECK(editing_duplicate(editing));
    CHECK_TEXT(text_of(&bench), HEAD BODY "flag 6 1.5\nflag 7 1.5\n# the end");
    editing_select(editing, 6, true);
    CHECK(editing_delete(editing));
    CHECK_TEXT(text_of(&bench),
               HEAD "start 0 0\nisland -3 3 0\t# home\nwindmill 7 1,5\nflag 6 1.5\n# the end");

    /* What would break the stage is refused, with the reason. */
    editing_select(editing, 5, true);
    CHECK(!editing_delete(editing));
    CHECK_CONTAINS(bench.notice.text.data, "nothing to stand on");
    CHECK(!editing_set_line(editing, "island 3 1 0"));
    CHECK_CONTAINS(bench.notice.text.data, "left (3) must be less than right (1)");
    close_bench(&bench);
}

static void handles_resize_and_set_paths(void)
{
    Bench bench;
    Editing *editing = open_text(&bench, BODY "rock 10 12 1 0 move 1 0 4\n");
    editing_select(editing, 5, true);
    const PieceLine rock = editing_only_piece(editing)->written;
    Handle handles[MOST_HANDLES];
    CHECK_EQUAL(shape_handles(&rock, handles), 5);
    editing_begin_gesture(editing);
    CHECK(editing_reshape(editing, shape_pulled(rock, &handles[0], (Position){15000, 3210}, 500)));
    CHECK_TEXT(text_of(&bench), BODY "rock 11.5 12 3 0 move 1 0 4\n");
    CHECK(editing_reshape(editing, shape_pulled(rock, &handles[4], (Position){8100, 5400}, 500)));
    CHECK_TEXT(text_of(&bench), BODY "rock 10 12 1 0 move -3 5 4\n");
    close_bench(&bench);
}

#define PRESS(command, argument) editor_command(&bench.editor, command, argument)

static void buttons_set_every_ending_and_signal(void)
{
    Bench bench;
    Editing *editing =
        open_text(&bench, BODY "rock 10 12 1 0 # gate\nkey 1 1 mine\nstorm up 2 9\n");
    editing_select(editing, 5, true);
    PRESS(EDIT_ENDING, ENDING_UNLESS);
    PRESS(EDIT_ENDING, ENDING_PATH);
    PRESS(EDIT_POINTS, 1);
    PRESS(EDIT_CYCLE, PATH_ONCE);
    PRESS(EDIT_ENDING, ENDING_WHEN);
    PRESS(EDIT_SIGNAL, SIGNAL_WHEN);
    CHECK_CONTAINS(text_of(&bench),
                   "rock 10 12 1 0 path 6 3 0 3 3 6 3 once unless mine when flip # gate\n");
    PRESS(EDIT_ENDING, ENDING_PATH);
    CHECK_CONTAINS(bench.notice.text.data, "\"when\" runs a motion");
    PRESS(EDIT_ENDING, ENDING_WHEN);
    PRESS(EDIT_POINTS, -1);
    PRESS(EDIT_ENDING, ENDING_BELT);
    PRESS(EDIT_LESS, BELT_NUMBERS);
    editing->selection.items[0] = 6;
    PRESS(EDIT_SIGNAL, SIGNAL_GIVEN);
    editing->selection.items[0] = 7;
    PRESS(EDIT_CYCLE, 0);
    PRESS(EDIT_MORE, 1);
    CHECK_TEXT(text_of(&bench),
               BODY "rock 10 12 1 0 path 6 3 0 3 3 once belt 2 unless mine # gate\n"
                    "key 1 1 gold\nstorm down 2.5 9\n");
    close_bench(&bench);
}

static void handles_set_orbits_points_and_trails(void)
{
    static const struct {
        const char *before;
        int handle, handle_count;
        const char *after;
    } cases[] = {{"bee 1 1 orbit 2 4", 0, 1, "bee 1 1 orbit 5 4"},
                 {"bee 1 1 path 9 1 0 2 2 once", 1, 2, "bee 1 1 path 9 1 0 5 3 once"},
                 {"sparks 0 0 2 2 3", 1, 3, "sparks 0 0 6 4 3"},
                 {"sparks 0 0 2 2 3", 2, 3, "sparks 0 0 2 2 3 3"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        PieceLine piece;
        Handle handles[MOST_HANDLES];
        if (!CHECK(stage_text_read_piece(cases[i].before, &piece)) ||
            !CHECK_EQUAL(shape_handles(&piece, handles), cases[i].handle_count))
            continue;
        piece = shape_pulled(piece, &handles[cases[i].handle], (Position){6000, 4000}, 500);
        char *line = stage_text_change_piece(cases[i].before, &piece);
        CHECK_TEXT(line, cases[i].after);
        free(line);
    }
}

static void headings_are_changed_in_place_or_added_at_the_top(void)
{
    Bench bench;
    Editing *editing = open_text(&bench, HEAD BODY);
    CHECK(editing_set_heading(editing, "name", "New #2") &&
          editing_set_heading(editing, "theme", "snow"));
    CHECK_TEXT(text_of(&bench), "# My stage\nname  New #2   # the title\ntheme snow\n\n" BODY);
    CHECK_TEXT(bench.file.stage->name, "New #2");

    editor_command(&bench.editor, EDIT_NAME, 0);
    editor_input(&bench.editor, &(Input){.kind = INPUT_TEXT, .text = "cut # off"});
    CHECK(!editor_accept_text(&bench.editor));
    CHECK_TEXT(bench.file.stage->name, "New #2");
    close_bench(&bench);
}

typedef struct {
    Encoding encoding;
    bool windows_1252, marked, ended;
    const char *line_end;
} Saving;

static Buffer saved_as(const char *text, Saving saving)
{
    Buffer bytes = {0};
    if (saving.marked)
        encoding_add(&bytes, saving.encoding, false, BYTE_ORDER_MARK);
    for (const char *end = text + strlen(text) - !saving.ended; text < end;) {
        const uint32_t character = utf8_next(&text, end);
        for (const char *at = saving.line_end; character == '\n' && *at; at++)
            encoding_add(&bytes, saving.encoding, false, (uint8_t)*at);
        if (character != '\n')
            encoding_add(&bytes, saving.encoding, saving.windows_1252, character);
    }
    return bytes;
}

static const Saving savings[] = {{ENCODING_UTF8, false, false, true, "\n"},
                                 {ENCODING_UTF8, false, true, false, "\r\n"},
                                 {ENCODING_UTF8, true, false, true, "\r"},
                                 {ENCODING_UTF16_LITTLE, false, true, true, "\r\n"},
                                 {ENCODING_UTF16_BIG, false, true, false, "\n"}};

static void edits_take_on_the_encoding_and_line_ends(void)
{
    for (size_t i = 0; i < COUNT_OF(savings); i++) {
        Buffer before = saved_as("name Café # é\n" BODY, savings[i]);
        Buffer after = saved_as("name Thé € # é\n" BODY "fish 1 2\n", savings[i]);
        Bench bench;
        Editing *editing = open_bytes(&bench, before.data, before.length);
        CHECK(editing_set_heading(editing, "name", "Thé €"));
        editing_begin_gesture(editing);
        CHECK(editing_place(editing, (PieceLine){.kind = PIECE_FISH, .numbers = {1000, 2000}}));
        CHECK(buffer_equals(&bench.file.document.bytes, &after));
        close_bench(&bench);
        buffer_free(&before);
        buffer_free(&after);
    }
}

static void fidget(Editor *editor, Random *random)
{
    const double x = (double)random_between(random, 300, 1000);
    const double y = (double)random_between(random, 200, 630);
    const int64_t choice = random_between(random, 0, 9);
    if (choice < 6) {
        editor_input(editor, &(Input){.kind = choice < 2 ? INPUT_MOTION : INPUT_BUTTON,
                                      .down = choice >= 4,
                                      .x = x,
                                      .y = y,
                                      .shift = random_between(random, 0, 4) == 0});
    } else if (choice == 6) {
        static const Key keys[] = {KEY_LEFT, KEY_UP, KEY_ENTER, KEY_ESCAPE, KEY_BACKSPACE};
        editor_input(editor, &(Input){.kind = INPUT_TEXT, .text = "é 1"});
        editor_input(editor, &(Input){.kind = INPUT_KEY,
                                      .down = true,
                                      .key = keys[random_next(random) % COUNT_OF(keys)]});
    } else if (editor->drag == DRAG_NONE && !editor->field.title) {
        const EditCommand command =
            choice == 7 ? EDIT_TOOL : (EditCommand)random_between(random, EDIT_UNDO, EDIT_POINTS);
        int argument = (int)random_between(random, 0, PATH_POINTS - 1);
        if (command == EDIT_CYCLE)
            argument = random_between(random, 0, 1) ? PATH_ONCE : ORBIT_CLOCKWISE;
        if (command == EDIT_SIGNAL || command == EDIT_POINTS)
            argument = command == EDIT_SIGNAL ? argument % SIGNAL_USES : argument % 2 * 2 - 1;
        if (command == EDIT_ENDING)
            argument = (int)random_between(random, FIRST_ENDING, TYPE_COUNT - 1);
        if (command == EDIT_TOOL || command == EDIT_MOVE_KEY)
            argument = command == EDIT_TOOL ? (int)random_between(random, NO_TOOL, tool_count() - 1)
                                            : FEEL_DASH;
        editor_command(editor, command, argument);
    }
}

static void any_edits_and_as_many_undos_restore_the_bytes(void)
{
    size_t all_steps = 0;
    for (uint64_t seed = 0; seed < 40; seed++) {
        Random random = {seed};
        char *text = random_stage_text(&random);
        char *commented = string_format("# é\n\n%s  sign 1,5 0 Hi  # there\n", text);
        Buffer original = saved_as(commented, savings[seed % COUNT_OF(savings)]);
        Bench bench;
        Editing *editing = open_bytes(&bench, original.data, original.length);
        for (int i = 0; i < 300; i++)
            fidget(&bench.editor, &random);

        const Document *document = &bench.file.document;
        const size_t steps = document->done;
        Buffer edited = {0};
        buffer_copy(&edited, &document->bytes);
        for (size_t i = 0; i < steps; i++)
            CHECK(editing_undo(editing));
        CHECK(buffer_equals(&document->bytes, &original) && !stage_file_is_edited(&bench.file));
        for (size_t i = 0; i < steps; i++)
            CHECK(editing_redo(editing));
        CHECK(buffer_equals(&document->bytes, &edited));
        all_steps += steps;
        close_bench(&bench);
        buffer_free(&edited);
        buffer_free(&original);
        free(commented);
        free(text);
    }
    CHECK(all_steps > 400);
}

int main(void)
{
    RUN(a_line_keeps_all_but_what_changed);
    RUN(a_drag_changes_only_its_lines_and_is_one_step);
    RUN(pieces_are_placed_copied_and_removed);
    RUN(handles_resize_and_set_paths);
    RUN(buttons_set_every_ending_and_signal);
    RUN(handles_set_orbits_points_and_trails);
    RUN(headings_are_changed_in_place_or_added_at_the_top);
    RUN(edits_take_on_the_encoding_and_line_ends);
    RUN(any_edits_and_as_many_undos_restore_the_bytes);
    return check_finish();
}
