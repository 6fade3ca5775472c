/* What is on each page of the menus, and where. */
#ifndef HOP_SCREENS_PAGES_H
#define HOP_SCREENS_PAGES_H

#include "screens/app.h"

typedef enum { TAB_GENERAL, TAB_ASSISTS, TAB_KEYBOARD, TAB_GAMEPAD, TAB_COUNT } OptionsTab;

enum { LISTINGS_A_SHEET = 5 };

/* The page on top. There is always at least one item. */
void pages_lay_out(const App *app, Layout *layout);

/* The middle of the top of that island of the map, in the scene's units. */
ScreenPoint pages_island(const App *app, int place, int count);

/* The device whose bindings the options are showing. */
static inline Device pages_device(const Menu *menu)
{
    return menu_leaf(menu).sheet == TAB_GAMEPAD ? DEVICE_PAD : DEVICE_KEYBOARD;
}

#endif
