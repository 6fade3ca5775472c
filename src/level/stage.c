#include "level/stage.h"

#include <stdlib.h>

#include "base/memory.h"
#include "level/prop.h"

void stage_free(Stage *stage)
{
    if (!stage)
        return;
    source_free(&stage->source);
    free(stage->name);
    free(stage->author);
    free(stage->id);
    free(stage->feel_name);
    free(stage->feel_path);
    free(stage->pieces.items);
    for (TypeId id = 0; id < TYPE_COUNT; id++)
        free(stage->groups[id].items);
    index_free(&stage->index);
    free(stage->theme_name);
    free(stage->tune_path);
    paths_free(&stage->files);
    for (size_t i = 0; i < stage->scenery.props.count; i++)
        prop_free(stage->scenery.props.items[i].prop);
    free(stage->scenery.props.items);
    free(stage->scenery.items);
    index_free(&stage->scenery.index);
    free(stage);
}

const Piece *stage_checkpoint(const Stage *stage, int32_t checkpoint)
{
    return stage_piece(stage, checkpoint ? stage->flags.items[checkpoint - 1] : stage->start);
}

const Piece *stage_next_in_order(PiecesInOrder *order)
{
    const Stage *stage = order->stage;
    const Piece *piece =
        order->pieces < stage->pieces.count ? &stage->pieces.items[order->pieces] : NULL;
    if (order->scenery < stage->scenery.count &&
        (!piece || stage->scenery.items[order->scenery].line < piece->line))
        return &stage->scenery.items[order->scenery++];
    order->pieces += piece != NULL;
    return piece;
}

Place stage_place(const Stage *stage, const Piece *piece)
{
    Scanner scanner = scanner_at(&stage->source, piece->line, NULL);
    return scan_place(&scanner, scan_peek(&scanner));
}

/* The cat stands on tilted ground by the middle of its feet, but on a ledge by their edge. Where
 * one comes up to the other, the ledge would be met half a body early, as a step. So that corner's
 * shoulder, the strip where only the edge of the feet is on it, is tilted to match. */
static int32_t shoulder_grade(const Stage *stage, const Piece *piece, int side)
{
    /* No real corner has this many; the bound keeps a heap of them quick to load. */
    enum { MOST_TILTED = 64 };
    const Physics *physics = &stage->physics;
    const Length x = side < 0 ? piece->box.left : piece->box.right;
    const Point corner = {x, piece_top_at(piece, x)};
    PieceQuery query =
        stage_query(stage, box_grown(box_at(corner), 0, physics->step_height, 0), TRAIT_TILTED);
    Grade steepest = 0;
    const Piece *tilted;
    for (int seen = 0; seen < MOST_TILTED && (tilted = index_next(&query)); seen++) {
        const Grade toward = -side * piece_grade(tilted);
        const bool outside = side < 0 ? tilted->box.left < x : tilted->box.right > x;
        if (!outside || toward <= 0 || toward > physics->climb_grade)
            continue;
        const Length above = piece_top_at(tilted, x) - corner.y;
        if (above >= -physics->step_height && above <= mul_div(CAT_HALF_WIDTH, toward, GRADE_ONE))
            steepest = max64(steepest, toward);
    }
    return (int32_t)steepest;
}

void stage_use_feel(Stage *stage, const Feel *feel)
{
    stage->feel = *feel;
    stage->physics = physics_from_feel(feel);
    if (!(stage->traits & TRAIT_TILTED))
        return;
    for (size_t i = 0; i < stage->pieces.count; i++) {
        Piece *piece = &stage->pieces.items[i];
        if (piece_is(piece, TRAITS_GROUND) && !piece_moves(piece)) {
            piece->shoulders[0] = shoulder_grade(stage, piece, -1);
            piece->shoulders[1] = shoulder_grade(stage, piece, 1);
        }
    }
}

static Group group_with(const Stage *stage, Trait trait)
{
    TypeId id = 0;
    while (!(stage->groups[id].type->traits & trait))
        id++;
    return stage->groups[id];
}

static void order_bodies(Stage *stage)
{
    PieceId *bodies = stage->bodies;
    for (size_t count = 0; count < stage->loose.count; count++) {
        const Piece *body = stage_piece(stage, stage->loose.items[count]);
        size_t at = count;
        for (; at > 0 && piece_precedes(body, stage_piece(stage, bodies[at - 1])); at--)
            bodies[at] = bodies[at - 1];
        bodies[at] = stage->loose.items[count];
    }
    bodies[stage->loose.count] = stage->start;
}

/* In rows above the start, where the editor can point at them. */
static void list_placeless(Stage *stage)
{
    enum { IN_A_ROW = 8 };
    const Point start = piece_point(stage_piece(stage, stage->start));
    int count = 0;
    for (const Group *group = stage->groups; group < stage->groups + FIRST_ENDING; group++) {
        for (size_t i = 0; (group->type->traits & TRAIT_PLACELESS) && i < group->count;
             i++, count++) {
            Piece *piece = &stage->pieces.items[group->items[i]];
            piece->box = piece->range =
                box_at((Point){start.x + (count % IN_A_ROW - 2) * (3 * UNIT / 2),
                               start.y + (3 + count / IN_A_ROW) * (3 * UNIT / 2)});
        }
    }
}

static void find_clock(const Stage *stage, Piece *piece)
{
    const SignalId timer = piece->signals[SIGNAL_WHEN];
    if (timer != NO_SIGNAL)
        piece->clock_cell =
            (uint16_t)(stage->layout.first_clock + signal_at(&stage->signals, timer)->clock - 1);
}

static void join_signals(Stage *stage)
{
    for (size_t i = 0; stage->signals.count && i < stage->pieces.count; i++) {
        Piece *piece = &stage->pieces.items[i];
        find_clock(stage, piece);
        if (piece_is(piece, TRAIT_SPEAKS))
            signals_enter_text(&stage->signals, piece, (PieceId)i);
    }
    for (size_t i = 0; i < stage->scenery.count; i++) {
        signals_enter_scenery(&stage->signals, &stage->scenery.items[i]);
        find_clock(stage, &stage->scenery.items[i]);
    }
}

void stage_add_piece(Stage *stage, Piece piece)
{
    const PieceLine *written = &piece.written;
    if (piece_is(&piece, TRAIT_SCENERY)) {
        piece.slot = stage->scenery.counts[written->kind]++;
        LIST_PUSH(&stage->scenery, piece);
        return;
    }
    piece.slot = (int32_t)stage->groups[written->kind].count;
    for (TypeId id = written->kind; id < TYPE_COUNT; id = line_next_type(written, id)) {
        LIST_PUSH(&stage->groups[id], (PieceId)stage->pieces.count);
        stage->groups[id].cell_count += piece_cell_count(&piece, id);
    }
    LIST_PUSH(&stage->pieces, piece);
}

void stage_prepare(Stage *stage)
{
    stage->layout = piece_states_lay_out(stage->groups, stage->pieces.items,
                                         (size_t)stage->signals.clock_count);
    for (Occasion occasion = 0; occasion < OCCASION_COUNT; occasion++) {
        const Group **ruled = stage->ruled[occasion];
        for (const Group *group = stage->groups; group < stage->groups + TYPE_COUNT; group++) {
            if (group->count && group->type->rules[occasion])
                *ruled++ = group;
        }
    }
    stage->flags = group_with(stage, TRAIT_CHECKPOINT);
    stage->fish = group_with(stage, TRAIT_PRIZE);
    stage->loose = group_with(stage, TRAIT_LOOSE);
    stage->start = group_with(stage, TRAIT_START).items[0];
    stage->finish = group_with(stage, TRAIT_FINISH).items[0];
    order_bodies(stage);
    list_placeless(stage);
    join_signals(stage);
    stage->lowest_surface = INT64_MAX;
    stage->extent = stage_piece(stage, stage->start)->range;
    for (size_t i = 0; i < stage->pieces.count; i++) {
        const Piece *piece = &stage->pieces.items[i];
        stage->traits |= piece->traits;
        stage->moving_traits |= piece_moves(piece) ? piece->traits : 0;
        if (!piece_is(piece, TRAIT_PLACELESS))
            stage->extent = box_union(stage->extent, piece->range);
        const Length thickness =
            piece_is(piece, TRAIT_TILTED) ? 0 : piece->box.top - piece->box.bottom;
        if (piece_is(piece, TRAITS_GROUND))
            stage->lowest_surface = min64(stage->lowest_surface, piece->range.bottom + thickness);
    }
    index_build(&stage->index, stage->pieces.items + stage->stand_ins,
                stage->pieces.count - stage->stand_ins);
    if (stage->scenery.count)
        index_build(&stage->scenery.index, stage->scenery.items, stage->scenery.count);
    stage_use_feel(stage, &stage->feel);
}
