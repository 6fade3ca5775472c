/* A prop's colours. */
#include <stdlib.h>

#include "base/memory.h"
#include "level/props/plan.h"

#define USAGE "colour NAME COLOUR [mix COLOUR SHARE]"

static const struct {
    const char *name;
    Colour colour;
} plain[] = {{"white", WHITE}, {"black", RGB(0U)}, {"clear", 0}};

void inks_start(Plan *plan)
{
    for (; plan->name_count < HUE_COUNT; plan->name_count++)
        plan->names[plan->name_count] = hue_names[plan->name_count];
}

static bool are_alike(Ink a, Ink b)
{
    return a.kind == b.kind && a.colour == b.colour && a.hue == b.hue && a.from == b.from &&
           a.to == b.to && a.share == b.share;
}

static bool refuse_more(const Scanner *scanner, Word word)
{
    return scan_error(scanner, word, "a prop can have %d colours; use some of them again",
                      PROP_MAX_INKS);
}

static bool enter(Prop *prop, const Scanner *scanner, Word word, Ink wanted, int *ink)
{
    for (*ink = 0; *ink < (int)prop->inks.count; ++*ink) {
        if (are_alike(prop->inks.items[*ink], wanted))
            return true;
    }
    if (prop->inks.count == PROP_MAX_INKS)
        return refuse_more(scanner, word);
    LIST_PUSH(&prop->inks, wanted);
    return true;
}

static bool refuse_unknown(const Plan *plan, const Scanner *scanner, Word word)
{
    if (!word.length || word_starts_number(word))
        return scan_error(scanner, word,
                          "expected a colour here: a name, or six hex digits with no #, such as "
                          "4f9fe0");
    const char *nearest = word_nearest(word, NAMES_OF(plan->names, plan->name_count),
                                       word_nearest(word, NAMES_IN(plain, COUNT_OF(plain)), NULL));
    if (nearest)
        return scan_error(scanner, word, "unknown colour \"%s\"; did you mean \"%s\"?",
                          word_text(word).text, nearest);
    return scan_error(scanner, word,
                      "unknown colour \"%s\"; write six hex digits, or name it above, as in "
                      "\"colour %s 4f9fe0\"",
                      word_text(word).text, word_text(word).text);
}

/* The file's own names come first, so that a hue that themes gain later changes no prop. */
static int find_own(const Plan *plan, Word name)
{
    return word_find(name, NAMES_OF(plan->names + HUE_COUNT, plan->name_count - HUE_COUNT));
}

static bool read_unmixed(Plan *plan, Scanner *scanner, int *ink)
{
    const Word word = scan_word(scanner);
    const int own = find_own(plan, word);
    if (own >= 0) {
        *ink = plan->named_inks[own];
        return true;
    }
    uint64_t digits;
    if (word_read_hex(word, 6, &digits))
        return enter(plan->prop, scanner, word, (Ink){.colour = RGB((Colour)digits)}, ink);
    const int hue = word_find(word, NAMES_OF(hue_names, HUE_COUNT));
    if (hue >= 0)
        return enter(plan->prop, scanner, word, (Ink){INK_HUE, .hue = (Hue)hue}, ink);
    const int row = word_find(word, NAMES_IN(plain, COUNT_OF(plain)));
    if (row >= 0)
        return enter(plan->prop, scanner, word, (Ink){.colour = plain[row].colour}, ink);
    return refuse_unknown(plan, scanner, word);
}

bool ink_read(Plan *plan, Scanner *scanner, int *ink)
{
    if (!read_unmixed(plan, scanner, ink))
        return false;
    for (Word word = scan_peek(scanner); scan_accept(scanner, "mix"); word = scan_peek(scanner)) {
        Ink mixture = {INK_MIXED, .from = *ink};
        Number share;
        if (!read_unmixed(plan, scanner, &mixture.to) ||
            !scan_number(scanner, &share, "COLOUR mix COLOUR SHARE") ||
            !scan_in_range(scanner, share, 0, MILLI_ONE, "the share of a mix"))
            return false;
        mixture.share = (double)share.value / MILLI_ONE;
        if (!enter(plan->prop, scanner, word, mixture, ink))
            return false;
    }
    return true;
}

static bool is_a_name(Word word)
{
    for (size_t i = 0; i < word.length; i++) {
        if (word.text[i] & 0x80)
            return false;
    }
    return word.length && !word_starts_number(word);
}

bool ink_define(Plan *plan, Scanner *scanner)
{
    const Word name = scan_word(scanner);
    if (!is_a_name(name))
        return scan_error(scanner, name, "expected a name in the letters a to z; write \"%s\"",
                          USAGE);
    if (find_own(plan, name) >= 0)
        return scan_error(scanner, name, "there is already a colour \"%s\"; choose another name",
                          word_text(name).text);
    if (plan->name_count == COUNT_OF(plan->names))
        return refuse_more(scanner, name);
    /* The name is entered even after a mistake, which would else be reported at each use. */
    const bool read = ink_read(plan, scanner, &plan->named_inks[plan->name_count - HUE_COUNT]);
    plan->names[plan->name_count++] = mem_copy_text(name.text, name.length);
    return read && scan_end(scanner, USAGE);
}

void inks_free(Plan *plan)
{
    while (plan->name_count > HUE_COUNT)
        free((char *)plan->names[--plan->name_count]);
}
