#include "script/recording.h"

#include <stdlib.h>

#include "base/memory.h"
#include "script/script.h"
#include "sim/world.h"

/* With no limit, a day of hopping would outgrow the largest file that can be read. */
#define MAX_PINNED_HOPS 10000

void recording_add_tick(Recording *recording, TickInput input)
{
    for (size_t i = 0; i < input.count; i++)
        LIST_PUSH(recording, (TimedEvent){recording->ticks, input.events[i]});
    recording->ticks++;
}

void recording_drop_tick(Recording *recording)
{
    recording->count = recording_first_event(recording, --recording->ticks);
}

void recording_play(const Recording *recording, const Stage *stage, SimState *state)
{
    for (Playback playback = {.recording = recording}; playback.tick < recording->ticks;)
        world_tick(stage, state, playback_next(&playback));
}

void recording_free(Recording *recording)
{
    free(recording->items);
    *recording = (Recording){0};
}

size_t recording_first_event(const Recording *recording, int32_t tick)
{
    size_t low = 0;
    for (size_t high = recording->count; low < high;) {
        const size_t middle = (low + high) / 2;
        if (recording->items[middle].tick < tick)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

void recording_append(Recording *recording, const Recording *other, int32_t first, int32_t end)
{
    for (size_t i = recording_first_event(other, first);
         i < other->count && other->items[i].tick < end; i++)
        LIST_PUSH(recording, (TimedEvent){other->items[i].tick - first + recording->ticks,
                                          other->items[i].event});
    recording->ticks += end - first;
}

TickInput playback_next(Playback *playback)
{
    const Recording *recording = playback->recording;
    size_t count = 0;
    while (playback->next < recording->count &&
           recording->items[playback->next].tick <= playback->tick &&
           count < COUNT_OF(playback->events))
        playback->events[count++] = recording->items[playback->next++].event;
    playback->tick++;
    return (TickInput){playback->events, count};
}

void recording_write(Buffer *out, const Recording *recording, int32_t first, int32_t end)
{
    const size_t end_event = recording_first_event(recording, end);
    int32_t now = first;
    for (size_t i = recording_first_event(recording, first); i < end_event; i++) {
        const TimedEvent *at = &recording->items[i];
        const char *button = button_names[at->event.button];
        if (at->tick > now)
            buffer_format(out, "wait %d\n", at->tick - now);
        now = at->tick;
        if (at->event.pressed && i + 1 < end_event && at[1].event.button == at->event.button &&
            !at[1].event.pressed) {
            buffer_format(out, "hold %s %d\n", button, at[1].tick - now);
            now = recording->items[++i].tick;
        } else {
            buffer_format(out, "%s %s\n", at->event.pressed ? "press" : "release", button);
        }
    }
    if (end > now)
        buffer_format(out, "wait %d\n", end - now);
}

/* A failure quotes its line, so the comment is what names the hop. */
static void pin(Buffer *out, FieldKind field, Milli value, int32_t hop, const char *moment)
{
    buffer_format(out, "expect %s %s # hop %d %s\n", fields[field].name, number_text(value).text,
                  hop, moment);
}

void recording_write_hops(Buffer *out, const Recording *recording, const Stage *stage,
                          const Placement *began)
{
    SimState state;
    world_start(stage, &state);
    placement_apply(began, stage, &state);
    const Body *cat = &state.player.body;
    Playback playback = {.recording = recording};
    Extremes flight = extremes_from(&state);
    int32_t written = 0;
    for (int32_t hop = 1; state.frame < recording->ticks && hop <= MAX_PINNED_HOPS;) {
        const bool flew = !body_is_standing(cat);
        const bool fell = world_tick(stage, &state, playback_next(&playback)) & EVENT_FELL;
        if (flew && (fell || body_is_standing(cat))) {
            recording_write(out, recording, written, flight.peak_frame);
            pin(out, FIELD_Y, length_to_milli(flight.peak), hop, "peaks");
            recording_write(out, recording, flight.peak_frame, state.frame - 1);
            const FieldKind end = fell ? FIELD_FALLS : FIELD_GROUNDED;
            const Milli value = fell ? state.falls * MILLI_ONE : MILLI_ONE;
            pin(out, end, value - MILLI_ONE, hop, "is still in the air");
            recording_write(out, recording, state.frame - 1, state.frame);
            pin(out, end, value, hop, "ends");
            pin(out, FIELD_X, length_to_milli(cat->at.x), hop, "ends");
            pin(out, FIELD_Y, length_to_milli(cat->at.y), hop++, "ends");
            written = state.frame;
        }
        if (!flew || fell || cat->at.y > flight.peak)
            flight = extremes_from(&state);
    }
    recording_write(out, recording, written, recording->ticks);
}

static void expect(Buffer *out, Field field, const SimState *state)
{
    buffer_format(out, "expect %s %s\n", field_name(field).text,
                  number_text(field_value(field, state, &(Extremes){0})).text);
}

void recording_write_expectations(Buffer *out, const Stage *stage, const SimState *state)
{
    for (FieldKind kind = 0; kind < FIELDS_TRACED; kind++)
        expect(out, field_of(kind), state);
    for (SignalId signal = 1; signal <= stage->signals.count; signal++)
        expect(out, (Field){FIELD_SIGNAL, signal, signal_at(&stage->signals, signal)->name}, state);
    if (state->sparks)
        expect(out, field_of(FIELD_SPARKS), state);
    for (int32_t body = 0; body < (int32_t)stage->loose.count; body++) {
        expect(out, (Field){FIELD_BODY_X, .which = body}, state);
        expect(out, (Field){FIELD_BODY_Y, .which = body}, state);
    }
}
