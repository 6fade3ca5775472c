#include "platform/keyboard.h"

#include "input/bindings.h"

_Static_assert((int)PAD_A == SDL_NUM_SCANCODES && (int)KEY_UP == SDL_SCANCODE_UP,
               "SDL's scancodes are the USB numbers too");

void keyboard_translate(const SDL_KeyboardEvent *event, Input *input)
{
    const SDL_Keysym *key = &event->keysym;
    input->kind = INPUT_KEY;
    input->key = key->scancode == SDL_SCANCODE_KP_ENTER ? KEY_ENTER : (Key)key->scancode;
    input->down = event->state == SDL_PRESSED;
    input->repeat = event->repeat != 0;
    input->shift = (key->mod & KMOD_SHIFT) != 0;
    /* On Windows, Ctrl with Alt types letters, and is also what the AltGr key sends. */
    input->control = (key->mod & KMOD_GUI) || ((key->mod & KMOD_CTRL) && !(key->mod & KMOD_ALT));
    /* A layout with no Latin letters has its shortcuts where a US keyboard does. */
    if (key->sym > ' ' && key->sym < 0x7f)
        input->letter = (char)key->sym;
    else if (key->scancode >= SDL_SCANCODE_A && key->scancode <= SDL_SCANCODE_Z)
        input->letter = (char)('a' + key->scancode - SDL_SCANCODE_A);
}

void keyboard_names(KeyNames *names, bool by_layout)
{
    static const struct {
        Key key;
        const char *name;
    } shorter[] = {{KEY_ESCAPE, "Esc"}, {KEY_ENTER, "Enter"}, {KEY_LEFT_SHIFT, "Shift"},
                   {KEY_LEFT, "←"},     {KEY_RIGHT, "→"},     {KEY_UP, "↑"},
                   {KEY_DOWN, "↓"}};
    for (int key = 0; key < PAD_A; key++) {
        const SDL_Scancode code = (SDL_Scancode)key;
        const char *name =
            by_layout ? SDL_GetKeyName(SDL_GetKeyFromScancode(code)) : SDL_GetScancodeName(code);
        SDL_utf8strlcpy(names->names[key], *name ? name : key_word((Key)key).text,
                        sizeof names->names[key]);
    }
    for (size_t i = 0; i < SDL_arraysize(shorter); i++)
        SDL_utf8strlcpy(names->names[shorter[i].key], shorter[i].name, sizeof names->names[0]);
}
