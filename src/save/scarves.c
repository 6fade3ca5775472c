#include "save/scarves.h"

#define SCARF_ROW(id, name, label, price) {label, price},
static const struct {
    const char *label;
    int price;
} scarves[SCARF_COUNT] = {SCARVES(SCARF_ROW)};

const char *scarf_label(Scarf scarf)
{
    return scarves[scarf].label;
}

int scarf_price(Scarf scarf)
{
    return scarves[scarf].price;
}

Scarf scarf_last_open(const Pack *featured)
{
    const int fish = pack_tally(featured, 0, pack_size(featured)).fish;
    Scarf scarf = SCARF_COUNT - 1;
    while (scarves[scarf].price > fish)
        scarf--;
    return scarf;
}
