/* Makes every copy that a plan asks for, and puts each in its place. */
#include "base/hash.h"
#include "base/memory.h"
#include "level/props/plan.h"

/* Parts with nothing in them make no shapes, and must run out too. */
enum { MOST_COPIES = 4 * PROP_MAX_SHAPES };

typedef struct {
    const Plan *plan;
    Prop *prop;
    Diagnostics *diagnostics;
    size_t copies, moving, parts;
    bool in_run; /* the last step is a run that can take more shapes */
} Builder;

typedef struct {
    Bounds body, all;
    PropPass passes;
} Coverage;

#define NO_COVERAGE ((Coverage){NO_BOUNDS, NO_BOUNDS, 0})

/* What a line has from those around it. */
typedef struct {
    Frame frame;
    Coverage *coverage; /* of the nearest part that moves, or of the prop */
    double opacity, phase;
    bool is_light, moves;
    uint64_t seed;
    const Border *border; /* while only a part's outline is being made */
} Setting;

static bool add_lines(Builder *builder, size_t first, size_t end, Setting setting);

static bool refuse(const Builder *builder, const PlanLine *line, int limit, const char *what)
{
    diagnose(builder->diagnostics, SEVERITY_ERROR, line->place,
             "this takes the prop past its limit of %d %s, counting copies and outlines; use "
             "fewer, or make two props",
             limit, what);
    return false;
}

static void add_shape(Builder *builder, PropShape shape, const Setting *setting)
{
    Prop *prop = builder->prop;
    const Spot *spots = builder->plan->figures.spots.items + shape.figure.first;
    shape.figure.first = prop->spots.count;
    for (size_t i = 0; i < shape.figure.count; i++)
        LIST_PUSH(&prop->spots, frame_place(setting->frame, spots[i]));
    shape.bounds = figure_bounds(shape.figure, &prop->spots);

    const PropPass pass = setting->is_light ? PASS_LIGHT : PASS_BODY;
    if (!builder->in_run || prop->steps.items[prop->steps.count - 1].passes != pass)
        LIST_PUSH(&prop->steps,
                  (PropStep){.passes = pass, .first = prop->shapes.count, .bounds = NO_BOUNDS});
    builder->in_run = true;
    LIST_PUSH(&prop->shapes, shape);
    PropStep *run = &prop->steps.items[prop->steps.count - 1];
    run->end = prop->shapes.count;
    run->bounds = bounds_union(run->bounds, shape.bounds);

    Coverage *coverage = setting->coverage;
    coverage->passes |= pass;
    coverage->all = bounds_union(coverage->all, shape.bounds);
    if (pass == PASS_BODY)
        coverage->body = bounds_union(coverage->body, shape.bounds);
    builder->moving += setting->moves;
}

static void add_figures(Builder *builder, FigureRange range, int ink, int lowest_ink,
                        const Setting *setting)
{
    for (size_t i = range.first; i < range.end; i++)
        add_shape(builder,
                  (PropShape){builder->plan->figures.items[i], ink, lowest_ink, setting->opacity,
                              NO_BOUNDS},
                  setting);
}

static bool add_contents(Builder *builder, const PlanLine *line, Setting setting)
{
    if (line->is_part) {
        const size_t first = (size_t)(line - builder->plan->lines.items) + 1;
        Setting outlining = setting;
        outlining.border = &line->border;
        return (line->border.width == 0 || add_lines(builder, first, line->end, outlining)) &&
               add_lines(builder, first, line->end, setting);
    }
    if (setting.border) {
        add_figures(builder, line->rim, setting.border->ink, setting.border->ink, &setting);
    } else {
        add_figures(builder, line->outline, line->border.ink, line->border.ink, &setting);
        add_figures(builder, line->fill, line->ink, line->lowest_ink, &setting);
    }
    if (builder->prop->shapes.count > PROP_MAX_SHAPES)
        return refuse(builder, line, PROP_MAX_SHAPES, "shapes");
    if (builder->moving > PROP_MAX_MOVING)
        return refuse(builder, line, PROP_MAX_MOVING, "moving shapes");
    return builder->prop->spots.count <= PROP_MAX_CORNERS ||
           refuse(builder, line, PROP_MAX_CORNERS, "corners");
}

static bool is_nowhere(Spot by)
{
    return by.x == 0 && by.y == 0;
}

static bool changes_shape(const PropMotion *motion)
{
    return motion->sway.amount != 0 || motion->swell.amount != 0 || motion->turns != 0 ||
           motion->bob.seconds != 0 || motion->stream.seconds != 0 || motion->blinks ||
           motion->fidget != 0 || motion->wave != 0 || motion->look != 0 ||
           !is_nowhere(motion->duck);
}

static Bounds grown(Bounds bounds, double sideways, double upright)
{
    return (Bounds){bounds.left - sideways, bounds.right + sideways, bounds.bottom - upright,
                    bounds.top + upright};
}

static Bounds with_journey(Bounds bounds, Spot by)
{
    return bounds_union(bounds, bounds_placed(frame_moved(PLAIN_FRAME, by), bounds));
}

/* Everywhere that a part can go. */
static Bounds swept(Bounds bounds, const PropMotion *motion)
{
    if (bounds_is_empty(bounds))
        return bounds;
    const double size = (1 + motion->swell.amount) * (1 + fabs(motion->grow));
    if (size > 1 || motion->blinks)
        bounds = bounds_with(bounds_placed(frame_scaled(PLAIN_FRAME, (Spot){size, size}), bounds),
                             (Spot){0, 0});
    const double radius = hypot(fmax(-bounds.left, bounds.right), fmax(-bounds.bottom, bounds.top));
    const double swing =
        radius * (fabs(motion->sway.amount) + fabs(motion->fidget) + 1.3 * fabs(motion->wave));
    bounds = motion->turns != 0 || swing > radius ? (Bounds){-radius, radius, -radius, radius}
                                                  : grown(bounds, swing, swing);
    bounds = grown(bounds, fabs(motion->bob.by.x) + motion->spread.x / 2 + motion->look,
                   fabs(motion->bob.by.y) + motion->spread.y / 2 + motion->look);
    return with_journey(with_journey(bounds, motion->stream.by), motion->duck);
}

/* From a frame with its origin at the line's pivot, to the line's own coordinates. */
static Frame posed(Frame frame, const PlanLine *line)
{
    return frame_moved(frame_scaled(frame_turned(frame, line->tilt), line->size),
                       (Spot){-line->pivot.x, -line->pivot.y});
}

/* The setting's frame has its origin at the line's pivot. What only fades needs no frame. */
static bool add_moving(Builder *builder, const PlanLine *line, Setting setting)
{
    Prop *prop = builder->prop;
    const size_t index = prop->steps.count;
    const bool moves = changes_shape(&line->motion);
    PropStep part = {.is_part = true,
                     .first = index + 1,
                     .frame = moves ? setting.frame : PLAIN_FRAME,
                     .motion = line->motion,
                     .moves = moves,
                     .seed = setting.seed};
    part.motion.phase += setting.phase;
    if (++builder->parts > PROP_MAX_MOVING)
        return refuse(builder, line, PROP_MAX_MOVING, "moving shapes");
    LIST_PUSH(&prop->steps, part);

    Coverage own = NO_COVERAGE;
    Coverage *outer = setting.coverage;
    setting.coverage = &own;
    setting.frame = posed(moves ? PLAIN_FRAME : setting.frame, line);
    setting.moves = setting.moves || moves;
    builder->in_run = false;
    const bool added = add_contents(builder, line, setting);
    builder->in_run = false;

    prop->steps.items[index].end = prop->steps.count;
    prop->steps.items[index].passes = own.passes;
    prop->steps.items[index].bounds = bounds_placed(part.frame, swept(own.all, &part.motion));
    outer->passes |= own.passes;
    outer->all = bounds_union(outer->all, prop->steps.items[index].bounds);
    if (part.motion.stream.seconds == 0)
        outer->body = bounds_union(outer->body, bounds_placed(part.frame, own.body));
    return added;
}

/* From -0.5 to 0.5. */
static double chance(Random *random)
{
    return (double)random_between(random, -500, 500) / 1000;
}

/* Takes one digit of a copy's number. */
static int next_digit(int64_t *number, int base)
{
    const int digit = (int)(*number % base);
    *number /= base;
    return digit;
}

static bool add_copy(Builder *builder, const PlanLine *line, int64_t copy, Setting setting)
{
    if (++builder->copies > MOST_COPIES)
        return refuse(builder, line, PROP_MAX_SHAPES, "shapes");
    if (copy || line->seed)
        setting.seed = hash_values(setting.seed, (const int64_t[]){copy, (int64_t)line->seed}, 2);
    Random random = {setting.seed + (uint64_t)line->scatter};
    const int streamer = next_digit(&copy, line->streamers);
    const int spoke = next_digit(&copy, line->ring);
    const int scattered = next_digit(&copy, line->scatter);
    const int in_row = next_digit(&copy, line->row);
    const int place = next_digit(&copy, (int)max64((int64_t)line->places, 1));
    /* Copies move a little after each other, but those of a ring or a pair together. */
    setting.phase +=
        (double)streamer / line->streamers - 0.13 * in_row + 0.382 * (scattered + place);

    Spot at = line->places ? builder->plan->places.items[line->first_place + (size_t)place]
                           : (Spot){0, 0};
    at.x += in_row * line->row_step.x +
            line->scatter_size.x * ((scattered + 0.5 + chance(&random)) / line->scatter - 0.5);
    at.y += in_row * line->row_step.y + line->scatter_size.y * chance(&random);
    const double size = 1 - 0.95 * line->variety * (chance(&random) + 0.5);
    Frame frame = frame_moved(frame_scaled(setting.frame, (Spot){copy ? -1 : 1, 1}), at);
    frame = frame_moved(frame_turned(frame, spoke * line->ring_step), line->pivot);
    setting.frame = frame_scaled(frame, (Spot){line->is_mirrored ? -size : size, size});
    if (line->has_motion)
        return add_moving(builder, line, setting);
    setting.frame = posed(setting.frame, line);
    return add_contents(builder, line, setting);
}

static bool add_lines(Builder *builder, size_t first, size_t end, Setting setting)
{
    const PlanLine *lines = builder->plan->lines.items;
    for (size_t i = first; i < end; i = lines[i].end) {
        const PlanLine *line = &lines[i];
        if (setting.border && (line->is_light || (line->is_part && line->border.width > 0)))
            continue;
        Setting own = setting;
        own.opacity *= line->opacity;
        own.is_light = own.is_light || line->is_light;
        const int64_t copies = max64((int64_t)line->places, 1) * line->row * line->scatter *
                               line->ring * line->streamers * (1 + line->is_paired);
        for (int64_t copy = 0; copy < copies; copy++) {
            if (!add_copy(builder, line, copy, own))
                return false;
        }
    }
    return true;
}

bool plan_carry_out(const Plan *plan, Diagnostics *diagnostics)
{
    Builder builder = {.plan = plan, .prop = plan->prop, .diagnostics = diagnostics};
    Coverage coverage = NO_COVERAGE;
    const Setting setting = {.frame = PLAIN_FRAME, .coverage = &coverage, .opacity = 1};
    for (size_t i = 0; i < plan->lines.count; i = plan->lines.items[i].end) {
        if (!add_lines(&builder, i, plan->lines.items[i].end, setting))
            return false;
        const Bounds all = coverage.all;
        if (fmax(fmax(-all.left, all.right), fmax(-all.bottom, all.top)) > PROP_MAX_REACH + 1e-6) {
            diagnose(diagnostics, SEVERITY_ERROR, plan->lines.items[i].place,
                     "this reaches over %d units from the prop's origin; make it smaller, or "
                     "bring it nearer",
                     PROP_MAX_REACH);
            return false;
        }
    }
    plan->prop->passes = coverage.passes;
    plan->prop->bounds = coverage.all;
    plan->prop->body = bounds_is_empty(coverage.body) ? coverage.all : coverage.body;
    return true;
}
