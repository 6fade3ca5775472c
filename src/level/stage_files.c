#include "level/stage_files.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"

bool file_name_is_path(Word name)
{
    return memchr(name.text, '.', name.length) || memchr(name.text, '/', name.length) ||
           memchr(name.text, '\\', name.length);
}

bool file_choice_read(FileChoice *choice, Scanner *scanner, const char *extension,
                      const char *usage)
{
    /* A name is one word like any other, but a path can hold spaces and punctuation. */
    Scanner as_path = *scanner;
    Word name = scan_path(&as_path);
    char *text = mem_copy_text(name.text, name.length);
    const bool is_path = path_has_extension(text, extension);
    free(text);
    if (!is_path)
        name = scan_word(scanner);
    if (!scan_is_given(scanner, name, usage) || (!is_path && !scan_end(scanner, usage)))
        return false;
    *choice = (FileChoice){name, scan_place(scanner, name)};
    return true;
}

Paths shipped_names(FindFiles *find_files, const char *assets, FileKind kind)
{
    Paths names = {0};
    char *folder = string_format("%s/%s", assets, kind.folder);
    if (find_files)
        find_files(&names, IN_FOLDER, folder, kind.extension);
    for (size_t i = 0; i < names.count; i++) {
        char *stem = path_stem(names.items[i]);
        free(names.items[i]);
        names.items[i] = stem;
    }
    free(folder);
    return names;
}

/* As with any word, letter case does not matter, and "-" and "_" are the same. */
static char *asset_path(const char *assets, FileKind kind, const char *name)
{
    char *path = string_format("%s/%s/%s%s", assets, kind.folder, name, kind.extension);
    if (file_exists(path))
        return path;
    for (char *at = path + (path_name(path) - path); *at; at++)
        *at = *at == '_' ? '-' : ascii_lower(*at);
    return path;
}

static char *advice_for(const FileFinder *finder, FileKind kind, const char *name, Place place)
{
    enum { MOST_LISTED = 8 };
    char *file = string_format("%s%s", name, kind.extension);
    char *beside = path_beside(place.source->path, file);
    Paths shipped = shipped_names(finder->find_files, finder->assets, kind);
    const Names names = NAMES_OF((const char *const *)shipped.items, shipped.count);
    char *advice = NULL;
    if (file_exists(beside))
        advice = string_format("did you mean \"%s\"?", file);
    else if (names.count &&
             (names.count <= MOST_LISTED || word_nearest(word_from(name), names, NULL)))
        advice = word_advice(word_from(name), names);
    else
        advice = string_format("name one in assets/%s, or give the path of a %s file", kind.folder,
                               kind.extension);
    paths_free(&shipped);
    free(beside);
    free(file);
    return advice;
}

char *file_find(const FileFinder *finder, FileKind kind, FileChoice choice, Severity severity)
{
    char *name = mem_copy_text(choice.name.text, choice.name.length);
    const bool own = file_name_is_path(choice.name);
    char *path =
        own ? path_beside(choice.place.source->path, name) : asset_path(finder->assets, kind, name);
    if (finder->sought)
        LIST_PUSH(finder->sought, mem_copy_string(path));
    const bool found = file_exists(path);
    if (!found && own) {
        diagnose(finder->diagnostics, severity, choice.place,
                 "the %s %s is missing; put the file there, or correct this path", kind.noun, path);
    } else if (!found) {
        char *advice = advice_for(finder, kind, name, choice.place);
        diagnose(finder->diagnostics, severity, choice.place, "unknown %s \"%s\"; %s", kind.noun,
                 word_text(choice.name).text, advice);
        free(advice);
    }
    free(name);
    if (found)
        return path;
    free(path);
    return NULL;
}

void file_report_broken(Diagnostics *diagnostics, FileKind kind, FileChoice choice,
                        const Diagnostics *errors)
{
    char *first = diagnostic_brief(diagnostics_first_error(errors));
    diagnose(diagnostics, SEVERITY_WARNING, choice.place, "this %s is not used: %s", kind.noun,
             first);
    free(first);
}
