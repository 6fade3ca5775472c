/* An ending: rock that a pounce or a dash breaks, and goes on through. */
#include "pieces/brittle.h"

#include "sim/surface.h"

static void shatter(World *world, const Group *rocks)
{
    (void)rocks;
    const Point at = world->state->player.body.at;
    const Point into = {at.x + world->strike.x, at.y + world->strike.y};
    SurfaceQuery query;
    surface_query(&query, world, world->stage->start, box_at(into), TRAIT_BREAKS);
    for (const Surface *rock; (rock = surface_next(&query));) {
        if (!piece_is(rock->piece, TRAIT_BREAKS) || !surface_holds(rock, into))
            continue;
        slot_set(world->state->pieces.marks, rock->piece->cells[cell_number(ENDING_BRITTLE)]);
        world->gave_way = true;
        world->events |= EVENT_BROKE;
    }
}

const PieceType brittle_type = {
    .name = "brittle",
    .usage = "brittle",
    .plural = "brittle rocks",
    .limit = 1024,
    .ends = TRAIT_SOLID,
    .spares = TRAIT_TILTED,
    .verb = "be brittle",
    .traits = TRAIT_BREAKS | TRAIT_VANISHES,
    .state = STATE_MARK,
    .lasts = LASTS_FROM_FLAG,
    .rules[ON_STRIKE] = shatter,
    .is_gone = brittle_is_broken,
    .has_changed = brittle_is_broken,
    .toggle = "Brittle",
    .toggle_tip = "A pounce or a dash breaks it.",
};
