#include "render/slumber.h"

#include "base/memory.h"
#include "level/prop.h"
#include "screens/diorama.h"

#define FRONT_DEPTH 2.0
#define DRABBEST 0.74
/* What has come with the wind springs up from this far below its place. */
#define SPRING_UP 0.3

/* Filling the cells, and copying the sprites on them, is too much for every frame. */
enum { TICKS_A_STEP = 3 };

double slumber_front(const Diorama *diorama, double age)
{
    const double span = hypot(diorama->high.x - diorama->low.x, diorama->high.y - diorama->low.y);
    return 0.42 * span * age / WAKING_TICKS;
}

/* How far the life from one mill has come at a distance from it, from 0 to 1. What the front has
 * not reached by the end fades in, as everything does with reduced motion. */
static double life_from(const Art *art, const Mill *mill, double distance)
{
    if (mill->age <= 0 || mill->age >= WAKING_TICKS)
        return mill->age > 0;
    const double through = (double)mill->age / WAKING_TICKS;
    if (art->calm)
        return ease(2 * through);
    return fmax(ease((slumber_front(art->diorama, (double)mill->age) - distance) / FRONT_DEPTH),
                ease(4 * through - 3));
}

static double distance_to(const Mill *mill, Vec at)
{
    const Vec to = {at.x - mill->foot.x, at.y - mill->foot.y};
    return sqrt(to.x * to.x + to.y * to.y);
}

/* Land belongs to the mill that is nearest for its reach, with a soft border where two are about as
 * near. */
static double life_at(const Art *art, Vec at)
{
    const Diorama *diorama = art->diorama;
    double life = 0;
    double weights = 0;
    for (const Mill *mill = diorama->mills; mill < diorama->mills + diorama->count; mill++) {
        const double distance = distance_to(mill, at);
        double weight = mill->reach / (distance + 1);
        for (int doubling = 0; doubling < 4; doubling++)
            weight *= weight;
        life += weight * life_from(art, mill, distance);
        weights += weight;
    }
    return life / weights;
}

/* `otherwise` is for a piece that names no signal. One whose stage has gone is never on. */
static double signal_share(const Art *art, SignalId signal, Vec at, double otherwise)
{
    const Diorama *diorama = art->diorama;
    if (signal == NO_SIGNAL)
        return otherwise;
    for (const Mill *mill = diorama->mills; mill < diorama->mills + diorama->count; mill++) {
        if (mill->signal == signal)
            return life_from(art, mill, distance_to(mill, at));
    }
    return 0;
}

void slumber_draw_scenery(const Pen *pen, const Art *art, const Piece *piece, Drawing *drawing)
{
    const Vec at = vec_from(piece_point(piece));
    const double come = signal_share(art, piece->signals[SIGNAL_IF], at, 1);
    const double opacity = come * (1 - signal_share(art, piece->signals[SIGNAL_UNLESS], at, 0));
    if (opacity <= 0)
        return;
    const bool wakeful = piece_is(piece, TRAIT_SWITCHED) || (piece->prop && piece->prop->is_friend);
    Art own = *art;
    own.calm = art->calm || (!wakeful && life_at(art, at) < 0.5);
    const double lift = art->calm ? 0 : SPRING_UP * (1 - come) * (4 * come - 1);
    const Pen lifted = pen_moved(pen, 0, lift);
    const Pen faded = pen_faded(&lifted, opacity);
    drawing(&faded, &own, piece);
}

static uint64_t hash_outlook(const Pen *pen, const Art *art)
{
    const int64_t view[] = {pen->list->width,       pen->list->height,
                            llround(pen->origin.x), llround(pen->origin.y),
                            art->play->stages,      llround(pen->x_axis.x * 1000)};
    uint64_t hash = hash_values(1, view, COUNT_OF(view));
    for (int i = 0; i < art->diorama->count; i++) {
        const int64_t age = clamp64(art->diorama->mills[i].age, 0, WAKING_TICKS);
        hash = hash_mix(hash, (uint64_t)((WAKING_TICKS - age + TICKS_A_STEP - 1) / TICKS_A_STEP));
    }
    return hash;
}

static void fill_cells(Draining *draining, const Pen *pen, const Art *art)
{
    draining_fit(draining, pen->list);
    uint8_t *cell = draining->cells;
    for (int row = 0; row < draining->rows; row++) {
        const double y = ((row + 0.5) * draining->side - pen->origin.y) / pen->y_axis.y;
        for (int column = 0; column < draining->columns; column++) {
            const double x = ((column + 0.5) * draining->side - pen->origin.x) / pen->x_axis.x;
            *cell++ = (uint8_t)(255 * DRABBEST * (1 - life_at(art, (Vec){x, y})) + 0.5);
        }
    }
}

void slumber_drain(Slumber *slumber, const Pen *pen, const Art *art, size_t first)
{
    const uint64_t outlook = hash_outlook(pen, art);
    if (outlook != slumber->made_for)
        fill_cells(&slumber->draining, pen, art);
    slumber->made_for = outlook;
    draining_apply(&slumber->draining, pen->list, first);
}

void slumber_free(Slumber *slumber)
{
    draining_free(&slumber->draining);
    *slumber = (Slumber){0};
}
