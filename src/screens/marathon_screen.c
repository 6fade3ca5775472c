/* The open pack's marathon: its splits, which its view draws, and the way into it. */
#include "screens/pages.h"

#include <stdlib.h>

#define ABOVE_LIST 104.0

enum { GO_ON = MENU_OWN, START };

static bool is_under_way(const Marathon *marathon)
{
    return marathon->splits.clock > 0 && marathon_next_stage(marathon) >= 0;
}

static Request update(Screen *screen)
{
    list_page_arrange(screen, ABOVE_LIST, (int)screen->profile->marathon.stages.count);
    return REQUEST(REQUEST_NONE);
}

static bool open_marathon(Screen *screen, const Request *request)
{
    (void)request;
    Profile *profile = screen->profile;
    Marathon *marathon = &profile->marathon;
    if (!marathon_is_open(&profile->pack))
        return false;
    marathon_follow_pack(marathon, &profile->pack, &profile->store);
    const Splits *splits = &marathon->splits;
    /* Someone who has just finished may still be pressing jump, which must not wipe the run. */
    if (is_under_way(marathon))
        screen->focus.action = (MenuAction){GO_ON, 0};
    else
        screen->focus.action = (MenuAction){splits->clock ? MENU_ITEM : START,
                                            splits->clock ? (int)splits->stages - 1 : 0};
    update(screen);
    scroll_reveal(&screen->list, (int)min64((int64_t)splits->run.count, (int)splits->stages - 1));
    return true;
}

/* For the caller to free. */
static char *news_of(const Marathon *marathon)
{
    const Splits *splits = &marathon->splits;
    const char *mark = splits->assisted ? " It was assisted, so it sets no best." : "";
    if (is_under_way(marathon))
        return string_format("The clock is stopped at %s, on stage %zu of %zu.%s",
                             time_text(splits->clock).text, splits->run.count + 1, splits->stages,
                             mark);
    if (marathon_is_new_best(marathon))
        return string_format("%s is a new best!", time_text(splits->clock).text);
    if (splits->clock)
        return string_format("The last run took %s.%s", time_text(splits->clock).text, mark);
    return string_format("%zu stages against one clock. It stops between them, and when you pause "
                         "or leave.",
                         splits->stages);
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Pack *pack = &screen->profile->pack;
    const Marathon *marathon = &screen->profile->marathon;
    const ScrollList *list = &screen->list;
    char *news = news_of(marathon);
    list_page_begin(screen, layout, "Marathon");
    for (int row = list->first; row < scroll_end(list); row++)
        layout_add(layout, WIDGET_PICTURE, scroll_row(list, row),
                   pack->stages.items[marathon->stages.items[row]].name,
                   (MenuAction){MENU_ITEM, row});
    list_page_help(layout, news);
    if (is_under_way(marathon))
        layout_add_to_foot(layout, "Go on", (MenuAction){GO_ON, 0});
    layout_add_to_foot(layout, marathon->splits.clock ? "Start again" : "Start",
                       (MenuAction){START, 0});
    layout_add_to_foot(layout, "Back", (MenuAction){MENU_BACK, 0});
    free(news);
}

static Request choose(Screen *screen, Choice choice)
{
    Marathon *marathon = &screen->profile->marathon;
    const int kind = choice.action.kind;
    if (kind == MENU_ITEM && choice.kind == CHOICE_STEP)
        list_page_step_off(screen, (MenuAction){is_under_way(marathon) ? GO_ON : START, 0});
    if (choice.kind != CHOICE_TAKE || (kind != GO_ON && kind != START))
        return REQUEST(REQUEST_PASS);
    if (kind == START)
        marathon_restart(marathon);
    return play_on_in_marathon(screen->profile);
}

const ScreenType marathon_screen = {.uses = USES_PROFILE,
                                    .page = true,
                                    .tallest = 620,
                                    .open = open_marathon,
                                    .lay_out = lay_out,
                                    .choose = choose,
                                    .update = update};
