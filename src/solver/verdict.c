#include "solver/verdict.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "level/course.h"
#include "level/stage_variant.h"
#include "sim/world.h"
#include "solver/fair_route.h"
#include "solver/patch.h"
#include "solver/searcher.h"

NumberText slack_text(int32_t slack)
{
    NumberText text;
    snprintf(text.text, sizeof text.text, "slack %d tick%s%s", (int)clamp64(slack, 0, SLACK_MOST),
             plural(slack), slack >= SLACK_MOST ? " or more" : "");
    return text;
}

void verdict_describe(Buffer *out, const Verdict *verdict)
{
    if (verdict->finishable != ANSWER_YES) {
        buffer_add_string(out, verdict->finishable == ANSWER_NO ? "no route" : "undecided");
        return;
    }
    buffer_add_string(out, "finishable");
    if (verdict->measured)
        buffer_format(out, ", with %s, by a route of %s", slack_text(verdict->route.slack).text,
                      time_text(verdict->route.buttons.ticks).text);
}

static void strandings_free(Strandings *strandings)
{
    for (size_t i = 0; i < strandings->count; i++)
        route_free(&strandings->items[i].route);
    free(strandings->items);
}

void verdict_free(Verdict *verdict)
{
    if (!verdict)
        return;
    route_free(&verdict->route);
    strandings_free(&verdict->soft_locks);
    strandings_free(&verdict->traps);
    ways_free(&verdict->flag_ways);
    ways_free(&verdict->fair_ways);
    diagnostics_free(&verdict->findings);
    free(verdict->marks);
    free(verdict);
}

/* The two halves of the work on a stage that has a route. */
typedef struct {
    Verdict *verdict;
    Inquiry *inquiry;
    Search *survey;
    Itinerary itinerary;
    Route fair_route;
} Review;

static void review_half(void *context, size_t half)
{
    Review *review = context;
    Verdict *verdict = review->verdict;
    Inquiry *inquiry = review->inquiry;
    if (half == 1) {
        review->fair_route = fair_route_find(inquiry, &verdict->route.buttons, &verdict->fair_ways);
        return;
    }
    find_unreached(verdict, inquiry, review->survey,
                   inquiry_run(inquiry, review->survey, UNTIL_END));
    find_soft_locks(verdict, inquiry, review->survey, &review->itinerary);
    find_traps(verdict, inquiry, review->survey, &verdict->route.buttons);
}

static void review_route(Verdict *verdict, Inquiry *inquiry, Search *survey)
{
    Review review = {verdict, inquiry, .survey = survey};
    itinerary_of(&review.itinerary, verdict->stage, &verdict->route.buttons);
    verdict->measured = inquiry->options.extent == ASK_EVERYTHING;
    crew_do(&inquiry->crew, review_half, &review, verdict->measured ? 2 : 1);
    if (!verdict->measured)
        return;
    Route first = verdict->route;
    verdict->route = review.fair_route;
    const Route *quickest =
        first.buttons.ticks < verdict->route.buttons.ticks ? &first : &verdict->route;
    find_short_cuts(verdict, inquiry, survey, quickest);
    find_unmet_par(verdict, inquiry, survey, quickest);
    find_blind_leaps(verdict, inquiry, survey);
    route_free(&first);
    const Stage *stage = verdict->stage;
    if (!verdict->fair_ways.count)
        diagnose(&verdict->findings, SEVERITY_WARNING,
                 stage_place(stage, stage_piece(stage, stage->finish)),
                 "%s, so the slack is only that of the quick one",
                 verdict->route.falls ? "the only route found falls or respawns on purpose"
                                      : "no forgiving route was found");
}

static void remove_changing_hazard(PieceLine *written, const Piece *piece, const void *context)
{
    if (!piece_is(piece, TRAITS_CHANGING) || !piece_is(piece, TRAIT_HURTS) ||
        piece_is(piece, TRAIT_BOUNCES) ||
        (piece_is(piece, TRAIT_SWALLOWS) && ((const Stage *)context)->loose.count))
        return;
    line_put_away(written, piece, context);
    line_drop_signal(written, SIGNAL_IF);
    line_drop_signal(written, SIGNAL_UNLESS);
}

/* Each hazard that moves multiplies the states, and none of them can help. So a survey that is
 * stuck is over if the stage has no route even without them. */
static SearchStatus look_for_route(Inquiry *inquiry, Search *survey, const SimState *start)
{
    const Stage *stage = inquiry->stage;
    SearchStatus status = inquiry_run(inquiry, survey, UNTIL_STUCK);
    if (status != SEARCH_RUNNING)
        return status;
    Stage *kinder = stage_variant(stage, remove_changing_hazard, stage);
    const SearchOptions options = {.budget = inquiry->options.budget / 2, bytes_beside(survey)};
    survey->doomed = course_of(kinder) != course_of(stage) &&
                     inquiry_ask(inquiry, kinder, start, options, NULL) == SEARCH_EXHAUSTED;
    stage_free(kinder);
    return survey->doomed ? SEARCH_EXHAUSTED : inquiry_run(inquiry, survey, UNTIL_ROUTE);
}

static void judge(Verdict *verdict, Inquiry *inquiry, Search *survey, const SimState *start)
{
    const Stage *stage = verdict->stage;
    const VerdictOptions *options = &inquiry->options;
    Recording *route = &verdict->route.buttons;
    SearchStatus status = SEARCH_FOUND;
    if (options->extent != ASK_ROUTE || !options->earlier || survey->doomed ||
        !patch_route(route, inquiry, options->earlier)) {
        status = look_for_route(inquiry, survey, start);
        search_route(survey, route);
    }
    if (status == SEARCH_OUTRUN)
        status = inquiry_settle_race(inquiry, start, (SearchOptions){.most_bytes = SPARE_BYTES});
    if (status == SEARCH_FOUND) {
        verdict->finishable = ANSWER_YES;
        route_trace(&verdict->route, stage);
    } else if (status == SEARCH_EXHAUSTED) {
        verdict->finishable = ANSWER_NO;
    } else {
        verdict_leave_open(verdict, stage_piece(stage, stage->finish),
                           "the windmill can be reached", status);
    }
    if (options->extent == ASK_ROUTE)
        return;
    if (status == SEARCH_EXHAUSTED)
        find_cause(verdict, inquiry, survey);
    /* With no route at all, every flag would be a dead end, and saying so would only be noise. */
    if (status == SEARCH_FOUND && options->extent <= ASK_FINDINGS)
        review_route(verdict, inquiry, survey);
    else
        find_unreached(verdict, inquiry, survey, inquiry_run(inquiry, survey, UNTIL_END));
}

Verdict *verdict_reach(const Stage *stage, VerdictOptions options)
{
    Verdict *verdict = mem_alloc(1, sizeof *verdict);
    verdict->stage = stage;
    verdict->marks = mem_alloc(stage->pieces.count, sizeof(Mark));
    Inquiry inquiry;
    inquiry_start(&inquiry, stage, options);
    SimState start;
    world_start(stage, &start);
    Search *survey =
        inquiry_search(&inquiry, stage, &start,
                       (SearchOptions){.goal = GOAL_SURVEY, .hasty = options.extent == ASK_ROUTE});
    judge(verdict, &inquiry, survey, &start);
    search_free(survey);
    inquiry_end(&inquiry);
    verdict->spent = atomic_load(&inquiry.spent);
    if (!atomic_load(&inquiry.cancelled))
        return verdict;
    verdict_free(verdict);
    return NULL;
}
