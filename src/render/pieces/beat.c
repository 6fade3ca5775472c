#include "render/pieces/art.h"

const Picture beat_picture = {0};
