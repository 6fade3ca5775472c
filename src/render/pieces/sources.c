#include "render/pieces/sources.h"

static Length distance_to(const Piece *source, const Piece *user)
{
    const Point at = piece_point(source);
    const Box box = user->box;
    return point_distance(
        at, (Point){clamp64(at.x, box.left, box.right), clamp64(at.y, box.bottom, box.top)});
}

static void offer(SourceMemory *memory, const Stage *stage, const Piece *source, PieceId user)
{
    for (int i = 0; i < MOST_WIRES; i++) {
        if (memory->users[i] == user)
            return;
    }
    const Length distance = distance_to(source, stage_piece(stage, user));
    for (int i = MOST_WIRES; i-- > 0;) {
        const PieceId other = memory->users[i];
        if (other != NO_PIECE && distance_to(source, stage_piece(stage, other)) <= distance)
            return;
        if (i + 1 < MOST_WIRES)
            memory->users[i + 1] = other;
        memory->users[i] = user;
    }
}

static void find_users(Sources *sources, const Stage *stage, const Group *group, size_t count)
{
    /* A list of the sources of each signal, by their slots. */
    int first[MAX_SIGNALS + 1];
    int next[MOST_SOURCES];
    for (int signal = 0; signal <= MAX_SIGNALS; signal++)
        first[signal] = -1;
    for (size_t slot = 0; slot < count; slot++) {
        const SignalId signal = stage_piece(stage, group->items[slot])->signals[SIGNAL_GIVEN];
        next[slot] = first[signal];
        first[signal] = (int)slot;
        for (int i = 0; i < MOST_WIRES; i++)
            sources->items[slot].users[i] = NO_PIECE;
    }
    for (PieceId id = 0; (size_t)id < stage->pieces.count; id++) {
        const Piece *user = stage_piece(stage, id);
        for (SignalUse use = SIGNAL_IF; use < SIGNAL_USES && !art_is_unseen(user); use++) {
            for (int slot = first[user->signals[use]]; slot >= 0; slot = next[slot]) {
                if (group->items[slot] != id)
                    offer(&sources->items[slot], stage, stage_piece(stage, group->items[slot]), id);
            }
        }
    }
}

void sources_animate(Sources *sources, const Play *play, bool cut, TypeId kind)
{
    const Stage *stage = play->stage;
    const Group *group = &stage->groups[kind];
    const size_t count = (size_t)min64((int64_t)group->count, MOST_SOURCES);
    if (count && (sources->play != play || sources->stages != play->stages))
        find_users(sources, stage, group, count);
    sources->play = play;
    sources->stages = play->stages;
    for (size_t slot = 0; slot < count; slot++) {
        const Piece *source = stage_piece(stage, group->items[slot]);
        SourceMemory *memory = &sources->items[slot];
        const int32_t level = group->type->state == STATE_MARK
                                  ? state_is_marked(&play->state, source)
                                  : state_timer(&play->state, source);
        /* A timer that is rewound goes up by only one. */
        const bool changed = !level != !memory->level || level > memory->level + 1;
        if (changed || cut)
            memory->changed_at = vec_add(vec_from(piece_point(source)),
                                         vec_from(state_offset(&play->state, source)));
        memory->age = cut ? LONG_AGO : (changed ? 0 : (int32_t)min64(memory->age + 1, LONG_AGO));
        memory->level = level;
    }
}

const SourceMemory *source_memory(const Art *art, const Piece *source)
{
    const Sources *sources = art->memories[source->written.kind];
    return &sources->items[source->slot % MOST_SOURCES];
}

SourceState source_state(const Art *art, const Piece *source)
{
    const SignalLook look = switchboard_look(art, source, SIGNAL_GIVEN);
    if (art->as_written)
        return (SourceState){false, LONG_AGO, look};
    const SourceMemory *memory = source_memory(art, source);
    return (SourceState){memory->level != 0, memory->age + art->blend, look};
}
