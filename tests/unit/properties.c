/* What must hold on any stage under any input. Give a number of stages to run more than CI does. */
#include <stdio.h>
#include <stdlib.h>

#include "level/course.h"
#include "run/play.h"
#include "sim/surface.h"
#include "support/check.h"
#include "support/stages.h"

enum { TICKS = 500 };

static long stage_count = 600;

/* Plain geometry, apart from the simulation's own. A body may overlap a slope, and the corner of
 * rock that a slope leads onto, as long as the middle of its base is outside. */
static bool is_inside(const Stage *stage, const SimState *state, const Body *body,
                      Length half_width, Length height)
{
    const Box own = {body->at.x - half_width + 1, body->at.x + half_width - 1, body->at.y + 1,
                     body->at.y + height - 1};
    for (size_t i = 0; i < stage->pieces.count; i++) {
        const Piece *piece = &stage->pieces.items[i];
        Box box = box_moved(piece->box, state_offset(state, piece));
        if (surface_is_away(&(World){.stage = stage, .state = (SimState *)state}, piece))
            continue;
        if (piece_is(piece, TRAIT_LOOSE) && body != &state->pieces.bodies[piece->slot])
            box = box_grown(box_at(state->pieces.bodies[piece->slot].at), LOOSE_SIZE / 2, 0,
                            LOOSE_SIZE);
        else if (piece_is(piece, TRAIT_TILTED))
            box.top = piece_top_at(piece, body->at.x);
        else if (!piece_is(piece, TRAIT_SOLID))
            continue;
        const bool on_shoulder = (body->at.x < box.left && piece->shoulders[0]) ||
                                 (body->at.x > box.right && piece->shoulders[1]);
        if (!on_shoulder && box_touches(own, box))
            return true;
    }
    return false;
}

static bool all_are_outside(const Stage *stage, const SimState *state)
{
    bool outside = !is_inside(stage, state, &state->player.body, CAT_HALF_WIDTH, CAT_HEIGHT);
    for (size_t slot = 0; slot < stage->loose.count; slot++)
        outside = outside && (state->absent_bodies >> slot & 1 ||
                              !is_inside(stage, state, &state->pieces.bodies[slot], LOOSE_SIZE / 2,
                                         LOOSE_SIZE));
    return outside;
}

static void for_random_stages(bool (*holds)(const Stage *, Random *), long count)
{
    for (long seed = 0; seed < count; seed++) {
        Random random = {(uint64_t)seed};
        char *text = random_stage_text(&random);
        Stage *stage = stage_of(text);
        if (!CHECK(holds(stage, &random)))
            printf("seed %ld:\n%s", seed, text);
        stage_free(stage);
        free(text);
    }
}

static bool stays_outside_and_copies(const Stage *stage, Random *random)
{
    SimState state;
    SimState copy = {0};
    world_start(stage, &state);
    for (int tick = 0; tick < TICKS; tick++) {
        if (tick % 100 == 0)
            state_copy(stage, &copy, &state);
        ButtonEvent events[2];
        const TickInput input = random_input(random, events);
        if (world_tick(stage, &state, input) != world_tick(stage, &copy, input) ||
            state_hash(stage, &state) != state_hash(stage, &copy) ||
            !all_are_outside(stage, &state)) {
            printf("at frame %d\n", state.frame);
            return false;
        }
    }
    return true;
}

static void nothing_is_ever_inside_rock_and_copies_agree(void)
{
    for_random_stages(stays_outside_and_copies, stage_count);
}

static bool replays(const Stage *stage, Random *random)
{
    uint64_t hashes[TICKS];
    Play play = {0};
    play_start(&play, stage);
    for (int tick = 0; tick < TICKS; tick++) {
        ButtonEvent events[2];
        play_tick(&play, random_input(random, events));
        hashes[tick] = state_hash(stage, &play.state);
    }
    Buffer text = {0};
    play_write(&text, &play, true);
    Script *script = script_of(text.data);
    Diagnostics failures = {0};
    Runner runner;
    runner_start(&runner, script, &failures);
    int same = 0;
    while (runner_step(&runner) == STEP_TICKED && same < TICKS)
        same += hashes[same] == state_hash(script->stage, &runner.state);
    const bool held = same == play.recording.ticks && runner.checks > 0 && !runner.failed;
    runner_free(&runner);
    diagnostics_free(&failures);
    script_free(script);
    buffer_free(&text);
    play_free(&play);
    return held;
}

static void a_recording_replays_the_same_on_every_tick(void)
{
    for_random_stages(replays, stage_count / 6);
}

/* Its flags and fish keep their order, and all its other pieces are reversed. */
static Stage *reordered(const Stage *stage)
{
    Buffer text = {0};
    Stage headings = *stage;
    headings.pieces.count = 0;
    stage_write(&text, &headings);
    for (size_t i = 0; i < 2 * stage->pieces.count; i++) {
        const bool forward = i < stage->pieces.count;
        const Piece *piece = &stage->pieces.items[forward ? i : 2 * stage->pieces.count - 1 - i];
        if (piece_is(piece, TRAIT_CHECKPOINT | TRAIT_PRIZE) == forward) {
            piece_write(&text, &piece->written);
            buffer_add_char(&text, '\n');
        }
    }
    Stage *other = stage_of(text.data);
    buffer_free(&text);
    return other;
}

static uint64_t hash_of_places(const Stage *stage, const SimState *state)
{
    uint64_t sum = hash_mix((uint64_t)state->player.body.at.x, (uint64_t)state->player.body.at.y);
    for (size_t slot = 0; slot < stage->loose.count; slot++)
        sum += hash_mix(hash_mix(1, (uint64_t)state->pieces.bodies[slot].at.x),
                        (uint64_t)state->pieces.bodies[slot].at.y);
    return sum;
}

static bool plays_alike_in_any_order(const Stage *stage, Random *random)
{
    if (!stage_is_corrected(stage))
        return true;
    Stage *other = reordered(stage);
    SimState state;
    SimState twin;
    world_start(stage, &state);
    world_start(other, &twin);
    bool alike = course_of(stage) == course_of(other);
    for (int tick = 0; alike && tick < TICKS; tick++) {
        ButtonEvent events[2];
        const TickInput input = random_input(random, events);
        alike = world_tick(stage, &state, input) == world_tick(other, &twin, input) &&
                hash_of_places(stage, &state) == hash_of_places(other, &twin);
    }
    stage_free(other);
    return alike;
}

static void the_order_of_lines_changes_nothing_in_format_2(void)
{
    for_random_stages(plays_alike_in_any_order, stage_count);
}

static void a_reload_keeps_keys_by_name_and_its_recording_replays(void)
{
    Stage *before = stage_of("start 0 0\nisland -3 9 0\nwindmill 8 0\nkey 1 0 lost\nkey 1 0 a\n");
    Stage *after = stage_of("start 0 0\nisland -3 9 0 if a\nwindmill 8 0\nkey 7 5 b\nkey 7 7 a\n");
    static Play play;
    play_start(&play, before);
    for (int tick = 0; tick < 20; tick++)
        play_tick(&play, (TickInput){&(ButtonEvent){BUTTON_RIGHT, true}, 1});
    stage_free(before);
    play_change_stage(&play, after);
    play_tick(&play, (TickInput){0});
    CHECK(body_is_standing(&play.state.player.body));
    Buffer text = {0};
    play_write(&text, &play, true);
    CHECK_CONTAINS(text.data, "expect signal_a 1\nexpect signal_b 0\n");
    Script *script = script_of(text.data);
    Diagnostics failures = {0};
    Runner runner;
    runner_start(&runner, script, &failures);
    while (runner_step(&runner) != STEP_ENDED)
        continue;
    CHECK(runner.checks > 0 && !runner.failed);
    runner_free(&runner);
    diagnostics_free(&failures);
    script_free(script);
    buffer_free(&text);
    play_free(&play);
    stage_free(after);
}

static void the_index_finds_what_a_full_search_does(void)
{
    Random random = {5};
    Buffer text = {0};
    buffer_add_string(
        &text,
        "start 0 0\nwindmill 0 0\nrock -1000000 1000000 1000000 -1000000 move 1000 1000 99\n");
    for (int i = 0; i < 3000; i++) {
        const int x = (int)random_between(&random, -300, 300);
        const int y = (int)random_between(&random, -300, 300);
        const int width = 1 << random_between(&random, 0, 9);
        buffer_format(&text, "%s %d %d %d %d\n", i % 2 ? "rock" : "pit", x, x + width,
                      y + (1 << random_between(&random, 0, 7)), y);
    }
    Stage *stage = stage_of(text.data);
    for (int i = 0; i < 500; i++) {
        const Point at = {random_between(&random, -320, 320) * UNIT,
                          random_between(&random, -320, 320) * UNIT};
        const Box box =
            box_grown(box_at(at), UNIT << random_between(&random, 0, 8), 0, i % 20 * UNIT);
        uint64_t difference = 0;
        for (size_t id = 0; id < stage->pieces.count; id++) {
            const Piece *piece = &stage->pieces.items[id];
            difference += piece->written.kind == PIECE_ROCK && box_touches(piece->range, box)
                              ? hash_mix(1, id)
                              : 0;
        }
        PieceQuery query = stage_query(stage, box, TRAIT_SOLID);
        for (const Piece *piece; (piece = index_next(&query));)
            difference -= hash_mix(1, (uint64_t)stage_id_of(stage, piece));
        CHECK(difference == 0);
    }
    stage_free(stage);
    buffer_free(&text);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        stage_count = strtol(argv[1], NULL, 10);
    RUN(nothing_is_ever_inside_rock_and_copies_agree);
    RUN(a_recording_replays_the_same_on_every_tick);
    RUN(the_order_of_lines_changes_nothing_in_format_2);
    RUN(a_reload_keeps_keys_by_name_and_its_recording_replays);
    RUN(the_index_finds_what_a_full_search_does);
    return check_finish();
}
