/* SDL's keys as the game's. */
#ifndef HOP_PLATFORM_KEYBOARD_H
#define HOP_PLATFORM_KEYBOARD_H

#include <SDL.h>

#include "input/input.h"

void keyboard_translate(const SDL_KeyboardEvent *event, Input *input);

/* By the user's layout, which needs SDL's video started, or else by a US keyboard's. */
void keyboard_names(KeyNames *names, bool by_layout);

#endif
