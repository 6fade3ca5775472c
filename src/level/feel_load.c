#include "level/feel_load.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/path.h"
#include "level/stage_files.h"

const char *const feel_names[SHIPPED_FEELS] = {DEFAULT_FEEL, "nimble",  "classic",
                                               "mesa",       "capsule", "retro"};

static char *asset_path(const char *assets, const char *name)
{
    Buffer path = {0};
    buffer_format(&path, "%s/feels/", assets);
    for (const char *end = name + strlen(name); name < end;)
        utf8_add(&path, character_plain(utf8_next(&name, end)));
    buffer_add_string(&path, ".feel");
    return buffer_take(&path);
}

static bool read_file(Feel *feel, const char *path, Place place, Diagnostics *diagnostics)
{
    Source source = source_read(path);
    if (source.problem)
        diagnose(diagnostics, SEVERITY_ERROR, place, "the feel %s cannot be read: %s", path,
                 source.problem);
    const bool read = !source.problem && feel_read(feel, &source, diagnostics);
    source_free(&source);
    return read;
}

static bool load_default(Feel *feel, Place place, const char *assets, Diagnostics *diagnostics)
{
    *feel = (Feel){0};
    char *path = asset_path(assets, DEFAULT_FEEL);
    bool whole = read_file(feel, path, place, diagnostics);
    for (FeelKey key = 0; whole && key < FEEL_KEY_COUNT; key++) {
        whole = feel->given[key];
        if (!whole)
            diagnose(diagnostics, SEVERITY_ERROR, place,
                     "%s must set every key, and lacks %s; restore it or reinstall the game", path,
                     feel_keys[key].name);
    }
    free(path);
    return whole;
}

static void report_unknown(const char *name, Place place, Diagnostics *diagnostics)
{
    char *file = string_format("%s.feel", name);
    char *beside = path_beside(place.source->path, file);
    char *advice = file_exists(beside) ? string_format("did you mean \"%s\"?", file)
                                       : word_advice(word_from(name), FEEL_NAMES);
    diagnose(diagnostics, SEVERITY_ERROR, place, "unknown feel \"%s\"; %s",
             word_text(word_from(name)).text, advice);
    free(file);
    free(beside);
    free(advice);
}

char *feel_path_of(const char *name, const char *asker, const char *assets)
{
    return file_name_is_path(word_from(name)) ? path_beside(asker, name) : asset_path(assets, name);
}

bool feel_load(Feel *feel, const char *name, Place place, const char *assets,
               Diagnostics *diagnostics)
{
    if (!load_default(feel, place, assets, diagnostics))
        return false;
    char *path = feel_path_of(name, place.source->path, assets);
    const bool known = file_name_is_path(word_from(name)) ||
                       word_find(word_from(name), FEEL_NAMES) >= 0 || file_exists(path);
    if (!known)
        report_unknown(name, place, diagnostics);
    const bool loaded =
        known && (strcmp(name, DEFAULT_FEEL) == 0 || read_file(feel, path, place, diagnostics));
    free(path);
    return loaded;
}
