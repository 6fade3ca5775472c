#include "solver/inquiry.h"

#include "level/stage_variant.h"
#include "solver/searcher.h"

enum { SLICE = 5000, STUCK_AFTER = 400000 };

void inquiry_start(Inquiry *inquiry, const Stage *stage, VerdictOptions options)
{
    inquiry->stage = stage;
    inquiry->options = options;
    inquiry->options.budget = options.budget ? options.budget : search_default_budget(stage);
    inquiry->facts = facts_create(stage, options.without);
    crew_start(&inquiry->crew, options.host);
    atomic_init(&inquiry->spent, 0);
    atomic_init(&inquiry->cancelled, false);
}

void inquiry_end(Inquiry *inquiry)
{
    facts_free(inquiry->facts);
}

Search *inquiry_search(Inquiry *inquiry, const Stage *stage, const SimState *from,
                       SearchOptions options)
{
    const int64_t most = inquiry->options.budget;
    options.budget = options.budget ? min64(options.budget, most) : most;
    options.without |= inquiry->options.without;
    if (!options.facts && stage == inquiry->stage && options.without == inquiry->options.without)
        options.facts = inquiry->facts;
    Search *search = search_start(stage, from, options);
    atomic_fetch_add(&inquiry->spent, search->spent);
    return search;
}

bool inquiry_report(Inquiry *inquiry, size_t bytes)
{
    const VerdictOptions *options = &inquiry->options;
    if (options->watcher &&
        !options->watcher(options->context, atomic_load(&inquiry->spent), bytes))
        atomic_store(&inquiry->cancelled, true);
    return !atomic_load(&inquiry->cancelled);
}

SearchStatus inquiry_run(Inquiry *inquiry, Search *search, Until until)
{
    const bool to_route = until != UNTIL_END;
    SearchStatus status = search->status;
    while (status == SEARCH_RUNNING && !(to_route && search->found != NO_NODE)) {
        if (until == UNTIL_STUCK && search->spent > 2 * search->progress_at + STUCK_AFTER)
            break;
        if (!inquiry_report(inquiry, search_bytes(search)))
            return SEARCH_CANCELLED;
        const int64_t before = search->spent;
        status = search_run(search, SLICE);
        atomic_fetch_add(&inquiry->spent, search->spent - before);
    }
    return to_route && search->found != NO_NODE ? SEARCH_FOUND : status;
}

SearchStatus inquiry_ask(Inquiry *inquiry, const Stage *stage, const SimState *from,
                         SearchOptions options, Recording *route)
{
    Search *search = inquiry_search(inquiry, stage, from, options);
    const SearchStatus status = inquiry_run(inquiry, search, UNTIL_ROUTE);
    if (route)
        search_route(search, route);
    search_free(search);
    return status;
}

static void ease(PieceLine *written, const Piece *piece, const void *context)
{
    (void)context;
    if (piece->type->ease)
        piece->type->ease(written);
}

SearchStatus inquiry_settle_race(Inquiry *inquiry, const SimState *from, SearchOptions options)
{
    Stage *eased = stage_variant(inquiry->stage, ease, NULL);
    const SearchStatus status = inquiry_ask(inquiry, eased, from, options, NULL);
    stage_free(eased);
    if (status == SEARCH_FOUND)
        return SEARCH_OUTRUN;
    return status == SEARCH_OUTRUN ? SEARCH_EXHAUSTED : status;
}
