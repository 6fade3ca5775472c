/* Buttons and sliders as plain data. The game lays them out and finds what the pointer is on; the
 * renderer only draws them. They are placed on a screen of at least 960 x 720, scaled to fit. */
#ifndef HOP_UI_WIDGETS_H
#define HOP_UI_WIDGETS_H

#include <stdbool.h>

typedef struct {
    double x, y;
} ScreenPoint;

typedef struct {
    double left, top, width, height;
} Rect;

/* Pixels to a screen unit. */
double screen_scale(int width, int height);

typedef enum { WIDGET_PANEL, WIDGET_LABEL, WIDGET_BUTTON, WIDGET_TOOL, WIDGET_SLIDER } WidgetKind;

typedef struct {
    WidgetKind kind;
    Rect rect;
    int command, argument; /* their meaning is the owner's; a command of 0 does nothing */
    char label[96];
    char value[32];
    const char *tip;
    double amount; /* of a slider, from 0 to 1 */
    bool on, disabled;
} Widget;

enum { MOST_WIDGETS = 80 };

typedef struct {
    Widget items[MOST_WIDGETS];
    int count;
} Widgets;

/* The label is cut short if need be. */
Widget *widgets_add(Widgets *widgets, WidgetKind kind, Rect rect, const char *label);

/* Adds a button that is as wide as its label, at the left of `row`, and moves the row on past it.
 */
Widget *widgets_add_button(Widgets *widgets, Rect *row, const char *label, int command,
                           int argument);

/* The topmost one there, or NULL. */
const Widget *widgets_at(const Widgets *widgets, ScreenPoint point);

bool rect_holds(Rect rect, ScreenPoint point);

/* The part of a slider that its knob runs along. */
Rect slider_track(Rect slider);

#endif
