#include "render/pieces/art.h"

const Picture view_picture = {0};
