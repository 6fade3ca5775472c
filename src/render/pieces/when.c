#include "render/pieces/art.h"

const Picture when_picture = {0};
