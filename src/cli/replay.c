#include "cli/command.h"

static Status run(const Call *call)
{
    Launch *launch = call->launch;
    Script *script =
        call_size(call, &launch->width, &launch->height) ? call_load_script(call) : NULL;
    if (!script)
        return STATUS_UNUSABLE;
    app_watch(&launch->app, script);
    launch->app.fullscreen = call_option(call, "--fullscreen") != NULL;
    launch->wanted = true;
    return STATUS_FINE;
}

const CommandInfo replay_command = {
    .name = "replay",
    .arguments = "[STAGE] SCRIPT [--size WxH] [--fullscreen]",
    .summary = "Watch a script in the window.\nA STAGE replaces the script's own. The status is 1 "
               "if one of its checks failed.",
    .example = "island-hop replay my-run.hop",
    .least = 1,
    .most = 2,
    .options = {{"--size", "WxH", "the window's size (default 1280x720)"},
                {"--fullscreen", NULL, "start in full screen; F11 switches"},
                {"--mute", NULL, "make no sound"}},
    .run = run,
};
