#include "ui/direction.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"

enum { DEEPEST_BRACKETS = 16 };

typedef struct {
    const uint32_t *characters;
    Flow *flows;
    size_t count;
    Flow whole;
} Line;

/* Of its first or last letter. */
static Flow letter_flow(Word text, bool last)
{
    Flow found = FLOW_NEUTRAL;
    for (const char *at = text.text, *end = at + text.length;
         at < end && (last || found == FLOW_NEUTRAL);) {
        const uint32_t character = utf8_next(&at, end);
        const Flow flow = character_is_mark(character) ? FLOW_NEUTRAL : character_flow(character);
        if (flow == FLOW_LEFT_TO_RIGHT || flow == FLOW_RIGHT_TO_LEFT)
            found = flow;
    }
    return found == FLOW_NEUTRAL ? FLOW_LEFT_TO_RIGHT : found;
}

Flow text_flow(Word text)
{
    return letter_flow(text, false);
}

const char *text_closing_mark(Word text)
{
    return letter_flow(text, true) == FLOW_RIGHT_TO_LEFT ? "\u200f" : "";
}

static bool is_one_of(uint32_t character, const char *ascii)
{
    return character && character < 0x80 && strchr(ascii, (int)character);
}

static bool is_unit(uint32_t character)
{
    return is_one_of(character, "#$%") || (character >= 0xa2 && character <= 0xa5) ||
           character == 0xb0 || (character >= 0x20a0 && character <= 0x20cf);
}

/* 1:23.4 is one number. So are 2-3 and 50%, except after Arabic. */
static void join_numbers(const Line *line)
{
    Flow *flows = line->flows;
    bool arabic = false;
    for (size_t i = 0; i < line->count; i++) {
        const uint32_t character = line->characters[i];
        const bool after = i && flows[i - 1] == FLOW_DIGIT;
        const bool before = i + 1 < line->count && flows[i + 1] == FLOW_DIGIT;
        if (flows[i] == FLOW_NEUTRAL) {
            const bool joins = after && before && is_one_of(character, arabic ? ",./:" : ",./:+-");
            if (joins || ((after || before) && !arabic && is_unit(character)))
                flows[i] = FLOW_DIGIT;
        } else if (!character_is_mark(character) && (flows[i] != FLOW_DIGIT || character > '9')) {
            arabic = strcmp(character_script(character), "Arab") == 0;
        }
    }
}

/* A number in left-to-right text is more of that text. */
static void settle_numbers(const Line *line)
{
    Flow *flows = line->flows;
    Flow last = line->whole;
    for (size_t i = 0; i < line->count; i++) {
        if (flows[i] == FLOW_DIGIT && last == FLOW_LEFT_TO_RIGHT)
            flows[i] = last;
        else if (flows[i] != FLOW_DIGIT && flows[i] != FLOW_NEUTRAL)
            last = flows[i];
    }
}

/* The numbers that are left are among right-to-left text, and pull on punctuation as that does. */
static Flow pull_of(Flow flow)
{
    return flow == FLOW_DIGIT ? FLOW_RIGHT_TO_LEFT : flow;
}

static Flow pull_before(const Line *line, size_t place)
{
    while (place && line->flows[place - 1] == FLOW_NEUTRAL)
        place--;
    return place ? pull_of(line->flows[place - 1]) : line->whole;
}

/* Both go the same way, or one of them would face outward. */
static void settle_pair(const Line *line, size_t open, size_t close)
{
    Flow inside = FLOW_NEUTRAL;
    for (size_t i = open + 1; i < close && inside != line->whole; i++)
        inside = line->flows[i] == FLOW_NEUTRAL ? inside : pull_of(line->flows[i]);
    if (inside != FLOW_NEUTRAL)
        line->flows[open] = line->flows[close] =
            inside == pull_before(line, open) ? inside : line->whole;
}

static void settle_brackets(const Line *line)
{
    size_t open[DEEPEST_BRACKETS];
    size_t depth = 0;
    for (size_t i = 0; i < line->count; i++) {
        if (is_one_of(line->characters[i], "([{") && depth < DEEPEST_BRACKETS)
            open[depth++] = i;
        else if (is_one_of(line->characters[i], ")]}") && depth)
            settle_pair(line, open[--depth], i);
    }
}

static void settle_neutrals(const Line *line)
{
    for (size_t first = 0, end; first < line->count; first = end + 1) {
        for (end = first; end < line->count && line->flows[end] == FLOW_NEUTRAL;)
            end++;
        const Flow after = end < line->count ? pull_of(line->flows[end]) : line->whole;
        const Flow flow = after == pull_before(line, first) ? after : line->whole;
        for (size_t i = first; i < end; i++)
            line->flows[i] = flow;
    }
}

void direction_levels(const uint32_t *characters, size_t count, Flow whole, uint8_t *levels)
{
    const Line line = {characters, mem_alloc(count + 1, sizeof(Flow)), count, whole};
    for (size_t i = 0; i < count; i++)
        line.flows[i] = i && character_is_mark(characters[i]) ? line.flows[i - 1]
                                                              : character_flow(characters[i]);
    join_numbers(&line);
    settle_numbers(&line);
    settle_brackets(&line);
    settle_neutrals(&line);
    for (size_t i = 0; i < count; i++) {
        if (line.flows[i] == FLOW_RIGHT_TO_LEFT)
            levels[i] = 1;
        else
            levels[i] = line.flows[i] == whole ? 0 : 2;
    }
    free(line.flows);
}

static void reverse(uint16_t *order, size_t first, size_t end)
{
    for (; first + 1 < end; first++, end--) {
        const uint16_t kept = order[first];
        order[first] = order[end - 1];
        order[end - 1] = kept;
    }
}

void direction_order(const uint8_t *levels, size_t count, uint16_t *order)
{
    for (size_t i = 0; i < count; i++)
        order[i] = (uint16_t)i;
    for (int level = 2; level > 0; level--) {
        for (size_t first = 0, end; first < count; first = end + 1) {
            for (end = first; end < count && levels[order[end]] >= level;)
                end++;
            reverse(order, first, end);
        }
    }
}
