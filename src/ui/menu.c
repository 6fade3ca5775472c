#include "ui/menu.h"

#include <math.h>
#include <stddef.h>

enum { REPEAT_AFTER = 24, REPEAT_EVERY = 7 };

static void let_go(Menu *menu)
{
    menu->dragging = false;
    menu->listening = 0;
    menu->held = KEY_NONE;
}

void menu_push(Menu *menu, Page page)
{
    menu->depth += menu->depth < DEEPEST_MENU;
    menu->stack[menu->depth - 1] = (Leaf){.page = page};
    let_go(menu);
}

void menu_pop(Menu *menu)
{
    menu->depth -= menu->depth > 0;
    let_go(menu);
}

void menu_close(Menu *menu)
{
    menu->depth = 0;
    let_go(menu);
}

void menu_turn_to(Menu *menu, int sheet)
{
    if (menu->depth)
        menu->stack[menu->depth - 1].sheet = sheet;
}

void menu_focus(Menu *menu, MenuAction order)
{
    if (menu->depth)
        menu->stack[menu->depth - 1].focus = order;
}

const Item *menu_focused(const Menu *menu, const Layout *layout)
{
    const MenuAction focus = menu_leaf(menu).focus;
    for (const Item *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->order.kind == focus.kind && item->order.argument == focus.argument)
            return item;
    }
    return layout->items;
}

Rect setting_track(Rect row)
{
    return (Rect){row.left + row.width - 330, row.top, 230, row.height};
}

/* Which way a key points, with y down. */
static ScreenPoint direction_of(Key key)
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
    const ScreenPoint way = direction_of(key);
    return way.x != 0 || way.y != 0 || chooses(key) || key == PAD_B;
}

static double gap_between(double a, double a_size, double b, double b_size)
{
    return fmax(b - (a + a_size), a - (b + b_size));
}

/* Sideways it keeps to a row. Up and down it takes the nearest row, and wraps round. */
static const Item *neighbour(const Layout *layout, const Item *from, ScreenPoint way)
{
    const Rect a = from->rect;
    const Item *best = NULL;
    double least = INFINITY;
    for (const Item *item = layout->items; item < layout->items + layout->count; item++) {
        const Rect b = item->rect;
        const bool same_row = gap_between(a.top, a.height, b.top, b.height) < 0;
        const double across = b.left + b.width / 2 - a.left - a.width / 2;
        const double ahead = way.x != 0 ? across * way.x : (b.top - a.top) * way.y;
        if (item == from || same_row != (way.x != 0) || (same_row && ahead <= 0))
            continue;
        const double cost = (ahead > 0 ? ahead : ahead + 1e4) + fabs(b.left - a.left) / 100;
        if (cost < least) {
            least = cost;
            best = item;
        }
    }
    return best;
}

static Choice move_focus(Menu *menu, const Layout *layout, const Item *item)
{
    if (!item || item == menu_focused(menu, layout))
        return (Choice){0};
    menu_focus(menu, item->order);
    return (Choice){CHOICE_MOVED, item->order, 0};
}

static Choice steer(Menu *menu, const Layout *layout, ScreenPoint way)
{
    const Item *focused = menu_focused(menu, layout);
    const Item *next = neighbour(layout, focused, way);
    if (way.x != 0 && !next)
        return (Choice){way.x < 0 ? CHOICE_LESS : CHOICE_MORE, focused->order, 0};
    if (next && next->kind == ITEM_TAB && way.x != 0)
        return (Choice){CHOICE_TAKE, next->order, 0};
    if (next && next->kind == ITEM_TAB) {
        menu_focus(menu, (MenuAction){MENU_SHEET, menu_leaf(menu).sheet});
        return (Choice){CHOICE_MOVED, menu_leaf(menu).focus, 0};
    }
    return move_focus(menu, layout, next);
}

static Choice press_key(Menu *menu, const Layout *layout, const Input *input)
{
    const ScreenPoint way = direction_of(input->key);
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
        return steer(menu, layout, way);
    }
    const Key key = key_in_menus(input_pressed(input), input->crossed);
    if (chooses(key) || (key == PAD_START && menu_leaf(menu).page != PAGE_PAUSE))
        return (Choice){CHOICE_TAKE, menu_focused(menu, layout)->order, 0};
    switch (key) {
    case PAD_START:
    case KEY_ESCAPE:
    case PAD_B:
        return (Choice){CHOICE_TAKE, {MENU_BACK, 0}, 0};
    case KEY_PAGE_UP:
    case PAD_LEFT_SHOULDER:
        return (Choice){CHOICE_TAKE, {MENU_TURN, -1}, 0};
    case KEY_PAGE_DOWN:
    case PAD_RIGHT_SHOULDER:
        return (Choice){CHOICE_TAKE, {MENU_TURN, 1}, 0};
    case KEY_DELETE:
    case KEY_BACKSPACE:
    case PAD_X:
        return (Choice){CHOICE_CLEAR, menu_focused(menu, layout)->order, 0};
    default:
        return (Choice){0};
    }
}

static Choice slide(const Item *setting, ScreenPoint pointer)
{
    const Rect track = setting_track(setting->rect);
    return (Choice){CHOICE_SLIDE, setting->order,
                    fmin(fmax((pointer.x - track.left) / track.width, 0), 1)};
}

static Choice point(Menu *menu, const Layout *layout, const Input *input)
{
    const ScreenPoint pointer = {input->x / menu->scale, input->y / menu->scale};
    const Item *item = NULL;
    for (int i = 0; i < layout->count; i++)
        item = rect_holds(layout->items[i].rect, pointer) ? &layout->items[i] : item;
    if (input->kind == INPUT_MOTION)
        return menu->dragging ? slide(menu_focused(menu, layout), pointer)
                              : move_focus(menu, layout, item);
    menu->dragging = false;
    if (!input->down || menu->deaf || (!item && !input->secondary))
        return (Choice){0};
    move_focus(menu, layout, item);
    if (input->secondary)
        return item && item->kind == ITEM_KEY ? (Choice){CHOICE_CLEAR, item->order, 0}
                                              : (Choice){CHOICE_TAKE, {MENU_BACK, 0}, 0};
    if (item->kind != ITEM_SETTING)
        return (Choice){CHOICE_TAKE, item->order, 0};
    menu->dragging = pointer.x > setting_track(item->rect).left - 20;
    return menu->dragging ? slide(item, pointer) : (Choice){0};
}

Choice menu_input(Menu *menu, const Layout *layout, const Input *input)
{
    switch (input->kind) {
    case INPUT_KEY:
        menu->dragging = false;
        return press_key(menu, layout, input);
    case INPUT_MOTION:
    case INPUT_BUTTON:
        return point(menu, layout, input);
    case INPUT_WHEEL:
        return fabs(input->y) < 0.5 || menu->dragging
                   ? (Choice){0}
                   : (Choice){CHOICE_TAKE, {MENU_TURN, input->y < 0 ? 1 : -1}, 0};
    case INPUT_FOCUS_LOST:
    case INPUT_PAD_LOST:
        let_go(menu);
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
