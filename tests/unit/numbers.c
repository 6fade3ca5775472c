#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/path.h"
#include "level/physics.h"
#include "support/check.h"

static void products_are_exact_past_64_bits(void)
{
    CHECK_EQUAL(mul_div(7, 3, 2), 10);
    CHECK_EQUAL(mul_div(-7, 3, 2), -10);
    CHECK_EQUAL(mul_div(-7, 3, -2), 10);
    CHECK_EQUAL(mul_div(INT64_MAX, INT64_MAX, INT64_MAX), INT64_MAX);
    CHECK_EQUAL(
        mul_div(INT64_C(1000000000000007), INT64_C(1000000000000009), INT64_C(1000000000000000)),
        INT64_C(1000000000000016));
    Random random = {1};
    for (int i = 0; i < 10000; i++) {
        const int64_t a = random_between(&random, -(INT64_C(1) << 40), INT64_C(1) << 40);
        const int64_t b = random_between(&random, 1, INT64_C(1) << 50);
        const int64_t k = random_between(&random, 1, 1000);
        CHECK_EQUAL(mul_div(a, b * k, b), a * k);
    }
}

static void roots_and_tangents(void)
{
    CHECK_EQUAL(exact_root(0), 0);
    CHECK_EQUAL(exact_root(99), 9);
    CHECK_EQUAL(exact_root(100), 10);
    CHECK_EQUAL(exact_root(INT64_MAX), 3037000499);
    CHECK_EQUAL(exact_tangent(0), 0);
    CHECK_EQUAL(exact_tangent(30000), 577350);
    CHECK_EQUAL(exact_tangent(45000), 1000000);
    CHECK_EQUAL(exact_tangent(89000), 57289962);
}

static void a_launch_speed_just_reaches_its_height(void)
{
    Random random = {2};
    for (int i = 0; i < 2000; i++) {
        const Speed gravity = random_between(&random, 100, 1000000);
        const Length height = random_between(&random, 1, 50 * UNIT);
        Length reached = 0;
        for (Speed speed = physics_launch_speed(gravity, height) - gravity; speed > 0;
             speed -= gravity)
            reached += speed;
        CHECK(reached >= height && reached < height + MILLI_UNIT);
    }
}

static void numbers_are_read_to_three_decimals(void)
{
    static const struct {
        const char *text;
        Milli value;
    } good[] = {{"3", 3000},
                {"+3", 3000},
                {".5", 500},
                {"5.", 5000},
                {"1e1", 10000},
                {"25E-1", 2500},
                {"−1.5", -1500},
                {"1,5", 1500},
                {"0.0005", 1},
                {"0.00049999", 0},
                {"-0.0005", -1},
                {"0.30000000000000004", 300},
                {"000000000000000000000007", 7000},
                {"1e999999999999999999999", NUMBER_HUGE},
                {"1e-99999", 0},
                {"0e99999999999", 0},
                {"-99999999999999999999999999", -NUMBER_HUGE}};
    static const char *const bad[] = {"",     "-",   ".",   "e5", "1e",  "1.2.3",
                                      "0x10", "nan", "inf", "3u", "--3", "1/2"};
    Milli value = 0;
    for (size_t i = 0; i < COUNT_OF(good); i++) {
        CHECK(number_parse(good[i].text, strlen(good[i].text), &value));
        CHECK_EQUAL(value, good[i].value);
    }
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        CHECK(!number_parse(bad[i], strlen(bad[i]), &value));
}

static void numbers_are_written_plainly(void)
{
    CHECK_TEXT(number_text(0).text, "0");
    CHECK_TEXT(number_text(-50).text, "-0.05");
    CHECK_TEXT(number_text(120000).text, "120");
    CHECK_TEXT(number_fixed(-1, 4).text, "-0.0001");
    CHECK_TEXT(time_text(445).text, "0:07.42");
    CHECK_TEXT(time_text(3600).text, "1:00.00");
}

static void paths_lead_from_file_to_file(void)
{
    char *paths[] = {path_relative("/a/b/c/x.hop", "/a/bc/y.level"),
                     path_relative("/tmp/x.hop", "/a/y.level"),
                     path_beside("a/x.hop", "..\\y.level"), path_beside("a/x.hop", "/y.level")};
    const char *const expected[] = {"../../bc/y.level", "/a/y.level", "a/../y.level", "/y.level"};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        CHECK_TEXT(paths[i], expected[i]);
        free(paths[i]);
    }
}

static void sines_are_close_and_mirror_each_other(void)
{
    const int64_t size = 1000 * UNIT;
    const int64_t whole = 4 * INT64_C(997);
    for (int64_t part = 0; part < whole; part++) {
        const int64_t sine = exact_sine(size, part, whole);
        CHECK(fabs((double)sine - (double)size * sin(8 * atan(1) * (double)part / (double)whole)) <
              16);
        CHECK(sine == -exact_sine(size, whole - part, whole));
    }
    CHECK_EQUAL(exact_sine(size, whole / 4, whole), size);
}

int main(void)
{
    RUN(products_are_exact_past_64_bits);
    RUN(roots_and_tangents);
    RUN(a_launch_speed_just_reaches_its_height);
    RUN(numbers_are_read_to_three_decimals);
    RUN(numbers_are_written_plainly);
    RUN(paths_lead_from_file_to_file);
    RUN(sines_are_close_and_mirror_each_other);
    return check_finish();
}
