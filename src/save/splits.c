#include "save/splits.h"

#include <stdlib.h>

#include "base/exact.h"
#include "base/memory.h"
#include "base/scanner.h"
#include "level/course.h"

void times_copy(WinTimes *into, const WinTimes *from)
{
    into->count = 0;
    for (size_t i = 0; i < from->count; i++)
        LIST_PUSH(into, from->items[i]);
}

static bool read_time(WinTimes *times, size_t stages, Scanner *scanner, const char *usage)
{
    int64_t ticks;
    if (times->count == stages)
        return scan_error(scanner, scan_peek(scanner),
                          "there are only %zu stages; remove this line", stages);
    if (!scan_whole(scanner, times_last(times), MOST_SPLIT_TICKS, usage, &ticks) ||
        !scan_end(scanner, usage))
        return false;
    LIST_PUSH(times, (int32_t)ticks);
    return true;
}

static bool read_line(Splits *splits, Scanner *scanner)
{
    enum { BEST, RUN, CLOCK, ASSISTED };
    static const char *const words[] = {"best", "run", "clock", "assisted"};
    int word;
    int64_t ticks;
    if (!scan_choice(scanner, NAMES_OF(words, COUNT_OF(words)), "word", &word))
        return false;
    switch (word) {
    case BEST:
        return read_time(&splits->best, splits->stages, scanner, "best TICKS");
    case RUN:
        return read_time(&splits->run, splits->stages, scanner, "run TICKS");
    case CLOCK:
        if (!scan_whole(scanner, 0, MOST_SPLIT_TICKS, "clock TICKS", &ticks))
            return false;
        splits->clock = (int32_t)ticks;
        return scan_end(scanner, "clock TICKS");
    default:
        splits->assisted = true;
        return scan_end(scanner, "assisted");
    }
}

void splits_read(void *into, const Source *source, Diagnostics *diagnostics)
{
    Splits *splits = into;
    Scanner scanner = scanner_at(source, 0, diagnostics);
    bool whole = true;
    while (whole && scan_next_line(&scanner))
        whole = read_line(splits, &scanner);
    splits->clock = (int32_t)max64(splits->clock, times_last(&splits->run));
    if (!splits->best.count || splits->best.count == splits->stages)
        return;
    if (whole)
        diagnose(diagnostics, SEVERITY_ERROR, (Place){source, source_line_count(source), 0},
                 "the best run has %zu of %zu stages; add a \"best TICKS\" line for each",
                 splits->best.count, splits->stages);
    splits->best.count = 0;
}

/* The run's stages come last, so that a file that is cut short flatters no run. */
void splits_write(Buffer *out, const Splits *splits)
{
    buffer_format(out, "# A marathon in Island Hop: the clock at each windmill.\nformat %d\n",
                  FORMAT_VERSION);
    for (size_t i = 0; i < splits->best.count; i++)
        buffer_format(out, "best %d\n", splits->best.items[i]);
    buffer_format(out, "%sclock %d\n", splits->assisted ? "assisted\n" : "", splits->clock);
    for (size_t i = 0; i < splits->run.count; i++)
        buffer_format(out, "run %d\n", splits->run.items[i]);
}

static StoreName name_of(const NumberText *courses)
{
    return (StoreName){"marathons", courses->text, ".txt", FORMAT_VERSION};
}

void splits_load(Splits *splits, Store *store)
{
    const NumberText courses = course_text(splits->courses);
    if (!store_read(store, name_of(&courses), splits_read, splits))
        splits_save(splits, store);
}

bool splits_save(Splits *splits, Store *store)
{
    const NumberText courses = course_text(splits->courses);
    Splits stored = {.courses = splits->courses, .stages = splits->stages};
    Buffer text = {0};
    store_lock(store);
    store_read(store, name_of(&courses), splits_read, &stored);
    if (stored.best.count &&
        (!splits->best.count || times_last(&stored.best) < times_last(&splits->best)))
        times_copy(&splits->best, &stored.best);
    splits_write(&text, splits);
    const bool saved = store_write(store, name_of(&courses), &text);
    store_unlock(store);
    buffer_free(&text);
    splits_free(&stored);
    return saved;
}

void splits_free(Splits *splits)
{
    free(splits->best.items);
    free(splits->run.items);
    *splits = (Splits){0};
}
