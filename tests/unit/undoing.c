/* Whatever is done in the editor, the text keeps its comments and its encoding, and undo is exact.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/stages.h"

#define BODY "start 0 0\nisland -3 3 0\t# home\n  ISLAND [5, 8, +1.50]\nwindmill 7 1,5\n"
#define SCENERY                                                                                \
    "# kept\nmusic none\nsign 1,5 0 Hi  # there\nkey 3 3 red\nrock 9 10 3 0 unless red\nprop " \
    "well 2 0\n"                                                                               \
    "prop well 4 0\nbee 6 4 path 6 2 0 2 2\nwall 8 14 4 0\n"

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
        Desk desk;
        Editing *editing = desk_open_bytes(&desk, before.data, before.length);
        CHECK(set_heading(editing, "name", "Thé €"));
        editing_begin_gesture(editing);
        CHECK(editing_place(editing, &(PieceLine){.kind = PIECE_FISH, .numbers = {1000, 2000}}, 1));
        CHECK(buffer_equals(&desk.file.document.bytes, &after));
        desk_close(&desk);
        buffer_free(&before);
        buffer_free(&after);
    }
}

/* How often each command, and each drag, changed the text. */
typedef struct {
    int commands[EDIT_POINTS + 1], drags[DRAG_PLACE + 1];
    int hills;
} Tally;

static ScreenPoint anywhere(Random *random)
{
    return (ScreenPoint){(double)random_between(random, 300, 1000),
                         (double)random_between(random, 200, 500)};
}

/* Of a piece, of one of its handles, or of its plug. */
static ScreenPoint somewhere_on_a_piece(const Editor *editor, Random *random)
{
    const Stage *stage = editor_stage(editor);
    const bool scenery = stage->scenery.count && random_between(random, 0, 3) == 0;
    const Piece *piece = editing_only_piece(&editor->editing);
    Handle handles[MOST_HANDLES];
    const int count = piece ? shape_handles(&piece->written, handles) : 0;
    if (count && random_between(random, 0, 2) == 0) {
        const Position at = handles[random_between(random, 0, count - 1)].at;
        return editor_place_of(editor, (double)at.x / 1000, (double)at.y / 1000);
    }
    piece = scenery ? &stage->scenery.items[random_next(random) % stage->scenery.count]
                    : &stage->pieces.items[random_next(random) % stage->pieces.count];
    if (editor_has_plug(editor, piece) && random_between(random, 0, 1))
        return editor_plug_place(editor, piece);
    const Box box = piece_outline(piece);
    return editor_place_of(editor, (double)(box.left + box.right) / 2 / (double)UNIT,
                           (double)(box.bottom + box.top) / 2 / (double)UNIT);
}

/* One that is showing, so that every button that a maker has is pressed sooner or later. */
static ScreenPoint on_a_widget(const Editor *editor, Random *random, EditCommand *command)
{
    Layout layout = {0};
    editor_lay_out(editor, &layout);
    const Widget *widget = NULL;
    /* The view is left where the pieces are, and the layers and the inspector are left open. */
    while (!widget || widget->action.kind < EDIT_TRAY ||
           (widget->action.kind >= EDIT_FIT && widget->action.kind <= EDIT_LOCK &&
            widget->action.kind != EDIT_SHEET))
        widget = &layout.items[random_next(random) % layout.count];
    const ScreenPoint at = {widget->rect.left + widget->rect.width / 2,
                            widget->rect.top + widget->rect.height / 2};
    *command = (EditCommand)layout_widget_at(&layout, at)->action.kind;
    layout_free(&layout);
    return at;
}

static void fidget(Desk *desk, Random *random, Tally *tally)
{
    static const char *const typed[] = {"é 1", "2,5", "go", "", "rock 1 2 3 0 # new", "-1"};
    static const Key keys[] = {KEY_LEFT, KEY_UP, KEY_ENTER, KEY_ESCAPE};
    Editor *editor = &desk->editor;
    const uint32_t version = desk->file.version;
    const int64_t choice = random_between(random, 0, 9);
    const bool stroking = editor->tool != NO_TOOL && tool_at(editor->tool)->strokes;
    EditCommand command = EDIT_NOTHING;
    Drag drag = DRAG_NONE;
    if (editor->field.title && !editor_is_browsing(editor)) {
        command = (EditCommand)editor->field_for.kind;
        editor_type(editor, typed[random_next(random) % COUNT_OF(typed)]);
        editor_command(editor, EDIT_CANCEL, 0);
    } else if (choice == 0) {
        editor_input(editor, &(Input){.kind = INPUT_KEY,
                                      .down = true,
                                      .key = keys[random_next(random) % COUNT_OF(keys)]});
    } else {
        const bool on_stage = choice < 4 && !editor_is_browsing(editor);
        const ScreenPoint from =
            on_stage ? somewhere_on_a_piece(editor, random) : on_a_widget(editor, random, &command);
        editor_input(editor, &(Input){.kind = INPUT_BUTTON,
                                      .down = true,
                                      .x = from.x,
                                      .y = from.y,
                                      .shift = random_between(random, 0, 7) == 0});
        drag = editor->drag;
        ScreenPoint to = from;
        for (int64_t moves = random_between(random, 0, 2); moves > 0; moves--) {
            to = drag == DRAG_WIRE ? somewhere_on_a_piece(editor, random) : anywhere(random);
            editor_point(editor, to);
        }
        editor_input(editor, &(Input){.kind = INPUT_BUTTON, .x = to.x, .y = to.y});
    }
    const bool changed = desk->file.version != version;
    tally->commands[command] += changed;
    tally->drags[drag] += changed;
    tally->hills += changed && stroking && drag == DRAG_PLACE;
}

/* The first command that has yet to change the text, or EDIT_NOTHING. */
static EditCommand unused_command(const Tally *tally)
{
    for (EditCommand command = EDIT_CHOOSE; command <= EDIT_POINTS; command++) {
        /* These change no text, or need a solver. */
        const bool idle = command == EDIT_FILTER || command == EDIT_CLOSE || command == EDIT_KEEP ||
                          command == EDIT_CANCEL || command == EDIT_COPY ||
                          command == EDIT_SUGGESTED_PAR;
        if (!idle && !tally->commands[command])
            return command;
    }
    return EDIT_NOTHING;
}

static void check_that_every_edit_was_made(const Tally *tally)
{
    CHECK_EQUAL(unused_command(tally), EDIT_NOTHING);
    for (Drag drag = DRAG_WIRE; drag <= DRAG_PLACE; drag++)
        CHECK(tally->drags[drag] > 0);
    CHECK(tally->hills > 0);
}

static bool has_line(const Desk *desk, const char *text)
{
    const Source *source = &desk->file.stage->source;
    int32_t line = source_line_count(source);
    while (line && strcmp(source_line(source, line), text) != 0)
        line--;
    return line;
}

static void any_edits_and_as_many_undos_restore_the_bytes(void)
{
    Tally tally = {.hills = 0};
    /* Each new prop changes what the same clicks hit, so a rare edit may need more stages. */
    for (uint64_t seed = 0; seed < (unused_command(&tally) == EDIT_NOTHING ? 30 : 150); seed++) {
        Random random = {seed};
        char *text = seed % 2 ? random_stage_text(&random) : mem_copy_string(BODY);
        char *commented =
            string_format("# é\n\n%s%s" SCENERY, text, seed % 3 ? "" : "fish  1 # bad\n");
        Buffer original = saved_as(commented, savings[seed % COUNT_OF(savings)]);
        Desk desk;
        Editing *editing = desk_open_bytes(&desk, original.data, original.length);
        for (int i = 0; i < 300; i++)
            fidget(&desk, &random, &tally);
        CHECK(has_line(&desk, "# é") && has_line(&desk, "# kept"));

        const Document *document = &desk.file.document;
        const size_t steps = document->done;
        Buffer edited = {0};
        buffer_copy(&edited, &document->bytes);
        for (size_t i = 0; i < steps; i++)
            CHECK(editing_undo(editing));
        CHECK(buffer_equals(&document->bytes, &original) && !stage_file_is_edited(&desk.file));
        for (size_t i = 0; i < steps; i++)
            CHECK(editing_redo(editing));
        CHECK(buffer_equals(&document->bytes, &edited));
        desk_close(&desk);
        buffer_free(&edited);
        buffer_free(&original);
        free(commented);
        free(text);
    }
    check_that_every_edit_was_made(&tally);
}

int main(void)
{
    RUN(edits_take_on_the_encoding_and_line_ends);
    RUN(any_edits_and_as_many_undos_restore_the_bytes);
    return check_finish();
}
