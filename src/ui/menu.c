#include "ui/menu.h"

#include <assert.h>
#include <math.h>
#include <stddef.h>

#include "ui/scatter.h"

enum { REPEAT_AFTER = 24, REPEAT_EVERY = 7 };

void menu_let_go(Menu *menu)
{
    menu->dragging = false;
    menu->listening = 0;
    menu->held = KEY_NONE;
}

const Widget *menu_focused(const Focus *focus, const Layout *layout)
{
    const Widget *first = NULL;
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->action.kind == MENU_NONE)
            continue;
        if (item->action.kind == focus->action.kind &&
            item->action.argument == focus->action.argument)
            return item;
        first = first ? first : item;
    }
    assert(first && "a page has something to choose");
    return first;
}

ScreenPoint menu_direction_of(Key key)
{
    const int left = key == KEY_LEFT || key == KEY_A || key == PAD_LEFT || key == PAD_STICK_LEFT;
    const int right =
        key == KEY_RIGHT || key == KEY_D || key == PAD_RIGHT || key == PAD_STICK_RIGHT;
    const int up = key == KEY_UP || key == KEY_W || key == PAD_UP || key == PAD_STICK_UP;
    const int down = key == KEY_DOWN || key == KEY_S || key == PAD_DOWN || key == PAD_STICK_DOWN;
    return (ScreenPoint){right - left, down - up};
}

static bool chooses(Key key)
{
    return key == KEY_ENTER || key == KEY_SPACE || key == KEY_Z || key == PAD_A;
}

bool menu_has_key(Key key)
{
    const ScreenPoint way = menu_direction_of(key);
    return way.x != 0 || way.y != 0 || chooses(key) || key == PAD_B;
}

static double gap_between(double a, double a_size, double b, double b_size)
{
    return fmax(b - (a + a_size), a - (b + b_size));
}

/* Sideways it keeps to a row. Up and down it takes the nearest row, and wraps round. */
static const Widget *neighbour(const Layout *layout, const Widget *from, ScreenPoint way)
{
    const Rect a = from->rect;
    const bool scattered = layout->scattered && from->kind == WIDGET_STAGE;
    const Widget *best = scattered ? scatter_neighbour(layout, from, way) : NULL;
    if (best)
        return best;
    double least = INFINITY;
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        const Rect b = item->rect;
        const bool same_row = gap_between(a.top, a.height, b.top, b.height) < 0;
        const double across = b.left + b.width / 2 - a.left - a.width / 2;
        const double ahead = way.x != 0 ? across * way.x : (b.top - a.top) * way.y;
        if (item == from || item->action.kind == MENU_NONE || same_row != (way.x != 0) ||
            (same_row && ahead <= 0) || (scattered && item->kind == WIDGET_STAGE))
            continue;
        const double cost = (ahead > 0 ? ahead : ahead + 1e9) + fabs(b.left - a.left) / 100;
        if (cost < least) {
            least = cost;
            best = item;
        }
    }
    return best;
}

static Choice choice_of(ChoiceKind kind, MenuAction action)
{
    return (Choice){.kind = kind, .action = action};
}

static Choice move_focus(Focus *focus, const Layout *layout, const Widget *item)
{
    if (!item || item == menu_focused(focus, layout))
        return (Choice){0};
    focus->action = item->action;
    return choice_of(CHOICE_MOVED, item->action);
}

static Choice turn_to(Focus *focus, const Layout *layout, int sheet)
{
    if (sheet < 0 || sheet >= layout->sheets)
        return (Choice){0};
    focus->sheet = sheet;
    if (focus->action.kind == MENU_SHEET)
        focus->action.argument = sheet;
    return choice_of(CHOICE_MOVED, (MenuAction){MENU_SHEET, sheet});
}

static Choice take(Focus *focus, const Layout *layout, MenuAction action)
{
    if (action.kind == MENU_TURN)
        return turn_to(focus, layout, focus->sheet + action.argument);
    if (action.kind != MENU_SHEET)
        return choice_of(CHOICE_TAKE, action);
    focus->action = action;
    return turn_to(focus, layout, action.argument);
}

static Choice steer(Focus *focus, const Layout *layout, ScreenPoint way)
{
    const Widget *focused = menu_focused(focus, layout);
    const Widget *next = neighbour(layout, focused, way);
    if (way.x != 0 && !next)
        return (Choice){CHOICE_STEP, focused->action, (int)way.x, 0};
    if (next && next->kind == WIDGET_TAB) /* coming up to the tabs lands on the open one */
        return take(focus, layout,
                    way.x != 0 ? next->action : (MenuAction){MENU_SHEET, focus->sheet});
    return move_focus(focus, layout, next);
}

static Choice press_key(Menu *menu, Focus *focus, const Layout *layout, const Input *input)
{
    const ScreenPoint way = menu_direction_of(input->key);
    if (!input->down) {
        menu->held = input->key == menu->held ? KEY_NONE : menu->held;
        return (Choice){0};
    }
    if ((way.x != 0 || way.y != 0) && !input->control) {
        /* A key that is still down from running to the windmill must not steer the results. */
        if (input->repeat && input->key != menu->held)
            return (Choice){0};
        if (!input->repeat) {
            menu->held = input->key;
            menu->held_ticks = 0;
        }
        return steer(focus, layout, way);
    }
    const Key key = key_in_menus(input_pressed(input), input->crossed);
    if (chooses(key) || key == PAD_START)
        return take(focus, layout, menu_focused(focus, layout)->action);
    switch (key) {
    case KEY_ESCAPE:
    case PAD_B:
        return choice_of(CHOICE_TAKE, (MenuAction){MENU_BACK, 0});
    case KEY_PAGE_UP:
    case PAD_LEFT_SHOULDER:
        return turn_to(focus, layout, focus->sheet - 1);
    case KEY_PAGE_DOWN:
    case PAD_RIGHT_SHOULDER:
        return turn_to(focus, layout, focus->sheet + 1);
    case KEY_DELETE:
    case KEY_BACKSPACE:
    case PAD_X:
        return choice_of(CHOICE_CLEAR, menu_focused(focus, layout)->action);
    default:
        return (Choice){0};
    }
}

static Choice slide(const Widget *slider, double x)
{
    return (Choice){CHOICE_SLIDE, slider->action, 0, slider_amount(slider, x)};
}

static Choice point(Menu *menu, Focus *focus, const Layout *layout, const Input *input)
{
    const Widget *item = layout_widget_at(layout, (ScreenPoint){input->x, input->y});
    item = item && item->action.kind != MENU_NONE ? item : NULL;
    if (input->kind == INPUT_MOTION)
        return menu->dragging ? slide(menu_focused(focus, layout), input->x)
                              : move_focus(focus, layout, item);
    menu->dragging = false;
    if (!input->down || menu->deaf || (!item && !input->secondary))
        return (Choice){0};
    move_focus(focus, layout, item);
    if (input->secondary)
        return item && item->kind == WIDGET_KEY
                   ? choice_of(CHOICE_CLEAR, item->action)
                   : choice_of(CHOICE_TAKE, (MenuAction){MENU_BACK, 0});
    if (item->track.width > 0 && input->x <= item->track.left - 20) /* on its name */
        return (Choice){0};
    if (item->kind == WIDGET_CHOICE && input->x < item->track.left + 40) /* on its left arrow */
        return (Choice){CHOICE_STEP, item->action, -1, 0};
    menu->dragging = item->kind == WIDGET_SLIDER;
    return menu->dragging ? slide(item, input->x) : take(focus, layout, item->action);
}

Choice menu_input(Menu *menu, Focus *focus, const Layout *layout, const Input *input)
{
    switch (input->kind) {
    case INPUT_KEY:
        menu->dragging = false;
        return press_key(menu, focus, layout, input);
    case INPUT_MOTION:
    case INPUT_BUTTON:
        return point(menu, focus, layout, input);
    case INPUT_WHEEL:
        return fabs(input->y) < 0.5 || menu->dragging
                   ? (Choice){0}
                   : turn_to(focus, layout, focus->sheet + (input->y < 0 ? 1 : -1));
    case INPUT_FOCUS_LOST:
    case INPUT_PAD_LOST:
        menu_let_go(menu);
        return (Choice){0};
    default:
        return (Choice){0};
    }
}

Key menu_tick(Menu *menu)
{
    menu->deaf -= menu->deaf > 0;
    menu->listening -= menu->listening > 0;
    const int overdue =
        key_device(menu->held) == DEVICE_PAD ? ++menu->held_ticks - REPEAT_AFTER : -1;
    return overdue >= 0 && overdue % REPEAT_EVERY == 0 ? menu->held : KEY_NONE;
}
