/* The bars along the editor's top and foot, and the layout as a whole. */
#include "screens/editor/parts.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

#define PLIES_WIDTH 150.0
#define TOOL_WIDTH 72.0

static Widget *add(Layout *layout, Rect *row, const char *label, EditCommand command,
                   const char *tip)
{
    Widget *button = layout_add_to_row(layout, row, label, edit_action(command, 0));
    button->tip = tip;
    return button;
}

static Widget *add_glyph(Layout *layout, Rect rect, Glyph glyph, MenuAction action, const char *tip)
{
    Widget *button = layout_add(layout, WIDGET_GLYPH, rect, "", action);
    button->glyph = glyph;
    button->tip = tip;
    return button;
}

/* Narrows the buttons from `first` on, if they would end past `right`. */
static void squeeze(Layout *layout, size_t first, double right)
{
    const Rect last = layout->items[layout->count - 1].rect;
    const double each = fmax(last.left + last.width - right, 0) / (double)(layout->count - first);
    for (size_t i = first; i < layout->count; i++) {
        layout->items[i].rect.left -= each * (double)(i - first);
        layout->items[i].rect.width -= each;
    }
}

static void lay_out_top_bar(const Editor *editor, Layout *layout)
{
    const StageFile *file = editor->editing.file;
    const Document *document = &file->document;
    const double right = editor->screen.x - 44;
    char snap[48];
    snprintf(snap, sizeof snap, "Snap %s",
             editor_grid(editor) > 10 ? number_text(editor_grid(editor)).text : "off");
    layout_add(layout, WIDGET_PANEL, (Rect){0, 0, editor->screen.x, EDITOR_TOP_BAR}, "",
               (MenuAction){0});
    const size_t first = layout->count;
    Rect row = {8, 8, 0, 30};
    add(layout, &row, "Menu", EDIT_MENU, "Leave the editor for the list of stages.");
    add(layout, &row, "Play", EDIT_PLAY,
        "Tab switches between playing and editing. P plays from the pointer.");
    add(layout, &row, "Save", EDIT_SAVE, "Ctrl+S. It is lit while there is something to save.")
        ->on = stage_file_is_unsaved(file) || !file->on_disk;
    add(layout, &row, "Pack", EDIT_PACK,
        "Put this stage in a pack, arrange the pack, and send it.");
    add(layout, &row, "Undo", EDIT_UNDO, "Ctrl+Z")->disabled = !document->done;
    add(layout, &row, "Redo", EDIT_REDO, "Ctrl+Y")->disabled =
        document->done == document->history.count;
    add(layout, &row, "Paste", EDIT_PASTE,
        "Any stage lines that you have copied. Ctrl+V puts them at the pointer, and with Shift "
        "they go where they are written.")
        ->action.argument = PASTE_IN_VIEW;
    add(layout, &row, snap, EDIT_SNAP, "G changes the grid that pieces snap to.");
    add(layout, &row, "Fit", EDIT_FIT,
        "F shows the whole stage. The wheel zooms, and a right drag moves the view.");
    add(layout, &row, "Falls", EDIT_FALLS, "T has a model player try it, and shows where it falls.")
        ->on = editor->testing.player != NULL;
    add(layout, &row, "Help", EDIT_HELP, "H lists the keys.")->on = editor->help;
    squeeze(layout, first, right);
    if (right - row.left > 80)
        layout_add_text(layout, (ScreenPoint){right - 6, EDITOR_TOP_BAR / 2}, right - row.left - 16,
                        (TextLook){15, TEXT_SOFT, ALIGN_RIGHT}, "%s", path_name(file->path));
    add_glyph(layout, (Rect){right + 6, 8, 30, 30}, GLYPH_PANEL, edit_action(EDIT_INSPECTOR, 0),
              "I hides or shows the inspector.");
}

static void lay_out_testing(const Editor *editor, Layout *layout)
{
    const Rect canvas = editor_canvas(editor);
    const size_t first = layout->count;
    Rect row = {0, canvas.top + canvas.height - 62, 0, 30};
    add(layout, &row, editor->testing.player, EDIT_PLAYER,
        "The model player, which is not calibrated against people. Click for the next.");
    add(layout, &row, "Flock", EDIT_FLOCK, "K plays a dozen of its runs at once.")->on =
        editor->testing.flocking;
    layout_shift(layout, first, canvas.width - row.left - 4);
}

static void lay_out_tools(const Editor *editor, Layout *layout, double top)
{
    const size_t first = layout->count;
    int tool = NO_TOOL;
    for (int place = 0; !place || tool != NO_TOOL; tool = tray_tool(editor->tray, place++)) {
        Widget *button = layout_add(
            layout, WIDGET_TOOL, (Rect){8 + place * TOOL_WIDTH, top, TOOL_WIDTH - 4, 60},
            tool == NO_TOOL ? "select" : tool_at(tool)->name, edit_action(EDIT_TOOL, tool));
        button->on = tool == editor->tool;
        button->tip = tool == NO_TOOL
                          ? "Click a piece or drag a box. Click again for what is behind "
                            "it. Shift adds to the selection."
                          : tool_at(tool)->tip;
    }
    squeeze(layout, first, editor->screen.x - PLIES_WIDTH - 16);
}

static void lay_out_time(const Editor *editor, Layout *layout, Rect room)
{
    const int32_t longest = editor_longest_round(editor);
    const int32_t scrub = editor->editing.scrub;
    if (!longest)
        return;
    add_glyph(layout, (Rect){room.left, room.top, room.height, room.height},
              editor->rolling ? GLYPH_PAUSE : GLYPH_PLAY, edit_action(EDIT_ROLL, 0),
              "Space lets time run, to show where moving things go.");
    room = (Rect){room.left + room.height + 2, room.top, room.width - room.height - 2, room.height};
    Widget *slider = layout_add(layout, WIDGET_SLIDER, room, "", edit_action(EDIT_SCRUB, 0));
    slider->track = (Rect){room.left + 12, room.top, room.width - 12 - 58, room.height};
    slider->amount = fmin((double)scrub / longest, 1);
    slider->on = scrub;
    slider->tip = "Drag to see where moving things are at that time. At 0 they are as written.";
    snprintf(slider->value, sizeof slider->value, "%.20s s", number_fixed(scrub / 6, 1).text);
}

static void lay_out_plies(const Editor *editor, Layout *layout, ScreenPoint corner)
{
    static const char *const names[PLY_COUNT] = {"Ground", "Things", "Dressing"};
    for (Ply ply = 0; ply < PLY_COUNT; ply++) {
        const bool hidden = editor->editing.hidden >> ply & 1;
        const bool locked = editor->editing.locked >> ply & 1;
        const double top = corner.y + 30 * ply;
        layout_add_text(layout, (ScreenPoint){corner.x + PLIES_WIDTH - 74, top + 13}, 80,
                        (TextLook){14, hidden ? TEXT_SOFT : TEXT_PLAIN, ALIGN_RIGHT}, "%s",
                        names[ply]);
        add_glyph(layout, (Rect){corner.x + PLIES_WIDTH - 66, top, 31, 27},
                  hidden ? GLYPH_SHUT_EYE : GLYPH_EYE, edit_action(EDIT_HIDE, (int)ply),
                  "Hides this layer, or shows it again.")
            ->on = hidden;
        add_glyph(layout, (Rect){corner.x + PLIES_WIDTH - 31, top, 31, 27},
                  locked ? GLYPH_LOCK : GLYPH_OPEN_LOCK, edit_action(EDIT_LOCK, (int)ply),
                  "While this layer is locked, clicks go through it.")
            ->on = locked;
    }
}

static void lay_out_palette(const Editor *editor, Layout *layout)
{
    const double top = editor->screen.y - EDITOR_PALETTE;
    const double right = editor->screen.x - PLIES_WIDTH - 8;
    layout_add(layout, WIDGET_PANEL, (Rect){0, top, editor->screen.x, EDITOR_PALETTE}, "",
               (MenuAction){0});
    double left = 8;
    for (Tray tray = 0; tray < TRAY_COUNT; tray++) {
        const double width = ruler_width(layout->ruler, tray_names[tray], TOOL_TEXT_SIZE) + 18;
        layout_add(layout, WIDGET_TAB, (Rect){left, top + 2, width, 28}, tray_names[tray],
                   edit_action(EDIT_TRAY, (int)tray))
            ->on = tray == editor->tray;
        left += width;
    }
    lay_out_tools(editor, layout, top + 34);
    const double width = fmin(right - left - 12, 420);
    lay_out_time(editor, layout, (Rect){right - width, top + 5, width, 25});
    lay_out_plies(editor, layout, (ScreenPoint){right, top + 6});
}

void editor_lay_out(const Editor *editor, Layout *layout)
{
    layout->size = editor->screen;
    layout->ruler = editor->ruler;
    if (!editor->hide_inspector)
        inspector_lay_out(editor, layout);
    lay_out_top_bar(editor, layout);
    if (editor->testing.player)
        lay_out_testing(editor, layout);
    lay_out_palette(editor, layout);
    if (typing_is_apart(editor))
        typing_lay_out(editor, layout);
    if (editor_is_browsing(editor))
        browser_lay_out(editor, layout);
}

Rect editor_typing_place(const Editor *editor)
{
    Layout layout = {0};
    editor_lay_out(editor, &layout);
    Rect place = editor_field_box(editor, &layout);
    layout_free(&layout);
    FieldExcerpt excerpt = text_field_excerpt(&editor->field);
    const bool from_left = !editor->field.selected && excerpt.flow != FLOW_RIGHT_TO_LEFT;
    char *before =
        mem_copy_text(buffer_string(&excerpt.text), from_left ? excerpt.unfinished_from : 0);
    place.left +=
        fmin(ruler_width(editor->ruler, before, editor_field_text_size(editor)), place.width);
    place.width = 2;
    place.height = fmax(place.height, 1); /* typing goes on, though the field be out of sight */
    free(before);
    buffer_free(&excerpt.text);
    return place;
}
