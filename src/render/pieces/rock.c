#include "render/pieces/boulder.h"
#include "render/pieces/gate.h"

const Picture rock_picture = {.layers = {[LAYER_BEHIND] = art_plants,
                                         [LAYER_OUTLINES] = art_masonry_outline,
                                         [LAYER_FACES] = art_masonry_face,
                                         [LAYER_TURF] = art_masonry_turf},
                              .switched = gate_draw,
                              .trap = boulder_draw};
