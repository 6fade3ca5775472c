/* Curtains that are bright along a wavy hem and fade upward. No shape fades as they do, so they are
 * painted pixel by pixel, from tables because the first picture waits for them. */
#include "render/scenery/aurora.h"

#include <stdlib.h>

#include "base/memory.h"

/* From the hem, in units. */
#define ABOVE 3.0
#define BELOW 0.5

enum { CURTAINS = 2, FADE_STEPS = 1024, STRENGTHS = 256, FINENESS = 256 };

/* One column of a curtain. */
typedef struct {
    int32_t first_step; /* of the fade, at the top of the picture; FINENESS of them make one */
    uint32_t strength;
} Fold;

typedef struct {
    uint8_t fade[FADE_STEPS]; /* from a curtain's top to its bottom */
    double steps_a_row;
    Fold *folds[CURTAINS];
    Colour shades[CURTAINS][STRENGTHS];
} Aurora;

static Fold fold_at(double along, double phase)
{
    const double hem = 3.1 + 1.1 * sin(along * 0.33 + phase) + 0.3 * sin(along * 0.9 + 2 * phase);
    const double strength = (0.48 + 0.08 * sin(along * 3.1 + phase) + 0.04 * sin(along * 7.3)) *
                            (0.65 + 0.35 * sin(along * 0.21 + phase));
    return (Fold){(int32_t)((ABOVE - hem) / (ABOVE + BELOW) * FADE_STEPS * FINENESS),
                  (uint32_t)(strength * STRENGTHS * FINENESS)};
}

static void paint_row(Canvas *row, int y, const void *what)
{
    const Aurora *aurora = what;
    const int32_t down = (int32_t)(y * aurora->steps_a_row * FINENESS);
    for (int x = 0, width = row->width; x < width; x++) {
        Colour colour = 0;
        for (int curtain = 0; curtain < CURTAINS; curtain++) {
            const Fold fold = aurora->folds[curtain][x];
            const uint32_t step = (uint32_t)(fold.first_step + down) / FINENESS;
            if (step < FADE_STEPS) /* which it also is not above the top */
                colour = colour_over(
                    aurora->shades[curtain][aurora->fade[step] * fold.strength / (256 * FINENESS)],
                    colour);
        }
        row->pixels[x] = colour;
    }
}

void aurora_draw(DrawList *list, double scale, const Distance *distance)
{
    const Theme *theme = distance->theme;
    const double start = distance_taste(distance, TASTE_LIGHT_ACROSS, 0, 200);
    static const double phases[CURTAINS] = {2.6, 0.4};
    static const Hue hues[CURTAINS] = {HUE_OTHER_FLOWER, HUE_LIGHT};
    Aurora aurora = {.steps_a_row = FADE_STEPS / ((ABOVE + BELOW) * scale)};
    for (int step = 0; step < FADE_STEPS; step++) {
        const double down = (ABOVE + BELOW) * step / FADE_STEPS - ABOVE;
        const double near = down < 0 ? 1 + down / ABOVE : ease(1 - down / BELOW);
        aurora.fade[step] = (uint8_t)(near * near * UINT8_MAX);
    }
    for (int curtain = 0; curtain < CURTAINS; curtain++) {
        aurora.folds[curtain] = mem_alloc((size_t)list->width, sizeof(Fold));
        for (int x = 0; x < list->width; x++)
            aurora.folds[curtain][x] = fold_at(start + x / scale, phases[curtain]);
        for (uint32_t strength = 0; strength < STRENGTHS; strength++)
            aurora.shades[curtain][strength] = colour_scaled(theme->hues[hues[curtain]], strength);
    }
    Sprite *sprite = sprite_painted(list->width, (int)ceil(5 * scale), paint_row, &aurora);
    draw_list_add_sprite(list, sprite, 0, 0, WHITE);
    sprite_release(sprite);
    for (int curtain = 0; curtain < CURTAINS; curtain++)
        free(aurora.folds[curtain]);
}
