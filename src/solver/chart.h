/* A bound on where the cat can ever get, worked out with no search. It lets every flight have all
 * that any could (reach.h), has each moving piece wherever suits the cat, and takes a signal to be
 * on or off as suits it once a source can be touched. So what is off the chart is surely out of
 * reach, and what is on it may still be. */
#ifndef HOP_SOLVER_CHART_H
#define HOP_SOLVER_CHART_H

#include "solver/facts.h"

typedef struct Chart Chart;

/* A stage that is too intricate to chart quickly has everything on its chart. */
Chart *chart_create(const Facts *facts, const SimState *from);
void chart_free(Chart *chart);

/* Whether it can be stood on, kicked off or touched. With no chart, everything can. */
bool chart_has(const Chart *chart, PieceId piece);

/* Whether it can be stood on anywhere from `left` to `right`. */
bool chart_has_top(const Chart *chart, PieceId piece, Length left, Length right);

#endif
