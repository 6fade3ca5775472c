/* Menus as a stack of pages. A page is laid out afresh as plain items whenever it is needed; this
 * moves the focus among them, by keyboard, gamepad or pointer, and says what was chosen. */
#ifndef HOP_UI_MENU_H
#define HOP_UI_MENU_H

#include "input/input.h"
#include "ui/widgets.h"

typedef enum {
    PAGE_NONE,
    PAGE_TITLE,
    PAGE_MAP,
    PAGE_LIBRARY,
    PAGE_OPTIONS,
    PAGE_ENDING,
    PAGE_PAUSE,
    PAGE_RESULTS,
    PAGE_COUNT
} Page;

typedef enum {
    MENU_NONE,
    MENU_OPEN, /* a Page */
    MENU_BACK,
    MENU_QUIT,
    MENU_TURN,  /* to the next sheet, or with -1 the last */
    MENU_SHEET, /* to that one */
    MENU_PLAY_CAMPAIGN,
    MENU_PLAY_OWN,
    MENU_PLAY_CLASSIC,
    MENU_EDIT_OWN,
    MENU_NEW_STAGE,
    MENU_SETTING,
    MENU_BIND, /* a control's row times KEYS_A_CONTROL, and the place in it */
    MENU_RESET_BINDINGS,
    MENU_RESPAWN,
    MENU_RESTART,
    MENU_EDIT,
    MENU_LEAVE,
    MENU_NEXT,
} MenuActionKind;

typedef struct {
    MenuActionKind kind;
    int argument;
} MenuAction;

typedef enum {
    ITEM_BUTTON,
    ITEM_TAB,
    ITEM_ARROW,
    ITEM_SETTING,
    ITEM_KEY,
    ITEM_LISTING,
    ITEM_ISLAND
} ItemKind;

typedef struct {
    ItemKind kind;
    Rect rect;
    MenuAction order; /* no two items of a page have the same */
    const char *label;
} Item;

enum { MOST_ITEMS = 48, DEEPEST_MENU = 3, LISTENING_TICKS = 300 };

typedef struct {
    Rect panel;
    Item items[MOST_ITEMS]; /* the first has the focus until it is moved */
    int count;
    int sheets;
} Layout;

typedef struct {
    Page page;
    int sheet; /* a world of the map, a screenful of a list, or a tab */
    MenuAction focus;
} Leaf;

/* Starts as {0}, which is closed. */
typedef struct {
    Leaf stack[DEEPEST_MENU];
    int depth;
    double scale;       /* pixels to its units */
    ScreenPoint screen; /* in those; at least 768 x 576 */
    bool dragging;      /* a setting's knob */
    int listening;      /* ticks left to press a key for the focused binding */
    int deaf;           /* ticks in which clicks are ignored */
    Key held;           /* a direction; a gamepad's has to be repeated here */
    int held_ticks;
} Menu;

static inline Leaf menu_leaf(const Menu *menu)
{
    return menu->depth ? menu->stack[menu->depth - 1] : (Leaf){0};
}

void menu_push(Menu *menu, Page page);
void menu_pop(Menu *menu);
void menu_close(Menu *menu);
void menu_turn_to(Menu *menu, int sheet);
void menu_focus(Menu *menu, MenuAction order);

const Item *menu_focused(const Menu *menu, const Layout *layout);

typedef enum {
    CHOICE_NONE,
    CHOICE_MOVED, /* only the focus */
    CHOICE_TAKE,
    CHOICE_LESS, /* left or right, on a setting or off the edge of the page */
    CHOICE_MORE,
    CHOICE_SLIDE,
    CHOICE_CLEAR,
} ChoiceKind;

typedef struct {
    ChoiceKind kind;
    MenuAction order;
    double amount; /* slid to, from 0 to 1 */
} Choice;

/* A pointer's place is in pixels. */
Choice menu_input(Menu *menu, const Layout *layout, const Input *input);

/* Whether it moves the focus, chooses or goes back. */
bool menu_has_key(Key key);

/* Returns a key that is due to repeat, or KEY_NONE. */
Key menu_tick(Menu *menu);

/* The part of a setting's row that its knob runs along. */
Rect setting_track(Rect row);

#endif
