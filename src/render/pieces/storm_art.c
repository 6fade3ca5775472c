#include "render/pieces/storm_art.h"

#include "base/memory.h"
#include "pieces/storm.h"

Vec storm_drawn_heading(const Piece *storm)
{
    const Point heading = storm_heading(storm);
    return (Vec){(double)heading.x, (double)heading.y};
}

int storm_way(const Piece *storm)
{
    const Point heading = storm_heading(storm);
    return heading.x ? heading.x < 0 : 2 + (heading.y < 0);
}

double storm_drawn_front(const Art *art, const Piece *storm)
{
    const SimState *state = &art->play->state;
    const Vec heading = storm_drawn_heading(storm);
    /* It slinks away once the cat has won. */
    const double beaten =
        state->won_frame
            ? fmin((state->frame - state->won_frame + art->blend) / TICKS_PER_SECOND, 4)
            : 0;
    return mix(units(storm_front(art->stage, &art->play->previous, storm)),
               units(storm_front(art->stage, state, storm)), art->blend) -
           (heading.x + heading.y) * 2.5 * beaten * beaten;
}

const Group *storms_of(const Stage *stage)
{
    return &stage->groups[PIECE_STORM];
}

void storm_draw_bolt(const Pen *pen)
{
    static const Vec outline[] = {{0, 0.1},      {0.42, 0.13},  {0.37, 0.02},  {0.66, 0.06},
                                  {0.63, -0.01}, {1, -0.04},    {0.52, -0.12}, {0.55, -0.05},
                                  {0.22, -0.12}, {0.27, -0.01}, {0.02, -0.06}};
    for (size_t i = 0; i < COUNT_OF(outline); i++)
        draw_line(pen, outline[i], outline[(i + 1) % COUNT_OF(outline)], 0.028, STORM_BOLT_EDGE);
    draw_polygon(pen, outline, COUNT_OF(outline), STORM_BOLT);
}

void storm_draw_band(const Pen *pen, Area area, Colour colour)
{
    const Vec a = pen_to_pixels(pen, (Vec){area.left, area.bottom});
    const Vec b = pen_to_pixels(pen, (Vec){area.right, area.top});
    draw_list_add_box(pen->list,
                      (PixelBox){(int)lround(fmin(a.x, b.x)), (int)lround(fmin(a.y, b.y)),
                                 (int)lround(fmax(a.x, b.x)), (int)lround(fmax(a.y, b.y))},
                      colour);
}
