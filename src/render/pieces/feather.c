/* Its burst and its return are read from its timer alone, so a rewind plays them backward. */
#include "pieces/feather.h"
#include "render/pieces/bearings.h"

#define QUILL RGB(0x14707cU)
#define VANE RGB(0x6fe6d8U)
#define PALE RGB(0xf2fffcU)
#define HALO 0.5

enum { BURST_TICKS = 26, GROWING_TICKS = 10, SWAYS = 12, DOTS = 16, MOST_FEATHERS = 256 };

/* One that the cat does not need is brushed aside, and swings back. */
typedef struct {
    Vec offset, before, speed;
} Swing;

static void animate(void *memory, const Play *play, bool cut)
{
    const Group *feathers = &play->stage->groups[PIECE_FEATHER];
    const Vec cat = vec_from(play->state.player.body.at);
    const Vec was = vec_from(play->previous.player.body.at);
    for (size_t i = 0; i < feathers->count && i < MOST_FEATHERS; i++) {
        const Piece *feather = stage_piece(play->stage, feathers->items[i]);
        Swing *swing = (Swing *)memory + i;
        if (cut) {
            *swing = (Swing){0};
            continue;
        }
        const Vec at =
            vec_add(vec_from(piece_point(feather)), vec_from(state_offset(&play->state, feather)));
        const Vec away = {at.x - cat.x, at.y - cat.y - 0.45};
        Vec goal = {0, 0};
        if (fabs(away.x) < 0.85 && fabs(away.y) < 0.85 && !state_timer(&play->state, feather)) {
            /* Across the cat's path, and a little along it. */
            const Vec step = {cat.x - was.x, cat.y - was.y};
            const double near = 1.05;
            goal =
                fabs(step.x) > fabs(step.y)
                    ? (Vec){copysign(0.35, step.x), away.y < -0.4 ? -near - away.y : near - away.y}
                    : (Vec){copysign(near, away.x) - away.x, clamp(2 * step.y, -0.3, 0.3)};
        }
        const double pull = goal.x != 0 ? 0.09 : 0.02;
        const double drag = goal.x != 0 ? 0.68 : 0.9;
        swing->speed = (Vec){swing->speed.x * drag + pull * (goal.x - swing->offset.x),
                             swing->speed.y * drag + pull * (goal.y - swing->offset.y)};
        swing->before = swing->offset;
        swing->offset = vec_add(swing->offset, swing->speed);
    }
}

static Vec swing_of(const Art *art, const Piece *feather)
{
    const Swing *swings = art->as_written ? NULL : art->memories[PIECE_FEATHER];
    if (!swings || feather->slot >= MOST_FEATHERS)
        return (Vec){0, 0};
    return vec_mix(swings[feather->slot].before, swings[feather->slot].offset, art->blend);
}

/* Half of it, upright. The notch is what tells a feather from a leaf. */
static void draw_vane(const Pen *pen, double side, double notch, Colour colour)
{
    const Pen half = pen_scaled(pen, side, 1);
    const Pen bent = pen_sheared(&half, 0.25);
    path_to(&bent, 0, -0.27);
    path_curve(&bent, (Vec){0.19, -0.24}, (Vec){0.195, notch - 0.02});
    path_to(&bent, 0.1, notch - 0.06);
    path_to(&bent, 0.19, notch + 0.05);
    path_curve(&bent, (Vec){0.16, 0.3}, (Vec){0, 0.46});
    path_fill(&bent, colour);
}

static void draw_feather(const Pen *pen, double sway)
{
    const Pen own = pen_turned(pen, -0.55 + 0.16 * sway);
    for (int i = 0; i < 8; i++) {
        const Pen edge = pen_moved(&own, 0.032 * cos(i * TURN / 8), 0.032 * sin(i * TURN / 8));
        draw_vane(&edge, -1, 0.06, QUILL);
        draw_vane(&edge, 1, -0.04, QUILL);
    }
    draw_vane(&own, -1, 0.06, PALE);
    draw_vane(&own, 1, -0.04, VANE);
    draw_curve(&own, (Vec){0.04, -0.47}, (Vec){-0.02, -0.25}, (Vec){0, 0.27}, 0.042, QUILL);
}

static void draw_swayed(const Pen *pen, int64_t sway)
{
    draw_feather(pen, (double)sway / SWAYS);
}

static void draw_light(const Pen *pen, int64_t variant)
{
    (void)variant;
    draw_glow(pen, 0, 0, 1, colour_faded(RGB(0xd8fff6U), 0.95));
}

static void draw_burst(const Pen *pen, double progress)
{
    const double left = 1 - progress;
    const double out = 1 - left * left * left;
    for (int i = 0; i < 8; i++) {
        const Pen spoke = pen_turned(pen, (i + 0.3) * TURN / 8);
        const Pen flown = pen_moved(&spoke, 0.3 + out * (i % 2 ? 0.75 : 1.1), 0);
        const Pen down = pen_turned(&flown, progress * (i % 2 ? 3 : -2));
        draw_ellipse(&down, 0, 0, 0.22 * sqrt(left), 0.09 * sqrt(left), QUILL);
        draw_ellipse(&down, 0, 0, 0.19 * sqrt(left), 0.065 * sqrt(left), i % 2 ? VANE : PALE);
    }
}

/* A ring of dots fills as a clock does, round the shade of the feather. */
static void draw_trace(const Pen *pen, const Art *art, const Stamp *feather, double progress)
{
    const Pen shade = pen_faded(pen, 0.14 + 0.16 * progress);
    art_stamp(&shade, art, feather);
    for (int i = 0; i < DOTS; i++) {
        const double lit = unit_clamp(progress * DOTS - i);
        const Vec at = {HALO * sin(i * TURN / DOTS), HALO * cos(i * TURN / DOTS)};
        if (lit > 0)
            draw_circle(pen, at.x, at.y, 0.055 * lit, colour_faded(QUILL, 0.7));
        draw_circle(pen, at.x, at.y, 0.035, colour_faded(PALE, mix(0.35, 1, lit)));
    }
}

static void draw(const Pen *pen, const Art *art, const Piece *feather)
{
    const double phase = 2 * art->time + units(feather->box.left);
    const Pen at = pen_at_piece(pen, feather);
    const Vec swing = swing_of(art, feather);
    const long lean = 3 * lround(clamp(-30 * swing.x, -20, 20));
    const Pen bobbing = pen_moved(&at, swing.x, swing.y + 0.07 * sin(phase));
    const Stamp stamp = {
        "feather", lround(SWAYS * cos(phase)) + lean, {-0.52, 0.52, -0.52, 0.52}, draw_swayed};
    const Stamp light = {"feather's light", 0, {-1, 1, -1, 1}, draw_light};
    const double left = bearings_timer(art, feather);
    if (left <= 0) {
        const Pen glowing = pen_faded(&bobbing, 0.85 + 0.15 * sin(phase * 1.7));
        art_stamp(&glowing, art, &light);
        art_stamp(&bobbing, art, &stamp);
        return;
    }
    const int away = FEATHER_RETURN_TICKS;
    const double age = away - left;
    const double grown = unit_clamp(1 - left / GROWING_TICKS);
    const Pen glowing = pen_faded(&bobbing, fmax(grown, 1 - 2 * age / BURST_TICKS));
    const Pen growing = pen_faded(&bobbing, grown);
    art_stamp(&glowing, art, &light);
    draw_trace(&bobbing, art, &stamp, age / away);
    art_stamp(&growing, art, &stamp);
    if (age < BURST_TICKS)
        draw_burst(&at, age / BURST_TICKS);
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *feather)
{
    (void)art;
    const Pen at = pen_at_piece(pen, feather);
    draw_feather(&at, 0);
}

const Picture feather_picture = {.layers[LAYER_THINGS] = draw,
                                 .icon = draw_icon,
                                 .memory_size = sizeof(Swing[MOST_FEATHERS]),
                                 .animate = animate};
