#include "render/views/screen_views.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/views/falls_view.h"
#include "render/views/field_view.h"
#include "render/views/jump_preview.h"
#include "render/views/overlay.h"
#include "render/views/status_view.h"
#include "screens/editor.h"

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

static void draw_selection(const Markup *markup, const Editor *editor)
{
    const Editing *editing = &editor->editing;
    for (size_t i = 0; i < editing->selection.count; i++) {
        const Piece *piece = editing_piece_on(editing, editing->selection.items[i]);
        if (!piece)
            continue;
        const Area outline = area_grown(area_from(piece_outline(piece)), markup_length(markup, 2));
        draw_frame(markup->world, outline, markup_length(markup, 4.5), UI_INK);
        draw_frame(markup->world, outline, markup_length(markup, 2.5), UI_GOLD);
    }
    const Piece *only = editing_only_piece(editing);
    Handle handles[MOST_HANDLES];
    for (int i = only ? shape_handles(&only->written, handles) : 0; i-- > 0;)
        draw_handle(markup, &handles[i]);
}

static void draw_ghost(const Markup *markup, Area area)
{
    draw_box(markup->world, area.left, area.bottom, area.right, area.top, 0,
             colour_faded(WHITE, 0.3));
    draw_frame(markup->world, area, markup_length(markup, 2), colour_faded(UI_INK, 0.7));
}

static void draw_pointer(const Markup *markup, const Editor *editor)
{
    const Position at = editor_position(editor, editor->pointer);
    const Milli grid = editor_grid(editor);
    const Piece *only = editing_only_piece(&editor->editing);
    if (editor->drag == DRAG_SELECT && editor->dragged)
        draw_ghost(markup,
                   area_from(box_between(position_point(editor->pressed_on), position_point(at))));
    if (editor->drag == DRAG_NONE && editor->tool != NO_TOOL) {
        const PieceLine preview = editor_preview(editor);
        const Piece piece = piece_from_line(&preview, 0);
        if (!piece_is(&piece, TRAIT_PLACELESS))
            draw_ghost(markup, area_from(piece_outline(&piece)));
    }
    if (!only || editor->drag < DRAG_MOVE) {
        overlay_draw_pointer(markup->ui, editor->pointer,
                             (Position){snapped(at.x, grid), snapped(at.y, grid)});
        return;
    }
    /* The line that is being written, so that the mouse teaches the text. */
    Buffer line = {0};
    piece_write(&line, &only->written);
    ui_tag(markup->ui, (Vec){editor->pointer.x, editor->pointer.y + 44},
           word_text(word_from(line.data)).text, 15, UI_INK, UI_PAPER);
    buffer_free(&line);
}

static void draw_field(const Ui *ui, const TextField *field, Rect box)
{
    const double left = box.left - 24;
    const double top = box.top - 50;
    const Prompt prompts[] = {{"Enter", "keep"}, {"Esc", "cancel"}};
    ui_panel(ui, left, top, box.width + 48, 104, 16);
    ui_text(ui, left + 20, top + 25, field->title, LETTERING(18, WHITE, ALIGN_LEFT));
    ui_prompts(ui, box.left + box.width + 4 - ui_prompts(ui, 0, 0, prompts, 2, 0), top + 25,
               prompts, 2, UI_DIM);
    ui_fill(ui, (Rect){box.left - 8, box.top, box.width + 16, box.height}, 9, UI_PAPER);
    field_draw(ui, field, box, FIELD_TEXT_SIZE);
}

static void draw_help(const Ui *ui)
{
    static const Prompt keys[] = {{"Click", "select, or place a piece"},
                                  {"Drag", "move, resize, or select a box"},
                                  {"Shift", "select more, or place more"},
                                  {"Right drag", "pan"},
                                  {"Wheel", "zoom (also + and -)"},
                                  {"Arrows", "nudge, or pan"},
                                  {"1 to 0", "the first ten pieces"},
                                  {"Enter", "type a piece's line or a sign"},
                                  {"M", "make a piece move"},
                                  {"Delete", "remove"},
                                  {"Esc", "cancel"},
                                  {"Tab", "play, and come back"},
                                  {"P", "play from the pointer"},
                                  {"F2", "tune the feel"},
                                  {"G", "change the snap"},
                                  {"F", "see the whole stage"},
                                  {"R", "show or hide the route"},
                                  {"T", "show a model player's falls"},
                                  {"K", "play a flock of its runs"},
                                  {"Ctrl+Z", "undo (Ctrl+Y redoes)"},
                                  {"Ctrl+D", "duplicate"},
                                  {"Ctrl+A", "select all"},
                                  {"Ctrl+S", "save"},
                                  {"Ctrl+Q", "quit"}};
    const size_t rows = COUNT_OF(keys) / 2;
    const double left = ui->width / 2 - 390;
    const double top = ui->height / 2 - 270;
    draw_box(&ui->pen, left, top, left + 780, top + 504, 22, colour_faded(UI_INK, 0.97));
    ui_text(ui, ui->width / 2, top + 38, "Editor keys", LETTERING(26, WHITE, ALIGN_CENTRE));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const double x = left + (i < rows ? 130 : 510);
        const double y = top + 88 + (double)(i % rows) * 34;
        ui_key_cap(ui, x - ui_key_cap(ui, 0, 0, keys[i].key, 0), y, keys[i].key, WHITE);
        ui_text(ui, x + 12, y, keys[i].action, LETTERING(17, WHITE, ALIGN_LEFT));
    }
}

void edit_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Editor *editor = screen->state;
    const Workspace *workspace = screen->workspace;
    const Stage *stage = workspace->run.play.stage;
    const Ui ui = painter->maker;
    const View view = {{editor->centre.x, editor->centre.y}, editor->zoom * ui.scale, false};
    const Pen world = view_pen(view, painter->list);
    const Markup markup = {&ui, &world, stage};
    const Verdict *verdict = background_check_verdict(&workspace->check);
    const Playtest *playtest = workspace_playtest(workspace);
    const Widget *pointed_at = layout_widget_at(layout, editor->pointer);

    scene_draw(painter->scene, painter->list, view, &workspace->run.play, painter->blend);
    annotate_grid(&markup, ui.height - EDITOR_PALETTE - 12);
    jump_preview_draw(&markup, &workspace->reach);
    if (verdict)
        annotate_findings(&markup, verdict, &(Crowd){.count = 0});
    if (playtest)
        falls_draw(&markup, playtest);
    if (editor->zoom >= 12) /* farther out, the labels would hide the stage */
        annotate_pieces(&markup, NULL, 1, false);
    if (verdict && !editor->hide_route && !workspace->testing)
        annotate_route(&markup, &verdict->route);
    if (playtest)
        falls_draw_rates(&markup, playtest);

    draw_selection(&markup, editor);
    if (workspace->reach.leaps[0][LEAP_FULL].path.count)
        jump_preview_draw_legend(&ui, stage, (Vec){44, ui.height - EDITOR_PALETTE - 48});
    status_draw(&ui, workspace, 44, EDITOR_TOP_BAR + 10,
                fmin(ui.width - (workspace->testing ? 230 : 60), 900), true);

    const bool free_to_point = !editor->help && !editor->field.title && !workspace->question;
    if (free_to_point && (editor->drag != DRAG_NONE || !pointed_at))
        draw_pointer(&markup, editor);
    widgets_draw(&ui, layout, pointed_at, &(Art){stage, &stage->theme, .as_written = true});
    if (free_to_point && editor->drag == DRAG_NONE)
        widgets_draw_tip(&ui, pointed_at);
    if (editor->field.title)
        draw_field(&ui, &editor->field, editor_field_box(editor));
    if (editor->help)
        draw_help(&ui);
}
