/* The states that a search has kept, each with the exact way from its parent. Following the
 * parents of any node therefore gives buttons that really lead to it. */
#ifndef HOP_SOLVER_TREE_H
#define HOP_SOLVER_TREE_H

#include "script/recording.h"
#include "solver/action.h"

typedef int32_t NodeId;
#define NO_NODE (-1)

/* Why a state in the air was worth keeping, which says what is worth trying from it. */
typedef enum {
    MOMENT_STANDING,
    MOMENT_JUMP,   /* a good time for the next jump or a dash */
    MOMENT_ABOVE,  /* over something to drop onto */
    MOMENT_FREE,   /* on a wall or in moving air: anything may be right */
    MOMENT_THROWN, /* the same, just launched, bounced or refilled */
    MOMENT_BRINK,  /* a few ticks before an edge */
    MOMENT_LAUNCH, /* about to jump, in the search for the longest leap */
    MOMENT_DASH,   /* the same, about to dash */
    MOMENT_DIVE,   /* or to pounce */
} Moment;

typedef struct {
    uint64_t key;
    NodeId parent;
    int32_t ticks;    /* from the parent */
    int32_t cost;     /* from the root: ticks, and a charge for each decision */
    int32_t lateness; /* the cost since the route last reached a new place; puts it off */
    int32_t race;     /* its race_ticks */
    PieceId source;   /* what it last stood on */
    int32_t plan;     /* 0 if it came by `action`, or else its place in `plans`, from 1 */
    int32_t state;    /* its place in `states`, which only the tree sets */
    Action action;
    uint8_t moment;     /* a Moment */
    uint8_t changes;    /* how many its era has that will last */
    uint8_t long_shots; /* the directions that its TASK_LONG_SHOT is for */
    bool echo;          /* it last stood where the cat had first been in another era */
    bool poised;        /* it has only waited at the end of a walk, and perhaps leapt from there */
    bool flew;          /* on the way from the parent */
    bool expanded;
} Node;

/* Starts with only `stage` set. */
typedef struct {
    const Stage *stage;
    Node *items;
    size_t count, capacity;
    char *states; /* packed */
    size_t state_count, state_capacity;
    struct {
        int32_t *items;
        size_t count, capacity;
    } vacant; /* places among them */
    struct {
        Recording *items;
        size_t count, capacity;
    } plans;
} Tree;

void tree_free(Tree *tree);

/* Pointers to nodes do not survive this. */
NodeId tree_add(Tree *tree, Node node, const SimState *state);

/* The same for a node that is reached by these exact buttons, which the tree then owns. */
NodeId tree_add_planned(Tree *tree, Node node, const SimState *state, Recording plan);

void tree_state(const Tree *tree, NodeId id, SimState *state);

/* Makes room, for a node whose state will not be asked for again. The way through it is kept. */
void tree_forget_state(Tree *tree, NodeId id);

int32_t tree_clock(const Tree *tree, NodeId id);

/* Adds the buttons that lead from `ancestor` to `id`. */
void tree_record(const Tree *tree, NodeId ancestor, NodeId id, Recording *recording);

#endif
