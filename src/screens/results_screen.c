/* After a win. Its view says how the run went. */
#include "screens/records_screen.h"

#include "base/memory.h"
#include "run/story.h"
#include "save/unlocking.h"

enum { NEXT = MENU_OWN, RETRY, SCARVES };

typedef struct {
    bool has_story;
} Results;

static bool open_results(Screen *screen, const Request *request)
{
    (void)request;
    const Profile *profile = screen->profile;
    ((Results *)screen->state)->has_story =
        profile->chosen >= 0 && story_has_begun(&profile->pack, profile->store.host);
    return true;
}

static bool has_new_scarf(const Prizes *prizes)
{
    int i = 0;
    while (i < prizes->count && prizes->items[i].kind != PRIZE_SCARF)
        i++;
    return i < prizes->count;
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Workspace *workspace = screen->workspace;
    layout_add_low_panel(layout, 204);
    if (workspace->run.race.next_wanted)
        layout_add_to_foot(layout, "Next", (MenuAction){NEXT, 0});
    layout_add_to_foot(layout, "Retry", (MenuAction){RETRY, 0});
    layout_add_to_foot(layout, workspace_home_name(workspace),
                       (MenuAction){MENU_LEAVE, (int)workspace->home});
    if (has_new_scarf(&workspace->run.race.prizes))
        layout_add_to_foot(layout, "Scarves", (MenuAction){SCARVES, 0});
    else if (((const Results *)screen->state)->has_story)
        layout_add_to_foot(layout, "Story", (MenuAction){MENU_LEAVE, SCREEN_STORY});
}

static bool moves_story_on(const Screen *screen)
{
    const Profile *profile = screen->profile;
    return ((const Results *)screen->state)->has_story &&
           pack_has_news(&profile->pack, profile->chosen);
}

static Request play_next(const Screen *screen)
{
    const Profile *profile = screen->profile;
    const Pack *pack = &profile->pack;
    const int next = pack_next_after(pack, profile->chosen);
    const int shut = pack_still_to_do(pack, profile->chosen);
    /* In a story, a first win is seen to wake its mill on the map; and an encore does not put off
     * the ending. */
    const bool news = moves_story_on(screen);
    if (news && shut >= 0)
        return REQUEST(REQUEST_LEAVE, SCREEN_MAP, (next >= 0 ? next : shut) + 1);
    if (next >= 0 && !news)
        return REQUEST(REQUEST_FILE, SCREEN_PLAY,
                       .path = mem_copy_string(pack->stages.items[next].path));
    if (shut < 0)
        return REQUEST(REQUEST_LEAVE, SCREEN_ENDING);
    return REQUEST(REQUEST_LEAVE, SCREEN_MAP, shut + 1); /* which says what that waits for */
}

static Request choose(Screen *screen, Choice choice)
{
    switch (choice.kind == CHOICE_TAKE ? choice.action.kind : MENU_NONE) {
    case NEXT:
        return play_next(screen);
    case SCARVES:
        return REQUEST(REQUEST_OPEN, SCREEN_RECORDS, RECORDS_AT_SCARVES);
    case RETRY:
        run_restart(&screen->workspace->run);
        return REQUEST(REQUEST_BACK);
    case MENU_BACK:
        return REQUEST(REQUEST_LEAVE, screen->workspace->home);
    default:
        return REQUEST(REQUEST_PASS);
    }
}

/* Someone who is still jumping has the prizes handed over at once, and does not leave them unseen.
 */
static Request take_input(Screen *screen, const Input *input)
{
    Race *race = &screen->workspace->run.race;
    const Prizes *prizes = &race->prizes;
    const int32_t last = prizes->count ? prizes->items[prizes->count - 1].arrival : 0;
    if (!moves_story_on(screen) || race->since_win >= last ||
        bindings_control(&screen->profile->settings.bindings, input_pressed(input)) !=
            (Control)BUTTON_JUMP)
        return REQUEST(REQUEST_PASS);
    race->since_win = last - 1;
    return REQUEST(REQUEST_NONE);
}

/* A reload begins the run again. */
static Request update(Screen *screen)
{
    return REQUEST(screen->workspace->run.play.state.won_frame ? REQUEST_NONE : REQUEST_BACK);
}

static Request tick(Screen *screen, bool running)
{
    const Race *race = &screen->workspace->run.race;
    screen->context->sounds |= running ? prizes_sounds(&race->prizes, race->since_win) : 0;
    return REQUEST(REQUEST_NONE);
}

const ScreenType results_screen = {.state_size = sizeof(Results),
                                   .uses = USES_PROFILE | USES_WORKSPACE,
                                   .page = true,
                                   .shares_keys = true,
                                   .open = open_results,
                                   .lay_out = lay_out,
                                   .input = take_input,
                                   .choose = choose,
                                   .tick = tick,
                                   .update = update};
