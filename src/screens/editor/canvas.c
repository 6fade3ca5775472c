/* The editor's view of the stage, and what is under the pointer. */
#include "screens/editor/parts.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "editor/wiring.h"

/* In screen units. */
#define PICK_DISTANCE 3.0
#define WIRE_DISTANCE 12.0
#define EDGE_PULL 9.0

#define THINNEST_DRAWN 500
#define LEAST_ZOOM_FOR_PLUGS 10.0

enum { LONGEST_SCRUB = 60 * TICKS_PER_SECOND, STORMS_SCRUB = 30 * TICKS_PER_SECOND };

/* The last is as fine as is useful with a mouse, and is shown as "off". */
static const Milli grids[] = {500, 1000, 100, 10};

void editor_start(Editor *editor, StageFile *file)
{
    *editor = (Editor){.editing = {.file = file},
                       .screen = {1280, 720},
                       .zoom = 40,
                       .tool = NO_TOOL,
                       .brush.material = THEMES_MATERIAL,
                       .fit_wanted = true};
}

void editor_free(Editor *editor)
{
    editing_free(&editor->editing);
    text_field_close(&editor->field);
    gallery_free(&editor->gallery);
    free(editor->brush.picture);
    free(editor->stroke.items);
}

void editor_interrupt(Editor *editor)
{
    editor->drag = DRAG_NONE;
    editor->editing.selection.count = 0;
    text_field_close(&editor->field);
}

Rect editor_canvas(const Editor *editor)
{
    return (Rect){0, EDITOR_TOP_BAR,
                  editor->screen.x - (editor->hide_inspector ? 0 : INSPECTOR_WIDTH),
                  editor->screen.y - EDITOR_TOP_BAR - EDITOR_PALETTE};
}

static ScreenPoint middle_of(Rect rect)
{
    return (ScreenPoint){rect.left + rect.width / 2, rect.top + rect.height / 2};
}

void canvas_pan(Editor *editor, double right, double down)
{
    const double limit = (double)MAX_COORDINATE / MILLI_ONE;
    editor->centre.x = fmax(-limit, fmin(editor->centre.x + right / editor->zoom, limit));
    editor->centre.y = fmax(-limit, fmin(editor->centre.y - down / editor->zoom, limit));
}

void canvas_centre_on(Editor *editor, Box box)
{
    const ScreenPoint middle = middle_of(editor_canvas(editor));
    editor->centre = (ScreenPoint){(double)(box.left + box.right) / 2 / (double)UNIT,
                                   (double)(box.bottom + box.top) / 2 / (double)UNIT};
    canvas_pan(editor, editor->screen.x / 2 - middle.x, editor->screen.y / 2 - middle.y);
}

void canvas_fit(Editor *editor)
{
    const Box box = box_grown(editor_stage(editor)->extent, 4 * UNIT, 4 * UNIT, 5 * UNIT);
    const Rect canvas = editor_canvas(editor);
    const double unit = (double)UNIT;
    editor->zoom = fmin(fmin(canvas.width * unit / (double)(box.right - box.left),
                             (canvas.height - 80) * unit / (double)(box.top - box.bottom)),
                        40);
    canvas_centre_on(editor, box);
}

void canvas_zoom(Editor *editor, double notches)
{
    const ScreenPoint off_centre = {editor->pointer.x - editor->screen.x / 2,
                                    editor->pointer.y - editor->screen.y / 2};
    canvas_pan(editor, off_centre.x, off_centre.y);
    editor->zoom = fmax(fmin(editor->zoom, 1), fmin(editor->zoom * pow(1.2, notches), 160));
    canvas_pan(editor, -off_centre.x, -off_centre.y);
}

void editor_resize(Editor *editor, ScreenPoint screen)
{
    editor->screen = screen;
    if (editor->fit_wanted)
        canvas_fit(editor);
    editor->fit_wanted = false;
}

Position editor_position(const Editor *editor, ScreenPoint point)
{
    const double x = editor->centre.x + (point.x - editor->screen.x / 2) / editor->zoom;
    const double y = editor->centre.y - (point.y - editor->screen.y / 2) / editor->zoom;
    return (Position){clamp64(llround(x * 1000), -MAX_COORDINATE, MAX_COORDINATE),
                      clamp64(llround(y * 1000), -MAX_COORDINATE, MAX_COORDINATE)};
}

Position canvas_middle(const Editor *editor)
{
    return editor_position(editor, middle_of(editor_canvas(editor)));
}

Milli editor_grid(const Editor *editor)
{
    return grids[(size_t)editor->snap % COUNT_OF(grids)];
}

const Piece *canvas_pick(const Editor *editor, ScreenPoint point, const Piece *above)
{
    return editing_pick(&editor->editing, position_point(editor_position(editor, point)),
                        (Length)(PICK_DISTANCE * (double)UNIT / editor->zoom), above);
}

/* A gate is thin, so a near miss counts. */
static const Piece *piece_to_wire(const Editor *editor)
{
    const Point at = position_point(editor_position(editor, editor->pointer));
    const Length margin = (Length)(WIRE_DISTANCE * (double)UNIT / editor->zoom);
    const Piece *piece = canvas_pick(editor, editor->pointer, NULL);
    if (piece && !piece_is(piece, TRAIT_ENCLOSES))
        return piece;
    const Piece *near = editing_pick(&editor->editing, at, margin, NULL);
    return near && wire_use(near) != SIGNAL_GIVEN ? near : piece;
}

const Piece *editor_pointed_piece(const Editor *editor)
{
    if (editor->tool != NO_TOOL || !rect_holds(editor_canvas(editor), editor->pointer))
        return NULL;
    if (editor->drag == DRAG_WIRE)
        return piece_to_wire(editor);
    return editor->drag == DRAG_NONE ? canvas_pick(editor, editor->pointer, NULL) : NULL;
}

bool editor_has_plug(const Editor *editor, const Piece *piece)
{
    return piece_is(piece, TRAIT_SIGNALS) && editor->tool == NO_TOOL &&
           editing_can_take(&editor->editing, piece) &&
           (editor->zoom >= LEAST_ZOOM_FOR_PLUGS ||
            editing_is_selected(&editor->editing, piece->line));
}

ScreenPoint editor_plug_place(const Editor *editor, const Piece *source)
{
    const Box box = piece_outline(source);
    const double x = (double)box.right / (double)UNIT;
    const double y = (double)(box.bottom + box.top) / 2 / (double)UNIT;
    return (ScreenPoint){editor->screen.x / 2 + (x - editor->centre.x) * editor->zoom + 14,
                         editor->screen.y / 2 - (y - editor->centre.y) * editor->zoom};
}

/* Of the edges of the ground near a point, the nearest across and the nearest up. */
static Position nearest_edges(const Editor *editor, Position at, Position otherwise)
{
    const Point point = position_point(at);
    const Length pull = min64((Length)(EDGE_PULL * (double)UNIT / editor->zoom), UNIT);
    Point least = {pull, pull};
    PieceQuery query = stage_query(editor_stage(editor), box_grown(box_at(point), pull, pull, pull),
                                   TRAITS_GROUND);
    for (const Piece *ground; (ground = index_next(&query));) {
        if (editing_is_selected(&editor->editing, ground->line) || piece_moves(ground) ||
            plies_hold(editor->editing.hidden, ground))
            continue;
        const Point edges[] = {{ground->box.left, ground->box.bottom},
                               {ground->box.right, ground->box.top}};
        for (size_t i = 0; i < COUNT_OF(edges); i++) {
            const Point away = {abs64(edges[i].x - point.x), abs64(edges[i].y - point.y)};
            otherwise.x = away.x < least.x ? length_to_milli(edges[i].x) : otherwise.x;
            otherwise.y = away.y < least.y ? length_to_milli(edges[i].y) : otherwise.y;
            least = (Point){min64(least.x, away.x), min64(least.y, away.y)};
        }
    }
    return otherwise;
}

Position canvas_snap(const Editor *editor, Position at)
{
    const Position on_grid = position_snapped(at, editor_grid(editor));
    return editor_grid(editor) > grids[COUNT_OF(grids) - 1] ? nearest_edges(editor, at, on_grid)
                                                            : on_grid;
}

static PieceLines hill_in_hand(const Editor *editor, bool drawing, Position at)
{
    Stroke stroke = {0};
    for (size_t i = 0; drawing && i < editor->stroke.count; i++) {
        const bool end = i == 0 || i + 1 == editor->stroke.count;
        const Position point = editor->stroke.items[i];
        stroke_extend(&stroke, end ? nearest_edges(editor, point, point) : point);
    }
    if (!stroke.count)
        stroke_extend(&stroke, at);
    const PieceLines lines = hill_from_stroke(&stroke, editor_grid(editor));
    free(stroke.items);
    return lines;
}

static PieceLine piece_in_hand(const Editor *editor, bool drawing, Position at)
{
    const Piece sample = tool_sample(editor->tool);
    const bool wide = sample.box.left != sample.box.right;
    const bool tall = sample.box.bottom != sample.box.top;
    /* Only what is built up against the ground is drawn to its edges. */
    const bool fitted =
        (wide && !piece_is(&sample, TRAIT_DRESSING)) || piece_is(&sample, TRAIT_SCENERY);
    Position to = fitted ? canvas_snap(editor, at) : position_snapped(at, editor_grid(editor));
    Position from = to;
    if (drawing)
        from = fitted ? canvas_snap(editor, editor->pressed_on)
                      : position_snapped(editor->pressed_on, editor_grid(editor));
    if (fitted && wide && tall && from.x == to.x && from.y != to.y)
        to.x += max64(editor_grid(editor), THINNEST_DRAWN);
    return shape_grounded(shape_drawn(tool_at(editor->tool), from, to), editor_stage(editor));
}

PieceLines editor_preview(const Editor *editor)
{
    const bool drawing = editor->drag == DRAG_PLACE && editor->dragged;
    const Position at = editor_position(editor, editor->pointer);
    PieceLines lines = {0};
    if (tool_at(editor->tool)->strokes)
        lines = hill_in_hand(editor, drawing, at);
    else
        LIST_PUSH(&lines, piece_in_hand(editor, drawing, at));
    for (size_t i = 0; i < lines.count; i++)
        lines.items[i] = brush_applied(&editor->brush, lines.items[i]);
    return lines;
}

static int32_t longest_among(const Piece *pieces, size_t count)
{
    int64_t longest = 0;
    for (size_t i = 0; i < count; i++) {
        const Piece *piece = &pieces[i];
        longest = max64(longest, piece->type->round ? piece->type->round(piece).ticks : 0);
        longest = max64(longest, piece_is(piece, TRAIT_PURSUES) ? STORMS_SCRUB : piece->period);
    }
    return (int32_t)min64(longest, LONGEST_SCRUB);
}

int32_t editor_longest_round(const Editor *editor)
{
    const Stage *stage = editor_stage(editor);
    return (int32_t)max64(longest_among(stage->pieces.items, stage->pieces.count),
                          longest_among(stage->scenery.items, stage->scenery.count));
}
