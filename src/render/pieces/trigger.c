#include "render/pieces/art.h"

const Picture trigger_picture = {0};
