#include "render/views/badges.h"

#include <stdio.h>

#include "render/pieces/art.h"
#include "render/pieces/spark_art.h"

static Pen pen_at(const Ui *ui, Vec at, double size)
{
    const Pen moved = pen_moved(&ui->pen, at.x, at.y);
    return pen_scaled(&moved, size, fabs(size));
}

static void draw_stars(const Pen *pen, Medal medal, Colour colour)
{
    static const Vec stars[][3] = {[MEDAL_BRONZE] = {{0, 0.03}},
                                   [MEDAL_SILVER] = {{-0.36, 0.03}, {0.36, 0.03}},
                                   [MEDAL_GOLD] = {{0, -0.34}, {-0.35, 0.27}, {0.35, 0.27}}};
    const Pen upright = pen_scaled(pen, 1, -1);
    for (int i = 0; i < (int)medal; i++)
        draw_star(&upright, (Vec){stars[medal][i].x, -stars[medal][i].y},
                  medal == MEDAL_BRONZE ? 0.56 : 0.38, 0.48, 5, colour);
}

static void draw_rim(const Pen *pen, const Vec *corners, size_t count, double radius)
{
    /* It stays about as thick as a fish's outline, however large it is. */
    for (size_t i = 0; i < count; i++)
        draw_line(pen, corners[i], corners[(i + 1) % count], (1.2 + radius / 20) / radius,
                  BADGE_OUTLINE);
}

void badge_medal(const Ui *ui, Vec at, double radius, Medal medal)
{
    static const Colour metals[][2] = {[MEDAL_BRONZE] = {RGB(0xe0a070U), RGB(0x8f5430U)},
                                       [MEDAL_SILVER] = {RGB(0xe6ecf3U), RGB(0x6f8199U)},
                                       [MEDAL_GOLD] = {RGB(0xffd95eU), RGB(0xb57812U)}};
    const Pen pen = pen_at(ui, at, radius);
    if (medal == MEDAL_NONE) {
        for (int dot = 0; dot < 12; dot++)
            draw_circle(&pen, 0.85 * cos(dot * TURN / 12), 0.85 * sin(dot * TURN / 12), 0.1,
                        PAPER_EDGE);
        return;
    }
    for (int side = -1; side <= 1; side += 2)
        draw_polygon(&pen,
                     POINTS({side * 0.05, 0.6}, {side * 0.6, 0.4}, {side * 0.9, 1.25},
                            {side * 0.55, 1.17}, {side * 0.33, 1.45}),
                     side < 0 ? RED_DARK : RED);
    draw_circle(&pen, 0, 0, 1, metals[medal][1]);
    draw_circle(&pen, 0, 0, 0.87, metals[medal][0]);
    draw_stars(&pen, medal, metals[medal][1]);
}

void badge_medal_outline(const Ui *ui, Vec at, double radius, Medal medal)
{
    enum { CORNERS = 24 };
    const Pen pen = pen_at(ui, at, radius);
    Vec ring[CORNERS];
    for (int i = 0; i < CORNERS; i++)
        ring[i] = (Vec){0.94 * cos(i * TURN / CORNERS), 0.94 * sin(i * TURN / CORNERS)};
    draw_rim(&pen, ring, CORNERS, radius);
    draw_stars(&pen, medal, BADGE_OUTLINE);
}

const char *medal_name(Medal medal)
{
    static const char *const names[] = {"No medal", "Bronze", "Silver", "Gold"};
    return names[medal];
}

void badge_award(const Ui *ui, Vec at, double radius, Badge badge, bool earned)
{
    enum { CORNERS = 8 };
    static const struct {
        Vec corners[CORNERS]; /* clockwise from the top, so the fifth is at the bottom */
        Colour rim, face, shade;
    } shapes[BADGE_COUNT] = {[BADGE_NO_FALLS] = {{{0, -0.98},
                                                  {0.82, -0.72},
                                                  {0.8, 0.15},
                                                  {0.5, 0.68},
                                                  {0, 1.02},
                                                  {-0.5, 0.68},
                                                  {-0.8, 0.15},
                                                  {-0.82, -0.72}},
                                                 RGB(0x17603cU),
                                                 RGB(0x4cc774U),
                                                 RGB(0x33a85cU)},
                             [BADGE_ALL_SPARKS] = {{{0, -1.04},
                                                    {0.62, -0.62},
                                                    {1.04, 0},
                                                    {0.62, 0.62},
                                                    {0, 1.04},
                                                    {-0.62, 0.62},
                                                    {-1.04, 0},
                                                    {-0.62, -0.62}},
                                                   RGB(0x35247aU),
                                                   RGB(0x7d5fe8U),
                                                   RGB(0x6245c8U)}};
    const Pen pen = pen_at(ui, at, radius);
    const Pen inner = pen_scaled(&pen, 0.85, 0.85);
    const Vec *corners = shapes[badge].corners;
    if (earned) {
        draw_blob(&pen, corners, CORNERS, 0.04, shapes[badge].rim);
        draw_polygon(&inner, corners, CORNERS, shapes[badge].face);
        draw_polygon(&inner, corners, CORNERS / 2 + 1, shapes[badge].shade);
    } else {
        draw_rim(&pen, corners, CORNERS, radius);
    }
    if (badge == BADGE_NO_FALLS)
        badge_paw(ui, at, radius * (earned ? 1 : 0.85), earned ? WHITE : BADGE_OUTLINE);
    else if (earned)
        art_spark(&pen, 0.74);
    else
        draw_star(&pen, (Vec){0, 0}, 0.55, 0.4, 4, BADGE_OUTLINE);
}

const char *badge_name(Badge badge)
{
    static const char *const names[BADGE_COUNT] = {"No falls", "All sparks"};
    return names[badge];
}

void badge_fish(const Ui *ui, Vec at, double length, bool caught, Colour outline)
{
    const Pen moved = pen_moved(&ui->pen, at.x, at.y);
    const Pen pen = pen_scaled(&moved, length * 1.5, -length * 1.5);
    if (caught) {
        art_fish(&pen, 0);
        return;
    }
    for (int side = -1; side <= 1; side += 2)
        draw_curve(&pen, (Vec){0.3, 0}, (Vec){0.08, side * 0.36}, (Vec){-0.31, -side * 0.12}, 0.05,
                   outline);
    draw_line(&pen, (Vec){-0.31, 0.12}, (Vec){-0.31, -0.12}, 0.05, outline);
}

void badge_catch(const Ui *ui, Vec at, int caught, int all, Colour ink)
{
    if (all <= 3) {
        for (int i = 0; i < all; i++)
            badge_fish(ui, (Vec){at.x + (i - (all - 1) / 2.0) * 29, at.y}, 24, i < caught,
                       colour_mix(ink, RGB(0x9aa8b8U), 0.7));
        return;
    }
    char text[32];
    snprintf(text, sizeof text, "%d/%d", caught, all);
    const double left = at.x - (ui_text_width(ui, text, 17) + 30) / 2;
    badge_fish(ui, (Vec){left + 12, at.y}, 24, true, 0);
    ui_text(ui, left + 30, at.y, text, LETTERING(17, ink, ALIGN_LEFT));
}

void badge_padlock(const Ui *ui, Vec at, double size)
{
    const Pen pen = pen_at(ui, at, size);
    for (int coat = 0; coat < 2; coat++) {
        const double rim = coat ? 0 : 0.07;
        const Colour colour = coat ? UI_PAPER : UI_INK;
        Vec shackle[11] = {{-0.25, 0}, [10] = {0.25, 0}};
        for (int i = 0; i < 9; i++)
            shackle[i + 1] = (Vec){-0.25 * cos(i * TURN / 16), -0.28 - 0.25 * sin(i * TURN / 16)};
        draw_stroke(&pen, shackle, 11, 0.12 + 2 * rim, colour);
        draw_box(&pen, -0.42 - rim, -0.12 - rim, 0.42 + rim, 0.5 + rim, 0.13 + rim, colour);
    }
    draw_circle(&pen, 0, 0.12, 0.1, UI_INK);
    draw_line(&pen, (Vec){0, 0.12}, (Vec){0, 0.31}, 0.08, UI_INK);
}

void badge_warning(const Ui *ui, Vec at, double size)
{
    const Pen pen = pen_at(ui, at, size);
    draw_blob(&pen, POINTS({0, -0.38}, {0.42, 0.34}, {-0.42, 0.34}), 0.1, RED_DARK);
    draw_line(&pen, (Vec){0, -0.17}, (Vec){0, 0.08}, 0.12, WHITE);
    draw_circle(&pen, 0, 0.26, 0.07, WHITE);
}

void badge_paw(const Ui *ui, Vec at, double size, Colour colour)
{
    const Pen pen = pen_at(ui, at, size);
    draw_blob(&pen, POINTS({0, 0.08}, {0.15, 0.26}, {-0.15, 0.26}), 0.16, colour);
    for (int toe = 0; toe < 4; toe++) {
        const double across = toe - 1.5;
        draw_ellipse(&pen, across * 0.27, -0.33 + across * across * 0.11, 0.115, 0.15, colour);
    }
}

void badge_lens(const Ui *ui, Vec at, double size, Colour colour)
{
    const Pen pen = pen_at(ui, at, size);
    draw_line(&pen, (Vec){0.1, 0.1}, (Vec){0.4, 0.4}, 0.16, colour);
    draw_circle(&pen, -0.1, -0.1, 0.36, colour);
    draw_circle(&pen, -0.1, -0.1, 0.24, WHITE);
}

void badge_folder(const Ui *ui, Vec at, double size)
{
    const Pen pen = pen_at(ui, at, size);
    const Colour back = RGB(0xc98f2eU);
    draw_box(&pen, -0.46, -0.38, -0.02, 0, 0.08, back);
    draw_box(&pen, -0.46, -0.26, 0.46, 0.36, 0.08, back);
    draw_box(&pen, -0.36, -0.19, 0.36, 0.1, 0.03, WHITE);
    draw_box(&pen, -0.46, -0.1, 0.46, 0.36, 0.08, RGB(0xf0b84aU));
}

void badge_pack(const Ui *ui, Vec at, double size)
{
    const Pen pen = pen_at(ui, at, size);
    for (int fold = 0; fold < 3; fold++) {
        const double left = -0.48 + fold * 0.32;
        const double lift = fold == 1 ? -0.05 : 0.05;
        draw_polygon(&pen,
                     POINTS({left, -0.37 + lift}, {left + 0.33, -0.37 - lift},
                            {left + 0.33, 0.37 - lift}, {left, 0.37 + lift}),
                     fold == 1 ? PAPER_TEAL : RGB(0x4db8aeU));
    }
    for (int dot = 0; dot < 4; dot++)
        draw_circle(&pen, -0.33 + dot * 0.14, 0.2 - 0.2 * sin(dot * 0.75), 0.045, WHITE);
    draw_circle(&pen, 0.29, -0.08, 0.11, UI_GOLD);
}

void badge_chevron(const Ui *ui, Vec at, double size, Colour colour)
{
    const Pen pen = pen_at(ui, at, size);
    draw_line(&pen, (Vec){-0.2, -0.45}, (Vec){0.25, 0}, 0.24, colour);
    draw_line(&pen, (Vec){-0.2, 0.45}, (Vec){0.25, 0}, 0.24, colour);
}
