/* The background check, on a machine that has only so much memory. */
#include "base/memory.h"
#include "linux/heap.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"

/* Its whole check takes about 200 MiB. */
#define GREEDY                                                                        \
    "set dash on\nset wall-jump on\nset air-jumps 3\nstart 0 0\nrock -10 10 0 -1\n"   \
    "island 2 4 3 move 5 3 4.3\nisland -6 -4 5 move 3 4 3.1\ncrate 3 0\ncrate -4 0\n" \
    "rock 14 15 12 -4 move 0 3 2.7\nrock 28 29 60 -40\nisland 30 34 0\nwindmill 32 0\n"

static size_t limit = SIZE_MAX;

static bool fits(size_t bytes)
{
    /* Weighing the heap is slow, so small requests are let through. */
    return bytes < 4096 || heap_in_use() + bytes <= limit;
}

/* The linker's --wrap sends the game's calls here, and chooses the names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
#define WRAP(name, parameters, arguments, bytes)             \
    void *__real_##name parameters;                          \
    void *__wrap_##name parameters;                          \
    void *__wrap_##name parameters                           \
    {                                                        \
        return fits(bytes) ? __real_##name arguments : NULL; \
    }

WRAP(malloc, (size_t size), (size), size)
WRAP(calloc, (size_t count, size_t size), (count, size), (count * size))
WRAP(realloc, (void *old, size_t size), (old, size), size)
// NOLINTEND(bugprone-reserved-identifier)

static void check_with(const char *text, size_t mebibytes)
{
    open_app(text, SCREEN_EDIT);
    host_controls.solve = true;
    limit = heap_in_use() + (mebibytes << 20);
    run(1);
    limit = SIZE_MAX;
}

/* Running out would end this program, as it did the game. */
static void a_check_that_would_run_out_of_memory_stops_and_says_so(void)
{
    static const size_t mebibytes[] = {2, 50, 64};
    for (size_t i = 0; i < COUNT_OF(mebibytes); i++) {
        check_with(GREEDY, mebibytes[i]);
        CHECK(background_check_is_starved(&app.workspace.check) &&
              !background_check_is_busy(&app.workspace.check));
    }
    check_with("start 0 0\nisland -3 9 0\nwindmill 8 0\n", 64);
    CHECK(!background_check_is_starved(&app.workspace.check) &&
          background_check_verdict(&app.workspace.check)->measured);
}

int main(void)
{
    RUN(a_check_that_would_run_out_of_memory_stops_and_says_so);
    app_free(&app);
    return check_finish();
}
