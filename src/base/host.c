#include "base/host.h"

#include <stdlib.h>

#include "base/buffer.h"

char *host_free_path(const Host *host, const char *folder, const char *stem, const char *extension)
{
    char *path = string_format("%s/%s%s", folder, stem, extension);
    for (int number = 2; host->file_stamp(path); number++) {
        free(path);
        path = string_format("%s/%s-%d%s", folder, stem, number, extension);
    }
    return path;
}

char *host_new_path(const Host *host, const char *folder, const char *like, const char *extension)
{
    char *stem = path_stem(like);
    char *home = host->user_folder(folder);
    char *path = home ? host_free_path(host, home, stem, extension) : NULL;
    free(home);
    free(stem);
    return path;
}

char *host_stages_folder(const Host *host)
{
    char *folder = host->user_folder("stages");
    char *full = folder ? host->full_path(folder) : NULL;
    free(folder);
    return full;
}
