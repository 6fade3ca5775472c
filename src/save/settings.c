#include "save/settings.h"

#include <string.h>

#include "base/scanner.h"
#include "save/scarves.h"

static const SettingChoice switched[] = {{"off", "Off"}, {"on", "On"}};
static const SettingChoice drawn_with[] = {[DRAW_WITH_BEST] = {"automatic", "Automatic"},
                                           [DRAW_WITH_GPU] = {"gpu", "Graphics card"},
                                           [DRAW_WITH_PROCESSOR] = {"processor", "Processor"}};
/* Format 1 has only the first two. */
static const SettingChoice ghosts[] = {[GHOSTS_NONE] = {"off", "None"},
                                       [GHOSTS_AUTOMATIC] = {"on", "Automatic"},
                                       [GHOSTS_BEST] = {"best", "Your best"},
                                       [GHOSTS_GOLD] = {"gold", "Gold route"},
                                       [GHOSTS_BOTH] = {"both", "Both"}};
#define SCARF_CHOICE(id, name, label, price) {name, label},
static const SettingChoice scarves[SCARF_COUNT] = {SCARVES(SCARF_CHOICE)};

const SettingInfo setting_infos[SETTING_COUNT] = {
    [SETTING_MUSIC] = {"music", "Music", 0, 100, 10, 70, NULL, "%", "How loud the tunes are."},
    [SETTING_EFFECTS] = {"effects", "Sounds", 0, 100, 10, 80, NULL, "%",
                         "How loud jumps, flags and menus are."},
    [SETTING_FULLSCREEN] = {"fullscreen", "Full screen", 0, 1, 1, 0, switched, NULL,
                            "F11 also switches it, at any time."},
    [SETTING_LARGE_TEXT] = {"large-text", "Larger text", 0, 1, 1, 0, switched, NULL,
                            "Makes menus, signs and the clock a quarter larger."},
    [SETTING_REDUCED_MOTION] = {"reduced-motion", "Reduced motion", 0, 1, 1, 0, switched, NULL,
                                "A still sky and a steadier view, with no weather, confetti or "
                                "flashes."},
    [SETTING_GHOST] = {"ghost", "Ghost to race", 0, GHOSTS_BOTH, 1, GHOSTS_AUTOMATIC, ghosts, NULL,
                       "Automatic is any gold route until you win gold, and then your best run."},
    [SETTING_CLOCK] = {"clock", "Always show the clock", 0, 1, 1, 0, switched, NULL,
                       "Otherwise it shows once a stage has been finished."},
    [SETTING_DRAWING] =
        {"drawing", "Draw with", 0, DRAW_WITH_PROCESSOR, 1, DRAW_WITH_BEST, drawn_with, NULL,
         "Try another if the picture is slow or wrong. It applies from the next start."},
    [SETTING_SPEED] = {"speed", "Game speed", 50, 100, 10, 100, NULL, "%",
                       "Slows everything down, for more time to react."},
    [SETTING_AIR_JUMPS] = {"extra-air-jumps", "Extra air jumps", 0, 5, 1, 0, NULL, "",
                           "More jumps in the air, on top of the stage's own."},
    [SETTING_REWIND] = {"rewind", "Rewind", 0, 1, 1, 0, switched, NULL,
                        "Hold {rewind} to go back by up to ten seconds."},
    [SETTING_HINTS] = {"hints", "Hints", 0, 1, 1, 0, switched, NULL,
                       "Press {hint}, and a ghost shows a way on from where you stand."},
    [SETTING_SCARF] = {"scarf", "Scarf", 0, SCARF_COUNT - 1, 1, SCARF_OWN, scarves, NULL, NULL},
};

#define WINDOW_USAGE "window WIDTH HEIGHT [maximised]"

enum { SETTINGS_FORMAT = 2 };

static const StoreName file = {"", "settings", ".txt", SETTINGS_FORMAT};
static const char *const device_words[DEVICE_COUNT] = {"keys", "buttons"};
static const char *const buttons_by[] = {"position", "label"};

Settings settings_usual(void)
{
    Settings settings = {.bindings = usual_bindings};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings.values[setting] = setting_infos[setting].usual;
    return settings;
}

static void read_value(Settings *settings, Scanner *scanner)
{
    int setting;
    if (!scan_choice(scanner, NAMES_IN(setting_infos, SETTING_COUNT), "setting", &setting))
        return;
    const SettingInfo *info = &setting_infos[setting];
    int64_t number = 0;
    int choice = 0;
    if ((info->unit ? scan_whole(scanner, info->low, info->high, info->name, &number)
                    : scan_choice(scanner, NAMES_IN(info->choices, (size_t)info->high + 1), "value",
                                  &choice)) &&
        scan_end(scanner, "SETTING VALUE"))
        settings->values[setting] = info->unit ? (int)number : choice;
}

static void read_window(Settings *settings, Scanner *scanner)
{
    int64_t width;
    int64_t height;
    if (!scan_whole(scanner, SMALLEST_SIDE, LARGEST_SIDE, WINDOW_USAGE, &width) ||
        !scan_whole(scanner, SMALLEST_SIDE, LARGEST_SIDE, WINDOW_USAGE, &height))
        return;
    const bool maximised = scan_accept(scanner, "maximised");
    if (scan_end(scanner, WINDOW_USAGE))
        settings->window = (WindowSize){(int)width, (int)height, maximised};
}

static void read_keys(Keymap *map, Device device, Scanner *scanner)
{
    int control;
    if (!scan_choice(scanner, NAMES_IN(control_infos, CONTROL_COUNT), "control", &control))
        return;
    Keymap changed = *map;
    memset(changed.keys[control], 0, sizeof changed.keys[control]);
    do {
        const Word word = scan_word(scanner);
        const Key key = key_from_word(word, device);
        keymap_remove(&changed, key);
        const int count = keymap_count(&changed, control);
        if (key_is_reserved(key) || count == KEYS_A_CONTROL) {
            scan_error(scanner, word, "expected one to four %s that can be bound, such as \"a\"",
                       device_words[device]);
            return;
        }
        changed.keys[control][count] = key;
    } while (scan_peek(scanner).length);
    *map = changed;
}

static void check_keymap(Keymap *map, Device device, const Source *source, Diagnostics *diagnostics)
{
    /* Older files have no pounce, and what they do with its usual keys comes first. */
    if (!keymap_count(map, (Control)BUTTON_POUNCE))
        keymap_give_spare(map, device, (Control)BUTTON_POUNCE);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        if (keymap_count(map, control))
            continue;
        diagnose(diagnostics, SEVERITY_ERROR, (Place){source, 0, 0},
                 "other controls have taken all the %s of \"%s\"; give it one of its own",
                 device_words[device], control_infos[control].name);
        *map = usual_bindings.maps[device];
    }
}

static bool read_buttons_by(Bindings *bindings, Scanner *scanner)
{
    int row;
    if (!scan_choice(scanner, NAMES_OF(buttons_by, 2), "value", &row))
        return false;
    bindings->by_label = row != 0;
    return scan_end(scanner, "buttons-by position|label");
}

static bool has_own_face_buttons(const Bindings *bindings)
{
    for (Key key = PAD_A; key <= PAD_Y; key++) {
        if (bindings_control(bindings, key) != bindings_control(&usual_bindings, key))
            return true;
    }
    return false;
}

void settings_read(void *into, const Source *source, Diagnostics *diagnostics)
{
    Settings *settings = into;
    bool has_buttons_by = false;
    Scanner scanner = scanner_at(source, 0, diagnostics);
    while (!diagnostics_overflow(diagnostics) && scan_next_line(&scanner)) {
        const int device = scan_accept_any(&scanner, NAMES_OF(device_words, DEVICE_COUNT));
        if (device >= 0)
            read_keys(&settings->bindings.maps[device], (Device)device, &scanner);
        else if (scan_accept(&scanner, "window"))
            read_window(settings, &scanner);
        else if (scan_accept(&scanner, "buttons-by"))
            has_buttons_by = read_buttons_by(&settings->bindings, &scanner);
        else
            read_value(settings, &scanner);
    }
    for (Device device = 0; device < DEVICE_COUNT; device++)
        check_keymap(&settings->bindings.maps[device], device, source, diagnostics);
    /* Format 1 does not say which pad they were chosen on, so they stay just as they were. */
    if (!has_buttons_by)
        settings->bindings.by_label = has_own_face_buttons(&settings->bindings);
}

void settings_write(Buffer *out, const Settings *settings)
{
    buffer_format(out, "# Island Hop's settings.\nformat %d\n", SETTINGS_FORMAT);
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        const int value = settings->values[setting];
        const SettingInfo *info = &setting_infos[setting];
        buffer_format(out, "%s %s\n", info->name,
                      info->unit ? number_fixed(value, 0).text : info->choices[value].name);
    }
    const WindowSize window = settings->window;
    if (window.width)
        buffer_format(out, "window %d %d%s\n", window.width, window.height,
                      window.maximised ? " maximised" : "");
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const Keymap *map = &settings->bindings.maps[device];
        buffer_add_char(out, '\n');
        for (Control control = 0; control < CONTROL_COUNT; control++) {
            buffer_format(out, "%s %s", device_words[device], control_infos[control].name);
            for (int slot = 0; slot < keymap_count(map, control); slot++)
                buffer_format(out, " %s", key_word(map->keys[control][slot]).text);
            buffer_add_char(out, '\n');
        }
    }
    buffer_format(out, "buttons-by %s\n", buttons_by[settings->bindings.by_label]);
}

static bool write_file(Store *store, const Settings *settings)
{
    Buffer text = {0};
    settings_write(&text, settings);
    const bool written = store_write(store, file, &text);
    buffer_free(&text);
    return written;
}

Settings settings_load(Store *store)
{
    Settings settings = settings_usual();
    store_lock(store);
    if (!store_read(store, file, settings_read, &settings))
        write_file(store, &settings);
    store_unlock(store);
    return settings;
}

/* Copies over whatever differs between `before` and `now`. Returns whether anything does. */
static bool apply_changes(Settings *to, const Settings *before, const Settings *now)
{
    bool changed = false;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (now->values[setting] != before->values[setting]) {
            to->values[setting] = now->values[setting];
            changed = true;
        }
    }
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const Keymap *map = &now->bindings.maps[device];
        if (memcmp(map, &before->bindings.maps[device], sizeof *map) != 0) {
            to->bindings.maps[device] = *map;
            changed = true;
        }
    }
    if (now->bindings.by_label != before->bindings.by_label) {
        to->bindings.by_label = now->bindings.by_label;
        changed = true;
    }
    if (!window_size_equals(now->window, before->window)) {
        to->window = now->window;
        changed = true;
    }
    return changed;
}

void settings_save(Store *store, Settings *saved, const Settings *now)
{
    Settings merged = *now;
    if (!apply_changes(&merged, saved, now))
        return;
    store_lock(store);
    store_read(store, file, settings_read, &merged);
    apply_changes(&merged, saved, now);
    if (write_file(store, &merged))
        *saved = *now;
    store_unlock(store);
}
