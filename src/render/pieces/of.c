#include "render/pieces/art.h"

const Picture of_picture = {0};
