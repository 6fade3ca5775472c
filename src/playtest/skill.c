#include "playtest/skill.h"

#include <stdlib.h>

#include "base/memory.h"

const char *const player_names[SHIPPED_PLAYERS] = {"novice", "casual", "expert"};

typedef enum { TIMING, REACTION, HAND, JUDGEMENT, FORESIGHT, TRIES, KEY_COUNT } Key;

static const struct {
    const char *name, *usage;
    int32_t low, high;
    bool whole;
} keys[KEY_COUNT] = {
    [TIMING] = {"timing", "timing TICKS", 0, 20, false},
    [REACTION] = {"reaction", "reaction TICKS", 1, 120, true},
    [HAND] = {"hand", "hand TICKS", 1, 30, true},
    [JUDGEMENT] = {"judgement", "judgement PERCENT", 0, 25, false},
    [FORESIGHT] = {"foresight", "foresight TICKS", 1, 600, true},
    [TRIES] = {"tries", "tries COUNT", 1, 1000, true},
};

static void read_line(Scanner *scanner, Milli values[KEY_COUNT], bool given[KEY_COUNT])
{
    const Word word = scan_peek(scanner);
    int key;
    if (!scan_choice(scanner, NAMES_IN(keys, KEY_COUNT), "word", &key))
        return;
    const char *name = keys[key].name;
    Number number;
    if (scan_number(scanner, &number, keys[key].usage) &&
        scan_in_range(scanner, number, keys[key].low * MILLI_ONE, keys[key].high * MILLI_ONE,
                      name) &&
        (!keys[key].whole || scan_is_whole(scanner, number, name)) &&
        scan_end(scanner, keys[key].usage)) {
        if (given[key] && values[key] != number.value)
            diagnose(scanner->diagnostics, SEVERITY_WARNING, scan_place(scanner, word),
                     "%s is already given above, and this line wins; remove one of the two", name);
        values[key] = number.value;
    }
    given[key] = true;
}

bool skill_read(Skill *skill, const Source *source, Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    if (!scan_is_readable(source, FORMAT_VERSION, diagnostics))
        return false;
    Milli values[KEY_COUNT] = {0};
    bool given[KEY_COUNT] = {false};
    for (Scanner scanner = scanner_at(source, 0, diagnostics); scan_next_line(&scanner);)
        read_line(&scanner, values, given);
    for (Key key = 0; key < KEY_COUNT && diagnostics->errors == errors; key++) {
        if (!given[key])
            diagnose(diagnostics, SEVERITY_ERROR, (Place){source, 0, 0},
                     "this player has no %s; add \"%s\"", keys[key].name, keys[key].usage);
    }
    if (diagnostics->errors > errors)
        return false;
    *skill = (Skill){.timing = values[TIMING],
                     .reaction = (int32_t)(values[REACTION] / MILLI_ONE),
                     .hand = (int32_t)(values[HAND] / MILLI_ONE),
                     .judgement = values[JUDGEMENT],
                     .foresight = (int32_t)(values[FORESIGHT] / MILLI_ONE),
                     .tries = (int32_t)(values[TRIES] / MILLI_ONE)};
    return true;
}

bool skill_load(Skill *skill, const char *name, const char *assets, Diagnostics *diagnostics)
{
    char *path = file_name_is_path(word_from(name))
                     ? mem_copy_string(name)
                     : string_format("%s/players/%s.player", assets, name);
    Source source = source_read(path);
    const bool read = skill_read(skill, &source, diagnostics);
    source_free(&source);
    free(path);
    return read;
}

/* A sum of uniform numbers, which needs no floating point. With 48 it has twice their range as its
 * deviation. */
int32_t normal_ticks(Random *random, Milli deviation)
{
    enum { TERMS = 48, BITS = 16, RANGE = 1 << BITS };
    int64_t sum = -TERMS * (int64_t)(RANGE - 1) / 2;
    for (int term = 0; term < TERMS; term++)
        sum += (int64_t)(random_next(random) >> (64 - BITS));
    return (int32_t)round_div(sum * deviation, 2 * MILLI_ONE * RANGE);
}
