/* What is drawn over a stage for the people who make it: on maps, in the overlay and in the editor.
 */
#ifndef HOP_RENDER_VIEWS_ANNOTATIONS_H
#define HOP_RENDER_VIEWS_ANNOTATIONS_H

#include "editor/plies.h"
#include "render/views/labels.h"
#include "run/play.h"
#include "solver/verdict.h"

/* The grid, the abyss, and coordinates along the left and at the Ui's height `ruler_y`. */
void annotate_grid(const Markup *markup, double ruler_y);

/* Line numbers and signals' names, and a play's collision shapes. With no play, pieces
 * are where they are written, and frames show where they go. */
void annotate_pieces(const Markup *markup, const Play *play, double blend);

/* Only those frames. */
void annotate_stops(const Markup *markup, Plies hidden);

#define ROUTE_ORANGE RGB(0xffa23fU)

/* The line that the cat's feet take. It breaks where the cat was moved without travelling. */
void annotate_path(const Markup *markup, const Point *points, size_t count, Colour colour);

/* The solver's route, with the slack of each hop that has been measured. */
void annotate_route(const Markup *markup, const Route *route);

/* The slack of one hop, if there is room. */
void annotate_hop(const Markup *markup, const Route *route, size_t number, Crowd *crowd);

/* What cannot be reached or left, from the mark `least` on. Each is framed, and named where there
 * is room. */
void annotate_findings(const Markup *markup, const Verdict *verdict, Mark least, Crowd *crowd);

#endif
