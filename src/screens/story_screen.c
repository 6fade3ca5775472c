/* The scenes of the open pack that have been reached, to watch again. */
#include "screens/pages.h"

#include "base/memory.h"
#include "run/cutscene.h"
#include "run/story.h"

typedef struct {
    Paths paths, labels;
    int watched; /* the row to come back to */
} Story;

static void reset(Screen *screen)
{
    Story *story = screen->state;
    paths_free(&story->paths);
    paths_free(&story->labels);
    *story = (Story){.watched = story->watched};
}

static char *label_of(const Listing *stage, SceneTime time, const char *path)
{
    static const char *const times[SCENE_TIMES] = {"Before", "After", "Credits after"};
    char *title = cutscene_title(path);
    return title ? title : string_format("%s %s", times[time], stage->name);
}

static Request update(Screen *screen)
{
    const Story *story = screen->state;
    list_page_arrange(screen, 70, (int)story->paths.count);
    return REQUEST(REQUEST_NONE);
}

static bool open_story(Screen *screen, const Request *request)
{
    (void)request;
    Story *story = screen->state;
    const Pack *pack = &screen->profile->pack;
    reset(screen);
    for (int stage = 0; stage < pack_size(pack); stage++) {
        for (SceneTime time = 0; time < SCENE_TIMES && story_has_reached(pack, stage, time);
             time++) {
            char *path = story_scene_path(pack, screen->profile->store.host, stage, time);
            if (!path)
                continue;
            LIST_PUSH(&story->paths, path);
            LIST_PUSH(&story->labels, label_of(&pack->stages.items[stage], time, path));
        }
    }
    if (!story->paths.count)
        return false;
    story->watched = story->watched < (int)story->paths.count ? story->watched : 0;
    screen->focus.action = (MenuAction){MENU_ITEM, story->watched};
    update(screen);
    scroll_reveal(&screen->list, story->watched);
    return true;
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Story *story = screen->state;
    const ScrollList *list = &screen->list;
    list_page_begin(screen, layout, "The story so far");
    for (int row = list->first; row < scroll_end(list); row++)
        layout_add(layout, WIDGET_BUTTON, scroll_row(list, row), story->labels.items[row],
                   (MenuAction){MENU_ITEM, row});
    list_page_help(layout, "Choose a scene to watch it again.");
    layout_add_to_foot(layout, "Back", (MenuAction){MENU_BACK, 0});
}

static Request choose(Screen *screen, Choice choice)
{
    Story *story = screen->state;
    if (choice.kind != CHOICE_TAKE || choice.action.kind != MENU_ITEM)
        return REQUEST(REQUEST_PASS);
    story->watched = choice.action.argument;
    return REQUEST(REQUEST_SCENE, .path = mem_copy_string(story->paths.items[story->watched]));
}

const ScreenType story_screen = {.state_size = sizeof(Story),
                                 .uses = USES_PROFILE,
                                 .page = true,
                                 .tallest = 486,
                                 .open = open_story,
                                 .lay_out = lay_out,
                                 .choose = choose,
                                 .update = update,
                                 .reset = reset};
