#include "platform/governor.h"

#include "base/exact.h"

#define FRAME (SECOND / TICKS_PER_SECOND)

enum {
    SPELL = 30, /* frames */
    SPELLS_BEFORE_RISING = 10,
    MOST_DOUBLINGS = 6,
    LARGEST_DIVISOR = 4,
    FEWEST_ROWS = 360, /* text is hard to read in less */
    FEWEST_ROWS_FOR_PRINT = 720,
};

int governor_divisor_for_print(const Governor *governor, int height)
{
    return (int)clamp64(height / FEWEST_ROWS_FOR_PRINT, 1, governor_divisor(governor));
}

void governor_note(Governor *governor, FrameCost cost, int height)
{
    const int divisor = governor_divisor(governor);
    const int finer = governor->steps_down;
    /* Blurring the picture is no use if the time goes elsewhere. */
    governor->late += cost.whole > FRAME * 19 / 20 && cost.composing > cost.whole / 5;
    if (finer) {
        const Nanoseconds composing = cost.composing * divisor * divisor / finer / finer;
        governor->roomy += cost.whole - cost.composing + composing < FRAME * 7 / 10;
    }
    if (++governor->frames < SPELL)
        return;

    const Governor spell = *governor;
    *governor = (Governor){.steps_down = spell.steps_down, .rises = spell.rises};
    if (spell.late >= SPELL / 3) {
        governor->steps_down += divisor < LARGEST_DIVISOR && height / (divisor + 1) >= FEWEST_ROWS;
    } else if (spell.roomy >= SPELL * 9 / 10) {
        governor->roomy_spells = spell.roomy_spells + 1;
        if (governor->roomy_spells == SPELLS_BEFORE_RISING << spell.rises)
            *governor = (Governor){.steps_down = finer - 1,
                                   .rises = (int)min64(spell.rises + 1, MOST_DOUBLINGS)};
    }
}
