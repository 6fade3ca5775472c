/* A tile for each thing that a stage offers. What this run earned arrives in it, what only an
 * earlier one did is faded, and the rest is an outline. */
#include "render/views/screen_views.h"

#include <stdio.h>
#include <stdlib.h>

#include "render/views/badges.h"
#include "render/views/prize_art.h"

#define INK_GOOD RGB(0x1f7f4aU)
#define TILE_GAP 8.0
#define CAPTION_SIZE 15.0

static char *comment_on_win(const Run *run)
{
    const Race *race = &run->race;
    const int32_t best = race->before.best;
    if (!race_counts(&run->play))
        return string_format("Practice, so nothing is saved");
    if (run->play.resumed)
        return string_format("Continued from a flag, so no time is set");
    if (!race_is_timed(&run->play))
        return string_format("Assisted, so no time is set");
    if (!best)
        return string_format("Your first time on record");
    if (race_set_record(race))
        return string_format("A new best, by %s seconds",
                             seconds_text(best - race->after.best).text);
    return string_format("Your best is %s", time_text(best).text);
}

static void draw_heading(const Ui *ui, const Run *run, Rect row)
{
    char *comment = comment_on_win(run);
    const double y = ui_middle(row).y;
    const double taken =
        ui_text(ui, row.left + row.width, y, comment,
                LETTERING(18, race_set_record(&run->race) ? INK_GOOD : INK_SOFT, ALIGN_RIGHT));
    ui_paragraph(ui, (Vec){row.left, y}, row.width - taken - 16, 1, run->play.stage->name,
                 LETTERING(25, UI_INK, ALIGN_LEFT));
    free(comment);
}

static Colour tile_colour(bool lit)
{
    return lit ? RGB(0xd5edf7U) : RGB(0xf7efdeU);
}

static void draw_tile(const Ui *ui, Rect tile, bool lit)
{
    ui_fill(ui, tile, 14, tile_colour(lit));
}

static Vec tag_place(Rect tile)
{
    return (Vec){tile.left + tile.width - 26, tile.top + 1};
}

/* For what an earlier win brought. A veil fades it whole, so its shapes do not show through. */
static void veil(const Ui *ui, Vec at, Vec radii, bool lit)
{
    draw_box(&ui->pen, at.x - radii.x, at.y - radii.y, at.x + radii.x, at.y + radii.y, 0,
             colour_faded(tile_colour(lit), 0.55));
}

static void draw_caption(const Ui *ui, Rect tile, const char *text, bool lit)
{
    ui_paragraph(ui, (Vec){ui_middle(tile).x, tile.top + tile.height - 14}, tile.width - 8, 1, text,
                 LETTERING(CAPTION_SIZE, lit ? UI_INK : INK_SOFT, ALIGN_CENTRE));
}

/* The medal that is next to be won, and its time. */
static void draw_target(const Ui *ui, const Race *race, Vec at)
{
    const bool all_won = race->after.medal == MEDAL_GOLD;
    const Medal next = all_won ? MEDAL_GOLD : race->after.medal + 1;
    char text[64];
    snprintf(text, sizeof text, "%s %s", all_won ? "Par is" : medal_name(next),
             time_text(medal_time(race->key.par, next)).text);
    if (!all_won)
        badge_medal_outline(ui, (Vec){at.x + 10, at.y}, 10, next);
    ui_text(ui, at.x + (all_won ? 0 : 26), at.y, text,
            LETTERING(CAPTION_SIZE, INK_SOFT, ALIGN_LEFT));
}

static void draw_time(const Ceremony *ceremony, const Play *play, Rect tile)
{
    const Ui *ui = ceremony->ui;
    const Race *race = ceremony->race;
    const int32_t par = race->key.par;
    const Medal medal = medal_for(par, play_time(play));
    const Prize *prize = prizes_find(&race->prizes, PRIZE_MEDAL, (int)medal);
    const bool arrived = prize_has_arrived(ceremony, prize);
    const Vec at = {tile.left + 42, tile.top + 35};
    draw_tile(ui, tile, arrived);
    ui_text(ui, tile.left + 82, tile.top + (par ? 28 : 41), time_text(play_time(play)).text,
            LETTERING(32, UI_INK, ALIGN_LEFT));
    if (par && !race_is_timed(play))
        ui_text(ui, tile.left + 82, tile.top + 63, "Not for a medal",
                LETTERING(CAPTION_SIZE, INK_SOFT, ALIGN_LEFT));
    else if (par)
        draw_target(ui, race, (Vec){tile.left + 82, tile.top + 63});
    if (arrived) {
        const Ui entering = prize_enter(ceremony, prize, at, 27);
        badge_medal(&entering, (Vec){0, 0}, 27, medal);
    } else if (!par) {
        badge_paw(ui, (Vec){at.x, at.y + 7}, 50, RGB(0xf29a3aU));
    } else if (!prize && race->after.medal) {
        badge_medal(ui, at, 27, race->after.medal);
        veil(ui, (Vec){at.x, at.y + 6}, (Vec){29, 35}, false);
    } else {
        badge_medal(ui, (Vec){at.x, at.y + 5}, 27, MEDAL_NONE);
    }
    prize_mark_new(ceremony, prize, tag_place(tile));
}

static void draw_fish(const Ceremony *ceremony, Rect tile)
{
    const Ui *ui = ceremony->ui;
    const Race *race = ceremony->race;
    const bool singly = race->key.fish <= MOST_FISH_SINGLY;
    const int places = singly ? race->key.fish : 1;
    const double pitch = fmin((tile.width - 12) / places, 52);
    const double length = pitch * 0.84;
    const Prize *news = NULL;
    bool lit = false;
    for (int slot = 0; slot < places; slot++)
        lit = lit || prize_has_arrived(ceremony, prizes_find(&race->prizes, PRIZE_FISH, slot));
    draw_tile(ui, tile, lit);
    for (int slot = 0; slot < places; slot++) {
        const Prize *prize = prizes_find(&race->prizes, PRIZE_FISH, slot);
        const Vec at = {ui_middle(tile).x + (slot - (places - 1) / 2.0) * pitch, tile.top + 32};
        const bool owned = singly ? slot_is_set(race->owned_fish, slot) : race->after.fish > 0;
        if (prize_has_arrived(ceremony, prize)) {
            const Ui entering = prize_enter(ceremony, prize, at, pitch / 2.6);
            badge_fish(&entering, (Vec){0, 0}, length, true, 0);
        } else if (owned && !(prize && prize->fresh)) {
            badge_fish(ui, at, length, true, 0);
            veil(ui, at, (Vec){pitch / 2, pitch / 2.4}, lit);
        } else {
            badge_fish(ui, at, length, false, BADGE_OUTLINE);
        }
        news = !news && prize && prize->fresh ? prize : news;
    }
    char text[48];
    snprintf(text, sizeof text, "%d of %d fish", race->after.fish, race->key.fish);
    draw_caption(ui, tile, text, lit);
    prize_mark_new(ceremony, news, tag_place(tile));
}

static void draw_badge(const Ceremony *ceremony, const SimState *state, Badge badge, Rect tile)
{
    const Ui *ui = ceremony->ui;
    const Race *race = ceremony->race;
    const Prize *prize = prizes_find(&race->prizes, PRIZE_BADGE, (int)badge);
    const bool arrived = prize_has_arrived(ceremony, prize);
    const Vec at = {ui_middle(tile).x, tile.top + 31};
    draw_tile(ui, tile, arrived);
    if (arrived) {
        const Ui entering = prize_enter(ceremony, prize, at, 22);
        badge_award(&entering, (Vec){0, 0}, 22, badge, true);
    } else {
        badge_award(ui, at, 22, badge, race->before.badges[badge]);
        if (race->before.badges[badge])
            veil(ui, at, (Vec){25, 25}, false);
    }
    char text[48];
    if (badge == BADGE_NO_FALLS && state->falls)
        snprintf(text, sizeof text, "%d fall%s%s", state->falls, plural(state->falls),
                 race->after.badges[badge] ? "" : "; aim for 0");
    else if (badge == BADGE_ALL_SPARKS && state->sparks < race->key.sparks)
        snprintf(text, sizeof text, "%d/%d sparks", state->sparks, race->key.sparks);
    else
        snprintf(text, sizeof text, "%s", badge_name(badge));
    draw_caption(ui, tile, text, arrived);
    prize_mark_new(ceremony, prize, tag_place(tile));
}

/* Moves the tile on to the next place, which is that wide. */
static Rect next_tile(Rect *tile, double width)
{
    *tile = (Rect){tile->left + tile->width + TILE_GAP, tile->top, width - TILE_GAP, tile->height};
    return *tile;
}

void results_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Rect panel = layout->items[0].rect;
    const Run *run = &screen->workspace->run;
    const StageKey *key = &run->race.key;
    const Ceremony ceremony = {&painter->page, &run->race, run->race.since_win + painter->blend,
                               painter->scene->extras.calm};
    const double width = panel.width - 2 * PAGE_MARGIN;
    draw_heading(ceremony.ui, run,
                 (Rect){panel.left + PAGE_MARGIN + 4, panel.top + 8, width - 8, 38});

    /* The tiles that it has share the row in these proportions. */
    const double time_share = 1.72;
    const double fish_share = key->fish ? 1.03 : 0;
    const double unit = (width + TILE_GAP) / (time_share + fish_share + (key->sparks ? 2 : 1));
    Rect tile = {panel.left + PAGE_MARGIN - TILE_GAP, panel.top + 51, 0, 82};
    draw_time(&ceremony, &run->play, next_tile(&tile, time_share * unit));
    if (key->fish)
        draw_fish(&ceremony, next_tile(&tile, fish_share * unit));
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (stage_offers_badge(key, badge))
            draw_badge(&ceremony, &run->play.state, badge, next_tile(&tile, unit));
    }
    prize_draw_openings(&ceremony, &screen->profile->pack);
}
