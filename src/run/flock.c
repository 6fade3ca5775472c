#include "run/flock.h"

#include "sim/world.h"

static void begin(Flock *flock, const Playtest *playtest)
{
    flock->count = (int)min64(playtest->runs, KEPT_RUNS);
    for (int i = 0; i < flock->count; i++) {
        world_start(playtest->stage, &flock->members[i].state);
        flock->members[i].playback = (Playback){.recording = &playtest->outings[i].buttons};
    }
}

static void find_mount(Flocker *member, const Stage *stage)
{
    const Body *cat = &member->state.player.body;
    const Piece *floor = body_is_standing(cat) ? stage_piece(stage, cat->floor) : NULL;
    member->rides = floor && piece_moves(floor);
    if (member->rides)
        member->mount = box_moved(floor->box, state_offset(&member->state, floor));
}

void flock_tick(Flock *flock, const Playtest *playtest)
{
    if (!flock->count)
        begin(flock, playtest);
    bool any = false;
    for (Flocker *member = flock->members; member < flock->members + flock->count; member++) {
        member->playing = member->playback.tick < member->playback.recording->ticks;
        if (!member->playing)
            continue;
        member->before = member->state.player;
        member->events =
            world_tick(playtest->stage, &member->state, playback_next(&member->playback));
        find_mount(member, playtest->stage);
        any = true;
    }
    flock->count = any ? flock->count : 0;
}
