/* Flags that the quickest route misses, and saves much of the stage's time by missing. They are
 * visited in file order. Those with none of that route's ground between them are on one road, and
 * each road is timed by itself, so that a stage's forks do not add up. */
#include "base/ignore.h"
#include "sim/world.h"
#include "solver/findings.h"
#include "solver/keys.h"

/* In states. */
enum { LEG_BUDGET = 300000, BUDGET_FOR_ALL = 1000000 };

enum { MOST_FLAGS_NAMED = 5 };

typedef struct {
    SimState end;
    const Piece *fork; /* the last ground that it shares, before its first flag */
    const Piece *flags[MAX_FLAGS];
    size_t flag_count; /* of those that the quickest route misses */
} Road;

typedef struct {
    Verdict *verdict;
    Inquiry *inquiry;
    size_t most_bytes;
    int64_t limit;     /* of the inquiry's states */
    SimState quickest; /* as it ends */
    Table ground;      /* that it stands on */
    Table reported;
} Comparison;

/* Adds the buttons from the road's end to a flag, or to the windmill. The search is not swift, and
 * nor were those for the route that it is compared with. */
static bool find_leg(const Comparison *comparison, const Road *road, const Piece *goal,
                     Recording *leg)
{
    Inquiry *inquiry = comparison->inquiry;
    const int64_t left = comparison->limit - atomic_load(&inquiry->spent);
    const Point aim = piece_point(goal);
    const SearchOptions options = {.goal = piece_is(goal, TRAIT_FINISH) ? GOAL_WIN : GOAL_REACH,
                                   .budget = min64(left, LEG_BUDGET),
                                   .most_bytes = comparison->most_bytes,
                                   .aim = &aim,
                                   .piece = stage_id_of(inquiry->stage, goal)};
    return left > 0 &&
           inquiry_ask(inquiry, inquiry->stage, &road->end, options, leg) == SEARCH_FOUND;
}

static void note_flag(const Comparison *comparison, Road *road)
{
    const Piece *flag = stage_checkpoint(comparison->inquiry->stage, road->end.checkpoint);
    if (!state_is_marked(&comparison->quickest, flag))
        road->flags[road->flag_count++] = flag;
}

/* Plays the leg on. Returns whether it comes back to shared ground after a missed flag. */
static bool follow_leg(const Comparison *comparison, Road *road, const Recording *leg)
{
    const Stage *stage = comparison->inquiry->stage;
    const Body *body = &road->end.player.body;
    bool rejoins = false;
    for (Playback playback = {.recording = leg}; playback.tick < leg->ticks;) {
        const bool shared = table_get(&comparison->ground, id_key(body->floor)) != 0;
        if (shared && !road->flag_count)
            road->fork = stage_piece(stage, body->floor);
        rejoins = rejoins || (shared && road->flag_count);
        if (world_tick(stage, &road->end, playback_next(&playback)) & EVENT_FLAG)
            note_flag(comparison, road);
    }
    return rejoins;
}

static void road_start(Road *road, const Stage *stage)
{
    world_start(stage, &road->end);
    road->fork = stage_piece(stage, stage->start);
    road->flag_count = 0;
}

/* Returns false, and leaves the road as it was, if the flag is not on it. */
static bool extend_road(const Comparison *comparison, Road *road, const Piece *flag)
{
    Recording leg = {0};
    Road longer = *road;
    const bool extends = state_is_marked(&road->end, flag) ||
                         (find_leg(comparison, road, flag, &leg) &&
                          !(follow_leg(comparison, &longer, &leg) && road->flag_count));
    recording_free(&leg);
    if (extends)
        *road = longer;
    return extends;
}

/* Takes it on to the windmill. Returns its time, or 0 if no way is found. */
static int64_t finish_road(const Comparison *comparison, Road *road)
{
    const Stage *stage = comparison->inquiry->stage;
    Recording leg = {0};
    if (road->flag_count && find_leg(comparison, road, stage_piece(stage, stage->finish), &leg))
        follow_leg(comparison, road, &leg);
    recording_free(&leg);
    return road->end.won_frame;
}

/* A road may have doubled back to take in another. So one of its flags must make the way that long
 * by itself, and the likeliest is halfway along. */
static bool has_far_flag(const Comparison *comparison, const Road *road, int64_t ticks)
{
    for (size_t i = 0; i < road->flag_count; i++) {
        Road lone;
        road_start(&lone, comparison->inquiry->stage);
        extend_road(comparison, &lone, road->flags[(road->flag_count / 2 + i) % road->flag_count]);
        if (finish_road(comparison, &lone) > ticks)
            return true;
    }
    return false;
}

static void add_flags(Buffer *out, const Road *road)
{
    const size_t count = road->flag_count;
    const size_t named = count > MOST_FLAGS_NAMED ? MOST_FLAGS_NAMED - 1 : count;
    buffer_add_string(out, count > 1 ? "flags on lines " : "flag on line ");
    for (size_t i = 0; i < named; i++) {
        if (i)
            buffer_add_string(out, i + 1 < count ? ", " : " and ");
        buffer_format(out, "%d", road->flags[i]->line);
    }
    if (named < count)
        buffer_format(out, " and %d more", (int)(count - named));
}

/* A fork that is meant has a flag on each road, or after they meet. So a road that has every one of
 * several flags is surely the way that its maker had in mind, and a smaller saving is news. */
static bool is_cut_short(const Comparison *comparison, const Road *road, int64_t ticks)
{
    const int64_t quick = comparison->quickest.frame;
    const bool only_road =
        road->flag_count > 1 && road->flag_count == comparison->inquiry->stage->flags.count;
    if (only_road && 6 * quick < 5 * ticks)
        return true;
    return 2 * quick < ticks && has_far_flag(comparison, road, 2 * quick);
}

static void judge_road(Comparison *comparison, Road *road)
{
    const Stage *stage = comparison->inquiry->stage;
    if (!is_cut_short(comparison, road, finish_road(comparison, road)) ||
        !table_add(&comparison->reported, id_key(stage_id_of(stage, road->fork))))
        return;
    Buffer flags = {0};
    add_flags(&flags, road);
    diagnose(&comparison->verdict->findings, SEVERITY_WARNING, stage_place(stage, road->fork),
             "a short cut from this %s misses the %s, and wins in %s against %s; block it or widen "
             "its gap, or if it is meant, add \"" IGNORE_COMMENT "\"",
             road->fork->type->name, flags.data, time_text(comparison->quickest.frame).text,
             time_text(road->end.frame).text);
    buffer_free(&flags);
}

static void follow_quickest(Comparison *comparison, const Recording *buttons)
{
    const Stage *stage = comparison->inquiry->stage;
    const Body *body = &comparison->quickest.player.body;
    world_start(stage, &comparison->quickest);
    for (Playback playback = {.recording = buttons}; playback.tick < buttons->ticks;) {
        if (body_is_standing(body))
            table_add(&comparison->ground, id_key(body->floor));
        world_tick(stage, &comparison->quickest, playback_next(&playback));
    }
}

void find_short_cuts(Verdict *verdict, Inquiry *inquiry, const Search *survey,
                     const Route *quickest)
{
    const Stage *stage = verdict->stage;
    Comparison comparison = {verdict, inquiry, bytes_beside(survey),
                             .limit = atomic_load(&inquiry->spent) + BUDGET_FOR_ALL};
    follow_quickest(&comparison, &quickest->buttons);
    Road road;
    road_start(&road, stage);
    for (size_t slot = 0; slot < stage->flags.count; slot++) {
        const PieceId id = stage->flags.items[slot];
        const Piece *flag = stage_piece(stage, id);
        if (verdict->marks[id] != MARK_NONE || state_is_marked(&comparison.quickest, flag) ||
            extend_road(&comparison, &road, flag) || !road.flag_count)
            continue;
        judge_road(&comparison, &road);
        road_start(&road, stage);
        extend_road(&comparison, &road, flag);
    }
    judge_road(&comparison, &road);
    table_free(&comparison.ground);
    table_free(&comparison.reported);
}
