#include <stdlib.h>

#include "base/path.h"
#include "cli/command.h"

static Status run(const Call *call)
{
    Launch *launch = call->launch;
    launch->record_path = call_option(call, "--record");
    if (!call_size(call, &launch->width, &launch->height) ||
        (launch->record_path && !call_can_write(call, launch->record_path)))
        return STATUS_UNUSABLE;
    if (call->file_count && path_has_extension(call->files[0], ".hop"))
        return call_misused(call, "%s is a script; watch it with \"island-hop replay\"",
                            call->files[0]);

    char *classic = string_format("%s/levels/classic.level", launch->data);
    Stage *stage = call_load_stage(call, call->file_count ? call->files[0] : classic);
    free(classic);
    if (!stage)
        return STATUS_UNUSABLE;
    app_play(&launch->app, stage);
    launch->app.fullscreen = call_option(call, "--fullscreen") != NULL;
    launch->wanted = true;
    return STATUS_FINE;
}

Status launch_save_recording(const Launch *launch)
{
    if (!launch->record_path)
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
                {"--size", "WxH", "the window's size (default 1280x720)"},
                {"--fullscreen", NULL, "start in full screen; F11 switches"},
                {"--mute", NULL, "make no sound"}},
    .run = run,
};
