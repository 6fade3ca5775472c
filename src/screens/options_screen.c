/* Settings and bindings. Each change is saved as it is made. */
#include "screens/records_screen.h"

#include <math.h>
#include <stdio.h>

enum { TAB_GENERAL, TAB_ASSISTS, TAB_KEYBOARD, TAB_GAMEPAD, TAB_COUNT };

/* The items are settings. A binding's argument is its control times KEYS_A_CONTROL, and its slot.
 */
enum { BIND = MENU_OWN, RESET_BINDINGS, SHOW_SCARVES };

static Device device_shown(const Screen *screen)
{
    return screen->focus.sheet == TAB_GAMEPAD ? DEVICE_PAD : DEVICE_KEYBOARD;
}

static Keymap *keymap_shown(const Screen *screen)
{
    return &screen->profile->settings.bindings.maps[device_shown(screen)];
}

static WidgetKind widget_for(const SettingInfo *info)
{
    if (info->unit)
        return WIDGET_SLIDER;
    return info->high == 1 ? WIDGET_SWITCH : WIDGET_CHOICE;
}

static void lay_out_settings(const Profile *profile, Layout *layout, Rect panel, Setting first,
                             Setting end)
{
    const double pitch = fmin(44, floor(320.0 / (end - first)));
    for (Setting setting = first; setting < end; setting++) {
        const SettingInfo *info = &setting_infos[setting];
        const int value = profile_setting(profile, setting);
        const Rect row = {panel.left + PAGE_MARGIN, panel.top + 74 + (setting - first) * pitch,
                          panel.width - 2 * PAGE_MARGIN, pitch - 5};
        Widget *widget = layout_add(layout, widget_for(info), row, info->label,
                                    (MenuAction){MENU_ITEM, (int)setting});
        widget->track = (Rect){row.left + row.width - 330, row.top, 230, row.height};
        if (widget->kind == WIDGET_CHOICE) /* from one of its arrows to the other */
            widget->track = (Rect){row.left + row.width - 214, row.top, 190, row.height};
        widget->amount = (double)(value - info->low) / (info->high - info->low);
        widget->tip = info->help;
        if (info->unit && value)
            snprintf(widget->value, sizeof widget->value, "%d%s", value, info->unit);
        else
            snprintf(widget->value, sizeof widget->value, "%s",
                     info->unit ? "Off" : info->choices[value].label);
    }
}

static void lay_out_bindings(const Screen *screen, Layout *layout, Rect panel)
{
    const Keymap *map = keymap_shown(screen);
    const double pitch = floor(325.0 / CONTROL_COUNT);
    for (Control control = 0; control < CONTROL_COUNT; control++) {
        const double top = panel.top + 70 + (int)control * pitch;
        layout_add_text(layout, (ScreenPoint){panel.left + 38, top + pitch / 2 - 2}, panel.width,
                        (TextLook){.size = 18}, "%s", control_infos[control].label);
        for (int slot = 0; slot <= keymap_count(map, control) && slot < KEYS_A_CONTROL; slot++) {
            Widget *key = layout_add(layout, WIDGET_KEY,
                                     (Rect){panel.left + 156 + slot * 136.0, top, 130, pitch - 5},
                                     "", (MenuAction){BIND, control * KEYS_A_CONTROL + slot});
            key->key = map->keys[control][slot];
            key->on = screen->context->menu.listening;
        }
    }
    layout_add_to_foot(layout, "Reset these", (MenuAction){RESET_BINDINGS, 0});
}

static const char *binding_help(const Screen *screen)
{
    if (screen->context->menu.listening)
        return device_shown(screen) == DEVICE_PAD
                   ? "Press a button on the gamepad, or wait to leave it as it is."
                   : "Press a key, or Esc to leave it as it is.";
    if (screen->focus.action.kind == RESET_BINDINGS)
        return "Puts everything on this tab back as it first was.";
    return "Pausing and the menus keep their own keys, whatever is set here.";
}

static void lay_out(const Screen *screen, Layout *layout)
{
    static const char *const tabs[TAB_COUNT] = {"General", "Assists", "Keyboard", "Gamepad"};
    const Rect panel = layout_add_panel(layout, 720, 488);
    const int sheet = screen->focus.sheet;
    layout->sheets = TAB_COUNT;
    layout->turning = "tabs";
    if (sheet == TAB_GENERAL) {
        lay_out_settings(screen->profile, layout, panel, 0, FIRST_ASSIST);
        layout_add_to_foot(layout, "Scarves", (MenuAction){SHOW_SCARVES, 0});
    } else if (sheet == TAB_ASSISTS) {
        lay_out_settings(screen->profile, layout, panel, FIRST_ASSIST, END_OF_ASSISTS);
        layout_add_help(layout, 176, 2,
                        "Use as many as you like. An assisted run still opens stages and keeps its "
                        "fish and badges. "
                        "It is marked, and sets no time, medal or ghost.")
            ->look.emphasis = TEXT_PLAIN;
    } else {
        layout_add_help(layout, 82, 1, binding_help(screen));
        lay_out_bindings(screen, layout, panel);
    }
    layout_add_to_foot(layout, "Back", (MenuAction){MENU_BACK, 0});
    const double width = (panel.width - 2 * PAGE_MARGIN) / TAB_COUNT;
    for (int tab = 0; tab < TAB_COUNT; tab++)
        layout_add(layout, WIDGET_TAB,
                   (Rect){panel.left + PAGE_MARGIN + tab * width, panel.top + 18, width, 44},
                   tabs[tab], (MenuAction){MENU_SHEET, tab})
            ->on = tab == sheet;
    const char *tip = menu_focused(&screen->focus, layout)->tip;
    if (tip)
        layout_add_help(layout, 86, 1, tip)->names_controls = true;
}

static void adjust_setting(Screen *screen, Choice choice)
{
    const Setting setting = (Setting)choice.action.argument;
    const SettingInfo *info = &setting_infos[setting];
    const int old = profile_setting(screen->profile, setting);
    int value = old + choice.way * info->step;
    if (choice.kind == CHOICE_TAKE)
        value = old == info->high ? info->low : old + info->step;
    else if (choice.kind == CHOICE_SLIDE)
        value = info->low +
                (int)lround(choice.amount * (info->high - info->low) / info->step) * info->step;
    value = (int)clamp64(value, info->low, info->high);
    if (value == old)
        return;
    profile_set(screen->profile, setting, value);
    screen_sound(screen, SOUND_MENU_CHOOSE);
}

static void report(Screen *screen, BindResult result, Control owner)
{
    Notice *notice = &screen->context->notice;
    const char *other = owner == CONTROL_NONE ? "" : control_infos[owner].label;
    if (result == BIND_TAKEN)
        notice_show(notice, false, "That no longer does %s.", other);
    else if (result == BIND_SWAPPED)
        notice_show(notice, false, "That was all that %s had, so the two were swapped.", other);
    else if (result == BIND_NEEDED)
        notice_show(notice, true, "That is all that %s has. Give %s another first.", other, other);
    else if (result == BIND_RESERVED)
        notice_show(notice, true, "The game keeps that one for itself. Choose another.");
    screen_sound(screen, result >= BIND_NEEDED ? SOUND_MENU_REFUSE : SOUND_MENU_CHOOSE);
}

static void bind_key(Screen *screen, Key key)
{
    Bindings *bindings = &screen->profile->settings.bindings;
    screen->context->menu.listening = 0;
    if (key == KEY_NONE || key == KEY_ESCAPE || key == PAD_START ||
        key_device(key) != device_shown(screen)) {
        screen_sound(screen, SOUND_MENU_BACK);
        return;
    }
    const int place = screen->focus.action.argument;
    const Control owner = bindings_control(bindings, key);
    const BindResult result =
        bindings_bind(bindings, (Control)(place / KEYS_A_CONTROL), place % KEYS_A_CONTROL, key);
    notice_dismiss(&screen->context->notice); /* any refusal of the last key */
    report(screen, result, owner);
    if (result >= BIND_NEEDED)
        screen->context->menu.listening = LISTENING_TICKS;
    profile_save_settings(screen->profile);
}

static void unbind_key(Screen *screen, int place)
{
    Keymap *map = keymap_shown(screen);
    const Control control = (Control)(place / KEYS_A_CONTROL);
    const Key key = map->keys[control][place % KEYS_A_CONTROL];
    if (key == KEY_NONE)
        return;
    if (keymap_count(map, control) == 1) {
        report(screen, BIND_NEEDED, control);
        return;
    }
    keymap_remove(map, key);
    profile_save_settings(screen->profile);
    screen_sound(screen, SOUND_MENU_BACK);
}

static void reset_bindings(Screen *screen)
{
    Profile *profile = screen->profile;
    Bindings *bindings = &profile->settings.bindings;
    const Device device = device_shown(screen);
    /* So it is saved whatever the file holds. */
    profile->saved_settings.bindings.maps[device] = (Keymap){0};
    bindings->maps[device] = usual_bindings.maps[device];
    bindings->by_label = bindings->by_label && device != DEVICE_PAD;
    notice_show(&screen->context->notice, false, "These are back as they first were.");
    profile_save_settings(profile);
}

static Request take_input(Screen *screen, const Input *input)
{
    if (!screen->context->menu.listening)
        return REQUEST(REQUEST_PASS);
    if (input_is_press(input))
        bind_key(screen, input_pressed(input));
    return REQUEST(REQUEST_NONE);
}

static Request choose(Screen *screen, Choice choice)
{
    const int kind = choice.action.kind;
    if (kind == MENU_ITEM) {
        adjust_setting(screen, choice);
    } else if (kind == BIND && choice.kind == CHOICE_CLEAR) {
        unbind_key(screen, choice.action.argument);
    } else if (kind == BIND && choice.kind == CHOICE_TAKE) {
        screen->focus.action = choice.action;
        screen->context->menu.listening = LISTENING_TICKS;
    } else if (kind == RESET_BINDINGS && choice.kind == CHOICE_TAKE) {
        reset_bindings(screen);
    } else if (kind == SHOW_SCARVES && choice.kind == CHOICE_TAKE) {
        return REQUEST(REQUEST_OPEN, SCREEN_RECORDS, RECORDS_AT_SCARVES);
    }
    return REQUEST(REQUEST_PASS);
}

const ScreenType options_screen = {
    .uses = USES_PROFILE, .page = true, .lay_out = lay_out, .input = take_input, .choose = choose};
