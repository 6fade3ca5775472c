#include "solver/verdict.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "sim/player.h"
#include "solver/searcher.h"

NumberText slack_text(int32_t slack)
{
    NumberText text;
    snprintf(text.text, sizeof text.text, "slack %d tick%s%s", (int)clamp64(slack, 0, SLACK_MOST),
             slack == 1 ? "" : "s", slack >= SLACK_MOST ? " or more" : "");
    return text;
}

void verdict_describe(Buffer *out, const Verdict *verdict)
{
    if (verdict->finishable != ANSWER_YES) {
        buffer_add_string(out, verdict->finishable == ANSWER_NO ? "no route" : "undecided");
        return;
    }
    buffer_add_string(out, "finishable");
    if (verdict->phase == PHASE_DONE)
        buffer_format(out, ", with %s, by a route of %s", slack_text(verdict->route.slack).text,
                      time_text(verdict->route.buttons.ticks).text);
}

const char *verdict_activity(const Verdict *verdict)
{
    static const char *const activities[] = {[PHASE_SURVEY] = "looking for a route",
                                             [PHASE_FLAGS] = "trying each flag",
                                             [PHASE_TRAPS] = "looking for traps",
                                             [PHASE_FAIR_ROUTE] = "looking for the fairest route",
                                             [PHASE_SLACK] = "measuring slack",
                                             [PHASE_DONE] = "done"};
    return activities[verdict->phase];
}

static SimState start_of(const Stage *stage)
{
    SimState state;
    world_start(stage, &state);
    return state;
}

static void begin_search(Verdict *verdict, Goal goal, SimState from)
{
    SearchOptions options = verdict->options;
    options.goal = goal;
    options.budget = max64(options.budget - verdict->phase_spent, 1);
    options.good_flags = verdict->good_flags;
    options.safe_spots = &verdict->safe_spots;
    verdict->search = search_start(verdict->stage, &from, options);
}

Verdict *verdict_start(const Stage *stage, SearchOptions options)
{
    Verdict *verdict = mem_alloc(1, sizeof *verdict);
    verdict->stage = stage;
    verdict->options = options;
    verdict->options.budget = options.budget ? options.budget : search_default_budget(stage);
    verdict->marks = mem_alloc(stage->pieces.count, sizeof(Mark));
    begin_search(verdict, GOAL_SURVEY, start_of(stage));
    return verdict;
}

void verdict_free(Verdict *verdict)
{
    if (!verdict)
        return;
    search_free(verdict->survey);
    search_free(verdict->search);
    route_free(&verdict->route);
    route_free(&verdict->fair_route);
    table_free(&verdict->safe_spots);
    table_free(&verdict->trapped_spots);
    diagnostics_free(&verdict->findings);
    free(verdict->marks);
    free(verdict);
}

static void enter(Verdict *verdict, Phase phase)
{
    verdict->phase = phase;
    verdict->phase_spent = 0;
    verdict->next = 0;
}

static void report_undecided(Verdict *verdict, const Piece *piece, const char *question)
{
    verdict->undecided = true;
    diagnose(&verdict->findings, SEVERITY_WARNING, stage_place(verdict->stage, piece),
             "undecided whether %s: %s", question, search_excuse(verdict->stage));
}

/* --- What can be reached --- */

static const Piece *ground_nearest(const Search *survey, Point goal)
{
    PieceId nearest = survey->stage->start;
    Length least = INT64_MAX;
    for (size_t i = 0; i < survey->spots.count; i++) {
        const Spot *spot = &survey->spots.items[i];
        if (point_distance(spot->at, goal) < least) {
            least = point_distance(spot->at, goal);
            nearest = spot->floor;
        }
    }
    return stage_piece(survey->stage, nearest);
}

static void report_no_route(Verdict *verdict)
{
    const Stage *stage = verdict->stage;
    const Search *survey = verdict->survey;
    const Piece *windmill = stage_piece(stage, stage->finish);
    Buffer reason = {0};
    verdict->has_miss = skyline_nearest_miss(&survey->skyline, &survey->frontier, &verdict->miss);
    if (verdict->has_miss)
        miss_describe(&reason, stage, &verdict->miss);
    else
        buffer_format(&reason, "the cat gets no nearer than %s, so clear the way from there",
                      piece_mention(ground_nearest(survey, piece_point(windmill))).text);
    const Piece *blamed = verdict->has_miss ? stage_piece(stage, verdict->miss.target) : windmill;
    diagnose(&verdict->findings, SEVERITY_ERROR, stage_place(stage, blamed),
             "no route to the windmill on line %d: %s", windmill->line, reason.data);
    buffer_free(&reason);
}

static void report_prize(Verdict *verdict, const Piece *prize, bool exhausted)
{
    const bool fish = piece_is(prize, TRAIT_PRIZE);
    if (!exhausted) {
        report_undecided(verdict, prize,
                         fish ? "this fish can be had" : "this flag can be reached");
        return;
    }
    Buffer reason = {0};
    Miss miss;
    if (skyline_miss(&verdict->survey->skyline, verdict->stage, prize, &miss))
        miss_describe(&reason, verdict->stage, &miss);
    else
        buffer_add_string(&reason, "the way to it is blocked, so clear it or move it");
    diagnose(&verdict->findings, fish ? SEVERITY_ERROR : SEVERITY_WARNING,
             stage_place(verdict->stage, prize), "%s: %s",
             fish ? "this fish cannot be had" : "this flag cannot be reached", reason.data);
    buffer_free(&reason);
}

static void finish_survey(Verdict *verdict, SearchStatus status)
{
    const Stage *stage = verdict->stage;
    const Frontier *frontier = &verdict->survey->frontier;
    const bool exhausted = status == SEARCH_EXHAUSTED;
    if (search_route(verdict->survey, &verdict->route.buttons)) {
        route_trace(&verdict->route, stage);
        verdict->finishable = ANSWER_YES;
    } else if (exhausted) {
        verdict->finishable = ANSWER_NO;
        report_no_route(verdict);
    } else {
        report_undecided(verdict, stage_piece(stage, stage->finish), "the windmill can be reached");
    }

    const Traits prizes = TRAIT_CHECKPOINT | TRAIT_PRIZE;
    const bool surveyed = !verdict->options.hasty || verdict->finishable != ANSWER_YES;
    for (PieceId id = 0; surveyed && id < (PieceId)stage->pieces.count; id++) {
        const Piece *piece = stage_piece(stage, id);
        const Traits traits = piece->traits;
        if (frontier_has_piece(frontier, id) ||
            !(traits & (prizes | TRAITS_GROUND | TRAIT_FINISH)) ||
            ((traits & TRAITS_GROUND) && !frontier_is_standable(frontier, piece)))
            continue;
        verdict->marks[id] = exhausted ? MARK_UNREACHABLE : MARK_NOT_REACHED;
        if ((traits & prizes) && (exhausted || verdict->finishable == ANSWER_YES))
            report_prize(verdict, piece, exhausted);
    }
    /* With no route at all, every flag would be a dead end, and saying so would only be noise. */
    enter(verdict, verdict->finishable == ANSWER_YES ? PHASE_FLAGS : PHASE_DONE);
}

/* --- Flags, from the last, so that each needs only a way to the next --- */

static PieceId next_flag(const Verdict *verdict)
{
    return verdict->stage->flags.items[verdict->stage->flags.count - 1 - verdict->next];
}

static void begin_flag(Verdict *verdict)
{
    const Stage *stage = verdict->stage;
    while (verdict->next < stage->flags.count && verdict->marks[next_flag(verdict)] != MARK_NONE)
        verdict->next++;
    if (verdict->next == stage->flags.count) {
        enter(verdict, PHASE_TRAPS);
        return;
    }
    SimState state = start_of(stage);
    player_set_checkpoint(stage, &state, stage_piece(stage, next_flag(verdict))->slot + 1);
    world_tick(stage, &state, (TickInput){&(ButtonEvent){BUTTON_RESPAWN, true}, 1});
    begin_search(verdict, GOAL_WIN_OR_FLAG, state);
}

static void finish_flag(Verdict *verdict, SearchStatus status)
{
    const Piece *flag = stage_piece(verdict->stage, next_flag(verdict));
    if (status == SEARCH_FOUND) {
        slot_set(verdict->good_flags, flag->slot);
    } else if (status == SEARCH_STOPPED) {
        report_undecided(verdict, flag, "the windmill can be reached from this flag");
    } else {
        verdict->marks[next_flag(verdict)] = MARK_DEAD_END;
        diagnose(
            &verdict->findings, SEVERITY_ERROR, stage_place(verdict->stage, flag),
            "this flag can be touched, but the windmill cannot be reached from it, so every fall "
            "would strand the player; add a way on, or move the flag");
    }
    verdict->next++;
}

/* --- Traps --- */

static void begin_trap(Verdict *verdict)
{
    const Stage *stage = verdict->stage;
    /* From islands alone, the cat can always walk off and fall. */
    const bool can_trap = (stage->traits & (TRAITS_BLOCKING | TRAIT_BLOWS)) != 0;
    for (; can_trap && verdict->next < verdict->survey->spots.count; verdict->next++) {
        const Spot *spot = &verdict->survey->spots.items[verdict->next];
        if (table_get(&verdict->safe_spots, spot->key) ||
            table_get(&verdict->trapped_spots, spot->key))
            continue;
        SimState state = start_of(stage);
        player_place(stage, &state, spot->at);
        begin_search(verdict, GOAL_ESCAPE, state);
        return;
    }
    enter(verdict, PHASE_FAIR_ROUTE);
    begin_search(verdict, GOAL_WIN_FAIRLY, start_of(stage));
}

static void mark_escape_safe(Verdict *verdict, const Spot *spot)
{
    const Stage *stage = verdict->stage;
    SimState state = start_of(stage);
    Recording way = {0};
    player_place(stage, &state, spot->at);
    search_route(verdict->search, &way);
    table_add(&verdict->safe_spots, spot->key);
    for (Playback playback = {.recording = &way}; playback.tick < way.ticks - 1;) {
        world_tick(stage, &state, playback_next(&playback));
        if (body_is_standing(&state.player.body))
            table_add(&verdict->safe_spots, spot_key(stage, &state));
    }
    recording_free(&way);
}

static void finish_trap(Verdict *verdict, SearchStatus status)
{
    const Spot *spot = &verdict->survey->spots.items[verdict->next++];
    const Piece *floor = stage_piece(verdict->stage, spot->floor);
    if (status == SEARCH_FOUND) {
        mark_escape_safe(verdict, spot);
        return;
    }
    if (status == SEARCH_STOPPED) {
        report_undecided(verdict, floor, "the cat can be trapped here");
        verdict->next = SIZE_MAX;
        return;
    }
    /* All that can be reached from a trap is the same trap. */
    const Search *inside = verdict->search;
    bool known = false;
    for (size_t i = 0; i < inside->spots.count; i++)
        known = !table_add(&verdict->trapped_spots, inside->spots.items[i].key) || known;
    if (known)
        return;
    verdict->marks[spot->floor] = MARK_TRAP;
    diagnose(&verdict->findings, SEVERITY_WARNING, stage_place(verdict->stage, floor),
             "the cat can get onto this %s at x %s, and then leave only by the respawn button; add "
             "a way out, or a pit",
             floor->type->name, number_text(round_div(spot->at.x, UNIT / 10) * 100).text);
}

/* --- Slack --- */

static void finish_fair_route(Verdict *verdict)
{
    if (search_route(verdict->search, &verdict->fair_route.buttons))
        route_trace(&verdict->fair_route, verdict->stage);
    enter(verdict, PHASE_SLACK);
}

/* The survey's route is measured too, but only while it could still be the better one. */
static void measure_next_hop(Verdict *verdict)
{
    Route *fair = &verdict->fair_route;
    const bool has_fair = fair->path.count > 0;
    int64_t spent = has_fair ? route_measure_next(fair, verdict->stage) : 0;
    const bool fair_wins = has_fair && !spent && fair->slack >= verdict->route.slack;
    if (!spent && !fair_wins)
        spent = route_measure_next(&verdict->route, verdict->stage);
    verdict->spent += spent;
    if (spent)
        return;
    if (fair_wins) {
        route_free(&verdict->route);
        verdict->route = *fair;
        *fair = (Route){0};
    }
    enter(verdict, PHASE_DONE);
}

static void run_search(Verdict *verdict, int64_t states)
{
    const int64_t before = verdict->search->spent;
    const SearchStatus status = search_run(verdict->search, states);
    verdict->spent += verdict->search->spent - before;
    if (status == SEARCH_RUNNING)
        return;
    verdict->phase_spent += verdict->search->spent;
    if (verdict->phase == PHASE_SURVEY) {
        verdict->survey = verdict->search;
        verdict->search = NULL;
        finish_survey(verdict, status);
        search_shrink(verdict->survey);
    } else if (verdict->phase == PHASE_FLAGS) {
        finish_flag(verdict, status);
    } else if (verdict->phase == PHASE_TRAPS) {
        finish_trap(verdict, status);
    } else {
        finish_fair_route(verdict);
    }
    search_free(verdict->search);
    verdict->search = NULL;
}

bool verdict_run(Verdict *verdict, int64_t states)
{
    for (const int64_t start = verdict->spent;
         verdict->phase != PHASE_DONE && verdict->spent - start < states;) {
        if (verdict->search)
            run_search(verdict, states - (verdict->spent - start));
        else if (verdict->phase == PHASE_FLAGS)
            begin_flag(verdict);
        else if (verdict->phase == PHASE_TRAPS)
            begin_trap(verdict);
        else
            measure_next_hop(verdict);
    }
    return verdict->phase != PHASE_DONE;
}
