#include "run/run.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "save/output.h"

Run run_create(Profile *profile, const StageFile *file)
{
    return (Run){
        .profile = profile, .file = file, .controls.bindings = &profile->settings.bindings};
}

static int setting(const Run *run, Setting which)
{
    return profile_setting(run->profile, which);
}

static Notice *notice(const Run *run)
{
    return run->profile->store.notice;
}

/* --- Writing it down --- */

/* Returns NULL, or the reason for failing. */
static const char *write_script(const Run *run, const char *path)
{
    Buffer script = {0};
    play_write(&script, &run->play, true);
    const char *problem = run->file->host->write_file(path, script.data, script.length);
    buffer_free(&script);
    return problem;
}

void run_save_script(const Run *run)
{
    char *path = host_new_path(run->file->host, "recordings", run->file->path, ".hop");
    const char *problem = path ? write_script(run, path) : NO_USER_FOLDER;
    if (problem)
        notice_show(notice(run), true, "The run was not saved: %s.", problem);
    else
        notice_show(notice(run), false, "Saved the run so far as %s", path);
    free(path);
}

static void write_log(Run *run)
{
    RunLog *log = &run->log;
    if (!log->path || run->mode != RUN_PLAYING)
        return;
    /* It was looked at on launch, but another stage may be open by now, or saved under its name. */
    const char *problem = output_refusal(run->file->host, log->path, ".hop", run->play.stage);
    problem = problem ? problem : write_script(run, log->path);
    if (problem && !log->problem)
        notice_add(notice(run), "The run was not recorded to %s: %s.", log->path, problem);
    free(log->problem);
    log->problem = problem ? mem_copy_string(problem) : NULL;
    log->tried = true;
}

void run_log_last(Run *run)
{
    /* A run that never began is worth a file, but not the place of an earlier one. */
    const bool has_file =
        run->log.tried || (run->log.path && output_exists(run->profile->store.host, run->log.path));
    if (!run->play.state.won_frame && (run->play.moved || !has_file))
        write_log(run);
}

/* --- Beginning and ending --- */

/* Brings `played` into line with the file's stage and the assists. Returns by how many its air
 * jumps changed. */
static int32_t make_played_stage(Run *run)
{
    const int32_t before = run->played.physics.air_jumps;
    const int extra = run->mode == RUN_PLAYING ? setting(run, SETTING_AIR_JUMPS) : 0;
    Stage *stage = &run->played;
    *stage = *run->file->stage;
    Milli *jumps = &stage->feel.values[FEEL_AIR_JUMPS];
    *jumps = min64(*jumps + extra * MILLI_ONE, feel_keys[FEEL_AIR_JUMPS].high);
    stage->physics = physics_from_feel(&stage->feel);
    return stage->physics.air_jumps - before;
}

void run_open(Run *run)
{
    assert(run->mode == RUN_CLOSED && run->file->stage);
    run->mode = RUN_PLAYING;
    run->title_ticks = TITLE_TICKS;
    run->version_played = run->file->version;
    make_played_stage(run);
    play_start(&run->play, &run->played);
    run_restart(run);
}

void run_watch(Run *run, Script *script)
{
    assert(run->mode == RUN_CLOSED && !run->file->stage);
    run->mode = RUN_WATCHING;
    run->replay.script = script;
    run->title_ticks = TITLE_TICKS;
    play_start(&run->play, script->stage);
    run_restart(run);
}

void run_join_marathon(Run *run)
{
    Profile *profile = run->profile;
    marathon_follow_pack(&profile->marathon, &profile->pack, &profile->store);
    run->in_marathon =
        profile->chosen >= 0 && profile->chosen == marathon_next_stage(&profile->marathon);
}

void run_close(Run *run)
{
    if (run->in_marathon)
        marathon_keep(&run->profile->marathon, &run->profile->store);
    run->in_marathon = false;
    run_end_hint(run);
    if (run->play.moved && !run->play.state.won_frame)
        write_log(run);
    hint_forget(&run->hint);
    halt_end(&run->halt);
    race_free(&run->race);
    replay_free(&run->replay);
    run->mode = RUN_CLOSED;
    run->version_raced = 0;
}

bool run_follow_file(Run *run)
{
    if (run->version_played == run->file->version)
        return false;
    run->version_played = run->file->version;
    if (run->hint.phase == HINT_SHOWING)
        play_return(&run->play, &run->hint.from);
    hint_forget(&run->hint);
    halt_end(&run->halt);
    make_played_stage(run);
    play_change_stage(&run->play, &run->played);
    controls_resume(&run->controls, 0);
    return true;
}

void run_restart(Run *run)
{
    assert(run->mode != RUN_CLOSED);
    if (run->mode == RUN_WATCHING)
        replay_restart(&run->replay);
    else
        make_played_stage(run);
    if (run->mode == RUN_EDITING)
        run->title_ticks = 0;
    run->halt = (Halt){0};
    run->trail.count = 0;
    run->race.split_ticks = 0;
    hint_forget(&run->hint);
    play_restart(&run->play);
    run_resume(run);
}

void run_resume(Run *run)
{
    controls_resume(&run->controls, run->play.state.player.held);
}

void run_respawn(Run *run)
{
    run_resume(run);
    controls_tap(&run->controls, BUTTON_RESPAWN);
}

void run_free(Run *run)
{
    assert(run->mode == RUN_CLOSED);
    play_free(&run->play);
    controls_free(&run->controls);
    free(run->trail.items);
    free(run->log.problem);
}

/* --- Playing --- */

bool run_input(Run *run, const Input *input, bool live)
{
    const bool ends_hint = run->hint.phase != HINT_IDLE && input_is_press(input);
    if (input_is_loss(input))
        controls_forget_keys(&run->controls);
    if (ends_hint)
        run_end_hint(run);
    if (input->kind == INPUT_KEY)
        controls_key(&run->controls, input,
                     live && run->mode == RUN_PLAYING && run->hint.phase == HINT_IDLE &&
                         !run->rewinding && !halt_is_deaf(&run->halt));
    run->halt.stale &= controls_down(&run->controls);
    return ends_hint &&
           bindings_control(run->controls.bindings, input_pressed(input)) == CONTROL_HINT;
}

/* Only once the run goes on, so that a change that is taken back in the pause leaves no mark. */
static void follow_air_jumps(Run *run)
{
    const int32_t more = make_played_stage(run);
    Player *cat = &run->play.state.player;
    if (!more)
        return;
    cat->air_jumps = (int32_t)max64(cat->air_jumps + more, 0);
    if (run->play.moved || run->play.resumed)
        play_change_feel(&run->play);
    else
        play_restart(&run->play);
}

void run_ask_for_hint(Run *run)
{
    follow_air_jumps(run);
    if (!setting(run, SETTING_HINTS)) {
        notice_show(notice(run), false, "Hints are off. Turn them on among the assists.");
        return;
    }
    halt_end(&run->halt);
    hint_start(&run->hint, &run->play);
}

void run_end_hint(Run *run)
{
    if (run->hint.phase == HINT_IDLE)
        return;
    hint_end(&run->hint, &run->play);
    run_resume(run);
}

static void tick_hint(Run *run)
{
    if (!hint_tick(&run->hint, &run->play))
        notice_show(notice(run), false,
                    "No way on was found from here. Try again from the last flag.");
    if (run->hint.phase == HINT_IDLE)
        run_resume(run);
}

static void prepare_race(Run *run)
{
    const bool first = !run->version_raced;
    run->version_raced = run->file->version;
    race_prepare(&run->race, run->profile, run->file->stage);
    if (first && !notice(run)->ticks_left && run->race.before.changed)
        notice_show(notice(run), false,
                    "This stage has changed since your best run, so that is set aside.");
}

/* A stage that is played again after its win, as after an edit, is no part of the marathon. */
static bool is_on_the_clock(const Run *run)
{
    return run->in_marathon && run->profile->chosen >= 0 &&
           run->profile->chosen == marathon_next_stage(&run->profile->marathon);
}

static void win(Run *run)
{
    Play *play = &run->play;
    play->practice =
        play->practice || stage_file_is_edited(run->file) || stage_file_is_tuned(run->file);
    race_finish(&run->race, run->profile, play);
    Profile *profile = run->profile;
    if (is_on_the_clock(run)) {
        const Course listed = profile->pack.stages.items[profile->chosen].key.course;
        marathon_win_stage(&profile->marathon,
                           race_is_timed(play) && run->race.key.course == listed, &profile->store);
    }
    write_log(run);
}

static void follow_for_halts(Run *run)
{
    Halt *halt = &run->halt;
    halt_follow(halt, &run->play);
    if (halt->kind == HALT_BLOW && setting(run, SETTING_REDUCED_MOTION))
        halt_end(halt);
    if (halt_is_fall(halt) && run->mode == RUN_PLAYING)
        halt->stale = controls_down(&run->controls) & (HELD(BUTTON_LEFT) | HELD(BUTTON_RIGHT));
}

/* Returns whether a halt has taken this tick's time. */
static bool wait_for_halt(Run *run)
{
    const bool was_deaf = halt_is_deaf(&run->halt);
    if (!halt_tick(&run->halt, controls_would_act(&run->controls)))
        return false;
    play_idle(&run->play);
    if (was_deaf && !halt_is_deaf(&run->halt))
        run_resume(run);
    return true;
}

static void watch_on(Run *run)
{
    run->replay.ended = !play_follow_a_tick(&run->play, &run->replay.runner);
    follow_for_halts(run);
}

static void play_on(Run *run)
{
    Play *play = &run->play;
    play->assisted =
        play->assisted || setting(run, SETTING_SPEED) < 100 || setting(run, SETTING_AIR_JUMPS);
    play_tick(play, controls_take(&run->controls));
    if (is_on_the_clock(run))
        marathon_tick(&run->profile->marathon);
    race_follow(&run->race, play, (GhostChoice)setting(run, SETTING_GHOST));
    follow_for_halts(run);
    if (play->events & EVENT_FLAG)
        hint_forget(&run->hint);
    if (play->events & EVENT_WON)
        win(run);
}

void run_tick(Run *run)
{
    Play *play = &run->play;
    run->title_ticks -= run->title_ticks > 0;
    if (play->state.frame && run->title_ticks > TITLE_TICKS_UNDER_WAY)
        run->title_ticks = TITLE_TICKS_UNDER_WAY;
    if (run->mode == RUN_WATCHING) {
        if (!wait_for_halt(run))
            watch_on(run);
        return;
    }
    assert(run->mode == RUN_PLAYING && run->version_played == run->file->version);
    if (run->version_raced != run->file->version)
        prepare_race(run);
    if (!play->state.won_frame)
        follow_air_jumps(run);
    const bool was_rewinding = run->rewinding;
    run->rewinding = setting(run, SETTING_REWIND) && !play->state.won_frame &&
                     run->hint.phase == HINT_IDLE && controls_hold(&run->controls, CONTROL_REWIND);
    if (was_rewinding && !run->rewinding)
        run_resume(run);

    if (play->state.won_frame) {
        play_idle(play);
        run->race.since_win += run->race.since_win < INT16_MAX;
    } else if (run->hint.phase != HINT_IDLE) {
        tick_hint(run);
    } else if (run->rewinding) {
        halt_end(&run->halt);
        play_rewind(play);
    } else if (!play->moved && !controls_would_act(&run->controls)) {
        play_idle(play); /* the clock and the world wait while the first sign is read */
        controls_resume(&run->controls, 0);
    } else if (!wait_for_halt(run)) {
        play_on(run);
    }
}

int run_speed(const Run *run)
{
    const bool live = run->mode == RUN_PLAYING && !run->play.state.won_frame &&
                      run->hint.phase != HINT_THINKING && !halt_is_deaf(&run->halt);
    return live ? setting(run, SETTING_SPEED) : 100;
}
