#include "render/scenery/buildings.h"

#define FOOTING (-0.6)
#define HUB_HEIGHT 1.62

BuildingColours buildings_by_day(const Distance *distance)
{
    return (BuildingColours){
        hazy_paint(distance, RGB(0xfffaeaU)),
        hazy_paint(distance, RGB(0xd8ccc4U)),
        {hazy_paint(distance, RGB(0xe0545cU)), hazy_paint(distance, RGB(0x6c6cb8U))},
        hazy_paint(distance, RGB(0x5c6494U)),
        hazy_paint(distance, WHITE)};
}

BuildingColours buildings_at_dusk(const Distance *distance)
{
    return (BuildingColours){hazy_rock(distance, 0.06),
                             hazy_rock(distance, -0.14),
                             {hazy_rock(distance, -0.42), hazy_rock(distance, -0.28)},
                             colour_mix(hazy_rock(distance, 0), distance->theme->hues[HUE_LIGHT],
                                        0.8 - 0.7 * distance->haze),
                             hazy_rock(distance, -0.3)};
}

static void draw_window(const Pen *pen, double x, double y, Colour colour)
{
    draw_box(pen, x - 0.065, y - 0.1, x + 0.065, y + 0.1, 0.03, colour);
}

void far_house(const Pen *pen, const BuildingColours *colours, int storeys, Random *random)
{
    const double half = random_range(random, 0.36, 0.55);
    const double eaves = 0.16 + 0.44 * storeys;
    const double peak = eaves + random_range(random, 0.42, 0.62);
    const Colour roof = colours->roofs[random_between(random, 0, 2) / 2];
    const double chimney = half * random_range(random, -0.6, 0.6);
    draw_box(pen, chimney - 0.06, eaves, chimney + 0.06, peak + 0.06, 0.02, colours->shade);
    draw_box(pen, -half, FOOTING, half, eaves, 0, colours->wall);
    draw_box(pen, -half, FOOTING, -half * 0.6, eaves, 0, colours->shade);
    draw_blob(pen, POINTS({-half - 0.06, eaves}, {half + 0.06, eaves}, {0, peak}), 0.04, roof);
    if (random_between(random, 0, 1)) /* its gable faces us */
        draw_polygon(pen,
                     POINTS({-half * 0.6, eaves - 0.06}, {half, eaves - 0.06},
                            {half * 0.15, mix(eaves, peak, 0.68)}),
                     colours->wall);
    for (int i = 0; i < 2 * storeys; i++) {
        const int storey = i / 2;
        if (random_range(random, 0, 1) < 0.7)
            draw_window(pen, half * (i % 2 ? 0.55 : -0.15), 0.32 + 0.44 * storey, colours->window);
    }
}

void far_tower(const Pen *pen, const BuildingColours *colours, double height, Random *random)
{
    const double half = 0.32;
    const Colour roof = colours->roofs[random_between(random, 0, 1)];
    draw_box(pen, -half, FOOTING, half, height, 0, colours->wall);
    draw_box(pen, -half, FOOTING, -half * 0.45, height, 0, colours->shade);
    for (int i = 1; i * 0.7 + 0.6 < height; i++)
        draw_window(pen, 0.06, height - 0.4 - i * 0.7, colours->window);
    if (random_between(random, 0, 1)) {
        const Vec clock = {0.04, height - 0.36};
        draw_circle(pen, clock.x, clock.y, 0.2, colours->window);
        draw_line(pen, clock, (Vec){clock.x, clock.y + 0.14}, 0.035, colours->shade);
        draw_line(pen, clock, (Vec){clock.x + 0.1, clock.y - 0.04}, 0.035, colours->shade);
        draw_blob(pen, POINTS({-half - 0.04, height}, {half + 0.04, height}, {0, height + 0.9}),
                  0.05, roof);
        return;
    }
    draw_window(pen, 0.06, height - 0.4, colours->window);
    path_to(pen, -half, height - 0.02);
    path_curve(pen, (Vec){-half - 0.3, height + 0.45}, (Vec){-0.03, height + 0.72});
    path_to(pen, 0.03, height + 0.72);
    path_curve(pen, (Vec){half + 0.3, height + 0.45}, (Vec){half, height - 0.02});
    path_fill(pen, roof);
    draw_circle(pen, 0, height + 0.78, 0.07, roof);
}

void far_windmill(const Pen *pen, const BuildingColours *colours)
{
    draw_polygon(pen, POINTS({-0.55, FOOTING}, {0.55, FOOTING}, {0.25, 1.5}, {-0.25, 1.5}),
                 colours->wall);
    draw_polygon(pen, POINTS({-0.55, FOOTING}, {-0.25, FOOTING}, {-0.1, 1.5}, {-0.25, 1.5}),
                 colours->shade);
    draw_window(pen, 0.05, 0.7, colours->window);
    path_arc(pen, (Vec){0, 1.46}, (Vec){0.34, 0.42}, 0, TURN / 2);
    path_fill(pen, colours->roofs[1]);
}

void far_windmill_sails(const Pen *pen, const BuildingColours *colours, double angle)
{
    const Pen hub = pen_moved(pen, 0, HUB_HEIGHT);
    for (int i = 0; i < 4; i++) {
        const Pen sail = pen_turned(&hub, angle + i * TURN / 4);
        draw_polygon(
            &sail,
            POINTS({0, -0.03}, {1.2, -0.03}, {1.16, 0.3}, {0.3, 0.2}, {0.28, 0.03}, {0, 0.03}),
            colours->sail);
    }
    draw_circle(&hub, 0, 0, 0.08, colours->roofs[0]);
}

static void draw_column(const Pen *pen, double x, double height, Colour stone, Colour lit)
{
    draw_polygon(pen,
                 POINTS({x - 0.22, -2}, {x + 0.22, -2}, {x + 0.2, height - 0.25},
                        {x + 0.04, height - 0.16}, {x - 0.08, height}, {x - 0.2, height - 0.05}),
                 stone);
    draw_box(pen, x + 0.1, -2, x + 0.21, height - 0.26, 0, lit);
}

void far_ruin(const Pen *pen, Colour stone, Colour lit, Random *random)
{
    enum { STONES = 9 };
    const double spring = random_range(random, 1.5, 2.3);
    const int standing = (int)random_between(random, 6, STONES + 2);
    draw_column(pen, -0.95, spring + 0.3, stone, lit);
    draw_column(pen, 0.95, standing < STONES ? spring * 0.7 : spring + 0.3, stone, lit);
    draw_column(pen, -1.95, random_range(random, 0.6, 1.7), stone, lit);
    draw_column(pen, 1.9, random_range(random, 0.5, 1.4), stone, lit);
    const Pen centre = pen_moved(pen, 0, spring);
    for (int i = 0; i < STONES && i < standing; i++) {
        const Pen turned = pen_turned(&centre, TURN / 2 * (1 - (i + 0.5) / STONES));
        const double outer = random_range(random, 1.17, 1.32);
        draw_polygon(&turned, POINTS({0.73, -0.14}, {outer, -0.21}, {outer, 0.21}, {0.73, 0.14}),
                     i % 2 ? colour_mix(stone, lit, 0.6) : stone);
    }
}

void far_tree(const Pen *pen, Colour leaves, Colour lit)
{
    draw_box(pen, -0.05, -0.3, 0.05, 0.4, 0, leaves);
    draw_circle(pen, -0.2, 0.45, 0.26, leaves);
    draw_circle(pen, 0.2, 0.47, 0.26, leaves);
    draw_circle(pen, 0, 0.72, 0.31, leaves);
    draw_circle(pen, 0.1, 0.76, 0.17, lit);
}

void far_pine(const Pen *pen, Colour needles)
{
    draw_polygon(pen,
                 POINTS({-0.36, -0.2}, {0.36, -0.2}, {0.16, 0.3}, {0.25, 0.28}, {0.09, 0.64},
                        {0.16, 0.62}, {0.03, 0.95}, {-0.03, 0.95}, {-0.16, 0.62}, {-0.09, 0.64},
                        {-0.25, 0.28}, {-0.16, 0.3}),
                 needles);
}
