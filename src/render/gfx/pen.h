/* Shapes, in any coordinates. A pen is a small value: moving, turning or scaling one makes another
 * and leaves the first as it was. */
#ifndef HOP_RENDER_GFX_PEN_H
#define HOP_RENDER_GFX_PEN_H

#include "render/gfx/draw_list.h"

typedef struct {
    DrawList *list;
    Vec origin, x_axis, y_axis; /* in pixels */
    double opacity;
} Pen;

/* Two arguments: the points, and how many they are. */
#define POINTS(...) (const Vec[]){__VA_ARGS__}, sizeof((const Vec[]){__VA_ARGS__}) / sizeof(Vec)

/* In pixels, with y down. */
Pen pen_on(DrawList *list);
Pen pen_moved(const Pen *pen, double x, double y);
Pen pen_scaled(const Pen *pen, double x, double y);
Pen pen_turned(const Pen *pen, double radians);
Pen pen_faded(const Pen *pen, double opacity);

/* Level lines rise by `grade`; upright ones stay upright. */
Pen pen_sheared(const Pen *pen, double grade);

Vec pen_to_pixels(const Pen *pen, Vec point);
double pen_pixels_per_unit(const Pen *pen);

/* What the picture shows, in the pen's own coordinates. */
Area pen_visible(const Pen *pen);

void draw_polygon(const Pen *pen, const Vec *points, size_t count, Colour colour);
void draw_ellipse(const Pen *pen, double x, double y, double x_radius, double y_radius,
                  Colour colour);
void draw_circle(const Pen *pen, double x, double y, double radius, Colour colour);

/* Light that fades away from a point. It stays round however the pen is stretched. */
void draw_glow(const Pen *pen, double x, double y, double radius, Colour colour);

/* A convex polygon grown by `radius`, with round corners. Two points make a thick line. */
void draw_blob(const Pen *pen, const Vec *points, size_t count, double radius, Colour colour);
void draw_line(const Pen *pen, Vec from, Vec to, double width, Colour colour);

/* By two opposite corners. */
void draw_box(const Pen *pen, double x0, double y0, double x1, double y1, double radius,
              Colour colour);
void draw_frame(const Pen *pen, Area area, double width, Colour colour);

/* A thick line with round ends, through points that bend gently. */
void draw_stroke(const Pen *pen, const Vec *points, size_t count, double width, Colour colour);

/* A stroke from one point to another that is drawn toward `bend`. */
void draw_curve(const Pen *pen, Vec from, Vec bend, Vec to, double width, Colour colour);

/* `inner` is the radius between the points, as a share of the outer. */
void draw_star(const Pen *pen, Vec centre, double radius, double inner, int points, Colour colour);

/* An outline piece by piece, for shapes that have curved sides. No outline may cross itself. */
void path_to(const Pen *pen, double x, double y);
void path_curve(const Pen *pen, Vec bend, Vec to);
void path_arc(const Pen *pen, Vec centre, Vec radii, double from, double to);
void path_fill(const Pen *pen, Colour colour);

/* From one colour to another, down the picture. */
void path_shade(const Pen *pen, Colour highest, Colour lowest);

#endif
