#include "base/exact.h"

#include <stdbool.h>

static uint64_t magnitude(int64_t value)
{
    return value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
}

static uint64_t wide_mul_div(uint64_t a, uint64_t b, uint64_t divisor)
{
    const uint64_t half = UINT32_MAX;
    if ((a | b) <= half)
        return a * b / divisor;
    uint64_t cross_a = (a >> 32) * (b & half);
    uint64_t cross_b = (a & half) * (b >> 32);
    uint64_t middle = (((a & half) * (b & half)) >> 32) + (cross_a & half) + (cross_b & half);
    uint64_t high = (a >> 32) * (b >> 32) + (cross_a >> 32) + (cross_b >> 32) + (middle >> 32);
    uint64_t low = a * b;
    if (high == 0)
        return low / divisor;

    /* Long division. The divisor is at most 2^63, so the shifted remainder always fits. */
    uint64_t remainder = high % divisor;
    uint64_t quotient = 0;
    for (int bit = 63; bit >= 0; bit--) {
        remainder = remainder << 1 | (low >> bit & 1);
        quotient <<= 1;
        if (remainder >= divisor) {
            remainder -= divisor;
            quotient |= 1;
        }
    }
    return quotient;
}

int64_t mul_div(int64_t a, int64_t b, int64_t divisor)
{
    bool negative = ((a < 0) != (b < 0)) != (divisor < 0);
    int64_t result = (int64_t)wide_mul_div(magnitude(a), magnitude(b), magnitude(divisor));
    return negative ? -result : result;
}

int64_t exact_root(int64_t value)
{
    int64_t root = 0;
    for (int64_t bit = INT64_C(1) << 31; bit > 0; bit >>= 1) {
        if (root + bit <= value / (root + bit))
            root += bit;
    }
    return root;
}

Grade exact_tangent(Milli degrees)
{
    const int64_t one = INT64_C(1000000000000);
    const int64_t pi = INT64_C(3141592653590);
    int64_t radians = mul_div(pi, degrees, 180 * MILLI_ONE);

    /* The power series of cosine and sine take the terms x^n / n! in turns. */
    int64_t sums[2] = {0, 0};
    int64_t term = one;
    for (int n = 0; term != 0; n++) {
        sums[n % 2] += n % 4 < 2 ? term : -term;
        term = mul_div(term, radians, one * (n + 1));
    }
    return round_div(mul_div(sums[1], GRADE_ONE * 10, sums[0]), 10);
}

int64_t exact_sine(int64_t size, int64_t part, int64_t whole)
{
    const int64_t one = INT64_C(1) << 30;
    const int64_t right_angle = 1686629713;
    /* Folded into the first quarter, so that the four are exact mirror images. */
    const int64_t quarters = 4 * (part % whole);
    const int64_t half = quarters % (2 * whole);
    const int64_t folded = min64(half, 2 * whole - half);
    const int64_t angle = right_angle * folded / whole;
    const int64_t square = angle * angle / one;

    /* The power series, from its smallest term. */
    int64_t sum = one;
    for (int64_t n = 14; n > 0; n -= 2)
        sum = one - sum * square / (one * n * (n + 1));
    const int64_t sine = folded == whole ? one : min64(sum * angle / one, one);
    return (quarters < 2 * whole ? size : -size) * sine / one;
}
