#include "render/views/prize_art.h"

#include "render/cat/cloth.h"
#include "render/cat/ghost_view.h"
#include "render/views/badges.h"

#define ENTRANCE_TICKS 14.0
#define BURST_TICKS 26.0
#define CARD_TOP 76.0
#define CARD_HEIGHT 62.0
#define CARD_GAP 12.0

bool prize_has_arrived(const Ceremony *ceremony, const Prize *prize)
{
    return prize && ceremony->ticks >= prize->arrival;
}

/* From 0 to 1. */
static double entered(const Ceremony *ceremony, const Prize *prize)
{
    return unit_clamp((ceremony->ticks - prize->arrival) / ENTRANCE_TICKS);
}

static void draw_burst(const Pen *pen, double radius, double gone)
{
    enum { RAYS = 10 };
    static const Colour colours[] = {RGB(0xffb92eU), RGB(0xff7a8aU), RGB(0x4db8aeU)};
    const double out = 1 - (1 - gone) * (1 - gone);
    for (int i = 0; i < RAYS; i++) {
        const Pen ray = pen_turned(pen, (i + 0.5) * TURN / RAYS);
        draw_star(&ray, (Vec){radius * mix(0.8, i % 2 ? 1.7 : 2.2, out), 0},
                  radius * 0.3 * (1 - gone), 0.45, 4, colours[i % 3]);
    }
}

Ui prize_enter(const Ceremony *ceremony, const Prize *prize, Vec at, double radius)
{
    const double in = entered(ceremony, prize);
    const double burst = (ceremony->ticks - prize->arrival) / BURST_TICKS;
    Ui ui = *ceremony->ui;
    ui.pen = pen_moved(&ui.pen, at.x, at.y);
    if (ceremony->calm) {
        ui.pen = pen_faded(&ui.pen, in);
        return ui;
    }
    if (prize->fresh)
        draw_glow(&ui.pen, 0, 0, radius * 1.7, colour_faded(UI_GOLD, 0.8 * in));
    if (prize->fresh && burst < 1)
        draw_burst(&ui.pen, radius, burst);
    /* It swells past its size, and rocks to rest. */
    const double size = fmax(ease(in * 2) + 0.45 * sin(in * TURN / 2), 0.01);
    ui.pen = pen_turned(&ui.pen, 0.5 * (1 - in) * sin(in * TURN));
    ui.pen = pen_scaled(&ui.pen, size, size);
    return ui;
}

void prize_mark_new(const Ceremony *ceremony, const Prize *prize, Vec at)
{
    if (!prize_has_arrived(ceremony, prize) || !prize->fresh)
        return;
    Ui ui = *ceremony->ui;
    ui.pen = pen_faded(&ui.pen, entered(ceremony, prize));
    ui_fill(&ui, (Rect){at.x - 22, at.y - 9, 44, 18}, 9, RGB(0xd42f4bU));
    ui_text(&ui, at.x, at.y, "NEW", LETTERING(13, WHITE, ALIGN_CENTRE));
}

/* With the Ui at its middle. */
static void draw_opening_picture(const Ui *ui, const Prize *prize)
{
    if (prize->kind == PRIZE_STAGE) {
        badge_pack(ui, (Vec){0, 0}, 42);
        return;
    }
    if (prize->kind == PRIZE_SCARF) {
        ui_fill(ui, (Rect){-35, -25, 66, 50}, 12, UI_PAPER); /* for the dark ones */
        cloth_draw_sample(&ui->pen, (Scarf)prize->which, (Wash){0});
        return;
    }
    const Pen cat = pen_scaled(&ui->pen, 40, -40);
    const Pose running = {{[POSE_FACING] = 1, [POSE_RUN] = 1, [POSE_STRIDE] = 1 + ui->time * 9}};
    ghost_view_draw_gold(&cat, (Vec){0.1, -0.48}, &running, ui->time, true);
}

static void draw_opening(const Ceremony *ceremony, const Pack *pack, const Prize *prize, Rect card)
{
    const char *title = "Gold ghost earned";
    const char *name = "Retry to race it";
    if (prize->kind == PRIZE_SCARF) {
        title = "New scarf to wear";
        name = scarf_label((Scarf)prize->which);
    } else if (prize->kind == PRIZE_STAGE && prize->which < pack_size(pack)) {
        const Listing *listing = &pack->stages.items[prize->which];
        title = listing->required ? "Stage opened" : "Encore opened";
        name = listing->name;
    } else if (prize->kind == PRIZE_STAGE) { /* its pack has changed since */
        return;
    }
    const double in = ease(entered(ceremony, prize));
    Ui ui = *ceremony->ui;
    ui.pen = pen_faded(&ui.pen, in);
    card.top -= ceremony->calm ? 0 : 24 * (1 - in);
    ui_fill(&ui, rect_grown(card, 2.5), 20.5, UI_GOLD);
    ui_fill(&ui, card, 18, RGB(0x2a4f78U));
    const double text = card.left + 84;
    ui_text(&ui, text, card.top + 20, title, LETTERING(14, UI_GOLD, ALIGN_LEFT));
    const double room = card.width - 92;
    const double size =
        clamp(floor(19 * (room - 4) / fmax(ui_text_width(&ui, name, 19), 1)), 14, 19);
    ui_paragraph(&ui, (Vec){text, card.top + 42}, room, 1, name,
                 LETTERING(size, WHITE, ALIGN_LEFT));
    const Ui picture = prize_enter(ceremony, prize, (Vec){card.left + 42, ui_middle(card).y}, 20);
    draw_opening_picture(&picture, prize);
}

void prize_draw_openings(const Ceremony *ceremony, const Pack *pack)
{
    const Prizes *prizes = &ceremony->race->prizes;
    const Prize *end = prizes->items + prizes->count;
    const Prize *first = prizes->items;
    while (first < end && first->kind < PRIZE_SCARF)
        first++;
    if (first == end)
        return;
    const double count = (double)(end - first);
    const double pitch = fmin(290, (ceremony->ui->width - 16) / count);
    Rect card = {(ceremony->ui->width - count * pitch + CARD_GAP) / 2, CARD_TOP, pitch - CARD_GAP,
                 CARD_HEIGHT};
    for (const Prize *prize = first; prize < end && prize_has_arrived(ceremony, prize); prize++) {
        draw_opening(ceremony, pack, prize, card);
        card.left += pitch;
    }
}
