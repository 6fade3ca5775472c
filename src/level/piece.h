/* The things that a stage is made of. One table describes their lines, for the reader, the
 * writer, messages and the editor. */
#ifndef HOP_LEVEL_PIECE_H
#define HOP_LEVEL_PIECE_H

#include "base/scanner.h"
#include "level/geometry.h"

#define MAX_COORDINATE (1000000 * MILLI_ONE)
#define MAX_PIECES 200000
#define MAX_CRATES 32
#define MAX_CRUMBLING 256
#define MAX_FLAGS 256
#define MAX_FISH 1024
#define MAX_PIECE_VALUES 6
#define DEFAULT_SPRING_HEIGHT (6 * MILLI_ONE)

typedef enum {
    PIECE_ISLAND,
    PIECE_ROCK,
    PIECE_SLOPE,
    PIECE_CRATE,
    PIECE_SPRING,
    PIECE_THORNS,
    PIECE_BEE,
    PIECE_PIT,
    PIECE_WIND,
    PIECE_FISH,
    PIECE_SIGN,
    PIECE_FLAG,
    PIECE_START,
    PIECE_WINDMILL,
    PIECE_KIND_COUNT
} PieceKind;

/* A set of kinds. */
typedef uint32_t Kinds;
#define KIND(kind) ((Kinds)1 << (kind))
#define KINDS_ALL (KIND(PIECE_KIND_COUNT) - 1)
#define KINDS_TERRAIN (KIND(PIECE_ISLAND) | KIND(PIECE_ROCK) | KIND(PIECE_SLOPE))
#define KINDS_SOLID (KIND(PIECE_ROCK) | KIND(PIECE_SLOPE) | KIND(PIECE_CRATE))

/* What a number on a piece's line means. */
typedef enum {
    ROLE_X,
    ROLE_Y,
    ROLE_LEFT,
    ROLE_RIGHT,
    ROLE_TOP,
    ROLE_BOTTOM,
    ROLE_HEIGHT,
    ROLE_SPEED,
} ValueRole;

static inline bool role_is_x(ValueRole role)
{
    return role == ROLE_X || role == ROLE_LEFT || role == ROLE_RIGHT;
}

static inline bool role_is_y(ValueRole role)
{
    return role == ROLE_Y || role == ROLE_TOP || role == ROLE_BOTTOM;
}

typedef struct {
    const char *name;
    const char *usage;
    int least, most; /* numbers */
    ValueRole roles[MAX_PIECE_VALUES];
    int32_t limit; /* in one stage */
    bool can_move, can_crumble, has_text;
} PieceInfo;

extern const PieceInfo piece_kinds[PIECE_KIND_COUNT];

/* A piece as its line gives it. Within the limits, every number fits in 32 bits. */
typedef struct {
    PieceKind kind;
    int32_t values[MAX_PIECE_VALUES];
    struct {
        int32_t dx, dy, seconds, phase, rest; /* seconds is 0 for a piece that stays still */
    } move;
    bool crumbles;
    int32_t crumble_seconds;
    Word text;
} PieceLine;

typedef struct {
    PieceLine written;
    int32_t line;
    int32_t slot; /* its number among the crates, flags, fish or crumbling islands, from 0 */
    Box box;      /* where it is written: a point for a piece that has only X and Y */
    Box range;    /* everywhere that the box goes */
    int32_t period, rest, phase; /* of its motion, in ticks */
    /* How steeply a slope comes up to its top corner, on the left and on the right. */
    int32_t shoulders[2];
} Piece;

/* Every number that a line can have: its values, and then these. */
enum {
    NUMBER_DX = MAX_PIECE_VALUES,
    NUMBER_DY,
    NUMBER_SECONDS,
    NUMBER_PHASE,
    NUMBER_REST,
    NUMBER_CRUMBLE,
    PIECE_NUMBERS
};

Milli piece_number(const PieceLine *written, int number);
void piece_set_number(PieceLine *written, int number, Milli value);

/* Where things stand on a piece's line, for changing them in place. */
typedef struct {
    Word numbers[PIECE_NUMBERS]; /* empty for those that are not written */
    Word endings;                /* from the last value to the end of any move or crumble */
} PieceSpans;

/* Reads what follows the piece's word. */
bool piece_read(PieceLine *written, PieceKind kind, Scanner *scanner, PieceSpans *spans);

/* Writes the line, with no line end; or only its move and crumble, each after a space. */
void piece_write(Buffer *out, const PieceLine *written);
void piece_write_endings(Buffer *out, const PieceLine *written);

Piece piece_from_line(const PieceLine *written, int32_t line);

/* Roughly the box that its picture fills, for pointing at it. */
Box piece_outline(const PieceLine *written);

/* "the island on line 9" */
WordText piece_mention(const Piece *piece);

static inline PieceKind piece_kind(const Piece *piece)
{
    return piece->written.kind;
}

static inline bool piece_moves(const Piece *piece)
{
    return piece->period > 0;
}

/* The X Y of a piece that has them. */
static inline Point piece_point(const Piece *piece)
{
    return (Point){piece->box.left, piece->box.bottom};
}

/* How far it is from where it is written, `clock` ticks after the last respawn. */
Point piece_offset(const Piece *piece, int64_t clock);

/* The height of its top at x, or at its nearer end, where it is written. */
Length piece_top_at(const Piece *piece, Length x);

/* Of its top; positive when that rises to the right. */
Grade piece_grade(const Piece *piece);

static inline Length spring_height(const Piece *spring)
{
    return length_from_milli(spring->written.values[2]);
}

/* In steps a tick. */
static inline Point wind_velocity(const Piece *wind)
{
    return (Point){speed_from_milli(wind->written.values[4]),
                   speed_from_milli(wind->written.values[5])};
}

#endif
