#include "level/theme.h"

#include <stdlib.h>

#include "base/memory.h"

/* After the hues. Those from FIRST_OPTIONAL on may be left out, and are then their first choice. */
enum {
    KEY_LIGHT = HUE_COUNT,
    KEY_SCENERY,
    KEY_PLANTS,
    KEY_WEATHER,
    KEY_AMBIENCE,
    KEY_GROUND,
    KEY_WALLS,
    KEY_CLOUDS,
    KEY_AIR,
    KEY_CHASER,
    THEME_KEYS,
    FIRST_OPTIONAL = KEY_AMBIENCE
};

enum { MOST_LIKES = 8 };

const char *const hue_names[HUE_COUNT] = {
    "sky-top",     "sky-middle",  "sky-low",    "glow",        "cloud",
    "cloud-shade", "sea-back",    "sea-middle", "sea-front",   "haze",
    "haze-top",    "grass-light", "grass",      "grass-dark",  "shadow",
    "earth-dark",  "earth-light", "stone-dark", "stone-light", "leaf-light",
    "leaf",        "leaf-dark",   "trunk",      "flower",      "other-flower"};

static const char *const lights[] = {"sun", "low-sun", "moon", "aurora", "stars", "veiled", "none"};
static const char *const sceneries[] = {"islands", "balloons", "lanterns", "peaks",
                                        "crags",   "cave",     "mill",     "hive"};
static const char *const plants[] = {"oak", "poplar", "mushroom", "pine", "none"};
static const char *const weathers[] = {"petals", "leaves", "fireflies", "snow", "blizzard",
                                       "rain",   "motes",  "dust",      "none"};
static const char *const ambiences[] = {"none", "wind", "water", "cave"};
static const char *const clouds[] = {"some", "none", "many", "overcast"};
static const char *const airs[] = {"hazy", "clear", "misty"};
static const char *const chasers[] = {"storm", "avalanche"};

#define CHOICES(array)                             \
    {                                              \
        (array), COUNT_OF(array), sizeof(array)[0] \
    }

static const struct {
    const char *name;
    Names choices;
} choosers[THEME_KEYS - HUE_COUNT] = {{"light", CHOICES(lights)},
                                      {"scenery", CHOICES(sceneries)},
                                      {"plants", CHOICES(plants)},
                                      {"weather", CHOICES(weathers)},
                                      {"ambience", CHOICES(ambiences)},
                                      {"ground", CHOICES(material_names)},
                                      {"walls", CHOICES(material_names)},
                                      {"clouds", CHOICES(clouds)},
                                      {"air", CHOICES(airs)},
                                      {"chaser", CHOICES(chasers)}};

/* A colour's digits, or which of its choices any other key has. */
typedef struct {
    int values[THEME_KEYS];
    bool given[THEME_KEYS];
} Keys;

static const char *key_name(int key)
{
    return key < HUE_COUNT ? hue_names[key] : choosers[key - HUE_COUNT].name;
}

static bool read_value(Scanner *scanner, int key, int *value)
{
    if (key >= HUE_COUNT)
        return scan_choice(scanner, choosers[key - HUE_COUNT].choices, key_name(key), value);
    const Word word = scan_word(scanner);
    uint64_t digits;
    if (!word_read_hex(word, 6, &digits))
        return scan_error(scanner, word,
                          "expected a colour: six hex digits with no #, such as 4f9fe0");
    *value = (int)digits;
    return true;
}

static void read_keys(Keys *keys, const Source *source, const FileFinder *finder, int depth);

/* What the file itself gives wins, wherever its `like` line stands. */
static void inherit(Keys *keys, FileChoice like, const FileFinder *finder, int depth)
{
    if (depth == MOST_LIKES) {
        diagnose(finder->diagnostics, SEVERITY_ERROR, like.place,
                 "themes are like each other in a circle, or over %d deep; remove this line",
                 MOST_LIKES);
        return;
    }
    char *path = file_find(finder, THEME_FILES, like, SEVERITY_ERROR);
    if (!path)
        return;
    Source source = source_read(path);
    Keys inherited = {0};
    read_keys(&inherited, &source, finder, depth + 1);
    for (int key = 0; key < THEME_KEYS; key++)
        keys->values[key] = keys->given[key] ? keys->values[key] : inherited.values[key];
    source_free(&source);
    free(path);
}

static void read_keys(Keys *keys, const Source *source, const FileFinder *finder, int depth)
{
    Diagnostics *diagnostics = finder->diagnostics;
    const char *names[THEME_KEYS + 1] = {[THEME_KEYS] = "like"};
    for (int key = 0; key < THEME_KEYS; key++)
        names[key] = key_name(key);
    if (!scan_is_readable(source, FORMAT_VERSION, diagnostics))
        return;
    FileChoice like = {0};
    for (Scanner scanner = scanner_at(source, 0, diagnostics);
         !diagnostics_overflow(diagnostics) && scan_next_line(&scanner);) {
        const Word first = scan_peek(&scanner);
        int key;
        if (!scan_choice(&scanner, NAMES_OF(names, COUNT_OF(names)), "theme key", &key))
            continue;
        if (key < THEME_KEYS) {
            keys->given[key] = true;
            if (read_value(&scanner, key, &keys->values[key]))
                scan_end(&scanner, "KEY VALUE");
        } else if (like.place.line) {
            scan_report_repeat(&scanner, first, "like", like.place.line);
        } else {
            file_choice_read(&like, &scanner, THEME_FILES.extension, "like NAME");
        }
    }
    if (like.place.line)
        inherit(keys, like, finder, depth);
    for (int key = 0; key < FIRST_OPTIONAL && !like.place.line; key++) {
        if (!keys->given[key])
            diagnose(diagnostics, SEVERITY_ERROR, (Place){source, 0, 0},
                     "\"%s\" is missing; add a line for it, or begin with \"like day\"",
                     names[key]);
    }
}

bool theme_read(Theme *theme, const Source *source, const FileFinder *finder)
{
    const size_t errors_before = finder->diagnostics->errors;
    Keys keys = {0};
    read_keys(&keys, source, finder, 0);
    for (Hue hue = 0; hue < HUE_COUNT; hue++)
        theme->hues[hue] = RGB((Colour)keys.values[hue]);
    theme->light = (Light)keys.values[KEY_LIGHT];
    theme->scenery = (Scenery)keys.values[KEY_SCENERY];
    theme->plants = (Plants)keys.values[KEY_PLANTS];
    theme->weather = (Weather)keys.values[KEY_WEATHER];
    theme->ambience = (Ambience)keys.values[KEY_AMBIENCE];
    theme->ground = (Material)keys.values[KEY_GROUND];
    theme->walls = (Material)keys.values[KEY_WALLS];
    theme->clouds = (Clouds)keys.values[KEY_CLOUDS];
    theme->air = (Air)keys.values[KEY_AIR];
    theme->chaser = (Chaser)keys.values[KEY_CHASER];
    return finder->diagnostics->errors == errors_before;
}
