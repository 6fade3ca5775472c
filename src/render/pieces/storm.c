/* A wall of rolling cloud (storm_cloud.c) with a face (storm_face.c), or of snow with a load
 * (avalanche.c). What goes ahead of it is in render/omens.c. */
#include "pieces/storm.h"
#include "base/memory.h"
#include "render/pieces/avalanche.h"
#include "render/pieces/storm_cloud.h"
#include "render/pieces/storm_face.h"

static void draw_chevron(const Pen *pen, double size, double width, Colour colour)
{
    draw_line(pen, (Vec){-size / 2, size}, (Vec){size / 2, 0}, width, colour);
    draw_line(pen, (Vec){-size / 2, -size}, (Vec){size / 2, 0}, width, colour);
}

static void draw_badge(const Pen *pen, const Art *art, const Piece *storm)
{
    static const Billow puffs[] = {
        {{-0.33, 0.08}, 0.22}, {{-0.04, 0.24}, 0.29}, {{0.32, 0.09}, 0.23}, {{0, 0.05}, 0.21}};
    (void)art;
    const Pen at = pen_at_piece(pen, storm);
    const Pen under = pen_moved(&at, 0.08, 0.05);
    const Pen downward = pen_turned(&under, -1.8);
    const Pen bolt = pen_scaled(&downward, 0.7, 1.3);
    storm_draw_bolt(&bolt);
    for (int coat = 0; coat < 2; coat++) {
        for (size_t i = 0; i < COUNT_OF(puffs); i++)
            draw_circle(&at, puffs[i].centre.x, puffs[i].centre.y,
                        puffs[i].radius + (coat ? 0 : 0.05), coat ? RGB(0x373166U) : STORM_RIM);
    }
    for (int side = -1; side <= 1; side += 2)
        draw_polygon(&at,
                     POINTS({side * 0.05, 0.14}, {side * 0.28, 0.25}, {side * 0.25, 0.08},
                            {side * 0.1, 0.05}),
                     STORM_EYE_WHITE);
}

/* A dashed line where its front is, and dots that lead there from its badge. */
static void draw_plan(const Pen *pen, const Art *art, const Piece *storm)
{
    const SimState fresh = {0};
    const Vec heading = storm_drawn_heading(storm);
    const Vec badge = vec_from(piece_point(storm));
    const double front =
        units(storm_front(art->stage, art->scrubbed ? art->scrubbed : &fresh, storm));
    const Pen along = storm_pen(pen, heading, front);
    const Area seen = pen_visible(&along);
    const double step = fmax(1, 14 / pen_pixels_per_unit(pen));
    const Vec own = {(heading.x + heading.y) * ((heading.x != 0 ? badge.x : badge.y) - front),
                     heading.x != 0 ? badge.y : badge.x};
    for (int coat = 0; coat < 2; coat++) {
        const Colour colour = coat ? STORM_RIM : STORM_HEART;
        const double width = step * (coat ? 0.07 : 0.15);
        for (int64_t i = (int64_t)floor(seen.bottom / step); (double)i * step < seen.top; i++) {
            const Pen dash = pen_moved(&along, 0, (double)i * step);
            if (i % 3)
                draw_line(&dash, (Vec){0, -0.28 * step}, (Vec){0, 0.28 * step}, width, colour);
            else
                draw_chevron(&dash, 0.3 * step, width, colour);
        }
        const double end = fmin(fmax(own.x, 0), seen.right);
        for (int64_t i = (int64_t)ceil(2 * fmax(fmin(own.x, 0), seen.left) / step);
             (double)i * step / 2 < end; i++)
            draw_circle(&along, (double)i * step / 2, own.y, width / 2, colour);
        const Pen arrow = pen_moved(&along, own.x + 0.85, own.y);
        draw_chevron(&arrow, 0.2, coat ? 0.07 : 0.15, colour);
    }
    draw_badge(pen, art, storm);
}

/* One that follows another the same way is lost in that one's cloud. */
static bool is_hidden(const Art *art, const Group *storms, size_t index)
{
    const SimState *state = &art->play->state;
    const Piece *storm = stage_piece(art->stage, storms->items[index]);
    const Point heading = storm_heading(storm);
    for (size_t i = 0; i < storms->count; i++) {
        const Piece *other = stage_piece(art->stage, storms->items[i]);
        const Point way = storm_heading(other);
        const Length lead =
            storm_gap(art->stage, state, storm) - storm_gap(art->stage, state, other);
        if (way.x == heading.x && way.y == heading.y && state_allows(state, other) &&
            (lead > 0 || (lead == 0 && i < index)))
            return true;
    }
    return false;
}

static void draw_front(const Pen *pen, const Art *art, const Piece *storm)
{
    if (art->theme->chaser == CHASER_AVALANCHE) {
        storm_draw_cloud(pen, art, storm);
        avalanche_draw_load(pen, art, storm);
        return;
    }
    const StormFace face = storm_face(pen, art, storm);
    storm_draw_herald(pen, art, storm, face);
    storm_draw_cloud(pen, art, storm);
    storm_draw_face(pen, art, storm, face);
}

static void draw(const Pen *pen, const Art *art, const Group *storms)
{
    for (size_t i = 0; i < storms->count; i++) {
        const Piece *storm = stage_piece(art->stage, storms->items[i]);
        if (art->as_written) {
            draw_plan(pen, art, storm);
        } else if (state_allows(&art->play->state, storm) && !is_hidden(art, storms, i)) {
            draw_front(pen, art, storm);
        }
    }
}

const Picture storm_picture = {.icon = draw_badge, .everywhere[LAYER_FRONT] = draw};
