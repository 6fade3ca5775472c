/* What is behind an SDL renderer. */
#ifndef HOP_PLATFORM_GRAPHICS_DRIVER_H
#define HOP_PLATFORM_GRAPHICS_DRIVER_H

#include <SDL.h>
#include <stdbool.h>

/* SDL calls any OpenGL accelerated, even one that runs on the processor, as in a virtual machine
 * with no 3D. The renderer must be the last one made. */
bool graphics_driver_is_hardware(SDL_Renderer *renderer);

#endif
