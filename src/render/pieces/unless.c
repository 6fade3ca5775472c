#include "render/pieces/art.h"

const Picture unless_picture = {0};
