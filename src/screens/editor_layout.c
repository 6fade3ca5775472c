/* Where the editor's buttons are. */
#include "screens/editor.h"

#include <math.h>
#include <stdio.h>

static Widget *add(Widgets *widgets, Rect *row, const char *label, EditCommand command,
                   const char *tip)
{
    Widget *button = widgets_add_button(widgets, row, label, (int)command, 0);
    button->tip = tip;
    return button;
}

static void add_move_key(Widgets *widgets, Rect *row, const Stage *stage, const char *label,
                         FeelKey key)
{
    Widget *button = add(widgets, row, label, EDIT_MOVE_KEY, feel_keys[key].help);
    button->argument = (int)key;
    button->on = stage->feel.values[key] != 0;
}

static void lay_out_top_bar(const Editor *editor, Widgets *widgets)
{
    const StageFile *file = editor->editing.file;
    const Stage *stage = file->stage;
    const Document *document = &file->document;
    char text[96];
    widgets_add(widgets, WIDGET_PANEL, (Rect){0, 0, editor->screen.x, EDITOR_TOP_BAR}, "");

    Rect row = {8, 8, 0, 30};
    add(widgets, &row, "Menu", EDIT_MENU, "Leave the editor for the list of stages.");
    add(widgets, &row, "Play", EDIT_PLAY,
        "Tab switches between playing and editing. P plays from the pointer.");
    add(widgets, &row, "Save", EDIT_SAVE, "Ctrl+S. It is lit while there is something to save.")
        ->on = stage_file_is_unsaved(file) || !file->on_disk;
    add(widgets, &row, "Undo", EDIT_UNDO, "Ctrl+Z")->disabled = !document->done;
    add(widgets, &row, "Redo", EDIT_REDO, "Ctrl+Y")->disabled =
        document->done == document->history.count;
    snprintf(text, sizeof text, "Snap %s",
             editor_grid(editor) > 10 ? number_text(editor_grid(editor)).text : "off");
    add(widgets, &row, text, EDIT_SNAP, "G changes the grid that pieces snap to.");
    add(widgets, &row, "Help", EDIT_HELP, "H lists the keys.")->on = editor->help;

    /* The stage's own settings stand at the right, and the name has what room is left. */
    const double name_left = row.left + 12;
    const int first = widgets->count;
    row.left = 0;
    add(widgets, &row, stage->theme, EDIT_THEME, "The theme. Click for the next.");
    snprintf(text, sizeof text, "%.12s", stage->feel_name);
    add(widgets, &row, text, EDIT_FEEL, "The feel. Click for the next; F2 tunes it.");
    add_move_key(widgets, &row, stage, "dash", FEEL_DASH);
    add_move_key(widgets, &row, stage, "wall jump", FEEL_WALL_JUMP);
    const double left = editor->screen.x - row.left - 2;
    for (int i = first; i < widgets->count; i++)
        widgets->items[i].rect.left += left;
    Widget *name =
        add(widgets, &row, stage->name, EDIT_NAME, "The stage's name. Click to change it.");
    name->rect.width = fmin(name->rect.width + 10, left - name_left - 6);
    name->rect.left = left - 6 - name->rect.width;
}

static void lay_out_palette(const Editor *editor, Widgets *widgets)
{
    const double top = editor->screen.y - EDITOR_PALETTE;
    const double width = fmin((editor->screen.x - 8) / (tool_count() + 1), 68);
    widgets_add(widgets, WIDGET_PANEL, (Rect){0, top, editor->screen.x, EDITOR_PALETTE}, "");
    for (int tool = NO_TOOL; tool < tool_count(); tool++) {
        const double left = editor->screen.x / 2 + width * (tool + 1 - (tool_count() + 1) / 2.0);
        Widget *button = widgets_add(widgets, WIDGET_TOOL,
                                     (Rect){left + 1, top + 4, width - 2, EDITOR_PALETTE - 8},
                                     tool == NO_TOOL ? "select" : tool_at(tool)->name);
        button->command = EDIT_TOOL;
        button->argument = tool;
        button->on = tool == editor->tool;
        button->tip = tool == NO_TOOL ? "Click a piece or drag a box. Shift adds to the selection."
                                      : tool_at(tool)->tip;
    }
}

static void add_stepper(Widgets *widgets, Rect *row, const PieceLine *piece, int number,
                        const char *name)
{
    char text[64];
    snprintf(text, sizeof text, "%s %s", name, number_text(piece->numbers[number]).text);
    const double width = *name ? 76 : 32; /* fixed, so that "+" stays under the pointer */
    widgets_add_button(widgets, row, "-", EDIT_LESS, number);
    widgets_add(widgets, WIDGET_LABEL, (Rect){row->left - 6, row->top, width, row->height}, text);
    row->left += width - 6;
    widgets_add_button(widgets, row, "+", EDIT_MORE, number);
}

static void add_piece_settings(Widgets *widgets, Rect *row, const PieceLine *piece)
{
    add(widgets, row, "Text", EDIT_TEXT,
        piece_types[piece->kind]->traits & TRAIT_SPEAKS
            ? "Enter changes what the sign says."
            : "Enter opens the piece's line, to type exact numbers.");
    for (TypeId ending = FIRST_ENDING; ending < TYPE_COUNT; ending++) {
        const PieceType *type = piece_types[ending];
        if (!kind_takes(piece->kind, ending))
            continue;
        Widget *toggle = add(widgets, row, type->toggle, EDIT_ENDING, type->toggle_tip);
        toggle->argument = (int)ending;
        toggle->on = line_has(piece, ending);
        for (int i = 0; line_has(piece, ending) && i < MOST_STEPPERS && type->steppers[i].label;
             i++)
            add_stepper(widgets, row, piece, type->steppers[i].number, type->steppers[i].label);
    }
}

static void lay_out_selection(const Editor *editor, Widgets *widgets)
{
    const Piece *piece = editing_only_piece(&editor->editing);
    const double top = editor->screen.y - EDITOR_PALETTE - 42;
    const int first = widgets->count;
    widgets_add(widgets, WIDGET_PANEL, (Rect){0, top, 0, 42}, "");
    Rect row = {6, top + 7, 0, 30};
    if (piece)
        add_piece_settings(widgets, &row, &piece->written);
    add(widgets, &row, "Duplicate", EDIT_DUPLICATE, "Ctrl+D makes a duplicate beside it.");
    add(widgets, &row, "Delete", EDIT_DELETE, "Delete or Backspace.");
    widgets->items[first].rect.width = row.left;
    for (int i = first; i < widgets->count; i++)
        widgets->items[i].rect.left += (editor->screen.x - row.left) / 2;
}

void editor_lay_out(const Editor *editor, Widgets *widgets)
{
    lay_out_top_bar(editor, widgets);
    lay_out_palette(editor, widgets);
    if (editor->editing.selection.count && editor->drag == DRAG_NONE && editor->tool == NO_TOOL)
        lay_out_selection(editor, widgets);
}
