#include "level/material.h"

const char *const material_names[MATERIAL_COUNT] = {"earth",   "stone", "brick", "timber",
                                                    "crystal", "bars",  "comb"};
