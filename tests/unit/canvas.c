/* What the pointer does on the editor's stage: drawing, wiring, layers and time. */
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "support/desk.h"

#define BODY "start 0 0\nisland -3 3 0\nwindmill 2 0\n"

static Desk desk;
static Editor *const editor = &desk.editor;

static const char *added(void)
{
    return desk_text(&desk) + strlen(BODY);
}

static ScreenPoint at(double x, double y)
{
    return editor_place_of(editor, x, y);
}

static void take(const char *tray, const char *tool)
{
    editor_press_label(editor, tray);
    editor_press_label(editor, tool);
}

static int32_t line_clicked(double x, double y)
{
    editor_click(editor, at(x, y));
    const Piece *piece = editing_only_piece(&editor->editing);
    return piece ? piece->line : 0;
}

static void every_tool_is_in_a_tray_that_has_room_for_it(void)
{
    int stored = 0;
    for (Tray tray = 0; tray < TRAY_COUNT; tray++) {
        int count = 0;
        while (tray_tool(tray, count) != NO_TOOL)
            count++;
        CHECK(count >= 3 && count <= 9);
        stored += count;
    }
    CHECK_EQUAL(stored, tool_count());
}

static void boxes_and_hills_are_drawn_at_their_size(void)
{
    desk_open(&desk, BODY);
    take("Ground", "rock");
    editor_press(editor, EDIT_BROWSE, GALLERY_MATERIALS);
    editor_press_label(editor, "brick");
    editor_drag(editor, at(9, 1), at(5.1, 3.4));
    take("Dressing", "wall");
    editor_drag(editor, at(5, 1), at(9, -2));
    take("Dressing", "cover");
    editor_drag(editor, at(9, 1), at(11, 3));
    CHECK_TEXT(added(),
               "rock 5 9 3.5 1 of brick\nwall 5 9 1 -2 of brick\ncover 9 11 3 1 of brick\n");
    desk_close(&desk);

    desk_open(&desk, BODY);
    take("Ground", "hill");
    editor_input(editor,
                 &(Input){.kind = INPUT_BUTTON, .down = true, .x = at(4, 0).x, .y = at(4, 0).y});
    editor_point(editor, at(8, 2));
    editor_input(editor, &(Input){.kind = INPUT_BUTTON, .x = at(14, 0).x, .y = at(14, 0).y});
    CHECK_TEXT(added(), "rock 4 14 0 -2\nslope 4 8 0 2\nslope 8 14 2 0\n");
    CHECK(editor->editing.selection.count == 3 && desk.file.document.done == 1);
    take("Dressing", "friend");
    editor_press_label(editor, "owl");
    editor_click(editor, at(8, 2.4));
    editor_press_label(editor, "Keep");
    CHECK_CONTAINS(added(), "\nfriend owl 8 2 Hello!\n");
    desk_close(&desk);
}

static void a_shaky_hand_still_meets_the_ground(void)
{
    desk_open(&desk, BODY "rock 5 15 0 -2\nrock 5 15 8 5\n");
    take("Ground", "rock");
    editor_drag(editor, at(10, 4.65), at(10.1, 0.35));
    take("Ground", "hill");
    editor_drag(editor, at(15.35, 0.3), at(20, 2));
    take("Goals", "fish");
    editor_click(editor, at(8, 4.65));
    CHECK_TEXT(added(), "rock 5 15 0 -2\nrock 5 15 8 5\nrock 10 10.5 5 0\nrock 15 20 0 -2\n"
                        "slope 15 20 0 2\nfish 8 4.5\n");
    CHECK_EQUAL(line_clicked(0, -2.3), 2); /* by the rock that hangs under it */
    desk_close(&desk);
}

static void new_keys_and_gates_pair_off_in_either_order(void)
{
    static const char *const tools[] = {"key", "gate", "gate", "key", "gate", "bell"};
    desk_open(&desk, BODY);
    for (int i = 0; i < 6; i++) {
        take("Signals", tools[i]);
        editor_click(editor, at(5 + 2 * i, 5));
    }
    CHECK_TEXT(added(), "key 5 5 gold\nrock 6.5 7.5 8 5 unless gold\nrock 8.5 9.5 8 5 unless gold\n"
                        "key 11 5 blue\nrock 12.5 13.5 8 5 unless blue\nbell 15 5 green\n");
    desk_close(&desk);

    desk_open(&desk, BODY "rock 5 6 3 0 unless door\n");
    take("Signals", "plate");
    editor_click(editor, at(1, 0));
    CHECK_CONTAINS(added(), "plate 1 0 door\n");
    desk_close(&desk);
}

static void a_wire_does_what_its_piece_most_likely_wants(void)
{
    static const char *const cases[][2] = {
        {"rock 9 11 5 3 # a", "rock 9 11 5 3 unless go # a"},
        {"rock 10.4 11 5 3\nwall 5 15 9 0", "rock 10.4 11 5 3 unless go\nwall 5 15 9 0"},
        {"bee 10 4", "bee 10 4 unless go"},
        {"island 9 11 4.2", "island 9 11 4.2 if go"},
        {"island 9 11 4.2 move 1 0 4", "island 9 11 4.2 move 1 0 4 when go"},
        {"rock 9 11 5 3 if flip", "rock 9 11 5 3 if go"},
        {"prop well 10 3", "prop well 10 3 if go"},
        {"sign 10 3.5 Hi unless go # a", "sign 10 3.5 Hi unless go # a"},
        {"friend owl 10 3.5 Hi", "friend owl 10 3.5 Hi if go"},
        {"flag 10 3.5", "flag 10 3.5"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        buffer_format(&text, BODY "key 5 4 go\n%s", cases[i][0]);
        const Editing *editing = desk_open(&desk, text.data);
        editor_drag(editor, editor_plug_place(editor, editing_piece_on(editing, 4)), at(10, 4));
        CHECK_TEXT(strchr(added(), '\n') + 1, cases[i][1]);
        CHECK_EQUAL(desk.notice.bad, i + 1 == COUNT_OF(cases));
        desk_close(&desk);
        buffer_free(&text);
    }
}

static void clicks_go_through_to_what_is_behind(void)
{
    desk_open(&desk, BODY "wall 5 15 6 0\nrock 8 12 4 0\nfish 10 2\n");
    CHECK_EQUAL(line_clicked(10, 2), 6);
    CHECK_EQUAL(line_clicked(10, 2), 5);
    CHECK_EQUAL(line_clicked(10, 2), 4);
    CHECK_EQUAL(line_clicked(10, 2), 6);
    CHECK_EQUAL(line_clicked(10, 2), 5);
    editor_drag(editor, at(10, 2), at(11, 2));
    CHECK_TEXT(added(), "wall 5 15 6 0\nrock 9 13 4 0\nfish 10 2\n");
    desk_close(&desk);

    desk_open(&desk, BODY "view 5 15 6 0 0 2\n");
    CHECK_EQUAL(line_clicked(7, 3), 0);
    CHECK_EQUAL(line_clicked(10, 3), 4);
    CHECK_EQUAL(line_clicked(7, 5.9), 4);
    desk_close(&desk);
}

static void a_hidden_or_locked_layer_is_left_alone(void)
{
    Editing *editing = desk_open(&desk, BODY "wall 5 15 6 0\nrock 8 12 4 0\nfish 10 2\n");
    CHECK_EQUAL(line_clicked(10, 2), 6);
    editor_press(editor, EDIT_HIDE, PLY_THINGS);
    CHECK_EQUAL(editing->selection.count, 0);
    CHECK_EQUAL(line_clicked(10, 2), 5);
    editor_press(editor, EDIT_LOCK, PLY_GROUND);
    CHECK_EQUAL(line_clicked(10, 2), 4);
    editor_chord(editor, 'a', false);
    editor_press_label(editor, "Delete");
    CHECK_TEXT(added(), "rock 8 12 4 0\nfish 10 2\n");
    take("Hazards", "bee"); /* or it would be placed unseen */
    CHECK(!editing->hidden && editing->locked == 1 << PLY_GROUND);
    desk_close(&desk);
}

static void time_is_scrubbed_and_a_piece_is_taken_where_it_has_got_to(void)
{
    desk_open(&desk, BODY "bee 10 2 move 0 6 4\n");
    CHECK_EQUAL(line_clicked(10, 8), 0);
    const ScreenPoint middle = editor_find(editor, EDIT_SCRUB, 0);
    editor_drag(editor, middle, (ScreenPoint){2000, middle.y});
    CHECK_EQUAL(editor->editing.scrub, 240);
    editor_click(editor, (ScreenPoint){middle.x - 23, middle.y});
    CHECK_EQUAL(editor->editing.scrub, 120);
    CHECK_EQUAL(line_clicked(10, 8), 4);
    CHECK_EQUAL(desk.file.document.done, 0);
    desk_close(&desk);

    desk_open(&desk, BODY "storm right 4 12\n");
    CHECK_EQUAL(editor_longest_round(editor), 30 * TICKS_PER_SECOND);
    desk_close(&desk);
}

int main(void)
{
    RUN(every_tool_is_in_a_tray_that_has_room_for_it);
    RUN(boxes_and_hills_are_drawn_at_their_size);
    RUN(a_shaky_hand_still_meets_the_ground);
    RUN(new_keys_and_gates_pair_off_in_either_order);
    RUN(a_wire_does_what_its_piece_most_likely_wants);
    RUN(clicks_go_through_to_what_is_behind);
    RUN(a_hidden_or_locked_layer_is_left_alone);
    RUN(time_is_scrubbed_and_a_piece_is_taken_where_it_has_got_to);
    return check_finish();
}
