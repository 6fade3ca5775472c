#include "render/pieces/boulder.h"
#include "render/pieces/gate.h"
#include "render/pieces/solid.h"

const Picture rock_picture = {
    .layers[LAYER_EARTH] = solid_draw, .switched = gate_draw, .trap = boulder_draw};
