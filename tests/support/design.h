/* Measures of a stage's design, for holding the game's own stages to their rules. */
#ifndef HOP_TESTS_SUPPORT_DESIGN_H
#define HOP_TESTS_SUPPORT_DESIGN_H

#include "base/scanner.h"
#include "solver/route.h"
#include "solver/search.h"

/* Traced, and empty if none was found. `status` may be NULL. */
Route design_route(const Stage *stage, SearchOptions options, SearchStatus *status);

/* A copy without one kind of piece, one ending, one move, or what `flip` brings; NULL if `what`
 * names none. */
Stage *design_without(const Stage *stage, Word what);

/* Plays the buttons, and returns the state that they end in. */
SimState design_play(const Stage *stage, const Recording *buttons);

/* The most ticks that the route goes without a new flag. */
int32_t design_longest_stretch(const Stage *stage, const Recording *buttons);

/* A checkpoint at which a cat that does nothing comes to harm, or NULL. */
const Piece *design_unsafe_checkpoint(const Stage *stage);

/* A number of ticks between jumps that wins with left or right held, falls and all; or 0.
 */
int design_winning_rhythm(const Stage *stage);

/* The first line after `after` that has the label in it, or 0. `rest`, if given, reads on from the
 * label. */
int32_t design_find_comment(const Stage *stage, const char *label, int32_t after, Scanner *rest);

/* A script's buttons, traced over the stage. It is empty if the script cannot be read. */
Route design_stored_route(const Stage *stage, const char *path);

/* On how many ticks any of those events happens. */
int design_count_events(const Stage *stage, const Recording *buttons, SimEvents events);

/* A place on a traced route with no prop in view, or NULL. */
const Point *design_bare_screen(const Stage *stage, const Route *route);

#endif
