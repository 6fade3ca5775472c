/* The numbers on a prop's lines. */
#include "base/memory.h"
#include "level/props/plan.h"

#define FARTHEST (PROP_MAX_REACH * MILLI_ONE)

static const struct {
    const char *what;
    Milli low, high;
    bool whole;
} ranges[] = {
    [RANGE_PLACE] = {"a coordinate", -FARTHEST, FARTHEST, false},
    [RANGE_LENGTH] = {"a radius or width", 1, FARTHEST, false},
    [RANGE_EXTENT] = {"a length", 0, FARTHEST, false},
    [RANGE_ANGLE] = {"an angle in degrees", -360 * MILLI_ONE, 360 * MILLI_ONE, false},
    [RANGE_SHARE] = {"a share", 0, MILLI_ONE, false},
    [RANGE_SCALE] = {"a size", 50, 20 * MILLI_ONE, false},
    [RANGE_SECONDS] = {"seconds", 100, 3600 * MILLI_ONE, false},
    [RANGE_SIGNED_SECONDS] = {"seconds", -3600 * MILLI_ONE, 3600 * MILLI_ONE, false},
    [RANGE_COPIES] = {"a number of copies", MILLI_ONE, 200 * MILLI_ONE, true},
    [RANGE_POINTS] = {"a number of points or teeth", 3 * MILLI_ONE, 64 * MILLI_ONE, true},
    [RANGE_SEED] = {"a seed", 0, 1000000 * MILLI_ONE, true},
};

int phrase_read(Scanner *scanner, const Phrase *phrase, double *values)
{
    Number numbers[MOST_PLAN_NUMBERS];
    const int most = phrase->most ? phrase->most : 2 * PROP_MAX_POINTS + phrase->least % 2;
    const int count = scan_numbers(scanner, numbers, phrase->least, most, phrase->usage);
    if (count < 0)
        return -1;
    const Word next = scan_peek(scanner);
    if (word_starts_number(next)) {
        if (phrase->most)
            scan_end(scanner, phrase->usage);
        else
            scan_error(scanner, next, "a line can have %d points; share them between two",
                       PROP_MAX_POINTS);
        return -1;
    }
    if (!phrase->most && (count - phrase->least) % 2) {
        scan_error(scanner, numbers[count - 1].word,
                   "the last point has an X but no Y; write \"%s\"", phrase->usage);
        return -1;
    }
    for (int i = 0; i < count; i++) {
        const Range range = i < (int)COUNT_OF(phrase->ranges) ? phrase->ranges[i] : RANGE_PLACE;
        const char *what = ranges[range].what;
        if (!scan_in_range(scanner, numbers[i], ranges[range].low, ranges[range].high, what) ||
            (ranges[range].whole && !scan_is_whole(scanner, numbers[i], what)))
            return -1;
        values[i] =
            (double)numbers[i].value / MILLI_ONE * (range == RANGE_ANGLE ? HALF_TURN / 180 : 1);
    }
    return count;
}
