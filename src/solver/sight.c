#include "solver/sight.h"

#include "base/memory.h"
#include "sim/camera.h"
#include "sim/contact.h"
#include "sim/world.h"

/* In ticks. */
enum { LONGEST_WAIT = 60 * TICKS_PER_SECOND, BETWEEN_LOOKS = 10 };

enum { LONGEST_CHAIN = 8 };

/* From the cat's feet to one that it has just touched. */
#define RELAY_REACH (3 * UNIT / 2)

static void set_clock(SimState *state, const Piece *piece, int32_t clock)
{
    if (piece->signals[SIGNAL_WHEN] == NO_SIGNAL)
        state->clock = clock;
    else
        state->pieces.clocks[piece->clock_cell] = clock;
}

/* The point of its top that is at `x` where it is written. */
static Point top_in(const SimState *state, const Piece *piece, Length x)
{
    if (piece_is(piece, TRAIT_LOOSE)) {
        const Point base = state->pieces.bodies[piece->slot].at;
        return (Point){base.x, base.y + LOOSE_SIZE};
    }
    const Point offset = state_offset(state, piece);
    return (Point){x + offset.x, piece_top_at(piece, x) + offset.y};
}

static Length middle_of(const SimState *state, const Piece *piece)
{
    return piece_is(piece, TRAIT_LOOSE) ? state->pieces.bodies[piece->slot].at.x
                                        : (piece->range.left + piece->range.right) / 2;
}

/* Nothing outside it can be seen from the piece, however the view leans. */
static Box farthest_sight(const Piece *piece)
{
    return box_grown(piece->range, CAMERA_WIDTH, CAMERA_HEIGHT, CAMERA_HEIGHT);
}

static bool shows_at_rest(const Stage *stage, SimState *state, Point feet, const Piece *piece)
{
    Camera camera = {0};
    state->player.body.at = feet;
    camera_cut(&camera, stage, state);
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) /* it dips toward lower ground */
        camera_tick(&camera, stage, state);
    return camera_shows(camera_sight(&camera, stage), stage, state, piece);
}

static bool shows_in_time(const Stage *stage, const SimState *state, const Piece *from,
                          const Piece *to)
{
    if (!piece_is(from, TRAIT_LOOSE) && !piece_is(to, TRAIT_LOOSE) &&
        !box_touches(farthest_sight(from), to->range))
        return false;
    const Length aim = middle_of(state, to);
    const int8_t facing = aim > middle_of(state, from) ? 1 : -1;
    const Length edge = facing > 0 ? from->box.right : from->box.left;
    const Length nearest = clamp64(aim, from->box.left, from->box.right);
    const int64_t longest = from->period && to->period && from->period != to->period
                                ? LONGEST_WAIT
                                : min64(max64(from->period, to->period), LONGEST_WAIT);
    SimState waiting;
    state_copy(stage, &waiting, state);
    waiting.player = (Player){.body.floor = stage_id_of(stage, from), .facing = facing};
    for (int32_t clock = 0; clock <= longest; clock += BETWEEN_LOOKS) {
        set_clock(&waiting, from, clock);
        set_clock(&waiting, to, clock);
        if (shows_at_rest(stage, &waiting, top_in(&waiting, from, edge), to) ||
            (nearest != edge &&
             shows_at_rest(stage, &waiting, top_in(&waiting, from, nearest), to)))
            return true;
    }
    return false;
}

static bool is_among(const Piece *piece, const Piece *const *pieces, size_t count)
{
    while (count && pieces[count - 1] != piece)
        count--;
    return count > 0;
}

bool sight_leads_to(const Stage *stage, const SimState *state, const Piece *from, const Piece *to)
{
    const Piece *links[LONGEST_CHAIN] = {from};
    size_t count = 1;
    for (size_t i = 0; i < count; i++) {
        if (shows_in_time(stage, state, links[i], to))
            return true;
        PieceQuery query = stage_query(stage, farthest_sight(links[i]),
                                       TRAIT_LAUNCHES | TRAIT_REFILLS | TRAIT_BLOWS);
        for (const Piece *next; count < LONGEST_CHAIN && (next = index_next(&query));) {
            const bool lifts = !piece_is(next, TRAIT_BLOWS) || piece_number(next, ROLE_SPEED_Y) > 0;
            if (lifts && !is_among(next, links, count) &&
                shows_in_time(stage, state, links[i], next))
                links[count++] = next;
        }
    }
    return false;
}

/* A player takes aim afresh from a relay, as from the ground. */
static const Piece *contact_or_relay(const Stage *stage, SimState *state, SimEvents events)
{
    const Piece *met = cat_contact(stage, state, events);
    if (met || !(events & (EVENT_BOUNCED | EVENT_REFILLED)))
        return met;
    const Box near =
        box_grown(box_at(state->player.body.at), RELAY_REACH, RELAY_REACH, RELAY_REACH);
    PieceQuery query = stage_query(stage, near, TRAIT_REFILLS);
    return index_next(&query);
}

/* How things were when the cat last had something to go from. */
typedef struct {
    const Piece *piece; /* NULL if it was put down in the air, which is no leap */
    Box sight;
    bool daring; /* it has since passed over ground that it could have come down on */
    SimState state;
} Takeoff;

static bool is_over_seen_ground(const Stage *stage, const SimState *state, const Takeoff *takeoff)
{
    const Point at = state->player.body.at;
    if (abs64(at.x - takeoff->state.player.body.at.x) <= 2 * UNIT)
        return false;
    PieceQuery query = stage_query(stage, box_grown(box_at(at), 0, 12 * UNIT, 0), TRAITS_GROUND);
    for (const Piece *ground; (ground = index_next(&query));) {
        const Point offset = state_offset(state, ground);
        const Length x = at.x - offset.x;
        if (ground != takeoff->piece && x > ground->box.left && x < ground->box.right &&
            piece_top_at(ground, x) + offset.y < at.y &&
            camera_shows(takeoff->sight, stage, &takeoff->state, ground))
            return true;
    }
    return false;
}

static bool is_blind(const Stage *stage, const Takeoff *takeoff, const Piece *met)
{
    return takeoff->piece && met != takeoff->piece && !takeoff->daring &&
           !camera_shows(takeoff->sight, stage, &takeoff->state, met) &&
           !shows_in_time(stage, &takeoff->state, takeoff->piece, met);
}

static void note_takeoff(Takeoff *takeoff, const Stage *stage, const SimState *state,
                         const Camera *camera, const Piece *piece)
{
    takeoff->piece = piece;
    takeoff->sight = camera_sight(camera, stage);
    takeoff->daring = false;
    state_copy(stage, &takeoff->state, state);
}

Leaps sight_blind_leaps(const Stage *stage, const Recording *buttons)
{
    Leaps leaps = {0};
    Camera camera = {0};
    SimState state;
    Takeoff takeoff;
    world_start(stage, &state);
    camera_cut(&camera, stage, &state);
    note_takeoff(&takeoff, stage, &state, &camera, cat_contact(stage, &state, 0));
    for (Playback playback = {.recording = buttons}; playback.tick < buttons->ticks;) {
        const SimEvents events = world_tick(stage, &state, playback_next(&playback));
        const bool fell = (events & EVENT_FELL) != 0;
        const Piece *met = contact_or_relay(stage, &state, events);
        (fell ? camera_cut : camera_tick)(&camera, stage, &state);
        if (met && !fell && is_blind(stage, &takeoff, met))
            LIST_PUSH(&leaps, (Leap){takeoff.piece, met, takeoff.state.player.body.at,
                                     takeoff.state.frame});
        if (met || fell)
            note_takeoff(&takeoff, stage, &state, &camera, met);
        else
            takeoff.daring = takeoff.daring || is_over_seen_ground(stage, &state, &takeoff);
    }
    return leaps;
}
