#include "render/pieces/art.h"

const Picture brittle_picture = {0};
