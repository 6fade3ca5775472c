/* Four pixels are worked at once, as eight halves of two channels each. Compilers make vector
 * instructions of that on any processor, and the result is exactly that of colour_over. */
#include "render/gfx/span.h"

#include <string.h>

enum { GROUP = 4, HALVES = 2 * GROUP };

typedef struct {
    uint16_t halves[HALVES];
} Group;

static inline Group group_at(const Colour *pixels)
{
    Group group;
    memcpy(&group, pixels, sizeof group);
    return group;
}

static inline Group group_of(Colour colour)
{
    return group_at((const Colour[GROUP]){colour, colour, colour, colour});
}

/* `kept` is how much of what is under shows through, out of 256. */
static inline void lay_group(Colour *pixels, Group top, Group kept)
{
    Group group = group_at(pixels);
    for (int i = 0; i < HALVES; i++) {
        const uint16_t low = (uint16_t)((group.halves[i] & 0xff) * kept.halves[i]);
        const uint16_t high = (uint16_t)((group.halves[i] >> 8) * kept.halves[i]);
        group.halves[i] = (uint16_t)(top.halves[i] + (low >> 8 | (high & 0xff00)));
    }
    memcpy(pixels, &group, sizeof group);
}

static inline Colour kept_under(Colour colour)
{
    const Colour kept = 256 - (colour >> 24);
    return kept << 16 | kept;
}

static inline void set_four_groups(Colour *pixels, Group group)
{
    for (int i = 0; i < 4 * GROUP; i += GROUP)
        memcpy(pixels + i, &group, sizeof group);
}

void span_fill(Colour *pixels, int count, Colour colour)
{
    const Group top = group_of(colour);
    int i = 0;
    if (colour_is_opaque(colour) && count >= 4 * GROUP) {
        for (; i + 4 * GROUP < count; i += 4 * GROUP)
            set_four_groups(pixels + i, top);
        set_four_groups(pixels + (count - 4 * GROUP), top); /* overlapping costs less than a tail */
    } else if (colour_is_opaque(colour)) {
        for (; i < count; i++)
            pixels[i] = colour;
    } else if (colour) {
        const Group kept = group_of(kept_under(colour));
        for (; i + 2 * GROUP <= count; i += 2 * GROUP) {
            lay_group(pixels + i, top, kept);
            lay_group(pixels + i + GROUP, top, kept);
        }
        for (; i < count; i++)
            pixels[i] = colour_over(colour, pixels[i]);
    }
}

static inline Group group_tinted(Group group, Group tint)
{
    for (int i = 0; i < HALVES; i++) {
        const uint16_t low = (uint16_t)((group.halves[i] & 0xff) * (tint.halves[i] & 0xff) + 0xff);
        const uint16_t high = (uint16_t)((group.halves[i] >> 8) * (tint.halves[i] >> 8) + 0xff);
        group.halves[i] = (uint16_t)(low >> 8 | (high & 0xff00));
    }
    return group;
}

void span_blend(Colour *pixels, int count, const Colour *colours, Colour tint)
{
    const Group tints = group_of(tint);
    int i = 0;
    for (; i + GROUP <= count; i += GROUP) {
        const Group top = group_tinted(group_at(colours + i), tints);
        Colour kept[GROUP];
        memcpy(kept, &top, sizeof kept);
        for (int each = 0; each < GROUP; each++)
            kept[each] = kept_under(kept[each]);
        lay_group(pixels + i, top, group_at(kept));
    }
    for (; i < count; i++)
        pixels[i] =
            colour_over(tint == WHITE ? colours[i] : colour_tinted(colours[i], tint), pixels[i]);
}
