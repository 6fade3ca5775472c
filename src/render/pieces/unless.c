/* pictures.c draws what a signal switches, whatever it is. */
#include "render/pieces/art.h"

const Picture unless_picture = {0};
