#include "solver/slack.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/world.h"

/* How long after its buttons end a hop may take. */
#define PATIENCE (2 * TICKS_PER_SECOND)

#define EVENTS_RELAYING (EVENT_BOUNCED | EVENT_REFILLED)

/* Two touches of one relay are no farther apart than this. */
#define RELAY_WIDTH (5 * UNIT / 2)

bool hop_follow(Hop *hop, int32_t tick, const Body *before, const Body *after, bool fell)
{
    if (hop->takeoff < 0 && (fell || !body_is_standing(before) || !body_is_standing(after)))
        *hop = (Hop){
            .takeoff = tick, .from = before->floor, .from_at = before->at, .slack = SLACK_MOST};
    if (hop->takeoff < 0 || !(fell || body_is_standing(after)))
        return false;
    hop->landing = tick + 1;
    hop->to = fell ? NO_PIECE : after->floor;
    hop->to_at = fell ? before->at : after->at;
    return true;
}

static char *state_slot(const Trial *trial, int32_t tick)
{
    return trial->states + (size_t)tick * state_size(trial->stage);
}

static Signals signals_gained(const Trial *trial)
{
    const SignalTable *table = &trial->stage->signals;
    SimState before;
    state_copy(trial->stage, &before, state_slot(trial, trial->hop.takeoff));
    Signals gained = trial->end.signals & ~before.signals;
    for (SignalId signal = 1; gained && signal <= table->count; signal++) {
        const Signal *entry = signal_at(table, signal);
        if (entry->source == NO_PIECE || entry->user == NO_PIECE ||
            stage_piece(trial->stage, entry->source)->type->lasts != LASTS_FROM_FLAG)
            gained &= ~signal_set(signal);
    }
    return gained;
}

/* Only a piece near the hop makes it a timed one. */
static bool is_timed(const Trial *trial)
{
    const Box way =
        box_grown(box_between(trial->hop.from_at, trial->hop.to_at), 2 * UNIT, 2 * UNIT, 4 * UNIT);
    PieceQuery query = stage_query(trial->stage, way, TRAIT_MOVES | TRAIT_SWITCHED);
    return index_next_without(&query, TRAIT_PRIZE | TRAIT_DRESSING | TRAIT_PLACELESS) != NULL;
}

/* The first event that counts toward the hop's slack. Walking off an edge has none of its own, but
 * if pieces move then its timing matters, so the press that began the walk counts. */
static size_t find_first_event(const Trial *trial)
{
    const Recording *buttons = &trial->buttons;
    const size_t first = recording_first_event(buttons, trial->hop.takeoff);
    if (first < buttons->count || first == 0 || !trial->timed)
        return first;
    const TimedEvent last = buttons->items[first - 1];
    const bool sets_off = last.event.pressed && last.event.button <= BUTTON_RUN &&
                          last.tick >= trial->standing_since &&
                          last.tick >= trial->hop.takeoff - SLACK_MOST;
    return first - sets_off;
}

bool trial_open(Trial *trial, const Stage *stage, const SimState *start, const Recording *buttons,
                int32_t from)
{
    SimState *state = &trial->end;
    const Body *body = &state->player.body;
    trial->stage = stage;
    trial->standing_since = 0;
    state_copy(stage, state, start);
    trial->hop = NO_HOP;
    trial->relays.count = 0;
    Playback playback = {.recording = buttons};
    for (int32_t tick = 0; tick < buttons->ticks + PATIENCE && !state->won_frame; tick++) {
        trial->states = mem_reserve(trial->states, &trial->states_capacity,
                                    ((size_t)tick + 1) * state_size(stage), 1);
        state_copy(stage, state_slot(trial, tick), state);
        const Body before = *body;
        const SimEvents events = world_tick(stage, state, playback_next(&playback));
        const bool fell = (events & EVENT_FELL) != 0;
        if (tick >= from && (events & EVENTS_RELAYING) && !fell && !body_is_standing(body))
            LIST_PUSH(&trial->relays, tick);
        trial->spent++;
        if (tick < from && (fell || !body_is_standing(&before) || !body_is_standing(body)))
            trial->standing_since = tick + 1;
        if (tick < from || !hop_follow(&trial->hop, tick, &before, body, fell))
            continue;
        trial->buttons.count = 0;
        trial->buttons.ticks = 0;
        recording_append(&trial->buttons, buttons, 0, trial->hop.landing);
        trial->gains = signals_gained(trial);
        trial->timed = is_timed(trial);
        trial->first_event = find_first_event(trial);
        return true;
    }
    return false;
}

static bool has_arrived(const Trial *trial, const SimState *state)
{
    const Hop *hop = &trial->hop;
    const Body *body = &state->player.body;
    if (trial->keep_fish && state->fish < trial->end.fish)
        return false;
    /* A hop that takes a key or rings a bell is made for that. */
    if (trial->gains & ~state->signals)
        return false;
    if (body->floor != hop->to || hop->to == NO_PIECE)
        return state->won_frame > 0;
    /* A hop over something, from a surface to itself, must get as far as it did. A skid goes on. */
    const int direction = sign64(hop->to_at.x - hop->from_at.x);
    const Length short_by = trial->end.player.pounce == POUNCE_SKID ? 2 * UNIT : UNIT / 2;
    return hop->from != hop->to || (body->at.x - hop->to_at.x) * direction > -short_by;
}

/* Of a cat that has just come to a relay: whether the hop comes to that one after tick `since`. */
static bool has_relayed(const Trial *trial, const SimState *state, int32_t since)
{
    for (size_t i = 0; i < trial->relays.count; i++) {
        if (trial->relays.items[i] < since)
            continue;
        SimState own;
        state_copy(trial->stage, &own, state_slot(trial, trial->relays.items[i] + 1));
        if (point_distance(own.player.body.at, state->player.body.at) <= RELAY_WIDTH)
            return !(trial->keep_fish && state->fish < own.fish) &&
                   !(trial->gains & own.signals & ~state->signals);
    }
    return false;
}

/* Whether there is no more point in watching a cat whose buttons are all used. */
static bool is_lost(const Trial *trial, const Player *cat)
{
    const Stage *stage = trial->stage;
    if (trial->hop.to == NO_PIECE)
        return false;
    if (body_is_standing(&cat->body))
        return !cat->vx && !trial->timed;
    const bool could_rise =
        (stage->traits & (TRAIT_LAUNCHES | TRAIT_BOUNCES | TRAIT_BLOWS | TRAIT_TILTED)) != 0;
    const Piece *to = stage_piece(stage, trial->hop.to);
    return !could_rise && cat->body.vy < 0 &&
           cat->body.at.y < min64(to->range.bottom, trial->hop.to_at.y) - 3 * UNIT;
}

static bool works_with(Trial *trial, size_t moved, int32_t when)
{
    const Recording *buttons = &trial->buttons;
    const TimedEvent event = buttons->items[moved];
    const int32_t first = (int32_t)min64(when, event.tick);
    const int32_t last_event = (int32_t)max64(when, buttons->items[buttons->count - 1].tick);
    SimState state;
    state_copy(trial->stage, &state, state_slot(trial, first));
    size_t next = recording_first_event(buttons, first);
    for (int32_t tick = first; tick < max64(when, trial->hop.landing) + SLACK_MOST; tick++) {
        /* The moved event keeps its order among the events of its own button. */
        ButtonEvent events[4 * BUTTON_COUNT];
        size_t count = 0;
        if (tick == when && when > event.tick)
            events[count++] = event.event;
        for (; next < buttons->count && buttons->items[next].tick == tick; next++) {
            if (next != moved && count + 1 < COUNT_OF(events))
                events[count++] = buttons->items[next].event;
        }
        if (tick == when && when < event.tick)
            events[count++] = event.event;
        trial->spent++;
        const SimEvents happened = world_tick(trial->stage, &state, (TickInput){events, count});
        if (happened & EVENT_FELL)
            return trial->hop.to == NO_PIECE && state.checkpoint == trial->end.checkpoint &&
                   state.fish >= trial->end.fish;
        if (tick >= trial->hop.takeoff && has_arrived(trial, &state))
            return true;
        if ((happened & EVENTS_RELAYING) && tick >= when && has_relayed(trial, &state, event.tick))
            return true;
        if (tick >= last_event && is_lost(trial, &state.player))
            return false;
    }
    return false;
}

/* How far an event can go before it meets the same button's next one, or the trial's start. */
static int32_t room_to_move(const Trial *trial, size_t event, int direction)
{
    const Recording *buttons = &trial->buttons;
    const TimedEvent own = buttons->items[event];
    for (int64_t i = (int64_t)event + direction; i >= 0 && i < (int64_t)buttons->count;
         i += direction) {
        if (buttons->items[i].event.button == own.event.button)
            return (buttons->items[i].tick - own.tick) * direction;
    }
    return direction < 0 ? own.tick : SLACK_MOST;
}

int32_t trial_leeway(Trial *trial, size_t event, int direction, int32_t most, int32_t stride)
{
    const int32_t tick = trial->buttons.items[event].tick;
    int32_t limit = (int32_t)min64(most, room_to_move(trial, event, direction));
    int32_t good = 0;
    while (good < limit) {
        const int32_t next = (int32_t)min64(good + stride, limit);
        if (works_with(trial, event, tick + direction * next)) {
            good = next;
        } else {
            limit = next - 1;
            stride = (stride + 1) / 2;
        }
    }
    return good;
}

int32_t trial_width(Trial *trial, size_t event, int32_t most, int32_t stride)
{
    const int32_t late = trial_leeway(trial, event, 1, most - 1, stride);
    return late + 1 + trial_leeway(trial, event, -1, most - 1 - late, stride);
}

int32_t trial_slack(Trial *trial, int32_t most, int32_t stride)
{
    for (size_t event = trial->first_event; event < trial->buttons.count && most > 1; event++)
        most = trial_width(trial, event, most, stride);
    return most;
}

void trial_free(Trial *trial)
{
    recording_free(&trial->buttons);
    free(trial->states);
    free(trial->relays.items);
    *trial = (Trial){0};
}
