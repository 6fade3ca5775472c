/* Ground on an orbit is on a spoke, so that several with one centre make a wheel. */
#include "base/memory.h"
#include "pieces/motion.h"
#include "render/pieces/track.h"

#define TIMBER RGB(0x9a744eU)
#define TIMBER_DARK RGB(0x5c422eU)

static double radius_of(const Piece *piece)
{
    return (double)piece->written.numbers[ORBIT_RADIUS] / MILLI_ONE;
}

static void draw_still(const Pen *pen, const Art *art, const Piece *piece)
{
    if (!track_shows(art, piece) || track_is_carried(piece, ENDING_ORBIT))
        return;
    const Dashes dots = track_dots(pen);
    dots_round_circle(pen, track_anchor(piece), radius_of(piece), &dots);
}

static void draw_spoke(const Pen *pen, double length)
{
    const Area seen = area_grown(pen_visible(pen), 1);
    const double from = fmax(seen.left, 0);
    const double to = fmin(seen.right, length);
    if (from >= to || seen.bottom > 0 || seen.top < 0)
        return;
    const double near = mix(0.13, 0.075, from / length);
    const double far = mix(0.13, 0.075, to / length);
    draw_polygon(pen, POINTS({from, -near}, {to, -far}, {to, far}, {from, near}), TIMBER_DARK);
    draw_polygon(
        pen, POINTS({from, 0.04 - near}, {to, 0.04 - far}, {to, far - 0.04}, {from, near - 0.04}),
        TIMBER);
    if (length > 2)
        draw_box(pen, length * 0.55 - 0.06, -0.125, length * 0.55 + 0.06, 0.125, 0.03, BRASS_DARK);
}

static void draw_cog(const Pen *pen, double radius, Colour colour)
{
    enum { TEETH = 9 };
    static const Vec tooth[] = {{0, 0.8}, {0.14, 1}, {0.46, 1}, {0.6, 0.8}}; /* round, and out */
    for (int i = 0; i < TEETH; i++) {
        for (size_t corner = 0; corner < COUNT_OF(tooth); corner++) {
            const double angle = TURN * (i + tooth[corner].x) / TEETH;
            path_to(pen, radius * tooth[corner].y * cos(angle),
                    radius * tooth[corner].y * sin(angle));
        }
    }
    path_fill(pen, colour);
}

static void draw_hub(const Pen *pen)
{
    draw_cog(pen, 1, TIMBER_DARK);
    draw_cog(pen, 0.91, RGB(0xc9a24eU));
    draw_circle(pen, 0, 0, 0.58, TIMBER_DARK);
    for (int arm = 0; arm < 3; arm++) {
        const Pen turned = pen_turned(pen, TURN * arm / 6);
        draw_box(&turned, -0.6, -0.065, 0.6, 0.065, 0, RGB(0xc9a24eU));
    }
    draw_circle(pen, 0, 0, 0.24, BRASS);
    draw_circle(pen, 0, 0, 0.1, TIMBER_DARK);
}

static void draw_wheel(const Pen *pen, const Art *art, const Piece *piece)
{
    if (!track_shows(art, piece))
        return;
    const int32_t *numbers = piece->written.numbers;
    const double radius = radius_of(piece);
    const Pen hub = track_pen(pen, art, piece, ENDING_ORBIT);
    const Dashes dots = track_dots(pen);
    if (track_is_carried(piece, ENDING_ORBIT))
        dots_round_circle(&hub, (Vec){0, 0}, radius, &dots);
    if (!piece_is(piece, TRAITS_GROUND))
        return;
    /* A maker sees the piece at the hub, and the spoke points to where it will begin. */
    const Vec end = art->as_written
                        ? vec_from(art->stage->groups[ENDING_ORBIT].type->motion(piece, 0))
                        : track_offset(art, piece, ENDING_ORBIT);
    const Pen outward = pen_turned(&hub, atan2(end.y, end.x));
    draw_spoke(&outward, radius);
    draw_circle(&hub, end.x, end.y, 0.16, TIMBER_DARK);
    draw_circle(&hub, end.x, end.y, 0.1, BRASS);

    /* It takes no account of the phase, so the hubs of one wheel lie exactly on each other. */
    const double turns = art_clock(art, piece) / ticks_from_milli(numbers[ORBIT_SECONDS]);
    const Pen turned = pen_turned(&hub, TURN * (numbers[ORBIT_CLOCKWISE] ? -turns : turns));
    const double size = clamp(radius * 0.2, 0.25, 0.9);
    const Pen sized = pen_scaled(&turned, size, size);
    draw_hub(&sized);
}

const Picture orbit_picture = {
    .layers = {[LAYER_BEHIND] = draw_still, [LAYER_MACHINES] = draw_wheel}};
