#include "render/cat/wake.h"

#include "render/cat/cat.h"

#define MIDDLE ((Vec){0, 0.48})
/* The cosine of the sharpest bend in one ribbon. Past it, the outline would cross itself. */
#define SHARPEST_BEND 0.95

enum { HEAD_START = 5 };

static double width_of(PouncePhase phase)
{
    static const double widths[] = {
        [POUNCE_DIVE] = 0.7, [POUNCE_LEAP] = 0.46, [POUNCE_REBOUND] = 0.56};
    return widths[phase];
}

static double length_of(const WakeStep *step)
{
    return hypot(step->to.x - step->from.x, step->to.y - step->from.y);
}

static Vec heading_of(const WakeStep *step)
{
    const double length = length_of(step);
    return (Vec){(step->to.x - step->from.x) / length, (step->to.y - step->from.y) / length};
}

void wake_tick(Wake *wake, const Play *play)
{
    const Player *before = &play->previous.player;
    const Player *now = &play->state.player;
    memmove(wake->steps + 1, wake->steps, sizeof wake->steps - sizeof *wake->steps);
    /* The tick in which a dive lands is still a part of it. */
    const PouncePhase phase =
        before->pounce == POUNCE_DIVE ? POUNCE_DIVE : (PouncePhase)now->pounce;
    WakeStep *step = wake->steps;
    *step = (WakeStep){vec_add(vec_from(before->body.at), MIDDLE),
                       vec_add(vec_from(now->body.at), MIDDLE), width_of(phase)};
    if (step->width > 0 &&
        (length_of(step) < 0.05 || (cat_scrapes_wall(now) && cat_scrapes_wall(before))))
        step->width = 0;
    /* A dive has a trail from its first tick, as if it had begun a little sooner. */
    for (int i = 1; (play->events & EVENT_POUNCED) && i <= HEAD_START; i++) {
        const WakeStep *later = &step[i - 1];
        step[i] = (WakeStep){vec_mix(later->to, later->from, 2), later->from, later->width};
        step[i + 1].width = 0;
    }
}

static bool joins(const WakeStep *step, const WakeStep *earlier)
{
    if (earlier->width <= 0)
        return false;
    const Vec a = heading_of(step);
    const Vec b = heading_of(earlier);
    return a.x * b.x + a.y * b.y > SHARPEST_BEND;
}

/* Of the steps from `first` to just before `end`. It thins with age, and to a point at its tail. */
static void draw_ribbon(const Wake *wake, const Pen *pen, int first, int end, double blend,
                        double share, Colour colour)
{
    const int joints = end - first + 1;
    for (int i = 0; i < 2 * joints; i++) {
        const int joint = first + (i < joints ? i : 2 * joints - 1 - i);
        const WakeStep *step = &wake->steps[joint < end ? joint : end - 1];
        const Vec at = vec_mix(step->from, step->to, joint == end ? 0 : (joint ? 1 : blend));
        const double age = joint ? joint - 1 + blend : 0;
        const double taper = fmin(1 - age / (WAKE_TICKS - 1), (end - joint) / 4.0);
        const double nose = first && joint == first ? 0.15 : 1; /* one that the cat has left */
        const double out = (i < joints ? 0.5 : -0.5) * nose * share * step->width * fmax(taper, 0);
        const Vec heading = heading_of(step);
        path_to(pen, at.x - heading.y * out, at.y + heading.x * out);
    }
    path_fill(pen, colour);
}

void wake_draw(const Wake *wake, const Pen *pen, Colour colour, double blend)
{
    for (int first = 0, end = 1; first < WAKE_TICKS; first = end++) {
        if (wake->steps[first].width <= 0)
            continue;
        while (end < WAKE_TICKS && joins(&wake->steps[end - 1], &wake->steps[end]))
            end++;
        /* The scarf's colour shows on a pale sky, and the white on a dark one. */
        draw_ribbon(wake, pen, first, end, blend, 1, colour_faded(colour, 0.55));
        draw_ribbon(wake, pen, first, end, blend, 0.5, colour_faded(WHITE, 0.9));
    }
}
