/* An ending: what the piece is made of. */
#include "level/material.h"
#include "level/piece.h"

const PieceType of_type = {
    .name = "of",
    .usage = "of MATERIAL",
    .numbers = {{ROLE_CHOICE, 0, MATERIAL_COUNT - 1, "material", .sample = MATERIAL_STONE,
                 .choices = {material_names, MATERIAL_COUNT, sizeof *material_names}}},
    .ends = TRAITS_GROUND | TRAIT_ENCLOSES,
    .verb = "be of a material",
    .first_number = OF_NUMBERS,
    .traits = TRAIT_DRESSING,
    .toggle = "Of",
    .toggle_tip = "What it is made of, if not the theme's usual material.",
};
