/* The things that a stage is made of. */
#ifndef HOP_LEVEL_PIECE_H
#define HOP_LEVEL_PIECE_H

#include "level/piece_type.h"

#define MAX_COORDINATE (1000000 * MILLI_ONE)
#define MAX_PIECES 200000
#define MAX_COVERS 256
#define MAX_PROP_FILES 256
#define MAX_LOOSE 32
#define MAX_FLAGS 256
#define MAX_FISH 1024

/* A piece's place in its stage's list. */
typedef int32_t PieceId;
#define NO_PIECE (-1)

/* A signal's place in its stage's list, from 1; and a set of them. */
typedef uint8_t SignalId;
typedef uint64_t Signals;
#define NO_SIGNAL 0
#define MAX_SIGNALS 64

static inline Signals signal_set(SignalId signal)
{
    return signal == NO_SIGNAL ? 0 : (Signals)1 << (signal - 1);
}

/* The numbers on a prop's line. A friend has the first two. */
enum { PROP_X, PROP_Y, PROP_SIZE, PROP_MIRROR, PROP_FAR, PROP_FRONT };

typedef struct Prop Prop;

/* A piece as its line gives it. Within the limits, every number fits in 32 bits. */
struct PieceLine {
    TypeId kind;
    uint32_t endings; /* a bit for each, from FIRST_ENDING */
    int32_t numbers[PIECE_NUMBERS];
    int32_t point_count;
    Word signals[SIGNAL_USES];
    Word picture; /* a prop's name or path */
    Word text;
};

struct Piece {
    Box range; /* everywhere that the box goes, and a prop's picture */
    Traits traits;
    int32_t line;
    Box box;      /* where it is written: a point for a piece that has only X and Y */
    int32_t slot; /* its number among those of its kind, from 0 */
    /* Where its kind's state is, and then each ending's, in that form's array of PieceStates. */
    uint16_t cells[1 + TYPE_COUNT - FIRST_ENDING];
    uint16_t clock_cell; /* which counts the ticks that its SIGNAL_WHEN has been on */
    SignalId signals[SIGNAL_USES];
    const PieceType *type; /* its kind's */
    uint64_t rank;         /* settles ties, from what its line says; 0 in format 1 */

    Motion *motion;        /* NULL if it stays still */
    int32_t period, phase; /* of its slowest motion, in ticks */
    bool rises;            /* a tilted top does, to the right */
    bool warned;           /* of the way that its line is written */
    /* How steeply tilted ground comes up to its top corner, on the left and on the right. */
    int32_t shoulders[2];

    PieceLine written;
    uint32_t unspoken;                 /* bytes at the end of its text */
    int32_t arrivals[MOST_POINTS + 1]; /* when a path comes to each point, and home */

    const Prop *prop; /* the picture that it names; NULL if that has not been read */
    Box prop_outline; /* from its X Y */
};

static inline bool line_has(const PieceLine *written, TypeId id)
{
    return id < FIRST_ENDING ? written->kind == id : written->endings >> (id - FIRST_ENDING) & 1;
}

static inline void line_toggle(PieceLine *written, TypeId ending)
{
    written->endings ^= 1U << (ending - FIRST_ENDING);
}

/* After its kind come a line's endings, and then TYPE_COUNT. */
static inline TypeId line_next_type(const PieceLine *written, TypeId id)
{
    id = id < FIRST_ENDING ? FIRST_ENDING : id + 1;
    if (!(written->endings >> (id - FIRST_ENDING)))
        return TYPE_COUNT;
    while (!line_has(written, id))
        id++;
    return id;
}

/* How many numbers a type has on any line, which leaves out its points. */
static inline int type_number_count(const PieceType *type)
{
    int count = 0;
    while (count < MOST_TYPE_NUMBERS && type->numbers[count].role)
        count++;
    return count;
}

static inline int line_number_count(const PieceLine *written, const PieceType *type)
{
    return type_number_count(type) + (type->has_points ? 2 * written->point_count : 0);
}

/* What any of those is. */
static inline NumberInfo type_number(const PieceType *type, int which)
{
    const int past = which - type_number_count(type);
    return past < 0 ? type->numbers[which] : (NumberInfo){.role = past % 2 ? ROLE_DY : ROLE_DX};
}

static inline int cell_number(TypeId id)
{
    return id < FIRST_ENDING ? 0 : 1 + (int)(id - FIRST_ENDING);
}

/* Whether it has any of them. */
static inline bool piece_is(const Piece *piece, Traits traits)
{
    return (piece->traits & traits) != 0;
}

static inline bool piece_moves(const Piece *piece)
{
    return piece_is(piece, TRAIT_MOVES);
}

/* Which of two pieces goes first, where nothing else decides. */
static inline bool piece_precedes(const Piece *piece, const Piece *other)
{
    return piece->rank != other->rank ? piece->rank < other->rank : piece < other;
}

/* The X Y of a piece that has them. */
static inline Point piece_point(const Piece *piece)
{
    return (Point){piece->box.left, piece->box.bottom};
}

/* How far it is from where it is written, once it has moved for `clock` ticks. */
static inline Point piece_offset(const Piece *piece, int64_t clock)
{
    return piece->motion ? piece->motion(piece, clock) : (Point){0, 0};
}

/* Everywhere that a box goes, as it moves with the piece. */
Box piece_sweep(const Piece *piece, Box box);

/* For a motion's `prepare`: adds the offsets that it can reach, and its round. */
void piece_add_motion(Piece *piece, Box offsets, Milli seconds, Milli phase);

/* The number on its line with that role, or 0 if its kind has none. */
Milli piece_number(const Piece *piece, NumberRole role);

/* How many cells of state it has for one of its types, if that type has any. */
static inline size_t piece_cell_count(const Piece *piece, TypeId id)
{
    return id < FIRST_ENDING ? (size_t)max64(piece_number(piece, ROLE_COUNT) / MILLI_ONE, 1) : 1;
}

/* What it says: its text, less any condition at the end. */
static inline Word piece_speech(const Piece *piece)
{
    return (Word){piece->written.text.text, piece->written.text.length - piece->unspoken};
}

/* The height of its top at x, or at its nearer end, where it is written. */
Length piece_top_at(const Piece *piece, Length x);

/* Of its top; positive when that rises to the right. */
Grade piece_grade(const Piece *piece);

/* Roughly the box that its picture fills, for pointing at it. */
Box piece_outline(const Piece *piece);

/* Ticks into a round of that many, which starts `phase` thousandths of the way through. */
static inline int64_t round_time(int64_t ticks, int64_t period, Milli phase)
{
    return (ticks + round_div(period * phase, MILLI_ONE) + period) % period;
}

/* Its kind and its line, for a message. */
WordText piece_mention(const Piece *piece);

#endif
