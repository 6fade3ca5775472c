#include "solver/agenda.h"

/* In states. */
enum {
    REVIEW_AFTER = 2000,
    STATES_A_USER = 20,
    PLAIN_HEAD_START = 30000,
    AGAIN_HEAD_START = 200000,
    COSTLY_HEAD_START = 20000,
};

void agenda_start(Agenda *agenda, const Frontier *frontier, const SimState *from)
{
    agenda->live = ~(Changes)0;
    agenda->eras_help = true;
    agenda->nearest = INT64_MAX;
    for (size_t slot = 0; slot < frontier->facts->stage->loose.count; slot++)
        agenda->roamed[slot] = box_at(from->pieces.bodies[slot].at);
}

void agenda_free(Agenda *agenda)
{
    for (Queue queue = 0; queue < QUEUE_COUNT; queue++)
        heap_free(&agenda->queues[queue]);
    heap_free(&agenda->aside);
}

static void push(Heap *heap, Chore chore)
{
    heap_push(heap, chore.priority, (int64_t)chore.node * TASK_COUNT + chore.task);
}

static Chore pop(Heap *heap)
{
    return chore_of(heap_pop(heap));
}

void agenda_add(Agenda *agenda, Chore chore)
{
    const Queue later = task_is_costly(chore.task) ? QUEUE_COSTLY : QUEUE_AGAIN;
    push(&agenda->queues[chore.priority < LATER ? QUEUE_PLAIN : later], chore);
}

void agenda_set_aside(Agenda *agenda, Chore chore)
{
    push(&agenda->aside, chore);
}

static Queue choose_queue(const Agenda *agenda)
{
    const Heap *again = &agenda->queues[QUEUE_AGAIN];
    const Heap *costly = &agenda->queues[QUEUE_COSTLY];
    const int64_t *spent = agenda->spent;
    const bool plain_is_ahead = agenda->nearest >= 0 && spent[QUEUE_AGAIN] + spent[QUEUE_COSTLY] <
                                                            spent[QUEUE_PLAIN] - PLAIN_HEAD_START;
    if (agenda_has_plain_work(agenda) && !(plain_is_ahead && (again->count || costly->count)))
        return QUEUE_PLAIN;
    if (!again->count || !costly->count)
        return again->count ? QUEUE_AGAIN : QUEUE_COSTLY;
    if (2 * spent[QUEUE_COSTLY] < spent[QUEUE_AGAIN] - AGAIN_HEAD_START)
        return QUEUE_COSTLY;
    if (spent[QUEUE_AGAIN] < spent[QUEUE_COSTLY] - COSTLY_HEAD_START)
        return QUEUE_AGAIN;
    return costly->items[0].priority < again->items[0].priority ? QUEUE_COSTLY : QUEUE_AGAIN;
}

Chore agenda_take(Agenda *agenda, int64_t now)
{
    agenda->spent[agenda->taken_from] += now - agenda->taken_at;
    agenda->taken_at = now;
    agenda->taken_from = choose_queue(agenda);
    return pop(&agenda->queues[agenda->taken_from]);
}

void agenda_note_distance(Agenda *agenda, int64_t ticks)
{
    if (ticks >= agenda->nearest)
        return;
    agenda->nearest = ticks;
    memset(agenda->spent, 0, sizeof agenda->spent);
}

void agenda_note_bodies(Agenda *agenda, const Stage *stage, const SimState *state)
{
    for (size_t slot = 0; slot < stage->loose.count; slot++)
        agenda->roamed[slot] =
            box_union(agenda->roamed[slot], box_at(state->pieces.bodies[slot].at));
}

void agenda_resume(Agenda *agenda)
{
    while (agenda->aside.count)
        agenda_add(agenda, pop(&agenda->aside));
}

static Changes live_changes(Frontier *frontier)
{
    const Facts *facts = frontier->facts;
    Changes live = 0;
    for (size_t i = 0; i < facts->users.count; i++) {
        const Piece *user = stage_piece(facts->stage, facts->users.items[i]);
        const PieceFacts *own = facts_of(facts, user);
        const Box acts = box_grown(own->chain, 0, 0, facts_throw(facts, user));
        if ((own->needs & ~live) && (piece_is(user, TRAIT_PLACELESS | TRAIT_LOOSE) ||
                                     frontier_is_near(frontier, ANY_ERA, acts, 1)))
            live |= own->needs;
    }
    return live;
}

void agenda_review(Agenda *agenda, Frontier *frontier)
{
    const Facts *facts = frontier->facts;
    const size_t bodies = facts->stage->loose.count;
    const int64_t interval = REVIEW_AFTER + STATES_A_USER * (int64_t)facts->users.count;
    if (!(facts->changers.count || bodies) ||
        (!agenda_is_empty(agenda) && frontier->now - agenda->reviewed_at < interval))
        return;
    agenda->reviewed_at = frontier->now;
    agenda->live = live_changes(frontier);
    agenda->eras_help = agenda->live || facts->races.count; /* any short cut may win a race */
    for (size_t slot = 0; slot < bodies && !agenda->eras_help; slot++)
        agenda->eras_help =
            frontier_is_near(frontier, ANY_ERA, box_grown(agenda->roamed[slot], UNIT, 0, UNIT), 1);
    if (agenda->eras_help)
        agenda_resume(agenda);
}
