/* The unit tests' harness. A failed check is reported and the test goes on. */
#ifndef HOP_TESTS_SUPPORT_CHECK_H
#define HOP_TESTS_SUPPORT_CHECK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define CHECK(condition) check_that((condition), #condition, __FILE__, __LINE__)
#define CHECK_EQUAL(actual, expected) \
    check_equal((int64_t)(actual), (int64_t)(expected), #actual, __FILE__, __LINE__)
#define CHECK_TEXT(actual, expected) check_text((actual), (expected), true, __FILE__, __LINE__)
#define CHECK_CONTAINS(actual, part) check_text((actual), (part), false, __FILE__, __LINE__)
#define RUN(test) check_run(test, #test)

/* Each returns whether it held. */
bool check_that(bool held, const char *what, const char *file, int line);
bool check_equal(int64_t actual, int64_t expected, const char *what, const char *file, int line);
bool check_text(const char *actual, const char *expected, bool whole, const char *file, int line);

/* A test that checks nothing fails. */
void check_run(void (*test)(void), const char *name);

/* The exit status. */
int check_finish(void);

#endif
