/* What every row of the table of pieces must keep to. A new row is held to it with no change here.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "editor/palette.h"
#include "level/course.h"
#include "level/stage_text.h"
#include "sim/world.h"
#include "support/check.h"
#include "support/stages.h"

#define BASE "start 0 0\nisland -9 9 0\nwindmill 8 0\n"

/* A stage can have any number of it, or none. */
static bool is_optional(TypeId id)
{
    return !piece_types[id]->required;
}

static PieceLine random_with(Random *random, TypeId id)
{
    for (int tries = 0; tries < 10000; tries++) {
        const PieceLine piece = random_piece(random, WITH_SCENERY);
        if (line_has(&piece, id))
            return piece;
    }
    printf("no random piece is a %s\n", piece_words[id]);
    exit(1);
}

static Course course_with(const PieceLine *piece)
{
    Buffer text = {0};
    buffer_add_string(&text, BASE "abyss -50\n");
    if (piece)
        piece_write(&text, piece);
    Stage *stage = stage_of(text.data);
    const Course course = course_of(stage);
    stage_free(stage);
    buffer_free(&text);
    return course;
}

static void each_row_is_whole(void)
{
    bool taken[PIECE_NUMBERS] = {false};
    for (TypeId id = 0; id < TYPE_COUNT; id++) {
        const PieceType *type = piece_types[id];
        const bool ending = id >= FIRST_ENDING;
        CHECK_TEXT(type->name, piece_words[id]);
        CHECK(!strncmp(type->usage, type->name, strlen(type->name)));
        CHECK(ending || type->traits); /* or no query would find it */
        CHECK(type->state == STATE_NONE || type->limit > 0);
        CHECK(!(type->traits & TRAIT_VANISHES) || type->is_gone || (type->traits & TRAIT_SWITCHED));
        CHECK(ending ? type->toggle != NULL : type->tools[0].name != NULL);
        const PieceLine longest = {.point_count = MOST_POINTS};
        for (int i = 0; ending && i < line_number_count(&longest, type); i++) {
            const int number = type->first_number + i;
            if (CHECK(number >= MOST_TYPE_NUMBERS && number < PIECE_NUMBERS && !taken[number]))
                taken[number] = true;
        }
    }
    for (int tool = 0; tool < tool_count(); tool++)
        CHECK(stage_text_read_piece(tool_at(tool)->line, &(PieceLine){0}));
}

static void each_type_reads_back_as_it_is_written(void)
{
    Random random = {1};
    for (TypeId id = 0; id < TYPE_COUNT; id++) {
        for (int i = 0; i < 20 && is_optional(id); i++) {
            const PieceLine piece = random_with(&random, id);
            Buffer text = {0};
            PieceLine read = {0};
            piece_write(&text, &piece);
            CHECK(stage_text_read_piece(text.data, &read) && read.kind == piece.kind &&
                  read.endings == piece.endings &&
                  !memcmp(read.numbers, piece.numbers, sizeof read.numbers));
            buffer_free(&text);
        }
    }
}

/* A stage with as many of each type that has state as a stage may hold. */
static char *fullest_text(void)
{
    Random random = {2};
    Buffer text = {0};
    buffer_add_string(&text, BASE);
    for (TypeId id = 0; id < TYPE_COUNT; id++) {
        for (int32_t i = 0; piece_types[id]->state && i < piece_types[id]->limit; i++) {
            PieceLine piece = random_with(&random, id);
            piece.endings = 0;
            for (int number = 0; number < MOST_TYPE_NUMBERS; number++) {
                if (piece_types[piece.kind]->numbers[number].role == ROLE_COUNT)
                    piece.numbers[number] = MILLI_ONE;
            }
            if (id >= FIRST_ENDING)
                line_toggle(&piece, id);
            piece_write(&text, &piece);
            buffer_add_char(&text, '\n');
        }
    }
    return buffer_take(&text);
}

static void stir(SimState *state, StateForm form, size_t cell)
{
    if (form == STATE_BODY)
        state->pieces.bodies[cell].vy++;
    else if (form == STATE_TIMER)
        state->pieces.timers[cell]++;
    else
        state->pieces.marks[cell / 8] ^= (uint8_t)(1U << cell % 8);
}

static void every_cell_of_the_fullest_stage_is_its_own_and_is_copied(void)
{
    char *text = fullest_text();
    Stage *stage = stage_of(text);
    CHECK(stage->layout.size <= PIECE_STATE_BYTES);
    int owners[8 * PIECE_STATE_BYTES] = {0}; /* of each bit */
    const size_t bits[STATE_FORMS] = {0, 8 * sizeof(Body), 16, 1};
    SimState state;
    world_start(stage, &state);
    for (TypeId id = 0; id < TYPE_COUNT; id++) {
        const StateForm form = piece_types[id]->state;
        for (size_t i = 0; form && i < stage->groups[id].count; i++) {
            const size_t cell =
                stage_piece(stage, stage->groups[id].items[i])->cells[cell_number(id)];
            for (size_t bit = cell * bits[form]; bit < (cell + 1) * bits[form]; bit++)
                CHECK(bit < COUNT_OF(owners) && owners[bit]++ == 0);
            const uint64_t before = state_hash(stage, &state);
            SimState copy = {0};
            stir(&state, form, cell);
            state_copy(stage, &copy, &state);
            CHECK(state_hash(stage, &state) != before);
            CHECK(state_hash(stage, &copy) == state_hash(stage, &state));
        }
    }
    stage_free(stage);
    free(text);
}

static void all_but_dressing_is_part_of_the_course(void)
{
    Random random = {3};
    for (TypeId id = 0; id < TYPE_COUNT; id++) {
        const PieceType *type = piece_types[id];
        if (!is_optional(id))
            continue;
        PieceLine piece = random_with(&random, id);
        while (id != ENDING_WHEN && line_has(&piece, ENDING_WHEN)) /* it needs the others */
            piece = random_with(&random, id);
        const bool dressing =
            ((type->traits | piece_types[piece.kind]->traits) & TRAIT_DRESSING) != 0;
        PieceLine without = piece;
        if (id >= FIRST_ENDING)
            line_toggle(&without, id);
        CHECK((course_with(&piece) == course_with(id >= FIRST_ENDING ? &without : NULL)) ==
              dressing);
        PieceLine renamed = piece;
        renamed.signals[type->signal_use] = word_from("other");
        CHECK(!type->names_signal || (course_with(&renamed) == course_with(&piece)) == dressing);
        for (int i = 0; i < line_number_count(&piece, type); i++) {
            PieceLine nudged = piece;
            int32_t *number = &nudged.numbers[type->first_number + i];
            const NumberInfo info = type_number(type, i);
            const bool down = info.role == ROLE_LEFT || info.role == ROLE_BOTTOM ||
                              (info.high && *number == info.high);
            *number += (down ? -1 : 1) * (info.role == ROLE_COUNT ? (int32_t)MILLI_ONE : 1);
            if (info.role == ROLE_SWITCH && dressing) /* two of a prop's rule each other out */
                continue;
            CHECK((course_with(&nudged) == course_with(&piece)) == dressing);
        }
    }
}

static void every_feel_key_is_part_of_the_course(void)
{
    Stage *stage = stage_of(BASE);
    const Course course = course_of(stage);
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        stage->feel.values[key]++;
        CHECK(course_of(stage) != course);
        stage->feel.values[key]--;
    }
    stage_free(stage);
}

int main(void)
{
    RUN(each_row_is_whole);
    RUN(each_type_reads_back_as_it_is_written);
    RUN(every_cell_of_the_fullest_stage_is_its_own_and_is_copied);
    RUN(all_but_dressing_is_part_of_the_course);
    RUN(every_feel_key_is_part_of_the_course);
    return check_finish();
}
