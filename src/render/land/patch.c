#include "render/land/patch.h"

#include "base/memory.h"

/* With the half of a facet, this is within ART_REACH: so every tile that shows a facet knows of
 * the same ground above it. */
#define DAYLIGHT_DEPTH 3.6

static Area bounds_of(const Shape *shape)
{
    Area bounds = {INFINITY, -INFINITY, INFINITY, -INFINITY};
    for (const Vec *at = shape->corners; at < shape->corners + shape->count; at++)
        bounds = (Area){
            at->x < bounds.left ? at->x : bounds.left, at->x > bounds.right ? at->x : bounds.right,
            at->y < bounds.bottom ? at->y : bounds.bottom, at->y > bounds.top ? at->y : bounds.top};
    return bounds;
}

void patch_add(Patch *patch, Shape shape)
{
    const Area seen = area_grown(pen_visible(patch->pen), 2 * patch->pixel);
    if (!areas_meet(bounds_of(&shape), seen))
        return;
    const Shape window = shape_of_area(seen);
    shape = shape_clipped(shape, &window);
    if (shape.count < 3)
        return;
    const Area own = bounds_of(&shape);
    const Area all = patch->slabs.count ? patch->bounds : own;
    patch->bounds = (Area){fmin(all.left, own.left), fmax(all.right, own.right),
                           fmin(all.bottom, own.bottom), fmax(all.top, own.top)};
    LIST_PUSH(&patch->slabs, (Slab){shape, own});
}

static bool shape_holds(const Shape *shape, Vec point)
{
    for (size_t i = 0; i < shape->count; i++) {
        const Vec a = shape->corners[i];
        const Vec b = shape->corners[i + 1 < shape->count ? i + 1 : 0];
        if ((b.x - a.x) * (point.y - a.y) < (b.y - a.y) * (point.x - a.x))
            return false;
    }
    return shape->count > 2;
}

void patch_fill(const Patch *patch, const Shape *shape, Colour colour)
{
    const Area bounds = bounds_of(shape);
    for (size_t i = 0; i < patch->slabs.count; i++) {
        const Slab *slab = &patch->slabs.items[i];
        if (areas_meet(bounds, slab->bounds))
            shape_fill_within(patch->pen, *shape, &slab->shape, colour);
    }
}

void patch_fill_area(const Patch *patch, Area area, Colour colour)
{
    const Shape shape = shape_of_area(area);
    patch_fill(patch, &shape, colour);
}

void patch_flood(const Patch *patch, Colour colour)
{
    for (size_t i = 0; i < patch->slabs.count; i++) {
        const Shape *shape = &patch->slabs.items[i].shape;
        draw_polygon(patch->pen, shape->corners, shape->count, colour);
    }
}

static double distance_to(const Rim *rim, Vec point)
{
    const Vec run = {rim->to.x - rim->from.x, rim->to.y - rim->from.y};
    const Vec off = {point.x - rim->from.x, point.y - rim->from.y};
    const double along =
        unit_clamp((off.x * run.x + off.y * run.y) / (run.x * run.x + run.y * run.y));
    const Vec gap = {off.x - along * run.x, off.y - along * run.y};
    return sqrt(gap.x * gap.x + gap.y * gap.y);
}

/* A cover's picture ends a little past its box, and would cut through whatever lay there. */
static bool is_at_edge_of_cover(const Stage *stage, Vec point, double radius)
{
    const Box near = box_from(area_grown((Area){point.x, point.x, point.y, point.y}, radius + 0.5));
    PieceQuery query = stage_query_scenery(stage, near, TRAIT_HIDES);
    for (const Piece *cover; (cover = index_next(&query));) {
        if (!box_holds(cover->box,
                       (Point){(near.left + near.right) / 2, (near.bottom + near.top) / 2}))
            return true;
    }
    return false;
}

bool patch_has_room(const Patch *patch, Vec point, double radius)
{
    const Parcel *parcel = patch->parcel;
    if (is_at_edge_of_cover(patch->stage, point, radius))
        return false;
    for (size_t i = 0; i < parcel->rims.count; i++) {
        const Rim *rim = parcel->rims.items[i];
        if (distance_to(rim, point) < radius + (rim->side == SIDE_TOP ? 0.35 : 0))
            return false;
    }
    bool inside = false;
    for (size_t i = 0; i < parcel->pieces.count && !inside; i++) {
        const Shape shape = shape_of_solid(parcel->pieces.items[i]);
        inside = shape_holds(&shape, point) &&
                 fabric_of(patch->stage, parcel->pieces.items[i]) == patch->fabric;
    }
    return inside;
}

double patch_daylight(const Patch *patch, Vec point)
{
    double depth = DAYLIGHT_DEPTH;
    for (size_t i = 0; i < patch->parcel->rims.count; i++) {
        const Rim *rim = patch->parcel->rims.items[i];
        if (rim->side != SIDE_TOP || rim->facing != FACING_SKY)
            continue;
        /* It falls off quickly upward, or the foot of a cliff would be as light as its top. */
        const double above = point.y - rim_height_at(rim, clamp(point.x, rim->from.x, rim->to.x));
        const double distance = distance_to(rim, point) + (above > 0 ? above : 0);
        depth = distance < depth ? distance : depth;
    }
    return 1 - depth / DAYLIGHT_DEPTH;
}

Box patch_cells(const Patch *patch, Vec size, double margin)
{
    const Area area = area_grown(patch->bounds, margin);
    return (Box){(int64_t)floor(area.left / size.x), (int64_t)floor(area.right / size.x),
                 (int64_t)floor(area.bottom / size.y), (int64_t)floor(area.top / size.y)};
}
