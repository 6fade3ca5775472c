/* The scarves that the cat can wear, and the fish that open them. They change only its looks. */
#ifndef HOP_SAVE_SCARVES_H
#define HOP_SAVE_SCARVES_H

#include "save/pack.h"

/* From the cheapest up: each one's name in the settings, its label, and its price in fish. */
#define SCARVES(X)                                   \
    X(SCARF_OWN, "own", "Old Faithful", 0)           \
    X(SCARF_BLUEBELL, "bluebell", "Bluebell", 2)     \
    X(SCARF_LADYBIRD, "ladybird", "Ladybird", 5)     \
    X(SCARF_SAILOR, "sailor", "Sailor", 9)           \
    X(SCARF_FOXGLOVE, "foxglove", "Foxglove", 13)    \
    X(SCARF_STARLIGHT, "starlight", "Starlight", 18) \
    X(SCARF_TARTAN, "tartan", "Tartan", 27)          \
    X(SCARF_BUMBLEBEE, "bumblebee", "Bumblebee", 38) \
    X(SCARF_MELON, "melon", "Melon", 50)             \
    X(SCARF_AURORA, "aurora", "Aurora", 63)          \
    X(SCARF_THUNDER, "thunder", "Thunder", 76)       \
    X(SCARF_RAINBOW, "rainbow", "Rainbow", 90)

#define SCARF_ID(id, name, label, price) id,
typedef enum { SCARVES(SCARF_ID) SCARF_COUNT } Scarf;

const char *scarf_label(Scarf scarf);
int scarf_price(Scarf scarf);

/* The dearest that the fish of that pack have opened. They are not spent. */
Scarf scarf_last_open(const Pack *featured);

#endif
