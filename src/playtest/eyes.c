#include "playtest/eyes.h"

#include <stdlib.h>

#include "base/memory.h"

enum { BETWEEN_GLANCES = 4 }; /* ticks */

static bool is_covered(const Stage *stage, const SimState *state, const Piece *piece)
{
    PieceQuery query = stage_query_scenery(stage, piece->range, TRAIT_HIDES);
    for (const Piece *cover; (cover = index_next(&query));) {
        const Box both = box_union(cover->box, piece->range);
        if (memcmp(&both, &cover->box, sizeof both) == 0 &&
            !box_touches(cover->box, box_at(state->player.body.at)))
            return true;
    }
    return false;
}

static void glance(Eyes *eyes, const SimState *state)
{
    const Stage *stage = eyes->stage;
    const Box sight = camera_sight(&eyes->camera, stage);
    PieceQuery query = stage_query(stage, sight, TRAITS_ALL);
    for (const Piece *piece; (piece = index_next(&query));) {
        bool *known = &eyes->known[stage_id_of(stage, piece)];
        *known = *known ||
                 (camera_shows(sight, stage, state, piece) && !is_covered(stage, state, piece));
    }
}

Eyes eyes_open(const Stage *stage, const SimState *start)
{
    Eyes eyes = {stage, .known = mem_alloc(stage->pieces.count, sizeof *eyes.known)};
    for (PieceId id = 0; id < (PieceId)stage->pieces.count; id++) {
        const Piece *piece = stage_piece(stage, id);
        /* A crate is where the player has left it. */
        eyes.known[id] = piece_is(piece, TRAIT_LOOSE);
        if (piece->type->unseen)
            eyes.unknown |= signal_set(piece->signals[SIGNAL_GIVEN]);
    }
    camera_cut(&eyes.camera, stage, start);
    glance(&eyes, start);
    return eyes;
}

void eyes_free(Eyes *eyes)
{
    free(eyes->known);
}

void eyes_follow(Eyes *eyes, const SimState *state, SimEvents events)
{
    (events & EVENT_FELL ? camera_cut : camera_tick)(&eyes->camera, eyes->stage, state);
    if (events || state->frame % BETWEEN_GLANCES == 0)
        glance(eyes, state);
}

bool eyes_know(const Eyes *eyes, const Waypoint *waypoint)
{
    int known = 0;
    while (known < waypoint->sight_count && eyes->known[waypoint->sights[known]])
        known++;
    return known == waypoint->sight_count;
}

void eyes_learn(Eyes *eyes, const Waypoint *waypoint)
{
    for (int i = 0; i < waypoint->sight_count; i++)
        eyes->known[waypoint->sights[i]] = true;
}
