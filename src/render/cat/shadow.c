#include "render/cat/shadow.h"

#include "sim/surface.h"

#define SHADOW_RANGE 6.0

void shadow_draw(const Pen *pen, const Play *play, Vec cat)
{
    SimState state = play->state;
    const World world = {.stage = play->stage, .state = &state};
    const Point feet = state.player.body.at;
    Length ground = feet.y - (Length)SHADOW_RANGE * UNIT;
    Surface floor = {.id = NO_PIECE};
    SurfaceQuery query;
    surface_query(&query, &world, play->stage->start, box_between(feet, (Point){feet.x, ground}),
                  TRAITS_GROUND);
    for (const Surface *surface; (surface = surface_next(&query));) {
        const Length top = surface_top(surface, feet.x);
        if (surface_spans(surface, feet.x) && top <= feet.y && top > ground) {
            ground = top;
            floor = *surface;
        }
    }
    if (floor.id == NO_PIECE)
        return;
    const double nearness = 1 - units(feet.y - ground) / SHADOW_RANGE;
    const double left = fmax(cat.x - mix(0.2, 0.42, nearness), units(floor.box.left));
    const double right = fmin(cat.x + mix(0.2, 0.42, nearness), units(floor.box.right));
    const Pen under = pen_moved(
        pen, cat.x,
        body_is_standing(&play->previous.player.body) && ground == feet.y ? cat.y : units(ground));
    const Pen along =
        pen_sheared(&under, (double)surface_grade(&floor, feet.x) / (double)GRADE_ONE);
    draw_ellipse(&along, (left + right) / 2 - cat.x, -0.055, (right - left) / 2, 0.06,
                 colour_faded(RGB(0x14322aU), 0.12 + 0.2 * nearness));
}
