/* Ground or a spring on an orbit is on a spoke, so that several with one centre make a wheel. */
#include "base/memory.h"
#include "pieces/motion.h"
#include "render/pieces/track.h"

#define TIMBER RGB(0x9a744eU)
#define TIMBER_DARK RGB(0x5c422eU)

static double radius_of(const Piece *piece)
{
    return (double)piece->written.numbers[ORBIT_RADIUS] / MILLI_ONE;
}

static bool has_spoke(const Piece *piece)
{
    return piece_is(piece, TRAITS_GROUND | TRAIT_LAUNCHES);
}

static void draw_ring(const Pen *pen, Vec centre, const Piece *piece)
{
    enum { MOST_ARROWS = 48 };
    const double radius = radius_of(piece);
    Dashes dots = track_dots(pen);
    const double count = TURN * radius / dots.spacing;
    const int arrows = (int)clamp(round(count / DOTS_TO_AN_ARROW), 2, MOST_ARROWS);
    /* The same number of dots between each two arrows. */
    dots.spacing = TURN * radius / (arrows * fmax(round(count / arrows), 3));
    dots_round_circle(pen, centre, radius, &dots);
    const double ahead = piece->written.numbers[ORBIT_CLOCKWISE] ? -TURN / 4 : TURN / 4;
    for (int i = 0; i < arrows && count >= 6; i++) {
        const double angle = TURN * i / arrows;
        track_draw_arrow(pen, vec_add(centre, (Vec){radius * cos(angle), radius * sin(angle)}),
                         angle + ahead, &dots);
    }
}

static void draw_still(const Pen *pen, const Art *art, const Piece *piece)
{
    if ((art->as_written || has_spoke(piece)) && !track_is_carried(piece, ENDING_ORBIT))
        draw_ring(pen, track_anchor(piece), piece);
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
    if (!art->as_written && !has_spoke(piece))
        return;
    const int32_t *numbers = piece->written.numbers;
    const double radius = radius_of(piece);
    const Pen hub = track_pen(pen, art, piece, ENDING_ORBIT);
    if (track_is_carried(piece, ENDING_ORBIT))
        draw_ring(&hub, (Vec){0, 0}, piece);
    if (!has_spoke(piece))
        return;
    /* Until time is scrubbed, a maker sees the piece at the hub, and the spoke points to where it
     * will begin. */
    const Vec end =
        art->as_written
            ? vec_from(art->stage->groups[ENDING_ORBIT].type->motion(piece, art_scrub(art)))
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
