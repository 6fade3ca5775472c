#include "audio/tick_sounds.h"

#include "pieces/beat.h"
#include "pieces/bell.h"
#include "pieces/sparks.h"
#include "pieces/storm.h"

#define EARSHOT (14 * UNIT)
#define RUMBLE_GAP (22 * UNIT)
#define THUNDER_GAP (7 * UNIT)

enum { MOST_HEARD = 256, RUMBLE_EVERY = 75, WARNING_EVERY = BEAT_WARNING_TICKS / 3 };

static Sounds of_switching(const Piece *piece, bool comes)
{
    if (piece->type->strikes)
        return comes ? SOUNDS_OF(SOUND_STRIKE) : 0;
    return SOUNDS_OF(piece_is(piece, TRAIT_SOLID) ? SOUND_GATE : SOUND_SWAP);
}

/* A beat is heard only near what it works. */
static Sounds of_machines(HeardTick tick)
{
    Sounds sounds = 0;
    Signals near = 0;
    PieceQuery query = stage_query(
        tick.stage, box_grown(box_at(tick.after->player.body.at), EARSHOT, EARSHOT, EARSHOT),
        TRAIT_SWITCHED | TRAIT_MOVES | TRAIT_CONVEYS);
    const Piece *piece;
    for (int heard = 0; heard < MOST_HEARD && (piece = index_next(&query)); heard++) {
        for (SignalUse use = SIGNAL_IF; use < SIGNAL_USES; use++)
            near |= signal_set(piece->signals[use]);
        if (state_allows(tick.before, piece) != state_allows(tick.after, piece))
            sounds |= of_switching(piece, state_allows(tick.after, piece));
        if (!state_runs(tick.before, piece) && state_runs(tick.after, piece))
            sounds |= SOUNDS_OF(SOUND_STIR);
    }
    const int32_t left = beat_ticks_to_change(tick.stage, tick.after, near);
    return left <= BEAT_WARNING_TICKS && left % WARNING_EVERY == 0 ? sounds | SOUNDS_OF(SOUND_TICK)
                                                                   : sounds;
}

/* It ticks twice a second, and in its last second faster. */
static Sounds of_bells(HeardTick tick)
{
    const Group *bells = &tick.stage->groups[PIECE_BELL];
    for (size_t i = 0; i < bells->count; i++) {
        const Piece *bell = stage_piece(tick.stage, bells->items[i]);
        const int32_t left = state_timer(tick.after, bell);
        if (left && left < bell_ticks(bell) &&
            left % (TICKS_PER_SECOND / (left > TICKS_PER_SECOND ? 2 : 6)) == 0)
            return SOUNDS_OF(SOUND_TICK);
    }
    return 0;
}

static Sounds of_storms(HeardTick tick)
{
    const Length gap = storm_least_gap(tick.stage, tick.after);
    if (gap > RUMBLE_GAP || tick.after->clock % RUMBLE_EVERY != 1)
        return 0;
    return SOUNDS_OF(gap > THUNDER_GAP ? SOUND_RUMBLE : SOUND_THUNDER);
}

static Traits floor_traits(const Stage *stage, const SimState *state)
{
    const Body *cat = &state->player.body;
    return body_is_standing(cat) ? stage_piece(stage, cat->floor)->traits : 0;
}

static Sounds of_footing(HeardTick tick)
{
    const Traits met =
        floor_traits(tick.stage, tick.after) & ~floor_traits(tick.stage, tick.before);
    return (met & TRAIT_SLIPPERY ? SOUNDS_OF(SOUND_ICE) : 0) |
           (met & TRAIT_CONVEYS ? SOUNDS_OF(SOUND_BELT) : 0) |
           (met & TRAIT_LIFT ? SOUNDS_OF(SOUND_CREAK) : 0);
}

Sounds tick_sounds(HeardTick tick)
{
    const Sounds sounds = sounds_for(tick.events);
    if (tick.after->frame != tick.before->frame + 1) /* a pause, a rewind or a cut */
        return sounds;
    return sounds | of_footing(tick) | of_storms(tick) |
           (tick.stage->signals.count ? of_machines(tick) | of_bells(tick) : 0);
}

static int sparks_taken(const SimState *state, const Piece *trail)
{
    int taken = 0;
    for (int32_t spark = 0; spark < spark_count(trail); spark++)
        taken += spark_is_taken(state, trail, spark);
    return taken;
}

int tick_chime(HeardTick tick)
{
    /* A scale with no half steps, so it agrees with any tune. It stops two octaves up. */
    static const int scale[] = {0, 2, 5, 7, 9, 12, 14, 17, 19, 21, 24};
    enum { LAST = sizeof scale / sizeof *scale - 1 };
    const Group *trails = &tick.stage->groups[PIECE_SPARKS];
    for (size_t i = 0; i < trails->count; i++) {
        const Piece *trail = stage_piece(tick.stage, trails->items[i]);
        const int taken = sparks_taken(tick.after, trail);
        if (taken > sparks_taken(tick.before, trail))
            return scale[min64(taken - 1, LAST)];
    }
    return 0;
}
