#include "render/pieces/art.h"

const Picture friend_picture = {0};
