#include "render/pieces/art.h"

const Picture key_picture = {0};
