/* The campaign's rules can fail: each is shown a stage that breaks it, and one that does not. */
#include "support/design.h"
#include "support/check.h"
#include "support/stages.h"

#define START "start 0 0\nisland -3 3 0\n"

static void a_flag_in_a_bees_way_is_unsafe(void)
{
    Stage *stage = stage_of(START "island 5 19 0\nflag 6 0\nflag 9 0\nwindmill 18 0\n"
                                  "bee 14 0.5 move -6 0 30\n");
    const Piece *unsafe = design_unsafe_checkpoint(stage);
    CHECK(unsafe && unsafe->line == 5);
    stage_free(stage);
}

static void a_rhythm_wins_even_gaps_but_not_a_turn(void)
{
    Stage *even = stage_of(START "island 6 9 0\nisland 12 19 0\nwindmill 16 0\n");
    Stage *turn = stage_of(START "island 6 9 2\nisland -3 3 4.5\nwindmill -1 4.5\n");
    CHECK(design_winning_rhythm(even) && !design_winning_rhythm(turn));
    stage_free(even);
    stage_free(turn);
}

static void only_what_is_named_is_taken_away(void)
{
    Stage *stage = stage_of(START "island 6 9 0 move 1 0 2\nbee 5 5 move 1 0 2\nwindmill 2 0\n");
    Stage *less = design_without(stage, word_from("lift"));
    CHECK(less->pieces.count == 4 && less->groups[ENDING_MOVE].count == 1 &&
          (less->moving_traits & TRAIT_HURTS));
    CHECK(!design_without(stage, word_from("spring")));
    stage_free(less);
    stage_free(stage);
}

int main(void)
{
    RUN(a_flag_in_a_bees_way_is_unsafe);
    RUN(a_rhythm_wins_even_gaps_but_not_a_turn);
    RUN(only_what_is_named_is_taken_away);
    return check_finish();
}
