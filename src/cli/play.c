#include "cli/command.h"

static Status run(const Call *call)
{
    App *app = &call->launch->app;
    const char *record_path = call_option(call, "--record");
    const Status status = call_open(call, call->file_count ? call->files[0] : NULL, SCREEN_PLAY);
    if (status != STATUS_FINE || !record_path)
        return status;
    call->launch->wanted = call_can_write(call, record_path, ".hop", app->workspace.file.stage);
    app->workspace.run.log.path = record_path;
    return call->launch->wanted ? STATUS_FINE : STATUS_UNUSABLE;
}

const CommandInfo play_command = {
    .name = "play",
    .arguments = "[STAGE|FOLDER] [--record FILE] [--size WxH] [--fullscreen] [--mute]",
    .summary =
        "Open the title screen, go straight into a stage, or play a folder of stages as a pack.",
    .example = "island-hop levels/classic.level --record my-run.hop",
    .most = 1,
    .opens_window = true,
    .is_default = true,
    .options = {{"--record", "FILE", "write each run as a script, at the windmill or on leaving"},
                WINDOW_OPTIONS},
    .run = run,
};
