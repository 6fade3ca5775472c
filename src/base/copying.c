#include "base/copying.h"

#include "base/source.h"

bool file_holds(const char *path, const Buffer *bytes)
{
    Buffer held = {0};
    const bool same = !file_read(path, &held) && buffer_equals(&held, bytes);
    buffer_free(&held);
    return same;
}

bool files_are_equal(const char *first, const char *second)
{
    Buffer bytes = {0};
    const bool same = !file_read(first, &bytes) && file_holds(second, &bytes);
    buffer_free(&bytes);
    return same;
}

const char *file_copy(const Host *host, const char *from, const char *to)
{
    Buffer bytes = {0};
    const char *problem = file_read(from, &bytes);
    if (!problem)
        problem = host->write_file(to, buffer_string(&bytes), bytes.length);
    buffer_free(&bytes);
    return problem;
}
