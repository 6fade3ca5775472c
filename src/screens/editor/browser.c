/* The panel of pictures that a prop, a friend, a material, a theme, a tune or a feel is chosen
 * from.
 */
#include "screens/editor/parts.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"

#define GAP 8.0

typedef struct {
    const char *title;
    ScreenPoint cell;     /* the least size of each */
    StageSetting setting; /* that it chooses, if it is for the whole stage */
} Showroom;

static const Showroom showrooms[GALLERY_KINDS] = {
    [GALLERY_PROPS] = {"Props", {104, 112}, STAGE_SETTING_COUNT},
    [GALLERY_FRIENDS] = {"Friends", {124, 132}, STAGE_SETTING_COUNT},
    [GALLERY_MATERIALS] = {"Materials", {170, 132}, STAGE_SETTING_COUNT},
    [GALLERY_THEMES] = {"Themes", {124, 104}, STAGE_THEME},
    [GALLERY_TUNES] = {"Music", {340, 80}, STAGE_MUSIC},
    [GALLERY_FEELS] = {"Feels", {340, 80}, STAGE_FEEL}};

void browser_open(Editor *editor, GalleryKind kind)
{
    gallery_free(&editor->gallery);
    editor->gallery = gallery_load(kind, editor->editing.file);
    text_field_open(&editor->field, showrooms[kind].title, "", 0, false);
    editor->field_for = edit_action(EDIT_FILTER, 0);
    editor->scrolls[SCROLL_BROWSER] = 0;
}

static void give_to_selection(Editing *editing, GalleryKind kind, const char *name)
{
    editing_begin_gesture(editing);
    for (size_t i = 0; i < editing->originals.count; i++) {
        PieceLine *piece = &editing->originals.items[i].piece;
        if (kind == GALLERY_MATERIALS)
            *piece = shape_of_material(*piece, word_find(word_from(name), MATERIAL_NAMES));
        else if (piece->picture.length)
            piece->picture = word_from(name);
    }
    editing_write_back(editing);
}

static void choose(Editor *editor, const char *name)
{
    const GalleryKind kind = editor->gallery.kind;
    if (showrooms[kind].setting != STAGE_SETTING_COUNT) {
        stage_setting_set_text(&editor->editing, showrooms[kind].setting, name);
    } else if (editor->tool == NO_TOOL) {
        give_to_selection(&editor->editing, kind, name);
    } else if (kind == GALLERY_MATERIALS) {
        editor->brush.material = word_find(word_from(name), MATERIAL_NAMES);
    } else {
        free(editor->brush.picture);
        editor->brush.picture = mem_copy_string(name);
    }
    text_field_close(&editor->field);
}

void browser_choose(Editor *editor, int exhibit)
{
    if (editor_is_browsing(editor) && (size_t)exhibit < editor->gallery.count)
        choose(editor, editor->gallery.items[exhibit].name);
}

/* The one of that very name, or else the first that is shown, or else a file that is elsewhere. */
void browser_choose_typed(Editor *editor)
{
    const Gallery *gallery = &editor->gallery;
    const char *typed = buffer_string(&editor->field.text);
    const char *name = NULL;
    for (size_t i = 0; i < gallery->count; i++) {
        const Exhibit *item = &gallery->items[i];
        if (exhibit_is_called(item, word_from(typed)) || (!name && exhibit_matches(item, typed)))
            name = item->name;
    }
    if (!name && gallery->kind != GALLERY_MATERIALS && file_name_is_path(word_from(typed)))
        name = typed;
    if (name && *typed)
        choose(editor, name);
}

/* The caller frees it. */
static char *present_choice(const Editor *editor)
{
    const GalleryKind kind = editor->gallery.kind;
    const Piece *piece = editing_only_piece(&editor->editing);
    if (showrooms[kind].setting != STAGE_SETTING_COUNT)
        return stage_setting_text(editor_stage(editor), showrooms[kind].setting);
    if (kind == GALLERY_MATERIALS) {
        const int material = piece ? shape_material(&piece->written) : editor->brush.material;
        return mem_copy_string(material < 0 ? "" : material_names[material]);
    }
    if (piece && piece->written.picture.length)
        return mem_copy_text(piece->written.picture.text, piece->written.picture.length);
    return mem_copy_string(editor->brush.picture ? editor->brush.picture : "");
}

static void add_cells(const Editor *editor, Layout *layout, Rect window, int columns, double step)
{
    const Gallery *gallery = &editor->gallery;
    const double width = (window.width + GAP) / columns;
    const size_t first = layout->count;
    char *present = present_choice(editor);
    int shown = 0;
    for (size_t i = 0; i < gallery->count; i++) {
        const Exhibit *exhibit = &gallery->items[i];
        if (!exhibit_matches(exhibit, buffer_string(&editor->field.text)))
            continue;
        const int row = shown / columns;
        Widget *cell = layout_add(layout, WIDGET_PICTURE,
                                  (Rect){window.left + shown++ % columns * width,
                                         window.top + row * step, width - GAP, step - GAP},
                                  *exhibit->name ? exhibit->name : "the theme's",
                                  edit_action(EDIT_CHOOSE, (int)i));
        cell->on = exhibit_is_called(exhibit, word_from(present));
    }
    free(present);
    const int rows = (shown + columns - 1) / columns;
    window.width += GAP / 2;
    layout_scroll(layout, first, window, rows * step - GAP,
                  round(editor->scrolls[SCROLL_BROWSER] / step) * step,
                  edit_action(EDIT_SCROLL, SCROLL_BROWSER));
    if (!shown)
        layout_add_text(layout, (ScreenPoint){window.left + window.width / 2, window.top + 40},
                        window.width, (TextLook){17, TEXT_SOFT, ALIGN_CENTRE},
                        "Nothing has those letters. For a file of your own, type its path and "
                        "press Enter.");
}

void browser_lay_out(const Editor *editor, Layout *layout)
{
    const Gallery *gallery = &editor->gallery;
    const Showroom *room = &showrooms[gallery->kind];
    const ScreenPoint screen = editor->screen;
    const double width = fmin(screen.x - 32, gallery->count > 12 ? 1040 : 780);
    const int columns = (int)fmax((width - 44 + GAP) / (room->cell.x + GAP), 1);
    const double step = room->cell.y + GAP;
    const double rows =
        fmin(floor((screen.y - 130) / step), ceil((double)gallery->count / columns));
    const Rect panel = {(screen.x - width) / 2, (screen.y - rows * step - 104) / 2, width,
                        rows * step + 104};
    layout_add(layout, WIDGET_VEIL, (Rect){0, 0, screen.x, screen.y}, "",
               edit_action(EDIT_CLOSE, 0));
    layout_add(layout, WIDGET_PANEL, panel, "", (MenuAction){0});
    layout_add_text(layout, (ScreenPoint){panel.left + 22, panel.top + 34}, 200,
                    (TextLook){.size = 24}, "%s", room->title);
    layout_add_text(layout, (ScreenPoint){panel.left + width - 340, panel.top + 34}, 200,
                    (TextLook){15, TEXT_SOFT, ALIGN_RIGHT}, "Type to find");
    layout_add(layout, WIDGET_FIELD, (Rect){panel.left + width - 330, panel.top + 16, 264, 36}, "",
               editor->field_for);
    layout_add(layout, WIDGET_GLYPH, (Rect){panel.left + width - 58, panel.top + 16, 36, 36}, "",
               edit_action(EDIT_CLOSE, 1))
        ->glyph = GLYPH_CROSS;
    add_cells(editor, layout,
              (Rect){panel.left + 22, panel.top + 66, width - 44, rows * step - GAP}, columns,
              step);

    const Widget *pointed = layout_widget_at(layout, editor->pointer);
    if (pointed && pointed->kind == WIDGET_PICTURE)
        layout_add_text(layout, (ScreenPoint){screen.x / 2, panel.top + panel.height - 24},
                        width - 44, (TextLook){15, TEXT_SOFT, ALIGN_CENTRE}, "%s",
                        gallery->items[pointed->action.argument].about);
}
