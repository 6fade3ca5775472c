/* Finds the pieces in a box, at a cost that does not grow with the stage.
 *
 * Pieces are sorted into grids by size: each goes in the grid whose cells are just large enough
 * that it touches at most four. So a vast island costs what a small one does, and a stage needs
 * only a few grids. The cells of all of them share one hash table. */
#ifndef HOP_LEVEL_INDEX_H
#define HOP_LEVEL_INDEX_H

#include "level/piece.h"

typedef struct {
    int x_shift, y_shift; /* a cell is two to this power steps across */
    Kinds kinds;
    Box extent;
    int32_t first, count; /* its part of `members` */
} IndexGrid;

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
} PieceIndex;

typedef struct {
    const PieceIndex *index;
    Box box;
    Kinds kinds;
    int grid;
    bool listing; /* going through the grid's members, because they are fewer than the cells */
    Box cells;
    int64_t column, row;
    uint64_t cell;
    uint32_t at, end;
} PieceQuery;

void index_build(PieceIndex *index, const Piece *pieces, size_t count);
void index_free(PieceIndex *index);

/* A query gives, once each and in no useful order, the pieces whose range touches the box. */
static inline PieceQuery index_query(const PieceIndex *index, Box box, Kinds kinds)
{
    return (PieceQuery){.index = index, .box = box, .kinds = kinds, .grid = -1, .listing = true};
}

/* NULL at the end. */
const Piece *index_next(PieceQuery *query);

#endif
