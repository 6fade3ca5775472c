#include "render/pieces/art.h"

const Picture prop_picture = {0};
