/* Its badge is drawn with those of the piece's other signals, in switched.c. */
#include "render/pieces/art.h"

const Picture when_picture = {0};
