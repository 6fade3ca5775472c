/* A stage, loaded and ready to play. Nothing changes it afterwards. */
#ifndef HOP_LEVEL_STAGE_H
#define HOP_LEVEL_STAGE_H

#include "level/index.h"
#include "level/physics.h"
#include "level/piece_state.h"
#include "level/signals.h"
#include "level/theme.h"

#define DEFAULT_ABYSS_DEPTH (8 * UNIT)

/* Format 2 corrects some rules. Format 1 keeps them, since stored ghosts replay them. */
enum { CORRECTED_FORMAT = 2, NEWEST_STAGE_FORMAT = 2 };

enum { MOST_TO_UNLOCK = 100000 };

typedef struct {
    uint64_t name; /* hashed, as the stage's lines spell it */
    size_t file;   /* its place among the stage's files */
    Prop *prop;    /* NULL if it could not be read */
} PropFile;

/* The pieces that are only pictures. They are kept apart from the others, so that neither the tick
 * nor the solver can tell that they are there. They have no PieceId, and are in no group. */
typedef struct {
    Piece *items; /* in file order */
    size_t count, capacity;
    int32_t counts[FIRST_ENDING]; /* of each kind */
    struct {
        PropFile *items;
        size_t count, capacity;
    } props;
    PieceIndex index;
} StageScenery;

typedef struct {
    int format;
    Source source; /* the text that it came from, which pieces and messages point into */
    char *name, *author, *id;
    int32_t name_line, author_line, id_line, par_line, abyss_line, unlock_line; /* or 0 */
    char *feel_name, *feel_path;
    Feel base_feel; /* the named feel */
    Feel feel;      /* with the `set` lines applied */
    Physics physics;
    int32_t par;    /* in ticks; 0 if there is none */
    int32_t unlock; /* the fish of its world that open it, in a pack */
    bool required;  /* later stages of its pack wait for it */
    Length abyss;
    Length lowest_surface;
    Box extent;

    /* These are 0 unless it has been read forgivingly. */
    size_t mistakes;  /* lines that have any, counting a feel that cannot be used as one */
    size_t stand_ins; /* its first pieces, for those that it must have and lacks: stand_ins.h */

    struct {
        Piece *items; /* in file order */
        size_t count, capacity;
    } pieces;
    Group groups[TYPE_COUNT];
    /* Those of them that the whole game knows, found by their traits. */
    Group flags, fish, loose;
    PieceId start, finish;
    PieceId bodies[MAX_LOOSE + 1]; /* in the order that they move: the loose ones, and the cat */
    Traits traits, moving_traits;  /* of all the pieces, and of those that move */
    SignalTable signals;
    StateLayout layout;
    const Group *ruled[OCCASION_COUNT][TYPE_COUNT + 1]; /* those with a rule for it, then NULL */
    PieceIndex index;

    FileChoice theme_choice, music_choice; /* on line 0 if it makes none */
    char *theme_name;
    bool bare; /* it has no plants but its props */
    StageScenery scenery;
    /* An undressed stage has none of these. */
    Theme theme;
    char *tune_path;
    Paths files; /* all that its dressing is read from, or would be if they were there */
} Stage;

void stage_free(Stage *stage);

static inline bool stage_is_corrected(const Stage *stage)
{
    return stage->format >= CORRECTED_FORMAT;
}

static inline const Piece *stage_piece(const Stage *stage, PieceId id)
{
    return &stage->pieces.items[id];
}

static inline PieceId stage_id_of(const Stage *stage, const Piece *piece)
{
    return (PieceId)(piece - stage->pieces.items);
}

static inline PieceQuery stage_query(const Stage *stage, Box box, Traits traits)
{
    PieceQuery query = {0};
    index_query(&query, &stage->index, box, traits);
    return query;
}

static inline PieceQuery stage_query_scenery(const Stage *stage, Box box, Traits traits)
{
    PieceQuery query = {0};
    index_query(&query, &stage->scenery.index, box, traits);
    return query;
}

/* Goes through a stage's pieces and its scenery together. It starts as its stage and zeros. */
typedef struct {
    const Stage *stage;
    size_t pieces, scenery; /* that have been given */
} PiecesInOrder;

/* In the order of their lines; NULL at the end. */
const Piece *stage_next_in_order(PiecesInOrder *order);

/* Of ground, a wall or a cover. */
Material stage_material(const Stage *stage, const Piece *piece);

/* Whether there is a back wall there. */
bool stage_is_indoors(const Stage *stage, Point point);

/* The start for 0, and otherwise that flag. */
const Piece *stage_checkpoint(const Stage *stage, int32_t checkpoint);

/* The first word of a piece's line, for a message. */
Place stage_place(const Stage *stage, const Piece *piece);

/* For the reader: adds a piece whose signals have been entered. */
void stage_add_piece(Stage *stage, Piece piece);

/* And works out all that follows from the pieces, their groups and the feel. */
void stage_prepare(Stage *stage);

/* For the reader too: reads the files that dress it, and warns of any that cannot be used. For
 * `lender`, see StageOptions. */
void stage_dress(Stage *stage, const FileFinder *finder, const Stage *lender);
void stage_load_props(Stage *stage, const FileFinder *finder, const Stage *lender);

/* Gives the stage a whole feel, and works out all that depends on it. */
void stage_use_feel(Stage *stage, const Feel *feel);

/* Warns of likely mistakes, such as a flag with nothing under it. */
void stage_check(const Stage *stage, Diagnostics *diagnostics);

/* Writes the stage as clean lines that need no file but the shipped ones. */
void stage_write(Buffer *out, const Stage *stage);

#endif
