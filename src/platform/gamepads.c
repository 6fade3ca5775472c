#include "platform/gamepads.h"

/* Of 32,767. A resting stick can be 8,000 off centre, and the gap between taking hold and letting
 * go keeps one that trembles on the line from stuttering. Up and down only serve menus. */
enum { SIDEWAYS = 12000, UPWARD = 20000, SLOP = 3000 };

_Static_assert(PAD_RIGHT - PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "in SDL's order");

static PadKeys bit_of(Key key)
{
    return (PadKeys)1 << (key - PAD_A);
}

void gamepads_start(Gamepads *gamepads, bool by_label)
{
    if (gamepads->started && gamepads->by_label == by_label)
        return;
    /* SDL chooses its mappings as it starts. The pads then announce themselves again. */
    if (gamepads->started)
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
    *gamepads = (Gamepads){.reported = gamepads->reported, .started = true, .by_label = by_label};
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, by_label ? "1" : "0",
                            SDL_HINT_DEFAULT);
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

static bool is_nintendo(SDL_GameControllerType type)
{
#if SDL_VERSION_ATLEAST(2, 24, 0)
    if (type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR)
        return true;
#endif
    return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO;
}

void gamepads_names(KeyNames *names, SDL_GameControllerType type)
{
    enum { XBOX, PLAYSTATION, SWITCH };
    static const char *const labels[KEY_COUNT - PAD_A][3] = {{"A", "✕"},
                                                             {"B", "○"},
                                                             {"X", "□"},
                                                             {"Y", "△"},
                                                             {"Back", "Share", "−"},
                                                             {"Guide"},
                                                             {"Start", "Options", "+"},
                                                             {"LS", "L3"},
                                                             {"RS", "R3"},
                                                             {"LB", "L1", "L"},
                                                             {"RB", "R1", "R"},
                                                             {"↑"},
                                                             {"↓"},
                                                             {"←"},
                                                             {"→"},
                                                             {"Stick ←"},
                                                             {"Stick →"},
                                                             {"Stick ↑"},
                                                             {"Stick ↓"},
                                                             {"LT", "L2", "ZL"},
                                                             {"RT", "R2", "ZR"}};
    const bool playstation = type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
                             type == SDL_CONTROLLER_TYPE_PS5;
    const int make = playstation ? PLAYSTATION : (is_nintendo(type) ? SWITCH : XBOX);
    names->crossed =
        make == SWITCH && !SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE);
    for (Key key = PAD_A; key < KEY_COUNT; key++) {
        /* A and B have changed places, and so have X and Y. */
        const char *const *label = labels[(key - PAD_A) ^ (names->crossed && key <= PAD_Y)];
        SDL_utf8strlcpy(names->names[key], label[make] ? label[make] : label[XBOX],
                        sizeof names->names[key]);
    }
}

static Gamepad *find_pad(Gamepads *gamepads, SDL_JoystickID id)
{
    for (Gamepad *pad = gamepads->pads; pad < gamepads->pads + MOST_GAMEPADS; pad++) {
        if (pad->device && pad->id == id)
            return pad;
    }
    return NULL;
}

static void plug_in(Gamepads *gamepads, int index)
{
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    for (int i = 0; i < MOST_GAMEPADS && !find_pad(gamepads, id); i++) {
        if (!gamepads->pads[i].device)
            gamepads->pads[i] = (Gamepad){SDL_GameControllerOpen(index), id, 0};
    }
}

static void unplug(Gamepads *gamepads, Gamepad *pad)
{
    /* One that was only lying there charging interrupts nothing. */
    gamepads->lost = gamepads->lost || (gamepads->used && gamepads->last_used == pad->id);
    SDL_GameControllerClose(pad->device);
    *pad = (Gamepad){0};
}

static void set_key(Gamepad *pad, Key key, bool down)
{
    pad->down = down ? pad->down | bit_of(key) : pad->down & ~bit_of(key);
}

static void push(Gamepad *pad, Key key, int amount, int threshold)
{
    set_key(pad, key, amount > threshold - (pad->down & bit_of(key) ? SLOP : 0));
}

static void move_axis(Gamepad *pad, int axis, int value)
{
    if (axis == SDL_CONTROLLER_AXIS_LEFTX) {
        push(pad, PAD_STICK_LEFT, -value, SIDEWAYS);
        push(pad, PAD_STICK_RIGHT, value, SIDEWAYS);
    } else if (axis == SDL_CONTROLLER_AXIS_LEFTY) {
        push(pad, PAD_STICK_UP, -value, UPWARD);
        push(pad, PAD_STICK_DOWN, value, UPWARD);
    } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        push(pad, PAD_LEFT_TRIGGER, value, SIDEWAYS);
    } else if (axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        push(pad, PAD_RIGHT_TRIGGER, value, SIDEWAYS);
    }
}

void gamepads_note(Gamepads *gamepads, const SDL_Event *event, KeyNames *names)
{
    const bool button =
        event->type == SDL_CONTROLLERBUTTONDOWN || event->type == SDL_CONTROLLERBUTTONUP;
    if (event->type == SDL_CONTROLLERDEVICEADDED)
        plug_in(gamepads, event->cdevice.which);
    if (!button && event->type != SDL_CONTROLLERAXISMOTION &&
        event->type != SDL_CONTROLLERDEVICEREMOVED)
        return;
    Gamepad *pad = find_pad(gamepads, event->cdevice.which);
    if (!pad)
        return;
    const PadKeys before = pad->down;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED)
        unplug(gamepads, pad);
    else if (!button)
        move_axis(pad, event->caxis.axis, event->caxis.value);
    else if (event->cbutton.button <= PAD_RIGHT - PAD_A)
        set_key(pad, (Key)(PAD_A + event->cbutton.button), event->cbutton.state == SDL_PRESSED);
    if (pad->down & ~before) {
        gamepads->used = true;
        gamepads->last_used = pad->id;
        gamepads_names(names, SDL_GameControllerGetType(pad->device));
        gamepads->crossed = names->crossed;
    }
}

bool gamepads_next_input(Gamepads *gamepads, Input *input)
{
    if (gamepads->lost) {
        gamepads->lost = false;
        input->kind = INPUT_PAD_LOST;
        return true;
    }
    PadKeys down = 0;
    for (int i = 0; i < MOST_GAMEPADS; i++)
        down |= gamepads->pads[i].down;
    for (Key key = PAD_A; key < KEY_COUNT; key++) {
        if (!((down ^ gamepads->reported) & bit_of(key)))
            continue;
        gamepads->reported ^= bit_of(key);
        input->kind = INPUT_KEY;
        input->key = key;
        input->crossed = gamepads->crossed;
        input->down = (down & bit_of(key)) != 0;
        return true;
    }
    return false;
}
