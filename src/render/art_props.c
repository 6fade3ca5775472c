#include "render/art.h"

void art_crate(const Pen *pen)
{
    draw_box(pen, -0.5, 0, 0.5, 1, 0.06, RGB(0x6a4a30U));
    draw_box(pen, -0.46, 0.04, 0.46, 0.96, 0.04, RGB(0xdcb377U));
    draw_box(pen, -0.34, 0.16, 0.34, 0.84, 0, RGB(0x6a4a30U));
    for (int plank = 0; plank < 3; plank++)
        draw_box(pen, -0.315 + plank * 0.215, 0.185, -0.115 + plank * 0.215, 0.815, 0,
                 RGB(0xb58850U));
    draw_line(pen, (Vec){-0.3, 0.2}, (Vec){0.3, 0.8}, 0.17, RGB(0x6a4a30U));
    draw_line(pen, (Vec){-0.36, 0.14}, (Vec){0.36, 0.86}, 0.12, RGB(0xdcb377U));
    for (int nail = 0; nail < 4; nail++)
        draw_circle(pen, nail & 1 ? 0.4 : -0.4, nail & 2 ? 0.9 : 0.1, 0.025, RGB(0x6a4a30U));
}

void art_spring(const Pen *pen, double stretch)
{
    const double top = 0.36 + stretch;
    for (int coat = 0; coat < 2; coat++) {
        for (int turn = 0; turn < 4; turn++) {
            const double side = turn % 2 ? 0.2 : -0.2;
            draw_line(pen, (Vec){side, mix(0.08, top, turn / 4.0)},
                      (Vec){-side, mix(0.08, top, (turn + 1) / 4.0)}, coat ? 0.045 : 0.09,
                      coat ? RGB(0xe6ebf2U) : RGB(0x5c6270U));
        }
    }
    draw_box(pen, -0.36, 0, 0.36, 0.1, 0.04, RGB(0x5c6270U));
    draw_box(pen, -0.47, top - 0.04, 0.47, top + 0.18, 0.1, RGB(0x8a2f2fU));
    draw_box(pen, -0.44, top - 0.005, 0.44, top + 0.15, 0.075, RED);
    for (int spot = -1; spot <= 1; spot++)
        draw_polygon(pen,
                     POINTS({spot * 0.25 - 0.07, top + 0.025}, {spot * 0.25 + 0.07, top + 0.025},
                            {spot * 0.25, top + 0.125}),
                     CREAM);
}

void art_fish(const Pen *pen, double wag)
{
    const Vec tail[] = {{-0.12, 0}, {-0.33, 0.13 + wag * 0.04}, {-0.33, -0.13 + wag * 0.04}};
    draw_blob(pen, tail, 3, 0.035, BRASS_DARK);
    draw_polygon(pen, tail, 3, BRASS);
    draw_ellipse(pen, 0.05, 0, 0.26, 0.185, BRASS_DARK);
    draw_ellipse(pen, 0.05, 0, 0.226, 0.151, BRASS);
    draw_ellipse(pen, 0.02, 0.075, 0.11, 0.035, RGB(0xffeaa6U));
    draw_polygon(pen, POINTS({0.04, -0.03}, {-0.08, 0}, {-0.06, -0.1}), RGB(0xe8a92fU));
    draw_circle(pen, 0.17, 0.03, 0.034, OUTLINE);
}

void art_bee(const Pen *pen, double time)
{
    const Colour dark = RGB(0x3a2a2aU);
    for (int wing = 0; wing < 2; wing++) {
        const Pen root = pen_moved(pen, -0.02, 0.16);
        const Pen turned = pen_turned(&root, 0.1 + wing * 0.6 + 0.3 * sin(time * 47 + wing));
        draw_ellipse(&turned, 0, 0.17, 0.115, 0.2, colour_faded(RGB(0x9fc4e0U), 0.85));
        draw_ellipse(&turned, 0, 0.17, 0.09, 0.175, colour_faded(WHITE, 0.85));
    }
    draw_polygon(pen, POINTS({-0.3, 0.07}, {-0.3, -0.07}, {-0.52, -0.02}), dark);
    draw_curve(pen, (Vec){0.2, 0.18}, (Vec){0.22, 0.34}, (Vec){0.33, 0.35}, 0.03, dark);
    draw_ellipse(pen, 0, 0, 0.36, 0.28, dark);
    draw_ellipse(pen, 0, 0, 0.325, 0.245, RGB(0xffd23fU));
    draw_curve(pen, (Vec){0, 0.21}, (Vec){-0.09, 0}, (Vec){0, -0.21}, 0.1, dark);
    draw_curve(pen, (Vec){-0.18, 0.17}, (Vec){-0.26, 0}, (Vec){-0.18, -0.17}, 0.09, dark);
    draw_circle(pen, 0.19, 0.02, 0.05, dark);
    draw_circle(pen, 0.205, 0.035, 0.017, WHITE);
    draw_line(pen, (Vec){0.12, 0.13}, (Vec){0.25, 0.07}, 0.03, dark);
}

void art_propeller(const Pen *pen, double time)
{
    const double span = 0.5 * fabs(sin(time * 17)) + 0.05;
    draw_box(pen, -0.04, 0, 0.04, -0.4, 0, WOOD_DARK);
    draw_blob(pen, POINTS({-0.16, 0}, {0.16, 0}, {0.07, -0.17}, {-0.07, -0.17}), 0.04, BRASS_DARK);
    draw_ellipse(pen, 0, -0.37, 0.56, 0.075, colour_faded(WHITE, 0.35));
    draw_ellipse(pen, -span / 2, -0.37, span / 2, 0.055, CREAM);
    draw_ellipse(pen, span / 2, -0.37, span / 2, 0.055, RGB(0xe8dcc4U));
    draw_circle(pen, 0, -0.38, 0.075, BRASS);
}
