#include "render/gfx/mesh.h"

#include <stdlib.h>

#include "base/memory.h"

/* Farther off the page than this, a float cannot place a point well enough. */
#define GUARD 4096.0
/* The fringe of a sharp corner reaches no more than this many times its width. */
#define LONGEST_MITRE 2.0

static SDL_Vertex *add_vertices(Mesh *mesh, size_t count)
{
    mesh->vertices.count += count;
    mesh->vertices.items = mem_reserve(mesh->vertices.items, &mesh->vertices.capacity,
                                       mesh->vertices.count, sizeof(SDL_Vertex));
    return mesh->vertices.items + mesh->vertices.count - count;
}

static SDL_Vertex vertex(double x, double y, Colour colour)
{
    return (SDL_Vertex){.position = {(float)x, (float)y}, .color = colour_for_sdl(colour)};
}

static void add_quad(Triangles *triangles, int a, int b, int c, int d)
{
    const int corners[] = {a, b, c, a, c, d};
    triangles->items = mem_reserve(triangles->items, &triangles->capacity,
                                   triangles->count + COUNT_OF(corners), sizeof(int));
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        triangles->items[triangles->count++] = corners[i];
}

static void add_box(Mesh *mesh, PixelBox box, Colour colour)
{
    const int first = (int)mesh->vertices.count;
    SDL_Vertex *corners = add_vertices(mesh, 4);
    corners[0] = vertex(box.left, box.top, colour);
    corners[1] = vertex(box.right, box.top, colour);
    corners[2] = vertex(box.right, box.bottom, colour);
    corners[3] = vertex(box.left, box.bottom, colour);
    add_quad(&mesh->triangles, first, first + 1, first + 2, first + 3);
}

static double distance(Vec a, Vec b)
{
    return sqrt((b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y));
}

static Vec outward(Vec from, Vec to)
{
    const double per_length = 1 / fmax(distance(from, to), 1e-9);
    return (Vec){(to.y - from.y) * per_length, (from.x - to.x) * per_length};
}

/* Moving a corner by this moves both its sides out by one. */
static Vec mitre(Vec one_side, Vec other_side)
{
    const Vec sum = vec_add(one_side, other_side);
    const double squared = sum.x * sum.x + sum.y * sum.y;
    const double scale = squared * LONGEST_MITRE * LONGEST_MITRE > 4
                             ? 2 / squared
                             : LONGEST_MITRE / sqrt(squared + 1e-9);
    return (Vec){sum.x * scale, sum.y * scale};
}

/* A shape thinner than a pixel is widened, and made fainter to match. */
static void add_outline(Mesh *mesh, PixelBox box, Colour highest, Colour lowest)
{
    const double area = outline_close(&mesh->outline);
    const Vec *points = mesh->outline.items;
    const int count = (int)mesh->outline.count;
    if (count < 3)
        return;
    double perimeter = 0;
    for (int i = 0; i < count; i++)
        perimeter += distance(points[i ? i - 1 : count - 1], points[i]);
    const double inset = fmin(area / perimeter, 0.5);
    highest = colour_faded(highest, 2 * inset);
    lowest = colour_faded(lowest, 2 * inset);

    const int first = (int)mesh->vertices.count;
    SDL_Vertex *inner = add_vertices(mesh, 2 * (size_t)count);
    Vec side = outward(points[count - 1], points[0]);
    for (int i = 0; i < count; i++) {
        const int next = i + 1 < count ? i + 1 : 0;
        const Vec next_side = outward(points[i], points[next]);
        const Vec out = mitre(side, next_side);
        const Vec at = points[i];
        const Colour colour =
            highest == lowest
                ? highest
                : colour_mix(highest, lowest, (at.y - box.top) / (box.bottom - box.top));
        inner[i] = vertex(at.x - out.x * inset, at.y - out.y * inset, colour);
        inner[count + i] = vertex(at.x + out.x * (1 - inset), at.y + out.y * (1 - inset), 0);
        add_quad(&mesh->triangles, first + i, first + next, first + count + next,
                 first + count + i);
        side = next_side;
    }
    outline_triangulate(&mesh->outline, first, &mesh->corners, &mesh->triangles);
}

static void trace_disc(Outline *outline, Vec centre, double radius)
{
    /* Enough sides that none strays a tenth of a pixel, half of that inside and half outside. */
    const int sides = (int)clamp(5 * sqrt(radius), 8, 256);
    const Vec step = {cos(TURN / sides), sin(TURN / sides)};
    Vec spoke = {radius * (1 + (1 - step.x) / 6), 0};
    for (int side = 0; side < sides; side++) {
        outline_add(outline, vec_add(centre, spoke));
        spoke = (Vec){spoke.x * step.x - spoke.y * step.y, spoke.x * step.y + spoke.y * step.x};
    }
}

/* Returns whether it strays out of `safe`. */
static bool trace_polygon(Outline *outline, const Vec *points, size_t count, Vec shift, Area safe)
{
    bool strays = false;
    for (size_t i = 0; i < count; i++) {
        const Vec at = vec_add(points[i], shift);
        strays |= at.x < safe.left || at.x > safe.right || at.y < safe.bottom || at.y > safe.top;
        outline_add(outline, at);
    }
    return strays;
}

void mesh_add(Mesh *mesh, const DrawList *list, const DrawItem *item, PixelBox page)
{
    const PixelBox box = pixel_box_within(item->box, page);
    const Vec shift = {-page.left, -page.top};
    mesh->outline.count = 0;
    if (item->kind == DRAW_BOX) {
        add_box(mesh, box, item->colour);
    } else if (item->kind == DRAW_DISC) {
        trace_disc(&mesh->outline, vec_add(item->round.centre, shift), item->round.radius);
        add_outline(mesh, box, item->colour, item->colour);
    } else {
        const Area safe = area_grown((Area){box.left, box.right, box.top, box.bottom}, GUARD);
        if (trace_polygon(&mesh->outline, list->points.items + item->polygon.first,
                          item->polygon.count, shift, safe))
            outline_clip(&mesh->outline, &mesh->spare, safe);
        /* A shading's colours are those at the top and bottom of its box. */
        if (item->colour != item->polygon.lowest)
            outline_squash(&mesh->outline, &mesh->spare, box.top - 2, box.bottom + 2);
        add_outline(mesh, box, item->colour, item->polygon.lowest);
    }
}

void mesh_free(Mesh *mesh)
{
    free(mesh->vertices.items);
    free(mesh->triangles.items);
    free(mesh->outline.items);
    free(mesh->spare.items);
    free(mesh->corners.items);
    *mesh = (Mesh){0};
}
