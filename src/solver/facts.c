#include "solver/facts.h"

#include "sim/pounce.h"

Signals facts_causes(const Facts *facts, const Piece *piece)
{
    return facts->causes[piece->signals[SIGNAL_IF]] | facts->causes[piece->signals[SIGNAL_UNLESS]] |
           facts->causes[piece->signals[SIGNAL_WHEN]];
}

Length facts_throw(const Facts *facts, const Piece *piece)
{
    if (!piece_is(piece, TRAIT_LAUNCHES | TRAIT_BOUNCES))
        return 0;
    return length_from_milli(piece_number(piece, ROLE_HEIGHT)) + piece->type->throws +
           (facts->physics.pounce ? POUNCE_BOUNCE : 0);
}

Takeoff facts_takeoff_from(const Facts *facts, Box box)
{
    Takeoff takeoff = facts->usual;
    Point lift = {0, 0};
    PieceQuery query =
        stage_query(facts->stage, box_grown(box, facts->leap.x / 2, facts->leap.y, facts->leap.y),
                    TRAIT_LIFT | TRAIT_TILTED);
    for (const Piece *piece; (piece = index_next(&query));) {
        const Point fastest = facts_of(facts, piece)->fastest;
        lift = (Point){max64(lift.x, fastest.x), max64(lift.y, fastest.y)};
        takeoff.vy = piece_is(piece, TRAIT_TILTED) ? facts->utmost.vy : takeoff.vy;
    }
    takeoff.y += box.top + (facts->stage->traits & TRAIT_TILTED ? UNIT : 0);
    takeoff.jump += lift.y;
    takeoff.speed += lift.x;
    return takeoff;
}

bool facts_is_fickle(const Facts *facts, SignalId signal)
{
    return (facts->causes[signal] & facts->fickle) != 0;
}

bool facts_rule_out(const Facts *facts, const SimState *state, const Piece *piece)
{
    const SignalId on = piece->signals[SIGNAL_IF];
    const SignalId off = piece->signals[SIGNAL_UNLESS];
    return piece_is(piece, TRAIT_VANISHES) &&
           ((on != NO_SIGNAL && !state_has_signal(state, on) && !facts_is_fickle(facts, on)) ||
            (state_has_signal(state, off) && !facts_is_fickle(facts, off)) ||
            (piece_is(piece, TRAIT_BREAKS) && piece_has_changed(facts->stage, state, piece)));
}

bool facts_fix(const Facts *facts, const SimState *state, const Piece *piece)
{
    return !piece_is(piece, TRAIT_VANISHES) ||
           (!piece_is(piece, TRAIT_BOUNCES) && !state_lacks(facts->stage, state, piece) &&
            !(facts_causes(facts, piece) & facts->fickle));
}

bool change_is_kept(const Piece *changer)
{
    return piece_is(changer, TRAIT_BREAKS) ||
           (changer->type->lasts == LASTS_FROM_FLAG && !piece_number(changer, ROLE_SECONDS));
}

bool piece_has_changed(const Stage *stage, const SimState *state, const Piece *piece)
{
    for (TypeId id = piece->written.kind; id < TYPE_COUNT;
         id = line_next_type(&piece->written, id)) {
        const PieceType *type = stage->groups[id].type;
        if (type->has_changed && type->has_changed(state, piece))
            return true;
    }
    return false;
}
