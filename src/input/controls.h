/* Turns keys into the cat's buttons, and holds each change until a tick takes it.
 * Starts as {0}, with its bindings set. */
#ifndef HOP_INPUT_CONTROLS_H
#define HOP_INPUT_CONTROLS_H

#include "input/bindings.h"

typedef struct {
    const Bindings *bindings;
    bool keys_down[KEY_COUNT];
    Buttons queued_held; /* what the cat will hold once the queue is empty */
    struct {
        ButtonEvent *items;
        size_t count, capacity;
    } queue;
    ButtonEvent taken[2 * BUTTON_COUNT];
} Controls;

/* A button is held while any of its keys is. With `live` false, the key is only noted. */
void controls_key(Controls *controls, const Input *input, bool live);

/* A press and a release, as if by a key. */
void controls_tap(Controls *controls, Button button);

/* The window no longer hears the keys, so it would miss their release. */
void controls_forget_keys(Controls *controls);

/* Brings a cat that holds `held` into line with the keys, after a pause or a restart. A direction
 * that is down takes effect, but a jump needs a fresh press. */
void controls_resume(Controls *controls, Buttons held);

/* The next tick's changes. A press lasts for a tick at least, so the shortest tap is felt; but one
 * that follows a release is not kept waiting. The result is good until the next call. */
TickInput controls_take(Controls *controls);

/* Whether a press is waiting that does something by itself, which the run button does not. */
bool controls_would_act(const Controls *controls);

bool controls_hold(const Controls *controls, Control control);

/* The buttons whose keys are down, whether or not the cat has heard of it. */
Buttons controls_down(const Controls *controls);

void controls_free(Controls *controls);

#endif
