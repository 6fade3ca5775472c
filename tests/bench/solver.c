/* How long the solver takes, beside the quick route's playing time: bench_solver [STAGE...]. With
 * no stage it makes its own. "bench_solver --print SCENES" prints one of those. */
#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "level/piece_line.h"
#include "level/stage_variant.h"
#include "platform/host.h"
#include "platform/window.h"
#include "playtest/report.h"
#include "run/hint.h"
#include "sim/world.h"
#include "solver/verdict.h"
#include "support/long_stages.h"
#include "support/stages.h"

static double seconds_since(Nanoseconds start)
{
    return (double)(window_time() - start) / (double)SECOND;
}

/* From every two seconds of the route. It thinks for a slice in each frame. */
static void measure_hints(const Stage *stage, const Recording *route)
{
    double longest = 0;
    int failed = 0;
    Play play = {.stage = stage};
    world_start(stage, &play.state);
    for (Playback playback = {.recording = route}; playback.tick < route->ticks;) {
        if (playback.tick % (2 * TICKS_PER_SECOND) == 0) {
            Hint hint = {0};
            double waited = 0;
            for (hint_start(&hint, &play); hint.phase == HINT_THINKING;) {
                const Nanoseconds start = window_time();
                failed += !hint_tick(&hint, &play);
                waited += fmax(seconds_since(start), 1.0 / TICKS_PER_SECOND);
            }
            longest = fmax(longest, waited);
            hint_forget(&hint);
        }
        world_tick(stage, &play.state, playback_next(&playback));
    }
    printf("  the slowest hint %.2f s, and %d not found\n", longest, failed);
}

/* By its text, as the editor does it, so that a finding has a line to quote. */
static Stage *with_one_raised(const Stage *stage, const Piece *raised)
{
    PieceLine written = raised->written;
    line_move(&written, 0, 250);
    Buffer text = {0};
    for (int32_t line = 1; line <= source_line_count(&stage->source); line++) {
        if (line == raised->line)
            piece_write(&text, &written);
        else
            buffer_add_string(&text, source_line(&stage->source, line));
        buffer_add_char(&text, '\n');
    }
    Stage *edited = stage_of(text.data);
    buffer_free(&text);
    return edited;
}

/* Raises each of some islands that the route lands on, in turn. */
static void measure_edits(const Verdict *earlier, const Host *host)
{
    enum { EDITS = 5 };
    const Route *route = &earlier->route;
    double longest[2] = {0, 0};
    for (size_t i = 0; i < EDITS && route->hops.count; i++) {
        const PieceId to = route->hops.items[(2 * i + 1) * route->hops.count / EDITS / 2].to;
        if (to == NO_PIECE)
            continue;
        Stage *edited = with_one_raised(earlier->stage, stage_piece(earlier->stage, to));
        for (int full = 0; full < 2; full++) {
            const Nanoseconds start = window_time();
            verdict_free(
                verdict_reach(edited, (VerdictOptions){.extent = full ? ASK_EVERYTHING : ASK_ROUTE,
                                                       .host = host,
                                                       .earlier = earlier}));
            longest[full] = fmax(longest[full], seconds_since(start));
        }
        stage_free(edited);
    }
    printf("  after the slowest edit, a verdict in %.2f s and the rest in %.2f s\n", longest[0],
           longest[1]);
}

static void measure_playtest(const Stage *stage, const Host *host)
{
    PlaytestOptions options = {.runs = USUAL_RUNS, USUAL_SEED, .solver.host = host};
    Diagnostics diagnostics = {0};
    if (!skill_load(&options.skill, player_names[USUAL_PLAYER], ASSETS, &diagnostics))
        abort();
    const Nanoseconds start = window_time();
    Playtest *playtest = playtest_run(stage, options);
    Buffer summary = {0};
    playtest_describe(&summary, playtest);
    printf("  playtest %.1f s: %s\n", seconds_since(start), summary.data);
    buffer_free(&summary);
    playtest_free(playtest);
}

static void measure(const char *name, Stage *stage, bool in_window)
{
    const Host host = platform_host(ASSETS, NULL);
    SimState state;
    world_start(stage, &state);
    Nanoseconds start = window_time();
    Search *search = search_start(stage, &state, (SearchOptions){.swift = true});
    search_run(search, INT64_MAX);
    Recording route = {0};
    search_route(search, &route);
    const double solving = seconds_since(start);
    const double playing = (double)route.ticks / TICKS_PER_SECOND;
    printf("%s: a route of %.1f s\n  solve %.3f s (1/%.0f), %ld states\n", name, playing, solving,
           playing / solving, (long)search_spent(search));
    search_free(search);

    start = window_time();
    Verdict *verdict = verdict_reach(stage, (VerdictOptions){.host = &host});
    const double checking = seconds_since(start);
    const double fair = (double)verdict->route.buttons.ticks / TICKS_PER_SECOND;
    printf("  check %.3f s (1/%.1f, or 1/%.1f of its own route of %.1f s) on %d cores, %ld states, "
           "%s, %zu findings\n",
           checking, playing / checking, fair / checking, fair, host.cores, (long)verdict->spent,
           slack_text(verdict->route.slack).text, verdict->findings.count);
    if (in_window) {
        measure_hints(stage, &route);
        measure_edits(verdict, &host);
        measure_playtest(stage, &host);
    }
    recording_free(&route);
    verdict_free(verdict);
    stage_free(stage);
}

/* Frees the text. */
static void measure_text(const char *name, char *text, bool in_window)
{
    measure(name, stage_of(text), in_window);
    free(text);
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    if (argc == 3 && !strcmp(argv[1], "--print")) {
        char *text = journey_text((int)strtol(argv[2], NULL, 10));
        fputs(text, stdout);
        free(text);
        return 0;
    }
    for (int i = 1; i < argc; i++)
        measure(argv[i], stage_at(argv[i]), true);
    if (argc > 1)
        return 0;
    measure_text("every move, 18 scenes", journey_text(18), true);
    measure_text("every move, 30 scenes", journey_text(30), true);
    measure_text("12 gates", gates_text(12, false), false);
    measure_text("the same left open", gates_text(12, true), false);
    measure_text("300 islands", chain_text(300), false);
    measure_text("3,000 islands", chain_text(3000), false);
    return 0;
}
