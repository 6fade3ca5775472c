/* What a file in pieces/ fills in. A type is a kind of piece, which begins a line, or an ending,
 * which adds to one. The tick and the solver ask about traits, and not which type it has. */
#ifndef HOP_LEVEL_PIECE_TYPE_H
#define HOP_LEVEL_PIECE_TYPE_H

#include "base/scanner.h"
#include "level/geometry.h"
#include "level/piece_list.h"

typedef struct PieceLine PieceLine;
typedef struct Piece Piece;
typedef struct Group Group;
typedef struct SimState SimState;
typedef struct World World;

/* A piece has those of its kind and its endings, and is found by them. */
typedef enum {
    TRAIT_ONE_WAY = 1 << 0,    /* ground that only holds up what comes down on it */
    TRAIT_SOLID = 1 << 1,      /* ground that blocks on every side */
    TRAIT_TILTED = 1 << 2,     /* its top runs from one corner of its box to the other */
    TRAIT_LOOSE = 1 << 3,      /* a body like the cat: it is carried, pushed and stood on */
    TRAIT_HURTS = 1 << 4,      /* touching it is a fall */
    TRAIT_SWALLOWS = 1 << 5,   /* a loose body that enters it is lost */
    TRAIT_LAUNCHES = 1 << 6,   /* it throws the cat up, by its ROLE_HEIGHT */
    TRAIT_BLOWS = 1 << 7,      /* it carries the cat through the air */
    TRAIT_PRIZE = 1 << 8,      /* it is taken once, and counted */
    TRAIT_CHECKPOINT = 1 << 9, /* the cat can come back to it */
    TRAIT_START = 1 << 10,
    TRAIT_FINISH = 1 << 11,
    TRAIT_SPEAKS = 1 << 12,    /* its line ends in text, which is shown to a cat nearby */
    TRAIT_DRESSING = 1 << 13,  /* it never affects play, so it is no part of the course */
    TRAIT_MOVES = 1 << 14,     /* by the clock */
    TRAIT_LIFT = 1 << 15,      /* ground that moves; no type need say so */
    TRAIT_VANISHES = 1 << 16,  /* it is not always there */
    TRAIT_SWITCHED = 1 << 17,  /* because a signal decides that */
    TRAIT_SIGNALS = 1 << 18,   /* it is a signal's source */
    TRAIT_BOUNCES = 1 << 19,   /* the cat can come down on it and bounce */
    TRAIT_REFILLS = 1 << 20,   /* it gives back the air jumps, dash and pounce */
    TRAIT_SLIPPERY = 1 << 21,  /* ground with little grip */
    TRAIT_CONVEYS = 1 << 22,   /* ground that carries what stands on it along itself */
    TRAIT_BREAKS = 1 << 23,    /* under a pounce or a dash */
    TRAIT_PURSUES = 1 << 24,   /* it sweeps the whole stage, and is a fall to touch */
    TRAIT_PLACELESS = 1 << 25, /* its line has no place, so it is listed above the start */
    TRAIT_TIMED = 1 << 26,     /* it does more by the clock than go out and back */
    TRAIT_SCENERY = 1 << 27,   /* dressing that is kept apart from the pieces of the course */
    TRAIT_ENCLOSES = 1 << 28,  /* it has a back wall, so its box is indoors */
    TRAIT_HIDES = 1 << 29,     /* it is drawn in front, until the cat is behind it */
    TRAIT_LEANS = 1 << 30,     /* it draws the camera aside, by its ROLE_DX and ROLE_DY */
} Trait;

typedef uint32_t Traits;
#define TRAITS_ALL UINT32_MAX
#define TRAITS_GROUND (TRAIT_ONE_WAY | TRAIT_SOLID)
#define TRAITS_BLOCKING (TRAIT_SOLID | TRAIT_LOOSE)
/* No ending that names a signal is for these. Text takes its condition another way: signals.h. */
#define TRAITS_UNSWITCHED \
    (TRAIT_START | TRAIT_CHECKPOINT | TRAIT_FINISH | TRAIT_SPEAKS | TRAIT_ENCLOSES)
#define TRAITS_OF_SCENERY (TRAIT_DRESSING | TRAIT_SCENERY)
#define TRAITS_CHANGING (TRAIT_MOVES | TRAIT_VANISHES)

/* What a number on a line means. Up to ROLE_DY they have a coordinate's range. */
typedef enum {
    ROLE_NONE,
    ROLE_X,
    ROLE_LEFT,
    ROLE_RIGHT,
    ROLE_Y,
    ROLE_TOP,
    ROLE_BOTTOM,
    ROLE_DX,
    ROLE_DY,
    ROLE_HEIGHT,
    ROLE_SPEED_X,
    ROLE_SPEED_Y,
    ROLE_SECONDS,
    ROLE_SHARE, /* of a cycle */
    ROLE_RADIUS,
    ROLE_LENGTH,
    ROLE_SPEED,
    ROLE_COUNT,  /* of its parts, each of which has a cell of state */
    ROLE_CHOICE, /* written as one of its `choices`, and kept as that one's place */
    ROLE_SWITCH, /* 1 if its `word` is on the line */
} NumberRole;

static inline bool role_is_x(NumberRole role)
{
    return role >= ROLE_X && role <= ROLE_RIGHT;
}

static inline bool role_is_y(NumberRole role)
{
    return role >= ROLE_Y && role <= ROLE_BOTTOM;
}

typedef struct {
    NumberRole role;
    int32_t low, high;
    const char *what; /* for messages */
    int32_t usual;    /* if not 0, it may be left out and is then this */
    int32_t sample;   /* what the editor gives an ending that it adds */
    int32_t step;     /* of the editor's buttons, if its role's does not suit */
    const char *word; /* a number that may come later on the line, after this word */
    bool optional;    /* it may be left out, and is then 0 */
    Names choices;
} NumberInfo;

/* What a line does with a signal that it names. */
typedef enum { SIGNAL_GIVEN, SIGNAL_IF, SIGNAL_UNLESS, SIGNAL_WHEN, SIGNAL_USES } SignalUse;

/* How far something extends from a piece's box. */
typedef struct {
    Length sideways, down, up;
} Margins;

/* What of the cat must be in a piece's area to touch it. */
typedef enum { TOUCH_BY_BODY, TOUCH_BY_MIDDLE, TOUCH_BY_FEET } TouchBy;

/* What each piece of a type remembers. It starts as zero. */
typedef enum { STATE_NONE, STATE_BODY, STATE_TIMER, STATE_MARK, STATE_FORMS } StateForm;

/* What a fall does to that. */
typedef enum {
    LASTS_A_TRY,     /* sets it to zero */
    LASTS_FROM_FLAG, /* makes it what it was when the checkpoint was touched */
    LASTS_THE_RUN,   /* nothing */
} Lasting;

/* When a type's rule runs. All but the first are in the order of a tick. */
typedef enum {
    ON_RESPAWN,  /* the state is as a fall leaves it, and the cat is about to be put down */
    ON_TIME,     /* the clock has advanced, and nothing has moved yet */
    ON_CARRIED,  /* lifts have carried the bodies */
    ON_AIR,      /* the cat is about to move: add to the world's air */
    ON_STRIKE,   /* a pounce or a dash is stopped, perhaps by one of these */
    ON_MOVED,    /* it has moved */
    ON_TOUCH,    /* and may have touched something with one of this type's traits */
    ON_SURVIVED, /* and has not fallen */
    ON_SIGNAL,   /* last, and after a respawn too: add to the world's signals */
    OCCASION_COUNT
} Occasion;

/* Runs only if the stage has some of the type, and is given all of them. */
typedef void Rule(World *world, const Group *group);

/* How far a piece is from where it is written, after that many ticks. They can be -1. */
typedef Point Motion(const Piece *piece, int64_t ticks);

/* One round of something that goes by the clock. */
typedef struct {
    int32_t ticks;
    Point fastest; /* the most that it moves in a tick, each way */
    bool once;     /* it then stays as it is */
} Round;

/* A button of the editor's palette. */
typedef struct {
    const char *name, *tip;
    const char *line;     /* what a click at 0, 0 makes */
    int32_t icon_width;   /* of the piece on its button, in thousandths, if that is not 2 */
    Margins icon_margins; /* of that picture, beyond the outline */
    bool strokes;         /* a drag draws a whole hill */
} Tool;

enum { MOST_TOOLS = 3 };

typedef struct {
    /* --- Its line --- */
    const char *name, *usage;
    NumberInfo numbers[MOST_TYPE_NUMBERS];
    const char *plural;   /* if that is not its name and an s */
    const char *required; /* an example, if a stage must have one */
    int32_t limit;        /* of its cells in one stage, if that is under MAX_PIECES */
    bool movable;         /* it takes any ending with TRAIT_MOVES */
    Traits ends;          /* any other ending is for the kinds with one of these */
    Traits spares;        /* and none of these */
    const char *verb;     /* for "a flag cannot ...", if that is not its name */
    int first_number;     /* of an ending, on the line */
    bool has_points;      /* its leading numbers are followed by pairs of DX DY */
    bool names_picture;   /* before its numbers */
    bool names_signal;
    int numbers_before_name;
    SignalUse signal_use;
    /* Reports numbers that are each in range but do not go together. */
    bool (*check)(const PieceLine *written, const Scanner *scanner, Word where);

    /* --- What it is --- */
    Traits traits;
    Margins area; /* that acts on the cat; or a loose body's size */
    TouchBy touch_by;
    bool unseen;                   /* nothing shows a player that it is there */
    bool strikes;                  /* a signal brings it with a crack, and takes it silently */
    void (*prepare)(Piece *piece); /* works out what follows from its line */
    Motion *motion;                /* for TRAIT_MOVES; a piece's motions add up */

    /* --- Its state and rules --- */
    StateForm state; /* a type with any needs a limit */
    Lasting lasts;
    Rule *rules[OCCASION_COUNT];
    bool (*is_gone)(const SimState *state, const Piece *piece); /* for TRAIT_VANISHES */
    /* For a source that stays on once it is touched: makes it as if it had been. */
    void (*turn_on)(SimState *state, const Piece *piece);

    /* --- For the solver --- */
    /* Equal for states of a vanishing piece or a timed source that are much alike to the cat; 0
     * while it is at rest. Without one, only being gone counts. */
    uint64_t (*key)(const SimState *state, const Piece *piece, bool underfoot);
    Round (*round)(const Piece *piece); /* for a motion, or a source that goes by the clock */
    /* Whether the cat has left it other than it began, in a way that outlasts the touch. */
    bool (*has_changed)(const SimState *state, const Piece *piece);
    /* For what the cat must outrun: for how many ticks that race has been on, or 0. */
    int32_t (*race)(const SimState *state, const Piece *piece);
    void (*ease)(PieceLine *written); /* allows a third more time for it */
    Length throws; /* the most that it throws the cat above itself, besides any ROLE_HEIGHT */

    /* --- In the editor --- */
    Margins outline; /* roughly its picture, for pointing at it */
    bool stands;     /* it is put onto any ground that is near */
    Tool tools[MOST_TOOLS];
    const char *toggle, *toggle_tip;    /* the button that adds or removes an ending */
    void (*mirror)(PieceLine *written); /* what a mirror changes that no number's role tells of */
} PieceType;

/* For a `key`: tells the last three seconds apart by fifths, and longer times by doublings. */
static inline uint64_t countdown_key(int32_t ticks_left)
{
    enum { STEP = 12, STEPS = 15 };
    uint64_t key = 1 + (uint64_t)min64(ticks_left / STEP, STEPS);
    for (; ticks_left >= 2 * STEP * STEPS; ticks_left /= 2)
        key++;
    return key;
}

/* By TypeId. These are in pieces/list.c. */
extern const PieceType *const piece_types[TYPE_COUNT];
extern const char *const piece_words[TYPE_COUNT];
#define KIND_NAMES NAMES_OF(piece_words, FIRST_ENDING)

#endif
