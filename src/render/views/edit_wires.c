#include "render/views/edit_wires.h"

#include <stdlib.h>

#include "base/memory.h"
#include "editor/wiring.h"
#include "render/pieces/art.h"
#include "render/pieces/signal_look.h"

enum { MOST_WIRES = 300 };

typedef struct {
    const Markup *markup;
    const Editor *editor;
    const Piece *pointed;
    PieceList sources;
    SignalLook looks[MAX_SIGNALS + 1];
    int drawn;
} Wiring;

static Vec plug_of(const Wiring *wiring, const Piece *source)
{
    const ScreenPoint at = editor_plug_place(wiring->editor, source);
    return (Vec){at.x, at.y};
}

static Paint paint_of(const Wiring *wiring, const Piece *source)
{
    return signal_paint(wiring->looks[source->signals[SIGNAL_GIVEN]]);
}

/* It sags, so that wires along one floor do not lie on it or on each other. */
static void draw_wire(const Ui *ui, Vec from, Vec to, Paint paint, bool bold)
{
    const double sag = fmin(hypot(to.x - from.x, to.y - from.y) * 0.22, 110);
    const Vec bend = {(from.x + to.x) / 2, (from.y + to.y) / 2 + sag};
    const double width = bold ? 3.5 : 1.8;
    for (int coat = 0; coat < 2; coat++) {
        const Colour colour = coat ? colour_mix(paint.light, paint.main, 0.6)
                                   : colour_faded(UI_INK, bold ? 0.9 : 0.45);
        draw_curve(&ui->pen, from, bend, to, width + (coat ? 0 : 2), colour);
        draw_circle(&ui->pen, to.x, to.y, width + (coat ? 1.5 : 3), colour);
    }
}

static bool is_noticed(const Wiring *wiring, const Piece *piece)
{
    return piece == wiring->pointed || editing_is_selected(&wiring->editor->editing, piece->line);
}

static void join(Wiring *wiring, const Piece *source, Vec to, bool bold)
{
    const Ui *ui = wiring->markup->ui;
    const Vec from = plug_of(wiring, source);
    const bool out_of_sight = fmax(from.x, to.x) < 0 || fmin(from.x, to.x) > ui->width ||
                              fmax(from.y, to.y) < -60 || fmin(from.y, to.y) > ui->height;
    if (out_of_sight || wiring->drawn == MOST_WIRES)
        return;
    wiring->drawn++;
    draw_wire(ui, from, to, paint_of(wiring, source), bold);
}

/* To the nearest source; and to every one, if either end is noticed. */
static void wire_up(Wiring *wiring, const Piece *user, SignalId signal)
{
    const Area box = area_from(piece_outline(user));
    const Vec to =
        markup_point(wiring->markup, (Vec){(box.left + box.right) / 2, (box.bottom + box.top) / 2});
    const Piece *nearest = NULL;
    double least = INFINITY;
    for (size_t i = 0; i < wiring->sources.count; i++) {
        const Piece *source = wiring->sources.items[i];
        if (source->signals[SIGNAL_GIVEN] != signal)
            continue;
        const Vec from = plug_of(wiring, source);
        const bool bold = is_noticed(wiring, source) || is_noticed(wiring, user);
        if (bold)
            join(wiring, source, to, true);
        if (hypot(to.x - from.x, to.y - from.y) < least) {
            least = hypot(to.x - from.x, to.y - from.y);
            nearest = bold ? NULL : source;
        }
    }
    if (nearest)
        join(wiring, nearest, to, false);
}

static void wire_all(Wiring *wiring, const Piece *pieces, size_t count)
{
    for (size_t i = 0; i < count && wiring->drawn < MOST_WIRES; i++) {
        for (SignalUse use = SIGNAL_IF; use < SIGNAL_USES; use++) {
            if (pieces[i].signals[use] != NO_SIGNAL &&
                !plies_hold(wiring->editor->editing.hidden, &pieces[i]))
                wire_up(wiring, &pieces[i], pieces[i].signals[use]);
        }
    }
}

static void draw_plug(const Wiring *wiring, const Piece *source)
{
    const Pen *pen = &wiring->markup->ui->pen;
    const ScreenPoint pointer = wiring->editor->pointer;
    const Vec at = plug_of(wiring, source);
    const bool large = is_noticed(wiring, source) || hypot(pointer.x - at.x, pointer.y - at.y) < 10;
    const double radius = large ? 8 : 5.5;
    draw_circle(pen, at.x, at.y, radius + 1.5, UI_INK);
    draw_circle(pen, at.x, at.y, radius, paint_of(wiring, source).main);
    draw_circle(pen, at.x, at.y, radius * 0.4, UI_INK);
}

static void draw_loose_wire(const Wiring *wiring, const Piece *source)
{
    const Ui *ui = wiring->markup->ui;
    const Piece *user = wiring->pointed == source ? NULL : wiring->pointed;
    const Vec to = {wiring->editor->pointer.x, wiring->editor->pointer.y};
    const SignalUse use = user ? wire_use(user) : SIGNAL_GIVEN;
    char *text =
        use == SIGNAL_GIVEN
            ? mem_copy_string(user ? "no signal can work this" : "drop it on a piece")
            : string_format("%s … %s %s", user->type->name, piece_types[ending_of_use(use)]->name,
                            word_text(source->written.signals[SIGNAL_GIVEN]).text);
    draw_wire(ui, plug_of(wiring, source), to, paint_of(wiring, source), true);
    ui_tag(ui, (Vec){to.x, to.y - 28}, text, 15, UI_INK, UI_PAPER);
    free(text);
}

void edit_wires_draw(const Markup *markup, const Editor *editor, const Piece *pointed)
{
    const Stage *stage = markup->stage;
    if (!(stage->traits & TRAIT_SIGNALS))
        return;
    Wiring wiring = {.markup = markup, .editor = editor, .pointed = pointed};
    signal_looks_choose(wiring.looks, stage);
    for (size_t i = 0; i < stage->pieces.count; i++) {
        const Piece *piece = &stage->pieces.items[i];
        if (piece_is(piece, TRAIT_SIGNALS) && !plies_hold(editor->editing.hidden, piece))
            LIST_PUSH(&wiring.sources, piece);
    }
    wire_all(&wiring, stage->pieces.items, stage->pieces.count);
    wire_all(&wiring, stage->scenery.items, stage->scenery.count);
    const Piece *held = editor->drag == DRAG_WIRE ? editing_only_piece(&editor->editing) : NULL;
    if (held)
        draw_loose_wire(&wiring, held);
    for (size_t i = 0; i < wiring.sources.count; i++) {
        if (editor_has_plug(editor, wiring.sources.items[i]))
            draw_plug(&wiring, wiring.sources.items[i]);
    }
    free((void *)wiring.sources.items);
}
