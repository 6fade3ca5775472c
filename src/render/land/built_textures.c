#include "render/land/textures.h"

/* Rows of blocks, with each row's joints set off from the last's. */
typedef struct {
    uint64_t seed;
    Vec block;
    double stagger, joint;
    bool upright, nailed;
} Courses;

static double joint_at(const Courses *courses, int64_t column, int64_t row)
{
    Random random = random_from(courses->seed, column, row);
    return ((double)column + (row % 2 ? 0.5 : 0) +
            random_range(&random, -courses->stagger, courses->stagger)) *
           courses->block.x;
}

static void fill_along(const Patch *patch, const Courses *courses, Area area, Colour colour)
{
    patch_fill_area(patch,
                    courses->upright ? (Area){area.bottom, area.top, area.left, area.right} : area,
                    colour);
}

static void draw_block(const Patch *patch, const Courses *courses, int64_t column, int64_t row)
{
    Random random = random_from(courses->seed + 1, column, row);
    const Area block =
        area_grown((Area){joint_at(courses, column, row), joint_at(courses, column + 1, row),
                          (double)row * courses->block.y, (double)(row + 1) * courses->block.y},
                   -courses->joint / 2);
    const double light = random_range(&random, 0.42, patch->wall ? 0.72 : 0.82);
    fill_along(patch, courses, block, patch_tone(patch, light));
    fill_along(patch, courses, (Area){block.left, block.right, block.top - 0.06, block.top},
               patch_tone(patch, light + 0.16));
    if (!courses->nailed)
        return;
    for (int i = 0; i < 2; i++) {
        const double start = mix(block.left, block.right, random_range(&random, 0.1, 0.6));
        const double height = mix(block.bottom, block.top, 0.25 + 0.35 * i);
        const double nail = i ? block.right - 0.16 : block.left + 0.1;
        const double middle = (block.bottom + block.top) / 2 - 0.04;
        fill_along(patch, courses,
                   (Area){start, start + courses->block.x * 0.22, height, height + 0.025},
                   patch_tone(patch, light - 0.2));
        fill_along(patch, courses, (Area){nail, nail + 0.06, middle, middle + 0.06},
                   patch->palette.dark);
    }
}

static void draw_courses(const Patch *patch, const Courses *courses)
{
    const Vec size = courses->block;
    Box cells = patch_cells(patch, courses->upright ? (Vec){size.y, size.x} : size, 0);
    if (courses->upright)
        cells = (Box){cells.bottom, cells.top, cells.left, cells.right};
    patch_flood(patch, patch->palette.dark);
    for (int64_t row = cells.bottom; row <= cells.top; row++) {
        for (int64_t column = cells.left - 1; column <= cells.right + 1; column++)
            draw_block(patch, courses, column, row);
    }
}

void texture_brick(const Patch *patch)
{
    draw_courses(patch, &(Courses){41, {1, 0.5}, 0.03, 0.06, false, false});
}

void texture_timber(const Patch *patch)
{
    draw_courses(patch, patch->wall ? &(Courses){43, {5, 1}, 0.24, 0.04, true, true}
                                    : &(Courses){45, {3.2, 0.5}, 0.24, 0.05, false, true});
}

static void fill_cell(const Patch *patch, Vec centre, double radius, Colour colour)
{
    const double across = radius * sqrt(3) / 2;
    const Shape cell = {{{centre.x, centre.y - radius},
                         {centre.x + across, centre.y - radius / 2},
                         {centre.x + across, centre.y + radius / 2},
                         {centre.x, centre.y + radius},
                         {centre.x - across, centre.y + radius / 2},
                         {centre.x - across, centre.y - radius / 2}},
                        6};
    patch_fill(patch, &cell, colour);
}

void texture_comb(const Patch *patch)
{
    const double radius = patch->wall ? 0.85 : 0.42;
    const Vec size = {radius * sqrt(3), radius * 1.5};
    const Box cells = patch_cells(patch, size, radius);
    patch_flood(patch, patch_tone(patch, patch->wall ? 0.7 : 0.9));
    for (int64_t row = cells.bottom; row <= cells.top; row++) {
        for (int64_t column = cells.left; column <= cells.right; column++) {
            Random random = random_from(47, column, row);
            const Vec centre = {((double)column + (row % 2 ? 0.5 : 0)) * size.x,
                                (double)row * size.y};
            const bool capped = random_range(&random, 0, 1) < 0.35;
            fill_cell(patch, centre, radius * 0.84, patch_tone(patch, capped ? 0.5 : 0));
            fill_cell(patch, (Vec){centre.x, centre.y + radius * (capped ? 0.08 : -0.14)},
                      radius * 0.66,
                      patch_tone(patch, capped ? 0.72 : random_range(&random, 0.15, 0.4)));
        }
    }
}

void texture_bars(const Patch *patch)
{
    const Vec size = {1.0 / 3, 2};
    const Box cells = patch_cells(patch, size, 0.1);
    const Area all = patch->bounds;
    for (int64_t column = cells.left; column <= cells.right; column++) {
        const double x = ((double)column + 0.5) * size.x;
        patch_fill_area(patch, (Area){x - 0.08, x + 0.08, all.bottom, all.top},
                        patch->palette.line);
        patch_fill_area(patch, (Area){x - 0.05, x + 0.05, all.bottom, all.top},
                        patch_tone(patch, 0.45));
        patch_fill_area(patch, (Area){x, x + 0.035, all.bottom, all.top}, patch->palette.light);
    }
    for (int64_t row = cells.bottom; row <= cells.top; row++) {
        const double y = ((double)row + 0.5) * size.y;
        patch_fill_area(patch, (Area){all.left, all.right, y - 0.1, y + 0.1}, patch->palette.line);
        patch_fill_area(patch, (Area){all.left, all.right, y - 0.07, y + 0.07},
                        patch_tone(patch, 0.55));
    }
}
