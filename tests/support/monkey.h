/* Random keys, buttons and clicks through every screen and the editor, with pictures drawn. */
#ifndef HOP_TESTS_SUPPORT_MONKEY_H
#define HOP_TESTS_SUPPORT_MONKEY_H

#include "render/renderer.h"
#include "screens/app.h"

/* How many of its steps were spent in each. */
typedef struct {
    int modes[RUN_MODE_COUNT], screens[SCREEN_COUNT];
    int hints, rewinds, edits;
} Wanderings;

/* It works in the scratch folder, on a small campaign of its own. `watch` may be NULL. */
Wanderings monkey_run(uint64_t seed, int steps, void (*watch)(int step, Renderer *renderer));

#endif
