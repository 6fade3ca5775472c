/* After a pack's last stage. */
#include "screens/pages.h"

#include <math.h>
#include <stdlib.h>

#include "base/memory.h"
#include "run/story.h"
#include "save/unlocking.h"
#include "ui/direction.h"

#define HEADING_SIZE 68.0

enum { TIME_TRIALS = MENU_OWN };

typedef struct {
    bool has_story;
} Ending;

/* The pack's own; or failing that a plain one, in the theme of its last good stage. */
static void show_scene(const Screen *screen)
{
    const Pack *pack = &screen->profile->pack;
    const Listing *last = &pack->stages.items[pack_size(pack) - 1];
    while (last->problem && last > pack->stages.items)
        last--;
    char *own = string_format("%s/" PACK_ENDING, pack->folder);
    Diagnostics diagnostics = {0};
    if (!screen->profile->store.host->file_stamp(own) ||
        !menu_scene_show_file(screen->scene, own, &diagnostics))
        menu_scene_show_themed(screen->scene, "ending", (SceneLook){last->path, last->theme},
                               &diagnostics);
    notice_show_error(&screen->context->notice, &diagnostics);
    diagnostics_free(&diagnostics);
    free(own);
}

static bool open_ending(Screen *screen, const Request *request)
{
    (void)request;
    if (!pack_size(&screen->profile->pack))
        return false;
    show_scene(screen);
    ((Ending *)screen->state)->has_story =
        story_has_begun(&screen->profile->pack, screen->profile->store.host);
    return true;
}

/* Only of what the pack has. */
static void add_totals(Buffer *text, Tally tally)
{
    buffer_format(text, "%d of %d stage%s", tally.finished, tally.stages, plural(tally.stages));
    if (tally.all_fish)
        buffer_format(text, "  ·  %d of %d fish", tally.fish, tally.all_fish);
    if (tally.pars)
        buffer_format(text, "  ·  %d gold", tally.golds);
    if (tally.timed == tally.stages)
        buffer_format(text, "  ·  %s in all", time_text(tally.ticks).text);
}

static bool waits_for_fish(const Pack *pack)
{
    for (int stage = 0; stage < pack_size(pack); stage++) {
        if (pack_barrier(pack, stage).kind == BARRIER_FISH)
            return true;
    }
    return false;
}

static char *last_words(const Pack *pack, Tally tally)
{
    const int left = tally.stages - tally.broken - tally.finished;
    if (left)
        return string_format("%d stage%s still unfinished%s.", left, left == 1 ? " is" : "s are",
                             waits_for_fish(pack) ? ": fish will open another stage on the map"
                                                  : ", back on the map");
    if (tally.finished == tally.stages && tally.golds == tally.pars && tally.fish == tally.all_fish)
        return mem_copy_string("Nothing is left to win. The next island is yours to make.");
    return mem_copy_string(
        "Thank you for playing. The islands will keep their fish and medals for you.");
}

/* A long one shrinks to fit, down to a size at which it can still be read. */
static void add_heading(Layout *layout, const char *text)
{
    const ScreenPoint size = layout->size;
    const double width = fmax(ruler_width(layout->ruler, text, HEADING_SIZE), 1);
    const double fitted = fmax(HEADING_SIZE * fmin((size.x - 80) / width, 1), 24);
    layout_add_text(layout, (ScreenPoint){size.x / 2, size.y * 0.12}, size.x - 40,
                    (TextLook){fitted, TEXT_PLAIN, ALIGN_CENTRE}, "%s", text)
        ->kind = WIDGET_BANNER;
}

static void lay_out(const Screen *screen, Layout *layout)
{
    const Pack *pack = &screen->profile->pack;
    const Tally tally = pack_tally(pack, 0, pack_size(pack));
    const ScreenPoint size = layout->size;
    char *byline = pack_byline(pack);
    char *words = last_words(pack, tally);
    Buffer totals = {0};
    add_totals(&totals, tally);

    const Rect panel = layout_add_low_panel(layout, 192);
    add_heading(layout, pack->file.ending ? pack->file.ending : "Home at last!");
    layout_add_text(layout, (ScreenPoint){size.x / 2, panel.top + 34}, panel.width - 60,
                    (TextLook){27, TEXT_PLAIN, ALIGN_CENTRE}, "%s%s", byline,
                    text_closing_mark(word_from(byline)));
    layout_add_text(layout, (ScreenPoint){size.x / 2, panel.top + 72}, size.x,
                    (TextLook){19, TEXT_PLAIN, ALIGN_CENTRE}, "%s", totals.data);
    layout_add_help(layout, 88, 1, words);
    layout_add_to_foot(layout, "Map", (MenuAction){MENU_LEAVE, SCREEN_MAP});
    if (((const Ending *)screen->state)->has_story)
        layout_add_to_foot(layout, "Story", (MenuAction){MENU_OPEN, SCREEN_STORY});
    if (marathon_is_open(pack))
        layout_add_to_foot(layout, "Marathon", (MenuAction){MENU_LEAVE, SCREEN_MARATHON});
    if (profile_is_on_featured(screen->profile))
        layout_add_to_foot(layout, "Time Trials", (MenuAction){TIME_TRIALS, 0});
    layout_add_to_foot(layout, "Title", (MenuAction){MENU_BACK, 0});
    buffer_free(&totals);
    free(words);
    free(byline);
}

static Request choose(Screen *screen, Choice choice)
{
    return choice.kind == CHOICE_TAKE && choice.action.kind == TIME_TRIALS
               ? screen_open_map(screen, screen->profile->trials_folder)
               : REQUEST(REQUEST_PASS);
}

const ScreenType ending_screen = {.state_size = sizeof(Ending),
                                  .uses = USES_PROFILE | USES_SCENE,
                                  .page = true,
                                  .open = open_ending,
                                  .lay_out = lay_out,
                                  .choose = choose};
