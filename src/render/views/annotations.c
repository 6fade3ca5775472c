#include "render/views/annotations.h"

#include <stdio.h>

#include "level/zones.h"
#include "pieces/motion.h"
#include "pieces/sparks.h"
#include "render/pieces/art.h"
#include "render/pieces/dashes.h"
#include "render/pieces/switched.h"
#include "render/pieces/trigger.h"
#include "sim/surface.h"

#define ALARM RGB(0xd8342aU)

/* The smallest of 1, 2, 5, 10, 20 and so on that is at least this. */
static int64_t round_step(double least)
{
    static const int64_t factors[] = {1, 2, 5};
    int64_t step = 1;
    for (int64_t i = 1, power = 1; (double)step < least; i++) {
        power *= i % 3 ? 1 : 10;
        step = factors[i % 3] * power;
    }
    return step;
}

static void draw_grid_lines(const Markup *markup, bool upright, double ruler_y)
{
    const Area seen = pen_visible(markup->world);
    DrawList *list = markup->world->list;
    const int64_t step = round_step(markup_length(markup, 12));
    const int64_t labelled =
        step * round_step(markup_length(markup, upright ? 44 : 30) / (double)step);
    const double last = upright ? seen.right : seen.top;
    for (int64_t at = (int64_t)ceil((upright ? seen.left : seen.bottom) / (double)step) * step;
         (double)at < last; at += step) {
        const Vec point = pen_to_pixels(markup->world, (Vec){(double)at, (double)at});
        const double strength = at % (5 * step) ? 0.14 : 0.32;
        /* A light line and a dark one side by side show against any sky. */
        for (int dark = 0; dark < 2; dark++) {
            const Colour colour =
                colour_faded(dark ? UI_INK : WHITE, dark ? strength * 0.7 : strength);
            const int edge = (int)lround(upright ? point.x : point.y) - dark;
            draw_list_add_box(list,
                              upright ? (PixelBox){edge, 0, edge + 1, list->height}
                                      : (PixelBox){0, edge, list->width, edge + 1},
                              colour);
        }
        const Vec label = upright ? (Vec){point.x / markup->ui->scale, ruler_y}
                                  : (Vec){20, point.y / markup->ui->scale};
        if (at % labelled == 0 && (upright ? label.x > 50 : fabs(label.y - ruler_y) > 12))
            ui_tag(markup->ui, label, number_fixed(at, 0).text, 12, WHITE,
                   colour_faded(UI_INK, 0.45));
    }
}

void annotate_grid(const Markup *markup, double ruler_y)
{
    const Area seen = pen_visible(markup->world);
    const double abyss = units(markup->stage->abyss);
    if (abyss > seen.bottom) {
        draw_box(markup->world, seen.left, seen.bottom, seen.right, fmin(abyss, seen.top), 0,
                 colour_faded(UI_INK, 0.22));
        ui_tag(markup->ui, (Vec){76, markup_point(markup, (Vec){0, abyss}).y + 14}, "abyss", 12,
               WHITE, colour_faded(UI_INK, 0.45));
    }
    draw_grid_lines(markup, true, ruler_y);
    draw_grid_lines(markup, false, ruler_y);
}

static void draw_outline(const Markup *markup, const Pen *pen, Area area, Colour colour)
{
    draw_frame(pen, area, markup_length(markup, 4), colour_faded(UI_INK, 0.5));
    draw_frame(pen, area, markup_length(markup, 2), colour);
}

static void draw_spark_shapes(const Markup *markup, const Pen *pen, const Piece *trail,
                              const SimState *state)
{
    const Box seen = box_from(area_grown(pen_visible(pen), 1));
    const Margins reach = trail->type->area;
    for (int32_t spark = 0; spark < spark_count(trail); spark++) {
        const Box box =
            box_grown(box_at(spark_point(trail, spark)), reach.sideways, reach.down, reach.up);
        if (box_touches(box, seen) && !spark_is_taken(state, trail, spark))
            draw_frame(pen, area_from(box), markup_length(markup, 1), UI_GOLD);
    }
}

static void draw_absent_shape(const Markup *markup, const Pen *pen, const Piece *piece)
{
    const Shape shape = piece_is(piece, TRAIT_TILTED)
                            ? shape_of_solid(piece)
                            : shape_of_area(area_from(touch_box(piece, &markup->stage->physics)));
    dashes_round_shape(pen, &shape,
                       &(Dashes){markup_length(markup, 1.5), markup_length(markup, 12),
                                 colour_faded(WHITE, 0.6), 0});
}

static void draw_present_shape(const Markup *markup, const Pen *pen, const Piece *piece)
{
    const Area box = area_from(piece->box);
    if (piece_is(piece, TRAIT_TILTED)) {
        const Vec left = {box.left, units(piece_top_at(piece, piece->box.left))};
        const Vec right = {box.right, units(piece_top_at(piece, piece->box.right))};
        const Vec corner = {left.y > right.y ? left.x : right.x, box.bottom};
        const Vec sides[][2] = {{left, right}, {right, corner}, {corner, left}};
        for (int i = 0; i < 3; i++)
            draw_line(pen, sides[i][0], sides[i][1], markup_length(markup, 2.5), WHITE);
    } else if (!piece_is(piece, TRAIT_DRESSING | TRAIT_START)) {
        Colour colour = piece_is(piece, TRAIT_HURTS) ? UI_BAD : UI_GOLD;
        if (piece_is(piece, TRAITS_GROUND | TRAIT_LOOSE))
            colour = WHITE;
        else if (piece_is(piece, TRAIT_CHECKPOINT | TRAIT_FINISH))
            colour = UI_GOOD;
        draw_outline(markup, pen, area_from(touch_box(piece, &markup->stage->physics)), colour);
    }
}

static void draw_shape(const Markup *markup, const Pen *pen, const World *world, const Piece *piece,
                       SignalLook given)
{
    const bool away = surface_is_away(world, piece);
    if (piece_number(piece, ROLE_COUNT)) {
        const Pen faded = pen_faded(pen, away ? 0.35 : 1);
        draw_spark_shapes(markup, &faded, piece, world->state);
    } else if (away && !piece_is(piece, TRAIT_DRESSING)) {
        draw_absent_shape(markup, pen, piece);
    } else if (art_is_unseen(piece)) {
        trigger_draw_box(pen, piece, given, state_is_marked(world->state, piece));
    } else {
        draw_present_shape(markup, pen, piece);
    }
}

static void draw_stop(const Markup *markup, const Piece *piece, Point offset, double opacity)
{
    draw_frame(markup->world, area_from(box_moved(piece_outline(piece), offset)),
               markup_length(markup, 1.5), colour_faded(WHITE, opacity));
}

/* Where a move ends, where an orbit begins, and each point of a path. Their pictures join them. */
static void draw_stops(const Markup *markup, const Piece *piece)
{
    const PieceLine *written = &piece->written;
    if (written->numbers[MOVE_SECONDS])
        draw_stop(markup, piece, line_offset(written, MOVE_DX), 0.7);
    if (written->numbers[ORBIT_SECONDS])
        draw_stop(markup, piece, piece_offset(piece, 0), 0.7);
    for (int point = 1; point <= written->point_count; point++)
        draw_stop(markup, piece, path_point(written, point),
                  point == written->point_count ? 0.7 : 0.35);
}

void annotate_pieces(const Markup *markup, const Play *play, double blend)
{
    const Stage *stage = markup->stage;
    PieceQuery query =
        stage_query(stage, box_from(area_grown(pen_visible(markup->world), 4)), TRAITS_ALL);
    SignalLook looks[MAX_SIGNALS + 1];
    signal_looks_choose(looks, stage);
    SimState state;
    if (play)
        state_copy(stage, &state, &play->state);
    const World world = {.stage = stage, .state = &state};
    Crowd crowd = {.count = 0};
    /* Those with names come last, since they can make way. */
    const Piece *named[MOST_LABELLED];
    int named_count = 0;
    const Piece *piece;
    for (int count = 0; count < MOST_LABELLED && (piece = index_next(&query)); count++) {
        if (play && piece_is(piece, TRAIT_PLACELESS))
            continue;
        const Vec offset = play ? art_offset(piece, play, blend) : (Vec){0, 0};
        const Pen moved = pen_moved(markup->world, offset.x, offset.y);
        if (play)
            draw_shape(markup, &moved, &world, piece, looks[piece->signals[SIGNAL_GIVEN]]);
        if (!play && piece_moves(piece))
            draw_stops(markup, piece);
        if (label_has_names(markup, piece))
            named[named_count++] = piece;
        else
            label_line(markup->ui, piece, label_place(markup, piece, offset), &crowd);
    }
    for (int i = 0; i < named_count; i++) {
        const Vec offset = play ? art_offset(named[i], play, blend) : (Vec){0, 0};
        const Vec at = label_place(markup, named[i], offset);
        if (!label_in_full(markup, named[i], at, looks, &crowd))
            label_line(markup->ui, named[i], at, &crowd);
    }
}

void annotate_stops(const Markup *markup, Plies hidden)
{
    PieceQuery query =
        stage_query(markup->stage, box_from(pen_visible(markup->world)), TRAIT_MOVES);
    const Piece *piece;
    for (int count = 0; count < MOST_LABELLED && (piece = index_next(&query)); count++) {
        if (!plies_hold(hidden, piece))
            draw_stops(markup, piece);
    }
}

void annotate_path(const Markup *markup, const Point *points, size_t count, Colour colour)
{
    const Area seen = area_grown(pen_visible(markup->world), 4);
    const double shortest = markup_length(markup, 6);
    for (int coat = 0; coat < 2 && count; coat++) {
        Vec from = vec_from(points[0]);
        for (size_t i = 1; i < count; i++) {
            const Vec to = vec_from(points[i]);
            const bool cut =
                abs64(points[i].x - points[i - 1].x) + abs64(points[i].y - points[i - 1].y) >
                2 * UNIT;
            if (!cut && hypot(to.x - from.x, to.y - from.y) < shortest && i + 1 < count)
                continue;
            if (!cut && to.x > seen.left && to.x < seen.right && to.y > seen.bottom &&
                to.y < seen.top)
                draw_line(markup->world, from, to, markup_length(markup, coat ? 2.6 : 4.6),
                          coat ? colour : colour_mix(colour, UI_INK, 0.75));
            from = to;
        }
    }
}

/* A hop's top is often at the very thing that it is for. */
static Vec above_pieces(const Markup *markup, Vec at)
{
    const double half = markup_length(markup, 46);
    const Area label = {at.x - half, at.x + half, at.y, at.y + markup_length(markup, 28)};
    PieceQuery query = stage_query(markup->stage, box_from(area_grown(label, 1)),
                                   TRAIT_PRIZE | TRAIT_SIGNALS | TRAIT_REFILLS);
    for (const Piece *piece; (piece = index_next(&query));) {
        const Box outline = piece_outline(piece);
        if (!art_is_unseen(piece) && box_touches(outline, box_from(label)))
            at.y = fmax(at.y, units(outline.top));
    }
    return at;
}

void annotate_hop(const Markup *markup, const Route *route, size_t number, Crowd *crowd)
{
    const Hop *hop = &route->hops.items[number];
    const bool tightest = number == route->tightest && hop->slack < SLACK_MOST;
    Point top = route->path.items[hop->takeoff];
    for (int32_t tick = hop->takeoff; tick < hop->landing; tick++)
        top = route->path.items[tick].y > top.y ? route->path.items[tick] : top;
    char text[32];
    snprintf(text, sizeof text, "%s%d%s", tightest ? "tightest " : "", hop->slack,
             hop->slack == SLACK_MOST ? "+" : "");
    const Vec at = markup_point(markup, above_pieces(markup, vec_from(top)));
    label_if_room(markup->ui, (Vec){at.x, at.y - 15}, text, LETTERING(14, UI_INK, ALIGN_CENTRE),
                  tightest ? UI_GOLD : UI_PAPER, crowd);
}

void annotate_route(const Markup *markup, const Route *route)
{
    Crowd crowd = {.count = 0};
    annotate_path(markup, route->path.items, route->path.count, ROUTE_ORANGE);
    if (route->measured) /* first, since a way back may cross it */
        annotate_hop(markup, route, route->tightest, &crowd);
    for (size_t i = 0; i < route->measured && i < MOST_LABELLED; i++)
        annotate_hop(markup, route, i, &crowd);
}

static void draw_mark(const Markup *markup, const Piece *piece, Mark mark, Crowd *crowd)
{
    static const char *const words[] = {[MARK_NOT_REACHED] = "not reached",
                                        [MARK_UNREACHABLE] = "unreachable",
                                        [MARK_DEAD_END] = "dead end",
                                        [MARK_TRAP] = "trap"};
    const Area box = area_grown(area_from(piece_outline(piece)), markup_length(markup, 3));
    const Colour colour = mark == MARK_NOT_REACHED ? RGB(0x6b6a80U) : ALARM;
    draw_box(markup->world, box.left, box.bottom, box.right, box.top, 0,
             colour_faded(colour, 0.25));
    draw_frame(markup->world, box, markup_length(markup, 2), colour);
    const Vec top = markup_point(markup, (Vec){(box.left + box.right) / 2, box.top});
    const Vec bottom = markup_point(markup, (Vec){0, box.bottom});
    const bool ground = piece_is(piece, TRAITS_GROUND);
    const double below = switched_uses_signals(piece) ? label_place(markup, piece, (Vec){0, 0}).y
                                                      : fmin(bottom.y, top.y + 70);
    label_if_room(markup->ui, (Vec){top.x, ground ? below + 20 : top.y - 28}, words[mark],
                  LETTERING(13, WHITE, ALIGN_CENTRE), colour, crowd);
}

void annotate_findings(const Markup *markup, const Verdict *verdict, Mark least, Crowd *crowd)
{
    const Stage *stage = verdict->stage;
    PieceQuery query =
        stage_query(stage, box_from(area_grown(pen_visible(markup->world), 4)), TRAITS_ALL);
    const Piece *piece;
    for (int count = 0; count < MOST_LABELLED && (piece = index_next(&query));) {
        const Mark mark = verdict->marks[stage_id_of(stage, piece)];
        if (mark >= least)
            draw_mark(markup, piece, mark, crowd);
        count += mark >= least;
    }
    if (verdict->soft_locks.count) {
        const Trail *way = &verdict->soft_locks.items[0].route.path;
        annotate_path(markup, way->items, way->count, ALARM);
    }
    if (!verdict->has_miss)
        return;
    const Area source = area_from(stage_piece(stage, verdict->miss.source)->range);
    const Area target = area_from(stage_piece(stage, verdict->miss.target)->range);
    const Vec from = {clamp((target.left + target.right) / 2, source.left, source.right),
                      source.top};
    const Vec to = {clamp(from.x, target.left, target.right), target.top};
    const Vec middle = markup_point(markup, vec_mix(from, to, 0.5));
    Buffer text = {0};
    miss_describe_size(&text, &verdict->miss);
    draw_line(markup->world, from, to, markup_length(markup, 3), ALARM);
    ui_tag(markup->ui, (Vec){middle.x, middle.y - 20}, buffer_string(&text), 15, WHITE, ALARM);
    buffer_free(&text);
}
