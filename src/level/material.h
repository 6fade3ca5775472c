/* What ground and walls are made of. It decides how they look and sound, and nothing else. */
#ifndef HOP_LEVEL_MATERIAL_H
#define HOP_LEVEL_MATERIAL_H

#include "base/word.h"

typedef enum {
    MATERIAL_EARTH,
    MATERIAL_STONE,
    MATERIAL_BRICK,
    MATERIAL_TIMBER,
    MATERIAL_CRYSTAL,
    MATERIAL_BARS,
    MATERIAL_COMB,
    MATERIAL_COUNT
} Material;

extern const char *const material_names[MATERIAL_COUNT];
#define MATERIAL_NAMES NAMES_OF(material_names, MATERIAL_COUNT)

#endif
