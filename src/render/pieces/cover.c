#include "render/pieces/art.h"

const Picture cover_picture = {0};
