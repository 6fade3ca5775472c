#include "cli/command.h"

static Status run(const Call *call)
{
    Launch *launch = call->launch;
    const char *record_path = call_option(call, "--record");
    if (record_path && !call_can_write(call, record_path))
        return STATUS_UNUSABLE;
    const Status status = call_open(call, call->file_count ? call->files[0] : NULL, MODE_PLAY);
    launch->app.record_path = record_path;
    return status;
}

const CommandInfo play_command = {
    .name = "play",
    .arguments = "[STAGE] [--record FILE] [--size WxH] [--fullscreen] [--mute]",
    .summary = "Open the title screen, or go straight into a stage.",
    .example = "island-hop levels/classic.level --record my-run.hop",
    .most = 1,
    .options = {{"--record", "FILE", "write each run as a script, at the windmill or on leaving"},
                WINDOW_OPTIONS},
    .run = run,
};
