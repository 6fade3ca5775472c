#include "run/hint.h"

#include <stdlib.h>

#include "base/memory.h"

/* In states. A slice takes a few milliseconds, so the picture keeps moving. Walking is easier to
 * follow, but is not looked for at length. */
enum { SLICE = 16000, WALKING_BUDGET = 150000, RUNNING_BUDGET = 5000000 };

enum { LEAST_SHOWN = 2 * TICKS_PER_SECOND, USUALLY_SHOWN = 7 * TICKS_PER_SECOND, LINGER = 30 };

/* It need only lead to a flag that comes later in the file, and heads for the first of those. */
static void search_on(Hint *hint, const Stage *stage, bool running)
{
    SimState state = hint->from;
    recording_play(&hint->route, stage, &state);
    hint->flags = (FlagSet){{0}};
    hint->aim = piece_point(stage_piece(stage, stage->finish));
    for (int32_t checkpoint = (int32_t)stage->flags.count; checkpoint > state.checkpoint;
         checkpoint--) {
        const Piece *flag = stage_checkpoint(stage, checkpoint);
        if (state_is_marked(&state, flag))
            continue;
        slot_set(hint->flags.slots, flag->slot);
        hint->aim = piece_point(flag);
    }
    search_free(hint->search);
    hint->running = running;
    hint->search = search_start(stage, &state,
                                (SearchOptions){.budget = running ? RUNNING_BUDGET : WALKING_BUDGET,
                                                .without = running ? 0 : HELD(BUTTON_RUN),
                                                .flags = &hint->flags,
                                                .lands = true,
                                                .aim = &hint->aim});
}

void hint_start(Hint *hint, const Play *play)
{
    hint_forget(hint);
    hint->phase = HINT_THINKING;
    hint->from = play->state;
    search_on(hint, play->stage, false);
}

static bool think(Hint *hint, Play *play)
{
    play_idle(play);
    if (search_run(hint->search, SLICE) == SEARCH_RUNNING)
        return true;
    const int32_t before = hint->route.ticks;
    const bool found = search_route(hint->search, &hint->route);
    if (found ? hint->route.ticks > before && hint->route.ticks < LEAST_SHOWN : !hint->running) {
        search_on(hint, play->stage, !found);
        return true;
    }
    if (!found && !before) {
        hint_end(hint, play);
        return false;
    }
    hint->phase = HINT_SHOWING;
    hint->playback = (Playback){.recording = &hint->route};
    play->assisted = true;
    return true;
}

static bool has_shown_enough(const Hint *hint, const SimState *state)
{
    const int32_t shown = hint->playback.tick;
    const bool flag_taken = state->checkpoint != hint->from.checkpoint;
    return shown >= hint->route.ticks || (body_is_standing(&state->player.body) &&
                                          shown >= (flag_taken ? LEAST_SHOWN : USUALLY_SHOWN));
}

bool hint_tick(Hint *hint, Play *play)
{
    if (hint->phase == HINT_THINKING)
        return think(hint, play);
    if (!has_shown_enough(hint, &play->state)) {
        play_show(play, playback_next(&hint->playback));
        LIST_PUSH(&hint->path, play->state.player.body.at);
    } else if (++hint->lingered < LINGER) {
        play_idle(play);
    } else {
        hint_end(hint, play);
    }
    return true;
}

void hint_end(Hint *hint, Play *play)
{
    if (hint->phase == HINT_SHOWING)
        play_return(play, &hint->from);
    search_free(hint->search);
    recording_free(&hint->route);
    hint->search = NULL;
    hint->phase = HINT_IDLE;
}

void hint_forget(Hint *hint)
{
    search_free(hint->search);
    recording_free(&hint->route);
    free(hint->path.items);
    *hint = (Hint){0};
}
