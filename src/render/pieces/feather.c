#include "render/pieces/art.h"

const Picture feather_picture = {0};
