#include "render/pieces/windmill.h"

/* In radians a tick. */
#define WON_SPEED 0.055
#define BREEZE_SPEED 0.011

typedef struct {
    double angle, speed;
} Sails;

static void draw_body(Pen own)
{
    draw_polygon(&own, POINTS({-0.8, 0}, {0.8, 0}, {0.5, MILL_HUB_HEIGHT}, {-0.5, MILL_HUB_HEIGHT}),
                 RGB(0xf7efdcU));
    draw_polygon(&own,
                 POINTS({-0.8, 0}, {-0.36, 0}, {-0.22, MILL_HUB_HEIGHT}, {-0.5, MILL_HUB_HEIGHT}),
                 RGB(0xdccdb6U));
    draw_box(&own, 0.3, 0.95, 0.56, 1.05, 0.03, RGB(0xe8dcc4U));
    draw_box(&own, 0.16, 1.83, 0.42, 1.93, 0.03, RGB(0xe8dcc4U));
    draw_box(&own, -0.88, 0, 0.88, 0.28, 0.07, RGB(0xb9aca0U));

    for (int coat = 0; coat < 2; coat++) {
        const double right = coat ? -0.2 : 0.66;
        path_to(&own, -0.66, MILL_HUB_HEIGHT - 0.05);
        path_curve(&own, (Vec){-0.45, MILL_HUB_HEIGHT + 0.6}, (Vec){0, MILL_HUB_HEIGHT + 0.66});
        path_curve(&own, (Vec){coat ? -0.2 : 0.45, MILL_HUB_HEIGHT + 0.6},
                   (Vec){right, MILL_HUB_HEIGHT - 0.05});
        path_fill(&own, coat ? RGB(0xa8413fU) : RGB(0xd0564aU));
    }
    for (int coat = 0; coat < 2; coat++) {
        const double half = coat ? 0.25 : 0.31;
        path_to(&own, half, 0);
        path_arc(&own, (Vec){0, 0.62}, (Vec){half, half}, 0, TURN / 2);
        path_to(&own, -half, 0);
        path_fill(&own, coat ? RGB(0x85603fU) : RGB(0x6a4a30U));
    }
    draw_circle(&own, 0.15, 0.4, 0.035, RGB(0xffe066U));
    draw_circle(&own, 0, 1.45, 0.19, WOOD_DARK);
    draw_circle(&own, 0, 1.45, 0.135, RGB(0xffe9a3U));
}

static void draw_tower(const Pen *pen, const Art *art, const Piece *windmill)
{
    (void)art;
    draw_body(pen_at_piece(pen, windmill));
}

static void draw_sails(Pen own, double angle)
{
    const Pen hub = pen_moved(&own, 0, MILL_HUB_HEIGHT);
    for (int i = 0; i < 4; i++) {
        const Pen sail = pen_turned(&hub, i * TURN / 4 - angle);
        draw_box(&sail, 0.42, 0.02, 1.88, -0.52, 0.04, RGB(0xa07c52U));
        draw_box(&sail, 0.46, 0, 1.84, -0.48, 0.01, CREAM);
        for (int rib = 1; rib < 4; rib++)
            draw_box(&sail, 0.45 + rib * 0.345, 0, 0.475 + rib * 0.345, -0.48, 0, RGB(0xcdb48fU));
        draw_line(&sail, (Vec){0, 0}, (Vec){1.94, 0}, 0.085, WOOD_DARK);
    }
    draw_circle(&hub, 0, 0, 0.16, RGB(0x5e4550U));
    draw_circle(&hub, 0, 0, 0.06, BRASS);
}

void windmill_draw(const Pen *pen, double angle)
{
    const double edge = 1.2 / pen_pixels_per_unit(pen);
    const Pen hub = pen_moved(pen, 0, MILL_HUB_HEIGHT);
    draw_blob(pen, POINTS({-0.88, 0}, {0.88, 0}, {0.5, MILL_HUB_HEIGHT}, {-0.5, MILL_HUB_HEIGHT}),
              edge, OUTLINE);
    draw_body(*pen);
    for (int i = 0; i < 4; i++) {
        const Pen sail = pen_turned(&hub, i * TURN / 4 - angle);
        draw_box(&sail, 0.42 - edge, 0.04 + edge, 1.88 + edge, -0.52 - edge, edge, OUTLINE);
    }
    draw_sails(*pen, angle);
}

static void draw_turning(const Pen *pen, const Art *art, const Piece *windmill)
{
    const Sails *sails = art->memories[PIECE_WINDMILL];
    const double idling = art->breezy ? BREEZE_SPEED * art->time * TICKS_PER_SECOND : 0;
    draw_sails(pen_at_piece(pen, windmill),
               0.45 + idling + sails->angle + sails->speed * art->blend);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *windmill)
{
    draw_tower(pen, art, windmill);
    draw_sails(pen_at_piece(pen, windmill), TURN / 8);
}

/* They are still until the cat arrives. */
static void animate(void *memory, const Play *play, bool cut)
{
    Sails *sails = memory;
    if (cut) {
        *sails = (Sails){0};
        return;
    }
    sails->angle += sails->speed;
    sails->speed = mix(sails->speed, play->state.won_frame ? WON_SPEED : 0, 0.045);
}

const Picture windmill_picture = {
    .layers = {[LAYER_FIXTURES] = draw_tower, [LAYER_MACHINES] = draw_turning},
    .icon = draw_icon,
    .memory_size = sizeof(Sails),
    .animate = animate};
