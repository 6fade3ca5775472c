#include "render/cat/scarf.h"

#define TEAL RGB(0x2aa6a0U)
#define BRIGHT RGB(0x5ff5e2U)
#define PALE RGB(0xf0f0f4U)
#define PALE_EDGE RGB(0x77788aU)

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

static void draw_cloth(const Pen *neck, const Pen *loose, double grown, Colour colour)
{
    path_to(loose, -9, -3 - grown);
    path_curve(loose, (Vec){-20, -12 - grown}, (Vec){-34 - 2.5 * grown, -9 - grown});
    path_to(loose, -29 - 1.5 * grown, -5);
    path_to(loose, -35 - 2.5 * grown, -1 + grown);
    path_curve(loose, (Vec){-21, -4 + grown}, (Vec){-9, 3 + grown});
    path_fill(loose, colour);
    draw_ellipse(neck, -3, 14, 14 + grown, 6.5 + grown, colour);
}

void scarf_draw(const Pen *pen, const double *pose, double time)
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
    const Colour colour =
        colour_mix(colour_mix(TEAL, PALE, pose[POSE_PALE]), BRIGHT, pose[POSE_FLASH]);
    /* A pale one needs an edge, against the bib and the clouds. */
    if (pose[POSE_PALE] > 0.05)
        draw_cloth(pen, &loose, 1.5 * pose[POSE_PALE], PALE_EDGE);
    draw_cloth(pen, &loose, 0, colour);
}

void scarf_draw_flash(const Pen *pen, const double *pose)
{
    const double left = pose[POSE_FLASH];
    if (left <= 0)
        return;
    const Pen middle = pen_moved(pen, -8, 12);
    const double out = mix(62, 30, left * left);
    draw_glow(&middle, 0, 0, 70, colour_faded(BRIGHT, left));
    for (int i = 0; i < 8; i++) {
        const Pen ray = pen_turned(&middle, (i + 0.5) * TURN / 8);
        draw_ellipse(&ray, out, 0, 11 * left, 4 * left, TEAL);
        draw_ellipse(&ray, out, 0, 8.5 * left, 2.2 * left, WHITE);
    }
}
