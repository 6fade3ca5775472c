#include "render/scenery/distance.h"

Distance distance_of(const Theme *theme, uint64_t stage_seed, int plane, double haze)
{
    static const double thickness[] = {[AIR_HAZY] = 1, [AIR_CLEAR] = 1.45, [AIR_MISTY] = 0.62};
    const Colour *hues = theme->hues;
    Distance distance = {.theme = theme,
                         .stage_seed = stage_seed,
                         .seed = hash_mix(stage_seed, (uint64_t)plane),
                         .haze = pow(haze, thickness[theme->air]),
                         .air = colour_mix(hues[HUE_SKY_MIDDLE], hues[HUE_SKY_LOW], 0.15)};
    distance.mist = colour_mix(colour_mix(hues[HUE_HAZE], hues[HUE_SEA_BACK], 0.6),
                               hues[HUE_SKY_LOW], distance.haze * 0.7);
    distance.start = random_range(&(Random){distance.seed}, 0, 100);
    distance.sunward = distance_taste(&distance, TASTE_LIGHT_ACROSS, -1, 1) < 0 ? -1 : 1;
    return distance;
}

double distance_taste(const Distance *distance, Taste taste, double low, double high)
{
    Random random = random_from(distance->stage_seed, -1, taste);
    return random_range(&random, low, high);
}

int distance_landmark(const Distance *distance, Random *random, int count)
{
    const int any = (int)random_between(random, 0, 2 * count - 1);
    return any < count ? any : (int)distance_taste(distance, TASTE_LANDMARK, 0, count);
}

Colour hazy(const Distance *distance, Colour colour)
{
    return colour_mix(colour, distance->air, distance->haze);
}

Colour hazy_paint(const Distance *distance, Colour colour)
{
    return hazy(distance, colour_mix(colour_tinted(colour, distance->theme->hues[HUE_CLOUD]),
                                     distance->theme->hues[HUE_HAZE], 0.35));
}

Colour hazy_rock(const Distance *distance, double light)
{
    const Colour *hues = distance->theme->hues;
    return hazy(distance, colour_mix(hues[HUE_HAZE], hues[light < 0 ? HUE_SHADOW : HUE_HAZE_TOP],
                                     fabs(light)));
}

static double knot(uint64_t seed, double at)
{
    Random random = random_from(seed, (int64_t)at, 0);
    return random_range(&random, -1, 1);
}

double wander(uint64_t seed, double along)
{
    const double whole = floor(along);
    return mix(knot(seed, whole), knot(seed, whole + 1), ease(along - whole));
}

void scatter(const Pen *pen, const Distance *distance, Grid grid, Thing *thing)
{
    const Area seen = pen_visible(pen);
    const double low = seen.bottom - grid.base - grid.reach.top;
    const double high = seen.top - grid.base - grid.reach.bottom;
    if (high < 0 || (grid.cell.y == 0 && low > 0))
        return;
    const int64_t first_row = low > 0 ? (int64_t)ceil(low / grid.cell.y) : 0;
    const int64_t last_row = grid.cell.y > 0 ? (int64_t)(high / grid.cell.y) : 0;
    const int64_t first = (int64_t)ceil((seen.left - grid.reach.right) / grid.cell.x);
    const int64_t last = (int64_t)floor((seen.right - grid.reach.left) / grid.cell.x);
    const uint64_t seed = hash_mix(distance->seed, grid.salt);
    for (int64_t row = last_row; row >= first_row; row--) {
        for (int64_t column = first; column <= last; column++) {
            const Vec place = {(double)column * grid.cell.x, grid.base + (double)row * grid.cell.y};
            const Pen at = pen_moved(pen, place.x, place.y);
            Random random = random_from(seed, column, row);
            thing(&at, distance, place, &random);
        }
    }
}

Pen pen_toward_light(const Pen *pen, const Distance *distance, Vec at, double size)
{
    const Pen moved = pen_moved(pen, at.x, at.y);
    return pen_scaled(&moved, size * distance->sunward, size);
}

bool pen_sees(const Pen *pen, Area area)
{
    return areas_meet(area, pen_visible(pen));
}

double ridge_height(const Distance *distance, Ridge ridge, double x)
{
    const uint64_t seed = hash_mix(distance->seed, ridge.salt);
    return ridge.height + ridge.swell * (0.75 * wander(seed, x / ridge.wavelength) +
                                         0.25 * wander(seed + 1, 2.3 * x / ridge.wavelength));
}

void ridge_draw(const Pen *pen, const Distance *distance, Ridge ridge, Colour colour)
{
    const Area seen = pen_visible(pen);
    const double top = ridge.height + ridge.swell + ridge.jag;
    if (seen.bottom > top)
        return;
    const double step = ridge.jag > 0 ? 0.45 : 0.15;
    const int64_t first = (int64_t)floor(seen.left / step) - 1;
    const int64_t last = (int64_t)ceil(seen.right / step) + 1;
    /* A corner that is out of sight makes every part of the ridge shade from the same height. */
    path_to(pen, (double)first * step - 1, top);
    for (int64_t i = first; i <= last; i++) {
        const double x = (double)i * step;
        path_to(pen, x, ridge_height(distance, ridge, x) + ridge.jag * knot(ridge.salt, (double)i));
    }
    path_to(pen, (double)last * step, -0.1);
    path_to(pen, (double)first * step - 1, -0.1);
    path_shade(pen, colour, distance->mist);
}
