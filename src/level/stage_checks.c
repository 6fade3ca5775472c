/* Warnings about a stage that reads correctly but is unlikely to be what its maker meant. */
#include "level/stage.h"

#include "level/burial.h"
#include "level/zones.h"

/* The highest top in the box, as a moving piece starts. */
static bool highest_top_in(const Stage *stage, Box box, Length x, Length *highest)
{
    bool found = false;
    PieceQuery query =
        stage_query(stage, box_grown(box, UNIT * 2, UNIT, 0), TRAITS_GROUND | TRAIT_LOOSE);
    for (const Piece *piece; (piece = index_next(&query));) {
        const bool loose = piece_is(piece, TRAIT_LOOSE);
        const Length reach = piece_is(piece, TRAIT_ONE_WAY)
                                 ? stage->physics.feet
                                 : CAT_HALF_WIDTH + (loose ? LOOSE_SIZE / 2 : 0);
        const Length top = piece_top_at(piece, x) + (loose ? LOOSE_SIZE : 0);
        const Box ledge = {piece->box.left - reach, piece->box.right + reach, top, top};
        const Box start = box_moved(ledge, piece_offset(piece, 0));
        if (box_touches(start, box) && (!found || start.top > *highest)) {
            *highest = start.top;
            found = true;
        }
    }
    return found;
}

static bool is_supported(const Stage *stage, const Piece *piece)
{
    const Point at = piece_point(piece);
    Length top;
    if (!piece_is(piece, TRAIT_FINISH))
        return at.y >= stage->abyss &&
               highest_top_in(stage, (Box){at.x, at.x, stage->abyss, at.y + MILLI_UNIT}, at.x,
                              &top);
    /* Anything that comes by will do for the windmill, since the cat can wait. */
    const Box zone = touch_zone(piece, &stage->physics);
    PieceQuery query = stage_query(stage, zone, TRAIT_LIFT);
    return index_next(&query) || highest_top_in(stage, zone, at.x, &top);
}

static const Piece *solid_around(const Stage *stage, const Piece *piece)
{
    const Point at = piece_point(piece);
    const Length half_width = piece_is(piece, TRAIT_FINISH) ? 0 : CAT_HALF_WIDTH - 1;
    const Box body = {at.x - half_width, at.x + half_width, at.y + MILLI_UNIT,
                      at.y + CAT_HEIGHT - 1};
    PieceQuery query = stage_query(stage, body, TRAIT_SOLID);
    for (const Piece *solid; (solid = index_next_without(&query, TRAIT_VANISHES));) {
        Box box = solid->box;
        box.top = piece_top_at(solid, at.x);
        const bool on_shoulder =
            (at.x < box.left && solid->shoulders[0]) || (at.x > box.right && solid->shoulders[1]);
        if (!on_shoulder && box_touches(box_moved(box, piece_offset(solid, 0)), body))
            return solid;
    }
    return NULL;
}

static const Piece *hazard_at(const Stage *stage, Point at)
{
    PieceQuery query =
        stage_query(stage, box_grown(box_at(at), ZONE_REACH, ZONE_REACH, ZONE_REACH), TRAIT_HURTS);
    for (const Piece *hazard; (hazard = index_next_without(&query, TRAIT_SWITCHED));) {
        if (box_holds(box_moved(touch_zone(hazard, &stage->physics), piece_offset(hazard, 0)), at))
            return hazard;
    }
    return NULL;
}

static void check_footing(const Stage *stage, const Piece *piece, Diagnostics *diagnostics)
{
    const char *name = piece->type->name;
    const Place place = stage_place(stage, piece);
    const Point at = piece_point(piece);
    const Piece *solid = solid_around(stage, piece);
    const Piece *hazard = hazard_at(stage, at);
    Length top = 0;
    if (solid)
        diagnose(diagnostics, SEVERITY_WARNING, place,
                 "the %s is inside the %s on line %d; move it clear, or up to y %s", name,
                 solid->type->name, solid->line, length_text(piece_top_at(solid, at.x)).text);
    else if (hazard)
        diagnose(diagnostics, SEVERITY_WARNING, place,
                 "the %s is on the %s on line %d; move one of them", name, hazard->type->name,
                 hazard->line);
    else if (at.y < stage->abyss)
        diagnose(diagnostics, SEVERITY_WARNING, place,
                 "the %s is below the abyss at y %s; raise it, or lower the abyss", name,
                 length_text(stage->abyss).text);
    else if (is_supported(stage, piece))
        return;
    else if (highest_top_in(stage, box_grown(box_at(at), 0, 3 * UNIT, 3 * UNIT), at.x, &top))
        diagnose(diagnostics, SEVERITY_WARNING, place,
                 "the %s has nothing under it; the ground here is at y %s, so move it there", name,
                 length_text(top).text);
    else
        diagnose(diagnostics, SEVERITY_WARNING, place,
                 "the %s has nothing under it; move it onto an island, or add one", name);
}

static Length distance_between(const Piece *a, const Piece *b)
{
    return point_distance(piece_point(a), piece_point(b));
}

/* A flag looks out of order when it is both nearer the start and farther from the windmill than
 * the flag before it. */
static void check_flag_order(const Stage *stage, Diagnostics *diagnostics)
{
    const Piece *start = stage_piece(stage, stage->start);
    const Piece *finish = stage_piece(stage, stage->finish);
    for (int32_t number = 2; number <= (int32_t)stage->flags.count; number++) {
        const Piece *before = stage_checkpoint(stage, number - 1);
        const Piece *flag = stage_checkpoint(stage, number);
        if (distance_between(flag, start) < distance_between(before, start) &&
            distance_between(flag, finish) > distance_between(before, finish))
            diagnose(diagnostics, SEVERITY_WARNING, stage_place(stage, flag),
                     "this flag looks out of order: it is met before the one on line %d, which "
                     "could then never take over; swap the lines, or add \"set flag-order touch\"",
                     before->line);
    }
}

static void check_burial(const Stage *stage, const Piece *piece, Diagnostics *diagnostics)
{
    const Piece *solid =
        piece_is(piece, TRAIT_LAUNCHES | TRAIT_HURTS) ? solid_burying(stage, piece) : NULL;
    if (solid)
        diagnose(
            diagnostics, SEVERITY_WARNING, stage_place(stage, piece),
            "the cat can never touch the %s, buried in %s; move one of them, or remove this line",
            piece->type->name, piece_mention(solid).text);
}

void stage_check(const Stage *stage, Diagnostics *diagnostics)
{
    for (int32_t number = 0; number <= (int32_t)stage->flags.count; number++)
        check_footing(stage, stage_checkpoint(stage, number), diagnostics);
    check_footing(stage, stage_piece(stage, stage->finish), diagnostics);
    if (stage->physics.flag_order == FLAGS_IN_FILE_ORDER)
        check_flag_order(stage, diagnostics);
    for (size_t i = 0; i < stage->pieces.count; i++)
        check_burial(stage, &stage->pieces.items[i], diagnostics);
    signals_check(&stage->signals, stage->pieces.items, &stage->source, diagnostics);
    for (size_t i = 0; i < stage->scenery.count; i++)
        signals_check_scenery(&stage->signals, &stage->scenery.items[i], &stage->source,
                              diagnostics);
}
