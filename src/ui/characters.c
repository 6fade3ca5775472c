#include "ui/characters.h"

#include <stddef.h>

#include "base/encoding.h"
#include "base/memory.h"

enum { LEFT_TO_RIGHT_MARK = 0x200e, RIGHT_TO_LEFT_MARK = 0x200f, NO_BREAK_SPACE = 0xa0 };

typedef struct {
    uint32_t first, last;
} Range;

/* The ranges are in order. */
static bool is_among(uint32_t character, const Range *ranges, size_t count)
{
    for (size_t i = 0; i < count && ranges[i].first <= character; i++) {
        if (character <= ranges[i].last)
            return true;
    }
    return false;
}

Flow character_flow(uint32_t character)
{
    static const Range digits[] = {{'0', '9'}, {0x660, 0x669}, {0x6f0, 0x6f9}, {0xff10, 0xff19}};
    static const Range neutrals[] = {{0, '@'},         {'[', '`'},       {'{', 0xbf},
                                     {0xd7, 0xd7},     {0xf7, 0xf7},     {0x60c, 0x60c},
                                     {0x2000, 0x2bff}, {0x3000, 0x3004}, {0x3008, 0x3020},
                                     {0xfe00, 0xfe6f}, {0xfeff, 0xff20}, {0x1f000, 0x1faff}};
    static const Range leftward[] = {
        {0x590, 0x8ff}, {0xfb1d, 0xfdff}, {0xfe70, 0xfefc}, {0x10800, 0x10fff}, {0x1e800, 0x1efff}};
    if (character == LEFT_TO_RIGHT_MARK || character == RIGHT_TO_LEFT_MARK)
        return character == LEFT_TO_RIGHT_MARK ? FLOW_LEFT_TO_RIGHT : FLOW_RIGHT_TO_LEFT;
    if (is_among(character, digits, COUNT_OF(digits)))
        return FLOW_DIGIT;
    if (is_among(character, neutrals, COUNT_OF(neutrals)))
        return FLOW_NEUTRAL;
    return is_among(character, leftward, COUNT_OF(leftward)) ? FLOW_RIGHT_TO_LEFT
                                                             : FLOW_LEFT_TO_RIGHT;
}

const char *character_script(uint32_t character)
{
    static const struct {
        Range range;
        const char *name;
    } scripts[] = {
        {{0x590, 0x5ff}, "Hebr"},   {{0x600, 0x6ff}, "Arab"},   {{0x700, 0x74f}, "Syrc"},
        {{0x750, 0x77f}, "Arab"},   {{0x780, 0x7bf}, "Thaa"},   {{0x7c0, 0x7ff}, "Nkoo"},
        {{0x870, 0x8ff}, "Arab"},   {{0x900, 0x97f}, "Deva"},   {{0x980, 0x9ff}, "Beng"},
        {{0xa00, 0xa7f}, "Guru"},   {{0xa80, 0xaff}, "Gujr"},   {{0xb00, 0xb7f}, "Orya"},
        {{0xb80, 0xbff}, "Taml"},   {{0xc00, 0xc7f}, "Telu"},   {{0xc80, 0xcff}, "Knda"},
        {{0xd00, 0xd7f}, "Mlym"},   {{0xd80, 0xdff}, "Sinh"},   {{0xe00, 0xe7f}, "Thai"},
        {{0xe80, 0xeff}, "Laoo"},   {{0xf00, 0xfff}, "Tibt"},   {{0x1000, 0x109f}, "Mymr"},
        {{0x1100, 0x11ff}, "Hang"}, {{0x1780, 0x17ff}, "Khmr"}, {{0xac00, 0xd7ff}, "Hang"},
        {{0xfb1d, 0xfb4f}, "Hebr"}, {{0xfb50, 0xfdff}, "Arab"}, {{0xfe70, 0xfefc}, "Arab"}};
    for (size_t i = 0; i < COUNT_OF(scripts) && scripts[i].range.first <= character; i++) {
        if (character <= scripts[i].range.last)
            return scripts[i].name;
    }
    return "Latn";
}

bool character_is_mark(uint32_t character)
{
    static const Range marks[] = {
        {0x300, 0x36f},   {0x483, 0x489},    {0x591, 0x5bd},   {0x5bf, 0x5bf},   {0x5c1, 0x5c2},
        {0x5c4, 0x5c5},   {0x5c7, 0x5c7},    {0x610, 0x61a},   {0x64b, 0x65f},   {0x670, 0x670},
        {0x6d6, 0x6dc},   {0x6df, 0x6e4},    {0xe31, 0xe31},   {0xe33, 0xe3a},   {0xe47, 0xe4e},
        {0xeb1, 0xeb1},   {0xeb3, 0xebc},    {0xec8, 0xece},   {0x1160, 0x11ff}, {0x1ab0, 0x1aff},
        {0x1dc0, 0x1dff}, {0x200c, 0x200d},  {0x20d0, 0x20ff}, {0x3099, 0x309a}, {0xfe00, 0xfe0f},
        {0xfe20, 0xfe2f}, {0xe0100, 0xe01ef}};
    /* The nine scripts of India have their signs at the same places in their blocks. */
    static const Range indian_signs[] = {{0, 3}, {0x3c, 0x3c}, {0x3e, 0x4d}};
    if (character >= 0x900 && character < 0xd80)
        return is_among(character % 0x80, indian_signs, COUNT_OF(indian_signs));
    return is_among(character, marks, COUNT_OF(marks));
}

bool character_is_invisible(uint32_t character)
{
    static const Range invisible[] = {{0xad, 0xad},     {0x61c, 0x61c},    {0x200b, 0x200f},
                                      {0x202a, 0x202e}, {0x2060, 0x206f},  {0xfe00, 0xfe0f},
                                      {0xfeff, 0xfeff}, {0xe0000, 0xe01ef}};
    return is_among(character, invisible, COUNT_OF(invisible));
}

static bool is_listed(uint32_t character, const char *list, size_t length)
{
    for (const char *at = list; at < list + length;) {
        if (utf8_next(&at, list + length) == character)
            return true;
    }
    return false;
}

bool characters_may_part(uint32_t before, uint32_t after)
{
    /* Chinese and Japanese have no spaces, and break almost anywhere. */
    static const Range unspaced[] = {
        {0x2e80, 0x9fff}, {0xf900, 0xfaff}, {0xff01, 0xff9f}, {0x20000, 0x3ffff}};
    static const char never_first[] =
        "!),.:;?…、。々〉》」』】〕・ー！），．：；？ゃゅょっャュョッァィゥェォ";
    static const char never_last[] = "(〈《「『【〔（";
    if (after == ' ' || before == ' ' || before == 0x200b)
        return true;
    if (before == NO_BREAK_SPACE || after == NO_BREAK_SPACE || character_is_mark(after))
        return false;
    return (is_among(before, unspaced, COUNT_OF(unspaced)) ||
            is_among(after, unspaced, COUNT_OF(unspaced))) &&
           !is_listed(after, never_first, sizeof never_first - 1) &&
           !is_listed(before, never_last, sizeof never_last - 1);
}
