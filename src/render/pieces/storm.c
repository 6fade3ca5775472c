#include "render/pieces/art.h"

const Picture storm_picture = {0};
