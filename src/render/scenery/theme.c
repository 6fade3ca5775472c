#include "render/scenery/theme.h"

#include <stdlib.h>

#include "base/scanner.h"

enum { KEY_LIGHT = HUE_COUNT, KEY_SCENERY, KEY_PLANTS, KEY_WEATHER, THEME_KEYS, CHOICES = 4 };

static const char *const keys[THEME_KEYS] = {
    "sky-top",      "sky-middle", "sky-low",   "glow",       "cloud",       "cloud-shade",
    "sea-back",     "sea-middle", "sea-front", "haze",       "haze-top",    "grass-light",
    "grass",        "grass-dark", "shadow",    "earth-dark", "earth-light", "stone-dark",
    "stone-light",  "leaf-light", "leaf",      "leaf-dark",  "trunk",       "flower",
    "other-flower", "light",      "scenery",   "plants",     "weather"};

static const char *const choices[THEME_KEYS - HUE_COUNT][CHOICES] = {
    {"sun", "low-sun", "moon", "aurora"},
    {"islands", "balloons", "lanterns", "peaks"},
    {"oak", "poplar", "mushroom", "pine"},
    {"petals", "leaves", "fireflies", "snow"},
};

/* A colour's digits, or which of its choices any other key has. */
static bool read_value(Scanner *scanner, int key, int *value)
{
    if (key >= HUE_COUNT)
        return scan_choice(scanner, NAMES_OF(choices[key - HUE_COUNT], CHOICES), keys[key], value);
    const Word word = scan_word(scanner);
    uint64_t digits;
    if (!word_read_hex(word, 6, &digits))
        return scan_error(scanner, word,
                          "expected a colour: six hex digits with no #, such as 4f9fe0");
    *value = (int)digits;
    return true;
}

bool theme_read(Theme *theme, const Source *source, Diagnostics *diagnostics)
{
    const size_t errors_before = diagnostics->errors;
    int values[THEME_KEYS] = {0};
    bool given[THEME_KEYS] = {false};
    if (!scan_is_readable(source, FORMAT_VERSION, diagnostics))
        return false;
    for (Scanner scanner = scanner_at(source, 0, diagnostics); scan_next_line(&scanner);) {
        int key;
        if (!scan_choice(&scanner, NAMES_OF(keys, THEME_KEYS), "theme key", &key))
            continue;
        given[key] = true;
        if (read_value(&scanner, key, &values[key]))
            scan_end(&scanner, "KEY VALUE");
    }
    for (int key = 0; key < THEME_KEYS; key++) {
        if (!given[key])
            diagnose(diagnostics, SEVERITY_ERROR, (Place){source, 0, 0},
                     "\"%s\" is missing; add a line for it", keys[key]);
    }
    for (Hue hue = 0; hue < HUE_COUNT; hue++)
        theme->hues[hue] = RGB((Colour)values[hue]);
    theme->light = (Light)values[KEY_LIGHT];
    theme->scenery = (Scenery)values[KEY_SCENERY];
    theme->plants = (Plants)values[KEY_PLANTS];
    theme->weather = (Weather)values[KEY_WEATHER];
    return diagnostics->errors == errors_before;
}

bool theme_load(Theme *theme, const char *assets, const char *name, Diagnostics *diagnostics)
{
    char *path = string_format("%s/themes/%s.theme", assets, name);
    Source source = source_read(path);
    const bool loaded = theme_read(theme, &source, diagnostics);
    source_free(&source);
    free(path);
    return loaded;
}
