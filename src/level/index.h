/* Finds the pieces in a box, at a cost that does not grow with the stage.
 *
 * Pieces are sorted into grids by size: each goes in the grid whose cells are just large enough
 * that it touches at most four. So a vast island costs what a small one does, and a stage needs
 * only a few grids. The cells of all of them share one hash table.
 *
 * Most of a tick's questions are about empty air. So a second, finer table holds only which traits
 * may be in each small cell, and answers those without a search. It also says which grids may have
 * something there, so that a search passes over the rest. */
#ifndef HOP_LEVEL_INDEX_H
#define HOP_LEVEL_INDEX_H

#include "level/piece.h"

typedef struct {
    int x_shift, y_shift; /* a cell is two to this power steps across */
    Traits traits;
    Box extent;
    int32_t first, count; /* its part of `members` */
} IndexGrid;

/* A bit for each grid. In a stage with more grids than bits, several share one. */
typedef uint32_t GridSet;

typedef struct {
    uint64_t cell;
    int32_t piece;
} IndexEntry;

typedef struct {
    const Piece *pieces;
    IndexGrid *grids;
    int grid_count;
    int32_t *members;
    IndexEntry *entries;
    uint32_t *bucket_starts;
    uint32_t bucket_mask;
    Traits traits;      /* all that there are */
    Traits vast_traits; /* of pieces too large to enter in `patches` */
    Traits *patches;    /* what is in each small square of the stage; far squares share one */
    GridSet vast_grids, *patch_grids; /* the same, for the grids that those pieces are in */
    uint32_t patch_mask;
} PieceIndex;

typedef struct {
    const PieceIndex *index;
    Box box;
    Traits traits; /* a piece must have one of them */
    GridSet grids; /* those worth searching; known once the search has begun */
    int grid;
    bool listing; /* going through the grid's members, because they are fewer than the cells */
    Box cells;
    int64_t column, row;
    uint64_t cell;
    uint32_t at, end;
} PieceQuery;

void index_build(PieceIndex *index, const Piece *pieces, size_t count);
void index_free(PieceIndex *index);

/* Added to coordinates so that no negative number is shifted. */
#define INDEX_ORIGIN (INT64_C(1) << 47)

static inline Box index_patches_of(Box box)
{
    enum { SHIFT = 23 }; /* about 2 units */
    return (Box){(box.left + INDEX_ORIGIN) >> SHIFT, (box.right + INDEX_ORIGIN) >> SHIFT,
                 (box.bottom + INDEX_ORIGIN) >> SHIFT, (box.top + INDEX_ORIGIN) >> SHIFT};
}

/* Those that are side by side stay so in memory. Rows that share a place only cost a search. */
static inline Traits *index_patch_at(const PieceIndex *index, int64_t column, int64_t row)
{
    return &index->patches[((uint64_t)row * UINT64_C(0x9e3779b1) + (uint64_t)column) &
                           index->patch_mask];
}

Traits index_traits_in(const PieceIndex *index, Box cells);

/* Those of `traits` that may touch the box. Any other surely does not. A tick asks this some twenty
 * times, nearly always of no more than four patches. */
static inline Traits index_traits_near(const PieceIndex *index, Box box, Traits traits)
{
    const Box cells = index_patches_of(box);
    if (((cells.right - cells.left) | (cells.top - cells.bottom)) > 1)
        return traits & index_traits_in(index, cells);
    return traits & (index->vast_traits | *index_patch_at(index, cells.left, cells.bottom) |
                     *index_patch_at(index, cells.right, cells.bottom) |
                     *index_patch_at(index, cells.left, cells.top) |
                     *index_patch_at(index, cells.right, cells.top));
}

/* A query gives, once each and in no useful order, the pieces whose range touches the box. */
static inline void index_query(PieceQuery *query, const PieceIndex *index, Box box, Traits traits)
{
    query->index = index;
    query->box = box;
    query->traits = traits & index->traits ? index_traits_near(index, box, traits) : 0;
    query->grid = -1;
    query->listing = true;
    query->at = query->end = 0;
}

const Piece *index_search(PieceQuery *query);

/* NULL at the end. */
static inline const Piece *index_next(PieceQuery *query)
{
    return query->traits ? index_search(query) : NULL;
}

static inline const Piece *index_next_without(PieceQuery *query, Traits traits)
{
    const Piece *piece = index_next(query);
    while (piece && piece_is(piece, traits))
        piece = index_next(query);
    return piece;
}

#endif
