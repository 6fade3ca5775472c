#include "render/pieces/art.h"

const Picture ice_picture = {0};
