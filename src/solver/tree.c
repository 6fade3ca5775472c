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
    *tree = (Tree){0};
}

NodeId tree_add(Tree *tree, Node node, const SimState *state)
{
    assert(node.parent < (NodeId)tree->count);
    const size_t size = state_size(tree->stage);
    tree->states = mem_reserve(tree->states, &tree->state_capacity, tree->count + 1, size);
    state_copy(tree->stage, tree->states + tree->count * size, state);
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

void tree_state(const Tree *tree, NodeId id, SimState *state)
{
    assert(id >= 0 && (size_t)id < tree->count);
    state_copy(tree->stage, state, tree->states + (size_t)id * state_size(tree->stage));
}

int32_t tree_clock(const Tree *tree, NodeId id)
{
    int32_t clock;
    memcpy(&clock, tree->states + (size_t)id * state_size(tree->stage) + offsetof(SimState, clock),
           sizeof clock);
    return clock;
}

static void record_edge(const Tree *tree, const Node *node, Recording *recording)
{
    if (node->plan) {
        recording_append(recording, &tree->plans.items[node->plan - 1], 0, node->ticks);
        return;
    }
    SimState state;
    tree_state(tree, node->parent, &state);
    for (int32_t tick = 0; tick < node->ticks; tick++) {
        ButtonEvent room[2 * BUTTON_COUNT];
        const TickInput input = action_input(node->action, tick, tree->stage, &state.player, room);
        recording_add_tick(recording, input);
        world_tick(tree->stage, &state, input);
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
    while (way.count > 0)
        record_edge(tree, &tree->items[way.items[--way.count]], recording);
    free(way.items);
}
