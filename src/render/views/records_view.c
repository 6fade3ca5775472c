#include "render/views/screen_views.h"

#include <stdio.h>
#include <stdlib.h>

#include "render/views/badges.h"
#include "render/views/scarves_view.h"
#include "save/completion.h"
#include "save/unlocking.h"
#include "screens/records_screen.h"

/* From the left of a row. */
#define NAME_X 84.0
#define BEST_X 318.0
#define TARGET_X 432.0
#define FISH_X 538.0
#define BADGES_X 610.0
#define BADGE_PITCH 36.0

#define DONE RGB(0x33a85cU)
#define TO_DO RGB(0xe8dcc0U)

/* --- The totals --- */

static void draw_dial(const Ui *ui, Vec at, int percent)
{
    enum { JOINTS = 40 };
    const double radius = 28;
    Vec arc[JOINTS + 1];
    for (int i = 0; i <= JOINTS; i++) {
        const double angle = TURN * percent / 100 * i / JOINTS;
        arc[i] = (Vec){at.x + radius * sin(angle), at.y - radius * cos(angle)};
    }
    draw_circle(&ui->pen, at.x, at.y, radius + 4, TO_DO);
    for (int i = 0; percent && i < JOINTS; i++)
        draw_line(&ui->pen, arc[i], arc[i + 1], 8, DONE);
    draw_circle(&ui->pen, at.x, at.y, radius - 4, percent == 100 ? UI_GOLD : UI_PAPER);
    char text[16];
    snprintf(text, sizeof text, "%d%%", percent);
    ui_text(ui, at.x, at.y, text, LETTERING(percent == 100 ? 16 : 19, UI_INK, ALIGN_CENTRE));
}

static void draw_tick(const Ui *ui, Vec at, double radius)
{
    const Pen moved = pen_moved(&ui->pen, at.x, at.y);
    const Pen pen = pen_scaled(&moved, radius, radius);
    draw_circle(&pen, 0, 0, 1, DONE);
    draw_line(&pen, (Vec){-0.45, 0.05}, (Vec){-0.12, 0.38}, 0.26, WHITE);
    draw_line(&pen, (Vec){-0.12, 0.38}, (Vec){0.46, -0.32}, 0.26, WHITE);
}

/* Under its picture, which is at `at`. It moves that on to the next total's place. */
static void draw_total(const Ui *ui, Vec *at, int have, int all, const char *label)
{
    char text[32];
    snprintf(text, sizeof text, "%d/%d", have, all);
    ui_text(ui, at->x, at->y + 29, text, LETTERING(17, UI_INK, ALIGN_CENTRE));
    ui_text(ui, at->x, at->y + 47, label, LETTERING(13, INK_SOFT, ALIGN_CENTRE));
    at->x -= 72;
}

/* From the right. */
static void draw_totals(const Ui *ui, const Pack *pack, Vec at)
{
    const Tally tally = pack_tally(pack, 0, pack_size(pack));
    const Completion completion = pack_completion(pack, 0, pack_size(pack));
    for (int badge = BADGE_COUNT - 1; badge >= 0; badge--) {
        if (!completion.all_badges[badge])
            continue;
        badge_award(ui, at, 14, (Badge)badge, true);
        draw_total(ui, &at, completion.badges[badge], completion.all_badges[badge],
                   badge_name((Badge)badge));
    }
    if (tally.all_fish) {
        badge_fish(ui, at, 32, true, 0);
        draw_total(ui, &at, tally.fish, tally.all_fish, "Fish");
    }
    if (tally.pars) {
        badge_medal(ui, (Vec){at.x, at.y - 2}, 12, MEDAL_GOLD);
        draw_total(ui, &at, tally.golds, tally.pars, "Gold");
    }
    draw_tick(ui, at, 13);
    draw_total(ui, &at, tally.finished, tally.stages, "Finished");
}

static void draw_heading(const Ui *ui, const Pack *pack, Rect panel)
{
    const double left = panel.left + PAGE_MARGIN;
    draw_dial(ui, (Vec){left + 34, panel.top + 48},
              completion_percent(pack_completion(pack, 0, pack_size(pack))));
    ui_text(ui, left + 82, panel.top + 36, "Records", LETTERING(30, UI_INK, ALIGN_LEFT));
    if (!pack->folder)
        return;
    ui_paragraph(ui, (Vec){left + 82, panel.top + 66}, 220, 1, pack->file.name,
                 LETTERING(17, INK_SOFT, ALIGN_LEFT));
    draw_totals(ui, pack, (Vec){panel.left + panel.width - PAGE_MARGIN - 34, panel.top + 30});
}

/* Under each tab, so that the whole pack can be seen at once. */
static void draw_tab_bar(const Ui *ui, const Profile *profile, const Widget *tab)
{
    const Pack *pack = records_pack(profile);
    double share = (double)scarf_last_open(&profile->featured) / (SCARF_COUNT - 1);
    if (tab->action.argument < records_scarf_sheet(profile)) {
        const Region *region = &pack->regions.items[tab->action.argument];
        share = completion_percent(pack_completion(pack, region->first, region->count)) / 100.0;
    }
    const Vec from = {ui_middle(tab->rect).x - 34, tab->rect.top + tab->rect.height + 5};
    draw_line(&ui->pen, from, (Vec){from.x + 68, from.y}, 5, TO_DO);
    if (share > 0)
        draw_line(&ui->pen, from, (Vec){from.x + 68 * share, from.y}, 5, DONE);
}

/* --- A region's stages --- */

static void draw_times(const Ui *ui, const Listing *listing, Vec row, bool with_target)
{
    const Standing standing = listing->standing;
    if (standing.medal)
        badge_medal(ui, (Vec){row.x + BEST_X - 18, row.y - 2}, 12, standing.medal);
    ui_text(ui, row.x + BEST_X, row.y, standing.finished ? standing_text(standing).text : "–",
            LETTERING(17, standing.best ? UI_INK : INK_SOFT, ALIGN_LEFT));
    if (!listing->key.par || standing.medal == MEDAL_GOLD || !with_target)
        return;
    const Medal next = standing.medal + 1;
    badge_medal_outline(ui, (Vec){row.x + TARGET_X - 16, row.y}, 11, next);
    ui_text(ui, row.x + TARGET_X, row.y, time_text(medal_time(listing->key.par, next)).text,
            LETTERING(15, INK_SOFT, ALIGN_LEFT));
}

static void draw_row(const Ui *ui, const Pack *pack, const Widget *item, bool focused)
{
    const int stage = item->action.argument;
    const Listing *listing = &pack->stages.items[stage];
    const Standing standing = listing->standing;
    const Vec row = {item->rect.left, ui_middle(item->rect).y};
    const Vec mark = {row.x + 21, row.y};
    paper_draw_row(ui, item->rect, focused);
    if (listing->problem)
        badge_warning(ui, mark, 22);
    else if (standing.finished)
        draw_tick(ui, mark, 11);
    else if (item->disabled)
        badge_padlock(ui, mark, 19);
    else
        badge_medal_outline(ui, mark, 11, MEDAL_NONE);
    ui_text(ui, row.x + 57, row.y, pack_stage_number(pack, stage).text,
            LETTERING(15, INK_SOFT, ALIGN_CENTRE));
    ui_paragraph(ui, (Vec){row.x + NAME_X, row.y}, BEST_X - NAME_X - 34, 1, item->label,
                 LETTERING(18, item->disabled ? INK_SOFT : UI_INK, ALIGN_LEFT));
    if (listing->problem)
        return;
    draw_times(ui, listing, row, !item->disabled);
    badge_catch(ui, (Vec){row.x + FISH_X + 6, row.y}, standing.fish, listing->key.fish, INK_SOFT);
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (stage_offers_badge(&listing->key, badge))
            badge_award(ui, (Vec){row.x + BADGES_X + BADGE_PITCH * (int)badge, row.y}, 13, badge,
                        standing.badges[badge]);
    }
}

static void draw_column_names(const Ui *ui, Rect first_row)
{
    const double x = first_row.left;
    const double y = first_row.top - 13;
    ui_text(ui, x + BEST_X, y, "Best", LETTERING(14, INK_SOFT, ALIGN_LEFT));
    ui_text(ui, x + TARGET_X - 26, y, "Next medal", LETTERING(14, INK_SOFT, ALIGN_LEFT));
    ui_text(ui, x + FISH_X + 6, y, "Fish", LETTERING(14, INK_SOFT, ALIGN_CENTRE));
    ui_text(ui, x + BADGES_X + BADGE_PITCH / 2, y, "Badges", LETTERING(14, INK_SOFT, ALIGN_CENTRE));
}

/* --- The line at the foot. Each of these is for the caller to free. --- */

static char *left_in_stage(const Pack *pack, int stage)
{
    static const char *const feats[BADGE_COUNT] = {"a win with no fall", "a win with every spark"};
    const Listing *listing = &pack->stages.items[stage];
    const Standing standing = listing->standing;
    const Barrier barrier = pack_barrier(pack, stage);
    if (barrier.kind == BARRIER_FISH)
        return string_format("It opens with %d more fish from this %s.",
                             barrier.wanted - barrier.caught, pack->worlds > 1 ? "world" : "pack");
    if (barrier.kind)
        return string_format("Finish stage %s first.", pack_stage_number(pack, barrier.stage).text);
    if (listing->problem)
        return string_format("%s", listing->problem);
    if (!standing.finished)
        return string_format("Not yet finished.");
    Buffer left = {0};
    if (standing.fish < listing->key.fish)
        buffer_format(&left, ", %d fish", listing->key.fish - standing.fish);
    if (listing->key.par && standing.medal < MEDAL_GOLD)
        buffer_format(&left, ", gold in %s", time_text(listing->key.par).text);
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (stage_offers_badge(&listing->key, badge) && !standing.badges[badge])
            buffer_format(&left, ", %s", feats[badge]);
    }
    char *text = left.length ? string_format("Left to get:%s.", left.data + 1)
                             : string_format("Nothing is left to get here.");
    buffer_free(&left);
    return text;
}

static char *sum_of_region(const Pack *pack, const Region *region)
{
    const Tally tally = pack_tally(pack, region->first, region->count);
    const int percent = completion_percent(pack_completion(pack, region->first, region->count));
    if (tally.timed < tally.stages || tally.ticks > INT32_MAX)
        return string_format("%d%% done here.", percent);
    return string_format("%d%% done here. Your best times add up to %s.", percent,
                         time_text((int32_t)tally.ticks).text);
}

void records_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Ui *ui = &painter->page;
    const Profile *profile = screen->profile;
    const Pack *pack = records_pack(profile);
    const Rect panel = layout->items[0].rect;
    const Widget *focused = menu_focused(&screen->focus, layout);
    const int sheet = screen->focus.sheet;
    draw_heading(ui, pack, panel);
    for (const Widget *item = layout->items; item < layout->items + layout->count; item++) {
        if (item->kind == WIDGET_TAB)
            draw_tab_bar(ui, profile, item);
        if (item->kind == WIDGET_STAGE && item[-1].kind != WIDGET_STAGE)
            draw_column_names(ui, item->rect);
        if (item->kind == WIDGET_STAGE)
            draw_row(ui, pack, item, item == focused);
    }
    char *note;
    if (sheet >= records_scarf_sheet(profile)) {
        scarves_draw(ui, profile, layout, focused);
        note = scarves_outlook(&profile->featured);
    } else if (focused->kind == WIDGET_STAGE) {
        note = left_in_stage(pack, focused->action.argument);
    } else {
        note = sum_of_region(pack, &pack->regions.items[sheet]);
    }
    const double room = panel.width - 2 * PAGE_MARGIN - 150;
    const double lift = ui_text_width(ui, note, 16) > room ? 11 : 0;
    ui_paragraph(ui, (Vec){panel.left + PAGE_MARGIN + 8, panel.top + panel.height - 36 - lift},
                 room, 2, note, LETTERING(16, INK_SOFT, ALIGN_LEFT));
    free(note);
}
