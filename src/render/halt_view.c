#include "render/halt_view.h"

#include "render/cat/tumble.h"

#define HURT_SHAKE 0.13
#define BLOW_SHAKE 0.08
/* From the fall to the flag. The cat is in sight throughout a glide of that much. */
#define NEAR ((Vec){7, 4})
/* All that is shown of a longer way, to tell which way it was. */
#define LAST_STRETCH 2.5

enum { SHAKE_TICKS = 14, RETURN_TICKS = 14, POP_TICKS = 9, MIST_GATHERS = 4 };

static void shake(HaltView *view, double force)
{
    view->shake = force;
    view->shake_ticks = SHAKE_TICKS;
}

static bool is_far(const Halt *fall, const Play *play)
{
    const Vec from = tumble_place(fall, 0);
    const Vec flag = vec_from(play->state.player.body.at);
    return fabs(from.x - flag.x) > NEAR.x || fabs(from.y - flag.y) > NEAR.y;
}

void halt_view_tick(HaltView *view, const Halt *halt, const Play *play, Particles *particles,
                    Colour cloud)
{
    view->shake_ticks -= view->shake_ticks > 0;
    view->return_ticks -= view->return_ticks > 0;
    if (halt->kind == HALT_BLOW && halt->age == 0)
        shake(view, BLOW_SHAKE);
    if (!halt_is_fall(halt))
        return;
    view->far = is_far(halt, play);
    if (halt->kind == HALT_HURT && halt->age == 0) {
        shake(view, HURT_SHAKE);
        particles_add_hurt(particles, tumble_place(halt, 1));
    }
    if (halt->kind == HALT_DROP && halt->age == 0)
        particles_add_plume(particles, tumble_place(halt, 0), cloud);
    if (halt->kind != HALT_DROP && halt->age == TUMBLE_VANISH + 1)
        particles_add_puff(particles, tumble_place(halt, FALL_RETURN));
    if (halt->age == FALL_RETURN)
        particles_add_arrival(particles,
                              vec_add(vec_from(play->state.player.body.at), (Vec){0, 0.45}));
}

void halt_view_return(HaltView *view, Vec back)
{
    const double share = view->far ? LAST_STRETCH / fmax(hypot(back.x, back.y), LAST_STRETCH) : 1;
    view->glide = (Vec){back.x * share, back.y * share};
    view->return_ticks = RETURN_TICKS;
    view->shake_ticks = 0;
}

/* From 1 to 0. */
static double left_of(int ticks, int whole, double blend)
{
    return unit_clamp((ticks - blend) / whole);
}

Vec halt_view_glide(const HaltView *view, double blend)
{
    const double left = left_of(view->return_ticks, RETURN_TICKS, blend);
    const double share = view->far ? left * left * left : ease(left);
    return (Vec){view->glide.x * share, view->glide.y * share};
}

Vec halt_view_shake(const HaltView *view, double blend)
{
    const double left = left_of(view->shake_ticks, SHAKE_TICKS, blend);
    const double age = SHAKE_TICKS * (1 - left);
    const double force = view->shake * left * left;
    return (Vec){0.7 * force * sin(age * 1.3), force * sin(age * 1.7)};
}

double halt_view_mist(const HaltView *view, const Halt *halt, double blend)
{
    if (!view->far)
        return 0;
    if (halt_looks_back(halt))
        return unit_clamp(1 - (FALL_RETURN - halt->age - blend) / MIST_GATHERS);
    return left_of(view->return_ticks, RETURN_TICKS, blend);
}

Pen halt_view_arrival(const HaltView *view, const Pen *feet, double blend)
{
    const double left = left_of(view->return_ticks - (RETURN_TICKS - POP_TICKS), POP_TICKS, blend);
    /* It springs a little past its size, upward first. */
    const double wide = 1 - 0.9 * left * left;
    const double tall = 1 + left * left * (2.6 - 3.5 * left);
    return pen_scaled(feet, wide, tall);
}
