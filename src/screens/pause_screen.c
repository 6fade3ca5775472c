#include "screens/screen.h"
#include "ui/direction.h"

enum { RESPAWN = MENU_OWN, RESTART };

static void lay_out(const Screen *screen, Layout *layout)
{
    static const Prompt tool_keys[] = {
        {"Tab", "edit"}, {"F1", "overlay"}, {"F2", "tune"}, {"F3", "save as a test"}, {0}};
    const Workspace *workspace = screen->workspace;
    const Stage *stage = workspace->run.play.stage;
    const char *author = stage->author ? stage->author : "";
    const bool watching = workspace->run.mode == RUN_WATCHING;
    const bool tools = !watching && !workspace_hides_tools(workspace);
    const Rect panel = layout_add_panel(layout, 360, 122 + (5 + !watching + tools) * 51);
    const double middle = panel.left + panel.width / 2;
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 40}, panel.width,
                    (TextLook){34, TEXT_PLAIN, ALIGN_CENTRE}, "Paused");
    layout_add_text(layout, (ScreenPoint){middle, panel.top + 76}, panel.width - 60,
                    (TextLook){18, TEXT_SOFT, ALIGN_CENTRE}, "%.200s%s%.200s%s", stage->name,
                    *author ? ", by " : "", author, text_closing_mark(word_from(author)));

    Rect place = {panel.left + PAGE_MARGIN, panel.top + 104, panel.width - 2 * PAGE_MARGIN, 44};
    layout_add_to_column(layout, &place, "Resume", (MenuAction){MENU_BACK, 0});
    if (!watching)
        layout_add_to_column(layout, &place, "Back to the last flag", (MenuAction){RESPAWN, 0});
    layout_add_to_column(layout, &place, watching ? "Watch again" : "Restart",
                         (MenuAction){RESTART, 0});
    layout_add_to_column(layout, &place, "Options and assists",
                         (MenuAction){MENU_OPEN, SCREEN_OPTIONS});
    if (tools)
        layout_add_to_column(layout, &place, "Edit this stage",
                             (MenuAction){MENU_OPEN, SCREEN_EDIT});
    if (workspace->run.in_marathon)
        layout_add_to_column(layout, &place, "Leave the marathon",
                             (MenuAction){MENU_LEAVE, SCREEN_MARATHON});
    else
        layout_add_to_column(layout, &place, workspace_home_name(workspace),
                             (MenuAction){MENU_LEAVE, (int)workspace->home});
    layout_add_to_column(layout, &place, "Quit", (MenuAction){MENU_QUIT, 0});
    layout->back = "resume";
    layout->shortcuts = tools ? tool_keys : NULL;
}

static Request choose(Screen *screen, Choice choice)
{
    Run *run = &screen->workspace->run;
    const int kind = choice.kind == CHOICE_TAKE ? choice.action.kind : MENU_NONE;
    if (kind == RESTART)
        run_restart(run);
    else if (kind == RESPAWN)
        run_respawn(run);
    else if (kind == MENU_BACK)
        run_resume(run);
    else
        return REQUEST(REQUEST_PASS);
    return REQUEST(REQUEST_BACK);
}

const ScreenType pause_screen = {.uses = USES_WORKSPACE,
                                 .page = true,
                                 .pauses = true,
                                 .shares_keys = true,
                                 .lay_out = lay_out,
                                 .choose = choose};
