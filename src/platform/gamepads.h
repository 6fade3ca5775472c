/* Gamepads, through SDL's controller API. All that are plugged in act as one, and their buttons,
 * stick and triggers come out as keys. Starts as {0}. */
#ifndef HOP_PLATFORM_GAMEPADS_H
#define HOP_PLATFORM_GAMEPADS_H

#include <SDL.h>

#include "input/input.h"

enum { MOST_GAMEPADS = 8 };

/* A set of a gamepad's keys, from PAD_A. */
typedef uint32_t PadKeys;

typedef struct {
    SDL_GameController *device;
    SDL_JoystickID id;
    PadKeys down;
} Gamepad;

typedef struct {
    Gamepad pads[MOST_GAMEPADS];
    PadKeys reported;
    SDL_JoystickID last_used;
    bool used, lost;
    bool started, by_label;
    bool crossed; /* the one last used is */
} Gamepads;

/* Without it, or if it fails, there are simply none. SDL_Quit closes them. A second call does
 * nothing, unless it changes whether their buttons go by label or by position. */
void gamepads_start(Gamepads *gamepads, bool by_label);

/* Takes any event, and names the keys after the pad that it came from. */
void gamepads_note(Gamepads *gamepads, const SDL_Event *event, KeyNames *names);

/* What has changed, one input at a time. */
bool gamepads_next_input(Gamepads *gamepads, Input *input);

void gamepads_names(KeyNames *names, SDL_GameControllerType type);

#endif
