#include "support/design.h"

#include <stdlib.h>

#include "base/memory.h"
#include "level/signal_name.h"
#include "level/stage_variant.h"
#include "level/zones.h"
#include "sim/world.h"
#include "support/stages.h"

Route design_route(const Stage *stage, SearchOptions options, SearchStatus *status)
{
    SimState start;
    Route route = {0};
    world_start(stage, &start);
    options.swift = true;
    Search *search = search_start(stage, &start, options);
    const SearchStatus ended = search_run(search, INT64_MAX);
    if (status)
        *status = ended;
    if (search_route(search, &route.buttons))
        route_trace(&route, stage);
    search_free(search);
    return route;
}

/* Returns false if the piece goes altogether. */
static bool take_from_piece(PieceLine *piece, Word what)
{
    if (word_is(what, "lift"))
        return !(piece_from_line(piece, 0).traits & TRAIT_LIFT);
    if (word_is(what, "crumbling-island"))
        return !line_has(piece, ENDING_CRUMBLE);
    if (word_is(what, "crumbling") && line_has(piece, ENDING_CRUMBLE))
        line_toggle(piece, ENDING_CRUMBLE);
    if (word_is(what, FLIP_NAME))
        return !word_is(piece->signals[SIGNAL_IF], FLIP_NAME);
    for (TypeId ending = FIRST_ENDING; ending < TYPE_COUNT; ending++) {
        if (!word_is(what, piece_words[ending]) || !line_has(piece, ending))
            continue;
        line_toggle(piece, ending);
        if (!(piece_from_line(piece, 0).traits & TRAIT_MOVES))
            line_drop_signal(piece, SIGNAL_WHEN); /* which needs something to start */
    }
    return !word_is(what, piece_words[piece->kind]);
}

Stage *design_without(const Stage *stage, Word what)
{
    static const struct {
        const char *name, *lines;
    } moves[] = {{"jump", "set jump-speed 0\nset air-jumps 0\n"},
                 {"double-jump", "set air-jumps 0\n"},
                 {"short-hop", "set hop-cut 1\n"},
                 {"pounce", "set pounce off\n"},
                 {"momentum", "set momentum off\n"},
                 {"dash", "set dash off\n"},
                 {"wall-jump", "set wall-jump off\n"}};
    const int move = word_find(what, NAMES_IN(moves, COUNT_OF(moves)));
    Stage less = *stage;
    less.pieces.items = NULL;
    less.pieces.count = less.pieces.capacity = 0;
    bool changed = move >= 0;
    for (size_t i = 0; i < stage->pieces.count; i++) {
        Piece piece = stage->pieces.items[i];
        const bool stays = take_from_piece(&piece.written, what);
        changed =
            changed || !stays || piece.written.endings != stage->pieces.items[i].written.endings;
        if (stays)
            LIST_PUSH(&less.pieces, piece);
    }
    Buffer text = {0};
    stage_write(&text, &less);
    buffer_add_string(&text, move >= 0 ? moves[move].lines : "");
    Stage *copy = changed ? stage_of(text.data) : NULL;
    buffer_free(&text);
    free(less.pieces.items);
    return copy;
}

SimState design_play(const Stage *stage, const Recording *buttons)
{
    SimState state;
    world_start(stage, &state);
    recording_play(buttons, stage, &state);
    return state;
}

int32_t design_longest_stretch(const Stage *stage, const Recording *buttons)
{
    SimState state;
    int32_t longest = 0;
    int32_t since = 0;
    world_start(stage, &state);
    for (Playback playback = {.recording = buttons}; playback.tick < buttons->ticks;) {
        longest = (int32_t)max64(longest, ++since);
        since = world_tick(stage, &state, playback_next(&playback)) & EVENT_FLAG ? 0 : since;
    }
    return longest;
}

const Piece *design_unsafe_checkpoint(const Stage *stage)
{
    for (int32_t checkpoint = 0; checkpoint <= (int32_t)stage->flags.count; checkpoint++) {
        SimState state;
        world_start(stage, &state);
        state.checkpoint = checkpoint;
        world_tick(stage, &state, (TickInput){&(ButtonEvent){BUTTON_RESPAWN, true}, 1});
        for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++)
            world_tick(stage, &state, (TickInput){0});
        if (state.falls != 1 || !body_is_standing(&state.player.body))
            return stage_checkpoint(stage, checkpoint);
    }
    return NULL;
}

static bool rhythm_wins(const Stage *stage, Button way, int period, int held, bool run)
{
    SimState state;
    world_start(stage, &state);
    for (int tick = 0; tick < 120 * TICKS_PER_SECOND && !state.won_frame; tick++) {
        const ButtonEvent events[] = {
            {BUTTON_JUMP, tick % period == 0}, {way, true}, {BUTTON_RUN, run}};
        const bool changes = tick % period == 0 || tick % period == held;
        world_tick(stage, &state, (TickInput){events, tick ? changes : COUNT_OF(events)});
    }
    return state.won_frame > 0;
}

int design_winning_rhythm(const Stage *stage)
{
    for (int period = 4; period <= 2 * TICKS_PER_SECOND; period++) {
        const int holds[] = {2, period / 2, period - 1};
        for (size_t i = 0; i < 2 * COUNT_OF(holds); i++) {
            if (rhythm_wins(stage, BUTTON_RIGHT, period, holds[i / 2], i % 2) ||
                rhythm_wins(stage, BUTTON_LEFT, period, holds[i / 2], i % 2))
                return period;
        }
    }
    return 0;
}

int32_t design_find_comment(const Stage *stage, const char *label, int32_t after, Scanner *rest)
{
    for (int32_t line = after + 1; line <= source_line_count(&stage->source); line++) {
        const char *found = strstr(source_line(&stage->source, line), label);
        if (found && rest) {
            *rest = scanner_at(&stage->source, line, NULL);
            rest->at = found + strlen(label);
        }
        if (found)
            return line;
    }
    return 0;
}

Route design_stored_route(const Stage *stage, const char *path)
{
    Diagnostics diagnostics = {0};
    Script *script = script_load(path, &(ScriptOptions){ASSETS, &diagnostics, .undressed = true});
    diagnostics_print(&diagnostics, stdout);
    diagnostics_free(&diagnostics);
    Route route = {.trial.keep_fish = true};
    for (size_t i = 0; script && i < script->commands.count; i++) {
        const Command *command = &script->commands.items[i];
        if (command->kind == DO_BUTTON)
            LIST_PUSH(&route.buttons, (TimedEvent){route.buttons.ticks, command->event});
        route.buttons.ticks += command->kind == DO_WAIT ? command->ticks : 0;
    }
    script_free(script);
    route_trace(&route, stage);
    return route;
}

int design_count_events(const Stage *stage, const Recording *buttons, SimEvents events)
{
    SimState state;
    int count = 0;
    world_start(stage, &state);
    for (Playback playback = {.recording = buttons}; playback.tick < buttons->ticks;)
        count += (world_tick(stage, &state, playback_next(&playback)) & events) != 0;
    return count;
}

const Point *design_bare_screen(const Stage *stage, const Route *route)
{
    for (size_t tick = 0; tick < route->path.count; tick += TICKS_PER_SECOND / 2) {
        const Point *at = &route->path.items[tick];
        PieceQuery query = stage_query_scenery(
            stage, box_grown(box_at(*at), 10 * UNIT, 6 * UNIT, 6 * UNIT), ~(Traits)0);
        const Piece *piece = index_next(&query);
        while (piece && piece->written.kind != PIECE_PROP)
            piece = index_next(&query);
        if (!piece)
            return at;
    }
    return NULL;
}
