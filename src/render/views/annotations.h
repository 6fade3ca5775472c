/* What is drawn over a stage for the people who make it: on maps, in the overlay and in the editor.
 */
#ifndef HOP_RENDER_VIEWS_ANNOTATIONS_H
#define HOP_RENDER_VIEWS_ANNOTATIONS_H

#include "render/views/ui.h"
#include "run/play.h"
#include "solver/verdict.h"

typedef struct {
    const Ui *ui;
    const Pen *world;
    const Stage *stage;
} Markup;

/* A world point in the Ui's coordinates. */
Vec markup_point(const Markup *markup, Vec point);

/* In the Ui's units, however far the view is zoomed. */
double markup_length(const Markup *markup, double size);

/* The grid, the abyss, and coordinates along the left and at the Ui's height `ruler_y`. */
void annotate_grid(const Markup *markup, double ruler_y);

/* Line numbers and signals' names, and a play's collision shapes if wanted. With no play, pieces
 * are where they are written, and frames show where they go. */
void annotate_pieces(const Markup *markup, const Play *play, double blend, bool shapes);

/* The line that the cat's feet take. It breaks where the cat was moved without travelling. */
void annotate_path(const Markup *markup, const Point *points, size_t count, Colour colour);

/* The solver's route, with the slack of each hop that has been measured. */
void annotate_route(const Markup *markup, const Route *route);

/* What cannot be reached or left. */
void annotate_findings(const Markup *markup, const Verdict *verdict);

#endif
