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
    EVENT_BOUNCED = 1 << 17,
    EVENT_REFILLED = 1 << 18,
    EVENT_BROKE = 1 << 19,
    EVENT_SPARK = 1 << 20,
    EVENT_KEY = 1 << 21,
    EVENT_BELL = 1 << 22,
    EVENT_PLATE_DOWN = 1 << 23,
    EVENT_PLATE_UP = 1 << 24,
    EVENT_HURT = 1 << 25,   /* a hazard caused the fall */
    EVENT_CAUGHT = 1 << 26, /* a pursuer did */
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
    int32_t belt;     /* the speed of the floor that was conveying it a tick ago */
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
    bool skating; /* the last ground that it stood on was slippery */
    bool flipped; /* it has jumped an odd number of times */
} Player;

struct SimState {
    Player player;
    int32_t frame;
    int32_t clock; /* ticks since the last respawn, which place the moving pieces */
    int32_t checkpoint, falls, fish, sparks;
    uint32_t absent_bodies; /* a bit for each loose one, by its slot */
    Signals signals;        /* those that are on; they change only at the end of a tick */
    int32_t won_frame;      /* 0 until the windmill is reached */
    PieceStates pieces;     /* last, so that the part which the stage uses ends the state */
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

/* Its kind's. */
static inline uint16_t state_timer(const SimState *state, const Piece *piece)
{
    return state->pieces.timers[piece->cells[0]];
}

static inline bool state_has_signal(const SimState *state, SignalId signal)
{
    return (state->signals & signal_set(signal)) != 0;
}

/* Whether its signals let it be there. */
static inline bool state_allows(const SimState *state, const Piece *piece)
{
    return (piece->signals[SIGNAL_IF] == NO_SIGNAL ||
            state_has_signal(state, piece->signals[SIGNAL_IF])) &&
           !state_has_signal(state, piece->signals[SIGNAL_UNLESS]);
}

/* Whether its motion runs: in this tick, or between ticks in the next. */
static inline bool state_runs(const SimState *state, const Piece *piece)
{
    return piece->signals[SIGNAL_WHEN] == NO_SIGNAL ||
           state_has_signal(state, piece->signals[SIGNAL_WHEN]);
}

/* For how many ticks that has run since the last respawn. */
static inline int32_t state_clock(const SimState *state, const Piece *piece)
{
    return piece->signals[SIGNAL_WHEN] == NO_SIGNAL ? state->clock
                                                    : state->pieces.clocks[piece->clock_cell];
}

/* How far a piece is from where it is written. */
static inline Point state_offset(const SimState *state, const Piece *piece)
{
    return piece_moves(piece) ? piece->motion(piece, state_clock(state, piece)) : (Point){0, 0};
}

/* Before the clock advances, the tick under way is still the next. */
typedef enum { THIS_TICK, NEXT_TICK } WhichTick;

/* How far a piece moves in a tick. */
static inline Point state_step(const SimState *state, const Piece *piece, WhichTick tick)
{
    if (!piece_moves(piece) || !state_runs(state, piece))
        return (Point){0, 0};
    const int64_t clock = (int64_t)state_clock(state, piece) + (tick == NEXT_TICK);
    const Point now = piece->motion(piece, clock);
    const Point before = piece->motion(piece, clock - 1);
    return (Point){now.x - before.x, now.y - before.y};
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

/* What lasts from the flag is noted as a checkpoint is touched, and recalled after a fall. */
void state_note_flag(const Stage *stage, SimState *state);
void state_recall_flag(const Stage *stage, SimState *state);

/* Whether a vanishing piece is away. A solid can also be waiting to appear: see surface.h. */
bool state_lacks(const Stage *stage, const SimState *state, const Piece *piece);

/* Equal for equal states, on every platform. */
uint64_t state_hash(const Stage *stage, const SimState *state);

#endif
