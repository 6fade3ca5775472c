/* A pack of runners sets out along a known route, which is their guide. At every stride each tries
 * every choice of buttons, and those that have come farthest along the guide go on. */
#include "solver/fast_line.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/heap.h"
#include "base/memory.h"
#include "sim/world.h"
#include "solver/action.h"
#include "solver/route.h"

enum {
    RUNNERS = 240,
    TOWING_BUDGET = 10000000, /* states */
    NEIGHBOURS = 8,           /* in one patch of ground, so that slower ways are kept alive too */
    CRATE_RANGE = 10,         /* units */
    /* The rest are in ticks. */
    STRIDE = 6,
    /* What a press must gain, and a pounce or a dash besides. This keeps the line to one that a
     * player could learn. */
    PRESS_PRICE = 3,
    MOVE_PRICE = 30,
    STRAY_PRICE = 3, /* for each unit from the guide */
    LOOK_AROUND = 90,
    PATIENCE = 4 * TICKS_PER_SECOND, /* with no runner getting any farther */
    TOWED = 5 * TICKS_PER_SECOND,    /* along a fresh guide, past where the pack was stuck */
    NO_STRIDE = -1,
};

typedef struct {
    int32_t before;
    Action action;
} Stride;

typedef struct {
    Stride stride;  /* its latest */
    int32_t along;  /* the tick of the guide that it is nearest to */
    int32_t prices; /* of its presses */
} Runner;

/* The states are kept apart, since only state_size() bytes of each matter. */
typedef struct {
    Runner *items;
    size_t count, capacity;
    char *states;
    size_t room;
} Runners;

typedef struct {
    const Piece *piece;
    int32_t tick;
} Errand;

typedef struct {
    SimState from;
    Recording buttons;
} Guide;

typedef struct {
    Inquiry *inquiry;
    const Stage *stage;
    Trail guide;
    Trail crates; /* for each point of the guide, where it has every loose body */
    struct {
        Errand *items;
        size_t count, capacity;
    } errands;
    struct {
        Stride *items;
        size_t count, capacity;
    } strides;
    Runners pack, entrants;
    Heap ranking; /* of the entrants */
    Stride winner;
    int32_t won_frame;
} Chase;

static void enlist(Runners *runners, const Stage *stage, Runner runner, const void *state)
{
    const size_t size = state_size(stage);
    runners->states = mem_reserve(runners->states, &runners->room, runners->count + 1, size);
    state_copy(stage, runners->states + runners->count * size, state);
    LIST_PUSH(runners, runner);
}

static void recall(SimState *state, const Stage *stage, const Runners *runners, size_t number)
{
    state_copy(stage, state, runners->states + number * state_size(stage));
}

/* Returns false if the cat fell. `buttons` may be NULL. */
static bool play_stride(const Stage *stage, SimState *state, Action action, Recording *buttons)
{
    for (int32_t tick = 0; tick < STRIDE && !state->won_frame; tick++) {
        ButtonEvent room[2 * BUTTON_COUNT];
        const TickInput input = action_input(action, tick, stage, &state->player, room);
        if (buttons)
            recording_add_tick(buttons, input);
        if (world_tick(stage, state, input) & EVENT_FELL)
            return false;
    }
    return true;
}

/* Being above counts for little, or a high bounce would look like a wrong turn. Being below counts
 * double, since that may be the wrong floor. */
static Length distance_from(Point guide, Point cat)
{
    return abs64(guide.x - cat.x) +
           (cat.y > guide.y ? (cat.y - guide.y) / 2 : 2 * (guide.y - cat.y));
}

/* The tick in which the guide makes the first lasting change that this state lacks. Without that
 * limit a runner would turn back short of a key. */
static int32_t first_errand(const Chase *chase, const SimState *state)
{
    for (size_t i = 0; i < chase->errands.count; i++) {
        const Errand *errand = &chase->errands.items[i];
        if (!piece_has_changed(chase->stage, state, errand->piece))
            return errand->tick;
    }
    return (int32_t)chase->guide.count;
}

static void note_crates(Chase *chase, const SimState *state)
{
    for (size_t slot = 0; slot < chase->stage->loose.count; slot++)
        LIST_PUSH(&chase->crates, state->pieces.bodies[slot].at);
}

static void study_guide(Chase *chase, const Recording *guide, const SimState *from)
{
    const Stage *stage = chase->stage;
    const PieceIds *changers = &chase->inquiry->facts->changers;
    SimState state;
    SimState before;
    state_copy(stage, &state, from);
    note_crates(chase, &state);
    for (Playback playback = {.recording = guide}; playback.tick < guide->ticks;) {
        state_copy(stage, &before, &state);
        world_tick(stage, &state, playback_next(&playback));
        note_crates(chase, &state);
        for (size_t i = 0; i < changers->count; i++) {
            const Piece *piece = stage_piece(stage, changers->items[i]);
            if (change_is_kept(piece) && piece_has_changed(stage, &state, piece) &&
                !piece_has_changed(stage, &before, piece))
                LIST_PUSH(&chase->errands, (Errand){piece, playback.tick});
        }
    }
}

/* Whether the crates near the guide's cat are where it has them. Otherwise a runner that had
 * jumped over its work would seem to lead. */
static bool has_kept_up(const Chase *chase, int32_t tick, const SimState *state)
{
    const size_t count = chase->stage->loose.count;
    for (size_t slot = 0; slot < count; slot++) {
        const Point wanted = chase->crates.items[(size_t)tick * count + slot];
        if (point_distance(wanted, chase->guide.items[tick]) < CRATE_RANGE * UNIT &&
            point_distance(wanted, state->pieces.bodies[slot].at) > UNIT / 2)
            return false;
    }
    return true;
}

/* Of equals the latest, since the guide may stand and wait. */
static int32_t nearest_tick(const Chase *chase, int32_t last, const SimState *state)
{
    const Point *guide = chase->guide.items;
    const Point cat = state->player.body.at;
    int32_t nearest = last;
    const int64_t end = min64(last + LOOK_AROUND, first_errand(chase, state));
    for (int32_t tick = (int32_t)max64(last - LOOK_AROUND / 3, 0); tick < end; tick++) {
        if (distance_from(guide[tick], cat) <= distance_from(guide[nearest], cat) &&
            has_kept_up(chase, tick, state))
            nearest = tick;
    }
    return nearest;
}

static void try_stride(Chase *chase, size_t number, Action action)
{
    SimState state;
    recall(&state, chase->stage, &chase->pack, number);
    const int presses = (action.jump != JUMP_KEEP) + (action.move != MOVE_NONE) +
                        (action.direction != player_steering(&state.player));
    const int32_t price = presses * PRESS_PRICE + (action.move == MOVE_NONE ? 0 : MOVE_PRICE);
    if (!play_stride(chase->stage, &state, action, NULL))
        return;
    const Runner *was = &chase->pack.items[number];
    const Point at = state.player.body.at;
    const Runner runner = {
        {was->stride.before, action}, nearest_tick(chase, was->along, &state), was->prices + price};
    if (state.won_frame && (!chase->won_frame || state.won_frame < chase->won_frame)) {
        chase->won_frame = state.won_frame;
        chase->winner = runner.stride;
    }
    const int64_t stray = distance_from(chase->guide.items[runner.along], at) * STRAY_PRICE / UNIT;
    heap_push(&chase->ranking, runner.prices + stray - runner.along,
              (int64_t)chase->entrants.count);
    enlist(&chase->entrants, chase->stage, runner, &state);
}

static void try_every_stride(Chase *chase, size_t number)
{
    const Physics *physics = &chase->stage->physics;
    SimState state;
    recall(&state, chase->stage, &chase->pack, number);
    const Player *cat = &state.player;
    const Buttons without = chase->inquiry->options.without;
    const bool run = !(without & HELD(BUTTON_RUN));
    for (int8_t direction = -1; direction <= 1; direction++) {
        try_stride(chase, number, (Action){direction, JUMP_KEEP, run, MOVE_NONE});
        if (can_jump(cat) || physics->wall_jump)
            try_stride(chase, number, (Action){direction, JUMP_PRESS, run, MOVE_NONE});
        if (can_cut_jump(cat))
            try_stride(chase, number, (Action){direction, JUMP_RELEASE, run, MOVE_NONE});
        if (direction && can_pounce(physics, cat) && !(without & HELD(BUTTON_POUNCE)))
            try_stride(chase, number, (Action){direction, JUMP_KEEP, run, MOVE_POUNCE});
        if (direction && can_dash(physics, cat) && !(without & HELD(BUTTON_DASH)))
            try_stride(chase, number, (Action){direction, JUMP_KEEP, run, MOVE_DASH});
    }
}

/* Runners with the moves that they have left are no rivals of those that have spent them. */
static uint64_t patch_key(const SimState *state, Length size)
{
    const Player *cat = &state->player;
    const int64_t values[] = {floor_div(cat->body.at.x, size), floor_div(cat->body.at.y, size),
                              cat->air_jumps, cat->pounce_spent};
    return hash_values(state->signals, values, COUNT_OF(values));
}

static uint64_t likeness_key(const SimState *state)
{
    const Player *cat = &state->player;
    const Speed step = speed_from_milli(3 * (Milli)MILLI_ONE);
    const int64_t values[] = {floor_div(player_speed(cat), step), floor_div(cat->body.vy, step),
                              cat->pounce, cat->dash_spent};
    return hash_values(patch_key(state, UNIT / 2), values, COUNT_OF(values));
}

/* The best entrants become the pack. A runner there has its own stride's number in `before`. */
static void choose_pack(Chase *chase)
{
    Table likenesses = {0};
    Table patches = {0};
    chase->pack.count = 0;
    while (chase->ranking.count && chase->pack.count < RUNNERS) {
        const size_t number = (size_t)heap_pop(&chase->ranking).value;
        SimState state;
        recall(&state, chase->stage, &chase->entrants, number);
        if (!table_add(&likenesses, likeness_key(&state)) ||
            ++*table_at(&patches, patch_key(&state, 2 * UNIT)) > NEIGHBOURS)
            continue;
        Runner runner = chase->entrants.items[number];
        LIST_PUSH(&chase->strides, runner.stride);
        runner.stride.before = (int32_t)chase->strides.count - 1;
        enlist(&chase->pack, chase->stage, runner, &state);
    }
    chase->ranking.count = chase->entrants.count = 0;
    table_free(&likenesses);
    table_free(&patches);
}

/* Plays all the strides up to that one. */
static void retrace(const Chase *chase, int32_t last, SimState *state, Recording *buttons)
{
    Heap order = {0};
    for (int32_t at = last; at != NO_STRIDE; at = chase->strides.items[at].before)
        heap_push(&order, at, at);
    while (order.count)
        play_stride(chase->stage, state, chase->strides.items[heap_pop(&order).value].action,
                    buttons);
    heap_free(&order);
}

/* Returns the stride that wins; or else the one that ended on the farthest ground. */
static int32_t run_pack(Chase *chase, const SimState *start)
{
    int32_t best = NO_STRIDE;
    int32_t farthest = 0;
    int32_t farthest_ground = 0;
    enlist(&chase->pack, chase->stage, (Runner){.stride.before = NO_STRIDE}, start);
    for (int32_t idle = 0;
         chase->pack.count && idle < PATIENCE && inquiry_report(chase->inquiry, 0);
         idle += STRIDE) {
        for (size_t i = 0; i < chase->pack.count; i++)
            try_every_stride(chase, i);
        if (chase->won_frame) {
            LIST_PUSH(&chase->strides, chase->winner);
            return (int32_t)chase->strides.count - 1;
        }
        choose_pack(chase);
        for (size_t i = 0; i < chase->pack.count; i++) {
            const Runner *runner = &chase->pack.items[i];
            SimState state;
            recall(&state, chase->stage, &chase->pack, i);
            idle = runner->along > farthest ? 0 : idle;
            farthest = (int32_t)max64(farthest, runner->along);
            const Body *cat = &state.player.body;
            if (runner->along > farthest_ground && body_is_standing(cat) &&
                point_distance(chase->guide.items[runner->along], cat->at) < UNIT) {
                farthest_ground = runner->along;
                best = runner->stride.before;
            }
        }
    }
    return best;
}

/* Moves the state on as far as the pack gets along the guide, and adds what it pressed. */
static void chase_along(const Guide *guide, Inquiry *inquiry, SimState *state, Recording *buttons)
{
    const Stage *stage = inquiry->stage;
    Route route = {.buttons = guide->buttons};
    route_trace_from(&route, stage, &guide->from);
    Chase chase = {inquiry, stage, .guide = route.path};
    study_guide(&chase, &guide->buttons, &guide->from);
    retrace(&chase, run_pack(&chase, state), state, buttons);
    route.buttons = (Recording){0};
    route_free(&route);
    heap_free(&chase.ranking);
    free(chase.crates.items);
    free(chase.errands.items);
    free(chase.strides.items);
    free(chase.pack.items);
    free(chase.pack.states);
    free(chase.entrants.items);
    free(chase.entrants.states);
}

/* A tight hop or a wait can stop the pack. The ordinary search then takes the cat past it, and
 * the rest of its route is the guide. Returns false if it finds none. */
static bool tow(Guide *guide, Inquiry *inquiry, SimState *state, Recording *buttons)
{
    const Stage *stage = inquiry->stage;
    Recording way = {0};
    const SearchOptions options = {GOAL_WIN, TOWING_BUDGET, SPARE_BYTES, .swift = true};
    if (inquiry_ask(inquiry, stage, state, options, &way) != SEARCH_FOUND)
        return false;
    Playback playback = {.recording = &way};
    while (playback.tick < way.ticks &&
           (playback.tick < TOWED || !body_is_standing(&state->player.body))) {
        const TickInput input = playback_next(&playback);
        recording_add_tick(buttons, input);
        world_tick(stage, state, input);
    }
    state_copy(stage, &guide->from, state);
    recording_free(&guide->buttons);
    recording_append(&guide->buttons, &way, playback.tick, way.ticks);
    recording_free(&way);
    return true;
}

/* Where the windmill is too far for one search, it goes to the guide's next flag, and the guide is
 * taken up again from there. */
static bool tow_to_flag(Guide *guide, Inquiry *inquiry, SimState *state, Recording *buttons)
{
    const Stage *stage = inquiry->stage;
    Playback playback = {.recording = &guide->buttons};
    const Piece *flag = NULL;
    while (!flag && playback.tick < guide->buttons.ticks) {
        if (world_tick(stage, &guide->from, playback_next(&playback)) & EVENT_FLAG)
            flag = stage_checkpoint(stage, guide->from.checkpoint);
        flag = flag && state_is_marked(state, flag) ? NULL : flag;
    }
    if (!flag)
        return false;
    FlagSet wanted = {0};
    slot_set(wanted.slots, flag->slot);
    const Point aim = piece_point(flag);
    const SearchOptions options = {GOAL_WIN,         TOWING_BUDGET, SPARE_BYTES, .swift = true,
                                   .flags = &wanted, .lands = true, .aim = &aim};
    Recording way = {0};
    Recording rest = {0};
    const bool found = inquiry_ask(inquiry, stage, state, options, &way) == SEARCH_FOUND;
    recording_play(&way, stage, state);
    recording_append(buttons, &way, 0, way.ticks);
    recording_append(&rest, &guide->buttons, playback.tick, guide->buttons.ticks);
    recording_free(&guide->buttons);
    recording_free(&way);
    guide->buttons = rest;
    return found;
}

void fast_line_find(Recording *buttons, Inquiry *inquiry)
{
    const Stage *stage = inquiry->stage;
    SimState state;
    Guide guide = {0};
    Recording fast = {0};
    world_start(stage, &state);
    world_start(stage, &guide.from);
    recording_append(&guide.buttons, buttons, 0, buttons->ticks);
    for (bool moving = true; moving && !state.won_frame;) {
        chase_along(&guide, inquiry, &state, &fast);
        moving =
            !state.won_frame && fast.ticks < buttons->ticks &&
            (tow(&guide, inquiry, &state, &fast) || tow_to_flag(&guide, inquiry, &state, &fast));
    }
    const bool quicker = state.won_frame && fast.ticks < buttons->ticks;
    recording_free(quicker ? buttons : &fast);
    if (quicker)
        *buttons = fast;
    recording_free(&guide.buttons);
}
