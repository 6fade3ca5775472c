#include "support/check.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static long checks;
static long failures;
static int tests_passed;
static int tests_failed;

bool check_that(bool held, const char *what, const char *file, int line)
{
    checks++;
    if (!held && ++failures <= 50)
        printf("%s:%d: failed: %s\n", file, line, what);
    return held;
}

bool check_equal(int64_t actual, int64_t expected, const char *what, const char *file, int line)
{
    if (!check_that(actual == expected, what, file, line) && failures <= 50)
        printf("    is %" PRId64 ", expected %" PRId64 "\n", actual, expected);
    return actual == expected;
}

bool check_text(const char *actual, const char *expected, bool whole, const char *file, int line)
{
    const bool held =
        actual && (whole ? strcmp(actual, expected) == 0 : strstr(actual, expected) != NULL);
    if (!check_that(held, whole ? "same text" : "contains text", file, line) && failures <= 50)
        printf("    is \"%s\"\n    expected \"%s\"\n", actual ? actual : "(null)", expected);
    return held;
}

void check_run(void (*test)(void), const char *name)
{
    const long checks_before = checks;
    const long failures_before = failures;
    test();
    const bool passed = checks > checks_before && failures == failures_before;
    printf("%s %s\n", passed ? "ok  " : "FAIL", name);
    fflush(stdout);
    tests_passed += passed;
    tests_failed += !passed;
}

int check_finish(void)
{
    printf("%d passed, %d failed\n", tests_passed, tests_failed);
    return tests_failed > 0 || tests_passed == 0;
}
