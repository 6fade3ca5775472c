#include "render/pieces/art.h"

const Picture sparks_picture = {0};
