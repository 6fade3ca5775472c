#include "render/views/browser_view.h"

#include "editor/adjustments.h"
#include "editor/shapes.h"
#include "render/land/landform.h"
#include "render/props/prop_art.h"

#define CAPTION 24.0
#define LARGEST_UNIT 64.0 /* so that a small prop is seen to be small */

static void draw_sky(const Pen *pen, Vec size, const Theme *theme)
{
    for (int half = 0; half < 2; half++) {
        const double top = floor(size.y * half / 2);
        path_to(pen, 0, top);
        path_to(pen, size.x, top);
        path_to(pen, size.x, top + size.y / 2 + 1);
        path_to(pen, 0, top + size.y / 2 + 1);
        path_shade(pen, theme->hues[HUE_SKY_TOP + half], theme->hues[HUE_SKY_MIDDLE + half]);
    }
}

static void draw_theme(const Pen *pen, Vec size, const Theme *theme)
{
    const Colour *hues = theme->hues;
    const bool earthy = theme->ground == MATERIAL_EARTH;
    const Pen own = pen_scaled(pen, size.x / 120, size.y / 72);
    if (theme->light != LIGHT_NONE)
        draw_circle(&own, 96, 16, 8, hues[HUE_LIGHT]);
    for (int i = 0; i < 3; i++)
        draw_ellipse(&own, 14 + 46 * i, 62, 26 + 4 * i, 24 - 5 * i, hues[HUE_HAZE]);
    for (int i = 0; i < 5; i++)
        draw_ellipse(&own, 4 + 29 * i, 72, 20, 9 + 3 * (i % 2), hues[HUE_SEA_FRONT]);
    draw_blob(&own, POINTS({26, 43}, {80, 43}, {64, 58}, {50, 63}, {36, 54}), 2,
              hues[earthy ? HUE_EARTH_DARK : HUE_STONE_DARK]);
    draw_box(&own, 22, 38, 84, 45, 3, hues[HUE_GRASS]);
    if (theme->plants == PLANTS_NONE)
        return;
    draw_line(&own, (Vec){42, 38}, (Vec){42, 26}, 3, hues[HUE_TRUNK]);
    draw_circle(&own, 42, 21, 10, hues[HUE_LEAF]);
    draw_circle(&own, 39, 18, 5, hues[HUE_LEAF_LIGHT]);
    draw_circle(&own, 68, 35, 2.5, hues[HUE_FLOWER]);
}

static Pen pen_fitted(const Pen *pen, Vec size, Area area)
{
    const double unit = fmin(fmin((size.x - 12) / fmax(area.right - area.left, 0.1),
                                  (size.y - 12) / fmax(area.top - area.bottom, 0.1)),
                             LARGEST_UNIT);
    const Pen middle = pen_moved(pen, size.x / 2, size.y / 2);
    const Pen scaled = pen_scaled(&middle, unit, -unit);
    return pen_moved(&scaled, -(area.left + area.right) / 2, -(area.bottom + area.top) / 2);
}

static void draw_prop(const Pen *pen, Vec size, const Art *art, const Prop *prop)
{
    const Bounds body = prop->body;
    const bool bodiless = body.right - body.left < 0.05 || body.top - body.bottom < 0.05;
    const Bounds shown = bodiless ? prop->bounds : body;
    const Pen own = pen_fitted(pen, size, (Area){shown.left, shown.right, shown.bottom, shown.top});
    prop_draw(&own, art, &(PropLook){.prop = prop, .passes = PASS_BOTH});
}

static void draw_material(const Pen *pen, Vec size, const Art *art, const char *name)
{
    /* Far from any piece of the stage, which might otherwise shade it. */
    const Milli away = -MAX_COORDINATE + 10 * MILLI_ONE;
    const PieceLine line =
        shape_of_material(shape_drawn(piece_types[PIECE_ROCK]->tools, (Position){away, away},
                                      (Position){away + 4000, away + 2000}),
                          word_find(word_from(name), MATERIAL_NAMES));
    const Piece rock = piece_from_line(&line, 0);
    const Pen own = pen_fitted(pen, size, area_grown(area_from(rock.box), 0.25));
    landform_draw_alone(&own, art, &rock, true);
}

/* On a picture of its own, which cuts off any light that spills. */
static void draw_picture(const Ui *ui, Rect rect, const Gallery *gallery, const Exhibit *exhibit,
                         const Art *art)
{
    const Vec corner = pen_to_pixels(&ui->pen, (Vec){rect.left, rect.top});
    const Vec size = {rect.width, rect.height};
    DrawList part = {.width = (int)(size.x * ui->scale), .height = (int)(size.y * ui->scale)};
    const Pen pen = ui_on(&part, ui->font, ui->keys, ui->scale).pen;
    draw_sky(&pen, size, exhibit->theme ? exhibit->theme : art->theme);
    if (exhibit->prop && exhibit->prop->passes & PASS_BODY) /* a dark one would be lost at night */
        draw_box(&pen, 0, 0, size.x, size.y, 0, colour_faded(UI_DIM, 0.7));
    if (exhibit->theme)
        draw_theme(&pen, size, exhibit->theme);
    else if (exhibit->prop)
        draw_prop(&pen, size, art, exhibit->prop);
    else if (gallery->kind == GALLERY_MATERIALS)
        draw_material(&pen, size, art, exhibit->name);
    draw_list_add_whole(ui->pen.list, &part, (int)lround(corner.x), (int)lround(corner.y), WHITE);
}

static void draw_cell(const Ui *ui, const Widget *cell, bool pointed_at, const Gallery *gallery,
                      const Art *art)
{
    const Exhibit *exhibit = &gallery->items[cell->action.argument];
    const Rect rect = cell->rect;
    const Colour ink = cell->on ? UI_INK : WHITE;
    if (pointed_at)
        ui_fill(ui, rect_grown(rect, 2), 10, WHITE);
    ui_fill(ui, rect, 8, cell->on ? UI_GOLD : TOOL_FACE);
    if (gallery->kind >= GALLERY_TUNES) {
        ui_paragraph(ui, (Vec){rect.left + 12, rect.top + 18}, rect.width - 24, 1, cell->label,
                     LETTERING(17, ink, ALIGN_LEFT));
        ui_paragraph(ui, (Vec){rect.left + 12, rect.top + 42}, rect.width - 24, 2, exhibit->about,
                     LETTERING(14, cell->on ? UI_INK : UI_DIM, ALIGN_LEFT));
        return;
    }
    draw_picture(ui, (Rect){rect.left + 4, rect.top + 4, rect.width - 8, rect.height - CAPTION - 4},
                 gallery, exhibit, art);
    ui_paragraph(ui, (Vec){rect.left + rect.width / 2, rect.top + rect.height - CAPTION / 2},
                 rect.width - 4, 1, path_name(cell->label), LETTERING(13, ink, ALIGN_CENTRE));
}

void browser_draw(const Ui *ui, const Layout *layout, const Widget *pointed_at,
                  const Gallery *gallery, const Art *art)
{
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->kind == WIDGET_PICTURE)
            draw_cell(ui, item, item == pointed_at, gallery, art);
    }
}
