#include "render/pieces/art.h"

const Picture orbit_picture = {0};
