/* The pictures of a stage's pieces. Each is drawn with a pen in world units, where its piece is
 * written; for a moving piece the caller moves the pen. All are seeded from their place, so they
 * differ from each other and never change. */
#ifndef HOP_RENDER_PIECES_ART_H
#define HOP_RENDER_PIECES_ART_H

#include "editor/plies.h"
#include "level/theme.h"
#include "render/gfx/pen.h"
#include "render/gfx/sprite_cache.h"
#include "run/play.h"

/* No picture extends farther than this from its piece's box. */
#define ART_REACH 5.0

/* Nothing grows on such ground. */
#define TRAITS_BARE (TRAIT_SLIPPERY | TRAIT_CONVEYS)

#define WOOD_DARK RGB(0x7a5a3aU)
#define WOOD RGB(0xc09c6eU)
#define BRASS RGB(0xffcf4dU)
#define BRASS_DARK RGB(0xc98a1eU)
#define OUTLINE RGB(0x4a3a40U)
#define CREAM RGB(0xfffaf0U)
#define RED RGB(0xe2574cU)
#define RED_DARK RGB(0xb8403cU)

typedef struct Lands Lands;
typedef struct Imprint Imprint;
typedef struct Diorama Diorama;
typedef struct Screening Screening;

typedef struct {
    const Stage *stage;
    const Theme *theme;
    double time;
    bool as_written;            /* moving pieces are drawn where their lines put them */
    const Play *play;           /* NULL for an icon */
    double blend;               /* of the way from its last tick to this one */
    void *const *memories;      /* of the pictures' animations, by TypeId */
    SpriteCache *stamps;        /* NULL for an icon */
    const Lands *lands;         /* NULL for an icon */
    const Imprint *imprint;     /* needed with `stamps` */
    const uint8_t *owned_fish;  /* by slot; or NULL */
    const SimState *scrubbed;   /* with `as_written`, a later moment to show them at; or NULL */
    const Screening *screening; /* whose actors are drawn as it directs; or NULL */
    const Diorama *diorama;     /* of a world's own map; or NULL */
    Plies hidden;
    bool calm;   /* reduced motion */
    bool breezy; /* sails turn without waiting for a win */
} Art;

typedef struct {
    const Piece **items;
    size_t count, capacity;
} PieceList;

/* From back to front. Those from BEHIND to FIXTURES are baked. A piece that moves or vanishes has
 * no BEHIND, and its other baked layers are drawn afresh with a later one, such as GROUND. */
typedef enum {
    LAYER_FAR,
    LAYER_PROPS, /* before the back walls */
    LAYER_AIR,
    LAYER_BEHIND,
    LAYER_EARTH, /* the land is drawn over this */
    LAYER_FIXTURES,
    LAYER_LIGHT,
    LAYER_MACHINES,
    LAYER_GROUND,
    LAYER_THINGS,
    LAYER_LOOSE,
    LAYER_FRONT, /* over the cat */
    LAYER_COVER,
    LAYER_NEAR,
    LAYER_COUNT
} Layer;

typedef void Drawing(const Pen *pen, const Art *art, const Piece *piece);

typedef struct Presence Presence;

/* What a file in this folder fills in. */
typedef struct {
    /* An ending's stay where the piece is written, up to MACHINES. Later ones go with it. */
    Drawing *layers[LAYER_COUNT];
    Drawing *icon; /* for the palette; needed if a layer looks at the play */
    /* Draws all of the kind that are in sight at once, with LAYER_AIR. */
    void (*together)(const Pen *pen, const Art *art, const PieceList *pieces);
    /* For what the index cannot find, such as a storm: given all of its type that the stage has,
     * after the other pieces of a layer that is not baked. */
    void (*everywhere[LAYER_COUNT])(const Pen *pen, const Art *art, const Group *group);
    /* In place of the layers, for a piece that a signal switches. Without it they fade. */
    void (*switched)(const Pen *pen, const Art *art, const Piece *piece, const Presence *presence);
    /* In place of the layers, for a trap. If it returns false, they are drawn after all. */
    bool (*trap)(const Pen *pen, const Art *art, const Piece *piece);
    /* Whether it has been taken or broken, so that no signal can bring it back. */
    bool (*is_spent)(const SimState *state, const Piece *piece);
    bool replaces; /* an ending's is drawn in place of the kind's, and not as well */
    bool unmarked; /* it shows by itself that it is away or due, and has no outline in play */
    size_t memory_size;
    /* Called after each tick; and with `cut`, to show a state with no animation under way. */
    void (*animate)(void *memory, const Play *play, bool cut);
} Picture;

/* How far a piece is from where it is written, between two ticks. */
Vec art_offset(const Piece *piece, const Play *play, double blend);

/* How far from there it is drawn. */
Vec art_shift(const Art *art, const Piece *piece);

/* Where the cat's feet are, between two ticks. Not for an icon. */
static inline Vec art_cat_at(const Art *art)
{
    return vec_mix(vec_from(art->play->previous.player.body.at),
                   vec_from(art->play->state.player.body.at), art->blend);
}

/* In a maker's view, the ticks that every motion is shown to have run for. */
static inline int32_t art_scrub(const Art *art)
{
    return art->scrubbed ? art->scrubbed->clock : 0;
}

static inline bool art_hides(const Art *art, Ply ply)
{
    return art->hidden >> ply & 1;
}

/* Whether its motion runs; and for how many ticks it has. */
bool art_runs(const Art *art, const Piece *piece);
double art_clock(const Art *art, const Piece *piece);

/* A maker who has drawn back sees hundreds of pieces at once, and would miss no fine detail. */
static inline bool art_is_distant(const Pen *pen, const Art *art)
{
    return art->as_written && pen_pixels_per_unit(pen) < 20;
}

/* With its origin at a piece's X Y. */
static inline Pen pen_at_piece(const Pen *pen, const Piece *piece)
{
    return pen_moved(pen, units(piece->box.left), units(piece->box.bottom));
}

/* A trigger, or a line with no place. Scenery that made way for one would give it away. */
static inline bool art_is_unseen(const Piece *piece)
{
    return piece_is(piece, TRAIT_PLACELESS) ||
           (piece_is(piece, TRAIT_SIGNALS) && piece->box.left != piece->box.right);
}

static inline Random art_random(const Piece *piece, int64_t part)
{
    return random_from((uint64_t)part, piece->box.left, piece->box.top);
}

/* Of `count` equal parts of `width`, those that the pen can see, with a margin. */
typedef struct {
    int64_t first, end;
    double width;
} Parts;

Parts art_visible_parts(const Pen *pen, double width, int64_t count, double margin);

/* Of the tiles that a large picture is baked in, in pixels. They grow with the window, so that a
 * large one has no more of them to make. */
static inline int64_t art_tile_side(const DrawList *list)
{
    return 128 * max64(list->height / 720, 1);
}

/* A small picture that is drawn often and never changes. */
typedef struct {
    const char *name;
    int64_t variant;
    Area reach; /* from its origin */
    void (*draw)(const Pen *pen, int64_t variant);
} Stamp;

/* At the pen's origin, to the nearest pixel. It is baked once for each size, so the pen must not
 * have been turned or stretched. */
void art_stamp(const Pen *pen, const Art *art, const Stamp *stamp);

/* Turf along y = 0, from x = 0 to `width`. */
void art_grass(const Pen *pen, const Art *art, double width, double thickness);

/* These are drawn at the pen's origin. A propeller stops while the piece's motion does not run. */
void art_fish(const Pen *pen, double wag);
void art_propeller(const Pen *pen, const Art *art, const Piece *piece, double phase);

#endif
