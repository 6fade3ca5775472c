/* A tick is a pure function of the stage, the state and the input. It uses no clock, global,
 * floating point or allocation, so play, tests, replays and the solver all get the same result. */
#ifndef HOP_SIM_WORLD_H
#define HOP_SIM_WORLD_H

#include "sim/state.h"

/* The state at frame 0. */
void world_start(const Stage *stage, SimState *state);

SimEvents world_tick(const Stage *stage, SimState *state, TickInput input);

/* What the steps of one tick share. */
struct World {
    const Stage *stage;
    SimState *state;
    SimEvents events;
    /* Set while moving pieces carry and push bodies. They have all moved at once by then, so for
     * that step they are not obstacles. */
    bool carrying;
    Point from;         /* where the cat was when the tick began */
    const Point *began; /* and the loose bodies, by slot; NULL between ticks */
    Point air;          /* its velocity round the cat */
    Point strike;       /* for ON_STRIKE: one step of the way that the cat was going */
    bool gave_way;      /* and the answer */
    Signals signals;    /* for ON_SIGNAL to add to */
};

/* That velocity in a state, between ticks. */
Point world_air(const Stage *stage, SimState *state);

static inline bool world_lacks(const World *world, const Piece *piece)
{
    return piece_is(piece, TRAIT_VANISHES) && state_lacks(world->stage, world->state, piece);
}

/* A body is named by its piece: a loose one, or the start for the cat. */
static inline bool world_is_body(const World *world, PieceId id)
{
    return piece_is(stage_piece(world->stage, id), TRAIT_START | TRAIT_LOOSE);
}

static inline Body *world_body(const World *world, PieceId id)
{
    if (id == world->stage->start)
        return &world->state->player.body;
    return &world->state->pieces.bodies[stage_piece(world->stage, id)->slot];
}

/* Whether a body's floor is one that can move under it. */
static inline bool world_is_riding(const World *world, const Body *body)
{
    return body_is_standing(body) && (world_is_body(world, body->floor) ||
                                      piece_moves(stage_piece(world->stage, body->floor)));
}

/* The loose ones, and last the cat. */
static inline size_t world_body_count(const World *world)
{
    return world->stage->loose.count + 1;
}

static inline PieceId world_body_id(const World *world, size_t number)
{
    return world->stage->bodies[number];
}

/* Where a body was when the tick began. */
static inline Point world_began(const World *world, PieceId id)
{
    if (!world->began)
        return world_body(world, id)->at;
    return id == world->stage->start ? world->from
                                     : world->began[stage_piece(world->stage, id)->slot];
}

static inline bool world_lacks_body(const World *world, PieceId id)
{
    return world->state->absent_bodies && world_lacks(world, stage_piece(world->stage, id));
}

/* A rule for timers that run down to zero. */
static inline void world_count_down(World *world, const Group *group)
{
    uint16_t *timers = world->state->pieces.timers + group->first_cell;
    for (size_t i = 0; i < group->count; i++)
        timers[i] = (uint16_t)(timers[i] - (timers[i] > 0));
}

static inline void world_run_rules(World *world, Occasion occasion)
{
    for (const Group *const *group = world->stage->ruled[occasion]; *group; group++)
        (*group)->type->rules[occasion](world, *group);
}

#endif
