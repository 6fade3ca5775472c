#include "render/views/screen_views.h"

#include <stdio.h>
#include <stdlib.h>

#include "pieces/sparks.h"
#include "render/pieces/spark_art.h"
#include "render/views/badges.h"

static char *comment_on_win(const Run *run)
{
    const Race *race = &run->race;
    const int32_t best = race->before.best;
    if (run->play.practice)
        return string_format("Practice, so nothing is saved");
    if (run->play.assisted)
        return string_format("Assisted, so no record is set");
    if (!best)
        return string_format("Your first time on record");
    if (race_set_record(race))
        return string_format("A new best, by %s seconds",
                             seconds_text(best - race->after.best).text);
    return string_format("Your best is %s", time_text(best).text);
}

/* It ends at `end`. */
static void draw_sparks(const Ui *ui, const Play *play, Vec end)
{
    char text[32];
    snprintf(text, sizeof text, "%d/%zu", play->state.sparks, sparks_in(play->stage));
    const double width = ui_text(ui, end.x, end.y, text, LETTERING(19, UI_INK, ALIGN_RIGHT));
    const Pen icon = pen_moved(&ui->pen, end.x - width - 16, end.y);
    art_spark(&icon, 13);
}

void results_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Ui *ui = &painter->page;
    const Rect panel = layout->items[0].rect;
    const Run *run = &screen->workspace->run;
    const Play *play = &run->play;
    const int32_t par = play->stage->par;
    const bool counts = !play->practice && !play->assisted;
    const Medal medal = counts ? medal_for(par, play_time(play)) : MEDAL_NONE;
    const double left = panel.left + 140;
    const double right = panel.left + panel.width - 30;
    const Vec badge = {panel.left + 74, panel.top + 62};
    char text[96];
    if (medal)
        badge_medal(ui, badge, 42, medal);
    else
        badge_paw(ui, (Vec){badge.x, badge.y + 6}, 76, RGB(0xf29a3aU));

    ui_paragraph(ui, (Vec){left, panel.top + 36}, 320, 1, play->stage->name,
                 LETTERING(27, UI_INK, ALIGN_LEFT));
    ui_text(ui, right, panel.top + 40, time_text(play_time(play)).text,
            LETTERING(40, UI_INK, ALIGN_RIGHT));
    char *comment = comment_on_win(run);
    ui_text(ui, left, panel.top + 74, comment,
            LETTERING(19, race_set_record(&run->race) ? RGB(0x1f7f4aU) : UI_INK, ALIGN_LEFT));
    free(comment);
    if (par && counts) {
        const Medal next = medal == MEDAL_GOLD ? medal : medal + 1;
        snprintf(text, sizeof text, "%s%s%s is %s", medal ? medal_name(medal) : "",
                 medal ? ". " : "", medal == MEDAL_GOLD ? "Par" : medal_name(next),
                 time_text(medal_time(par, next)).text);
        ui_text(ui, left, panel.top + 104, text, LETTERING(19, INK_SOFT, ALIGN_LEFT));
    }
    const int fish = (int)play->stage->fish.count;
    snprintf(text, sizeof text, "%d fall%s", play->state.falls, play->state.falls == 1 ? "" : "s");
    badge_catch(ui, (Vec){right - 44, panel.top + 80}, play->state.fish, fish, UI_INK);
    const bool sparks = sparks_in(play->stage) > 0;
    const double row = panel.top + (fish || sparks ? 108 : 80);
    const double width = ui_text(ui, right, row, text, LETTERING(19, INK_SOFT, ALIGN_RIGHT));
    if (sparks)
        draw_sparks(ui, play, fish ? (Vec){right - width - 16, row} : (Vec){right, panel.top + 80});
}
