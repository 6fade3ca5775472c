#include "render/pieces/art.h"

const Picture wall_picture = {0};
