/* The buttons for what is selected: a row of endings, and above it their settings. */
#include "screens/editor.h"

#include <math.h>

#define ROW_HEIGHT 36.0

/* Rows fill from the bottom up, each on a panel of its own. */
typedef struct {
    Layout *layout;
    double screen_width;
    Rect row;
    size_t panel; /* the first widget of the row */
} Bar;

static void begin_row(Bar *bar)
{
    bar->row = (Rect){6, bar->row.top - ROW_HEIGHT - 4, 0, 30};
    bar->panel = bar->layout->count;
    layout_add(bar->layout, WIDGET_PANEL, (Rect){0, bar->row.top - 4, 0, ROW_HEIGHT + 2}, "",
               (MenuAction){0});
}

static void end_row(Bar *bar)
{
    bar->layout->items[bar->panel].rect.width = bar->row.left;
    layout_shift(bar->layout, bar->panel, (bar->screen_width - bar->row.left) / 2);
}

static Widget *add(Bar *bar, const char *label, MenuAction action, const char *tip)
{
    Widget *button = layout_add_to_row(bar->layout, &bar->row, label, action);
    button->tip = tip;
    return button;
}

static void add_label(Bar *bar, const char *name, const char *value, double width)
{
    const Rect row = bar->row;
    layout_add_text(bar->layout, (ScreenPoint){row.left - 6 + width / 2, row.top + row.height / 2},
                    INFINITY, (TextLook){14, TEXT_PLAIN, ALIGN_CENTRE}, "%s %s", name, value);
    bar->row.left += width - 6;
}

static void add_stepper(Bar *bar, const char *name, Milli value, MenuAction less, MenuAction more)
{
    bar->row.left += 10; /* so that each pair is seen to go with its own number */
    add(bar, "-", less, NULL);
    /* Its width is fixed, so that "+" stays under the pointer. */
    add_label(bar, name, number_text(value).text, *name ? 76 : 32);
    add(bar, "+", more, NULL);
}

static void add_settings(Bar *bar, const PieceLine *piece, const PieceType *type)
{
    add_label(bar, type->name, "", ruler_width(bar->layout->ruler, type->name, 14) + 26);
    if (type->names_signal)
        add(bar, word_text(piece->signals[type->signal_use]).text,
            (MenuAction){EDIT_SIGNAL, (int)type->signal_use},
            "The signal. Click for the next, or press Enter and type any name.");
    for (int i = 0; i < type_number_count(type); i++) {
        const NumberInfo *info = &type->numbers[i];
        const int number = type->first_number + i;
        if (info->role == ROLE_SWITCH)
            add(bar, info->word, (MenuAction){EDIT_CYCLE, number}, NULL)->on =
                piece->numbers[number];
        if (info->role == ROLE_CHOICE)
            add(bar, info->choices.first[piece->numbers[number]], (MenuAction){EDIT_CYCLE, number},
                "Click for the next.");
    }
    for (int i = 0; i < MOST_STEPPERS && type->steppers[i].label; i++) {
        const int number = type->steppers[i].number;
        add_stepper(bar, type->steppers[i].label, piece->numbers[number],
                    (MenuAction){EDIT_LESS, number}, (MenuAction){EDIT_MORE, number});
    }
    if (type->has_points)
        add_stepper(bar, "points", piece->point_count * MILLI_ONE, (MenuAction){EDIT_POINTS, -1},
                    (MenuAction){EDIT_POINTS, 1});
}

static void add_all_settings(Bar *bar, const PieceLine *piece)
{
    enum { WIDEST_SETTINGS = 600 };
    bool begun = false;
    for (TypeId id = piece->kind; id < TYPE_COUNT; id = line_next_type(piece, id)) {
        const PieceType *type = piece_types[id];
        if (!type->names_signal && !type->steppers[0].label && type->numbers[0].role != ROLE_CHOICE)
            continue;
        if (!begun || bar->row.left + WIDEST_SETTINGS > bar->screen_width) {
            end_row(bar);
            begin_row(bar);
        }
        begun = true;
        add_settings(bar, piece, type);
    }
}

static void add_endings(Bar *bar, const PieceLine *piece)
{
    add(bar, "Text", (MenuAction){EDIT_TEXT, 0},
        piece_types[piece->kind]->traits & TRAIT_SPEAKS
            ? "Enter changes what it says."
            : "Enter opens the piece's line, to type exact numbers.");
    for (TypeId ending = FIRST_ENDING; ending < TYPE_COUNT; ending++) {
        const PieceType *type = piece_types[ending];
        if (kind_takes(piece->kind, ending))
            add(bar, type->toggle, (MenuAction){EDIT_ENDING, (int)ending}, type->toggle_tip)->on =
                line_has(piece, ending);
    }
}

void editor_lay_out_selection(const Editor *editor, Layout *layout)
{
    const Piece *piece = editing_only_piece(&editor->editing);
    Bar bar = {layout, editor->screen.x, .row.top = editor->screen.y - EDITOR_PALETTE + 2};
    begin_row(&bar);
    if (piece)
        add_endings(&bar, &piece->written);
    add(&bar, "Duplicate", (MenuAction){EDIT_DUPLICATE, 0}, "Ctrl+D makes a duplicate beside it.");
    add(&bar, "Delete", (MenuAction){EDIT_DELETE, 0}, "Delete or Backspace.");
    if (piece)
        add_all_settings(&bar, &piece->written);
    end_row(&bar);
}
