/* The lines of a prop that draw something, and the figures that each makes. */
#include <stdlib.h>

#include "base/memory.h"
#include "level/props/plan.h"

const Phrase shape_phrases[SHAPE_COUNT] = {
    {"box", "box COLOUR LEFT RIGHT TOP BOTTOM", 4, 4, {RANGE_PLACE}},
    {"circle", "circle COLOUR X Y RADIUS", 3, 3, {[2] = RANGE_LENGTH}},
    {"ellipse", "ellipse COLOUR X Y X-RADIUS Y-RADIUS", 4, 4, {[2] = RANGE_LENGTH, RANGE_LENGTH}},
    {"polygon", "polygon COLOUR X Y X Y X Y ...", .least = 6},
    {"blob", "blob COLOUR X Y X Y X Y ...", .least = 6},
    {"line", "line COLOUR WIDTH X Y X Y ...", 5, 0, {RANGE_LENGTH}},
    {"curve", "curve COLOUR WIDTH X Y X Y X Y ...", 7, 0, {RANGE_LENGTH}},
    {"arc",
     "arc COLOUR WIDTH X Y RADIUS FROM TO",
     6,
     6,
     {RANGE_LENGTH, [3] = RANGE_LENGTH, RANGE_ANGLE, RANGE_ANGLE}},
    {"wedge",
     "wedge COLOUR X Y RADIUS FROM TO",
     5,
     5,
     {[2] = RANGE_LENGTH, RANGE_ANGLE, RANGE_ANGLE}},
    {"leaf", "leaf COLOUR WIDTH X Y X Y", 5, 5, {RANGE_LENGTH}},
    {"star",
     "star COLOUR X Y RADIUS INNER-RADIUS POINTS",
     5,
     5,
     {[2] = RANGE_LENGTH, RANGE_LENGTH, RANGE_POINTS}},
    {"gear",
     "gear COLOUR X Y RADIUS INNER-RADIUS TEETH",
     5,
     5,
     {[2] = RANGE_LENGTH, RANGE_LENGTH, RANGE_POINTS}},
    {"glow", "glow COLOUR X Y RADIUS", 3, 3, {[2] = RANGE_LENGTH}},
};

/* A shape's numbers. */
typedef struct {
    double width;     /* of those that begin with one */
    const double *at; /* the rest */
    int count;
    Spots path;
} Sketch;

static bool is_stroke(ShapeKind kind)
{
    return kind == SHAPE_LINE || kind == SHAPE_CURVE || kind == SHAPE_ARC;
}

static bool is_round(ShapeKind kind)
{
    return kind == SHAPE_CIRCLE || kind == SHAPE_ELLIPSE || kind == SHAPE_GLOW;
}

static void add_teeth(Spots *corners, const double *at, bool pointed)
{
    const Spot centre = {at[0], at[1]};
    const double pitch = 2 * HALF_TURN / at[4];
    for (int tooth = 0; tooth < (int)at[4]; tooth++) {
        const double middle = HALF_TURN / 2 + tooth * pitch;
        path_add(corners, spot_round(centre, at[3], middle - pitch * (pointed ? 0.5 : 0.3)));
        path_add(corners, spot_round(centre, at[2], middle - pitch * (pointed ? 0 : 0.17)));
        if (pointed)
            continue;
        path_add(corners, spot_round(centre, at[2], middle + pitch * 0.17));
        path_add(corners, spot_round(centre, at[3], middle + pitch * 0.3));
    }
}

static void add_leaf(Spots *points, Spot base, Spot tip, double width)
{
    const Spot widest = spot_toward(base, tip, 0.45);
    const double across = atan2(tip.y - base.y, tip.x - base.x) + HALF_TURN / 2;
    for (int side = 0; side < 2; side++) {
        LIST_PUSH(points, side ? tip : base);
        LIST_PUSH(points, side ? tip : base);
        LIST_PUSH(points, spot_round(widest, width / 2, across + side * HALF_TURN));
    }
}

/* The points that its edge, or its middle, goes through. */
static Spots points_of(ShapeKind kind, const Sketch *sketch)
{
    const double *at = sketch->at;
    const Spot first = {at[0], at[1]};
    Spots points = {0};
    if (kind == SHAPE_BOX) {
        for (int corner = 0; corner < 4; corner++)
            path_add(&points, (Spot){at[corner / 2], at[2 + (corner + 1) / 2 % 2]});
    } else if (kind == SHAPE_ARC || kind == SHAPE_WEDGE) {
        const double sweep = fmax(fmin(at[4] - at[3], 2 * HALF_TURN), -2 * HALF_TURN);
        path_add_arc(&points, first, at[2], at[3], at[3] + sweep);
        if (kind == SHAPE_WEDGE && fabs(sweep) < 1.9999 * HALF_TURN)
            path_add(&points, first);
    } else if (kind == SHAPE_STAR || kind == SHAPE_GEAR) {
        add_teeth(&points, at, kind == SHAPE_STAR);
    } else if (kind == SHAPE_LEAF) {
        add_leaf(&points, first, (Spot){at[2], at[3]}, sketch->width);
    } else {
        for (int i = 0; i < sketch->count; i += 2)
            LIST_PUSH(&points, (Spot){at[i], at[i + 1]});
    }
    return points;
}

static void trace(const PlanLine *line, Sketch *sketch)
{
    const ShapeKind kind = line->kind;
    Spots points = points_of(kind, sketch);
    if (kind == SHAPE_BLOB || kind == SHAPE_LEAF || kind == SHAPE_CURVE) {
        path_add_smooth(&sketch->path, &points, kind != SHAPE_CURVE);
    } else if (is_stroke(kind)) {
        for (size_t i = 0; i < points.count; i++)
            path_add(&sketch->path, points.items[i]);
    } else {
        path_add_rounded(&sketch->path, &points, line->rounding);
    }
    free(points.items);
}

/* The shape itself, with `by` as 0; and otherwise what outlines it. */
static FigureRange add_grown(Figures *figures, const PlanLine *line, const Sketch *sketch,
                             double by)
{
    const size_t first = figures->count;
    const double *at = sketch->at;
    if (is_round(line->kind))
        figures_add_round(figures, line->kind == SHAPE_GLOW ? FIGURE_GLOW : FIGURE_ELLIPSE,
                          (Spot){at[0], at[1]}, (Spot){at[2] + by, at[sketch->count - 1] + by});
    else if (is_stroke(line->kind))
        figures_add_stroke(figures, &sketch->path, sketch->width + 2 * by,
                           (line->taper < 0 ? sketch->width : line->taper) + 2 * by);
    else if (by > 0)
        figures_add_rim(figures, &sketch->path, by);
    else
        figures_add_polygon(figures, &sketch->path);
    return (FigureRange){first, figures->count};
}

static bool can_be_filled(const Scanner *scanner, const PlanLine *line, const Spots *path)
{
    const Word word = {scanner->start + line->place.offset, 0};
    const char *name = shape_phrases[line->kind].name;
    if (path->count < 3)
        return scan_error(scanner, word, "this %s has no area; check it against \"%s\"", name,
                          shape_phrases[line->kind].usage);
    if (path_crosses_itself(path))
        return scan_error(scanner, word,
                          "the edge of this %s crosses itself; go round it in order, or draw it "
                          "as two shapes",
                          name);
    return true;
}

static bool read_inks(Plan *plan, Scanner *scanner, PlanLine *line)
{
    if (!ink_read(plan, scanner, &line->ink))
        return false;
    line->lowest_ink = line->ink;
    const Word word = scan_peek(scanner);
    if (!scan_accept(scanner, "to"))
        return true;
    if (line->kind == SHAPE_GLOW)
        return scan_error(scanner, word, "a glow has one colour; remove \"to\" and the second");
    return ink_read(plan, scanner, &line->lowest_ink);
}

bool shape_read(Plan *plan, Scanner *scanner, PlanLine *line, double rim)
{
    const ShapeKind kind = line->kind;
    double values[MOST_PLAN_NUMBERS] = {0};
    if (!read_inks(plan, scanner, line))
        return false;
    const int count = phrase_read(scanner, &shape_phrases[kind], values);
    if (count < 0 || !endings_read(plan, scanner, line))
        return false;

    const int widths = is_stroke(kind) || kind == SHAPE_LEAF;
    Sketch sketch = {values[0], values + widths, count - widths, {0}};
    if (!line->has_pivot)
        line->pivot = kind == SHAPE_BOX
                          ? (Spot){(values[0] + values[1]) / 2, (values[2] + values[3]) / 2}
                          : (Spot){sketch.at[0], sketch.at[1]};
    line->is_light = line->is_light || kind == SHAPE_GLOW;
    if (!is_round(kind))
        trace(line, &sketch);
    const bool sound =
        is_round(kind) || is_stroke(kind) || can_be_filled(scanner, line, &sketch.path);
    if (sound) {
        const double size = sqrt(line->size.x * line->size.y);
        line->fill = add_grown(&plan->figures, line, &sketch, 0);
        if (line->border.width > 0)
            line->outline = add_grown(&plan->figures, line, &sketch, line->border.width / size);
        if (rim > 0 && !line->is_light)
            line->rim = add_grown(&plan->figures, line, &sketch, rim / size);
    }
    free(sketch.path.items);
    return sound;
}
