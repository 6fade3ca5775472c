#include "render/pieces/art.h"

const Picture bell_picture = {0};
