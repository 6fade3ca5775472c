/* Saves wins to the user's real data folder, as the game does: tool_win NAME COUNT */
#include <stdio.h>
#include <stdlib.h>

#include "platform/host.h"
#include "save/progress.h"
#include "support/stages.h"

int main(int argc, char **argv)
{
    if (argc != 3)
        return 2;
    const Host host = platform_host(ASSETS, "");
    Notice notice = {0};
    Store store = {.host = &host, .notice = &notice};
    for (long i = strtol(argv[2], NULL, 10); i > 0; i--) {
        /* Nothing is remembered, so a win that another copy wrote over would stay lost. */
        Progress progress = {0};
        const Win win = {.key = {.id = string_format("%s-%ld", argv[1], i)}, .best = 100};
        progress_add(&progress, &win);
        progress_sync(&progress, &store, NULL);
        progress_free(&progress);
        free(win.key.id);
    }
    const bool trouble = notice.text.length > 0;
    if (trouble)
        puts(notice.text.data);
    buffer_free(&notice.text);
    store_free(&store);
    return trouble;
}
