#include "cli/command.h"

static Status run(const Call *call)
{
    return call_open(call, call->files[0], SCREEN_EDIT);
}

const CommandInfo edit_command = {
    .name = "edit",
    .arguments = "STAGE|FOLDER [--size WxH] [--fullscreen]",
    .summary = "Edit a stage with the mouse.\nA file that does not exist starts from a template. "
               "Saving changes only the lines that\nwere edited. In the window, H lists the keys. "
               "A folder opens at its pack's page.",
    .example = "island-hop edit mine.level",
    .least = 1,
    .most = 1,
    .opens_window = true,
    .options = {WINDOW_OPTIONS},
    .run = run,
};
