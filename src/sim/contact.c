#include "sim/contact.h"

#include "sim/world.h"

const Piece *cat_contact(const Stage *stage, SimState *state, SimEvents events)
{
    const Player *cat = &state->player;
    if (body_is_standing(&cat->body))
        return stage_piece(stage, cat->body.floor);
    const Traits traits = (events & EVENT_LAUNCHED ? TRAIT_LAUNCHES : 0) |
                          (world_air(stage, state).y > 0 ? TRAIT_BLOWS : 0) |
                          (cat->wall_side || (events & EVENT_WALL_JUMPED) ? TRAIT_SOLID : 0);
    PieceQuery query =
        stage_query(stage, box_grown(box_at(cat->body.at), UNIT, UNIT, UNIT), traits);
    return traits ? index_next(&query) : NULL;
}
