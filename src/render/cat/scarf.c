#include "render/cat/scarf.h"

#include "render/cat/cloth.h"

enum { FLASH_TICKS = 16 };

static bool has_gained(const Player *now, const Player *before)
{
    return now->air_jumps > before->air_jumps || (before->dash_spent && !now->dash_spent) ||
           (before->pounce_spent && !now->pounce_spent);
}

void scarf_follow(CatMotion *motion, const Play *play, bool cut)
{
    const Physics *physics = &play->stage->physics;
    const Player *cat = &play->state.player;
    const bool shows =
        (physics->pounce || (play->stage->traits & TRAIT_REFILLS)) && !play->state.won_frame;
    const bool furled = shows && ((cat->pounce_spent && cat->pounce != POUNCE_DIVE) ||
                                  (cat->dash_spent && !cat->dash));
    const bool pale = physics->air_jumps ? shows && !cat->air_jumps : furled;
    const bool refilled =
        (play->events & EVENT_REFILLED) || ((play->events & (EVENT_BOUNCED | EVENT_LAUNCHED)) &&
                                            has_gained(cat, &play->previous.player));
    double *parts = motion->pose.parts;
    parts[POSE_PALE] = mix(parts[POSE_PALE], pale, cut ? 1 : 0.5);
    parts[POSE_FURLED] = mix(parts[POSE_FURLED], furled, cut ? 1 : 0.4);
    /* A move that is spent at once must show at once. */
    const double fade = pale ? 0.4 : 1.0 / FLASH_TICKS;
    parts[POSE_FLASH] = shows && refilled && !cut ? 1 : fmax(parts[POSE_FLASH] - fade, 0);
    if (cut)
        motion->before = motion->pose;
}

void scarf_draw(const Pen *pen, const double *pose, Scarf scarf, double time)
{
    const double blown =
        fmax(fmax(pose[POSE_RUN], pose[POSE_AIR]), fmax(pose[POSE_DASH], pose[POSE_SKID]));
    const double rise = pose[POSE_RISE] * (1 - pose_stretch(pose));
    const Pen knot = pen_moved(pen, -1, 12);
    const Pen end =
        pen_turned(&knot, mix(-0.55, 0.15 - 0.35 * rise, blown) + 0.4 * pose_stretch(pose) +
                              0.9 * pose[POSE_PEER] + sin(time * 17) * 0.13 * blown);
    const double length = mix(0.75, 1, blown) + 0.3 * fmax(pose_stretch(pose), pose[POSE_SURGE]);
    const double swell = 1 + 0.45 * pose[POSE_FLASH];
    const Pen loose = pen_scaled(&end, length * swell * mix(1, 0.5, pose[POSE_FURLED]), swell);
    cloth_draw(pen, &loose, scarf, (Wash){pose[POSE_PALE], pose[POSE_FLASH]});
}

void scarf_draw_flash(const Pen *pen, const double *pose)
{
    const double left = pose[POSE_FLASH];
    if (left <= 0)
        return;
    const Pen middle = pen_moved(pen, -8, 12);
    const double out = mix(62, 30, left * left);
    draw_glow(&middle, 0, 0, 70, colour_faded(CLOTH_BRIGHT, left));
    for (int i = 0; i < 8; i++) {
        const Pen ray = pen_turned(&middle, (i + 0.5) * TURN / 8);
        draw_ellipse(&ray, out, 0, 11 * left, 4 * left, CLOTH_TEAL);
        draw_ellipse(&ray, out, 0, 8.5 * left, 2.2 * left, WHITE);
    }
}
