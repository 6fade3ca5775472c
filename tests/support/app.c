#include "support/app.h"

#include <stdio.h>
#include <stdlib.h>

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
    require_opened(app_open_menus(&app, PAGE_TITLE, &diagnostics), &diagnostics);
}

void open_app(const char *text, Mode mode)
{
    Diagnostics diagnostics = {0};
    recovery_delete(&app.recovery, &app.host); /* the last test's edits are not to be offered */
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

bool click(MenuActionKind kind, int argument)
{
    Layout layout;
    pages_lay_out(&app, &layout);
    for (const Item *item = layout.items; app.menu.depth && item < layout.items + layout.count;
         item++) {
        if (item->order.kind == kind && item->order.argument == argument) {
            click_at((ScreenPoint){(item->rect.left + item->rect.width * 0.7) * app.menu.scale,
                                   (item->rect.top + item->rect.height / 2) * app.menu.scale});
            return true;
        }
    }
    return false;
}

int32_t walk_to_the_windmill(void)
{
    key(KEY_RIGHT, true);
    for (int ticks = 0; ticks < 2000 && !app.play.state.won_frame; ticks++)
        run(1);
    key(KEY_RIGHT, false);
    run(TICKS_PER_SECOND);
    return app.play.state.won_frame;
}

Page page(void)
{
    return menu_leaf(&app.menu).page;
}

MenuAction focus(void)
{
    Layout layout;
    pages_lay_out(&app, &layout);
    return menu_focused(&app.menu, &layout)->order;
}

Point cat(void)
{
    return app.play.state.player.body.at;
}
