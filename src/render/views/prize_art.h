/* How a prize makes its entrance on the results, and the cards for what a win has opened. */
#ifndef HOP_RENDER_VIEWS_PRIZE_ART_H
#define HOP_RENDER_VIEWS_PRIZE_ART_H

#include "render/views/ui.h"
#include "run/race.h"

/* A moment of the results. */
typedef struct {
    const Ui *ui;
    const Race *race;
    double ticks; /* since the win */
    bool calm;    /* prizes only fade in */
} Ceremony;

/* The prize may be NULL, which never does. */
bool prize_has_arrived(const Ceremony *ceremony, const Prize *prize);

/* Draws the burst of one that has arrived, and returns the Ui to draw it with, at the origin. That
 * is scaled, and so is not for text. */
Ui prize_enter(const Ceremony *ceremony, const Prize *prize, Vec at, double radius);

/* Nothing, unless it has arrived and no earlier win had brought it. */
void prize_mark_new(const Ceremony *ceremony, const Prize *prize, Vec at);

/* Along the top of the screen, clear of the cat and the windmill. */
void prize_draw_openings(const Ceremony *ceremony, const Pack *pack);

#endif
