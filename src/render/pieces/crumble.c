#include "pieces/crumble.h"
#include "render/pieces/ice.h"

typedef struct {
    Colour edge, face, shade, top;
} Shades;

/* `shaking` and `gone` run from 0 to 1. */
static void draw_blocks(const Pen *pen, const Art *art, const Piece *piece, double shaking,
                        double gone)
{
    const Shades made_of =
        piece_is(piece, TRAIT_SLIPPERY)
            ? (Shades){ICE_EDGE, ICE, ICE_DEEP, ICE_PALE}
            : (Shades){RGB(0x8a6238U), RGB(0xe3bd7fU), RGB(0xc79a5eU), RGB(0xfbe7b8U)};
    const Area box = area_from(piece->box);
    const double width = box.right - box.left;
    const Pen own = pen_moved(pen, box.left, box.top);
    const Pen solid = pen_faded(&own, 1 - gone);
    const Parts blocks = art_visible_parts(&own, width, lround(width / 0.62), 1);
    for (int64_t i = blocks.first; i < blocks.end; i++) {
        Random random = art_random(piece, i);
        const double half = fmax(blocks.width / 2 - 0.06, 0.01);
        const double middle = ((double)i + 0.5) * blocks.width;
        const double depth = random_range(&random, 0.45, 0.85);
        const double skew = random_range(&random, -0.12, 0.12);
        if (gone > 0) /* a dashed line shows where it will be back */
            draw_line(&own, (Vec){middle - half * 0.7, -0.04}, (Vec){middle + half * 0.7, -0.04},
                      0.06, colour_faded(WHITE, 0.5 * gone));
        if (gone >= 1)
            continue;
        const double tremble =
            shaking > 0 ? sin(art->time * 55 + (double)i * 2.1) * mix(0.012, 0.04, shaking) : 0;
        const Pen dropped =
            pen_moved(&solid, middle + tremble, -gone * gone * random_range(&random, 2, 4) - 0.04);
        const Pen block = pen_turned(&dropped, gone * skew * 12 + tremble);
        const Vec shape[] = {{-half, 0},
                             {half, 0},
                             {half * 0.85, -depth * 0.6},
                             {skew, -depth},
                             {-half * 0.85, -depth * 0.55}};
        draw_blob(&block, shape, 5, 0.04, made_of.edge);
        draw_polygon(&block, shape, 5, made_of.face);
        draw_polygon(&block, POINTS(shape[0], {skew - 0.05, -0.2}, shape[3], shape[4]),
                     made_of.shade);
        draw_box(&block, -half - 0.02, 0.04, half + 0.02, -0.09, 0.04, made_of.top);
        draw_polygon(&block,
                     POINTS({skew, -0.09}, {skew + 0.1, -0.22}, {skew + 0.02, -0.3},
                            {skew + 0.08, -0.45}, {skew - 0.04, -0.29}, {skew + 0.04, -0.21}),
                     made_of.edge);
    }
}

static void draw(const Pen *pen, const Art *art, const Piece *piece)
{
    const int32_t age = crumble_age(&art->play->state, piece);
    const int32_t absent = crumble_ticks_gone(&art->play->state, piece);
    const double shaking = age && absent <= 0 ? (double)age / (age - absent) : 0;
    /* It falls away, and later comes back the same way. */
    const double gone = absent > 0 ? fmin((absent - 1 + art->blend) / 28,
                                          (CRUMBLE_RETURN_TICKS + 1 - absent - art->blend) / 12)
                                   : 0;
    draw_blocks(pen, art, piece, shaking, unit_clamp(gone));
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *piece)
{
    draw_blocks(pen, art, piece, 0, 0);
}

const Picture crumble_picture = {.layers[LAYER_GROUND] = draw, .icon = draw_icon, .replaces = true};
