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
    Point from;          /* where the cat was when the tick began */
    const Length *began; /* and how high the loose bodies were, by slot */
    Point air;           /* its velocity round the cat */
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

/* How far a piece moves in the tick that ends at `clock`. */
static inline Point piece_step(const Piece *piece, int32_t clock)
{
    const Point now = piece_offset(piece, clock);
    const Point before = piece_offset(piece, clock - 1);
    return (Point){now.x - before.x, now.y - before.y};
}

#endif
