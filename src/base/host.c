#include "base/host.h"

#include <stdlib.h>

#include "base/buffer.h"

char *host_new_path(const Host *host, const char *folder, const char *like, const char *extension)
{
    char *stem = path_stem(like);
    char *home = host->user_folder(folder);
    char *path = home ? string_format("%s/%s%s", home, stem, extension) : NULL;
    for (int number = 2; path && host->file_stamp(path); number++) {
        free(path);
        path = string_format("%s/%s-%d%s", home, stem, number, extension);
    }
    free(home);
    free(stem);
    return path;
}
