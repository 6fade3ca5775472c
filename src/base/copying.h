/* Copying files through a host. */
#ifndef HOP_BASE_COPYING_H
#define HOP_BASE_COPYING_H

#include "base/buffer.h"
#include "base/host.h"

bool file_holds(const char *path, const Buffer *bytes);
bool files_are_equal(const char *first, const char *second);

/* Returns NULL, or the reason for failing. */
const char *file_copy(const Host *host, const char *from, const char *to);

#endif
