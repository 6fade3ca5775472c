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

static Vec column_top(const JumpReach *reach, int column)
{
    return vec_from((Point){reach->left + column * reach->column_width + reach->column_width / 2,
                            reach->tops[column]});
}

static void draw_lifts_reach(const Markup *markup, const JumpReach *reach)
{
    for (int coat = 0; coat < 2; coat++) {
        for (int column = 1; column < REACH_COLUMNS; column++) {
            if (reach->tops[column - 1] != UNREACHED && reach->tops[column] != UNREACHED)
                draw_line(markup->world, column_top(reach, column - 1), column_top(reach, column),
                          markup_length(markup, coat ? 2.2 : 4.2), coat ? WHITE : UI_INK);
        }
    }
}

void jump_preview_draw(const Markup *markup, const JumpReach *reach)
{
    if (reach->column_width)
        draw_lifts_reach(markup, reach);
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

void jump_preview_name_lifts_reach(const Markup *markup, const JumpReach *reach, Crowd *crowd)
{
    int highest = REACH_COLUMNS / 2;
    for (int column = 0; reach->column_width && column < REACH_COLUMNS; column++)
        highest = reach->tops[column] > reach->tops[highest] + UNIT / 4 ? column : highest;
    if (!reach->column_width || reach->tops[highest] == UNREACHED)
        return;
    const Vec at = markup_point(markup, column_top(reach, highest));
    label_if_room(markup->ui, (Vec){at.x, at.y - 14}, "reach from its whole path",
                  LETTERING(13, WHITE, ALIGN_CENTRE), colour_faded(UI_INK, 0.8), crowd);
}
