/* Long stages, made of short scenes in a row. The caller frees each text. */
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

/* For the editor: storeys of dressed hills, 16 units to a scene and 14 to a storey, in 25 lines a
 * scene. Each scene has a rock from 9 to 12 whose top is at 2, and a cottage at 5, 2. */
char *hills_text(int scenes, int storeys);

#endif
