#include "base/path.h"

#include <stdlib.h>
#include <string.h>

#include "base/buffer.h"
#include "base/encoding.h"
#include "base/memory.h"
#include "base/word.h"

#define DIGITS "0123456789"

void paths_free(Paths *paths)
{
    for (size_t i = 0; i < paths->count; i++)
        free(paths->items[i]);
    free(paths->items);
    *paths = (Paths){0};
}

/* The end of a name comes before any more of it, so "cave" is before "cave-2". */
static int weight_of(const char *at)
{
    return *at == '/' || (*at == '.' && !strpbrk(at + 1, "./")) ? *at == '/' : (uint8_t)*at + 1;
}

static int in_natural_order(const void *first, const void *second)
{
    const char *a = *(char *const *)first;
    const char *b = *(char *const *)second;
    /* Paths mostly begin alike, and that part need not be weighed digit by digit. */
    size_t alike = 0;
    for (size_t i = 0; a[i] && a[i] == b[i]; i++)
        alike = a[i] >= '0' && a[i] <= '9' ? alike : i + 1;
    for (a += alike, b += alike; *a && *b; a++, b++) {
        a += strspn(a, "0") < strspn(a, DIGITS) ? strspn(a, "0") : 0;
        b += strspn(b, "0") < strspn(b, DIGITS) ? strspn(b, "0") : 0;
        const size_t digits[] = {strspn(a, DIGITS), strspn(b, DIGITS)};
        if (digits[0] && digits[1] && digits[0] != digits[1])
            return digits[0] < digits[1] ? -1 : 1;
        const size_t length = digits[0] && digits[1] ? digits[0] : 1;
        const int order = length > 1 ? memcmp(a, b, length) : weight_of(a) - weight_of(b);
        if (order)
            return order;
        a += length - 1;
        b += length - 1;
    }
    return *a || *b ? (*a != 0) - (*b != 0) : strcmp(*(char *const *)first, *(char *const *)second);
}

void paths_sort(Paths *paths)
{
    if (paths->count)
        qsort((void *)paths->items, paths->count, sizeof *paths->items, in_natural_order);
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

char *path_folder(const char *path)
{
    const char *name = path_name(path);
    return mem_copy_text(path, (size_t)(name - path) - (name > path));
}

const char *path_within(const char *path, const char *folder)
{
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && is_slash(path[length]) ? path + length + 1 : NULL;
}

bool path_is_absolute(const char *path)
{
    return path[0] == '/' || path[0] == '\\' || (path[0] && path[1] == ':');
}

bool path_suits_windows(const char *path)
{
    /* These are devices, in any folder and with any extension. A port's name ends in a digit. */
    static const char *const devices[] = {"con", "prn", "aux", "nul"};
    static const char *const ports[] = {"com", "lpt"};
    const char *name = path_name(path);
    const size_t length = strcspn(name, ".");
    const int device = length == 4 && strchr(DIGITS, name[3])
                           ? word_find((Word){name, 3}, NAMES_OF(ports, COUNT_OF(ports)))
                           : word_find((Word){name, length}, NAMES_OF(devices, COUNT_OF(devices)));
    return *name && device < 0 && !strpbrk(name, "<>:\"\\|?*") &&
           !strchr(". ", name[strlen(name) - 1]);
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
    if (!path_is_absolute(relative))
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
