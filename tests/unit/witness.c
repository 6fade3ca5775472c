/* Whatever play can do, the solver must never call impossible. Stages are made from every piece and
 * ending, with feel numbers from their whole ranges, and played with simple and random buttons.
 * test_witness [COUNT [FIRST_SEED [BUDGET]]] runs other stages than CI does. */
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "level/feel_load.h"
#include "level/stage_variant.h"
#include "sim/world.h"
#include "solver/verdict.h"
#include "support/check.h"
#include "support/stages.h"

enum { PLAYS = 120, PLAY_TICKS = 900 };

/* As likely in the bottom hundredth of the range as in the tenth above that, or in the rest. */
static Milli anywhere_in(Random *random, Milli low, Milli high)
{
    Milli span = high - low;
    for (int64_t shrinks = random_between(random, 0, 9); shrinks > 0 && span > 100; shrinks--)
        span /= 2;
    return low + random_between(random, 0, span);
}

static void add_feel(Buffer *text, Random *random)
{
    buffer_format(text, "format %d\nfeel %s\n", (int)random_between(random, 1, 2),
                  random_between(random, 0, 2) ? feel_names[random_next(random) % SHIPPED_FEELS]
                                               : "nimble");
    const bool dash = random_between(random, 0, 3) == 0;
    const bool walls = random_between(random, 0, 3) == 0;
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        const FeelKeyInfo *info = &feel_keys[key];
        if (key == FEEL_DASH || key == FEEL_WALL_JUMP) {
            feel_write_setting(text, key, key == FEEL_DASH ? dash : walls);
        } else if (random_between(random, 0, 19) == 0) {
            const Milli value = anywhere_in(random, info->low, info->high);
            const Milli count = random_between(random, 0, 3)
                                    ? random_between(random, 0, 4) * MILLI_ONE
                                    : value / MILLI_ONE * MILLI_ONE;
            feel_write_setting(text, key, info->type == FEEL_COUNT ? count : value);
        }
    }
}

/* Now and then it is slowed, as far as a minute and more a round. */
static void add_piece(Buffer *text, Random *random, Milli width)
{
    PieceLine piece = random_piece(random, ANY_KIND);
    line_move(&piece, random_between(random, 0, width / 500) * 500,
              random_between(random, -5, 0) * MILLI_ONE);
    const int64_t slowed = random_between(random, 0, 5) ? 1 : random_between(random, 2, 30);
    for (TypeId id = piece.kind; id < TYPE_COUNT; id = line_next_type(&piece, id)) {
        const PieceType *type = piece_types[id];
        for (int i = 0; i < type_number_count(type); i++)
            piece.numbers[type->first_number + i] *=
                type->numbers[i].role == ROLE_SECONDS ? (int32_t)slowed : 1;
    }
    piece_write(text, &piece);
    buffer_add_char(text, '\n');
}

static char *stage_text(Random *random)
{
    Buffer text = {0};
    add_feel(&text, random);
    const int x = (int)random_between(random, 6, 24);
    const int y = (int)random_between(random, -5, 5);
    if (random_between(random, 0, 2))
        buffer_format(&text, "start 0 0\nisland -2 %d 0\n", (int)random_between(random, 2, x));
    else
        buffer_format(&text, "start 0 0\nrock -3 %d 0 -2\n", (int)random_between(random, 2, x));
    buffer_format(&text, "island %d %d %d\nwindmill %d %d\n", x, x + 4, y, x + 2, y);
    for (int64_t count = random_between(random, 2, 8); count > 0; count--)
        add_piece(&text, random, x * MILLI_ONE);
    return buffer_take(&text);
}

/* One way of playing: it waits, and then holds a direction and jumps to a rhythm, or fidgets. */
typedef struct {
    Random random;
    int32_t wait, ticks, rhythm, hold, fidget;
    bool left, run;
} Habit;

static Habit some_habit(Random *random, int number)
{
    Habit habit = {{random_next(random)}, .run = number % 4 != 3, .left = number % 10 == 9};
    habit.wait = number < 4 || number % 3 ? 0 : (int32_t)anywhere_in(random, 0, 6000);
    habit.ticks = habit.wait + PLAY_TICKS * (number < 8 ? 10 : 1);
    habit.rhythm = number < 4 ? 0 : (int32_t)random_between(random, 4, 90);
    habit.hold = (int32_t)random_between(random, 1, max64(habit.rhythm - 1, 1));
    habit.fidget = number >= 8 && number % 2 ? (int32_t)random_between(random, 3, 40) : 0;
    return habit;
}

static TickInput next_input(Habit *habit, int32_t tick, ButtonEvent events[8])
{
    size_t count = 0;
    const int32_t going = tick - habit->wait;
    if (going < 0)
        return (TickInput){0};
    if (going == 0 || (habit->fidget && random_between(&habit->random, 0, 30) == 0)) {
        events[count++] = (ButtonEvent){BUTTON_LEFT, habit->left};
        events[count++] = (ButtonEvent){BUTTON_RIGHT, !habit->left};
        events[count++] = (ButtonEvent){BUTTON_RUN, habit->run};
    }
    if (habit->fidget && random_between(&habit->random, 0, habit->fidget) == 0) {
        const Button button = (Button)random_between(&habit->random, 0, BUTTON_POUNCE);
        events[count++] =
            (ButtonEvent){button, button >= BUTTON_JUMP ? false : random_next(&habit->random) % 2};
        if (button >= BUTTON_JUMP)
            events[count++] = (ButtonEvent){button, true};
    }
    if (habit->rhythm && (going + 1) % habit->rhythm % habit->hold == 0)
        events[count++] = (ButtonEvent){BUTTON_JUMP, (going + 1) % habit->rhythm < habit->hold};
    return (TickInput){events, count};
}

typedef struct {
    bool won, fell;
    PieceId disproved; /* something that was called unreachable */
} Outcome;

static PieceId touched_but_unreachable(const Verdict *verdict, const SimState *state)
{
    for (PieceId id = 0; id < (PieceId)verdict->stage->pieces.count; id++) {
        const Piece *piece = stage_piece(verdict->stage, id);
        if (verdict->marks[id] == MARK_UNREACHABLE && piece->type->state == STATE_MARK &&
            state_is_marked(state, piece))
            return id;
    }
    return NO_PIECE;
}

static Outcome play_from(const Verdict *verdict, const SimState *from, Random *random)
{
    Outcome outcome = {.disproved = NO_PIECE};
    for (int number = 0; number < PLAYS; number++) {
        Habit habit = some_habit(random, number);
        SimState state = *from;
        for (int32_t tick = 0; tick < habit.ticks && !state.won_frame; tick++) {
            ButtonEvent events[8];
            world_tick(verdict->stage, &state, next_input(&habit, tick, events));
            const PieceId floor = state.player.body.floor;
            if (floor != NO_PIECE && verdict->marks[floor] == MARK_UNREACHABLE)
                outcome.disproved = floor;
        }
        outcome.won = outcome.won || state.won_frame;
        outcome.fell = outcome.fell || state.falls > from->falls;
        if (outcome.disproved == NO_PIECE)
            outcome.disproved = touched_but_unreachable(verdict, &state);
    }
    return outcome;
}

static SimState end_of(const Stage *stage, const Route *route)
{
    SimState state;
    world_start(stage, &state);
    recording_play(&route->buttons, stage, &state);
    return state;
}

/* NULL if play agrees with all of it. */
static const char *refutation(const Verdict *verdict, Random *random, bool *won)
{
    const Stage *stage = verdict->stage;
    SimState state;
    world_start(stage, &state);
    const Outcome outcome = play_from(verdict, &state, random);
    *won = outcome.won;
    if (verdict->finishable == ANSWER_YES && !end_of(stage, &verdict->route).won_frame)
        return "its route does not win";
    if (outcome.won && verdict->finishable == ANSWER_NO)
        return "play wins, with no route";
    if (outcome.disproved != NO_PIECE)
        return "play reaches what is unreachable";
    for (size_t i = 0; i < verdict->traps.count; i++) {
        state = end_of(stage, &verdict->traps.items[i].route);
        const Outcome inside = play_from(verdict, &state, random);
        if (inside.won || inside.fell)
            return "play leaves a trap";
    }
    for (size_t i = 0; i < verdict->soft_locks.count; i++) {
        state = end_of(stage, &verdict->soft_locks.items[i].route);
        world_tick(stage, &state, (TickInput){&(ButtonEvent){BUTTON_RESPAWN, true}, 1});
        if (play_from(verdict, &state, random).won)
            return "play wins from a dead end";
    }
    return NULL;
}

static long stage_count = 40, first_seed = 0;
static int64_t budget = 300000;

static void play_never_refutes_a_verdict(void)
{
    long answers[3] = {0};
    long played = 0;
    long wrong = 0;
    long open = 0;
    for (long seed = first_seed; seed < first_seed + stage_count; seed++) {
        Random random = {hash_mix(0, (uint64_t)seed)};
        char *text = stage_text(&random);
        Stage *stage = stage_of(text);
        Verdict *verdict =
            verdict_reach(stage, (VerdictOptions){.budget = budget, .extent = ASK_FINDINGS});
        bool won;
        const char *fault = refutation(verdict, &random, &won);
        if (!CHECK(!fault) || (verdict->undecided && stage_count > 40))
            printf("# seed %ld: %s%s\n%s", seed, fault ? fault : "left open",
                   verdict->finishable == ANSWER_UNDECIDED ? (won ? ", won by play" : ", windmill")
                                                           : "",
                   text);
        answers[verdict->finishable]++;
        played += won;
        wrong += fault != NULL;
        open += verdict->undecided;
        verdict_free(verdict);
        stage_free(stage);
        free(text);
    }
    printf(
        "%ld stages: %ld finishable (%ld by play), %ld with no route, %ld undecided; %ld with any "
        "question open, %ld wrong\n",
        stage_count, answers[ANSWER_YES], played, answers[ANSWER_NO], answers[ANSWER_UNDECIDED],
        open, wrong);
    CHECK(played > stage_count / 3 && answers[ANSWER_NO] > stage_count / 20);
}

int main(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0);
    stage_count = argc > 1 ? strtol(argv[1], NULL, 10) : stage_count;
    first_seed = argc > 2 ? strtol(argv[2], NULL, 10) : first_seed;
    budget = argc > 3 ? strtoll(argv[3], NULL, 10) : budget;
    RUN(play_never_refutes_a_verdict);
    return check_finish();
}
