#include "level/index.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    SMALLEST_SHIFT = 25, /* cells of about 9 units */
    SHIFT_STEP = 3,
    SIZES = 8, /* the largest cell holds the widest range that the limits allow */
    FAMILIES = 3,
    GRID_KINDS = FAMILIES * SIZES * SIZES,
    MOST_PATCHES_A_PIECE = 128,
    MOST_PATCHES_ASKED = 16,
};

static int size_class(Length extent)
{
    int size = 0;
    while (extent >> (SMALLEST_SHIFT + size * SHIFT_STEP))
        size++;
    return size;
}

/* Pieces that are asked for together share grids, so a search passes over few others. */
static int grid_kind(const Piece *piece)
{
    const int family = piece_is(piece, TRAITS_GROUND) + piece_is(piece, TRAIT_TILTED);
    return (family * SIZES + size_class(piece->range.right - piece->range.left)) * SIZES +
           size_class(piece->range.top - piece->range.bottom);
}

static Box cells_of(const IndexGrid *grid, Box box)
{
    return (Box){
        (box.left + INDEX_ORIGIN) >> grid->x_shift, (box.right + INDEX_ORIGIN) >> grid->x_shift,
        (box.bottom + INDEX_ORIGIN) >> grid->y_shift, (box.top + INDEX_ORIGIN) >> grid->y_shift};
}

static uint64_t cell_key(int grid, int64_t column, int64_t row)
{
    return (uint64_t)grid << 48 | (uint64_t)column << 24 | (uint64_t)row;
}

static uint32_t bucket_of(const PieceIndex *index, uint64_t cell)
{
    const uint64_t mixed = cell * UINT64_C(0x9e3779b97f4a7c15);
    return (uint32_t)((mixed ^ mixed >> 21) >> 32) & index->bucket_mask;
}

static int64_t cell_count(Box cells)
{
    return (cells.right - cells.left + 1) * (cells.top - cells.bottom + 1);
}

static GridSet grid_bit(int grid)
{
    return (GridSet)1 << (unsigned)grid % 32;
}

static void enter_in_patches(PieceIndex *index, const Piece *piece, GridSet grid)
{
    const Box cells = index_patches_of(piece->range);
    index->traits |= piece->traits;
    if (cell_count(cells) > MOST_PATCHES_A_PIECE) {
        index->vast_traits |= piece->traits;
        index->vast_grids |= grid;
        return;
    }
    for (int64_t row = cells.bottom; row <= cells.top; row++) {
        for (int64_t column = cells.left; column <= cells.right; column++) {
            Traits *patch = index_patch_at(index, column, row);
            *patch |= piece->traits;
            index->patch_grids[patch - index->patches] |= grid;
        }
    }
}

static void build_patches(PieceIndex *index)
{
    index->patch_mask = 16 * (index->bucket_mask + 1) - 1;
    index->patches = mem_alloc((size_t)index->patch_mask + 1, sizeof *index->patches);
    index->patch_grids = mem_alloc((size_t)index->patch_mask + 1, sizeof *index->patch_grids);
    for (int number = 0; number < index->grid_count; number++) {
        const IndexGrid *grid = &index->grids[number];
        for (int32_t i = grid->first; i < grid->first + grid->count; i++)
            enter_in_patches(index, &index->pieces[index->members[i]], grid_bit(number));
    }
}

static bool too_many_patches(Box cells)
{
    return cells.right - cells.left > MOST_PATCHES_ASKED ||
           cells.top - cells.bottom > MOST_PATCHES_ASKED || cell_count(cells) > MOST_PATCHES_ASKED;
}

static GridSet grids_near(const PieceQuery *query)
{
    const PieceIndex *index = query->index;
    const Box cells = index_patches_of(query->box);
    if (too_many_patches(cells))
        return ~(GridSet)0;
    GridSet near = index->vast_grids;
    for (int64_t row = cells.bottom; row <= cells.top; row++) {
        for (int64_t column = cells.left; column <= cells.right; column++)
            near |= index->patch_grids[index_patch_at(index, column, row) - index->patches];
    }
    return near;
}

Traits index_traits_in(const PieceIndex *index, Box cells)
{
    if (too_many_patches(cells))
        return index->traits;
    Traits near = index->vast_traits;
    for (int64_t row = cells.bottom; row <= cells.top; row++) {
        for (int64_t column = cells.left; column <= cells.right; column++)
            near |= *index_patch_at(index, column, row);
    }
    return near;
}

static void sort_into_grids(PieceIndex *index, size_t count)
{
    int grid_of_kind[GRID_KINDS] = {0}; /* from 1 */
    /* Noted here, since pieces are large and each pass over them is slow. */
    uint8_t *grid_of_piece = mem_alloc(count, 1);
    for (size_t i = 0; i < count; i++) {
        const Piece *piece = &index->pieces[i];
        const int kind = grid_kind(piece);
        if (!grid_of_kind[kind]) {
            index->grids[index->grid_count] =
                (IndexGrid){.x_shift = SMALLEST_SHIFT + kind / SIZES % SIZES * SHIFT_STEP,
                            .y_shift = SMALLEST_SHIFT + kind % SIZES * SHIFT_STEP,
                            .extent = piece->range};
            grid_of_kind[kind] = ++index->grid_count;
        }
        grid_of_piece[i] = (uint8_t)(grid_of_kind[kind] - 1);
        IndexGrid *grid = &index->grids[grid_of_piece[i]];
        grid->traits |= piece->traits;
        grid->extent = box_union(grid->extent, piece->range);
        grid->count++;
    }
    int32_t end = 0;
    for (int grid = 0; grid < index->grid_count; grid++)
        index->grids[grid].first = end += index->grids[grid].count;
    for (size_t i = count; i-- > 0;) {
        IndexGrid *grid = &index->grids[grid_of_piece[i]];
        index->members[--grid->first] = (int32_t)i;
    }
    free(grid_of_piece);
}

/* Runs twice: to count each bucket's entries, and then to file them from each bucket's end. */
static void visit_cells(PieceIndex *index, bool filing)
{
    for (int number = 0; number < index->grid_count; number++) {
        const IndexGrid *grid = &index->grids[number];
        for (int32_t i = grid->first + grid->count; i-- > grid->first;) {
            const int32_t piece = index->members[i];
            const Box cells = cells_of(grid, index->pieces[piece].range);
            for (int64_t row = cells.bottom; row <= cells.top; row++) {
                for (int64_t column = cells.left; column <= cells.right; column++) {
                    const uint64_t cell = cell_key(number, column, row);
                    uint32_t *start = &index->bucket_starts[bucket_of(index, cell)];
                    if (filing)
                        index->entries[--*start] = (IndexEntry){cell, piece};
                    else
                        ++*start;
                }
            }
        }
    }
}

void index_build(PieceIndex *index, const Piece *pieces, size_t count)
{
    size_t buckets = 64;
    while (buckets < 2 * count)
        buckets *= 2;
    *index = (PieceIndex){.pieces = pieces,
                          .grids = mem_alloc(GRID_KINDS, sizeof(IndexGrid)),
                          .members = mem_alloc(count, sizeof(int32_t)),
                          .bucket_starts = mem_alloc(buckets + 1, sizeof(uint32_t)),
                          .bucket_mask = (uint32_t)buckets - 1};
    sort_into_grids(index, count);
    visit_cells(index, false);
    for (size_t i = 1; i <= buckets; i++)
        index->bucket_starts[i] += index->bucket_starts[i - 1];
    index->entries = mem_alloc(index->bucket_starts[buckets], sizeof(IndexEntry));
    visit_cells(index, true);
    build_patches(index);
}

void index_free(PieceIndex *index)
{
    free(index->grids);
    free(index->members);
    free(index->entries);
    free(index->bucket_starts);
    free(index->patches);
    free(index->patch_grids);
    *index = (PieceIndex){0};
}

static void open_cell(PieceQuery *query)
{
    query->cell = cell_key(query->grid, query->column, query->row);
    const uint32_t *start = &query->index->bucket_starts[bucket_of(query->index, query->cell)];
    query->at = start[0];
    query->end = start[1];
}

static bool next_cell(PieceQuery *query)
{
    if (query->listing)
        return false;
    if (query->column < query->cells.right) {
        query->column++;
    } else if (query->row < query->cells.top) {
        query->column = query->cells.left;
        query->row++;
    } else {
        return false;
    }
    open_cell(query);
    return true;
}

static bool next_grid(PieceQuery *query)
{
    if (query->grid < 0)
        query->grids = grids_near(query);
    while (query->grid + 1 < query->index->grid_count) {
        const IndexGrid *grid = &query->index->grids[++query->grid];
        if (!(query->grids & grid_bit(query->grid)) || !(grid->traits & query->traits) ||
            !box_touches(grid->extent, query->box))
            continue;
        const Box box = query->box;
        const Box cells = cells_of(
            grid, (Box){max64(box.left, grid->extent.left), min64(box.right, grid->extent.right),
                        max64(box.bottom, grid->extent.bottom), min64(box.top, grid->extent.top)});
        query->listing = grid->count <= 4 * cell_count(cells);
        if (query->listing) {
            query->at = (uint32_t)grid->first;
            query->end = (uint32_t)(grid->first + grid->count);
        } else {
            query->cells = cells;
            query->column = cells.left;
            query->row = cells.bottom;
            open_cell(query);
        }
        return true;
    }
    return false;
}

/* A piece can be in several of the cells searched; it is reported from the first. */
static bool is_first_cell(const PieceQuery *query, const Piece *piece)
{
    const Box own = cells_of(&query->index->grids[query->grid], piece->range);
    return query->column == max64(own.left, query->cells.left) &&
           query->row == max64(own.bottom, query->cells.bottom);
}

const Piece *index_search(PieceQuery *query)
{
    const PieceIndex *index = query->index;
    do {
        while (query->at < query->end) {
            const uint32_t at = query->at++;
            if (!query->listing && index->entries[at].cell != query->cell)
                continue;
            const Piece *piece =
                &index->pieces[query->listing ? index->members[at] : index->entries[at].piece];
            if (box_touches(piece->range, query->box) && piece_is(piece, query->traits) &&
                (query->listing || is_first_cell(query, piece)))
                return piece;
        }
    } while (next_cell(query) || next_grid(query));
    return NULL;
}
