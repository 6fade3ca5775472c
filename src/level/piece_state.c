#include "level/piece_state.h"

#include <assert.h>

static void add_group(StateLayout *layout, TypeId id, Group *group, Piece *pieces)
{
    static const size_t cell_bits[STATE_FORMS] = {
        [STATE_BODY] = 8 * sizeof(Body), [STATE_TIMER] = 16, [STATE_MARK] = 1};
    const size_t bits = cell_bits[group->type->state];
    group->first_cell = (8 * layout->size + bits - 1) / bits;
    assert(group->type->state != STATE_BODY || group->first_cell == 0);
    size_t cell = group->first_cell;
    for (size_t i = 0; i < group->count; i++) {
        Piece *piece = &pieces[group->items[i]];
        piece->cells[cell_number(id)] = (uint16_t)cell;
        cell += piece_cell_count(piece, id);
    }
    layout->order[layout->count++] = id;
    layout->size = (cell * bits + 7) / 8;
}

static void add_groups(StateLayout *layout, Group groups[TYPE_COUNT], Piece *pieces, Lasting lasts)
{
    for (StateForm form = STATE_BODY; form < STATE_FORMS; form++) {
        for (TypeId id = 0; id < TYPE_COUNT; id++) {
            if (groups[id].count && groups[id].type->state == form &&
                groups[id].type->lasts == lasts)
                add_group(layout, id, &groups[id], pieces);
        }
    }
}

/* Ends a part where a cell of any form can begin. Returns the size so far. */
static size_t end_part(StateLayout *layout)
{
    layout->size = (layout->size + sizeof(int32_t) - 1) / sizeof(int32_t) * sizeof(int32_t);
    return layout->size;
}

StateLayout piece_states_lay_out(Group groups[TYPE_COUNT], Piece *pieces, size_t clock_count)
{
    StateLayout layout = {.clock_count = clock_count};
    add_groups(&layout, groups, pieces, LASTS_A_TRY);
    layout.first_clock = end_part(&layout) / sizeof(int32_t);
    layout.fresh_size = layout.size += clock_count * sizeof(int32_t);
    add_groups(&layout, groups, pieces, LASTS_FROM_FLAG);
    layout.flagged_size = end_part(&layout) - layout.fresh_size;
    layout.size += layout.flagged_size;
    add_groups(&layout, groups, pieces, LASTS_THE_RUN);
    assert(layout.size <= PIECE_STATE_BYTES);
    return layout;
}
