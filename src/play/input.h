/* What the window reports, in terms that need no SDL. */
#ifndef HOP_PLAY_INPUT_H
#define HOP_PLAY_INPUT_H

#include "play/ticker.h"

/* Keys go by their place on the keyboard, so A, D and W are under the same fingers on any layout.
 * The numbers are the USB standard's. */
typedef enum {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_D = 7,
    KEY_K = 14,
    KEY_R = 21,
    KEY_W = 26,
    KEY_X = 27,
    KEY_Z = 29,
    KEY_1 = 30,
    KEY_0 = 39,
    KEY_ENTER = 40,
    KEY_ESCAPE = 41,
    KEY_BACKSPACE = 42,
    KEY_TAB = 43,
    KEY_SPACE = 44,
    KEY_F1 = 58,
    KEY_F2 = 59,
    KEY_F3 = 60,

    KEY_F11 = 68,
    KEY_HOME = 74,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_SHIFT = 229,
    KEY_COUNT = 512
} Key;

/* What each key is called on the user's keyboard. */
typedef struct {
    char names[KEY_COUNT][16];
} KeyNames;

typedef enum {
    INPUT_KEY,
    INPUT_TEXT,   /* typed or pasted */
    INPUT_MOTION, /* of the pointer */
    INPUT_BUTTON,
    INPUT_WHEEL,
    INPUT_DROP, /* a file, onto the window */
    INPUT_FOCUS_LOST,
    INPUT_QUIT,
} InputKind;

typedef struct {
    InputKind kind;
    Nanoseconds time;
    Key key;
    char letter; /* what the key types on the user's layout, for shortcuts; or 0 */
    bool down, repeat;
    bool shift, control;
    bool secondary; /* any pointer button but the first */
    int clicks;
    double x, y;      /* in pixels; for the wheel, y is in notches */
    const char *text; /* or the file's path; good until the next input */
} Input;

#endif
