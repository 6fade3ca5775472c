/* A feel: the numbers that decide how the cat moves. One table describes them all. */
#ifndef HOP_LEVEL_FEEL_H
#define HOP_LEVEL_FEEL_H

#include "base/number.h"
#include "base/scanner.h"

#define DEFAULT_FEEL "modern"
#define MAX_SPEED (200 * MILLI_ONE)

typedef enum {
    FEEL_GRAVITY,
    FEEL_FALL_GRAVITY,
    FEEL_MAX_FALL,
    FEEL_JUMP_SPEED,
    FEEL_AIR_JUMPS,
    FEEL_AIR_JUMP_SPEED,
    FEEL_HOP_CUT,
    FEEL_COYOTE,
    FEEL_BUFFER,
    FEEL_LANDING_GRACE,
    FEEL_AUTO_HOP,
    FEEL_APEX_FLOAT,
    FEEL_WALK_SPEED,
    FEEL_RUN_SPEED,
    FEEL_ACCEL_TIME,
    FEEL_FEET,
    FEEL_CORNER_SLIP,
    FEEL_SNAP,
    FEEL_STEP_HEIGHT,
    FEEL_CLIMB_ANGLE,
    FEEL_SLIDE_ANGLE,
    FEEL_SLIDE_SPEED,
    FEEL_PUSH_SPEED,
    FEEL_LIFT_KEEP,
    FEEL_FLAG_REACH,
    FEEL_FLAG_ORDER,
    FEEL_DASH,
    FEEL_DASH_SPEED,
    FEEL_DASH_TIME,
    FEEL_DASH_COOLDOWN,
    FEEL_WALL_JUMP,
    FEEL_WALL_SLIDE_SPEED,
    FEEL_WALL_JUMP_SPEED,
    FEEL_WALL_JUMP_PUSH,
    FEEL_WALL_JUMP_TIME,
    FEEL_POUNCE,
    FEEL_POUNCE_SPEED,
    FEEL_POUNCE_DIVE,
    FEEL_SKID_TIME,
    FEEL_LEAP_SPEED,
    FEEL_LEAP_RISE,
    FEEL_MOMENTUM,
    FEEL_SCRAMBLE,
    FEEL_KEY_COUNT
} FeelKey;

typedef enum {
    FEEL_AMOUNT, /* a number, or the key's one word if it has one */
    FEEL_COUNT,  /* a whole number */
    FEEL_SWITCH, /* off or on, as 0 or 1 */
    FEEL_ORDER,  /* a FlagOrder */
} FeelType;

typedef enum { FLAGS_IN_FILE_ORDER, FLAGS_IN_ANY_ORDER } FlagOrder;

/* The value of an amount that is given as its word: "off" or "forever". */
#define FEEL_WORD INT64_C(-1)

typedef struct {
    const char *name;
    FeelType type;
    const char *unit;
    Milli low, high;
    const char *word;
    const char *help;
    Milli as_before; /* of a key added after the first release: the value that changes nothing */
} FeelKeyInfo;

extern const FeelKeyInfo feel_keys[FEEL_KEY_COUNT];

/* Also a set of changes to another feel: only the keys that are given count. */
typedef struct {
    Milli values[FEEL_KEY_COUNT];
    bool given[FEEL_KEY_COUNT];
} Feel;

void feel_set(Feel *feel, FeelKey key, Milli value);
void feel_apply(Feel *feel, const Feel *changes);

/* Whether every key is given. */
bool feel_is_whole(const Feel *feel);

/* Reads what follows the word "set". */
bool feel_read_setting(Feel *feel, Scanner *scanner);

/* Reads a feel file over what `feel` already holds. */
bool feel_read(Feel *feel, const Source *source, Diagnostics *diagnostics);

/* As a `set` line spells it. */
NumberText feel_value_text(FeelKey key, Milli value);
void feel_write_setting(Buffer *out, FeelKey key, Milli value);

#endif
