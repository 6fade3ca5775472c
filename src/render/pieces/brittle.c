/* The rock is a row of panels, each starred with cracks, and it comes apart along them. */
#include "pieces/brittle.h"
#include "render/pieces/ice.h"
#include "render/pieces/shape.h"
#include "render/pieces/solid.h"
#include "render/pieces/still.h"

#define PANEL 1.15
#define BURST_TICKS 54

enum { SPOKES = 8, MOST_BURSTS = 12 };

typedef struct {
    PieceId rock;
    int32_t ticks_left;
    Vec offset; /* of the rock, as it broke */
    Vec blow;   /* where it was struck */
} Burst;

typedef struct {
    Burst items[MOST_BURSTS];
    size_t next;
} Bursts;

typedef struct {
    Vec heart, ring[SPOKES], edge[SPOKES];
    Random random;
} Panel;

typedef struct {
    Colour crack, dark, light;
} Shades;

static Shades shades_of(const Piece *rock)
{
    /* It is the colour of what crumbles, and of no theme's stone. */
    return piece_is(rock, TRAIT_SLIPPERY)
               ? (Shades){ICE_EDGE, ICE_DEEP, ICE_PALE}
               : (Shades){RGB(0x40302eU), RGB(0x9c8468U), RGB(0xf4e6c8U)};
}

typedef struct {
    Parts columns, rows;
} Panels;

static Panels panels_in_sight(const Pen *pen, const Piece *rock)
{
    const Area box = area_from(rock->box);
    const Vec size = {box.right - box.left, box.top - box.bottom};
    const Pen corner = pen_moved(pen, box.left, box.bottom);
    const Pen upward = pen_turned(&corner, TURN / 4);
    if (pen_pixels_per_unit(pen) < 6)
        return (Panels){{0}, {0}};
    return (Panels){art_visible_parts(&corner, size.x, lround(size.x / PANEL), 0.5),
                    art_visible_parts(&upward, size.y, lround(size.y / PANEL), 0.5)};
}

static int64_t pattern_of(const Piece *rock)
{
    Random random = art_random(rock, 0);
    return random_between(&random, 0, 7);
}

static Panel panel_at(const Piece *rock, const Panels *panels, int64_t column, int64_t row)
{
    static const Vec around[SPOKES] = {{0, 0}, {0.5, 0}, {1, 0}, {1, 0.5},
                                       {1, 1}, {0.5, 1}, {0, 1}, {0, 0.5}};
    const Vec size = {panels->columns.width, panels->rows.width};
    const Vec corner = {units(rock->box.left) + (double)column * size.x,
                        units(rock->box.bottom) + (double)row * size.y};
    Panel panel = {.random = random_from((uint64_t)pattern_of(rock), column, row)};
    panel.heart.x = corner.x + size.x * random_range(&panel.random, 0.38, 0.62);
    panel.heart.y = corner.y + size.y * random_range(&panel.random, 0.38, 0.62);
    for (int i = 0; i < SPOKES; i++) {
        const double slip = i % 2 ? random_range(&panel.random, -0.2, 0.2) : 0;
        panel.edge[i] = (Vec){corner.x + size.x * (around[i].x + (i % 4 == 1 ? slip : 0)),
                              corner.y + size.y * (around[i].y + (i % 4 == 3 ? slip : 0))};
        /* Chipped corners make each panel a stone of its own. */
        panel.edge[i] = vec_mix(panel.edge[i], panel.heart,
                                i % 2 ? 0.04 : random_range(&panel.random, 0.1, 0.2));
        const Vec out = {panel.edge[i].x - panel.heart.x, panel.edge[i].y - panel.heart.y};
        const double along = random_range(&panel.random, 0.36, 0.6);
        const double kink = random_range(&panel.random, -0.13, 0.13);
        panel.ring[i] = (Vec){panel.heart.x + out.x * along - out.y * kink,
                              panel.heart.y + out.y * along + out.x * kink};
    }
    return panel;
}

/* There are two to each spoke. */
static Shape shard_of(const Panel *panel, int shard)
{
    const int i = shard / 2;
    const int next = (i + 1) % SPOKES;
    return shard % 2
               ? (Shape){{panel->ring[i], panel->edge[i], panel->edge[next], panel->ring[next]}, 4}
               : (Shape){{panel->heart, panel->ring[i], panel->ring[next]}, 3};
}

static Colour shard_colour(Shades material, int shard, Random *random)
{
    /* Its heart is sunken, so the light falls on the other side of that. */
    const double facing = cos(TURN * (shard - 9) / (2 * SPOKES)) * (shard % 2 ? 0.34 : -0.22);
    return colour_mix(material.dark, material.light,
                      0.55 + facing + random_range(random, -0.18, 0.18));
}

static void draw_crack(const Pen *pen, Vec from, Vec to, double wide, double narrow, Colour colour)
{
    const double length = fmax(hypot(to.x - from.x, to.y - from.y), 1e-9);
    const Vec side = {(from.y - to.y) / length / 2, (to.x - from.x) / length / 2};
    draw_polygon(pen,
                 POINTS({from.x + side.x * wide, from.y + side.y * wide},
                        {from.x - side.x * wide, from.y - side.y * wide},
                        {to.x - side.x * narrow, to.y - side.y * narrow},
                        {to.x + side.x * narrow, to.y + side.y * narrow}),
                 colour);
}

static void draw_panel(const Pen *pen, Panel panel, Shades material)
{
    for (int shard = 0; shard < 2 * SPOKES; shard++) {
        const Shape shape = shard_of(&panel, shard);
        draw_polygon(pen, shape.corners, shape.count, shard_colour(material, shard, &panel.random));
    }
    for (int i = 0; i < SPOKES; i++) {
        const double width = random_range(&panel.random, 0.03, 0.085);
        draw_crack(pen, panel.heart, panel.ring[i], width, width * 0.65, material.crack);
        if (i % 2 || width > 0.055)
            draw_crack(pen, panel.ring[i], panel.edge[i], width * 0.65, 0.012, material.crack);
        if (width < 0.05)
            draw_crack(pen, panel.ring[i], panel.ring[(i + 1) % SPOKES], 0.04, 0.008,
                       material.crack);
    }
}

static void draw_whole(const Pen *pen, const Art *art, const Piece *rock)
{
    (void)art;
    const Shades material = shades_of(rock);
    const Area box = area_from(rock->box);
    const Panels panels = panels_in_sight(pen, rock);
    shape_fill(pen, shape_of_area(box),
               panels.rows.width > 0 ? colour_mix(material.crack, material.dark, 0.3)
                                     : material.dark);
    for (int64_t row = panels.rows.first; row < panels.rows.end; row++) {
        for (int64_t column = panels.columns.first; column < panels.columns.end; column++)
            draw_panel(pen, panel_at(rock, &panels, column, row), material);
    }
    draw_box(pen, box.left, box.top, box.right, fmax(box.top - 0.1, box.bottom), 0, material.light);
    draw_frame(pen, area_grown(box, -0.01), 0.055, material.crack);
    if (piece_moves(rock))
        solid_draw_binding(pen, rock);
}

static void draw(const Pen *pen, const Art *art, const Piece *rock)
{
    if (!art->play || art->as_written || !brittle_is_broken(&art->play->state, rock))
        still_draw(pen, art, rock, &(Still){"brittle", pattern_of(rock), 0, draw_whole});
}

static void draw_shards(const Pen *pen, Panel panel, Shades material, Vec blow, double gone)
{
    const double seconds = gone * BURST_TICKS / TICKS_PER_SECOND;
    Random flight = random_from(panel.random.state, 1, 1);
    for (int shard = 0; shard < 2 * SPOKES; shard++) {
        Shape shape = shard_of(&panel, shard);
        const Vec middle =
            vec_mix(shape.corners[0], vec_mix(shape.corners[1], shape.corners[2], 0.5), 0.6);
        const Vec away = {middle.x - blow.x, middle.y - blow.y};
        const double push = random_range(&flight, 2, 7) / (hypot(away.x, away.y) + 0.4);
        const double sideways = away.x * push + random_range(&flight, -1.5, 1.5);
        const double upward = away.y * push * 0.6 + random_range(&flight, 1, 5);
        const Pen flown = pen_moved(pen, middle.x + sideways * seconds,
                                    middle.y + (upward - 16 * seconds) * seconds);
        const Pen turned = pen_turned(&flown, random_range(&flight, -9, 9) * seconds);
        /* The splinters from the heart go first. */
        const double size = 0.9 * (1 - gone * gone * (shard % 2 ? 1 : 5));
        for (int coat = 0; coat < 2 && size > 0; coat++) {
            for (size_t i = 0; i < shape.count; i++)
                path_to(&turned, (shape.corners[i].x - middle.x) * size * (coat ? 0.76 : 1),
                        (shape.corners[i].y - middle.y) * size * (coat ? 0.76 : 1));
            path_fill(&turned,
                      coat ? shard_colour(material, shard, &panel.random) : material.crack);
        }
    }
    const Vec heart = panel.heart;
    if (gone < 0.25)
        draw_circle(pen, heart.x, heart.y, 0.3 + 1.6 * gone,
                    colour_faded(material.light, 0.6 * (1 - gone / 0.25)));
}

static void draw_bursts(const Pen *pen, const Art *art, const Group *rocks)
{
    (void)rocks;
    const Bursts *bursts = art->memories[ENDING_BRITTLE];
    for (const Burst *burst = bursts->items; burst < bursts->items + MOST_BURSTS; burst++) {
        if (!burst->ticks_left || art->as_written)
            continue;
        const Piece *rock = stage_piece(art->stage, burst->rock);
        const Pen moved = pen_moved(pen, burst->offset.x, burst->offset.y);
        const Panels panels = panels_in_sight(&moved, rock);
        const double gone = 1 - (burst->ticks_left - art->blend) / BURST_TICKS;
        for (int64_t row = panels.rows.first; row < panels.rows.end; row++) {
            for (int64_t column = panels.columns.first; column < panels.columns.end; column++)
                draw_shards(&moved, panel_at(rock, &panels, column, row), shades_of(rock),
                            burst->blow, gone);
        }
    }
}

static void animate(void *memory, const Play *play, bool cut)
{
    Bursts *bursts = memory;
    for (Burst *burst = bursts->items; burst < bursts->items + MOST_BURSTS; burst++) {
        /* A rewind can make it whole again. */
        const bool goes_on = !cut && burst->ticks_left &&
                             brittle_is_broken(&play->state, stage_piece(play->stage, burst->rock));
        burst->ticks_left = goes_on ? burst->ticks_left - 1 : 0;
    }
    const Group *rocks = &play->stage->groups[ENDING_BRITTLE];
    for (size_t i = 0; !cut && (play->events & EVENT_BROKE) && i < rocks->count; i++) {
        const Piece *rock = stage_piece(play->stage, rocks->items[i]);
        if (!brittle_is_broken(&play->state, rock) || brittle_is_broken(&play->previous, rock))
            continue;
        const Vec offset = vec_from(state_offset(&play->state, rock));
        const Vec cat = vec_from(play->previous.player.body.at);
        bursts->items[bursts->next] = (Burst){
            rocks->items[i], BURST_TICKS, offset, {cat.x - offset.x, cat.y + 0.45 - offset.y}};
        bursts->next = (bursts->next + 1) % MOST_BURSTS;
    }
}

const Picture brittle_picture = {.layers[LAYER_GROUND] = draw,
                                 .everywhere[LAYER_LOOSE] = draw_bursts,
                                 .is_spent = brittle_is_broken,
                                 .replaces = true,
                                 .memory_size = sizeof(Bursts),
                                 .animate = animate};
