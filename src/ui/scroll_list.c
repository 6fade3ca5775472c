#include "ui/scroll_list.h"

#include <math.h>

#define ROW_GAP 6.0
#define BAR_WIDTH 12.0
#define BAR_GAP 10.0
#define SHORTEST_KNOB 36.0
#define ROWS_A_NOTCH 2.0

static int clamped(double value, int low, int high)
{
    return (int)fmax(fmin(value, high), low);
}

static void scroll_to(ScrollList *list, double first)
{
    list->first = clamped(first, 0, list->count - list->shown);
}

void scroll_arrange(ScrollList *list, Rect area, double pitch, int count)
{
    list->pitch = pitch;
    list->count = count;
    list->shown = (int)fmax((area.height + ROW_GAP) / pitch, 1);
    list->area = (Rect){area.left, area.top, area.width, list->shown * pitch - ROW_GAP};
    scroll_to(list, list->first);
}

void scroll_reveal(ScrollList *list, int row)
{
    scroll_to(list, clamped(list->first, row - list->shown + 1, row));
}

int scroll_end(const ScrollList *list)
{
    return scroll_has_bar(list) ? list->first + list->shown : list->count;
}

Rect scroll_row(const ScrollList *list, int row)
{
    const Rect area = list->area;
    return (Rect){area.left, area.top + (row - list->first) * list->pitch,
                  area.width - (scroll_has_bar(list) ? BAR_WIDTH + BAR_GAP : 0),
                  list->pitch - ROW_GAP};
}

Rect scroll_track(const ScrollList *list)
{
    const Rect area = list->area;
    return (Rect){area.left + area.width - BAR_WIDTH, area.top, BAR_WIDTH, area.height};
}

Rect scroll_knob(const ScrollList *list)
{
    const Rect track = scroll_track(list);
    const double length = fmax(track.height * list->shown / list->count, SHORTEST_KNOB);
    const double along = (double)list->first / (list->count - list->shown);
    return (Rect){track.left, track.top + (track.height - length) * along, track.width, length};
}

/* A press beside the knob brings its middle there. */
static bool work_bar(ScrollList *list, const Input *input)
{
    const ScreenPoint at = {input->x, input->y};
    const Rect track = scroll_track(list);
    const Rect knob = scroll_knob(list);
    if (input->kind == INPUT_BUTTON) {
        const bool on_knob = at.y >= knob.top && at.y < knob.top + knob.height;
        list->held = input->down && !input->secondary && rect_holds(rect_grown(track, 8), at);
        list->grip = on_knob ? at.y - knob.top : knob.height / 2;
    }
    if (list->held)
        scroll_to(list, round((at.y - list->grip - track.top) / (track.height - knob.height) *
                              (list->count - list->shown)));
    return list->held;
}

static void turn_wheel(ScrollList *list, double notches)
{
    double rows;
    list->wheel = modf(list->wheel - notches * ROWS_A_NOTCH, &rows);
    scroll_to(list, list->first + rows);
}

/* How many rows a key moves by. */
static int leap_of(const ScrollList *list, Key key)
{
    if (key == KEY_PAGE_UP || key == PAD_LEFT_SHOULDER)
        return -list->shown;
    if (key == KEY_PAGE_DOWN || key == PAD_RIGHT_SHOULDER)
        return list->shown;
    return key == KEY_HOME ? -list->count : (key == KEY_END ? list->count : 0);
}

static bool press_key(ScrollList *list, Focus *focus, int row, Key key)
{
    const int leap = leap_of(list, key);
    scroll_to(list, list->first + leap);
    if (leap)
        focus->action = (MenuAction){MENU_ITEM, row < 0 ? list->first
                                                        : clamped(row + leap, 0, list->count - 1)};
    else if (row >= 0) /* so that the menu finds a row there to step to */
        scroll_reveal(list, row + (int)menu_direction_of(key).y);
    return leap != 0;
}

bool scroll_input(ScrollList *list, Focus *focus, const Layout *layout, const Input *input)
{
    list->held = list->held && scroll_has_bar(list) && !input_is_loss(input);
    if (!scroll_has_bar(list))
        return false;
    const Widget *focused = menu_focused(focus, layout);
    const ScreenPoint corner = {focused->rect.left + 1, focused->rect.top + 1};
    const int row = rect_holds(list->area, corner) ? focused->action.argument : -1;
    if (input->kind == INPUT_KEY)
        return input->down && press_key(list, focus, row, input->key);
    if (input->kind == INPUT_WHEEL)
        turn_wheel(list, input->y);
    else if ((input->kind != INPUT_BUTTON && input->kind != INPUT_MOTION) || !work_bar(list, input))
        return false;
    if (row >= 0)
        focus->action = (MenuAction){MENU_ITEM, clamped(row, list->first, scroll_end(list) - 1)};
    return true;
}
