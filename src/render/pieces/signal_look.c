#include "render/pieces/signal_look.h"

#include <ctype.h>
#include <string.h>

#include "base/memory.h"

enum { NO_COLOUR = -1 };

/* Each goes with the symbol of the same number. Orange is the cat's, so that name gets brown. */
static const struct {
    const char *names[4];
    Colour main, dark;
} colours[] = {
    {{"gold", "yellow"}, RGB(0xffd23fU), RGB(0x553a10U)},
    {{"blue"}, RGB(0x4f94ffU), RGB(0x14265cU)},
    {{"pink"}, RGB(0xff8fc8U), RGB(0x5c1a48U)},
    {{"green"}, RGB(0x3fd07aU), RGB(0x0f4030U)},
    {{"red"}, RGB(0xf5455aU), RGB(0x50101fU)},
    {{"violet", "purple"}, RGB(0xb083ffU), RGB(0x30185eU)},
    {{"white", "silver"}, RGB(0xe9edf5U), RGB(0x353a52U)},
    {{"cyan", "teal", "turquoise", FLIP_NAME}, RGB(0x45dcecU), RGB(0x0d3d56U)},
    {{"lime"}, RGB(0xc2ee4aU), RGB(0x33480fU)},
    {{"magenta"}, RGB(0xe850e0U), RGB(0x4a1050U)},
    {{"brown", "bronze", "copper", "orange"}, RGB(0xb98c68U), RGB(0x3c2618U)},
    {{"grey", "gray", "black"}, RGB(0x9097a8U), RGB(0x1c1e2aU)},
};

enum { COLOUR_COUNT = COUNT_OF(colours) };

/* The order in which other names get them. The editor's names come last and backward, so that a
 * piece placed there does not take the colour of a signal that the stage already has. */
static const char *const spares[COLOUR_COUNT] = {"magenta", "lime",  "cyan", "brown",
                                                 "grey",    "white", "red",  "violet",
                                                 "pink",    "green", "blue", "gold"};

/* By its first word, so that "red-door" and "red2" are red too. */
static int colour_named(const char *name)
{
    size_t length = 0;
    while (isalpha((unsigned char)name[length]))
        length++;
    for (int colour = 0; colour < COLOUR_COUNT; colour++) {
        for (size_t i = 0; i < COUNT_OF(colours[0].names) && colours[colour].names[i]; i++) {
            const char *known = colours[colour].names[i];
            if (strlen(known) == length && !strncmp(known, name, length))
                return colour;
        }
    }
    return NO_COLOUR;
}

Signals signals_unseen(const Stage *stage)
{
    Signals seen = signal_set(stage->signals.flip);
    Signals unseen = 0;
    for (TypeId id = 0; id < FIRST_ENDING; id++) {
        const Group *group = &stage->groups[id];
        for (size_t i = 0; i < group->count && (group->type->traits & TRAIT_SIGNALS); i++)
            *(id == PIECE_TRIGGER ? &unseen : &seen) |=
                signal_set(stage_piece(stage, group->items[i])->signals[SIGNAL_GIVEN]);
    }
    return unseen & ~seen;
}

typedef struct {
    int uses[COLOUR_COUNT];
    uint64_t symbols;
} Taken;

static SignalLook take(Taken *taken, int colour)
{
    /* The symbols that no colour owns go first, so that a later name still finds its own. */
    int symbol = taken->symbols >> colour & 1 ? COLOUR_COUNT : colour;
    while (taken->symbols >> symbol & 1)
        symbol = (symbol + 1) % MAX_SIGNALS;
    taken->symbols |= UINT64_C(1) << symbol;
    taken->uses[colour]++;
    return (SignalLook){(uint8_t)colour, (uint8_t)symbol};
}

static int least_used(const Taken *taken)
{
    int best = colour_named(spares[0]);
    for (int i = 1; i < COLOUR_COUNT; i++) {
        const int colour = colour_named(spares[i]);
        best = taken->uses[colour] < taken->uses[best] ? colour : best;
    }
    return best;
}

void signal_looks_choose(SignalLook looks[MAX_SIGNALS + 1], const Stage *stage)
{
    /* Those that the player sees get the most distinct of what the names leave. */
    enum { NAMED, SEEN, UNSEEN, TURNS };
    const Signals unseen = signals_unseen(stage);
    Taken taken = {{0}, 0};
    looks[NO_SIGNAL] = (SignalLook){0, 0};
    for (int turn = 0; turn < TURNS; turn++) {
        for (SignalId signal = 1; signal <= stage->signals.count; signal++) {
            const int colour = colour_named(signal_at(&stage->signals, signal)->name.text);
            const int unnamed_turn = unseen & signal_set(signal) ? UNSEEN : SEEN;
            if (turn == (colour == NO_COLOUR ? unnamed_turn : NAMED))
                looks[signal] = take(&taken, turn == NAMED ? colour : least_used(&taken));
        }
    }
}

SignalLook signal_look_alone(SignalName name)
{
    const int colour = colour_named(name.text);
    Taken taken = {{0}, 0};
    return take(&taken, colour == NO_COLOUR ? least_used(&taken) : colour);
}

Paint signal_paint(SignalLook look)
{
    const Colour main = colours[look.colour].main;
    const Colour dark = colours[look.colour].dark;
    return (Paint){colour_mix(main, WHITE, 0.62), main, colour_mix(main, dark, 0.36), dark};
}
