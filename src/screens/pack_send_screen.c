/* Over the pack's page: what to send, how it is opened, and what would go wrong there. */
#include "screens/pack_pages.h"

#include <stdlib.h>

#include "run/pack_check.h"

#define FINDINGS_TOP 236.0

enum { SHOW_FOLDER = MENU_OWN, COPY_PATH, SAVE_STAGE };

static void list_errors(Diagnostics *errors, const Verdict *verdict)
{
    for (size_t i = 0; i < verdict->findings.count; i++) {
        Diagnostic *item = &verdict->findings.items[i];
        if (item->severity == SEVERITY_ERROR)
            diagnostics_add_all(errors, &(Diagnostics){.items = item, .count = 1, .errors = 1});
    }
    /* The first verdict comes before the cause is known. */
    if (verdict->finishable == ANSWER_NO && !errors->count)
        diagnose(errors, SEVERITY_ERROR, (Place){&verdict->stage->source, 0, 0},
                 "no route to the windmill");
}

/* The solver may answer while the page is up. */
static Request update(Screen *screen)
{
    SendPage *page = screen->state;
    const Verdict *verdict = background_check_verdict(&screen->workspace->check);
    diagnostics_free(&page->of_solver);
    if (verdict)
        list_errors(&page->of_solver, verdict);
    list_page_arrange(screen, FINDINGS_TOP, (int)(page->of_solver.count + page->of_files.count));
    return REQUEST(screen->profile->chosen < 0 ? REQUEST_BACK : REQUEST_NONE);
}

static void reset(Screen *screen)
{
    SendPage *page = screen->state;
    diagnostics_free(&page->of_solver);
    diagnostics_free(&page->of_files);
}

static bool open_page(Screen *screen, const Request *request)
{
    (void)request;
    Diagnostics *findings = &((SendPage *)screen->state)->of_files;
    pack_pages_follow_move(screen);
    if (screen->profile->chosen < 0)
        return false;
    reset(screen);
    pack_check(&screen->profile->pack, screen->workspace->host, findings, findings);
    update(screen);
    return true;
}

static void add_step(Layout *layout, Rect panel, double down, int number, const char *text)
{
    layout_add_text(layout, (ScreenPoint){panel.left + 32, panel.top + down}, 30,
                    (TextLook){18, TEXT_SOFT, ALIGN_LEFT}, "%d.", number);
    layout_add_text(layout, (ScreenPoint){panel.left + 56, panel.top + down}, panel.width - 86,
                    (TextLook){18, TEXT_PLAIN, ALIGN_LEFT}, "%s", text)
        ->lines = 2;
}

static const char *solver_news(const BackgroundCheck *check)
{
    const Verdict *verdict = background_check_verdict(check);
    if (verdict && verdict->finishable == ANSWER_YES)
        return "The open stage can be won. The solver tries only that one here.";
    return background_check_is_busy(check) ? "The solver is still trying the open stage."
                                           : "It is not known whether its stages can be won.";
}

/* It claims no more than has been checked. */
static void add_all_clear(const Screen *screen, Layout *layout)
{
    const Rect area = screen->list.area;
    const ScreenPoint at = {area.left + area.width / 2, area.top + area.height / 2 + 14};
    layout_add_text(layout, at, area.width, (TextLook){20, TEXT_PLAIN, ALIGN_CENTRE},
                    "Its files have no mistakes, and all that it uses is in the folder.");
    layout_add_text(layout, (ScreenPoint){at.x, at.y + 28}, area.width,
                    (TextLook){17, TEXT_SOFT, ALIGN_CENTRE}, "%s",
                    solver_news(&screen->workspace->check));
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const ScrollList *list = &screen->list;
    const bool unsaved = stage_file_is_unsaved(&screen->workspace->file);
    const Rect panel = list_page_begin(screen, layout, "Send the pack");
    add_step(layout, panel, 80, 1, "Send this whole folder. Zip it, if it has to be one file.");
    add_step(layout, panel, 158, 2,
             "They unzip it and drop the folder on Island Hop's window, or run \"island-hop "
             "FOLDER\". It opens at its map, and offers to install itself.");
    if (list->count)
        layout_add_text(layout, (ScreenPoint){panel.left + 30, panel.top + FINDINGS_TOP - 17},
                        panel.width, (TextLook){17, TEXT_ACCENT, ALIGN_LEFT},
                        "%d thing%s to look at first:", list->count, plural(list->count));
    else
        add_all_clear(screen, layout);
    if (unsaved)
        layout_add_to_foot(layout, "Save the stage", (MenuAction){SAVE_STAGE, 0});
    layout_add_to_foot(layout, "Show folder", (MenuAction){SHOW_FOLDER, 0});
    layout_add_to_foot(layout, "Copy path", (MenuAction){COPY_PATH, 0});
    layout_add_to_foot(layout, "Back", (MenuAction){MENU_BACK, 0});
    if (unsaved)
        layout_add_help(layout, 80, 1, "The open stage has changes that are not in the folder yet.")
            ->look.emphasis = TEXT_ACCENT;
    else
        list_page_help(layout,
                       "\"island-hop check FOLDER\" also proves that each stage can be won.");
    layout->sheets = scroll_has_bar(list) ? 2 : 1;
    layout->turning = "more";
}

/* The folder that holds it, which is where it can be picked up. */
static bool show_folder(const Screen *screen)
{
    const char *folder = screen->profile->pack.folder;
    char *above = path_folder(folder);
    const bool shown = screen->workspace->host->show_folder(above);
    if (shown)
        notice_show(&screen->context->notice, false, "Look for %s in your file manager.",
                    path_name(folder));
    else
        notice_show(&screen->context->notice, true,
                    "No file manager could be opened. Copy the path instead.");
    free(above);
    return shown;
}

static bool copy_path(const Screen *screen)
{
    const bool copied = screen->workspace->host->copy_text(screen->profile->pack.folder);
    notice_show(&screen->context->notice, !copied, "%s",
                copied ? "The path is on the clipboard." : "The clipboard would not take it.");
    return copied;
}

static Request choose(Screen *screen, Choice choice)
{
    bool done = false;
    switch (choice.kind == CHOICE_TAKE ? choice.action.kind : MENU_NONE) {
    case SHOW_FOLDER:
        done = show_folder(screen);
        break;
    case COPY_PATH:
        done = copy_path(screen);
        break;
    case SAVE_STAGE:
        done = workspace_save(screen->workspace) && open_page(screen, NULL);
        break;
    default:
        return REQUEST(REQUEST_PASS);
    }
    return REQUEST(done ? REQUEST_NONE : REQUEST_REFUSE);
}

const ScreenType pack_send_screen = {.state_size = sizeof(SendPage),
                                     .uses = USES_PROFILE | USES_WORKSPACE,
                                     .page = true,
                                     .pauses = true,
                                     .tallest = PACK_PAGE_HEIGHT,
                                     .open = open_page,
                                     .lay_out = lay_out,
                                     .choose = choose,
                                     .update = update,
                                     .reset = reset};
