#include "render/pieces/art.h"

const Picture plate_picture = {0};
