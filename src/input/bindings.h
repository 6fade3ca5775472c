/* Which keys and gamepad buttons do what. No key does two things, and nothing is left without a
 * key. Pausing and the menus have keys of their own, so no binding can lock a player out. */
#ifndef HOP_INPUT_BINDINGS_H
#define HOP_INPUT_BINDINGS_H

#include "base/number.h"
#include "base/word.h"
#include "input/input.h"
#include "sim/state.h"

/* The cat's buttons, and then these. */
typedef enum {
    CONTROL_NONE = -1,
    CONTROL_RESTART = BUTTON_COUNT,
    CONTROL_REWIND,
    CONTROL_HINT,
    CONTROL_COUNT
} Control;

typedef struct {
    const char *name, *label;
} ControlInfo;

extern const ControlInfo control_infos[CONTROL_COUNT];

enum { KEYS_A_CONTROL = 4 };

/* For one device. Each control's keys come first in its row, and KEY_NONE fills the rest. */
typedef struct {
    Key keys[CONTROL_COUNT][KEYS_A_CONTROL];
} Keymap;

typedef struct {
    Keymap maps[DEVICE_COUNT];
    /* PAD_A to PAD_Y go by what is printed on them, as they did in settings of format 1. */
    bool by_label;
} Bindings;

extern const Bindings usual_bindings;

Control bindings_control(const Bindings *bindings, Key key);

/* The key to name in a prompt. */
static inline Key bindings_main_key(const Bindings *bindings, Device device, Control control)
{
    return bindings->maps[device].keys[control][0];
}

int keymap_count(const Keymap *map, Control control);

/* Takes the key from whichever control has it, even if it is that one's last. */
void keymap_remove(Keymap *map, Key key);

/* Gives a control that has no key a free one, or failing that one that another can spare. */
void keymap_give_spare(Keymap *map, Device device, Control control);

typedef enum {
    BIND_DONE,
    BIND_TAKEN,    /* from another control */
    BIND_SWAPPED,  /* it was another control's only key, so that now has the one it replaced */
    BIND_NEEDED,   /* refused: it is another control's only key, and there is none to swap */
    BIND_RESERVED, /* refused */
} BindResult;

/* Puts the key in that place of the control's row, or else in the first free one. */
BindResult bindings_bind(Bindings *bindings, Control control, int slot, Key key);

bool key_is_reserved(Key key);

/* The key's name in a file, which is the same on every keyboard and gamepad. */
NumberText key_word(Key key);
/* KEY_NONE for an unknown word. */
Key key_from_word(Word word, Device device);

#endif
