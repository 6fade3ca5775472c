#include "cli/solving.h"

#include <stdlib.h>

#include "base/encoding.h"
#include "base/path.h"
#include "platform/system.h"

enum { SLICE = 1000000, QUIET_STATES = 4 * SLICE };

bool call_search_options(const Call *call, SearchOptions *options)
{
    *options = (SearchOptions){.no_run = call_option(call, "--no-run") != NULL};
    return call_whole(call, "--budget", 1, INT64_C(100000000000), &options->budget);
}

static void show_progress(const Stage *stage, const char *doing, int64_t spent, bool more)
{
    if (spent < QUIET_STATES || !system_is_terminal(stderr))
        return;
    fputs("\r\033[K", stderr);
    char *name = printable_copy(path_name(stage->source.path));
    if (more)
        fprintf(stderr, "%s: %s, %d million states", word_text(word_from(name)).text, doing,
                (int)(spent / SLICE));
    free(name);
}

SearchStatus run_search(Search *search, const Stage *stage)
{
    SearchStatus status;
    do {
        status = search_run(search, SLICE);
        show_progress(stage, "looking for a route", search_spent(search), status == SEARCH_RUNNING);
    } while (status == SEARCH_RUNNING);
    return status;
}

Verdict *run_verdict(const Stage *stage, SearchOptions options)
{
    Verdict *verdict = verdict_start(stage, options);
    for (bool more = true; more;) {
        more = verdict_run(verdict, SLICE);
        show_progress(stage, verdict_activity(verdict), verdict->spent, more);
    }
    return verdict;
}
