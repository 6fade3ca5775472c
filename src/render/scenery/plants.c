#include "render/scenery/plants.h"

/* Whether a plant there, this wide and tall, would stand clear of every piece but its ground,
 * which may rise by `climb` beside it. */
static bool has_room(const Art *art, Vec at, double half_width, double height, double climb)
{
    const Box box =
        box_from((Area){at.x - half_width, at.x + half_width, at.y + 0.01, at.y + height});
    const Length x = (box.left + box.right) / 2;
    const Traits airy = TRAIT_BLOWS | TRAIT_START;
    PieceQuery query = stage_query(art->stage, box_grown(box, UNIT, UNIT / 50, 0), TRAITS_ALL);
    const Piece *other;
    for (int seen = 0; seen < 32 && (other = index_next_without(&query, airy)); seen++) {
        const bool underfoot =
            piece_is(other, TRAITS_GROUND) &&
            units(piece_top_at(other, x) + other->range.top - other->box.top) < at.y + 0.01 + climb;
        const Box taken = piece_is(other, TRAIT_SIGNALS) ? piece_sweep(other, piece_outline(other))
                                                         : other->range;
        if (!underfoot && !art_is_unseen(other) &&
            (piece_is(other, TRAIT_FINISH) || box_touches(taken, box_grown(box, 0, UNIT / 50, 0))))
            return false;
    }
    return other == NULL || !index_next_without(&query, airy);
}

/* A tree would hide what a maker has put there, and none grows indoors. */
static bool is_undressed(const Stage *stage, Vec at)
{
    const Box crown = box_from((Area){at.x - 1.1, at.x + 1.1, at.y + 0.1, at.y + TALLEST_PLANT});
    PieceQuery query = stage_query_scenery(stage, box_grown(crown, UNIT, UNIT, 0), TRAITS_ALL);
    for (const Piece *piece; (piece = index_next_without(&query, TRAIT_LEANS));) {
        const bool far = piece->written.kind == PIECE_PROP && piece->written.numbers[PROP_FAR];
        if (!far && box_touches(piece_outline(piece), crown))
            return false;
    }
    return true;
}

static Random random_along(Vec from, int64_t part)
{
    return random_from((uint64_t)part, llround(from.x * (double)UNIT),
                       llround(from.y * (double)UNIT));
}

static void draw_oak(const Pen *pen, const Colour *hues)
{
    static const struct {
        double x, y, radius;
    } crowns[] = {{0, 1.9, 0.62}, {-0.48, 1.36, 0.53}, {0.5, 1.4, 0.5}, {0, 1.5, 0.45}};
    draw_polygon(pen, POINTS({-0.15, -0.1}, {0.15, -0.1}, {0.07, 1.3}, {-0.07, 1.3}),
                 hues[HUE_TRUNK]);
    for (int coat = 0; coat < 3; coat++) {
        for (size_t i = 0; i < (coat == 2 ? 3 : 4); i++) {
            const double shift = coat * coat * 0.045;
            draw_circle(pen, crowns[i].x + shift, crowns[i].y + shift * 1.15,
                        crowns[i].radius * (1 - 0.145 * coat * coat), hues[HUE_LEAF_DARK - coat]);
        }
    }
}

static void draw_poplar(const Pen *pen, const Colour *hues)
{
    draw_polygon(pen, POINTS({-0.1, -0.1}, {0.1, -0.1}, {0.05, 1}, {-0.05, 1}), hues[HUE_TRUNK]);
    for (int coat = 0; coat < 3; coat++) {
        const double shrink = 1 - 0.16 * coat * coat;
        for (int tier = 0; tier < 3; tier++)
            draw_ellipse(pen, coat * coat * 0.05 + (tier == 1 ? -0.06 : 0.03),
                         1.1 + tier * 0.55 + coat * 0.05, (0.58 - tier * 0.12) * shrink,
                         0.58 * shrink, hues[HUE_LEAF_DARK - coat]);
    }
}

static void draw_mushroom(const Pen *pen, const Colour *hues)
{
    for (int ring = 1; ring <= 4; ring++)
        draw_ellipse(pen, 0, 1.55, 0.85 + ring * 0.1, 0.5 + ring * 0.12,
                     colour_faded(hues[HUE_LEAF_LIGHT], 0.045));
    draw_curve(pen, (Vec){0, 0.05}, (Vec){-0.18, 0.7}, (Vec){0, 1.35}, 0.28, hues[HUE_TRUNK]);
    draw_ellipse(pen, 0, 1.33, 0.85, 0.16, hues[HUE_LEAF_DARK]);
    path_arc(pen, (Vec){0, 1.36}, (Vec){0.9, 0.75}, 0, TURN / 2);
    path_fill(pen, hues[HUE_LEAF]);
    draw_ellipse(pen, -0.45, 1.6, 0.14, 0.11, hues[HUE_LEAF_LIGHT]);
    draw_ellipse(pen, 0.05, 1.85, 0.18, 0.12, hues[HUE_LEAF_LIGHT]);
    draw_ellipse(pen, 0.52, 1.56, 0.11, 0.09, hues[HUE_LEAF_LIGHT]);
}

static void draw_pine(const Pen *pen, const Colour *hues)
{
    draw_box(pen, -0.1, -0.1, 0.1, 0.6, 0, hues[HUE_TRUNK]);
    for (int tier = 0; tier < 3; tier++) {
        const double base = 0.5 + tier * 0.6;
        const double half = 0.8 - tier * 0.18;
        draw_blob(pen, POINTS({-half, base}, {half, base}, {0, base + 1}), 0.04,
                  hues[HUE_LEAF_DARK]);
        draw_polygon(pen, POINTS({-0.1, base}, {half, base}, {0, base + 1}), hues[HUE_LEAF]);
        draw_polygon(pen,
                     POINTS({0, base + 1.07}, {-half * 0.72, base + 0.33},
                            {-half * 0.3, base + 0.44}, {0, base + 0.3}, {half * 0.3, base + 0.44},
                            {half * 0.72, base + 0.33}),
                     hues[HUE_GRASS_LIGHT]);
    }
}

static void draw_trees(const Pen *pen, const Art *art, Vec from, Vec to)
{
    static void (*const trees[])(const Pen *, const Colour *) = {[PLANTS_OAK] = draw_oak,
                                                                 [PLANTS_POPLAR] = draw_poplar,
                                                                 [PLANTS_MUSHROOM] = draw_mushroom,
                                                                 [PLANTS_PINE] = draw_pine};
    const double width = to.x - from.x - 1.2;
    if (width < 1.7 || from.y != to.y)
        return;
    const Pen own = pen_moved(pen, from.x + 0.6, from.y);
    const Parts plots = art_visible_parts(&own, width, lround(width / 5.5), 1.5);
    for (int64_t i = plots.first; i < plots.end; i++) {
        Random random = random_along(from, i + 1000);
        if (random_range(&random, 0, 1) > (width > 3 ? 0.9 : 0.45))
            continue;
        const double size = random_range(&random, 0.8, 1.05) * (width > 3 ? 1 : 0.8);
        const double first_side = random_range(&random, 0, 1) < 0.7 ? 0 : 1;
        for (int attempt = 0; attempt < 2; attempt++) {
            const double x =
                ((double)i + fabs(attempt - first_side) * 0.78 + random_range(&random, 0.02, 0.2)) *
                plots.width;
            const Vec at = {from.x + 0.6 + x, from.y};
            if (!has_room(art, at, size * 1.05, size * 2.6 + 0.6, 0) ||
                !is_undressed(art->stage, at))
                continue;
            const Pen moved = pen_moved(&own, x, 0);
            const Pen tree = pen_scaled(&moved, size, size);
            trees[art->theme->plants](&tree, art->theme->hues);
            break;
        }
    }
}

static void draw_tuft(const Pen *pen, const Theme *theme, Random *random)
{
    const Colour colour = colour_mix(theme->hues[HUE_GRASS], theme->hues[HUE_GRASS_LIGHT], 0.45);
    if (theme->plants == PLANTS_PINE) {
        draw_ellipse(pen, 0, -0.02, random_range(random, 0.15, 0.28), 0.1,
                     theme->hues[HUE_GRASS_LIGHT]);
        return;
    }
    for (int blade = -1; blade <= 1; blade++)
        draw_polygon(pen,
                     POINTS({blade * 0.08 - 0.06, -0.08}, {blade * 0.08 + 0.06, -0.08},
                            {blade * 0.12, random_range(random, 0.15, 0.22) + (blade ? 0 : 0.06)}),
                     colour);
}

static void draw_flower(const Pen *pen, const Theme *theme, Random *random)
{
    const Colour colour = theme->hues[random_between(random, HUE_FLOWER, HUE_OTHER_FLOWER)];
    const Vec head = {random_range(random, -0.05, 0.05), random_range(random, 0.18, 0.32)};
    const bool toadstool = theme->plants == PLANTS_MUSHROOM;
    draw_line(pen, (Vec){0, -0.05}, head, toadstool ? 0.055 : 0.03,
              theme->hues[toadstool || theme->plants == PLANTS_PINE ? HUE_TRUNK : HUE_GRASS_DARK]);
    if (toadstool) {
        path_arc(pen, (Vec){head.x, head.y - 0.04}, (Vec){0.13, 0.12}, 0, TURN / 2);
        path_fill(pen, colour);
    } else if (theme->plants == PLANTS_POPLAR) {
        draw_ellipse(pen, head.x, head.y + 0.05, 0.045, 0.12, colour);
    } else {
        const int petals = theme->plants == PLANTS_PINE ? 3 : 5;
        for (int i = 0; i < petals; i++)
            draw_circle(pen, head.x + 0.052 * sin(TURN * i / petals),
                        head.y + 0.052 * cos(TURN * i / petals), 0.04, colour);
        if (petals == 5)
            draw_circle(pen, head.x, head.y, 0.032, RGB(0xf2a93aU));
    }
}

static void draw_bush(const Pen *pen, const Theme *theme)
{
    for (int coat = 0; coat < 2; coat++) {
        for (int i = -1; i <= 1; i++)
            draw_circle(pen, i * 0.2 + coat * 0.02, (i ? 0.08 : 0.17) + coat * 0.025,
                        (i ? 0.17 : 0.23) - coat * 0.04, theme->hues[HUE_LEAF_DARK - coat]);
    }
}

void plants_draw(const Pen *pen, const Art *art, Vec from, Vec to)
{
    if (art->stage->bare || art_hides(art, PLY_DRESSING) || art->theme->plants == PLANTS_NONE)
        return;
    draw_trees(pen, art, from, to);
    const double width = to.x - from.x - 0.5;
    const Area seen = pen_visible(pen);
    if (width < 0.3 || fmax(from.y, to.y) + 0.6 < seen.bottom)
        return;
    const Pen own = pen_moved(pen, from.x + 0.25, 0);
    const Parts plots = art_visible_parts(&own, width, lround(width / 0.42), 0.7);
    for (int64_t i = plots.first; i < plots.end; i++) {
        Random random = random_along(from, -1000 - i);
        const double pick = random_range(&random, 0, 1);
        const double along = 0.25 + ((double)i + random_range(&random, 0.2, 0.8)) * plots.width;
        const Vec at = vec_mix(from, to, along / (to.x - from.x));
        if (pick > 0.55 ||
            !has_room(art, at, 0.3, 0.5, 0.3 * fabs(to.y - from.y) / (to.x - from.x)))
            continue;
        const Pen plant = pen_moved(pen, at.x, at.y);
        if (pick < 0.05 && along > 0.5 && along < width && from.y == to.y)
            draw_bush(&plant, art->theme);
        else if (pick < 0.32)
            draw_tuft(&plant, art->theme, &random);
        else
            draw_flower(&plant, art->theme, &random);
    }
}
