#include "base/number.h"

#include <inttypes.h>
#include <stdio.h>

#include "base/encoding.h"

typedef struct {
    const char *at, *end;
} Cursor;

static uint32_t peek(Cursor cursor)
{
    return cursor.at < cursor.end ? character_plain(utf8_next(&cursor.at, cursor.end)) : 0;
}

static bool take(Cursor *cursor, uint32_t character)
{
    if (peek(*cursor) != character)
        return false;
    utf8_next(&cursor->at, cursor->end);
    return true;
}

static int take_sign(Cursor *cursor)
{
    if (take(cursor, '-'))
        return -1;
    take(cursor, '+');
    return 1;
}

/* Appends a run of digits to `value`. Counts those kept, and those too fine to matter. */
static void take_digits(Cursor *cursor, int64_t *value, int64_t *kept, int64_t *dropped)
{
    for (uint32_t digit = peek(*cursor); digit >= '0' && digit <= '9'; digit = peek(*cursor)) {
        take(cursor, digit);
        if (*value < NUMBER_HUGE * 100) {
            *value = *value * 10 + (digit - '0');
            ++*kept;
        } else {
            ++*dropped;
        }
    }
}

static int64_t times_ten_to(int64_t value, int64_t power)
{
    for (; power > 0 && value != 0 && value < NUMBER_HUGE; power--)
        value *= 10;
    for (; power < -1 && value != 0; power++)
        value /= 10;
    return min64(power < 0 ? round_div(value, 10) : value, NUMBER_HUGE);
}

bool number_parse(const char *text, size_t length, Milli *value)
{
    Cursor cursor = {text, text + length};
    int sign = take_sign(&cursor);
    int64_t digits = 0;
    int64_t whole = 0;
    int64_t decimals = 0;
    int64_t power = 0;
    int64_t ignored = 0;
    take_digits(&cursor, &digits, &whole, &power);
    if (take(&cursor, '.') || take(&cursor, ','))
        take_digits(&cursor, &digits, &decimals, &ignored);
    if (whole + decimals == 0)
        return false;
    if (take(&cursor, 'e')) {
        int exponent_sign = take_sign(&cursor);
        int64_t exponent = 0;
        int64_t exponent_digits = 0;
        take_digits(&cursor, &exponent, &exponent_digits, &ignored);
        if (exponent_digits == 0)
            return false;
        power += exponent_sign * exponent;
    }
    *value = sign * times_ten_to(digits, power - decimals + 3);
    return cursor.at == cursor.end;
}

NumberText number_fixed(int64_t scaled, int decimals)
{
    int64_t one = times_ten_to(1, decimals);
    NumberText number;
    snprintf(number.text, sizeof number.text, "%s%" PRId64 "%s%.*" PRId64, scaled < 0 ? "-" : "",
             abs64(scaled) / one, decimals ? "." : "", decimals, abs64(scaled) % one);
    return number;
}

NumberText number_text(Milli value)
{
    int decimals = 3;
    for (; decimals > 0 && value % 10 == 0; decimals--)
        value /= 10;
    return number_fixed(value, decimals);
}

NumberText length_text(Length length)
{
    return number_text(length_to_milli(length));
}

NumberText seconds_text(int64_t ticks)
{
    return number_fixed(round_div(ticks * 100, TICKS_PER_SECOND), 2);
}

NumberText time_text(int64_t ticks)
{
    int64_t hundredths = round_div(ticks * 100, TICKS_PER_SECOND);
    NumberText time;
    snprintf(time.text, sizeof time.text, "%" PRId64 ":%02d.%02d", hundredths / 6000,
             (int)(hundredths / 100 % 60), (int)(hundredths % 100));
    return time;
}
