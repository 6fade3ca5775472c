/* Changing settings and bindings. Each change is saved as it is made. */
#include "screens/app_steps.h"

#include <math.h>

#include "screens/pages.h"

void app_change_setting(App *app, Setting setting, int value)
{
    app->settings.values[setting] = value;
    app_save_settings(app);
    if (setting == SETTING_FULLSCREEN)
        app->fullscreen = value;
    if (setting == SETTING_LARGE_TEXT)
        app_resize(app, (int)lround(app->screen.x * app->scale),
                   (int)lround(app->screen.y * app->scale));
}

void app_adjust_setting(App *app, Choice choice)
{
    const Setting setting = (Setting)choice.order.argument;
    const SettingInfo *info = &setting_infos[setting];
    const int old = app_setting(app, setting);
    int value = old;
    if (choice.kind == CHOICE_LESS || choice.kind == CHOICE_MORE)
        value += choice.kind == CHOICE_MORE ? info->step : -info->step;
    else if (choice.kind == CHOICE_TAKE || (choice.kind == CHOICE_SLIDE && !info->unit))
        value = old == info->high ? info->low : old + info->step;
    else if (choice.kind == CHOICE_SLIDE)
        value = info->low +
                (int)lround(choice.amount * (info->high - info->low) / info->step) * info->step;
    app->menu.dragging = app->menu.dragging && info->unit;
    value = (int)clamp64(value, info->low, info->high);
    if (value == old)
        return;
    app_change_setting(app, setting, value);
    app_sound(app, SOUND_MENU_CHOOSE);
}

static void report(App *app, BindResult result, Control owner)
{
    const char *other = owner == CONTROL_NONE ? "" : control_infos[owner].label;
    if (result == BIND_TAKEN)
        notice_show(&app->notice, false, "That no longer does %s.", other);
    else if (result == BIND_SWAPPED)
        notice_show(&app->notice, false, "That was all that %s had, so the two were swapped.",
                    other);
    else if (result == BIND_NEEDED)
        notice_show(&app->notice, true, "That is all that %s has. Give %s another first.", other,
                    other);
    else if (result == BIND_RESERVED)
        notice_show(&app->notice, true, "The game keeps that one for itself. Choose another.");
    app_sound(app, result >= BIND_NEEDED ? SOUND_MENU_REFUSE : SOUND_MENU_CHOOSE);
}

void app_bind(App *app, const Input *input)
{
    const Key key = input_pressed(input);
    if (key == KEY_NONE && !(input->kind == INPUT_BUTTON && input->down))
        return;
    app->menu.listening = 0;
    if (key == KEY_NONE || key == KEY_ESCAPE || key == PAD_START ||
        key_device(key) != pages_device(&app->menu)) {
        app_sound(app, SOUND_MENU_BACK);
        return;
    }
    Layout layout;
    pages_lay_out(app, &layout);
    const int place = menu_focused(&app->menu, &layout)->order.argument;
    const Control owner = bindings_control(&app->settings.bindings, key);
    const Control control = (Control)(place / KEYS_A_CONTROL);
    const BindResult result =
        bindings_bind(&app->settings.bindings, control, place % KEYS_A_CONTROL, key);
    notice_dismiss(&app->notice); /* any refusal of the last key */
    report(app, result, owner);
    if (result >= BIND_NEEDED)
        app->menu.listening = LISTENING_TICKS;
    app_save_settings(app);
}

void app_unbind(App *app, int place)
{
    Keymap *map = &app->settings.bindings.maps[pages_device(&app->menu)];
    const Control control = (Control)(place / KEYS_A_CONTROL);
    const Key key = map->keys[control][place % KEYS_A_CONTROL];
    if (key == KEY_NONE)
        return;
    if (keymap_count(map, control) == 1) {
        report(app, BIND_NEEDED, control);
        return;
    }
    keymap_remove(map, key);
    app_save_settings(app);
    app_sound(app, SOUND_MENU_BACK);
}

void app_reset_bindings(App *app)
{
    const Device device = pages_device(&app->menu);
    /* So it is saved whatever the file holds. */
    app->saved_settings.bindings.maps[device] = (Keymap){0};
    app->settings.bindings.maps[device] = usual_bindings.maps[device];
    app->settings.bindings.by_label = app->settings.bindings.by_label && device != DEVICE_PAD;
    notice_show(&app->notice, false, "These are back as they first were.");
    app_save_settings(app);
}
