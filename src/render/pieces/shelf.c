#include "render/pieces/shelf.h"

#include "render/land/fabric.h"
#include "render/land/topping.h"

/* One bay of what is under the top, from x = 0. */
typedef void Bay(const Pen *pen, Palette palette, double width, Random *random);

static void draw_strut(const Pen *pen, Vec from, Vec to, double width, Palette palette)
{
    draw_line(pen, from, to, width + 0.07, palette.line);
    draw_line(pen, from, to, width, colour_mix(palette.dark, palette.light, 0.45));
}

static void draw_trestle(const Pen *pen, Palette palette, double width, Random *random)
{
    (void)random;
    const Vec foot = {width / 2, -0.3 - 0.2 * width};
    draw_strut(pen, (Vec){width * 0.14, -0.2}, foot, 0.1, palette);
    draw_strut(pen, (Vec){width * 0.86, -0.2}, foot, 0.1, palette);
    draw_strut(pen, (Vec){foot.x, -0.2}, (Vec){foot.x, foot.y - 0.1}, 0.14, palette);
}

static void draw_girder(const Pen *pen, Palette palette, double width, Random *random)
{
    (void)random;
    draw_strut(pen, (Vec){0.05, -0.2}, (Vec){width / 2, -0.58}, 0.045, palette);
    draw_strut(pen, (Vec){width - 0.05, -0.2}, (Vec){width / 2, -0.58}, 0.045, palette);
}

static void draw_corbel(const Pen *pen, Palette palette, double width, Random *random)
{
    for (int row = 0; row < 3; row++) {
        const double brick = (width - 0.1) / 3;
        for (int i = 0; i < 3 - row; i++) {
            const double x = 0.05 + (i + row / 2.0) * brick;
            const double y = -0.26 - row * 0.27;
            draw_box(pen, x - 0.02, y + 0.02, x + brick + 0.02, y - 0.29, 0.04, palette.line);
            draw_box(pen, x + 0.025, y - 0.025, x + brick - 0.025, y - 0.245, 0.02,
                     colour_mix(palette.dark, palette.light,
                                random_range(random, 0.45, 0.8) - 0.12 * row));
        }
    }
}

static void draw_cells(const Pen *pen, Palette palette, double width, Random *random)
{
    const double radius = width / 3 / sqrt(3);
    const int count = (int)random_between(random, 5, 6);
    static const Vec places[] = {{0.5, 0}, {1.5, 0}, {2.5, 0}, {1, 1}, {2, 1}, {1.5, 2}};
    const Colour coats[] = {palette.line, palette.light,
                            colour_mix(palette.dark, palette.light, 0.3)};
    for (int coat = 0; coat < 3; coat++) {
        for (int i = 0; i < count; i++) {
            const Vec centre = {places[i].x * width / 3, -0.42 - places[i].y * 1.5 * radius};
            const double size = radius * (const double[]){1.15, 1.02, 0.72}[coat];
            for (int corner = 0; corner < 6; corner++)
                path_to(pen, centre.x + size * sin(TURN * corner / 6),
                        centre.y + size * cos(TURN * corner / 6));
            path_fill(pen, coats[coat]);
        }
    }
}

bool shelf_draw(const Pen *pen, const Art *art, const Piece *island, double width)
{
    static const struct {
        Bay *draw;
        double width;
    } bays[FABRIC_COUNT] = {[FABRIC_COMB] = {draw_cells, 1.4},
                            [FABRIC_BRICK] = {draw_corbel, 2.2},
                            [FABRIC_TIMBER] = {draw_trestle, 2.4},
                            [FABRIC_BARS] = {draw_girder, 0.8}};
    const Fabric fabric = fabric_of(art->stage, island);
    if (!bays[fabric].draw)
        return false;
    const Palette palette = fabric_palette(art->theme, fabric);
    const Parts parts =
        art_visible_parts(pen, width, (int64_t)ceil(width / bays[fabric].width - 0.25), 0.5);
    for (int64_t i = parts.first; i < parts.end; i++) {
        Random random = art_random(island, i);
        const Pen bay = pen_moved(pen, (double)i * parts.width, 0);
        bays[fabric].draw(&bay, palette, parts.width, &random);
    }
    if (fabric == FABRIC_BARS && width > parts.width)
        draw_strut(pen, (Vec){parts.width / 2, -0.58}, (Vec){width - parts.width / 2, -0.58}, 0.06,
                   palette);
    art_topping(pen, art, island, width, 1);
    return true;
}
