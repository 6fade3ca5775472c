/* The ground, flags and fish that a survey did not reach. */
#include "level/stage_variant.h"
#include "sim/world.h"
#include "solver/findings.h"
#include "solver/mend.h"
#include "solver/searcher.h"

#define TRAITS_PRIZED (TRAIT_CHECKPOINT | TRAIT_PRIZE)

/* Trying a mend takes a search, so after this many a message does without. */
enum { MOST_MENDS = 6 };

enum { RIVAL_BUDGET = 2000000 }; /* states */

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

typedef struct {
    const Search *survey;
    const Piece *flag;
} Rivals;

static bool outranks(const Search *survey, const Piece *piece, const Piece *flag)
{
    return survey->stage->physics.flag_order == FLAGS_IN_FILE_ORDER &&
           piece_is(flag, TRAIT_CHECKPOINT) && piece->type == flag->type &&
           piece->slot > flag->slot &&
           frontier_has_piece(&survey->frontier, ANY_ERA, stage_id_of(survey->stage, piece));
}

static void remove_later_flag(PieceLine *written, const Piece *piece, const void *context)
{
    const Search *survey = ((const Rivals *)context)->survey;
    if (outranks(survey, piece, ((const Rivals *)context)->flag))
        line_put_away(written, piece, survey->stage);
}

/* A survey does not tell states apart by their checkpoints, so it may only ever have come to a flag
 * with one that outranks it. */
static bool is_only_outranked(Inquiry *inquiry, const Search *survey, const Piece *flag)
{
    const Stage *stage = inquiry->stage;
    bool rivalled = false;
    for (size_t slot = 0; slot < stage->flags.count; slot++)
        rivalled = rivalled || outranks(survey, stage_piece(stage, stage->flags.items[slot]), flag);
    if (!rivalled || !chart_has(survey->frontier.chart, stage_id_of(stage, flag)))
        return false;
    Stage *variant = stage_variant(stage, remove_later_flag, &(Rivals){survey, flag});
    SimState start;
    world_start(variant, &start);
    const Point aim = piece_point(flag);
    const SearchOptions options = {GOAL_REACH,
                                   RIVAL_BUDGET,
                                   SHARED_BYTES,
                                   .aim = &aim,
                                   .piece = stage_id_of(stage, flag),
                                   .place = flag->range};
    const bool found = inquiry_ask(inquiry, variant, &start, options, NULL) == SEARCH_FOUND;
    stage_free(variant);
    return found;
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
        if (answered && is_only_outranked(inquiry, survey, piece)) {
            verdict->marks[id] = MARK_NOT_REACHED;
            diagnose(&verdict->findings, SEVERITY_WARNING, stage_place(stage, piece),
                     "this flag was only reached after one further down the file, which it cannot "
                     "take over from; swap the lines, or add \"set flag-order touch\"");
            continue;
        }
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
