#include "run/play.h"

#include "sim/world.h"

static void cut(Play *play)
{
    play->previous = play->state;
    play->cuts++;
}

void play_start(Play *play, const Stage *stage)
{
    play->stage = stage;
    play->stages++;
    play_restart(play);
}

static void reset(Play *play)
{
    play_free(play);
    *play = (Play){.stage = play->stage,
                   .signals = play->stage->signals,
                   .cuts = play->cuts,
                   .stages = play->stages};
    world_start(play->stage, &play->state);
}

void play_restart(Play *play)
{
    reset(play);
    cut(play);
}

static void place(Play *play, const Placement *placement)
{
    play->began = *placement;
    play->practice = play->moved = placement->given[FIELD_X];
    /* The flag may have been taken out of the stage since. */
    Milli *checkpoint = &play->began.values[FIELD_CHECKPOINT];
    *checkpoint = min64(*checkpoint, (Milli)play->stage->flags.count * MILLI_ONE);
    /* And so may a signal. */
    play->began.signal_count = 0;
    for (int i = 0; i < placement->signal_count; i++) {
        if (signal_find(&play->signals, placement->signals[i]) != NO_SIGNAL)
            placement_turn_on(&play->began, placement->signals[i]);
    }
    placement_apply(&play->began, play->stage, &play->state);
    play->previous = play->state;
}

void play_start_from(Play *play, const Placement *placement)
{
    place(play, placement);
    cut(play);
}

void play_resume(Play *play, const SimState *state)
{
    play->state = *state;
    play->began = placement_of(state, &play->signals);
    play->spliced = play->resumed = true;
    cut(play);
}

Placement play_placement(const Play *play)
{
    return play->moved && !play->state.won_frame ? placement_of(&play->state, &play->signals)
                                                 : (Placement){0};
}

void play_change_stage(Play *play, const Stage *stage)
{
    const Placement placement = play_placement(play);
    const int32_t time = play_time(play);
    play->stage = stage;
    play->stages++;
    reset(play);
    place(play, &placement);
    if (play->practice)
        play->earlier_ticks = time;
    else
        cut(play);
}

void play_change_feel(Play *play)
{
    play_free(play);
    play->began = placement_of(&play->state, &play->signals);
    play->spliced = play->assisted = true;
}

void play_idle(Play *play)
{
    play->previous = play->state;
    play->events = 0;
}

static void note_events(Play *play, SimEvents events)
{
    play->events = events;
    if (events & EVENT_FELL) {
        play->fell_from = play->previous;
        cut(play);
    }
}

void play_tick(Play *play, TickInput input)
{
    play_idle(play);
    if (play->state.won_frame)
        return;
    play->moved = play->moved || input.count;
    recording_add_tick(&play->recording, input);
    history_push(&play->history, play->stage, &play->state);
    note_events(play, world_tick(play->stage, &play->state, input));
}

Play play_before_fall(const Play *play)
{
    Play before = *play;
    before.state = before.previous = play->fell_from;
    before.events = 0;
    before.cuts--;
    before.recording = (Recording){0};
    before.history = (History){0};
    return before;
}

bool play_rewind(Play *play)
{
    play_idle(play);
    if (!history_pop(&play->history, play->stage, &play->state))
        return false;
    recording_drop_tick(&play->recording);
    play->assisted = true;
    if (play->state.falls != play->previous.falls)
        cut(play);
    return true;
}

void play_show(Play *play, TickInput input)
{
    play_idle(play);
    note_events(play, world_tick(play->stage, &play->state, input) & ~(SimEvents)EVENT_WON);
    play->state.won_frame = 0;
}

void play_return(Play *play, const SimState *state)
{
    play->state = *state;
    play->events = 0;
    cut(play);
}

RunStep play_follow(Play *play, Runner *runner)
{
    const RunStep step = runner_step(runner);
    play_idle(play);
    play->state = runner->state;
    if (step == STEP_TICKED)
        note_events(play, runner->events);
    if (step == STEP_PLACED)
        cut(play);
    return step;
}

bool play_follow_a_tick(Play *play, Runner *runner)
{
    RunStep step;
    do
        step = play_follow(play, runner);
    while (step != STEP_TICKED && step != STEP_ENDED);
    return step == STEP_TICKED;
}

void play_write(Buffer *out, const Play *play, bool pin_hops)
{
    buffer_add_string(out, "# A recorded run. Watch it with \"island-hop replay\", or check it "
                           "with \"island-hop sim\".\n");
    stage_write(out, play->stage);
    buffer_add_char(out, '\n');
    placement_write(out, &play->began);
    if (pin_hops && !play->spliced)
        recording_write_hops(out, &play->recording, play->stage, &play->began);
    else
        recording_write(out, &play->recording, 0, play->recording.ticks);
    buffer_add_char(out, '\n');
    if (play->spliced)
        buffer_add_string(out,
                          "# It starts part of the way through a run, so nothing is checked.\n");
    else
        recording_write_expectations(out, play->stage, &play->state);
}

int32_t play_time(const Play *play)
{
    return play->earlier_ticks +
           (play->state.won_frame ? play->state.won_frame : play->state.frame);
}

void play_free(Play *play)
{
    history_free(&play->history);
    recording_free(&play->recording);
}

void replay_restart(Replay *replay)
{
    runner_free(&replay->runner);
    diagnostics_free(&replay->failures);
    runner_start(&replay->runner, replay->script, &replay->failures);
    replay->ended = false;
}

void replay_free(Replay *replay)
{
    runner_free(&replay->runner);
    diagnostics_free(&replay->failures);
    script_free(replay->script);
    *replay = (Replay){0};
}
