#include "render/pieces/art.h"

const Picture beetle_picture = {0};
