/* The real system, as the game's Host. */
#ifndef HOP_PLATFORM_HOST_H
#define HOP_PLATFORM_HOST_H

#include "base/host.h"

Host platform_host(const char *assets, const char *levels);

#endif
