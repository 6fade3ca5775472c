#include "level/piece_state.h"

#include <assert.h>

static void add_group(StateLayout *layout, TypeId id, Group *group, Piece *pieces)
{
    static const size_t cell_bits[STATE_FORMS] = {
        [STATE_BODY] = 8 * sizeof(Body), [STATE_TIMER] = 16, [STATE_MARK] = 1};
    const size_t bits = cell_bits[group->type->state];
    group->first_cell = (8 * layout->size + bits - 1) / bits;
    assert(group->type->state != STATE_BODY || group->first_cell == 0);
    for (size_t i = 0; i < group->count; i++)
        pieces[group->items[i]].cells[cell_number(id)] = (uint16_t)(group->first_cell + i);
    layout->order[layout->count++] = id;
    layout->size = ((group->first_cell + group->count) * bits + 7) / 8;
    layout->fresh_size = group->type->kept ? layout->fresh_size : layout->size;
    assert(layout->size <= PIECE_STATE_BYTES);
}

StateLayout piece_states_lay_out(Group groups[TYPE_COUNT], Piece *pieces)
{
    StateLayout layout = {0};
    for (int kept = 0; kept < 2; kept++) {
        for (StateForm form = STATE_BODY; form < STATE_FORMS; form++) {
            for (TypeId id = 0; id < TYPE_COUNT; id++) {
                if (groups[id].count && groups[id].type->state == form &&
                    groups[id].type->kept == kept)
                    add_group(&layout, id, &groups[id], pieces);
            }
        }
    }
    return layout;
}
