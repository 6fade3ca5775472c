#include "platform/window.h"

#include <SDL.h>

#include "base/exact.h"

Nanoseconds window_time(void)
{
    return mul_div((int64_t)SDL_GetPerformanceCounter(), SECOND,
                   (int64_t)SDL_GetPerformanceFrequency());
}
