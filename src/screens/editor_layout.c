/* Where the editor's buttons are. */
#include "screens/editor.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"

enum { PALETTE_ROWS = 2 };

static Widget *add(Layout *layout, Rect *row, const char *label, EditCommand command,
                   const char *tip)
{
    Widget *button = layout_add_to_row(layout, row, label, (MenuAction){(int)command, 0});
    button->tip = tip;
    return button;
}

static void add_move_key(Layout *layout, Rect *row, const Stage *stage, const char *label,
                         FeelKey key)
{
    Widget *button = add(layout, row, label, EDIT_MOVE_KEY, feel_keys[key].help);
    button->action.argument = (int)key;
    button->on = stage->feel.values[key] != 0;
}

static void lay_out_top_bar(const Editor *editor, Layout *layout)
{
    const StageFile *file = editor->editing.file;
    const Stage *stage = file->stage;
    const Document *document = &file->document;
    char text[96];
    layout_add(layout, WIDGET_PANEL, (Rect){0, 0, editor->screen.x, EDITOR_TOP_BAR}, "",
               (MenuAction){0});

    Rect row = {8, 8, 0, 30};
    add(layout, &row, "Menu", EDIT_MENU, "Leave the editor for the list of stages.");
    add(layout, &row, "Play", EDIT_PLAY,
        "Tab switches between playing and editing. P plays from the pointer.");
    add(layout, &row, "Save", EDIT_SAVE, "Ctrl+S. It is lit while there is something to save.")
        ->on = stage_file_is_unsaved(file) || !file->on_disk;
    add(layout, &row, "Undo", EDIT_UNDO, "Ctrl+Z")->disabled = !document->done;
    add(layout, &row, "Redo", EDIT_REDO, "Ctrl+Y")->disabled =
        document->done == document->history.count;
    snprintf(text, sizeof text, "Snap %s",
             editor_grid(editor) > 10 ? number_text(editor_grid(editor)).text : "off");
    add(layout, &row, text, EDIT_SNAP, "G changes the grid that pieces snap to.");
    add(layout, &row, "Falls", EDIT_FALLS, "T shows where a model player falls.")->on =
        editor->testing.player != NULL;
    add(layout, &row, "Help", EDIT_HELP, "H lists the keys.")->on = editor->help;

    /* The stage's own settings stand at the right, and the name has what room is left. */
    const double name_left = row.left + 12;
    const size_t first = layout->count;
    row.left = 0;
    snprintf(text, sizeof text, "%.12s", path_name(stage->theme_name));
    add(layout, &row, text, EDIT_THEME, "The theme. Click for the next.");
    snprintf(text, sizeof text, "%.12s", stage->feel_name);
    add(layout, &row, text, EDIT_FEEL, "The feel. Click for the next; F2 tunes it.");
    add_move_key(layout, &row, stage, "dash", FEEL_DASH);
    add_move_key(layout, &row, stage, "wall jump", FEEL_WALL_JUMP);
    add_move_key(layout, &row, stage, "pounce", FEEL_POUNCE);
    const double left = editor->screen.x - row.left - 2;
    layout_shift(layout, first, left);
    Widget *name =
        add(layout, &row, stage->name, EDIT_NAME, "The stage's name. Click to change it.");
    name->rect.width = fmin(name->rect.width + 10, left - name_left - 6);
    name->rect.left = left - 6 - name->rect.width;
}

static void lay_out_testing(const Editor *editor, Layout *layout)
{
    const size_t first = layout->count;
    Rect row = {0, EDITOR_TOP_BAR + 10, 0, 30};
    add(layout, &row, editor->testing.player, EDIT_PLAYER,
        "The model player, which is not calibrated against people. Click for the next.");
    add(layout, &row, "Flock", EDIT_FLOCK, "K plays a dozen of its runs at once.")->on =
        editor->testing.flocking;
    layout_shift(layout, first, editor->screen.x - row.left - 2);
}

static void lay_out_palette(const Editor *editor, Layout *layout)
{
    const double top = editor->screen.y - EDITOR_PALETTE;
    const int columns = (tool_count() + PALETTE_ROWS) / PALETTE_ROWS;
    const double width = fmin((editor->screen.x - 8) / columns, 100);
    const double height = (EDITOR_PALETTE - 6) / PALETTE_ROWS;
    layout_add(layout, WIDGET_PANEL, (Rect){0, top, editor->screen.x, EDITOR_PALETTE}, "",
               (MenuAction){0});
    for (int tool = NO_TOOL; tool < tool_count(); tool++) {
        const int row = (tool + 1) / columns;
        const double left = editor->screen.x / 2 + width * ((tool + 1) % columns - columns / 2.0);
        Widget *button = layout_add(
            layout, WIDGET_TOOL, (Rect){left + 1, top + 4 + row * height, width - 2, height - 2},
            tool == NO_TOOL ? "select" : tool_at(tool)->name, (MenuAction){EDIT_TOOL, tool});
        button->on = tool == editor->tool;
        button->tip = tool == NO_TOOL ? "Click a piece or drag a box. Shift adds to the selection."
                                      : tool_at(tool)->tip;
    }
}

void editor_lay_out(const Editor *editor, Layout *layout)
{
    lay_out_top_bar(editor, layout);
    if (editor->testing.player)
        lay_out_testing(editor, layout);
    lay_out_palette(editor, layout);
    if (editor->editing.selection.count && editor->drag == DRAG_NONE && editor->tool == NO_TOOL)
        editor_lay_out_selection(editor, layout);
}

Rect editor_field_box(const Editor *editor)
{
    return (Rect){editor->screen.x / 2 - 356, editor->screen.y - EDITOR_PALETTE - 196, 712, 40};
}

Rect editor_typing_place(const Editor *editor)
{
    FieldExcerpt excerpt = text_field_excerpt(&editor->field);
    const bool from_left = !editor->field.selected && excerpt.flow != FLOW_RIGHT_TO_LEFT;
    char *before =
        mem_copy_text(buffer_string(&excerpt.text), from_left ? excerpt.unfinished_from : 0);
    Rect place = editor_field_box(editor);
    place.left += fmin(ruler_width(editor->ruler, before, FIELD_TEXT_SIZE), place.width);
    place.width = 2;
    free(before);
    buffer_free(&excerpt.text);
    return place;
}
