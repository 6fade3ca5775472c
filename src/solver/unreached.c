/* The ground, flags and fish that a survey did not reach. */
#include "solver/findings.h"
#include "solver/mend.h"
#include "solver/searcher.h"

#define TRAITS_PRIZED (TRAIT_CHECKPOINT | TRAIT_PRIZE)

/* Trying a mend takes a search, so after this many a message does without. */
enum { MOST_MENDS = 6 };

static void report_prize(Verdict *verdict, Inquiry *inquiry, const Search *survey,
                         const Piece *prize, bool with_mend)
{
    const bool fish = piece_is(prize, TRAIT_PRIZE);
    Buffer reason = {0};
    Miss miss;
    if (with_mend && skyline_miss(&survey->skyline, verdict->stage, prize, &miss) &&
        mend_miss(inquiry, survey, &miss))
        miss_describe(&reason, verdict->stage, &miss);
    else
        buffer_add_string(&reason, "it is out of reach or the way to it is blocked, so move it");
    diagnose(&verdict->findings, fish ? SEVERITY_ERROR : SEVERITY_WARNING,
             stage_place(verdict->stage, prize), "%s: %s",
             fish ? "this fish cannot be had" : "this flag cannot be reached", reason.data);
    buffer_free(&reason);
}

static bool is_worth_listing(const Search *survey, const Piece *piece)
{
    if (!piece_is(piece, TRAITS_GROUND))
        return piece_is(piece, TRAITS_PRIZED | TRAIT_FINISH);
    return frontier_is_standable(&survey->frontier, piece) &&
           !is_wall_or_roof(&survey->frontier, piece);
}

void find_unreached(Verdict *verdict, Inquiry *inquiry, Search *survey, SearchStatus status)
{
    const Stage *stage = verdict->stage;
    const bool answered = verdict->finishable != ANSWER_UNDECIDED;
    int mends = 0;
    for (PieceId id = 0; id < (PieceId)stage->pieces.count; id++) {
        const Piece *piece = stage_piece(stage, id);
        if (frontier_has_piece(&survey->frontier, ANY_ERA, id) || !is_worth_listing(survey, piece))
            continue;
        const bool surely = survey->tried_all || !chart_has(survey->frontier.chart, id) ||
                            (id == stage->finish && answered);
        verdict->marks[id] = surely ? MARK_UNREACHABLE : MARK_NOT_REACHED;
        if (!piece_is(piece, TRAITS_PRIZED) || !answered)
            continue;
        if (surely)
            report_prize(verdict, inquiry, survey, piece,
                         mends++ < (verdict->finishable == ANSWER_YES ? MOST_MENDS : 1));
        else if (verdict->finishable == ANSWER_YES)
            verdict_leave_open(verdict, piece,
                               piece_is(piece, TRAIT_PRIZE) ? "this fish can be had"
                                                            : "this flag can be reached",
                               status == SEARCH_FOUND ? SEARCH_OUTRUN : status);
    }
}
