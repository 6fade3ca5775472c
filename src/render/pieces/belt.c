#include "render/pieces/art.h"

const Picture belt_picture = {0};
