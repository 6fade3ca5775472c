#include "render/views/jump_preview.h"

/* They differ in the size of their dots too, not by colour alone. */
static const struct {
    const char *name;
    Colour colour;
    double dot;
} styles[LEAP_KIND_COUNT] = {
    [LEAP_SHORT] = {"short hop", RGB(0x7fe08aU), 2},
    [LEAP_FULL] = {"full jump", RGB(0xffe680U), 2.8},
    [LEAP_HIGH] = {"double jump", RGB(0xff9ad0U), 3.8},
    [LEAP_FAR] = {NULL, RGB(0xff9ad0U), 3.8},
    [LEAP_LONG] = {"long leap", RGB(0x7fe8f0U), 4.8},
};

static void draw_dot(const Pen *pen, Vec at, LeapKind kind)
{
    draw_circle(pen, at.x, at.y, styles[kind].dot + 1, colour_faded(UI_INK, 0.7));
    draw_circle(pen, at.x, at.y, styles[kind].dot, styles[kind].colour);
}

void jump_preview_draw(const Markup *markup, const JumpReach *reach)
{
    for (int i = 2 * LEAP_KIND_COUNT; i-- > 0;) {
        const LeapKind kind = (LeapKind)(i / 2);
        const Trail *path = &reach->leaps[i % 2][kind].path;
        const Trail *full = &reach->leaps[i % 2][LEAP_FULL].path;
        Vec last = {-1e9, 0};
        for (size_t tick = 1; tick < path->count; tick++) {
            /* A double jump begins as a full one, which is drawn already. */
            const bool shared = kind > LEAP_FULL && tick < full->count &&
                                full->items[tick].y == path->items[tick].y;
            const Vec at = markup_point(markup, vec_from(path->items[tick]));
            if (shared || (hypot(at.x - last.x, at.y - last.y) < 3.2 * styles[kind].dot &&
                           tick + 1 < path->count))
                continue;
            draw_dot(&markup->ui->pen, at, kind);
            last = at;
        }
    }
}

void jump_preview_draw_legend(const Ui *ui, const Stage *stage, Vec corner)
{
    LeapKind kinds[LEAP_KIND_COUNT];
    int rows = 0;
    for (LeapKind kind = 0; kind < LEAP_KIND_COUNT; kind++) {
        if (styles[kind].name && leap_is_allowed(&stage->physics, kind))
            kinds[rows++] = kind;
    }
    draw_box(&ui->pen, corner.x, corner.y - rows * 22 - 12, corner.x + 136, corner.y, 12,
             colour_faded(UI_INK, 0.8));
    for (int row = 0; row < rows; row++) {
        const double y = corner.y - 17 - row * 22;
        draw_dot(&ui->pen, (Vec){corner.x + 17, y}, kinds[row]);
        ui_text(ui, corner.x + 32, y, styles[kinds[row]].name, LETTERING(14, WHITE, ALIGN_LEFT));
    }
}
