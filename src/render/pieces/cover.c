/* A cover is the land as it would be if the cover were rock, cut to the cover's box. */
#include <string.h>

#include "render/land/landform.h"
#include "render/pieces/dashes.h"
#include "render/pieces/still.h"

#define FAINTEST 0.12
#define FADE_A_TICK 0.09

typedef struct {
    double faded[MAX_COVERS]; /* by slot, from 0 to 1 */
    bool open[MAX_COVERS];
} Covers;

static void draw_land(const Pen *pen, const Art *art, const Piece *cover)
{
    (void)cover;
    landform_draw(pen, art, &art->lands->of[LAND_COVERED]);
}

/* The tell: a hairline crack, in which something glints now and then. */
static void draw_tell(const Pen *pen, const Art *art, const Piece *cover)
{
    const Area box = area_from(cover->box);
    const Palette palette = fabric_palette(art->theme, fabric_of(art->stage, cover));
    const Pen corner = pen_moved(pen, box.left, box.bottom);
    const double width = box.right - box.left;
    const double height = fmin(box.top - box.bottom, 1.2);
    const Parts plots = art_visible_parts(&corner, width, lround(width / 2.5), 0.5);
    for (int64_t i = plots.first; i < plots.end; i++) {
        Random random = art_random(cover, i);
        const Pen foot =
            pen_moved(&corner, ((double)i + random_range(&random, 0.3, 0.7)) * plots.width, 0);
        const Pen crack = pen_scaled(&foot, 1, height);
        const double glint = sin(art->time * 1.7 + random_range(&random, 0, TURN));
        draw_polygon(&crack,
                     POINTS({-0.05, 0}, {0.04, 0}, {0.15, 0.3}, {0.01, 0.55}, {0.1, 0.9},
                            {-0.05, 0.55}, {0.08, 0.3}),
                     palette.line);
        if (glint > 0.7)
            draw_star(&foot, (Vec){0.1, 0.32 * height}, (glint - 0.7) * 0.6, 0.25, 4, CREAM);
    }
}

static void draw(const Pen *pen, const Art *art, const Piece *cover)
{
    const Covers *covers = art->memories[PIECE_COVER];
    const Pen faded =
        pen_faded(pen, art->as_written ? 0.45 : mix(1, FAINTEST, ease(covers->faded[cover->slot])));
    /* From afar nothing cuts it to its box, but then it is only a speck. */
    if (pen_pixels_per_unit(pen) >= LEAST_BAKED_SCALE)
        still_draw(&faded, art, cover, &(Still){"cover", still_place(art, cover), 0.2, draw_land});
    if (art_is_distant(pen, art))
        draw_frame(pen, area_from(cover->box), 1 / pen_pixels_per_unit(pen), CREAM);
    else if (art->as_written)
        dashes_round_area(pen, area_from(cover->box), 0.1,
                          &(Dashes){0.05, 0.5, CREAM, colour_faded(OUTLINE, 0.5)});
    else
        draw_tell(&faded, art, cover);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *cover)
{
    landform_draw_alone(pen, art, cover, false);
    dashes_round_area(pen, area_grown(area_from(cover->box), -0.25), 0.1,
                      &(Dashes){0.1, 0.5, CREAM, OUTLINE});
}

/* Covers that touch are one secret. */
static void open_from(Covers *covers, const Stage *stage, Box box)
{
    PieceQuery query = stage_query_scenery(stage, box, TRAIT_HIDES);
    for (const Piece *cover; (cover = index_next(&query));) {
        if (!covers->open[cover->slot]) {
            covers->open[cover->slot] = true;
            open_from(covers, stage, cover->box);
        }
    }
}

static void animate(void *memory, const Play *play, bool cut)
{
    Covers *covers = memory;
    const Point feet = play->state.player.body.at;
    memset(covers->open, 0, sizeof covers->open);
    open_from(covers, play->stage,
              (Box){feet.x - CAT_HALF_WIDTH / 2, feet.x + CAT_HALF_WIDTH / 2, feet.y + UNIT / 10,
                    feet.y + CAT_HEIGHT - UNIT / 10});
    for (int32_t i = 0; i < play->stage->scenery.counts[PIECE_COVER]; i++)
        covers->faded[i] =
            unit_clamp(covers->faded[i] + (covers->open[i] ? 1 : -1) * (cut ? 1 : FADE_A_TICK));
}

const Picture cover_picture = {.layers[LAYER_COVER] = draw,
                               .icon = draw_icon,
                               .memory_size = sizeof(Covers),
                               .animate = animate};
