#include "render/pieces/art.h"

const Picture if_picture = {0};
