#include "base/path.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/encoding.h"
#include "base/memory.h"

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
    *paths = (Paths){0};
}

/* In one of the system's own paths. Outside Windows a backslash can be part of a name. */
static bool is_slash(char character)
{
#ifdef _WIN32
    return character == '/' || character == '\\';
#else
    return character == '/';
#endif
}

const char *path_name(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && !is_slash(name[-1]))
        name--;
    return name;
}

char *path_stem(const char *path)
{
    const char *name = path_name(path);
    const char *dot = strrchr(name, '.');
    return mem_copy_text(name, dot && dot != name ? (size_t)(dot - name) : strlen(name));
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path_name(path), '.');
    if (!dot)
        return false;
    while (*extension && character_plain((uint8_t)*dot) == (uint8_t)*extension) {
        dot++;
        extension++;
    }
    return !*dot && !*extension;
}

char *path_beside(const char *file, const char *relative)
{
    Buffer path = {0};
    bool absolute =
        relative[0] == '/' || relative[0] == '\\' || (relative[0] && relative[1] == ':');
    if (!absolute)
        buffer_add(&path, file, (size_t)(path_name(file) - file));
    for (; *relative; relative++)
        buffer_add(&path, *relative == '\\' ? "/" : relative, 1);
    return buffer_take(&path);
}

char *path_relative(const char *file, const char *target)
{
    size_t shared = 0;
    for (size_t i = 0; file[i] && file[i] == target[i]; i++) {
        if (is_slash(file[i]))
            shared = i + 1;
    }
    /* With only the root in common, the absolute path is the plainer one. */
    if (shared <= 1)
        return mem_copy_string(target);
    Buffer path = {0};
    for (const char *at = file + shared; *at; at++) {
        if (is_slash(*at))
            buffer_add_string(&path, "../");
    }
    buffer_add_string(&path, target + shared);
    return buffer_take(&path);
}
