#include "render/views/menu_items.h"

#include <stdio.h>

#include "render/pieces/art.h"
#include "render/views/badges.h"

#define FACE RGB(0xf5ead3U)
#define FOCUS_ROW RGB(0xffe9a3U)
#define TEAL RGB(0x238f8aU)

static Vec middle_of(Rect rect)
{
    return (Vec){rect.left + rect.width / 2, rect.top + rect.height / 2};
}

static Rect grown(Rect rect, double by)
{
    return (Rect){rect.left - by, rect.top - by, rect.width + 2 * by, rect.height + 2 * by};
}

static Rect lowered(Rect rect, double by)
{
    return (Rect){rect.left, rect.top + by, rect.width, rect.height};
}

void menu_draw_panel(const Ui *ui, Rect panel)
{
    ui_fill(ui, grown(lowered(panel, 5), 3), 29, colour_faded(UI_INK, 0.22));
    ui_fill(ui, grown(panel, 3), 29, PAPER_EDGE);
    ui_fill(ui, panel, 26, UI_PAPER);
}

/* The focus has an outline as well as a colour. Returns the face. */
static Rect draw_cap(const Ui *ui, Rect rect, double radius, bool focused, Colour face)
{
    const Rect top = {rect.left, rect.top, rect.width, rect.height - 4};
    if (focused)
        ui_fill(ui, grown(rect, 2.5), radius + 2.5, UI_INK);
    ui_fill(ui, rect, radius, focused ? RGB(0xe09a22U) : PAPER_EDGE);
    ui_fill(ui, top, radius, focused ? UI_GOLD : face);
    return top;
}

static void draw_row(const Ui *ui, Rect rect, bool focused)
{
    if (focused)
        ui_fill(ui, grown(rect, 2), 14, UI_INK);
    ui_fill(ui, rect, 12, focused ? FOCUS_ROW : FACE);
}

static void draw_button(const Ui *ui, const Item *item, bool focused, Colour face)
{
    const Vec middle = middle_of(draw_cap(ui, item->rect, 14, focused, face));
    const double width = ui_text(ui, middle.x, middle.y, item->label,
                                 LETTERING(item->rect.height > 45 ? 22 : 20, UI_INK, ALIGN_CENTRE));
    if (focused && item->rect.width - width > 70)
        badge_paw(ui, (Vec){item->rect.left + 22, middle.y}, 19, RGB(0x8a4a1fU));
}

void menu_draw_button(const Ui *ui, Rect rect, const char *label)
{
    draw_button(ui, &(Item){.rect = rect, .label = label}, true, FACE);
}

static void draw_tab(const Ui *ui, const Item *item, bool focused, bool open)
{
    const Vec middle = middle_of(item->rect);
    const Rect pill = grown(item->rect, -3);
    if (focused)
        ui_fill(ui, grown(pill, 3), 22, open ? UI_GOLD : UI_INK);
    if (open || focused)
        ui_fill(ui, pill, 19, open ? UI_INK : FOCUS_ROW);
    ui_text(ui, middle.x, middle.y, item->label,
            LETTERING(20, open ? WHITE : INK_SOFT, ALIGN_CENTRE));
}

static void draw_setting(const Ui *ui, const Item *item, bool focused, int value)
{
    const SettingInfo *info = &setting_infos[item->order.argument];
    const Rect track = setting_track(item->rect);
    const double y = middle_of(track).y;
    const double right = track.left + track.width;
    const double left = info->unit ? track.left : right - 24;
    const double knob = mix(left, right, (double)(value - info->low) / (info->high - info->low));
    const double thickness = info->unit ? 8 : 26;
    char text[32];
    if (info->unit && value)
        snprintf(text, sizeof text, "%d%s", value, info->unit);
    else
        snprintf(text, sizeof text, "%s", value ? "On" : "Off");

    draw_row(ui, item->rect, focused);
    ui_text(ui, item->rect.left + 18, y, item->label, LETTERING(20, UI_INK, ALIGN_LEFT));
    draw_line(&ui->pen, (Vec){left, y}, (Vec){right, y}, thickness, RGB(0xcbb994U));
    if (value > info->low)
        draw_line(&ui->pen, (Vec){left, y}, (Vec){knob, y}, thickness, TEAL);
    if (info->unit)
        draw_circle(&ui->pen, knob, y, 12, TEAL);
    draw_circle(&ui->pen, knob, y, info->unit ? 8.5 : 10, WHITE);
    ui_text(ui, item->rect.left + item->rect.width - 18, y, text,
            LETTERING(20, UI_INK, ALIGN_RIGHT));
}

static void draw_key(const Ui *ui, const App *app, const Item *item, bool focused)
{
    const Keymap *map = &app->settings.bindings.maps[pages_device(&app->menu)];
    const int place = item->order.argument;
    const Key key = map->keys[place / KEYS_A_CONTROL][place % KEYS_A_CONTROL];
    const Vec middle = middle_of(item->rect);
    const bool listening = focused && app->menu.listening;
    if (item->label)
        ui_text(ui, item->rect.left - 118, middle.y, item->label,
                LETTERING(18, UI_INK, ALIGN_LEFT));
    if (key != KEY_NONE || focused)
        draw_cap(ui, item->rect, 9, focused, FACE);
    const char *name = key == KEY_NONE ? "+" : ui_key_name(ui, key);
    ui_paragraph(ui, (Vec){middle.x, middle.y - 2}, item->rect.width - 16, 1,
                 listening ? "Press…" : name,
                 LETTERING(16, key == KEY_NONE && !focused ? INK_SOFT : UI_INK, ALIGN_CENTRE));
}

static void draw_listing(const Ui *ui, const App *app, const Item *item, bool focused)
{
    const Listing *listing = &app->catalogue.own.items[item->order.argument];
    const Standing standing = progress_standing(&app->progress, &listing->key);
    const Rect rect = item->rect;
    const double y = middle_of(rect).y;
    const double right = rect.left + rect.width;
    const double room = rect.width - (listing->problem ? 90 : 290);
    char detail[200];
    snprintf(detail, sizeof detail, "%s%.80s%s%.80s", listing->example ? "Example  ·  " : "",
             path_name(listing->path), listing->author ? "  ·  by " : "",
             listing->author ? listing->author : "");

    draw_row(ui, rect, focused);
    ui_paragraph(ui, (Vec){rect.left + 56, y - 10}, room, 1, item->label,
                 LETTERING(19, UI_INK, ALIGN_LEFT));
    ui_paragraph(ui, (Vec){rect.left + 56, y + 13}, room, 1,
                 listing->problem ? listing->problem : detail,
                 LETTERING(14, listing->problem ? RED_DARK : INK_SOFT, ALIGN_LEFT));
    if (listing->problem) {
        badge_warning(ui, (Vec){rect.left + 29, y}, 30);
        return;
    }
    if (standing.finished && !standing.medal)
        badge_paw(ui, (Vec){rect.left + 29, y}, 26, TEAL);
    else
        badge_medal(ui, (Vec){rect.left + 29, y - (standing.medal ? 3 : 0)}, 15, standing.medal);
    badge_catch(ui, (Vec){right - 158, y}, standing.fish, listing->key.fish, UI_INK);
    ui_text(ui, right - 16, y, standing_text(standing).text,
            LETTERING(standing.best ? 19 : 16, standing.best ? UI_INK : INK_SOFT, ALIGN_RIGHT));
}

void menu_draw_items(const Ui *ui, const App *app, const Layout *layout)
{
    const Leaf leaf = menu_leaf(&app->menu);
    const Item *focus = menu_focused(&app->menu, layout);
    const Colour face = leaf.page == PAGE_TITLE || leaf.page == PAGE_MAP ? UI_PAPER : FACE;
    for (const Item *item = layout->items; item < layout->items + layout->count; item++) {
        const bool focused = item == focus;
        switch (item->kind) {
        case ITEM_BUTTON:
            draw_button(ui, item, focused, face);
            break;
        case ITEM_TAB:
            draw_tab(ui, item, focused, item->order.argument == leaf.sheet);
            break;
        case ITEM_ARROW:
            badge_chevron(ui, middle_of(draw_cap(ui, item->rect, 20, focused, face)),
                          18.0 * item->order.argument, UI_INK);
            break;
        case ITEM_SETTING:
            draw_setting(ui, item, focused, app_setting(app, (Setting)item->order.argument));
            break;
        case ITEM_KEY:
            draw_key(ui, app, item, focused);
            break;
        case ITEM_LISTING:
            draw_listing(ui, app, item, focused);
            break;
        case ITEM_ISLAND: /* the map draws its own */
            break;
        }
    }
}
