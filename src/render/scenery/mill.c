/* `scenery mill`: a wall of planks, great cogs that turn, and the timber frame in front of them. */
#include "render/scenery/landscape.h"

#include <stdlib.h>

#include "base/memory.h"

enum { PLANKS = 8 };

#define PLANK_WIDTH 0.95
#define WALL_HEIGHT 7.0
#define TOOTH_PITCH 0.85
#define BAY ((Vec){11, 13})

/* The wall is painted by the pixel: grain leaves no runs of one colour, so a row is one copy. */
typedef struct {
    Colour *row; /* any that has no joint in it */
    int plank_width, joint_height;
    int joints[PLANKS];
    Colour gap;
} Boards;

static void paint_boards(Canvas *row, int y, const void *what)
{
    const Boards *boards = what;
    memcpy(row->pixels, boards->row, (size_t)row->width * sizeof(Colour));
    for (int plank = 0; plank < PLANKS; plank++) {
        if (y < boards->joints[plank] || y >= boards->joints[plank] + boards->joint_height)
            continue;
        for (int x = 0; x < boards->plank_width; x++)
            row->pixels[plank * boards->plank_width + x] = boards->gap;
    }
}

static Sprite *make_wall(const Distance *distance, double scale)
{
    const Colour wood = distance->theme->hues[HUE_SKY_MIDDLE];
    const Colour dark = distance->theme->hues[HUE_SKY_TOP];
    const int height = (int)ceil(WALL_HEIGHT * scale);
    Boards boards = {.plank_width = (int)ceil(PLANK_WIDTH * scale),
                     .joint_height = (int)ceil(0.025 * scale),
                     .gap = colour_mix(wood, dark, 0.85)};
    boards.row = mem_alloc((size_t)boards.plank_width * PLANKS, sizeof(Colour));
    Random random = {distance->seed};
    for (int plank = 0; plank < PLANKS; plank++) {
        const double tone = random_range(&random, 0.1, 0.4);
        boards.joints[plank] = (int)(height * (plank * 3 % PLANKS + 0.5) / PLANKS);
        for (int x = 0; x < boards.plank_width; x++) {
            const int across = plank * boards.plank_width + x;
            const double grain = 0.07 * wander(distance->seed, 14 * across / scale);
            boards.row[across] = x < boards.joint_height
                                     ? boards.gap
                                     : colour_mix(wood, dark, tone + grain) ^ (Colour)(x / 8 % 2);
        }
    }
    Sprite *wall = sprite_painted(boards.plank_width * PLANKS, height, paint_boards, &boards);
    free(boards.row);
    return wall;
}

/* Shuttered, so that only slits of the day get in. */
static void draw_louvre(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    if (random_range(random, 0, 1) > distance_taste(distance, TASTE_CROWDING, 0.75, 1))
        return;
    const double x = random_range(random, 0, 5);
    const Pen own = pen_moved(pen, x, random_range(random, 0, 1.5));
    const Colour *hues = distance->theme->hues;
    const Colour day = colour_mix(hues[HUE_SKY_MIDDLE], hues[HUE_LIGHT], 0.6);
    const Pen shaft = pen_turned(&own, -0.45 * distance->sunward);
    path_to(&shaft, -0.7, 0);
    path_to(&shaft, 0.7, 0);
    path_to(&shaft, 1.3, -6);
    path_to(&shaft, -1.3, -6);
    path_shade(&shaft, colour_faded(hues[HUE_LIGHT], 0.16), 0);
    draw_circle(&own, 0, 0, 0.86, hazy_rock(distance, -0.75));
    draw_circle(&own, 0, 0, 0.68, day);
    for (int slat = -2; slat <= 2; slat++) {
        const double half = sqrt(0.56 - 0.0625 * slat * slat);
        draw_box(&own, -half, slat * 0.25 - 0.07, half, slat * 0.25 + 0.07, 0,
                 hazy_rock(distance, -0.6));
    }
}

/* The rim is two halves, since an outline cannot have a hole. */
static void draw_cog(const Pen *pen, int teeth, Colour colour, Colour hub)
{
    const double radius = teeth * TOOTH_PITCH / TURN;
    const double inner = radius * 0.8 - 0.25;
    if (!pen_sees(pen, area_grown((Area){0}, radius + 0.2)))
        return;
    static const Vec tooth[] = {{0.06, -0.17}, {0.16, 0.17}, {0.44, 0.17}, {0.54, -0.17}};
    for (int half = 0; half < 2; half++) {
        const int first = half * teeth / 2;
        const int end = first + teeth / 2;
        for (int i = first * 4; i <= end * 4; i++) {
            const int whole = i / 4;
            const double angle = TURN * (whole + tooth[i % 4].x + (i == end * 4) * 0.02) / teeth;
            const double reach = radius + tooth[i % 4].y;
            path_to(pen, reach * cos(angle), reach * sin(angle));
        }
        path_arc(pen, (Vec){0, 0}, (Vec){inner, inner}, TURN * (end + 0.3) / teeth,
                 TURN * first / teeth);
        path_fill(pen, colour);
    }
    const int bars = teeth > 14 ? 3 : 2;
    for (int i = 0; i < bars; i++) {
        const Pen bar = pen_turned(pen, i * TURN / 2 / bars);
        draw_box(&bar, -inner - 0.05, -radius * 0.07, inner + 0.05, radius * 0.07, 0, colour);
    }
    draw_circle(pen, 0, 0, radius * 0.24, colour);
    draw_circle(pen, 0, 0, radius * 0.1, hub);
}

/* A great wheel and its pinion, whose teeth mesh. */
static void draw_gearing(const Pen *pen, const Distance *distance, Random *random, double light)
{
    const double x = random_range(random, 0, 4);
    const Pen axle = pen_moved(pen, x, random_range(random, 0, 5));
    const int teeth =
        2 * (int)(distance_taste(distance, TASTE_SIZE, 7, 9.5) + random_range(random, 0, 2));
    const int pinion_teeth = 2 * (int)random_between(random, 4, 5);
    const double passed = distance->time * 0.3 * (random_between(random, 0, 1) ? 1 : -1);
    const Pen toward = pen_turned(&axle, random_range(random, 0, TURN));
    const Pen wheel = pen_turned(&toward, TURN * (passed - 0.3) / teeth);
    const Pen beside = pen_moved(&toward, (teeth + pinion_teeth) * TOOTH_PITCH / TURN + 0.04, 0);
    const Pen pinion = pen_turned(&beside, -TURN * (passed + 0.8) / pinion_teeth);
    const Colour hub = hazy_rock(distance, -0.6);
    draw_cog(&wheel, teeth, hazy_rock(distance, light), hub);
    draw_cog(&pinion, pinion_teeth, hazy_rock(distance, light + 0.08), hub);
}

/* Only a few turn, since those cannot be baked. */
static void draw_idle_gearing(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    (void)place;
    Distance stopped = *distance;
    stopped.time = 0;
    draw_gearing(pen, &stopped, random, -0.62);
}

static void draw_turning_gearing(const Pen *pen, const Distance *distance, Vec place,
                                 Random *random)
{
    (void)place;
    draw_gearing(pen, distance, random, -0.42);
}

/* A post and its braces. They slant, so that none looks like a floor. */
static void draw_bay(const Pen *pen, const Distance *distance, Vec place, Random *random)
{
    const Colour timber = hazy_rock(distance, -0.8);
    const double fork = distance_taste(distance, TASTE_HORIZON, 8.4, 10);
    for (int side = -1; side <= 1; side += 2)
        draw_polygon(pen,
                     POINTS({0, fork - 0.6}, {side * BAY.x / 2, BAY.y + 0.4},
                            {side * BAY.x / 2, BAY.y + 0.95}, {0, fork}),
                     timber);
    draw_box(pen, -0.3, place.y > 0 ? -0.1 : -1, 0.3, BAY.y + 0.1, 0, timber);
    draw_box(pen, 0.18 * distance->sunward, -0.1, 0.3 * distance->sunward, BAY.y + 0.1, 0,
             hazy_rock(distance, -0.66));
    for (int band = 0; band < 2; band++) {
        const double y = band ? fork - 0.9 : 3.5;
        draw_box(pen, -0.34, y, 0.34, y + 0.26, 0.04, hazy_rock(distance, -0.45));
        draw_circle(pen, 0, y + 0.13, 0.06, timber);
    }
    if (random_between(random, 0, 1))
        return;
    const double along = random_range(random, 0.45, 0.8); /* a sack on a hoist */
    const Pen hook = pen_moved(pen, along * BAY.x / 2, mix(fork - 0.3, BAY.y + 0.7, along));
    const double drop = random_range(random, 2, 3.6);
    draw_box(&hook, -0.025, -drop, 0.025, 0, 0, timber);
    draw_circle(&hook, 0, -0.6, 0.22, timber);
    draw_blob(&hook, POINTS({-0.16, -drop - 0.75}, {0.16, -drop - 0.75}, {0, -drop - 0.3}), 0.26,
              hazy_rock(distance, -0.1));
    draw_ellipse(&hook, 0, -drop, 0.16, 0.08, hazy_rock(distance, -0.1));
}

static void draw_fittings(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){1, {11, 9}, 8, {-4, 9, -6, 2.5}}, draw_louvre);
    scatter(pen, distance, (Grid){4, {23, 16}, 2, {-6.2, 10.2, -6.2, 11.2}}, draw_idle_gearing);
}

static void move_gears(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){2, {21, 15}, 4.5, {-6.2, 10.2, -6.2, 11.2}},
            draw_turning_gearing);
}

static void draw_frame_of_mill(const Pen *pen, const Distance *distance)
{
    scatter(pen, distance, (Grid){3, BAY, 0, {-BAY.x / 2, BAY.x / 2, -1, BAY.y + 1}}, draw_bay);
}

const Landscape mill_landscape = {.tiers = {{0.25, 0.3, .still = draw_fittings},
                                            {0.34, 0.3, .moving = move_gears},
                                            {0.5, 0.05, .still = draw_frame_of_mill}},
                                  .floor = FLOOR_GLOOM,
                                  .wallpaper = make_wall};
