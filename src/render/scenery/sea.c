#include "render/scenery/sea.h"

#define ROW_WIDTH 18.0
#define CRESTS_HEIGHT 1.2
#define DEEPEST_DIP 0.7

enum { CRESTS = 15, FRONT_ROW = SEA_ROWS - 1, MOST_WALLS = 32 };

static const struct {
    double height;
    Vec parallax;
} rows[SEA_ROWS] = {{2.25, {0.36, 0.2}}, {1.7, {0.55, 0.24}}, {0.95, {1.12, 0.3}}};

/* How far below the top of its row the surface is. */
static double dip_at(Floor floor, int row, double x)
{
    if (floor == FLOOR_GLOOM)
        return 0;
    if (floor == FLOOR_WATER)
        return 0.3 + 0.04 * sin(TURN * x / 2 + row) + 0.03 * sin(TURN * x / 4.5 + 2 * row);
    const double spacing = ROW_WIDTH / CRESTS;
    const int64_t nearest = (int64_t)round(x / spacing);
    double dip = DEEPEST_DIP;
    for (int64_t i = nearest - 1; i <= nearest + 1; i++) {
        Random random = random_from(20, row, wrap_index(i, CRESTS));
        const double off = x - ((double)i + random_range(&random, -0.2, 0.2)) * spacing;
        const double radius = random_range(&random, 0.85, 1.3);
        const double middle = random_range(&random, 1.08, 1.3);
        if (fabs(off) < radius)
            dip = fmin(dip, middle - 0.8 * sqrt(radius * radius - off * off));
    }
    return dip;
}

static void trace_row(const Pen *pen, Floor floor, int row, Area part, double step, double sunk)
{
    path_to(pen, part.left, dip_at(floor, row, part.left) + sunk);
    for (int64_t i = (int64_t)(part.left / step) + 1; (double)i * step < part.right; i++)
        path_to(pen, (double)i * step, dip_at(floor, row, (double)i * step) + sunk);
    path_to(pen, part.right, dip_at(floor, row, part.right) + sunk);
    path_to(pen, part.right, CRESTS_HEIGHT);
    path_to(pen, part.left, CRESTS_HEIGHT);
}

/* With y down from the top of the row, between two places along it that are not negative. */
static void draw_crests(const Pen *pen, Floor floor, const Theme *theme, int row, Area part,
                        double step)
{
    const Colour colour = theme->hues[HUE_SEA_BACK + row];
    trace_row(pen, floor, row, part, floor == FLOOR_GLOOM ? ROW_WIDTH : step, 0);
    if (floor == FLOOR_WATER) {
        path_fill(pen, colour_mix(colour, theme->hues[HUE_LIGHT], 0.22));
        trace_row(pen, floor, row, part, step, 0.04);
    }
    path_shade(pen, floor == FLOOR_GLOOM ? 0 : colour, colour);
}

Sea sea_make(Floor floor, const Theme *theme, double scale)
{
    Sea sea = {.floor = floor};
    for (int row = 0; row < SEA_ROWS; row++) {
        DrawList list = {.width = (int)ceil(ROW_WIDTH * scale),
                         .height = (int)ceil(CRESTS_HEIGHT * scale)};
        const Pen pixels = pen_on(&list);
        const Pen pen = pen_scaled(&pixels, list.width / ROW_WIDTH, list.height / CRESTS_HEIGHT);
        draw_crests(&pen, floor, theme, row, (Area){.right = ROW_WIDTH}, 0.04);
        sea.rows[row] = sprite_from_list(&list);
    }
    return sea;
}

void sea_free(Sea *sea)
{
    for (int row = 0; row < SEA_ROWS; row++)
        sprite_release(sea->rows[row]);
    *sea = (Sea){0};
}

/* The pixel of the top left corner of a row's first sprite. */
static Point corner_of(const Sea *sea, const DrawList *list, int row, Outlook outlook)
{
    const double scale = outlook.view.scale;
    const double width = sea->rows[row]->width;
    const double along =
        (outlook.shift.x * rows[row].parallax.x + outlook.time * 0.07 * (row + 1)) * scale;
    const double height = fmax(rows[row].height - outlook.shift.y * rows[row].parallax.y, 0);
    return (Point){-(int)(along - width * floor(along / width)),
                   list->height - (int)(height * scale)};
}

int sea_hides_from(const Sea *sea, const DrawList *list, Outlook outlook)
{
    if (sea->floor == FLOOR_GLOOM)
        return list->height;
    return (int)corner_of(sea, list, 0, outlook).y + (int)ceil(DEEPEST_DIP * outlook.view.scale);
}

static void draw_row(const Sea *sea, DrawList *list, int row, Outlook outlook)
{
    Sprite *sprite = sea->rows[row];
    const Point corner = corner_of(sea, list, row, outlook);
    for (int left = (int)corner.x; left < list->width; left += sprite->width)
        draw_list_add_sprite(list, sprite, left, (int)corner.y, WHITE);
    /* The next row hides whatever is below its own crests. */
    const int bottom = row + 1 < FRONT_ROW
                           ? (int)corner_of(sea, list, row + 1, outlook).y + sprite->height
                           : list->height;
    draw_list_add_box(list, (PixelBox){0, (int)corner.y + sprite->height, list->width, bottom},
                      outlook.theme->hues[HUE_SEA_BACK + row]);
}

void sea_draw_behind(const Sea *sea, DrawList *list, Outlook outlook)
{
    for (int row = sea->floor == FLOOR_GLOOM; row < FRONT_ROW; row++)
        draw_row(sea, list, row, outlook);
}

/* The first of them that reaches past x, by its left side. */
static const Area *next_wall(const Area *walls, int count, double x)
{
    const Area *next = NULL;
    for (int i = 0; i < count; i++) {
        if (walls[i].right > x && (!next || walls[i].left < next->left))
            next = &walls[i];
    }
    return next;
}

void sea_draw_in_front(const Sea *sea, DrawList *list, Outlook outlook)
{
    const Point corner = corner_of(sea, list, FRONT_ROW, outlook);
    if (corner.y >= list->height)
        return;
    const Pen world = view_pen(outlook.view, list);
    Area strip = pen_visible(&world);
    strip.top = strip.bottom + (double)(list->height - corner.y) / outlook.view.scale;
    Area walls[MOST_WALLS];
    int count = 0;
    PieceQuery query = stage_query_scenery(outlook.stage, box_from(strip), TRAIT_ENCLOSES);
    for (const Piece *wall; count < MOST_WALLS && (wall = index_next(&query));)
        walls[count++] = area_from(wall->box);
    if (!count) {
        draw_row(sea, list, FRONT_ROW, outlook);
        return;
    }
    /* A sprite cannot be cut, so what shows between the walls is drawn afresh. */
    const Sprite *sprite = sea->rows[FRONT_ROW];
    const Pen pen = {list,
                     {(double)corner.x, (double)corner.y},
                     {sprite->width / ROW_WIDTH, 0},
                     {0, sprite->height / CRESTS_HEIGHT},
                     1};
    for (double x = strip.left; x < strip.right;) {
        const Area *wall = next_wall(walls, count, x);
        const double from = pen_to_pixels(&world, (Vec){x, 0}).x;
        const double to = wall ? pen_to_pixels(&world, (Vec){wall->left, 0}).x : list->width;
        if (to > from)
            draw_crests(&pen, sea->floor, outlook.theme, FRONT_ROW,
                        (Area){(from - pen.origin.x) / pen.x_axis.x,
                               .right = (to - pen.origin.x) / pen.x_axis.x},
                        0.1);
        x = wall ? wall->right : strip.right;
    }
}
