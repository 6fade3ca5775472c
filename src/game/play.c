#include "game/play.h"

#include "sim/player.h"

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

void play_restart(Play *play)
{
    play->events = 0;
    recording_free(&play->recording);
    player_start(play->stage, &play->state);
    cut(play);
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
        play->fell_at = play->previous.player.body.at;
        cut(play);
    }
}

void play_tick(Play *play, TickInput input)
{
    play_idle(play);
    if (play->state.won_frame)
        return;
    recording_add_tick(&play->recording, input);
    note_events(play, player_tick(play->stage, &play->state, input));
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

void play_write(Buffer *out, const Play *play)
{
    buffer_add_string(out, "# A recorded run. Watch it with \"island-hop replay\", or check it "
                           "with \"island-hop sim\".\n");
    stage_write(out, play->stage);
    buffer_add_char(out, '\n');
    recording_write(out, &play->recording, 0, play->recording.ticks);
    buffer_add_char(out, '\n');
    recording_write_expectations(out, play->stage, &play->state);
}

int32_t play_time(const Play *play)
{
    return play->state.won_frame ? play->state.won_frame : play->state.frame;
}

void play_free(Play *play)
{
    recording_free(&play->recording);
}
