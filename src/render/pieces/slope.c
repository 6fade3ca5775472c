#include "render/pieces/gate.h"
#include "render/pieces/solid.h"

const Picture slope_picture = {.layers[LAYER_EARTH] = solid_draw, .switched = gate_draw};
