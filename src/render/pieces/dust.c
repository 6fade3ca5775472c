#include "render/pieces/dust.h"

#define DUST_TICKS 36.0

void dust_draw(const Pen *pen, const Piece *solid, double age, double size)
{
    const double gone = age / DUST_TICKS;
    if (gone < 0 || gone >= 1)
        return;
    const Area box = area_from(solid->box);
    const Pen foot = pen_moved(pen, box.left, box.bottom);
    const double width = box.right - box.left;
    const Parts puffs = art_visible_parts(&foot, width, lround(width / 0.7) + 4, 1.5 * size);
    const double spread = 1 - (1 - gone) * (1 - gone);
    for (int64_t i = puffs.first; i < puffs.end; i++) {
        Random random = art_random(solid, i);
        const double x = ((double)i + 0.5) * puffs.width;
        const double outward = (2 * x / width - 1) * random_range(&random, 0.6, 1.2) * size;
        const double up = 0.08 + random_range(&random, 0.05, 0.45) * spread;
        const double radius = random_range(&random, 0.14, 0.26) * (0.5 + spread);
        draw_circle(&foot, x + outward * spread, up * size, radius * (1 - gone * gone) * size,
                    colour_faded(CREAM, 0.75 * (1 - gone)));
    }
}
