#include <stdlib.h>

#include "cli/command.h"

static Status run(const Call *call)
{
    Launch *launch = call->launch;
    launch->record_path = call_option(call, "--record");
    if (launch->record_path && !call_can_write(call, launch->record_path))
        return STATUS_UNUSABLE;

    char *classic = string_format("%s/levels/classic.level", launch->data);
    const Status status =
        call_open_stage(call, call->file_count ? call->files[0] : classic, MODE_PLAY);
    free(classic);
    return status;
}

Status launch_save_recording(const Launch *launch)
{
    if (!launch->record_path || launch->app.mode != MODE_PLAY)
        return STATUS_FINE;
    Buffer script = {0};
    play_write(&script, &launch->app.play);
    const bool written = write_output(launch->record_path, &script);
    buffer_free(&script);
    return written ? STATUS_FINE : STATUS_UNUSABLE;
}

const CommandInfo play_command = {
    .name = "play",
    .arguments = "[STAGE] [--record FILE] [--size WxH] [--fullscreen] [--mute]",
    .summary = "Play a stage, or the classic one if none is named.",
    .example = "island-hop levels/classic.level --record my-run.hop",
    .most = 1,
    .options = {{"--record", "FILE", "write the run as a script at the windmill, and on quitting"},
                WINDOW_OPTIONS},
    .run = run,
};
