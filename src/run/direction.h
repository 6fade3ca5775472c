/* The lines that a script has only in a cutscene. Each takes no time, and sets something going that
 * is only for show: the tick never hears of it. levels/stories.md describes them. */
#ifndef HOP_RUN_DIRECTION_H
#define HOP_RUN_DIRECTION_H

#include "audio/sound_bank.h"
#include "script/script.h"

enum { MOST_ACTORS = 48, THE_CAT = 0, NOBODY = -1 };

/* The cat, which has no piece, and then each prop that a take's directions name. */
typedef struct {
    const Piece *props[MOST_ACTORS];
    bool worn[MOST_ACTORS]; /* it shows only on another */
    int count;
} Cast;

/* What can change smoothly about an actor. */
typedef enum {
    CHANNEL_X,
    CHANNEL_Y,
    CHANNEL_WIDTH,
    CHANNEL_HEIGHT,
    CHANNEL_TILT, /* in degrees, anticlockwise */
    CHANNEL_OPACITY,
    CHANNEL_COUNT
} Channel;

typedef enum {
    PACE_SMOOTHLY,
    PACE_STEADILY,
    PACE_SLOWING,
    PACE_QUICKENING,
    PACE_SPRINGY,
    PACE_COUNT
} Pace;

/* Those from SITTING on are the cat's alone. */
typedef enum {
    HUMOUR_CALM,
    HUMOUR_HAPPY,
    HUMOUR_STARTLED,
    HUMOUR_SITTING,
    HUMOUR_WASHING,
    HUMOUR_PEERING,
    HUMOUR_FLAILING,
    HUMOUR_CURLED,
    HUMOUR_COUNT
} Humour;

typedef enum {
    DIRECT_ACT,
    DIRECT_CAMERA,
    DIRECT_SAY,
    DIRECT_CAPTION,
    DIRECT_BANNER,
    DIRECT_SOUND,
    DIRECT_SHAKE
} DirectionKind;

typedef struct {
    DirectionKind kind;
    int actor;
    int32_t ticks; /* for which it goes on */
    Pace pace;
    bool changes[CHANNEL_COUNT];
    double goals[CHANNEL_COUNT];
    double arc;  /* how far the middle of the way is raised */
    double zoom; /* or 0 */
    int facing;  /* or 0 */
    bool changes_humour, changes_wear;
    Humour humour;
    int wears; /* an actor, or NOBODY */
    Sound sound;
    Word text;
} Direction;

/* Reads one from the start of its line, and adds those that it names to the cast. */
bool direction_read(Direction *direction, Scanner *scanner, const Stage *stage, Cast *cast);

/* That prop's place in the cast, or NOBODY. */
int cast_find(const Cast *cast, const Piece *prop);

#endif
