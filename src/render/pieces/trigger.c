#include "render/pieces/trigger.h"

#include "render/pieces/dashes.h"
#include "render/pieces/emblem.h"
#include "render/pieces/switchboard.h"

void trigger_draw_box(const Pen *pen, const Piece *trigger, SignalLook look, bool on)
{
    const Paint paint = signal_paint(look);
    const Area box = area_from(trigger->box);
    const Area seen = area_grown(pen_visible(pen), -1);
    const Shape shape = shape_of_area(box);
    const Vec middle = {
        clamp(clamp((box.left + box.right) / 2, seen.left, seen.right), box.left, box.right),
        clamp(clamp((box.bottom + box.top) / 2, seen.bottom, seen.top), box.bottom, box.top)};
    shape_fill(pen, shape, colour_faded(paint.main, on ? 0.3 : 0.13));
    dashes_round_shape(pen, &shape,
                       &(Dashes){0.06, 0.55, paint.light, colour_faded(paint.dark, 0.6)});
    emblem_draw_badge(pen, middle, 0.38, look, on);
}

static void draw(const Pen *pen, const Art *art, const Piece *trigger)
{
    if (art->as_written)
        trigger_draw_box(pen, trigger, switchboard_look(art, trigger, SIGNAL_GIVEN), false);
}

const Picture trigger_picture = {.layers[LAYER_THINGS] = draw, .icon = draw};
