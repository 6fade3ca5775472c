#include "support/app.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/desk.h"
#include "support/host.h"

App app;
char stage_path[1024];

void start_app(void)
{
    static char levels[1024];
    snprintf(levels, sizeof levels, "%s", scratch_path("levels/."));
    Host host = test_host();
    host.levels = levels;
    app_free(&app);
    app_start(&app, host);
}

static void require_opened(bool opened, Diagnostics *diagnostics)
{
    if (!opened) {
        diagnostics_print(diagnostics, stdout);
        exit(1);
    }
    diagnostics_free(diagnostics);
}

void open_title(void)
{
    Diagnostics diagnostics = {0};
    start_app();
    require_opened(app_open_menus(&app, SCREEN_TITLE, &diagnostics), &diagnostics);
}

void open_app(const char *text, ScreenId mode)
{
    Diagnostics diagnostics = {0};
    recovery_delete(&app.workspace.recovery,
                    &app.host); /* the last test's edits are not to be offered */
    start_app();
    snprintf(stage_path, sizeof stage_path, "%s", scratch_path("s.level"));
    remove(stage_path);
    if (text)
        put_file(stage_path, text);
    require_opened(app_open_stage(&app, stage_path, mode, &diagnostics), &diagnostics);
    app_resize(&app, 1280, 720);
}

void run(int ticks)
{
    while (ticks-- > 0)
        app_tick(&app);
}

void key(Key which, bool down)
{
    app_input(&app, &(Input){.kind = INPUT_KEY, .key = which, .down = down});
}

void tap(Key which)
{
    key(which, true);
    key(which, false);
}

void click_at(ScreenPoint pixels)
{
    app_input(&app, &(Input){.kind = INPUT_MOTION, .x = pixels.x, .y = pixels.y});
    app_input(&app, &(Input){.kind = INPUT_BUTTON, .x = pixels.x, .y = pixels.y, .down = true});
    app_input(&app, &(Input){.kind = INPUT_BUTTON, .x = pixels.x, .y = pixels.y});
}

enum { ANY = INT16_MIN };

static bool click_match(const char *label, int kind, int argument)
{
    Layout layout = screen_lay_out(&app.screens[screen()], NULL);
    Rect rect = {0};
    for (const Widget *item = layout.items; layout.page && item < layout.items + layout.count;
         item++) {
        if (item->action.kind != MENU_NONE &&
            (label ? strcmp(item->label, label) == 0 : item->action.kind == kind) &&
            (argument == ANY || item->action.argument == argument))
            rect = item->rect;
    }
    layout_free(&layout);
    const double scale = app.context.page_scale;
    if (rect.width > 0)
        click_at((ScreenPoint){(rect.left + rect.width * 0.7) * scale,
                               (rect.top + rect.height / 2) * scale});
    return rect.width > 0;
}

bool click(int action_kind, int argument)
{
    return click_match(NULL, action_kind, argument);
}

bool click_label(const char *label)
{
    return click_match(label, MENU_NONE, ANY);
}

bool click_nth(const char *label, int argument)
{
    return click_match(label, MENU_NONE, argument);
}

int32_t walk_to_the_windmill(void)
{
    key(KEY_RIGHT, true);
    for (int ticks = 0; ticks < 2000 && !app.workspace.run.play.state.won_frame; ticks++)
        run(1);
    key(KEY_RIGHT, false);
    run(TICKS_PER_SECOND);
    return app.workspace.run.play.state.won_frame;
}

ScreenId screen(void)
{
    return app_top(&app);
}

MenuAction focus(void)
{
    Layout layout = screen_lay_out(&app.screens[screen()], NULL);
    const MenuAction action = menu_focused(&app.screens[screen()].focus, &layout)->action;
    layout_free(&layout);
    return action;
}

bool focus_is(const char *label)
{
    Layout layout = screen_lay_out(&app.screens[screen()], NULL);
    const bool is = strcmp(menu_focused(&app.screens[screen()].focus, &layout)->label, label) == 0;
    layout_free(&layout);
    return is;
}

Editor *editor(void)
{
    return app.screens[SCREEN_EDIT].state;
}

Tuner *tuner(void)
{
    return &((PlayScreen *)app.screens[SCREEN_PLAY].state)->tuner;
}

Point cat(void)
{
    return app.workspace.run.play.state.player.body.at;
}

void change_theme(void)
{
    Editing *editing = &editor()->editing;
    const bool sunset = word_is(word_from(editing->file->stage->theme_name), "sunset");
    set_heading(editing, "theme", sunset ? "night" : "sunset");
}
