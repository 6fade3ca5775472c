#include "render/views/screen_views.h"

#include <stdlib.h>

#include "render/views/badges.h"
#include "render/views/speech.h"
#include "run/resuming.h"
#include "save/unlocking.h"
#include "ui/direction.h"

/* On the card, between a stage's name and its medals. */
#define BADGE_ROOM 64.0

/* An island's item is four of the scene's units high. */
static Vec island_top(const Widget *item)
{
    return (Vec){item->rect.left + item->rect.width / 2,
                 item->rect.top + item->rect.height * 1.7 / 4};
}

static void draw_path(const Ui *ui, const Widget *from, const Widget *to, bool open)
{
    const double unit = from->rect.height / 4;
    const Vec a = vec_add(island_top(from), (Vec){0.9 * unit, -0.25 * unit});
    const Vec b = vec_add(island_top(to), (Vec){-0.9 * unit, -0.25 * unit});
    const int dots = (int)(hypot(b.x - a.x, b.y - a.y) / 15) + 2;
    for (int i = 0; i <= dots; i++) {
        const double along = (double)i / dots;
        const Vec at = vec_mix(a, b, along);
        draw_circle(&ui->pen, at.x, at.y - 2.4 * unit * along * (1 - along), open ? 3.6 : 2.2,
                    colour_faded(WHITE, open ? 0.95 : 0.5));
    }
}

/* The fish that open a stage. */
static void draw_price(const Ui *ui, Vec at, int fish)
{
    const NumberText count = number_fixed(fish, 0);
    const double width = ui_text_width(ui, count.text, 16) + 30;
    ui_fill(ui, (Rect){at.x - width / 2 - 12, at.y - 14, width + 24, 28}, 14,
            colour_faded(UI_INK, 0.8));
    badge_catch(ui, (Vec){at.x - width / 2 + 12, at.y}, 1, 1, WHITE);
    ui_text(ui, at.x + width / 2, at.y, count.text, LETTERING(16, WHITE, ALIGN_RIGHT));
}

static void draw_pointer(const Ui *ui, Vec tip)
{
    const Pen at = pen_moved(&ui->pen, tip.x, tip.y + 4 * sin(ui->time * 4));
    draw_blob(&at, POINTS({-9, -10}, {9, -10}, {0, 2}), 5.5, UI_INK);
    draw_blob(&at, POINTS({-9, -10}, {9, -10}, {0, 2}), 3, UI_GOLD);
}

/* A stage's number and medal, with its middle at the point. */
static void draw_number(const Ui *ui, const Pack *pack, int stage, Vec at, double size,
                        bool focused)
{
    const Medal medal = pack->stages.items[stage].standing.medal;
    const NumberText number = pack_stage_number(pack, stage);
    const double half = fmax(ui_text_width(ui, number.text, size) / 2 + 0.7 * size, 1.4 * size);
    const double middle = at.x - (medal ? 0.6 * size : 0);
    const Rect face = {middle - half, at.y - 0.8 * size, 2 * half, 1.6 * size};
    ui_fill(ui, rect_grown(face, 2.5), face.height / 2 + 2.5, UI_INK);
    ui_fill(ui, face, face.height / 2,
            focused ? UI_GOLD : (pack_is_open(pack, stage) ? UI_PAPER : UI_DIM));
    ui_text(ui, middle, at.y, number.text, LETTERING(size, UI_INK, ALIGN_CENTRE));
    if (medal)
        badge_medal(ui, (Vec){middle + half + 0.45 * size, at.y - 1}, 0.9 * size, medal);
}

static void draw_island(const Ui *ui, const Pack *pack, const Widget *item, bool focused)
{
    const int stage = item->action.argument;
    const Listing *listing = &pack->stages.items[stage];
    const Standing standing = listing->standing;
    const Barrier barrier = pack_barrier(pack, stage);
    const bool open = barrier.kind == BARRIER_NONE;
    const double unit = item->rect.height / 4;
    const Vec top = island_top(item);
    const double y = top.y + 0.62 * unit + 14;

    if (listing->problem)
        badge_warning(ui, (Vec){top.x, top.y - 0.55 * unit}, 0.8 * unit);
    else if (!open)
        badge_padlock(ui, (Vec){top.x, top.y - 0.52 * unit}, 0.8 * unit);
    draw_number(ui, pack, stage, (Vec){top.x, y}, 20, focused);
    if (standing.finished) {
        const double height = listing->key.fish ? 52 : 28;
        ui_fill(ui, (Rect){top.x - 50, y + 29, 100, height}, 14, colour_faded(UI_INK, 0.8));
        ui_text(ui, top.x, y + 43, standing_text(standing).text,
                LETTERING(16, WHITE, ALIGN_CENTRE));
        badge_catch(ui, (Vec){top.x, y + 66}, standing.fish, listing->key.fish, WHITE);
    } else if (!open && pack_fish_wanted(pack, stage)) {
        draw_price(ui, (Vec){top.x, y + 43}, pack_fish_wanted(pack, stage));
    }
    if (focused)
        draw_pointer(ui, (Vec){top.x - (open ? 0.3 * unit : 0), top.y - 1.45 * unit});
}

/* Small, so that they hide little of the land. */
static void draw_mill_catch(const Ui *ui, Vec at, const Listing *listing)
{
    const double half = listing->key.fish > 3 ? 34 : 10.0 * listing->key.fish + 4;
    Ui small = *ui;
    const Pen moved = pen_moved(&ui->pen, at.x, at.y);
    small.pen = pen_scaled(&moved, 0.66, 0.66);
    ui_fill(ui, (Rect){at.x - half, at.y - 8, 2 * half, 16}, 8, colour_faded(UI_INK, 0.8));
    if (listing->key.fish <= 3) {
        badge_catch(&small, (Vec){0, 0}, listing->standing.fish, listing->key.fish, WHITE);
        return;
    }
    char *count = string_format("%d/%d", listing->standing.fish, listing->key.fish);
    badge_catch(&small, (Vec){-30, 0}, 1, 1, WHITE);
    ui_text(ui, at.x + 9, at.y, count, LETTERING(13, WHITE, ALIGN_CENTRE));
    free(count);
}

/* `world` is the scene's pen. */
static void draw_mill_tag(const Ui *ui, const Pen *world, const Pack *pack, const Mill *mill,
                          const Widget *item, bool focused)
{
    const int stage = item->action.argument;
    const Listing *listing = &pack->stages.items[stage];
    const double unit = pen_pixels_per_unit(world) / ui->scale;
    const Vec stop = ui_point(ui, world, (Vec){mill->stop.x, mill->stop.y});
    const Vec tag = {ui_middle(item->rect).x, stop.y + 17};
    const double sign = fmax(0.7 * unit, 18);
    if (listing->problem)
        badge_warning(ui, (Vec){stop.x, stop.y - 0.6 * sign}, sign);
    else if (!mill->open)
        badge_padlock(ui, (Vec){stop.x, stop.y - 0.55 * sign}, sign);
    if (listing->standing.finished && listing->key.fish)
        draw_mill_catch(ui, (Vec){tag.x, tag.y + 19}, listing);
    draw_number(ui, pack, stage, tag, 13, focused);
    if (!mill->open && pack_fish_wanted(pack, stage))
        draw_price(ui, (Vec){tag.x, tag.y + 27}, pack_fish_wanted(pack, stage));
    if (focused)
        draw_pointer(ui, (Vec){stop.x, stop.y - fmax(1.2 * unit, 26) - 8});
}

static void draw_mill_tags(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const MenuScene *scene = screen->scene;
    const Framing framing = scene->framing;
    const Widget *focused = menu_focused(&screen->focus, layout);
    const Pen world = view_pen(
        (View){{framing.centre.x, framing.centre.y}, framing.unit * screen->context->scale, true},
        painter->list);
    for (int i = 0; i < scene->diorama.count; i++)
        draw_mill_tag(&painter->page, &world, &screen->profile->pack, &scene->diorama.mills[i],
                      &layout->items[i], &layout->items[i] == focused);
    if (!scene->diorama.hop_ticks && scene->diorama.hop_to == scene->diorama.goal)
        speech_draw(&painter->page, &world, &scene->play, scene_cat_at(&scene->play, 1));
}

static void draw_islands(const Ui *ui, const Screen *screen, const Layout *layout)
{
    const Pack *pack = &screen->profile->pack;
    const Widget *focused = menu_focused(&screen->focus, layout);
    for (const Widget *item = layout->items + 1; item->kind == WIDGET_STAGE; item++)
        draw_path(ui, item - 1, item, pack_is_open(pack, item->action.argument));
    for (const Widget *item = layout->items; item->kind == WIDGET_STAGE; item++)
        draw_island(ui, pack, item, item == focused);
}

/* Whose it is; and in a pack of several worlds, which pack. */
static void draw_byline(const Ui *ui, const Pack *pack, bool with_name)
{
    if (!with_name && !pack->file.author)
        return;
    char *byline = with_name ? pack_byline(pack) : string_format("by %.200s", pack->file.author);
    char *text = string_format("%s%s", byline, text_closing_mark(word_from(byline)));
    const double width = fmin(ui_text_width(ui, text, 15), 420) + 2;
    ui_panel(ui, (ui->width - width) / 2 - 14, 99, width + 28, 26, 13);
    ui_paragraph(ui, (Vec){ui->width / 2, 112}, width, 1, text, LETTERING(15, WHITE, ALIGN_CENTRE));
    free(text);
    free(byline);
}

static void draw_heading(const Ui *ui, const Pack *pack, int sheet, bool own_map)
{
    const Region *region = &pack->regions.items[sheet];
    const Listing *first = &pack->stages.items[region->first];
    const Region world = pack_world_of(pack, region->first);
    const Tally tally = pack_tally(pack, world.first, world.count);
    const bool several = pack->worlds > 1;
    const char *name = several || own_map ? region->name : pack->file.name;
    const double middle = ui->width / 2;
    Buffer text = {0};
    if (several)
        buffer_format(&text, "World %d  ·  ", first->world);
    buffer_format(&text, "%d of %d finished", tally.finished, tally.stages);
    const double half = (ui_text_width(ui, text.data, 16) + (tally.all_fish ? 92 : 0)) / 2;
    const double size = clamp(29 * 300 / fmax(ui_text_width(ui, name, 29), 1), 20, 29);
    ui_panel(ui, middle - 176, 16, 352, 78, 26);
    ui_paragraph(ui, (Vec){middle, 43}, 316, 1, name, LETTERING(size, WHITE, ALIGN_CENTRE));
    ui_text(ui, middle - half, 74, text.data, LETTERING(16, UI_DIM, ALIGN_LEFT));
    badge_catch(ui, (Vec){middle + half - 38, 74}, tally.fish, tally.all_fish, UI_DIM);
    draw_byline(ui, pack, several);
    buffer_free(&text);
}

static char *describe(const Profile *profile, int stage)
{
    const Pack *pack = &profile->pack;
    const Listing *listing = &pack->stages.items[stage];
    const Standing standing = listing->standing;
    if (listing->problem)
        return string_format("%s", listing->problem);
    if (!pack_is_open(pack, stage))
        return pack_explain_barrier(pack, stage);
    if (flag_to_continue(profile, listing))
        return string_format("You go on from flag %d.", flag_to_continue(profile, listing));
    if (standing.best)
        return string_format("Your best is %s.", time_text(standing.best).text);
    if (standing.changed)
        return string_format("Finished. It has changed since your best run.");
    return string_format("%s",
                         standing.finished ? "Finished, with no time set." : "Not yet finished.");
}

static void draw_card(const Ui *ui, const Profile *profile, Rect card)
{
    const Listing *listing = &profile->pack.stages.items[profile->chosen];
    const Standing standing = listing->standing;
    const double room = card.width - (listing->key.par ? 310 : 60);
    char *detail = describe(profile, profile->chosen);
    paper_draw_panel(ui, card);
    const bool wraps = ui_text_width(ui, detail, 17) > room;
    ui_paragraph(ui, (Vec){card.left + 28, card.top + (wraps ? 26 : 33)}, room - BADGE_ROOM, 1,
                 listing->name, LETTERING(28, UI_INK, ALIGN_LEFT));
    ui_paragraph(ui, (Vec){card.left + 28, card.top + (wraps ? 56 : 66)}, room, 2, detail,
                 LETTERING(wraps ? 15 : 17, listing->problem ? RED_DARK : INK_SOFT, ALIGN_LEFT));
    free(detail);
    for (Badge badge = 0; standing.finished && badge < BADGE_COUNT; badge++) {
        const double x = card.left + 28 + room - BADGE_ROOM + 20 + 30.0 * (int)badge;
        if (stage_offers_badge(&listing->key, badge))
            badge_award(ui, (Vec){x, card.top + 30}, 13, badge, standing.badges[badge]);
    }
    for (Medal medal = MEDAL_BRONZE; listing->key.par && medal <= MEDAL_GOLD; medal++) {
        const double x = card.left + card.width - 62 - (MEDAL_GOLD - medal) * 84.0;
        badge_medal(ui, (Vec){x, card.top + 32}, 17, medal);
        if (medal > standing.medal)
            ui_fill(ui, (Rect){x - 24, card.top + 10, 48, 51}, 0, colour_faded(UI_PAPER, 0.6));
        ui_text(ui, x, card.top + 72, time_text(medal_time(listing->key.par, medal)).text,
                LETTERING(16, medal <= standing.medal ? UI_INK : INK_SOFT, ALIGN_CENTRE));
    }
}

void map_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const Ui *ui = &painter->page;
    const Pack *pack = &screen->profile->pack;
    if (layout->scattered)
        draw_mill_tags(painter, screen, layout);
    else
        draw_islands(ui, screen, layout);
    draw_heading(ui, pack, screen->focus.sheet, layout->scattered);
    draw_card(ui, screen->profile, layout->items[layout->count - 1].rect);
}
