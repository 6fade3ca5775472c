/* Works out the facts of a stage. */
#include <stdlib.h>

#include "base/memory.h"
#include "solver/chains.h"
#include "solver/stacks.h"

#define LEAST_OUTSKIRTS (16 * UNIT)

/* --- Signals --- */

static Signals signals_used(const Piece *piece)
{
    return signal_set(piece->signals[SIGNAL_IF]) | signal_set(piece->signals[SIGNAL_UNLESS]) |
           signal_set(piece->signals[SIGNAL_WHEN]);
}

static void find_causes(Facts *facts)
{
    const Stage *stage = facts->stage;
    const int count = stage->signals.count;
    facts->fickle = signal_set(stage->signals.flip);
    for (SignalId signal = 1; signal <= count; signal++)
        facts->causes[signal] = signal_set(signal);
    for (const Piece *piece = stage->pieces.items;
         piece < stage->pieces.items + stage->pieces.count; piece++) {
        const SignalId given = piece->signals[SIGNAL_GIVEN];
        if (given == NO_SIGNAL)
            continue;
        facts->causes[given] |= signals_used(piece);
        facts->fickle |= piece->type->round ? signal_set(given) : 0;
    }
    for (SignalId through = 1; through <= count; through++) {
        for (SignalId signal = 1; signal <= count; signal++) {
            if (facts->causes[signal] & signal_set(through))
                facts->causes[signal] |= facts->causes[through];
        }
    }
}

/* A signal that only signs and other idle sources go by makes no difference to the cat. */
static Signals signals_that_matter(const Facts *facts)
{
    const Stage *stage = facts->stage;
    Signals matter = 0;
    for (size_t i = 0; i < stage->pieces.count; i++) {
        const Piece *piece = &stage->pieces.items[i];
        if (!piece_is(piece, TRAIT_DRESSING | TRAIT_SIGNALS))
            matter |= facts_causes(facts, piece);
    }
    return matter;
}

/* Returns the signals that the cat can turn off again. */
static Signals list_changers(Facts *facts, Changes givers[MAX_SIGNALS])
{
    const Stage *stage = facts->stage;
    const Signals matter = signals_that_matter(facts);
    const bool can_break = facts->physics.pounce || facts->physics.dash;
    Signals revocable = 0;
    for (PieceId id = 0; id < (PieceId)stage->pieces.count; id++) {
        const Piece *piece = stage_piece(stage, id);
        const SignalId given = piece->signals[SIGNAL_GIVEN];
        const bool gives = (signal_set(given) & matter) != 0;
        if (gives && piece->type->key)
            LIST_PUSH(&facts->timers, id);
        if (piece->type->race && (gives || given == NO_SIGNAL))
            LIST_PUSH(&facts->races, id);
        if (!(gives && piece->type->has_changed) && !(can_break && piece_is(piece, TRAIT_BREAKS)))
            continue;
        facts->pieces[id].bit = (Changes)1 << facts->changers.count % 64;
        LIST_PUSH(&facts->changers, id);
        if (gives)
            givers[given - 1] |= facts->pieces[id].bit;
        if (gives && (!piece->type->turn_on || piece_number(piece, ROLE_SECONDS)))
            facts->fleeting |= facts->pieces[id].bit;
        if (!piece->type->turn_on || piece->type->state != STATE_MARK)
            revocable |= signal_set(given);
    }
    return revocable;
}

static void list_users(Facts *facts)
{
    const Stage *stage = facts->stage;
    Changes givers[MAX_SIGNALS] = {0};
    const Signals revocable = list_changers(facts, givers);
    for (PieceId id = 0; id < (PieceId)stage->pieces.count; id++) {
        const Piece *piece = stage_piece(stage, id);
        PieceFacts *own = &facts->pieces[id];
        const Signals causes = piece_is(piece, TRAIT_DRESSING) ? 0 : facts_causes(facts, piece);
        own->needs = piece_is(piece, TRAIT_BREAKS) ? own->bit : 0;
        for (int signal = 0; causes && signal < stage->signals.count; signal++)
            own->needs |= causes >> signal & 1 ? givers[signal] : 0;
        if (own->needs)
            LIST_PUSH(&facts->users, id);
        const SignalId when = piece->signals[SIGNAL_WHEN];
        if (piece_moves(piece) && (signal_set(when) & revocable) && !facts_is_fickle(facts, when))
            LIST_PUSH(&facts->parked, id);
    }
}

/* --- Motion and reach --- */

static void note_rounds(PieceFacts *own, const Stage *stage, const Piece *piece)
{
    int count = 0;
    for (TypeId id = piece->written.kind; id < TYPE_COUNT;
         id = line_next_type(&piece->written, id)) {
        const PieceType *type = stage->groups[id].type;
        if (!type->round)
            continue;
        const Round round = own->rounds[count++] = type->round(piece);
        own->fastest = (Point){own->fastest.x + round.fastest.x, own->fastest.y + round.fastest.y};
        own->longest = (int32_t)max64(own->longest, round.ticks);
    }
}

static void find_reach(Facts *facts)
{
    const Stage *stage = facts->stage;
    const Physics *physics = &facts->physics;
    Point lift = {0, 0};
    Speed belt = 0;
    Length thrown = 0;
    Grade steepest = 0;
    for (size_t i = 0; i < stage->pieces.count; i++) {
        const Piece *piece = &stage->pieces.items[i];
        const Point fastest = facts->pieces[i].fastest;
        if (piece_is(piece, TRAIT_LIFT))
            lift = (Point){max64(lift.x, fastest.x), max64(lift.y, fastest.y)};
        if (piece_is(piece, TRAIT_CONVEYS))
            belt = max64(belt, abs64(speed_from_milli(piece->written.numbers[BELT_NUMBERS])));
        if (abs64(piece_grade(piece)) <= physics->climb_grade)
            steepest = max64(steepest, abs64(piece_grade(piece)));
        const Speed updraught = speed_from_milli(piece_number(piece, ROLE_SPEED_Y));
        thrown = max64(max64(thrown, facts_throw(facts, piece)),
                       physics_rise(physics->gravity, updraught));
    }
    facts->ground_speed = reach_ground_speed(physics, stage->traits, belt);
    const Speed ramp =
        physics->momentum_ticks ? mul_div(facts->ground_speed, steepest, GRADE_ONE) : 0;
    const Speed jump = max64(physics->jump_speed, physics->pounce ? physics->leap_rise : 0);
    facts->utmost = (Takeoff){2 * UNIT, ramp, jump + lift.y + 1, physics->air_jumps,
                              facts->ground_speed + lift.x};
    facts->usual = (Takeoff){UNIT, 0, jump + 1, physics->air_jumps, facts->ground_speed};
    const Envelope usual = envelope_of(physics, facts->usual);
    facts->leap = (Point){envelope_width(&usual, UNIT), min64(usual.top, BOUNDLESS)};
    Takeoff takeoff = facts->utmost;
    const Envelope leap = envelope_of(physics, takeoff);
    const Length depth = stage->extent.top - max64(stage->extent.bottom - UNIT, stage->abyss);
    facts->farthest = (Point){envelope_width(&leap, -depth) + 2 * UNIT, min64(leap.top, BOUNDLESS)};

    /* A feel may have a thousand air jumps, but two are all that need be made above everything. */
    takeoff.air_jumps = (int32_t)min64(takeoff.air_jumps, 2);
    const Length outskirts =
        max64(LEAST_OUTSKIRTS, max64(leap.dashes, leap.speed * TICKS_PER_SECOND / 2));
    facts->bounds = box_grown(stage->extent, outskirts, 0,
                              LEAST_OUTSKIRTS + thrown + envelope_of(physics, takeoff).top);
    facts->longest_flight =
        reach_longest_flight(physics, stage->extent.top + thrown - stage->abyss);
}

Facts *facts_create(const Stage *stage, Buttons without)
{
    Facts *facts = mem_alloc(1, sizeof *facts);
    Physics *physics = &facts->physics;
    facts->stage = stage;
    facts->without = without;
    *physics = stage->physics;
    physics->run_speed = without & HELD(BUTTON_RUN) ? physics->walk_speed : physics->run_speed;
    physics->dash = physics->dash && !(without & HELD(BUTTON_DASH));
    physics->pounce = physics->pounce && !(without & HELD(BUTTON_POUNCE));

    facts->pieces = mem_alloc(stage->pieces.count, sizeof *facts->pieces);
    for (size_t i = 0; i < stage->pieces.count; i++) {
        facts->pieces[i].chain = stage->pieces.items[i].range;
        note_rounds(&facts->pieces[i], stage, &stage->pieces.items[i]);
    }
    find_causes(facts);
    list_users(facts);
    find_reach(facts);
    stacks_count(facts);
    chains_join(facts);
    return facts;
}

void facts_free(Facts *facts)
{
    if (!facts)
        return;
    free(facts->pieces);
    free(facts->changers.items);
    free(facts->users.items);
    free(facts->timers.items);
    free(facts->races.items);
    free(facts->parked.items);
    free(facts);
}
