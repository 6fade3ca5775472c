/* What the window reports, in terms that need no SDL. */
#ifndef HOP_INPUT_INPUT_H
#define HOP_INPUT_INPUT_H

#include <stdbool.h>
#include <stdint.h>

typedef int64_t Nanoseconds;

#define SECOND INT64_C(1000000000)

/* Keys go by their place on the keyboard, so A, D and W are under the same fingers on any layout.
 * The numbers are the USB standard's. A gamepad's buttons, and the ways that its stick and triggers
 * can be pushed, are keys too. */
typedef enum {
    KEY_NONE = 0,
    KEY_A = 4,
    KEY_C = 6,
    KEY_D = 7,
    KEY_H = 11,
    KEY_K = 14,
    KEY_R = 21,
    KEY_S = 22,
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
    KEY_PAGE_UP = 75,
    KEY_DELETE = 76,
    KEY_END = 77,
    KEY_PAGE_DOWN = 78,
    KEY_RIGHT = 79,
    KEY_LEFT = 80,
    KEY_DOWN = 81,
    KEY_UP = 82,
    KEY_LEFT_CONTROL = 224,
    KEY_LEFT_SHIFT = 225,
    KEY_RIGHT_SHIFT = 229,

    PAD_A = 512, /* these four by their places on an Xbox pad: bottom, right, left and top */
    PAD_B,
    PAD_X,
    PAD_Y,
    PAD_BACK,
    PAD_GUIDE,
    PAD_START,
    PAD_LEFT_STICK, /* pressed in */
    PAD_RIGHT_STICK,
    PAD_LEFT_SHOULDER,
    PAD_RIGHT_SHOULDER,
    PAD_UP,
    PAD_DOWN,
    PAD_LEFT,
    PAD_RIGHT,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_LEFT_TRIGGER,
    PAD_RIGHT_TRIGGER,
    KEY_COUNT
} Key;

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

static inline Device key_device(Key key)
{
    return key >= PAD_A ? DEVICE_PAD : DEVICE_KEYBOARD;
}

/* What each key is called on the user's keyboard and gamepad. */
typedef struct {
    char names[KEY_COUNT][16];
    bool crossed; /* the pad has its A on the right and its B at the bottom, as Nintendo's do */
} KeyNames;

/* Play goes by where a button is, but menus choose with whichever says A. It is its own inverse. */
static inline Key key_in_menus(Key key, bool crossed)
{
    return crossed && (key == PAD_A || key == PAD_B) ? (Key)(PAD_A + PAD_B - key) : key;
}

/* A window's size, in points, as it is when neither maximised nor filling the screen. */
typedef struct {
    int width, height;
    bool maximised;
} WindowSize;

static inline bool window_size_equals(WindowSize a, WindowSize b)
{
    return a.width == b.width && a.height == b.height && a.maximised == b.maximised;
}

typedef enum { DRAW_WITH_BEST, DRAW_WITH_GPU, DRAW_WITH_PROCESSOR } DrawWith;

enum { SMALLEST_SIDE = 64, LARGEST_SIDE = 8192 };

typedef enum {
    INPUT_KEY,
    INPUT_TEXT,      /* typed or pasted */
    INPUT_COMPOSING, /* all of an input method's unfinished text, which may be none */
    INPUT_MOTION,    /* of the pointer */
    INPUT_BUTTON,
    INPUT_WHEEL,
    INPUT_DROP,       /* a file, onto the window */
    INPUT_FOCUS_LOST, /* also when the window is minimised */
    INPUT_FOCUS_GAINED,
    INPUT_RESIZED,    /* by the user */
    INPUT_FULLSCREEN, /* the desktop has switched it: on if `down` */
    INPUT_PAD_LOST,
    INPUT_QUIT,
    INPUT_TERMINATE, /* by a signal: nobody may be there to answer a question */
} InputKind;

typedef struct {
    InputKind kind;
    WindowSize size;
    Nanoseconds time;
    Key key;
    char letter; /* what the key types on the user's layout, for shortcuts; or 0 */
    bool down, repeat;
    bool shift, control;
    bool crossed;   /* from such a pad */
    bool secondary; /* any pointer button but the first */
    int clicks;
    double x, y;      /* in pixels; for the wheel, y is in notches */
    const char *text; /* or the file's path; good until the next input */
    int caret;        /* characters of unfinished text before its cursor; all of them if negative */
} Input;

/* The key that has just gone down, or KEY_NONE. */
static inline Key input_pressed(const Input *input)
{
    return input->kind == INPUT_KEY && input->down && !input->repeat ? input->key : KEY_NONE;
}

/* Of any key or pointer button. */
static inline bool input_is_press(const Input *input)
{
    return input_pressed(input) != KEY_NONE || (input->kind == INPUT_BUTTON && input->down);
}

static inline bool input_is_loss(const Input *input)
{
    return input->kind == INPUT_FOCUS_LOST || input->kind == INPUT_PAD_LOST;
}

#endif
