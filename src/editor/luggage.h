/* Bringing a stage's own feel, theme, tune and props to the folder that it is going to. They are
 * copied, since other stages may use them, and no file there is ever written over. */
#ifndef HOP_EDITOR_LUGGAGE_H
#define HOP_EDITOR_LUGGAGE_H

#include "run/own_files.h"

/* Starts with only the first two set. */
typedef struct {
    const Host *host;
    const char *folder;
    Paths written;
    const char *problem; /* the first */
} Luggage;

/* Adds the edits that the stage needs to find them there. */
void luggage_bring(Luggage *luggage, const Stage *stage, LineEdits *edits);

/* If there has been a problem, it removes what it wrote. */
void luggage_finish(Luggage *luggage);

#endif
