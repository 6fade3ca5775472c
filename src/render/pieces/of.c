#include "render/pieces/art.h"

/* Each kind's own picture asks what it is made of. */
const Picture of_picture = {0};
