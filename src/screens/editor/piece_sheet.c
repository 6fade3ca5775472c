/* The inspector's sheets for the selection, and for the tool in hand. */
#include "screens/editor/parts.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "editor/wiring.h"
#include "level/stage_text.h"

static char *copy_of(Word word)
{
    return mem_copy_text(word.length ? word.text : "", word.length);
}

static void add_material(Form *form, int material, bool mixed)
{
    const char *name = material < 0 ? "the theme's" : material_names[material];
    form_add_button(form, "material", mixed ? "several" : name,
                    edit_action(EDIT_BROWSE, GALLERY_MATERIALS))
        ->tip = "What it is made of, which also decides the footsteps.";
}

static void add_picture(Form *form, const PieceLine *piece)
{
    const bool speaks = piece_types[piece->kind]->traits & TRAIT_SPEAKS;
    char *name = copy_of(piece->picture);
    form_add_button(form, "picture", name,
                    edit_action(EDIT_BROWSE, speaks ? GALLERY_FRIENDS : GALLERY_PROPS))
        ->tip = "Click to choose another.";
    free(name);
}

static void add_number(Form *form, const PieceLine *piece, const PieceType *type, int which)
{
    const NumberInfo info = type_number(type, which);
    const int number = type->first_number + which;
    const Milli value = piece->numbers[number];
    const WordText name = number_name(type, which);
    const MenuAction more = edit_action(EDIT_MORE, number);
    if (info.role == ROLE_SWITCH) {
        form_add_check(form, name.text, value, more);
    } else if (info.role == ROLE_CHOICE) {
        form_add_button(form, name.text, info.choices.first[value], more)->tip =
            "Click for the next.";
    } else {
        const bool none = info.optional && !value;
        Widget *field = form_add_stepper(form, name.text, none ? "none" : number_text(value).text,
                                         edit_action(EDIT_NUMBER, number),
                                         edit_action(EDIT_LESS, number), more);
        field->on = !none;
        field->tip = "Click to type it, or drag it sideways.";
    }
}

static void add_signal(Form *form, const PieceLine *piece, SignalUse use)
{
    form_add_stepper(form, "signal", word_text(piece->signals[use]).text,
                     edit_action(EDIT_SIGNAL_NAME, (int)use),
                     edit_action(EDIT_LAST_SIGNAL, (int)use),
                     edit_action(EDIT_NEXT_SIGNAL, (int)use))
        ->tip =
        use == SIGNAL_GIVEN
            ? "Any word. If this is its only source, the wired pieces take the new name too."
            : "Any word that a key, bell, plate, trigger or beat has; or flip.";
    for (SignalUse other = SIGNAL_IF; use != SIGNAL_GIVEN && other < SIGNAL_USES; other++) {
        const PieceType *type = piece_types[ending_of_use(other)];
        if (other == use || (shape_can_use(piece, other) && !piece->signals[other].length))
            form_add_chip(form, type->name, edit_action(EDIT_USE, (int)(use * SIGNAL_USES + other)),
                          type->toggle_tip)
                ->on = other == use;
    }
}

static void add_type(Form *form, const PieceLine *piece, const PieceType *type)
{
    if (type->names_picture)
        add_picture(form, piece);
    if (type->names_signal)
        add_signal(form, piece, type->signal_use);
    for (int i = 0; i < line_number_count(piece, type); i++)
        add_number(form, piece, type, i);
    if (type->has_points) {
        form_add_chip(form, "Add a point", edit_action(EDIT_POINTS, 1), NULL)->disabled =
            piece->point_count == MOST_POINTS;
        form_add_chip(form, "Remove the last", edit_action(EDIT_POINTS, -1), NULL)->disabled =
            piece->point_count == 1;
    }
}

static void add_words(Form *form, const char *label, Word words, MenuAction action, const char *tip)
{
    Widget *field =
        form_add_field(form, label, words.length ? word_text(words).text : "none", action);
    field->on = words.length;
    field->tip = tip;
}

static void add_order(const Editor *editor, Form *form, const Piece *piece)
{
    const bool flag = piece_is(piece, TRAIT_CHECKPOINT);
    const char *tip = flag ? "Flags count in the order of their lines."
                           : "A prop covers those whose lines come before its own.";
    if (!flag && !piece->written.picture.length)
        return;
    for (int way = -1; way <= 1; way += 2) {
        const char *const labels[][2] = {{"Move back", "Move forward"}, {"Earlier", "Later"}};
        form_add_chip(form, labels[flag][way > 0], edit_action(EDIT_REORDER, way), tip)->disabled =
            !editing_neighbour(&editor->editing, piece, way);
    }
}

static void add_piece(const Editor *editor, Form *form, const Piece *piece)
{
    const PieceLine *written = &piece->written;
    add_type(form, written, piece->type);
    if (written->text.length)
        add_words(form, "says", written->text, edit_action(EDIT_TEXT, 0), "Click to change it.");
    if (shape_takes_material(written))
        add_material(form, shape_material(written), false);
    add_words(form, "comment",
              stage_text_note(source_line(&editor_stage(editor)->source, piece->line)),
              edit_action(EDIT_NOTE, 0),
              "A note on its line. \"check: ignore\" silences the warnings about it.");
    add_order(editor, form, piece);
    if (piece_is(piece, TRAIT_SIGNALS))
        form_add_text(form, TEXT_SOFT, "Drag its round plug onto a piece, and it will work that.");
    for (TypeId id = written->kind; (id = line_next_type(written, id)) < TYPE_COUNT;) {
        if (ending_is_material(id))
            continue;
        form_add_heading(form, piece_types[id]->toggle, "");
        form_add_remover(form, edit_action(EDIT_ENDING, (int)id), "Takes this ending away.");
        add_type(form, written, piece_types[id]);
    }
}

/* What any of the selected pieces can have. */
typedef struct {
    bool endings[TYPE_COUNT];
    int materials, material; /* how many differ, up to 2; and the first */
} Options;

static Options options_of(const Editing *editing)
{
    Options options = {.materials = 0};
    for (size_t i = 0; i < editing->selection.count; i++) {
        const Piece *piece = editing_piece_on(editing, editing->selection.items[i]);
        for (TypeId id = FIRST_ENDING; piece && id < TYPE_COUNT; id++) {
            const bool idle = piece_types[id]->signal_use == SIGNAL_WHEN &&
                              !piece_is(piece, TRAIT_MOVES | TRAIT_TIMED);
            options.endings[id] |= kind_takes(piece->written.kind, id) && !idle;
        }
        if (!piece || !shape_takes_material(&piece->written))
            continue;
        const int material = shape_material(&piece->written);
        if (!options.materials)
            options.material = material;
        options.materials = options.materials == 2 || material != options.material ? 2 : 1;
    }
    return options;
}

static void add_endings(const Editing *editing, Form *form, const Options *options)
{
    const bool several = editing->selection.count > 1;
    bool begun = false;
    for (TypeId id = FIRST_ENDING; id < TYPE_COUNT; id++) {
        const bool has = options->endings[id] && editing_all_have(editing, id);
        if (!options->endings[id] || ending_is_material(id) || (has && !several))
            continue;
        if (!begun)
            form_add_heading(form, several ? "Endings" : "Add an ending", "");
        begun = true;
        form_add_chip(form, piece_types[id]->toggle, edit_action(EDIT_ENDING, (int)id),
                      piece_types[id]->toggle_tip)
            ->on = has;
    }
}

static void add_commands(Form *form, const Piece *piece)
{
    form_add_chip(form, "Copy", edit_action(EDIT_COPY, 0),
                  "Ctrl+C copies its lines as text, for any stage, editor or message.");
    form_add_chip(form, "Cut", edit_action(EDIT_CUT, 0), "Ctrl+X");
    form_add_chip(form, "Duplicate", edit_action(EDIT_DUPLICATE, 0), "Ctrl+D");
    form_add_chip(form, "Mirror", edit_action(EDIT_MIRROR, 0), "X swaps left for right.");
    form_add_chip(form, "Delete", edit_action(EDIT_DELETE, 0), "Delete or Backspace");
    if (piece)
        form_add_chip(form, "Type its line", edit_action(EDIT_LINE, piece->line), "Enter");
    form_end_chips(form);
    form->top += 6;
}

static void add_problems(const Editor *editor, Form *form, const Piece *piece)
{
    const Diagnostic *problem;
    for (size_t i = 0; (problem = editor_problem(editor, i)); i++) {
        if (editor_problem_line(editor, problem) == piece->line)
            form_add_text(form, problem->severity == SEVERITY_ERROR ? TEXT_BAD : TEXT_ACCENT,
                          problem->message);
    }
}

void piece_sheet_lay_out(const Editor *editor, Form *form)
{
    const Editing *editing = &editor->editing;
    const Piece *piece = editing_only_piece(editing);
    const Options options = options_of(editing);
    char text[32];
    snprintf(text, sizeof text, piece ? "line %d" : "%d pieces",
             piece ? piece->line : (int)editing->selection.count);
    form_add_heading(form, piece ? piece->type->name : text, piece ? text : "");
    add_commands(form, piece);
    if (piece)
        add_piece(editor, form, piece);
    else if (options.materials)
        add_material(form, options.material, options.materials > 1);
    add_endings(editing, form, &options);
    if (piece) /* last, so that no button moves as the solver makes up its mind */
        add_problems(editor, form, piece);
}

void tool_sheet_lay_out(const Editor *editor, Form *form)
{
    const Tool *tool = tool_at(editor->tool);
    const PieceLine piece = brush_applied(&editor->brush, tool_sample(editor->tool).written);
    form_add_heading(form, tool->name, "");
    if (piece.picture.length)
        add_picture(form, &piece);
    if (shape_takes_material(&piece))
        add_material(form, editor->brush.material, false);
    form_add_text(form, TEXT_PLAIN, tool->tip);
    form_add_text(form, TEXT_SOFT,
                  "Hold Shift to place several. A right click puts the tool down.");
}
