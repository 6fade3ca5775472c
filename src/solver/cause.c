/* Why there is no route. The stage is searched again with its gates open, its hazards gone and its
 * low roofs raised. Where that way first leaves known ground for good, whatever it went through is
 * the cause. If that gets no farther, the cause is a distance. */
#include <stdlib.h>

#include "base/memory.h"
#include "level/zones.h"
#include "sim/world.h"
#include "solver/findings.h"
#include "solver/mend.h"
#include "solver/searcher.h"

/* What a piece may be to blame for. The last is named first. */
typedef enum {
    FAULT_NONE,
    FAULT_ROOF, /* it is in the way of a jump */
    FAULT_STORM,
    FAULT_HAZARD,
    FAULT_LOW, /* the cat does not fit under it */
    FAULT_BRITTLE,
    FAULT_SPOILT, /* a signal that has been on shuts it, or takes it away */
    FAULT_SHUT,   /* it is there until a signal is on */
    FAULT_ABSENT, /* or is not, or does not move */
} Fault;

typedef struct {
    Inquiry *inquiry;
    const Stage *stage;
    Search *survey;
    Fault *faults; /* for each piece */
    Signals seen;  /* on, in any state that the survey stood in */

    /* Of the eased stage's way, where it leaves known ground. */
    SimState before;
    PieceId landing, culprit;
    Box place;
    bool *crossed;

    Length raise; /* for the culprit, in a try */
} Probe;

/* --- The eased stage --- */

/* How much too low it hangs over the ground under or beside it, or 0. */
static Length lack_of_headroom(const Stage *stage, const Piece *solid)
{
    const Box under = {solid->box.left, solid->box.right, solid->box.bottom, solid->box.bottom};
    PieceQuery query =
        stage_query(stage, box_grown(under, CAT_HALF_WIDTH, CAT_HEIGHT, 0), TRAITS_GROUND);
    Length top = INT64_MIN;
    for (const Piece *ground; (ground = index_next(&query));) {
        const bool beside = ground->box.right <= under.left || ground->box.left >= under.right;
        const Length own =
            max64(piece_top_at(ground, under.left), piece_top_at(ground, under.right));
        if (ground != solid && !(beside && own >= under.top))
            top = max64(top, own);
    }
    const bool low = top > under.top - CAT_HEIGHT && top < under.top;
    return low ? tenths_up(top + CAT_HEIGHT - under.top) : 0;
}

static SignalId awaited_signal(const Probe *probe, const Piece *piece)
{
    const SignalId on = piece->signals[SIGNAL_IF];
    const SignalId when = piece->signals[SIGNAL_WHEN];
    if (probe->faults[stage_id_of(probe->stage, piece)] == FAULT_SHUT)
        return piece->signals[SIGNAL_UNLESS];
    return when != NO_SIGNAL && (on == NO_SIGNAL || (probe->seen & signal_set(on))) ? when : on;
}

static Fault fault_of(const Probe *probe, const Piece *piece)
{
    const Facts *facts = probe->inquiry->facts;
    const bool stood =
        frontier_has_piece(&probe->survey->frontier, ANY_ERA, stage_id_of(probe->stage, piece));
    const bool solid = piece_is(piece, TRAIT_SOLID) && !piece_is(piece, TRAIT_TILTED);
    const bool hazard = piece_is(piece, TRAIT_HURTS) && !piece_is(piece, TRAIT_BOUNCES);
    const bool upright = piece->box.top - piece->box.bottom > piece->box.right - piece->box.left;
    const bool steady = !(facts_causes(facts, piece) & facts->fickle);
    if (piece_is(piece, TRAIT_PURSUES))
        return FAULT_STORM;
    if (steady && piece->signals[SIGNAL_UNLESS] != NO_SIGNAL &&
        (hazard || (solid && (upright || !stood))))
        return FAULT_SHUT;
    if (hazard)
        return FAULT_HAZARD;
    if (steady && !piece_is(piece, TRAIT_DRESSING) &&
        (piece->signals[SIGNAL_WHEN] != NO_SIGNAL ||
         (piece->signals[SIGNAL_IF] != NO_SIGNAL &&
          !(solid && upright && (probe->seen & signal_set(piece->signals[SIGNAL_IF]))))))
        return FAULT_ABSENT;
    if (steady && solid && upright && piece->signals[SIGNAL_IF] != NO_SIGNAL)
        return FAULT_SPOILT;
    if (steady && !solid && piece_is(piece, TRAITS_GROUND | TRAITS_BOOSTING) &&
        (probe->seen & signal_set(piece->signals[SIGNAL_UNLESS])))
        return FAULT_SPOILT;
    if (piece_is(piece, TRAIT_BREAKS) && !facts_of(facts, piece)->bit)
        return FAULT_BRITTLE;
    if (piece_is(piece, TRAIT_SWITCHED) && upright)
        return FAULT_NONE; /* a door, and no roof */
    if (solid && lack_of_headroom(probe->stage, piece))
        return FAULT_LOW;
    return solid && !stood && is_roof(&probe->survey->frontier, piece) ? FAULT_ROOF : FAULT_NONE;
}

static void raise_underside(PieceLine *written, const Piece *piece, Length raise)
{
    const bool thick = piece->box.top - piece->box.bottom > raise;
    for (int i = 0; i < MOST_TYPE_NUMBERS; i++) {
        const NumberRole role = piece->type->numbers[i].role;
        if (role == ROLE_BOTTOM || (role == ROLE_TOP && !thick))
            written->numbers[i] += (int32_t)length_to_milli(raise);
    }
}

static void ease_all(PieceLine *written, const Piece *piece, const void *context)
{
    const Probe *probe = context;
    const Fault fault = probe->faults[stage_id_of(probe->stage, piece)];
    if (fault == FAULT_ABSENT) {
        line_drop_signal(written, SIGNAL_IF);
        line_drop_signal(written, SIGNAL_WHEN);
    } else if (fault == FAULT_SPOILT && !piece_is(piece, TRAIT_SOLID)) {
        line_drop_signal(written, SIGNAL_UNLESS);
    } else if (fault == FAULT_LOW) {
        raise_underside(written, piece, lack_of_headroom(probe->stage, piece));
    } else if (fault == FAULT_STORM) {
        for (int i = 0; i < MOST_TYPE_NUMBERS; i++) {
            const NumberRole role = piece->type->numbers[i].role;
            written->numbers[i] = role == ROLE_LENGTH  ? (int32_t)MAX_COORDINATE
                                  : role == ROLE_SPEED ? 0
                                                       : written->numbers[i];
        }
    } else if (fault != FAULT_NONE) {
        line_put_away(written, piece, probe->stage);
    }
}

static void ease_crossed(PieceLine *written, const Piece *piece, const void *context)
{
    const Probe *probe = context;
    const PieceId id = stage_id_of(probe->stage, piece);
    if (id == probe->culprit && probe->raise)
        raise_underside(written, piece, probe->raise);
    else if (probe->crossed[id] && probe->faults[id] == probe->faults[probe->culprit] &&
             !probe->raise)
        ease_all(written, piece, context);
}

/* --- Where its way leaves known ground --- */

static void note_crossing(Probe *probe, const SimState *state)
{
    const Stage *stage = probe->stage;
    const Point at = state->player.body.at;
    PieceQuery query =
        stage_query(stage, box_grown(box_at(at), ZONE_REACH, ZONE_REACH, ZONE_REACH), TRAITS_ALL);
    for (const Piece *piece; (piece = index_next(&query));) {
        const PieceId id = stage_id_of(stage, piece);
        Box zone = piece_sweep(piece, touch_zone(piece, &stage->physics));
        if (piece_is(piece, TRAITS_GROUND))
            zone = box_grown(
                piece->range, CAT_HALF_WIDTH - 1, CAT_HEIGHT - 1,
                probe->faults[id] == FAULT_ABSENT || !piece_is(piece, TRAIT_SOLID) ? 0 : -1);
        probe->crossed[id] = probe->crossed[id] || box_holds(zone, at);
    }
}

static bool is_known(const Probe *probe, const Stage *eased, const SimState *state)
{
    const Body *body = &state->player.body;
    return body_is_standing(body) && !state->won_frame &&
           frontier_has_spot(&probe->survey->frontier, ANY_ERA, spot_key(eased, state));
}

/* The survey's state on that spot with the most changes. */
static void take_known_state(Probe *probe, uint64_t key)
{
    const Search *survey = probe->survey;
    NodeId best = 0;
    for (size_t i = 0; i < survey->spots.count; i++) {
        const Spot *spot = &survey->spots.items[i];
        if (spot->key == key &&
            (!best || survey->tree.items[spot->node].changes > survey->tree.items[best].changes))
            best = spot->node;
    }
    tree_state(&survey->tree, best, &probe->before);
}

/* Goes on from there to firm ground that is clear of all that it crossed. */
static void follow(Probe *probe, const Stage *eased, const Recording *way)
{
    SimState state;
    int32_t last_known = 0;
    uint64_t spot = 0;
    world_start(eased, &state);
    for (Playback playback = {.recording = way}; playback.tick < way->ticks;) {
        world_tick(eased, &state, playback_next(&playback));
        spot = is_known(probe, eased, &state) ? spot_key(eased, &state) : spot;
        last_known = is_known(probe, eased, &state) ? playback.tick : last_known;
    }
    take_known_state(probe, spot);
    world_start(eased, &state);
    for (Playback playback = {.recording = way}; playback.tick < way->ticks;) {
        world_tick(eased, &state, playback_next(&playback));
        const Body *body = &state.player.body;
        if (playback.tick < last_known - TICKS_PER_SECOND / 6)
            continue;
        note_crossing(probe, &state);
        if (playback.tick <= last_known || !body_is_standing(body))
            continue;
        probe->landing = state.won_frame ? eased->finish : body->floor;
        probe->place = box_grown(box_at(body->at), UNIT, BOUNDLESS, BOUNDLESS);
        if (playback.tick > last_known + TICKS_PER_SECOND / 4)
            break;
    }
}

static NodeId node_nearest_windmill(const Search *search)
{
    const Point goal = piece_point(stage_piece(search->stage, search->stage->finish));
    const Spot *nearest = NULL;
    for (const Spot *spot = search->spots.items; spot < search->spots.items + search->spots.count;
         spot++) {
        if (!nearest || point_distance(spot->at, goal) < point_distance(nearest->at, goal))
            nearest = spot;
    }
    return nearest ? nearest->node : 0;
}

/* One leap may pass several gates, and one that has been seen open is the least likely. */
static int blame_of(const Probe *probe, PieceId id)
{
    const Fault fault = id == NO_PIECE ? FAULT_NONE : probe->faults[id];
    if (fault < FAULT_SHUT)
        return 2 * (int)fault;
    const SignalId signal = awaited_signal(probe, stage_piece(probe->stage, id));
    return probe->seen & signal_set(signal) ? 2 * FAULT_SPOILT - 1 : 2 * (int)fault;
}

static void search_eased_stage(Probe *probe)
{
    Stage *eased = stage_variant(probe->stage, ease_all, probe);
    SimState start;
    world_start(eased, &start);
    const int64_t budget = MEND_BUDGET + min64(probe->survey->progress_at, 2000000);
    Search *search =
        inquiry_search(probe->inquiry, eased, &start,
                       (SearchOptions){GOAL_SURVEY, budget, .most_bytes = SPARE_BYTES});
    inquiry_run(probe->inquiry, search, UNTIL_ROUTE);
    Recording way = {0};
    if (!search_route(search, &way))
        tree_record(&search->tree, 0, node_nearest_windmill(search), &way);
    follow(probe, eased, &way);
    for (PieceId id = 0; id < (PieceId)eased->pieces.count; id++) {
        probe->crossed[id] = probe->crossed[id] || probe->faults[id] == FAULT_STORM;
        if (probe->crossed[id] && probe->landing != NO_PIECE &&
            blame_of(probe, id) > blame_of(probe, probe->culprit))
            probe->culprit = id;
    }
    recording_free(&way);
    search_free(search);
    stage_free(eased);
}

/* --- Saying so --- */

/* By the chart if that can tell, since it may be a long way on. */
static bool needs_culprit(Probe *probe, PieceId source)
{
    if (chart_has(probe->survey->frontier.chart, source))
        return mend_opens(probe->inquiry, ease_crossed, probe, &probe->before, source, EVERYWHERE);
    Stage *opened = stage_variant(probe->stage, ease_crossed, probe);
    Facts *facts = facts_create(opened, probe->inquiry->options.without);
    Chart *chart = chart_create(facts, &probe->before);
    const bool charted = chart_has(chart, source);
    chart_free(chart);
    facts_free(facts);
    stage_free(opened);
    return charted;
}

static bool lies_beyond_culprit(const Probe *probe, const Piece *source)
{
    const Piece *culprit = stage_piece(probe->stage, probe->culprit);
    const Box box = culprit->range;
    const Point cat = probe->before.player.body.at;
    const Point at = piece_point(source);
    return piece_is(culprit, TRAITS_GROUND | TRAIT_HURTS) &&
           ((cat.x < box.left && at.x > box.left) || (cat.x > box.right && at.x < box.right) ||
            (cat.y < box.bottom && at.y > box.top) || (cat.y >= box.top && at.y < box.bottom));
}

static void describe_source(Buffer *out, Probe *probe, SignalId signal)
{
    const PieceId id = signal_at(&probe->stage->signals, signal)->source;
    if (id == NO_PIECE) {
        buffer_add_string(out, "which nothing turns on");
        return;
    }
    const Piece *source = stage_piece(probe->stage, id);
    Miss miss;
    buffer_format(out, "whose %s ", piece_mention(source).text + strlen("the "));
    if (!(probe->seen & signal_set(signal)) && needs_culprit(probe, id)) {
        buffer_add_string(out, lies_beyond_culprit(probe, source) ? "is behind it"
                                                                  : "can only be had by way of it");
    } else if (!(probe->seen & signal_set(signal))) {
        if (skyline_miss(&probe->survey->skyline, probe->stage, source, &miss) &&
            mend_miss(probe->inquiry, probe->survey, &miss)) {
            buffer_add_string(out, "is ");
            miss_describe_size(out, &miss);
            buffer_format(out, " from %s",
                          piece_mention(stage_piece(probe->stage, miss.source)).text);
        } else {
            buffer_add_string(out, "cannot be reached");
        }
    } else if (!source->type->turn_on) {
        buffer_format(out, "is not held down once the cat has left it%s",
                      probe->stage->loose.count ? ", as no crate can be got there or spared" : "");
    } else {
        buffer_add_string(out, piece_number(source, ROLE_SECONDS) ? "runs out too soon"
                                                                  : "leaves no way back to it");
    }
}

static bool try_culprit(Probe *probe, Length raise)
{
    probe->raise = raise;
    SimState from = probe->before;
    if (probe->faults[probe->culprit] == FAULT_STORM)
        world_start(probe->stage, &from);
    return mend_opens(probe->inquiry, ease_crossed, probe, &from, probe->landing, probe->place);
}

/* Returns the least that works, or 0. */
static Length find_headroom(Probe *probe, Length most)
{
    const Length lack = lack_of_headroom(probe->stage, stage_piece(probe->stage, probe->culprit));
    for (Length raise = max64(lack, TENTH); raise <= most; raise *= 2) {
        if (try_culprit(probe, raise))
            return raise;
    }
    return 0;
}

/* A roof is blamed only if raising it by no more than `most` will do. */
static bool describe_culprit(Buffer *out, Probe *probe, Length most)
{
    const Piece *piece = stage_piece(probe->stage, probe->culprit);
    const Fault fault = probe->faults[probe->culprit];
    if (fault >= FAULT_SHUT) {
        const SignalId signal = awaited_signal(probe, piece);
        const bool gate = fault == FAULT_SHUT && piece_is(piece, TRAIT_SOLID);
        buffer_format(out, "the %s on line %d needs `%s`, ", gate ? "gate" : piece->type->name,
                      piece->line, signal_at(&probe->stage->signals, signal)->name.text);
        describe_source(out, probe, signal);
        return true;
    }
    if (fault == FAULT_SPOILT) {
        const bool gate = piece_is(piece, TRAIT_SOLID);
        const Signal *signal =
            signal_at(&probe->stage->signals, piece->signals[gate ? SIGNAL_IF : SIGNAL_UNLESS]);
        buffer_format(out, "the %s on line %d is %s by `%s`, which %s turns on",
                      gate ? "gate" : piece->type->name, piece->line, gate ? "shut" : "taken away",
                      signal->name.text,
                      piece_mention(stage_piece(probe->stage, signal->source)).text);
        return true;
    }
    if (fault == FAULT_LOW || fault == FAULT_ROOF) {
        const Length raise = find_headroom(probe, fault == FAULT_LOW ? 2 * UNIT : most);
        if (raise)
            buffer_format(out, "the cat needs %s more headroom under %s", length_text(raise).text,
                          piece_mention(piece).text);
        return raise != 0;
    }
    if (!try_culprit(probe, 0))
        return false;
    if (fault == FAULT_BRITTLE)
        buffer_format(out, "%s is brittle, but the cat has neither the pounce nor the dash",
                      piece_mention(piece).text);
    else if (fault == FAULT_STORM)
        buffer_format(out, "%s always catches the cat, so slow it or lengthen its lead",
                      piece_mention(piece).text);
    else
        buffer_format(out, "the cat cannot get past %s, and could if the way were clear",
                      piece_mention(piece).text);
    return true;
}

static void start_probe(Probe *probe)
{
    const Stage *stage = probe->stage;
    probe->faults = mem_alloc(stage->pieces.count, sizeof *probe->faults);
    probe->crossed = mem_alloc(stage->pieces.count, sizeof *probe->crossed);
    for (size_t i = 0; i < probe->survey->spots.count; i++) {
        tree_state(&probe->survey->tree, probe->survey->spots.items[i].node, &probe->before);
        probe->seen |= probe->before.signals;
    }
    bool any = false;
    for (PieceId id = 0; id < (PieceId)stage->pieces.count; id++) {
        probe->faults[id] = fault_of(probe, stage_piece(stage, id));
        any = any || probe->faults[id] != FAULT_NONE;
    }
    if (any)
        search_eased_stage(probe);
}

void find_cause(Verdict *verdict, Inquiry *inquiry, Search *survey)
{
    const Stage *stage = verdict->stage;
    const Piece *blamed = stage_piece(stage, stage->finish);
    const int32_t windmill = blamed->line;
    Probe probe = {inquiry, stage, survey, .landing = NO_PIECE, .culprit = NO_PIECE};
    start_probe(&probe);
    const Fault fault = probe.culprit == NO_PIECE ? FAULT_NONE : probe.faults[probe.culprit];
    Miss *miss = &verdict->miss;
    const bool missed = skyline_nearest_miss(&survey->skyline, &survey->frontier, miss);
    verdict->has_miss = missed && fault <= FAULT_ROOF && mend_miss(inquiry, survey, miss);

    Buffer reason = {0};
    const Length most =
        verdict->has_miss ? min64(max64(miss->too_far, miss->too_high), 4 * UNIT) : 4 * UNIT;
    if (fault != FAULT_NONE && describe_culprit(&reason, &probe, most)) {
        verdict->has_miss = false;
        blamed = stage_piece(stage, probe.culprit);
    } else if (verdict->has_miss ||
               (missed && fault > FAULT_ROOF && mend_miss(inquiry, survey, miss))) {
        verdict->has_miss = true;
        miss_describe(&reason, stage, miss);
        blamed = stage_piece(stage, miss->target);
    } else {
        const PieceId floor = survey->tree.items[node_nearest_windmill(survey)].source;
        buffer_format(
            &reason, "the cat gets no nearer than %s, so clear the way from there",
            piece_mention(stage_piece(stage, floor == NO_PIECE ? stage->start : floor)).text);
    }
    diagnose(&verdict->findings, SEVERITY_ERROR, stage_place(stage, blamed),
             "no route to the windmill on line %d: %s", windmill, reason.data);
    buffer_free(&reason);
    free(probe.faults);
    free(probe.crossed);
}
