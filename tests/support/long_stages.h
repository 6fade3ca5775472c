/* Long stages for the solver, made of short scenes in a row. The caller frees each text. */
#ifndef HOP_TESTS_SUPPORT_LONG_STAGES_H
#define HOP_TESTS_SUPPORT_LONG_STAGES_H

#include <stdbool.h>

/* Every move is on, and between them the scenes have every kind of piece but the storm. Each takes
 * about four seconds, and every other one ends at a flag. */
char *journey_text(int scenes);

/* Each gate has its key on a ledge before it, unless the stage is left `open`. */
char *gates_text(int gates, bool open);

/* Plain islands. */
char *chain_text(int islands);

#endif
