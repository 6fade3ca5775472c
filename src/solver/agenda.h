/* The work that a search has yet to do. Going over known ground in another era is set aside for as
 * long as no change could help: that is, while none acts near anything that is left. */
#ifndef HOP_SOLVER_AGENDA_H
#define HOP_SOLVER_AGENDA_H

#include "base/heap.h"
#include "solver/frontier.h"
#include "solver/tree.h"

/* What is to be done with a node. */
typedef enum {
    TASK_PLAIN,     /* walk, wait, and make the jumps that a player would try first */
    TASK_LONG_SHOT, /* those of them that seemed to lead nowhere just then */
    TASK_SKID,      /* pounce out of a hop, to leap or to break rock */
    TASK_LIMIT,     /* hold one direction, and try each jump and dash on every tick */
    TASK_COARSE,    /* try all the buttons every few ticks */
    TASK_FINE,
    TASK_VET,       /* measure the hop that led here, before going on from it */
    TASK_VET_AGAIN, /* the same, having been put off once */
    TASK_COUNT
} Task;

static inline bool task_is_costly(Task task)
{
    return task >= TASK_LIMIT && task <= TASK_FINE;
}

/* All plain work that leads somewhere new comes before anything with this priority. */
#define LATER (INT64_C(1) << 50)

typedef struct {
    NodeId node;
    Task task;
    int64_t priority;
} Chore;

static inline Chore chore_of(HeapItem item)
{
    return (Chore){(NodeId)(item.value / TASK_COUNT), (Task)(item.value % TASK_COUNT),
                   item.priority};
}

typedef enum {
    QUEUE_PLAIN, /* that leads somewhere new */
    QUEUE_AGAIN, /* the same, from known places in other circumstances */
    QUEUE_COSTLY,
    QUEUE_COUNT
} Queue;

/* Starts as {0}. */
typedef struct {
    Heap queues[QUEUE_COUNT], aside;
    int64_t spent[QUEUE_COUNT]; /* on each, since the cat last got nearer to its goal */
    Queue taken_from;
    int64_t taken_at;
    int64_t nearest;
    Changes live;          /* those that act near what is left */
    bool eras_help;        /* any does, or a loose body has been near it */
    Box roamed[MAX_LOOSE]; /* where each has been */
    int64_t reviewed_at;   /* in states searched */
} Agenda;

void agenda_start(Agenda *agenda, const Frontier *frontier, const SimState *from);
void agenda_free(Agenda *agenda);

void agenda_add(Agenda *agenda, Chore chore);
void agenda_set_aside(Agenda *agenda, Chore chore);

/* There must be one. They go by priority; but once the cat has stopped getting nearer to its goal
 * the queues share the time, or a hard jump would wait for all the ground and timings behind it. */
Chore agenda_take(Agenda *agenda, int64_t now);

/* The cat has stood that many ticks from its goal, as the crow flies; or -1 once it has met it. */
void agenda_note_distance(Agenda *agenda, int64_t ticks);

static inline bool agenda_has_plain_work(const Agenda *agenda)
{
    return agenda->queues[QUEUE_PLAIN].count > 0;
}

static inline size_t agenda_size(const Agenda *agenda)
{
    return agenda->queues[QUEUE_PLAIN].count + agenda->queues[QUEUE_AGAIN].count +
           agenda->queues[QUEUE_COSTLY].count;
}

static inline bool agenda_is_empty(const Agenda *agenda)
{
    return agenda_size(agenda) == 0;
}

void agenda_note_bodies(Agenda *agenda, const Stage *stage, const SimState *state);

/* Works out again, now and then, which changes could help; and takes back what was set aside if any
 * could. It always does so when the queue is empty. */
void agenda_review(Agenda *agenda, Frontier *frontier);

/* Takes it back regardless. */
void agenda_resume(Agenda *agenda);

#endif
