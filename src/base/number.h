/* Decimal numbers to and from text, exactly, and whatever the user's locale. */
#ifndef HOP_BASE_NUMBER_H
#define HOP_BASE_NUMBER_H

#include <stdbool.h>
#include <stddef.h>

#include "base/exact.h"

/* Larger than any limit. A larger number reads as this, for the range check to refuse. */
#define NUMBER_HUGE INT64_C(1000000000000000)

/* Reads all of `text` as a number such as -3, +.5, 1,5 or 1e1, rounded to three decimals. */
bool number_parse(const char *text, size_t length, Milli *value);

typedef struct {
    char text[32];
} NumberText;

/* With no needless zeros: 1500 is "1.5". */
NumberText number_text(Milli value);

/* With exactly `decimals` decimals, of a value that is already scaled by that power of ten. */
NumberText number_fixed(int64_t scaled, int decimals);

NumberText length_text(Length length);

/* What follows a noun when there are that many. */
static inline const char *plural(int64_t count)
{
    return count == 1 ? "" : "s";
}

/* As seconds and hundredths: "7.42". */
NumberText seconds_text(int64_t ticks);

/* As minutes, seconds and hundredths: "0:07.42". */
NumberText time_text(int64_t ticks);

#endif
