/* Everything that changes during play. It is plain data: a copy continues exactly as the original
 * does, which is all that replays, ghosts and the solver need. */
#ifndef HOP_SIM_STATE_H
#define HOP_SIM_STATE_H

#include "level/stage.h"

typedef enum {
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_RUN,
    BUTTON_JUMP,
    BUTTON_DASH,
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
} SimEvent;

typedef uint32_t SimEvents;

/* The cat or a crate, by the middle of its base. */
typedef struct {
    Point at;
    Speed vy;
    PieceId floor; /* what it stands on, or NO_PIECE; the cat goes by the stage's start */
} Body;

typedef struct {
    Body body;
    Speed vx;
    Speed drift; /* sideways speed kept from a lift, until the next landing */
    int32_t air_jumps;
    /* Ticks left of each. */
    int16_t coyote, buffer, grace, dash, dash_cooldown, wall_push;
    Buttons held;
    int8_t facing;    /* -1 or 1 */
    int8_t wall_side; /* of the wall that it slides down, or 0 */
    bool jumping;     /* in the air by a jump, which letting go can cut short */
    bool dash_spent;
} Player;

typedef struct {
    Player player;
    int32_t frame;
    int32_t clock; /* ticks since the last respawn, which place the moving pieces */
    int32_t checkpoint, falls, fish;
    int32_t won_frame; /* 0 until the windmill is reached */

    /* By slot. Only as many as the stage has are used. */
    uint8_t flags_touched[MAX_FLAGS / 8];
    uint8_t fish_taken[MAX_FISH / 8];
    uint16_t crumble_ages[256]; /* 0 while whole, then counting from 1 at the landing */
    Body crates[MAX_LOOSE];
} SimState;

static inline bool body_is_standing(const Body *body)
{
    return body->floor != NO_PIECE;
}

static inline bool player_holds(const Player *player, Button button)
{
    return (player->held & HELD(button)) != 0;
}

static inline bool slot_is_set(const uint8_t *slots, int32_t slot)
{
    return (slots[slot / 8] >> (slot % 8) & 1) != 0;
}

static inline void slot_set(uint8_t *slots, int32_t slot)
{
    slots[slot / 8] |= (uint8_t)(1U << (slot % 8));
}

/* Copies only what the stage uses, which is usually a tenth of the struct. */
void state_copy(const Stage *stage, SimState *to, const SimState *from);

/* The same parts, with no gaps between them, for keeping many states. */
size_t state_packed_size(const Stage *stage);
void state_pack(const Stage *stage, char *packed, const SimState *state);
void state_unpack(const Stage *stage, SimState *state, const char *packed);

/* Equal for equal states, on every platform. */
uint64_t state_hash(const Stage *stage, const SimState *state);

#endif
