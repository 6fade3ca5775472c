#include "input/controls.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

bool controls_hold(const Controls *controls, Control control)
{
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const Keymap *map = &controls->bindings->maps[device];
        for (int slot = keymap_count(map, control); slot-- > 0;) {
            if (controls->keys_down[map->keys[control][slot]])
                return true;
        }
    }
    return false;
}

Buttons controls_down(const Controls *controls)
{
    Buttons down = 0;
    for (Button button = 0; button < BUTTON_COUNT; button++) {
        if (controls_hold(controls, (Control)button))
            down |= HELD(button);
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
    const Buttons before = controls_down(controls);
    controls->keys_down[input->key] = input->down;
    const Buttons down = controls_down(controls);
    if (live)
        queue_changes(controls, (Buttons)((controls->queued_held | ~before) & down));
}

void controls_tap(Controls *controls, Button button)
{
    const Buttons others = (Buttons)(controls->queued_held & ~HELD(button));
    queue_changes(controls, others);
    queue_changes(controls, others | HELD(button));
    queue_changes(controls, others);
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
    queue_changes(controls, (held | steering) & controls_down(controls));
}

bool controls_would_act(const Controls *controls)
{
    for (size_t i = 0; i < controls->queue.count; i++) {
        if (controls->queue.items[i].pressed && controls->queue.items[i].button != BUTTON_RUN)
            return true;
    }
    return false;
}

TickInput controls_take(Controls *controls)
{
    Buttons pressed = 0;
    size_t count = 0;
    for (; count < controls->queue.count; count++) {
        const ButtonEvent next = controls->queue.items[count];
        if (pressed & HELD(next.button))
            break;
        if (next.pressed)
            pressed |= HELD(next.button);
        controls->taken[count] = next;
    }
    if (count) {
        controls->queue.count -= count;
        memmove(controls->queue.items, controls->queue.items + count,
                controls->queue.count * sizeof(ButtonEvent));
    }
    return (TickInput){controls->taken, count};
}

void controls_free(Controls *controls)
{
    free(controls->queue.items);
    *controls = (Controls){0};
}
