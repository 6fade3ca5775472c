/* What is on a screen, as plain data. A screen lays its widgets out afresh whenever they are
 * needed; the same list then finds what the pointer is on, and is all that the renderer needs. */
#ifndef HOP_UI_WIDGETS_H
#define HOP_UI_WIDGETS_H

#include "base/buffer.h"
#include "input/input.h"

/* Between the edge of a page's panel and what is on it. */
#define PAGE_MARGIN 24.0
/* The strip at the foot of a page that names the keys. */
#define PROMPT_ROOM 62.0
#define LINE_SPACING 1.35
#define SCROLL_BAR_WIDTH 12.0
/* Of the labels on a maker's buttons. */
#define TOOL_TEXT_SIZE 15.0

typedef struct {
    double x, y;
} ScreenPoint;

typedef struct {
    double left, top, width, height;
} Rect;

/* Pixels to a screen unit, such that the screen is at least 960 x 720 of them. */
double screen_scale(int width, int height);

bool rect_holds(Rect rect, ScreenPoint point);
Rect rect_grown(Rect rect, double by);

/* Measures text as the renderer will draw it. With {0}, text takes no room. */
typedef struct {
    int (*measure)(void *font, const char *text, double size); /* both in pixels */
    void *font;
    double scale; /* pixels to a screen unit */
} Ruler;

double ruler_width(Ruler ruler, const char *text, double size);

/* How many lines it takes when it is broken at spaces, up to `most`. */
int ruler_lines(Ruler ruler, const char *text, double size, double width, int most);

/* The actions that mean the same on every page. */
enum {
    MENU_NONE,
    MENU_OPEN,  /* that screen */
    MENU_LEAVE, /* the open stage, for that screen */
    MENU_BACK,
    MENU_QUIT,
    MENU_TURN,  /* to the next sheet, or with -1 the last */
    MENU_SHEET, /* to that one */
    MENU_ITEM,  /* that one of whatever the page lists */
    MENU_OWN    /* a page numbers its other actions from here */
};

/* What a widget does. No two widgets of a page have the same, so it also names the widget. */
typedef struct {
    int kind, argument;
} MenuAction;

typedef enum {
    WIDGET_PANEL,
    WIDGET_TEXT,
    WIDGET_BANNER,  /* large letters that bob */
    WIDGET_CALLOUT, /* a note that points left, and is as wide as its label */
    WIDGET_BUTTON,
    WIDGET_TAB,
    WIDGET_ARROW,
    WIDGET_SLIDER,
    WIDGET_SWITCH,
    WIDGET_CHOICE, /* of a few named values */
    WIDGET_KEY,
    WIDGET_TOOL,
    WIDGET_STAGE, /* one to play, which the screen's view draws */
    /* Only among a maker's tools. */
    WIDGET_GLYPH,   /* a button with a small picture for a label */
    WIDGET_FIELD,   /* a value to type; unless it is `on`, it only stands in for none */
    WIDGET_CHECK,   /* a box to tick */
    WIDGET_PICTURE, /* which the screen's view draws */
    WIDGET_SCROLL,
    WIDGET_VEIL, /* dims what is behind it, and takes its clicks */
} WidgetKind;

typedef enum {
    GLYPH_LESS,
    GLYPH_MORE,
    GLYPH_CROSS,
    GLYPH_EYE,
    GLYPH_SHUT_EYE,
    GLYPH_LOCK,
    GLYPH_OPEN_LOCK,
    GLYPH_PLAY,
    GLYPH_PAUSE,
    GLYPH_PANEL
} Glyph;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;
typedef enum { TEXT_PLAIN, TEXT_SOFT, TEXT_ACCENT, TEXT_BAD } Emphasis;

typedef struct {
    double size;
    Emphasis emphasis;
    Align align;
} TextLook;

typedef struct {
    const char *key, *action;
} Prompt;

typedef struct {
    WidgetKind kind;
    Rect rect;
    MenuAction action;
    char *label;
    const char *tip;
    bool on, disabled;

    /* For some kinds only. */
    TextLook look;
    int lines;           /* of text, at most */
    bool names_controls; /* each {control} in the text is shown as its key */
    Key key;
    Glyph glyph;
    Rect track;      /* that a knob runs along */
    double amount;   /* how far along, from 0 to 1 */
    double overflow; /* how much of what a scroll bar is for lies out of sight */
    char value[32];
} Widget;

/* It grows as widgets are added, so a pointer to one is good only until the next. */
typedef struct {
    Widget *items;
    size_t count, capacity;
    ScreenPoint size; /* of the screen */
    Ruler ruler;
    const KeyNames *keys; /* NULL unless it is to be drawn */
    bool scattered;       /* its stages lie in no rows */
    bool page;            /* it is on paper and has a focus, unlike a maker's tools */

    /* A page's panel, if it has one, is its first widget. */
    int sheets;
    size_t foot_buttons;
    bool low_panel;             /* which takes the place of the prompts */
    const char *turning, *back; /* what the prompts call those; NULL for no such prompt */
    const Prompt *shortcuts;    /* for the keyboard, ending with {0}; or NULL */
} Layout;

Widget *layout_add(Layout *layout, WidgetKind kind, Rect rect, const char *label,
                   MenuAction action);

/* `at` is on the middle of its first line. */
Widget *layout_add_text(Layout *layout, ScreenPoint at, double width, TextLook look,
                        const char *format, ...) PRINTF_LIKE(5, 6);

/* These add a button and move the rectangle on past it. In a row it is as wide as its label. */
Widget *layout_add_to_row(Layout *layout, Rect *row, const char *label, MenuAction action);
void layout_add_to_column(Layout *layout, Rect *place, const char *label, MenuAction action);

/* Moves the widgets from `first` on to the right. */
void layout_shift(Layout *layout, size_t first, double by);

/* The widgets from `first` on take `height`, from the top of `window`. This scrolls them up by
 * `scroll`, drops those that are not then wholly in it, and adds a bar at its right if need be. */
void layout_scroll(Layout *layout, size_t first, Rect window, double height, double scroll,
                   MenuAction action);

/* A page's panel, in the middle of the screen or along its foot. Each returns where it is. */
Rect layout_add_panel(Layout *layout, double width, double height);
Rect layout_add_low_panel(Layout *layout, double height);

/* Buttons that are added one after another share the foot of the panel. */
void layout_add_to_foot(Layout *layout, const char *label, MenuAction action);

/* Small print across the panel, that far above its bottom. */
Widget *layout_add_help(Layout *layout, double above, int lines, const char *text);

/* To the sheets before and after this one, `reach` from either side of the point. */
void layout_add_arrows(Layout *layout, int sheet, ScreenPoint top, double reach);

/* The topmost one there, or NULL. */
const Widget *layout_widget_at(const Layout *layout, ScreenPoint point);

/* The last one that does that, or NULL. */
const Widget *layout_find(const Layout *layout, MenuAction action);

void layout_free(Layout *layout);

/* The amount that dragging its knob to `x` gives. */
double slider_amount(const Widget *slider, double x);

/* A scroll bar's knob; and how far down dragging that to `y` scrolls. */
Rect scroll_bar_knob(const Widget *bar);
double scroll_bar_offset(const Widget *bar, double y);

#endif
