/* The editor's model: what each change does to the file's bytes. */
#include <stdlib.h>

#include "base/memory.h"
#include "editor/jump_reach.h"
#include "level/stage_text.h"
#include "support/check.h"
#include "support/desk.h"
#include "support/stages.h"

#define HEAD "# My stage\nname  Old   # the title\n\n"
#define BODY "start 0 0\nisland -3 3 0\t# home\n  ISLAND [5, 8, +1.50]\nwindmill 7 1,5\n"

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
    Desk desk;
    Editing *editing = desk_open(&desk, HEAD BODY);
    editing_select_within(editing, (Box){6 * UNIT, 7 * UNIT, UNIT, 3 * UNIT});
    editing_begin_gesture(editing);
    CHECK(editing_move(editing, (Position){500, 500}, true) &&
          editing_move(editing, (Position){2000, 0}, true));
    CHECK_TEXT(desk_text(&desk),
               HEAD "start 0 0\nisland -3 3 0\t# home\n  ISLAND [7, 10, +1.50]\nwindmill 9 1,5\n");
    CHECK(editing_undo(editing) && !editing_undo(editing));
    CHECK_TEXT(desk_text(&desk), HEAD BODY);

    /* One that ends where it began is no step at all. */
    editing_begin_gesture(editing);
    CHECK(editing_move(editing, (Position){500, 0}, true) &&
          editing_move(editing, (Position){0, 0}, true));
    CHECK_EQUAL(desk.file.document.done, 0);
    desk_close(&desk);
}

static void pieces_are_placed_copied_and_removed(void)
{
    Desk desk;
    Editing *editing = desk_open(&desk, HEAD BODY "# the end");
    editing_begin_gesture(editing);
    const PieceLine flag = shape_grounded(
        shape_drawn(piece_types[PIECE_FLAG]->tools, (Position){0, 0}, (Position){6000, 2000}),
        desk.file.stage);
    CHECK(editing_place(editing, &flag, 1));
    CHECK(editing_duplicate(editing));
    CHECK_TEXT(desk_text(&desk), HEAD BODY "flag 6 1.5\nflag 7 1.5\n# the end");
    editing_select(editing, 6, true);
    CHECK(editing_delete(editing));
    CHECK_TEXT(desk_text(&desk),
               HEAD "start 0 0\nisland -3 3 0\t# home\nwindmill 7 1,5\nflag 6 1.5\n# the end");

    /* What would break the stage is refused, with the reason. */
    editing_select(editing, 5, true);
    CHECK(!editing_delete(editing));
    CHECK_CONTAINS(desk.notice.text.data, "nothing to stand on");
    CHECK(!editing_set_line(editing, 5, "island 3 1 0"));
    CHECK_CONTAINS(desk.notice.text.data, "left (3) must be less than right (1)");
    desk_close(&desk);
}

static void handles_resize_and_set_paths(void)
{
    Desk desk;
    Editing *editing = desk_open(&desk, BODY "rock 10 12 1 0 move 1 0 4\n");
    editing_select(editing, 5, true);
    const PieceLine rock = editing_only_piece(editing)->written;
    Handle handles[MOST_HANDLES];
    CHECK_EQUAL(shape_handles(&rock, handles), 5);
    editing_begin_gesture(editing);
    CHECK(editing_reshape(editing, shape_pulled(rock, &handles[0], (Position){15000, 3210}, 500)));
    CHECK_TEXT(desk_text(&desk), BODY "rock 11.5 12 3 0 move 1 0 4\n");
    CHECK(editing_reshape(editing, shape_pulled(rock, &handles[4], (Position){8100, 5400}, 500)));
    CHECK_TEXT(desk_text(&desk), BODY "rock 10 12 1 0 move -3 5 4\n");
    desk_close(&desk);
}

static void handles_set_orbits_points_and_trails(void)
{
    static const struct {
        const char *before;
        int handle, handle_count;
        const char *after;
    } cases[] = {{"bee 1 1 orbit 2 4", 0, 1, "bee 1 1 orbit 6 4 phase 0.125"},
                 {"bee 1 1 orbit 2 4 clockwise", 0, 1, "bee 1 1 orbit 6 4 phase 0.875 clockwise"},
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

static void a_mirror_swaps_left_for_right_and_keeps_comments(void)
{
#define SCENE(slope, wind, belt, prop, storm) \
    BODY slope " # up\n" wind "\n" belt "\n" prop "\n" storm "\n"
    static const char *const before =
        SCENE("slope 10 12 0 1", "wind 12 13 4 0 3 -1", "rock 13 20 0 -1 belt 2", "prop well 19 0",
              "storm right 4 9");
    Desk desk;
    Editing *editing = desk_open(&desk, before);
    for (int32_t line = 5; line <= 9; line++)
        editing_select(editing, line, true);
    CHECK(editing_mirror(editing));
    CHECK_TEXT(desk_text(&desk),
               SCENE("slope 18 20 1 0", "wind 17 18 4 0 -3 -1", "rock 10 17 0 -1 belt -2",
                     "prop well 11 0 mirror", "storm left 4 9"));
    CHECK(editing_mirror(editing));
    CHECK_TEXT(desk_text(&desk), before);
    desk_close(&desk);
}

static void a_mirrored_piece_moves_as_the_mirror_image(void)
{
    static const char *const lines[] = {
        "bee 1 2 move 3 1 4 phase 0.25 rest 0.5", "bee 1 2 orbit 2 4 phase 0.125",
        "bee 1 2 orbit 2 4 phase 0.75 clockwise", "bee 1 2 path 6 3 0 3 2 -1 1 orbit 1 2"};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        PieceLine line;
        CHECK(stage_text_read_piece(lines[i], &line));
        const PieceLine mirrored = shape_mirrored(line, 0);
        const Piece pieces[] = {piece_from_line(&line, 0), piece_from_line(&mirrored, 0)};
        Length worst = 0;
        for (int tick = 0; tick < 400; tick++) {
            const Point one = piece_offset(&pieces[0], tick);
            const Point other = piece_offset(&pieces[1], tick);
            worst = max64(worst, abs64(one.x + other.x) + abs64(one.y - other.y));
        }
        CHECK(worst < MILLI_UNIT);
    }
}

static char *hill_text(const Position *points, size_t count)
{
    Stroke stroke = {0};
    for (size_t i = 0; i < count; i++)
        stroke_extend(&stroke, points[i]);
    PieceLines lines = hill_from_stroke(&stroke, 500);
    Buffer text = {0};
    for (size_t i = 0; i < lines.count; i++) {
        piece_write(&text, &lines.items[i]);
        buffer_add_char(&text, '\n');
    }
    free(lines.items);
    free(stroke.items);
    return buffer_take(&text);
}

static void a_stroke_becomes_slopes_with_rock_under_them(void)
{
    /* The second is drawn leftward, and back underneath. */
    static const Position strokes[][5] = {
        {{0, 0}, {4000, 2100}, {5000, 1900}, {7000, 2000}, {10100, 900}},
        {{10000, 1000}, {7000, 2000}, {4000, 2000}, {0, 0}, {9000, -3000}}};
    for (size_t i = 0; i < COUNT_OF(strokes); i++) {
        char *text = hill_text(strokes[i], 5);
        CHECK_TEXT(text, "rock 0 10 0 -2\nslope 0 4 0 2\nrock 4 7 2 0\nslope 7 10 2 1\n"
                         "rock 7 10 1 0\n");
        free(text);
    }
}

static Length skyline_at(const PieceLines *lines, Length x)
{
    Length top = INT64_MIN;
    for (size_t i = 0; i < lines->count; i++) {
        const Piece piece = piece_from_line(&lines->items[i], 0);
        if (x >= piece.box.left && x < piece.box.right)
            top = max64(top, piece_top_at(&piece, x));
    }
    return top;
}

static void any_stroke_gives_one_unbroken_skyline_near_it(void)
{
    for (uint64_t seed = 0; seed < 50; seed++) {
        Random random = {seed};
        Stroke stroke = {0};
        Position at = {0, 0};
        for (; at.x <= 30000; at.x += 1000, at.y += random_between(&random, -800, 800))
            stroke_extend(&stroke, at);
        PieceLines lines = hill_from_stroke(&stroke, 500);
        Length stray = 0;
        Length step = 0;
        for (size_t i = 1; i + 1 < stroke.count; i++) {
            const Point point = position_point(stroke.items[i]);
            stray = max64(stray, abs64(skyline_at(&lines, point.x) - point.y));
            step =
                max64(step, abs64(skyline_at(&lines, point.x) - skyline_at(&lines, point.x - 1)));
        }
        CHECK(stray <= 650 * MILLI_UNIT && step < MILLI_UNIT);
        free(lines.items);
        free(stroke.items);
    }
}

static Length reach_at(const JumpReach *reach, int x)
{
    return reach->tops[(x * UNIT - reach->left) / reach->column_width];
}

static void a_lifts_reach_covers_its_whole_path(void)
{
    /* It goes 20 across and 10 up, and is neither there nor running until the key is taken. */
    Desk desk;
    Editing *editing =
        desk_open(&desk, BODY "island 20 23 0 move 20 10 12 if go when go\nkey 6 3 go\n");
    JumpReach reach = {0};
    jump_reach_along(&reach, desk.file.stage, editing_piece_on(editing, 5));
    CHECK(reach_at(&reach, 16) > 3 * UNIT && reach_at(&reach, 16) < 7 * UNIT);
    CHECK(reach_at(&reach, 31) > 8 * UNIT);
    CHECK(reach_at(&reach, 47) > 13 * UNIT && reach_at(&reach, 47) < 15 * UNIT);
    CHECK(reach_at(&reach, 60) == UNREACHED);
    jump_reach_from_ground(&reach, desk.file.stage, editing_piece_on(editing, 5), 360);
    CHECK_EQUAL(reach.leaps[1][LEAP_FULL].path.items[0].y, 10 * UNIT);
    jump_reach_along(&reach, desk.file.stage, editing_piece_on(editing, 2));
    CHECK_EQUAL(reach.column_width, 0);
    jump_reach_free(&reach);
    desk_close(&desk);
}

static void no_jump_is_shown_from_under_a_roof(void)
{
    Desk desk;
    Editing *editing = desk_open(&desk, BODY "rock 20 24 5 0\nrock 22 30 8 5\n");
    JumpReach reach = {0};
    jump_reach_from_ground(&reach, desk.file.stage, editing_piece_on(editing, 5), 0);
    CHECK(reach.leaps[0][LEAP_FULL].path.count > 0 && !reach.leaps[1][LEAP_FULL].path.count);
    jump_reach_free(&reach);
    desk_close(&desk);
}

int main(void)
{
    RUN(a_line_keeps_all_but_what_changed);
    RUN(a_drag_changes_only_its_lines_and_is_one_step);
    RUN(pieces_are_placed_copied_and_removed);
    RUN(handles_resize_and_set_paths);
    RUN(handles_set_orbits_points_and_trails);
    RUN(a_mirror_swaps_left_for_right_and_keeps_comments);
    RUN(a_mirrored_piece_moves_as_the_mirror_image);
    RUN(a_stroke_becomes_slopes_with_rock_under_them);
    RUN(any_stroke_gives_one_unbroken_skyline_near_it);
    RUN(a_lifts_reach_covers_its_whole_path);
    RUN(no_jump_is_shown_from_under_a_roof);
    return check_finish();
}
