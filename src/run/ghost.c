#include "run/ghost.h"

#include <stdlib.h>

#include "base/memory.h"
#include "script/runner.h"

bool ghost_from_script(Ghost *ghost, const Script *script)
{
    Diagnostics failures = {0};
    Runner runner;
    runner_start(&runner, script, &failures);
    const SimState *state = &runner.state;
    bool whole = true;
    LIST_PUSH(ghost, (GhostStep){state->player, 0});
    for (RunStep step; !state->won_frame && ghost->count <= LONGEST_GHOST &&
                       (step = runner_step(&runner)) != STEP_ENDED;) {
        whole = whole && step != STEP_PLACED;
        if (step != STEP_TICKED)
            continue;
        LIST_PUSH(ghost, (GhostStep){state->player, runner.events});
        if ((runner.events & EVENT_FLAG) && state->checkpoint)
            ghost->splits[state->checkpoint - 1] = state->frame;
    }
    const bool won = state->won_frame != 0;
    runner_free(&runner);
    diagnostics_free(&failures);
    if (!won || !whole)
        ghost_free(ghost);
    return won;
}

void ghost_free(Ghost *ghost)
{
    free(ghost->items);
    *ghost = (Ghost){0};
}
