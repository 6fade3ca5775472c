#include "render/pieces/art.h"

const Picture bramble_picture = {0};
