#include "render/views/screen_views.h"

#include "base/memory.h"
#include "render/views/browser_view.h"
#include "render/views/edit_marks.h"
#include "render/views/edit_wires.h"
#include "render/views/falls_view.h"
#include "render/views/field_view.h"
#include "render/views/jump_preview.h"
#include "render/views/status_view.h"

static void draw_help(const Ui *ui)
{
    static const Prompt keys[] = {{"Click", "select; again for what is behind"},
                                  {"Drag", "move, resize, or select a box"},
                                  {"Shift", "select more, or place more"},
                                  {"Right drag", "pan"},
                                  {"Wheel", "zoom (also + and -)"},
                                  {"Arrows", "nudge, or pan"},
                                  {"1 to 9", "a tool of the tray"},
                                  {"PgUp PgDn", "another tray"},
                                  {"Enter", "type a piece's line or a sign"},
                                  {"M", "make a piece move"},
                                  {"X", "mirror"},
                                  {"Delete", "remove"},
                                  {"Esc", "cancel"},
                                  {"Ctrl+C", "copy (Ctrl+X cuts)"},
                                  {"Ctrl+V", "paste; with Shift, in place"},
                                  {"Ctrl+D", "duplicate"},
                                  {"Tab", "play, and come back"},
                                  {"P", "play from the pointer"},
                                  {"F2", "tune the feel"},
                                  {"Space", "let time run"},
                                  {"G", "change the snap"},
                                  {"F", "see the whole stage"},
                                  {"I", "hide or show the inspector"},
                                  {"R", "hide or show the route"},
                                  {"T", "show a model player's falls"},
                                  {"K", "play a flock of its runs"},
                                  {"Ctrl+Z", "undo (Ctrl+Y redoes)"},
                                  {"Ctrl+A", "select all"},
                                  {"Ctrl+S", "save"},
                                  {"Ctrl+Q", "quit"}};
    const size_t rows = COUNT_OF(keys) / 2;
    const Rect panel = {ui->width / 2 - 376, ui->height / 2 - 276, 752, 552};
    ui_fill(ui, rect_grown(panel, 2), 24, TOOL_LIT);
    ui_fill(ui, panel, 22, UI_INK);
    ui_text(ui, ui->width / 2, panel.top + 34, "Editor keys", LETTERING(26, WHITE, ALIGN_CENTRE));
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const double x = panel.left + (i < rows ? 120 : 490);
        const double y = panel.top + 80 + (double)(i % rows) * 31.5;
        ui_key_cap(ui, x - ui_key_cap(ui, 0, 0, keys[i].key, 0), y, keys[i].key, WHITE);
        ui_text(ui, x + 12, y, keys[i].action, LETTERING(16, WHITE, ALIGN_LEFT));
    }
}

static void draw_marks(const Markup *markup, const Editor *editor, const Workspace *workspace,
                       const Piece *pointed)
{
    const Verdict *verdict = background_check_verdict(&workspace->check);
    const Playtest *playtest = workspace_playtest(workspace);
    const bool with_route = verdict && !editor->hide_route && !workspace->testing;
    const bool with_reach =
        !workspace->testing && (workspace->reach.leaps[0][LEAP_FULL].path.count ||
                                workspace->reach.leaps[1][LEAP_FULL].path.count);
    const Rect canvas = editor_canvas(editor);
    Crowd crowd = {.count = 0};
    annotate_grid(markup, canvas.top + canvas.height - 12);
    annotate_stops(markup, editor->editing.hidden);
    if (with_reach)
        jump_preview_draw(markup, &workspace->reach);
    if (with_route)
        annotate_path(markup, verdict->route.path.items, verdict->route.path.count, ROUTE_ORANGE);
    if (verdict) /* ground that the solver only left untried is no problem */
        annotate_findings(markup, verdict, MARK_UNREACHABLE, &crowd);
    if (playtest) {
        falls_draw(markup, playtest);
        falls_draw_rates(markup, playtest);
    }
    edit_marks_draw_selection(markup, editor, pointed);
    edit_wires_draw(markup, editor, pointed);
    if (editor->drag != DRAG_WIRE) /* which has a label of its own */
        edit_marks_draw_labels(markup, editor, pointed, with_route ? verdict : NULL, &crowd);
    if (!with_reach)
        return;
    jump_preview_name_lifts_reach(markup, &workspace->reach, &crowd);
    jump_preview_draw_legend(markup->ui, markup->stage, (Vec){44, canvas.top + canvas.height - 30});
}

static void draw_field(const Ui *ui, const Editor *editor, const Layout *layout)
{
    const Rect box = editor_field_box(editor, layout);
    if (box.height <= 0)
        return;
    ui_fill(ui, (Rect){box.left - 6, box.top, box.width + 12, box.height}, 6, UI_PAPER);
    field_draw(ui, &editor->field, box, editor_field_text_size(editor));
}

/* A tip keeps off the bar that its button is on, the verdict and the ruler. */
static Rect room_for_tip(const Editor *editor, const Widget *widget, double status_height)
{
    Rect room = editor_canvas(editor);
    room.height -= 20;
    if (widget && rect_holds(room, (ScreenPoint){widget->rect.left, widget->rect.top}))
        room.height = widget->rect.top - room.top;
    room.top += status_height;
    room.height -= status_height;
    return room;
}

void edit_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Editor *editor = screen->state;
    const Workspace *workspace = screen->workspace;
    const Stage *stage = workspace->run.play.stage;
    const Ui *ui = &painter->page;
    const View view = {{editor->centre.x, editor->centre.y}, editor->zoom * ui->scale, false};
    const Pen world = view_pen(view, painter->list);
    const Markup markup = {ui, &world, stage};
    const Art art = {stage, &stage->theme, .as_written = true};
    const Art baked = {stage, &stage->theme, .time = 1, .stamps = &painter->scene->stamps};
    const bool free_to_point = !editor->help && !workspace->question && !screen->covered;
    const Widget *pointed_at = free_to_point ? layout_widget_at(layout, editor->pointer) : NULL;
    const bool on_stage = free_to_point && !pointed_at;

    painter->scene->extras.hidden = editor->editing.hidden;
    painter->scene->extras.scrub = editor->editing.scrub;
    scene_draw(painter->scene, painter->list, view, &workspace->run.play, painter->blend);
    draw_marks(&markup, editor, workspace, on_stage ? editor_pointed_piece(editor) : NULL);
    if ((on_stage && !editor->field.title) || editor->drag == DRAG_SELECT)
        edit_marks_draw_pointer(&markup, editor, &art);
    const double status_height =
        status_draw_for_editor(ui, workspace, (Vec){44, EDITOR_TOP_BAR + 10},
                               editor_canvas(editor).width - 56, editor->hide_inspector);

    widgets_draw(ui, layout, pointed_at, &art);
    browser_draw(ui, layout, pointed_at, &editor->gallery, &baked);
    if (editor->field.title)
        draw_field(ui, editor, layout);
    else if (editor->drag == DRAG_NONE)
        widgets_draw_tip_within(ui, pointed_at,
                                room_for_tip(editor, pointed_at, status_height + 8));
    if (editor->help)
        draw_help(ui);
}
