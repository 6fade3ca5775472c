#include "cli/command.h"

static Status watch_cutscene(const Call *call)
{
    Cutscene *cutscene = call_prepare_window(call) ? call_load_cutscene(call) : NULL;
    if (!cutscene)
        return STATUS_UNUSABLE;
    app_watch_cutscene(&call->launch->app, cutscene);
    call->launch->wanted = true;
    return STATUS_FINE;
}

static Status run(const Call *call)
{
    if (call_names_cutscene(call))
        return watch_cutscene(call);
    Launch *launch = call->launch;
    Script *script = call_prepare_window(call) ? call_load_script(call) : NULL;
    if (!script)
        return STATUS_UNUSABLE;
    app_watch(&launch->app, script);

    launch->wanted = true;
    return STATUS_FINE;
}

const CommandInfo replay_command = {
    .name = "replay",
    .arguments = "[STAGE] SCRIPT [--size WxH] [--fullscreen]",
    .summary = "Watch a script, or a scene of a story, in the window.\nA STAGE replaces the "
               "script's own. The status is 1 "
               "if one of its checks failed.",
    .example = "island-hop replay my-run.hop",
    .least = 1,
    .most = 2,
    .opens_window = true,
    .options = {WINDOW_OPTIONS},
    .run = run,
};
