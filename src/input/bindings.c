#include "input/bindings.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

const ControlInfo control_infos[CONTROL_COUNT] = {
    [BUTTON_LEFT] = {"left", "Left"},
    [BUTTON_RIGHT] = {"right", "Right"},
    [BUTTON_RUN] = {"run", "Run"},
    [BUTTON_JUMP] = {"jump", "Jump"},
    [BUTTON_DASH] = {"dash", "Dash"},
    [BUTTON_POUNCE] = {"pounce", "Pounce"},
    [BUTTON_RESPAWN] = {"respawn", "Last flag"},
    [CONTROL_RESTART] = {"restart", "Restart"},
    [CONTROL_REWIND] = {"rewind", "Rewind"},
    [CONTROL_HINT] = {"hint", "Hint"},
};

const Bindings usual_bindings = {.maps = {
                                     [DEVICE_KEYBOARD] = {{
                                         [BUTTON_LEFT] = {KEY_LEFT, KEY_A},
                                         [BUTTON_RIGHT] = {KEY_RIGHT, KEY_D},
                                         [BUTTON_RUN] = {KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT},
                                         [BUTTON_JUMP] = {KEY_SPACE, KEY_W, KEY_UP, KEY_Z},
                                         [BUTTON_DASH] = {KEY_X, KEY_K},
                                         [BUTTON_POUNCE] = {KEY_DOWN, KEY_S},
                                         [BUTTON_RESPAWN] = {KEY_BACKSPACE},
                                         [CONTROL_RESTART] = {KEY_R},
                                         [CONTROL_REWIND] = {KEY_C},
                                         [CONTROL_HINT] = {KEY_H},
                                     }},
                                     [DEVICE_PAD] = {{
                                         [BUTTON_LEFT] = {PAD_LEFT, PAD_STICK_LEFT},
                                         [BUTTON_RIGHT] = {PAD_RIGHT, PAD_STICK_RIGHT},
                                         [BUTTON_RUN] = {PAD_RIGHT_TRIGGER},
                                         [BUTTON_JUMP] = {PAD_A, PAD_B},
                                         [BUTTON_DASH] = {PAD_X, PAD_RIGHT_SHOULDER},
                                         [BUTTON_POUNCE] = {PAD_DOWN, PAD_STICK_DOWN},
                                         [BUTTON_RESPAWN] = {PAD_Y},
                                         [CONTROL_RESTART] = {PAD_BACK},
                                         [CONTROL_REWIND] = {PAD_LEFT_TRIGGER},
                                         [CONTROL_HINT] = {PAD_LEFT_SHOULDER},
                                     }},
                                 }};

static Control keymap_control(const Keymap *map, Key key)
{
    for (Control control = 0; key != KEY_NONE && control < CONTROL_COUNT; control++) {
        for (int slot = 0; slot < KEYS_A_CONTROL; slot++) {
            if (map->keys[control][slot] == key)
                return control;
        }
    }
    return CONTROL_NONE;
}

Control bindings_control(const Bindings *bindings, Key key)
{
    return keymap_control(&bindings->maps[key_device(key)], key);
}

int keymap_count(const Keymap *map, Control control)
{
    int count = 0;
    while (count < KEYS_A_CONTROL && map->keys[control][count] != KEY_NONE)
        count++;
    return count;
}

static void replace_key(Keymap *map, Key key, Key replacement)
{
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        Key kept[KEYS_A_CONTROL] = {KEY_NONE};
        int count = 0;
        for (int slot = 0; slot < KEYS_A_CONTROL; slot++) {
            kept[count] = map->keys[control][slot] == key ? replacement : map->keys[control][slot];
            count += kept[count] != KEY_NONE && slot + 1 < KEYS_A_CONTROL;
        }
        memcpy(map->keys[control], kept, sizeof kept);
    }
}

void keymap_remove(Keymap *map, Key key)
{
    replace_key(map, key, KEY_NONE);
}

void keymap_give_spare(Keymap *map, Device device, Control control)
{
    Key spare = KEY_NONE;
    for (Key key = device == DEVICE_PAD ? PAD_A : KEY_A;
         key < KEY_COUNT && key_device(key) == device; key++) {
        const Control owner = keymap_control(map, key);
        if (key_is_reserved(key) || (owner != CONTROL_NONE && keymap_count(map, owner) == 1))
            continue;
        spare = key;
        if (owner == CONTROL_NONE)
            break;
    }
    keymap_remove(map, spare);
    map->keys[control][0] = spare;
}

BindResult bindings_bind(Bindings *bindings, Control control, int slot, Key key)
{
    Keymap *map = &bindings->maps[key_device(key)];
    const Control owner = bindings_control(bindings, key);
    const Key replaced = map->keys[control][slot];
    const bool needed = owner != CONTROL_NONE && keymap_count(map, owner) == 1;
    if (key_is_reserved(key))
        return BIND_RESERVED;
    if (owner == control && (replaced == key || replaced == KEY_NONE))
        return BIND_DONE;
    if (needed && replaced == KEY_NONE)
        return BIND_NEEDED;
    replace_key(map, key, needed || owner == control ? replaced : KEY_NONE);
    map->keys[control][min64(slot, keymap_count(map, control))] = key;
    if (owner == CONTROL_NONE || owner == control)
        return BIND_DONE;
    return needed ? BIND_SWAPPED : BIND_TAKEN;
}

bool key_is_reserved(Key key)
{
    return key == KEY_NONE || key == KEY_ESCAPE || key == KEY_TAB || key == KEY_F11 ||
           (key >= KEY_F1 && key <= KEY_F3) || key == PAD_START || key == PAD_GUIDE;
}

/* Runs of keys that are numbered one after another. */
static const struct {
    Key first;
    const char *words;
} runs[] = {
    {KEY_A, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 "
            "enter escape backspace tab space"},
    {KEY_RIGHT, "right left down up"},
    {KEY_LEFT_CONTROL,
     "left-control left-shift left-alt left-system right-control right-shift right-alt"},
    {PAD_A, "a b x y back guide start left-stick right-stick left-shoulder right-shoulder "
            "up down left right stick-left stick-right stick-up stick-down "
            "left-trigger right-trigger"},
};

NumberText key_word(Key key)
{
    NumberText word;
    snprintf(word.text, sizeof word.text, "key-%d", (int)key);
    for (size_t run = 0; run < COUNT_OF(runs); run++) {
        const char *at = key >= runs[run].first ? runs[run].words : "";
        for (Key passed = runs[run].first; *at && passed < key; passed++) {
            at += strcspn(at, " ");
            at += *at == ' ';
        }
        if (*at)
            snprintf(word.text, sizeof word.text, "%.*s", (int)strcspn(at, " "), at);
    }
    return word;
}

Key key_from_word(Word word, Device device)
{
    for (Key key = device == DEVICE_PAD ? PAD_A : 1; key < KEY_COUNT && key_device(key) == device;
         key++) {
        if (word_is(word, key_word(key).text))
            return key;
    }
    return KEY_NONE;
}
