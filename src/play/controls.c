#include "play/controls.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

enum { KEYS_A_BUTTON = 4 };

static const Key bindings[BUTTON_COUNT][KEYS_A_BUTTON] = {
    [BUTTON_LEFT] = {KEY_LEFT, KEY_A},
    [BUTTON_RIGHT] = {KEY_RIGHT, KEY_D},
    [BUTTON_RUN] = {KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT},
    [BUTTON_JUMP] = {KEY_SPACE, KEY_W, KEY_UP, KEY_Z},
    [BUTTON_DASH] = {KEY_X, KEY_K},
    [BUTTON_RESPAWN] = {KEY_BACKSPACE},
};

static Buttons buttons_down(const Controls *controls)
{
    Buttons down = 0;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        for (int i = 0; i < KEYS_A_BUTTON && bindings[button][i] != KEY_NONE; i++) {
            if (controls->keys_down[bindings[button][i]])
                down |= HELD(button);
        }
    }
    return down;
}

static void queue_changes(Controls *controls, Buttons held)
{
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if ((held ^ controls->queued_held) & HELD(button))
            LIST_PUSH(&controls->queue, (ButtonEvent){button, (held & HELD(button)) != 0});
    }
    controls->queued_held = held;
}

void controls_key(Controls *controls, const Input *input, bool live)
{
    if (input->repeat)
        return;
    const Buttons before = buttons_down(controls);
    controls->keys_down[input->key] = input->down;
    const Buttons down = buttons_down(controls);
    if (live)
        queue_changes(controls, (Buttons)((controls->queued_held | ~before) & down));
}

void controls_forget_keys(Controls *controls)
{
    memset(controls->keys_down, 0, sizeof controls->keys_down);
    queue_changes(controls, 0);
}

void controls_resume(Controls *controls, Buttons held)
{
    const Buttons steering = HELD(BUTTON_LEFT) | HELD(BUTTON_RIGHT) | HELD(BUTTON_RUN);
    controls->queue.count = 0;
    controls->queued_held = held;
    queue_changes(controls, (held | steering) & buttons_down(controls));
}

TickInput controls_take(Controls *controls)
{
    Buttons changed = 0;
    size_t count = 0;
    for (; count < controls->queue.count; count++) {
        const ButtonEvent next = controls->queue.items[count];
        if (changed & HELD(next.button))
            break;
        changed |= HELD(next.button);
        controls->taken[count] = next;
    }
    if (count) {
        controls->queue.count -= count;
        memmove(controls->queue.items, controls->queue.items + count,
                controls->queue.count * sizeof(ButtonEvent));
    }
    return (TickInput){controls->taken, count};
}

Key controls_main_key(Button button)
{
    return bindings[button][0];
}

void controls_free(Controls *controls)
{
    free(controls->queue.items);
    *controls = (Controls){0};
}
