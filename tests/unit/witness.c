/* Whatever random play reaches, among moving pieces, wind, crates and walls, the solver must never
 * call unreachable. Give a number of stages to run more than CI does. */
#include <stdio.h>
#include <stdlib.h>

#include "level/feel_load.h"
#include "sim/world.h"
#include "solver/verdict.h"
#include "support/check.h"
#include "support/stages.h"

static char *sparse_stage_text(Random *random)
{
    Buffer text = {0};
    buffer_format(&text,
                  "feel %s\nstart 0 0\nisland -2 2 0\nisland 99 101 0\nwindmill 100 0\nset dash "
                  "%s\nset wall-jump %s\n",
                  feel_names[random_next(random) % SHIPPED_FEELS],
                  random_between(random, 0, 3) ? "off" : "on",
                  random_between(random, 0, 2) ? "off" : "on");
    for (int i = 0; i < 5; i++) {
        PieceLine piece = random_piece(random);
        const int32_t lift = (int32_t)random_between(random, -2, 4) * 1000;
        for (int value = 0; value < MOST_TYPE_NUMBERS; value++)
            piece.numbers[value] +=
                role_is_y(piece_types[piece.kind]->numbers[value].role) ? lift : 0;
        piece_write(&text, &piece);
        buffer_add_char(&text, '\n');
    }
    return buffer_take(&text);
}

/* The first piece that play reaches though it is marked unreachable, or NO_PIECE. */
static PieceId find_witness(const Verdict *verdict, Random *random)
{
    const Stage *stage = verdict->stage;
    SimState state;
    world_start(stage, &state);
    for (int tick = 0; tick < 100000; tick++) {
        ButtonEvent events[2];
        world_tick(stage, &state, random_input(random, events));
        const PieceId floor = state.player.body.floor;
        if (floor != NO_PIECE && verdict->marks[floor] == MARK_UNREACHABLE)
            return floor;
    }
    for (PieceId id = 0; id < (PieceId)stage->pieces.count; id++) {
        const Piece *piece = stage_piece(stage, id);
        if (piece->type->state == STATE_MARK && state_is_marked(&state, piece) &&
            verdict->marks[id] == MARK_UNREACHABLE)
            return id;
    }
    return NO_PIECE;
}

static long stage_count = 16;

static void nothing_that_play_reaches_is_called_unreachable(void)
{
    long decided = 0;
    for (long seed = 0, tried = 0; tried < stage_count; seed++) {
        Random random = {(uint64_t)seed};
        char *text = sparse_stage_text(&random);
        Stage *stage = stage_of(text);
        if (!search_covers(stage)) { /* it would never say no */
            stage_free(stage);
            free(text);
            continue;
        }
        tried++;
        Verdict *verdict = verdict_start(stage, (SearchOptions){.budget = 400000});
        verdict_run(verdict, INT64_MAX);
        const PieceId witness =
            verdict->finishable == ANSWER_NO ? find_witness(verdict, &random) : NO_PIECE;
        if (!CHECK(witness == NO_PIECE))
            printf("seed %ld, line %d:\n%s", seed, stage_piece(stage, witness)->line, text);
        decided += verdict->finishable == ANSWER_NO;
        verdict_free(verdict);
        stage_free(stage);
        free(text);
    }
    printf("%ld of %ld searches ran to the end\n", decided, stage_count);
    CHECK(decided > stage_count / 2);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        stage_count = strtol(argv[1], NULL, 10);
    RUN(nothing_that_play_reaches_is_called_unreachable);
    return check_finish();
}
