#include "solver/route.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sim/world.h"

void route_trace(Route *route, const Stage *stage)
{
    SimState start;
    world_start(stage, &start);
    route_trace_from(route, stage, &start);
}

void route_trace_from(Route *route, const Stage *stage, const SimState *start)
{
    route->cursor = *start;
    SimState state = route->cursor;
    const Body *body = &state.player.body;
    Hop hop = NO_HOP;
    LIST_PUSH(&route->path, body->at);
    for (Playback playback = {.recording = &route->buttons};
         playback.tick < route->buttons.ticks;) {
        const Body before = *body;
        const bool fell = (world_tick(stage, &state, playback_next(&playback)) & EVENT_FELL) != 0;
        LIST_PUSH(&route->path, body->at);
        if (hop_follow(&hop, playback.tick - 1, &before, body, fell)) {
            LIST_PUSH(&route->hops, hop);
            hop = NO_HOP;
        }
    }
    route->fish = state.fish;
    route->falls = state.falls;
    route->checkpoint = state.checkpoint;
    route->won = state.won_frame > 0;
    route->slack = SLACK_MOST;
}

int64_t route_measure_next(Route *route, const Stage *stage, int32_t most)
{
    if (route->measured == route->hops.count)
        return 0;
    Hop *hop = &route->hops.items[route->measured];
    route->playback.recording = &route->buttons;
    while (route->playback.tick < hop->takeoff - TRIAL_LEAD)
        world_tick(stage, &route->cursor, playback_next(&route->playback));
    Recording buttons = {0};
    recording_append(&buttons, &route->buttons, route->playback.tick, hop->landing);
    route->trial.spent = 1;
    if (trial_open(&route->trial, stage, &route->cursor, &buttons,
                   hop->takeoff - route->playback.tick))
        hop->slack = trial_slack(&route->trial, most, 1);
    recording_free(&buttons);
    if (hop->slack < route->slack) {
        route->slack = hop->slack;
        route->tightest = route->measured;
    }
    route->measured++;
    return route->trial.spent;
}

static WordText destination(const Stage *stage, const Hop *hop)
{
    return hop->to == NO_PIECE ? (WordText){"the last flag"}
                               : piece_mention(stage_piece(stage, hop->to));
}

void hop_describe(Buffer *out, const Stage *stage, const Hop *hop)
{
    buffer_format(out, "from %s",
                  hop->from == NO_PIECE ? "the air"
                                        : piece_mention(stage_piece(stage, hop->from)).text);
    if (hop->to != hop->from || hop->to == NO_PIECE)
        buffer_format(out, " to %s", destination(stage, hop).text);
    else
        buffer_format(out, " at x %s to x %s", length_text(hop->from_at.x).text,
                      length_text(hop->to_at.x).text);
}

void route_write(Buffer *out, const Route *route, const Stage *stage)
{
    const Recording *buttons = &route->buttons;
    int32_t written = 0;
    for (const Hop *hop = route->hops.items; hop < route->hops.items + route->hops.count; hop++) {
        /* A hop's lines run on to the next hop's first event, so that no wait is split in two. */
        const size_t next = recording_first_event(buttons, hop->landing);
        const int32_t end = next < buttons->count ? buttons->items[next].tick : buttons->ticks;
        if (end <= written)
            continue;
        buffer_format(out, "\n# To %s\n", destination(stage, hop).text);
        recording_write(out, buttons, written, end);
        written = end;
    }
    if (written < buttons->ticks) {
        buffer_add_string(out, route->won ? "\n# To the windmill\n" : "\n# To the end\n");
        recording_write(out, buttons, written, buttons->ticks);
    }
    buffer_format(out, "\nexpect won %d\nexpect falls %d\n", route->won, route->falls);
    if (!route->won)
        buffer_format(out, "expect checkpoint %d\n", route->checkpoint);
    if (stage->fish.count)
        buffer_format(out, "expect fish %d\n", route->fish);
}

void route_free(Route *route)
{
    recording_free(&route->buttons);
    free(route->hops.items);
    free(route->path.items);
    trial_free(&route->trial);
    *route = (Route){0};
}
