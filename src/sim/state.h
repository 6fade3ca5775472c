/* Everything that changes during play. It is plain data: a copy continues exactly as the original
 * does, which is all that replays, ghosts and the solver need. */
#ifndef HOP_SIM_STATE_H
#define HOP_SIM_STATE_H

#include <string.h>

#include "level/stage.h"

typedef enum {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_RUN,
    BUTTON_JUMP,
    BUTTON_DASH,
    BUTTON_POUNCE,
    BUTTON_RESPAWN,
    BUTTON_COUNT
} Button;

/* A set of buttons. */
typedef uint8_t Buttons;
#define HELD(button) ((Buttons)(1U << (button)))

typedef struct {
    Button button;
    bool pressed;
} ButtonEvent;

/* The presses and releases since the last tick, in order. */
typedef struct {
    const ButtonEvent *events;
    size_t count;
} TickInput;

/* What happened in a tick, for particles and sound. Nothing feeds back from them. */
typedef enum {
    EVENT_JUMPED = 1 << 0,
    EVENT_AIR_JUMPED = 1 << 1,
    EVENT_WALL_JUMPED = 1 << 2,
    EVENT_DASHED = 1 << 3,
    EVENT_LANDED = 1 << 4,
    EVENT_BUMPED = 1 << 5,
    EVENT_LAUNCHED = 1 << 6,
    EVENT_PUSHED = 1 << 7,
    EVENT_FISH = 1 << 8,
    EVENT_FLAG = 1 << 9,
    EVENT_FELL = 1 << 10,
    EVENT_WON = 1 << 11,
    EVENT_POUNCED = 1 << 12,
    EVENT_SKIDDED = 1 << 13,   /* a pounce landed */
    EVENT_LEAPT = 1 << 14,     /* with the jump out of that */
    EVENT_REBOUNDED = 1 << 15, /* a pounce added to a launch or a bounce */
    EVENT_SCRAMBLED = 1 << 16,
} SimEvent;

typedef uint32_t SimEvents;

/* A pounce ends in a skid or a rebound, and a skid can end in a leap. */
typedef enum { POUNCE_NONE, POUNCE_DIVE, POUNCE_SKID, POUNCE_LEAP, POUNCE_REBOUND } PouncePhase;

typedef struct {
    Body body;
    Speed vx;
    Speed drift;      /* sideways speed kept from a lift, until the next landing */
    Speed surge;      /* sideways speed above its pace, which fades */
    Speed hill_speed; /* at which a slope raises a jump that was made from it, in format 2 */
    int32_t hill;     /* that slope's grade */
    int32_t air_jumps;
    /* Ticks left of each. */
    int16_t coyote, buffer, grace, dash, dash_cooldown, wall_push, skid, surge_ticks;
    int8_t late_jump, late_pounce; /* in which that press still adds to a bounce */
    uint8_t pounce;                /* a PouncePhase */
    Buttons held;
    int8_t facing;    /* -1 or 1 */
    int8_t wall_side; /* of the wall that it slides down, or 0 */
    bool jumping;     /* in the air by a jump, which letting go can cut short */
    bool dash_spent, pounce_spent;
    bool scrambling;
} Player;

struct SimState {
    Player player;
    int32_t frame;
    int32_t clock; /* ticks since the last respawn, which place the moving pieces */
    int32_t checkpoint, falls, fish;
    int32_t won_frame;  /* 0 until the windmill is reached */
    PieceStates pieces; /* last, so that the part which the stage uses ends the state */
};

static inline bool body_is_standing(const Body *body)
{
    return body->floor != NO_PIECE;
}

static inline bool player_holds(const Player *player, Button button)
{
    return (player->held & HELD(button)) != 0;
}

/* Sideways, without wind or a floor that carries it. */
static inline Speed player_speed(const Player *player)
{
    return player->vx + player->surge + player->drift;
}

/* -1, 0 or 1. */
static inline int player_steering(const Player *player)
{
    return player_holds(player, BUTTON_RIGHT) - player_holds(player, BUTTON_LEFT);
}

static inline Speed player_pace(const Player *player, const Physics *physics)
{
    return player_holds(player, BUTTON_RUN) ? physics->run_speed : physics->walk_speed;
}

static inline bool slot_is_set(const uint8_t *slots, int32_t slot)
{
    return (slots[slot / 8] >> (slot % 8) & 1) != 0;
}

static inline void slot_set(uint8_t *slots, int32_t slot)
{
    slots[slot / 8] |= (uint8_t)(1U << (slot % 8));
}

static inline bool state_is_marked(const SimState *state, const Piece *piece)
{
    return slot_is_set(state->pieces.marks, piece->cells[0]);
}

static inline void state_mark(SimState *state, const Piece *piece)
{
    slot_set(state->pieces.marks, piece->cells[0]);
}

/* All of a group's, by slot. */
static inline const uint8_t *state_marks(const SimState *state, const Group *group)
{
    return state->pieces.marks + group->first_cell / 8;
}

/* Only this many bytes of a state matter, so they are all that need be kept or copied. */
static inline size_t state_size(const Stage *stage)
{
    return offsetof(SimState, pieces) + stage->layout.size;
}

/* Either side can be a SimState, or just those bytes. */
static inline void state_copy(const Stage *stage, void *to, const void *from)
{
    memcpy(to, from, state_size(stage));
}

/* Whether a vanishing piece is away. */
bool state_lacks(const Stage *stage, const SimState *state, const Piece *piece);

/* Equal for equal states, on every platform. */
uint64_t state_hash(const Stage *stage, const SimState *state);

#endif
