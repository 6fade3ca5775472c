#include "solver/tree.h"

#include <assert.h>
#include <stdlib.h>

#include "base/memory.h"
#include "sim/world.h"

void tree_free(Tree *tree)
{
    for (size_t i = 0; i < tree->plans.count; i++)
        recording_free(&tree->plans.items[i]);
    free(tree->plans.items);
    free(tree->items);
    free(tree->states);
    free(tree->vacant.items);
    *tree = (Tree){0};
}

NodeId tree_add(Tree *tree, Node node, const SimState *state)
{
    assert(node.parent < (NodeId)tree->count);
    const size_t size = state_size(tree->stage);
    node.state = tree->vacant.count ? tree->vacant.items[--tree->vacant.count]
                                    : (int32_t)tree->state_count++;
    tree->states = mem_reserve(tree->states, &tree->state_capacity, tree->state_count, size);
    state_copy(tree->stage, tree->states + (size_t)node.state * size, state);
    LIST_PUSH(tree, node);
    return (NodeId)tree->count - 1;
}

NodeId tree_add_planned(Tree *tree, Node node, const SimState *state, Recording plan)
{
    LIST_PUSH(&tree->plans, plan);
    node.plan = (int32_t)tree->plans.count;
    node.ticks = plan.ticks;
    return tree_add(tree, node, state);
}

static const char *packed_state(const Tree *tree, NodeId id)
{
    assert(id >= 0 && (size_t)id < tree->count && tree->items[id].state >= 0);
    return tree->states + (size_t)tree->items[id].state * state_size(tree->stage);
}

void tree_state(const Tree *tree, NodeId id, SimState *state)
{
    state_copy(tree->stage, state, packed_state(tree, id));
}

void tree_forget_state(Tree *tree, NodeId id)
{
    LIST_PUSH(&tree->vacant, tree->items[id].state);
    tree->items[id].state = -1;
}

int32_t tree_clock(const Tree *tree, NodeId id)
{
    int32_t clock;
    memcpy(&clock, packed_state(tree, id) + offsetof(SimState, clock), sizeof clock);
    return clock;
}

/* Takes the state on from the parent's, which the tree may have forgotten. */
static void record_edge(const Tree *tree, NodeId id, SimState *state, Recording *recording)
{
    const Node *node = &tree->items[id];
    if (node->plan) {
        recording_append(recording, &tree->plans.items[node->plan - 1], 0, node->ticks);
        tree_state(tree, id, state);
        return;
    }
    for (int32_t tick = 0; tick < node->ticks; tick++) {
        ButtonEvent room[2 * BUTTON_COUNT];
        const TickInput input = action_input(node->action, tick, tree->stage, &state->player, room);
        recording_add_tick(recording, input);
        world_tick(tree->stage, state, input);
    }
}

void tree_record(const Tree *tree, NodeId ancestor, NodeId id, Recording *recording)
{
    struct {
        NodeId *items;
        size_t count, capacity;
    } way = {0};
    for (; id != ancestor; id = tree->items[id].parent)
        LIST_PUSH(&way, id);
    SimState state;
    tree_state(tree, ancestor, &state);
    while (way.count > 0)
        record_edge(tree, way.items[--way.count], &state, recording);
    free(way.items);
}
