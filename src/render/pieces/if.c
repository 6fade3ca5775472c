/* pictures.c draws what a signal switches, whatever it is. This keeps the memory for that. */
#include "render/pieces/switchboard.h"

const Picture if_picture = {.memory_size = sizeof(Switchboard), .animate = switchboard_animate};
