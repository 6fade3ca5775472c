#include "render/land/imprint.h"

#include "base/memory.h"
#include "render/land/topping.h"
#include "render/pieces/signal_look.h"

/* Besides what lies within ART_REACH of it, a picture heeds only what it hangs over. A lobe of an
 * island and the taper of hanging rock are each under 11 wide, and neither looks down 9. */
#define HUNG_OVER_SIDEWAYS (11 - ART_REACH)
#define HUNG_OVER_FROM (9 - ART_REACH)

/* A back wall heeds only what it touches, give or take a bump and a facet. */
#define WALL_REACH 2.0

#define SQUARE 2.0

enum { COLUMNS = 128, ROWS = 64 };

typedef struct {
    uint64_t squares[ROWS][COLUMNS];
} Grid;

struct Imprint {
    uint64_t whole; /* of what every part depends on */
    Grid walls, ground;
    Grid covered; /* the rims of that land, whose pieces are in `ground` */
};

/* Never more than the grid has. */
static Box squares_of(Area area)
{
    const int64_t left = (int64_t)floor(area.left / SQUARE);
    const int64_t bottom = (int64_t)floor(area.bottom / SQUARE);
    return (Box){left, min64((int64_t)floor(area.right / SQUARE), left + COLUMNS - 1), bottom,
                 min64((int64_t)floor(area.top / SQUARE), bottom + ROWS - 1)};
}

/* The order of the marks counts, as that of the lines does in a picture. */
static void mark(Grid *grid, Area area, uint64_t hash)
{
    const Box squares = squares_of(area);
    for (int64_t row = squares.bottom; row <= squares.top; row++) {
        for (int64_t column = squares.left; column <= squares.right; column++) {
            uint64_t *square = &grid->squares[(uint64_t)row % ROWS][(uint64_t)column % COLUMNS];
            *square = *square * 3 + hash;
        }
    }
}

static uint64_t gather(const Grid *grid, Area area, uint64_t hash)
{
    const Box squares = squares_of(area);
    for (int64_t row = squares.bottom; row <= squares.top; row++) {
        for (int64_t column = squares.left; column <= squares.right; column++)
            hash = hash_mix(hash, grid->squares[(uint64_t)row % ROWS][(uint64_t)column % COLUMNS]);
    }
    return hash;
}

static uint64_t hash_box(uint64_t hash, Box box)
{
    return hash_values(hash, (const int64_t[]){box.left, box.right, box.bottom, box.top}, 4);
}

/* By its line, and what other lines and files decide of it. */
static uint64_t hash_piece(const Stage *stage, const Piece *piece)
{
    const bool turf =
        piece_is(piece, TRAITS_GROUND) && topping_is_turf(&(Art){.stage = stage}, piece);
    const int64_t values[] = {piece->line, piece->traits, turf};
    const uint64_t hash = hash_text(source_line(&stage->source, piece->line));
    return hash_box(hash_values(hash, values, COUNT_OF(values)), piece_outline(piece));
}

static void mark_piece(Imprint *imprint, const Stage *stage, const Piece *piece)
{
    const uint64_t hash = hash_piece(stage, piece);
    if (piece_is(piece, TRAIT_SOLID | TRAIT_ENCLOSES))
        mark(&imprint->walls, area_from(piece->box), hash);
    if (piece_is(piece, TRAIT_SCENERY) && !piece_is(piece, TRAIT_ENCLOSES)) {
        mark(&imprint->ground, area_from(piece_outline(piece)), hash); /* trees make way for it */
        return;
    }
    const Area own = area_from(piece_sweep(piece, box_union(piece->box, piece_outline(piece))));
    mark(&imprint->ground,
         (Area){own.left - HUNG_OVER_SIDEWAYS, own.right + HUNG_OVER_SIDEWAYS, own.bottom,
                own.top + HUNG_OVER_FROM},
         hash);
}

/* Turf, plants and undersides are laid out from a rim's ends, however far away those are. */
static void mark_rims(Grid *grid, const Land *land)
{
    for (size_t i = 0; i < land->rims.count; i++) {
        const Rim *rim = &land->rims.items[i];
        const double numbers[] = {rim->from.x, rim->from.y, rim->to.x, rim->to.y, rim->thickness};
        int64_t values[4 + COUNT_OF(numbers)] = {rim->side, rim->facing, rim->fabric,
                                                 rim->piece->traits};
        memcpy(values + 4, numbers, sizeof numbers);
        mark(grid,
             (Area){rim->from.x, rim->to.x, fmin(rim->from.y, rim->to.y),
                    fmax(rim->from.y, rim->to.y)},
             hash_box(hash_values(0, values, COUNT_OF(values)), rim->piece->box));
    }
}

Imprint *imprint_take(const Stage *stage, const Lands *lands)
{
    Imprint *imprint = mem_alloc(1, sizeof *imprint);
    const int64_t values[] = {stage->bare, stage->physics.climb_grade,
                              (int64_t)signals_unseen(stage)};
    imprint->whole = hash_values(hash_bytes(0, (const char *)&stage->theme, sizeof stage->theme),
                                 values, COUNT_OF(values));
    PiecesInOrder pieces = {.stage = stage};
    for (const Piece *piece; (piece = stage_next_in_order(&pieces));)
        mark_piece(imprint, stage, piece);
    mark_rims(&imprint->walls, &lands->of[LAND_WALLS]);
    mark_rims(&imprint->ground, &lands->of[LAND_GROUND]);
    mark_rims(&imprint->covered, &lands->of[LAND_COVERED]);
    return imprint;
}

uint64_t imprint_of(const Imprint *imprint, LandKind kind, Area area)
{
    if (kind == LAND_WALLS)
        return gather(&imprint->walls, area_grown(area, WALL_REACH), imprint->whole);
    const Area near = area_grown(area, ART_REACH);
    const uint64_t hash = gather(&imprint->ground, near, imprint->whole);
    return kind == LAND_COVERED ? gather(&imprint->covered, near, hash) : hash;
}
