#include "render/views/edit_marks.h"

#include <stdlib.h>

#include "render/props/prop_art.h"
#include "render/views/annotations.h"
#include "render/views/overlay.h"

enum {
    MOST_SELECTED_LABELS = 12, /* with more, the selection is a crowd and not a few pieces */
    MOST_PROBLEM_LABELS = 50,
    TIGHT_SLACK = 5
};

static Vec position_vec(Position position)
{
    return vec_from(position_point(position));
}

static void draw_handle(const Markup *markup, const Handle *handle)
{
    const Pen *pen = &markup->ui->pen;
    const Vec at = markup_point(markup, position_vec(handle->at));
    const bool round = handle->kind != HANDLE_EDGE;
    if (round)
        draw_line(markup->world, position_vec(handle->from), position_vec(handle->at),
                  markup_length(markup, 2), UI_GOLD);
    for (int coat = 0; coat < 2; coat++) {
        const double size = (round ? 9 : 7) - 2 * coat;
        draw_box(pen, at.x - size, at.y - size, at.x + size, at.y + size, round ? size : 2,
                 coat ? UI_GOLD : UI_INK);
    }
}

static void draw_frames(const Markup *markup, const Editing *editing, const Piece *piece,
                        Colour colour, double width)
{
    const Point offset = editing_offset(editing, piece);
    const Area seen = pen_visible(markup->world);
    for (int moved = 0; moved <= (offset.x || offset.y); moved++) {
        const Area outline =
            area_grown(area_from(box_moved(piece_outline(piece), moved ? offset : (Point){0, 0})),
                       markup_length(markup, 2));
        if (outline.right < seen.left || outline.left > seen.right)
            continue;
        draw_frame(markup->world, outline, markup_length(markup, width + 2), UI_INK);
        draw_frame(markup->world, outline, markup_length(markup, width), colour);
    }
}

void edit_marks_draw_selection(const Markup *markup, const Editor *editor, const Piece *pointed)
{
    const Editing *editing = &editor->editing;
    if (pointed)
        draw_frames(markup, editing, pointed, WHITE, 1.2);
    for (size_t i = 0; i < editing->selection.count; i++) {
        const Piece *piece = editing_piece_on(editing, editing->selection.items[i]);
        if (piece)
            draw_frames(markup, editing, piece, UI_GOLD, editing->selection.count > 1 ? 1.6 : 2.5);
    }
    const Piece *only = editing_only_piece(editing);
    Handle handles[MOST_HANDLES];
    for (int i = only ? shape_handles(&only->written, handles) : 0; i-- > 0;)
        draw_handle(markup, &handles[i]);
}

static bool is_noticed(const Editor *editor, const Piece *pointed, int32_t line)
{
    return (pointed && pointed->line == line) ||
           (editor->editing.selection.count <= MOST_SELECTED_LABELS &&
            editing_is_selected(&editor->editing, line));
}

static void label_hops(const Markup *markup, const Editor *editor, const Piece *pointed,
                       const Verdict *verdict, Crowd *crowd)
{
    const Route *route = &verdict->route;
    if (route->measured && route->slack < SLACK_MOST)
        annotate_hop(markup, route, route->tightest, crowd);
    for (size_t i = 0; i < route->measured; i++) {
        const Hop *hop = &route->hops.items[i];
        const PieceId ends[] = {hop->from, hop->to};
        bool wanted = hop->slack < TIGHT_SLACK;
        for (int end = 0; end < 2; end++)
            wanted = wanted ||
                     (ends[end] != NO_PIECE &&
                      is_noticed(editor, pointed, stage_piece(verdict->stage, ends[end])->line));
        if (wanted)
            annotate_hop(markup, route, i, crowd);
    }
}

static void label_piece(const Markup *markup, const Piece *piece, const SignalLook *looks,
                        Crowd *crowd)
{
    if (piece)
        label_in_full(markup, piece, label_place(markup, piece, (Vec){0, 0}), looks, crowd);
}

static void label_problems(const Markup *markup, const Editor *editor, const Piece *pointed,
                           Crowd *crowd)
{
    const Diagnostic *problem;
    for (size_t i = 0; i < MOST_PROBLEM_LABELS && (problem = editor_problem(editor, i)); i++) {
        const Piece *piece =
            editing_piece_on(&editor->editing, editor_problem_line(editor, problem));
        if (!piece || is_noticed(editor, pointed, piece->line) ||
            plies_hold(editor->editing.hidden, piece))
            continue;
        char *text = string_format("L%d !", piece->line);
        label_if_room(markup->ui, label_place(markup, piece, (Vec){0, 0}), text,
                      LETTERING(12, UI_INK, ALIGN_CENTRE),
                      problem->severity == SEVERITY_ERROR ? UI_BAD : UI_GOLD, crowd);
        free(text);
    }
}

void edit_marks_draw_labels(const Markup *markup, const Editor *editor, const Piece *pointed,
                            const Verdict *verdict, Crowd *crowd)
{
    const Editing *editing = &editor->editing;
    SignalLook looks[MAX_SIGNALS + 1];
    signal_looks_choose(looks, markup->stage);
    label_piece(markup, pointed, looks, crowd);
    for (size_t i = 0; i < editing->selection.count && i < MOST_SELECTED_LABELS; i++) {
        const Piece *piece = editing_piece_on(editing, editing->selection.items[i]);
        if (piece && piece != pointed && is_noticed(editor, NULL, piece->line))
            label_piece(markup, piece, looks, crowd);
    }
    label_problems(markup, editor, pointed, crowd);
    if (verdict)
        label_hops(markup, editor, pointed, verdict, crowd);
}

static void draw_ghost(const Markup *markup, Area area)
{
    draw_box(markup->world, area.left, area.bottom, area.right, area.top, 0,
             colour_faded(WHITE, 0.3));
    draw_frame(markup->world, area, markup_length(markup, 2), colour_faded(UI_INK, 0.7));
}

/* The browser that it was chosen from still has it. */
static const Prop *prop_in_hand(const Editor *editor, const PieceLine *line)
{
    const Gallery *gallery = &editor->gallery;
    for (size_t i = 0; line->picture.length && i < gallery->count; i++) {
        if (exhibit_is_called(&gallery->items[i], line->picture))
            return gallery->items[i].prop;
    }
    return NULL;
}

static void draw_preview(const Markup *markup, const Editor *editor, const Art *art,
                         const PieceLine *line)
{
    const Piece piece = piece_from_line(line, 0);
    const Prop *prop = prop_in_hand(editor, line);
    const Area box = area_from(piece_outline(&piece));
    if (prop) {
        const Pen placed = pen_at_piece(markup->world, &piece);
        const Pen faded = pen_faded(&placed, 0.75);
        prop_draw(&faded, art, &(PropLook){.prop = prop, .passes = PASS_BOTH});
    } else if (piece_is(&piece, TRAIT_TILTED)) {
        draw_polygon(markup->world,
                     POINTS({box.left, box.bottom}, {box.right, box.bottom},
                            {piece.rises ? box.right : box.left, box.top}),
                     colour_faded(WHITE, 0.4));
    } else if (!piece_is(&piece, TRAIT_PLACELESS)) {
        draw_ghost(markup, box);
    }
}

void edit_marks_draw_pointer(const Markup *markup, const Editor *editor, const Art *art)
{
    const Position at = editor_position(editor, editor->pointer);
    const Piece *only = editing_only_piece(&editor->editing);
    if (editor->drag == DRAG_SELECT && editor->dragged)
        draw_ghost(markup,
                   area_from(box_between(position_point(editor->pressed_on), position_point(at))));
    if (editor->drag == DRAG_NONE && editor->tool != NO_TOOL) {
        PieceLines lines = editor_preview(editor);
        for (size_t i = 0; i < lines.count; i++)
            draw_preview(markup, editor, art, &lines.items[i]);
        free(lines.items);
    }
    if (only && editor->drag >= DRAG_MOVE && editor->dragged) {
        /* The line that is being written, so that the mouse teaches the text. */
        Buffer line = {0};
        piece_write(&line, &only->written);
        ui_tag(markup->ui, (Vec){editor->pointer.x, editor->pointer.y + 44},
               word_text(word_from(line.data)).text, 15, UI_INK, UI_PAPER);
        buffer_free(&line);
    } else if (editor->tool != NO_TOOL || editor->drag >= DRAG_MOVE) {
        overlay_draw_pointer(markup->ui, editor->pointer,
                             position_snapped(at, editor_grid(editor)));
    }
}
