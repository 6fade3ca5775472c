#include "render/pieces/art.h"

const Picture path_picture = {0};
