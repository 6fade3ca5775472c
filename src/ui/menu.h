/* Moves the focus among a page's widgets, by keyboard, gamepad or pointer, and says what was
 * chosen. */
#ifndef HOP_UI_MENU_H
#define HOP_UI_MENU_H

#include "ui/widgets.h"

enum { LISTENING_TICKS = 300 };

/* Where the player is on a page. {0} is the first widget that does anything, on the first sheet. */
typedef struct {
    int sheet; /* a world of the map, or a tab */
    MenuAction action;
} Focus;

/* What the player's hands are doing, on whichever page is showing. Starts as {0}. */
typedef struct {
    bool dragging; /* a slider's knob */
    int listening; /* ticks left to press a key for the focused binding */
    int deaf;      /* ticks in which clicks are ignored */
    Key held;      /* a direction; a gamepad's has to be repeated here */
    int held_ticks;
} Menu;

typedef enum {
    CHOICE_NONE,
    CHOICE_MOVED, /* only the focus, or the sheet */
    CHOICE_TAKE,
    CHOICE_STEP, /* left or right, with no widget on that side */
    CHOICE_SLIDE,
    CHOICE_CLEAR,
} ChoiceKind;

typedef struct {
    ChoiceKind kind;
    MenuAction action;
    int way;       /* of a step: -1 or 1 */
    double amount; /* slid to, from 0 to 1 */
} Choice;

const Widget *menu_focused(const Focus *focus, const Layout *layout);

Choice menu_input(Menu *menu, Focus *focus, const Layout *layout, const Input *input);

/* Which way a key points, with y down. */
ScreenPoint menu_direction_of(Key key);

/* Whether it moves the focus, chooses or goes back. */
bool menu_has_key(Key key);

/* Returns a key that is due to repeat, or KEY_NONE. */
Key menu_tick(Menu *menu);

/* Ends any drag, hold or wait for a key. */
void menu_let_go(Menu *menu);

#endif
