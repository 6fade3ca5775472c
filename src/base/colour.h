#ifndef HOP_BASE_COLOUR_H
#define HOP_BASE_COLOUR_H

#include <stdint.h>

/* 0xAARRGGBB, with the alpha already multiplied into the colour. */
typedef uint32_t Colour;

#define RGB(hex) (0xff000000U | (hex))
#define WHITE RGB(0xffffffU)

#endif
