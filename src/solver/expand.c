#include "solver/expand.h"

void search_expand(Search *search, NodeId id, Task task)
{
    const Node node = search->tree.items[id];
    if (node.parent != NO_NODE && table_get(&search->claims, node.key) != id + 1)
        return; /* a better way to the same state has been found since */
    search->tree.items[id].expanded = true;
    SimState state;
    tree_state(&search->tree, id, &state);
    const bool origin = node.moment == MOMENT_STANDING || node.parent == NO_NODE;
    if (task == TASK_PLAIN && node.moment == MOMENT_STANDING)
        expand_standing(search, id, &state);
    else if (task == TASK_PLAIN)
        expand_in_air(search, id, &node, &state);
    else if (task == TASK_LIMIT)
        expand_limit(search, id, &node, &state.player);
    else
        expand_flood(search, id, &state, task);
    if (origin && task != TASK_FINE && frontier_is_in_reach(&search->frontier, &state, true))
        search_queue(search, id, task == TASK_PLAIN ? TASK_COARSE : TASK_FINE, &state);
}
