#include "render/views/page_view.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "render/pieces/art.h"
#include "render/views/badges.h"
#include "render/views/page_map.h"

/* Outlined letters that bob, the last word in orange. `at` is the left of them, or their middle if
 * `centred`. */
static void draw_banner(const Ui *ui, Vec at, bool centred, const char *text, double size,
                        double time)
{
    enum { OUTLINE_COPIES = 12 };
    static const Colour faces[] = {UI_PAPER, RGB(0xffb347U)};
    const double rim = size / 17;
    for (int coat = 0; coat < 2; coat++) {
        double x = at.x - (centred ? ui_text_width(ui, text, size) / 2 : 0);

        for (int i = 0; text[i]; i++) {
            const char letter[] = {text[i], '\0'};
            const double y = at.y + size * 0.035 * sin(time * 2 - i * 0.6);

            for (int copy = 0; !coat && copy < OUTLINE_COPIES; copy++) {
                const double down = sin(copy * TURN / OUTLINE_COPIES);
                ui_text(ui, x + rim * cos(copy * TURN / OUTLINE_COPIES),
                        y + rim * down * (down > 0 ? 1.7 : 1), letter,
                        LETTERING(size, UI_INK, ALIGN_LEFT));
            }
            x += ui_text(ui, x, y, letter,
                         LETTERING(size, coat ? faces[!strchr(text + i, ' ')] : 0, ALIGN_LEFT));
        }
    }
}

static void draw_help(const Ui *ui, Rect panel, double above_foot, int lines, const char *text,
                      Colour colour)
{
    ui_paragraph(ui, (Vec){panel.left + panel.width / 2, panel.top + panel.height - above_foot},
                 panel.width - 60, lines, text, LETTERING(16, colour, ALIGN_CENTRE));
}

static void draw_library(const Ui *ui, const App *app, const Layout *layout)
{
    const Rect panel = layout->panel;
    const MenuAction order = menu_focused(&app->menu, layout)->order;
    const Listing *listing = order.kind == MENU_PLAY_OWN || order.kind == MENU_EDIT_OWN
                                 ? &app->catalogue.own.items[order.argument]
                                 : NULL;
    char text[32];
    snprintf(text, sizeof text, "%d of %d", menu_leaf(&app->menu).sheet + 1, layout->sheets);
    menu_draw_panel(ui, panel);
    ui_text(ui, panel.left + 30, panel.top + 36, "My stages", LETTERING(30, UI_INK, ALIGN_LEFT));
    if (layout->sheets > 1)
        ui_text(ui, panel.left + panel.width - 108, panel.top + 34, text,
                LETTERING(17, INK_SOFT, ALIGN_CENTRE));
    if (!listing) {
        draw_help(ui, panel, 104, 2,
                  "A stage is a short text file. Make one here with the mouse, or in any editor.",
                  INK_SOFT);
    } else if (listing->problem && ui_text_width(ui, listing->problem, 14) >
                                       panel.width - 140) { /* its row has cut it short */
        draw_help(ui, panel, 110, 2, listing->problem, RED_DARK);
    } else {
        draw_help(ui, panel, 110, 2, listing->path, INK_SOFT);
    }
}

static const char *binding_help(const App *app, MenuAction order)
{
    const bool pad = pages_device(&app->menu) == DEVICE_PAD;
    if (app->menu.listening)
        return pad ? "Press a button on the gamepad, or wait to leave it as it is."
                   : "Press a key, or Esc to leave it as it is.";
    if (order.kind == MENU_RESET_BINDINGS)
        return "Puts everything on this tab back as it first was.";
    return "Pausing and the menus keep their own keys, whatever is set here.";
}

static void draw_options(const Ui *ui, const App *app, const Layout *layout)
{
    const MenuAction order = menu_focused(&app->menu, layout)->order;
    const int sheet = menu_leaf(&app->menu).sheet;
    menu_draw_panel(ui, layout->panel);
    if (sheet >= TAB_KEYBOARD)
        draw_help(ui, layout->panel, 82, 1, binding_help(app, order), INK_SOFT);
    if (sheet == TAB_ASSISTS)
        draw_help(ui, layout->panel, 176, 2,
                  "Use as many as you like. An assisted run still opens stages and keeps its fish. "
                  "It is marked, and sets no time, medal or ghost.",
                  UI_INK);
    if (order.kind != MENU_SETTING)
        return;
    char *help = ui_name_controls(ui, word_from(setting_infos[order.argument].help));
    draw_help(ui, layout->panel, 92, 1, help, INK_SOFT);
    free(help);
}

static void draw_pause(const Ui *ui, const App *app, Rect panel)
{
    const Stage *stage = app->play.stage;
    const double middle = panel.left + panel.width / 2;
    char *detail = string_format("%.200s%s%.200s", stage->name, stage->author ? ", by " : "",
                                 stage->author ? stage->author : "");
    menu_draw_panel(ui, panel);
    ui_text(ui, middle, panel.top + 40, "Paused", LETTERING(34, UI_INK, ALIGN_CENTRE));
    ui_paragraph(ui, (Vec){middle, panel.top + 76}, panel.width - 60, 1, detail,
                 LETTERING(18, INK_SOFT, ALIGN_CENTRE));
    free(detail);
}

static char *comment_on_win(const App *app)
{
    const Race *race = &app->race;
    const int32_t best = race->before.best;
    if (app->play.practice)
        return string_format("Practice, so nothing is saved");
    if (app->play.assisted)
        return string_format("Assisted, so no record is set");
    if (!best)
        return string_format("Your first time on record");
    if (race_set_record(race))
        return string_format("A new best, by %s seconds",
                             seconds_text(best - race->after.best).text);
    return string_format("Your best is %s", time_text(best).text);
}

static void draw_results(const Ui *ui, const App *app, Rect panel)
{
    const Play *play = &app->play;
    const int32_t par = play->stage->par;
    const bool counts = !play->practice && !play->assisted;
    const Medal medal = counts ? medal_for(par, play_time(play)) : MEDAL_NONE;
    const double left = panel.left + 140;
    const double right = panel.left + panel.width - 30;
    const Vec badge = {panel.left + 74, panel.top + 62};
    char text[96];
    menu_draw_panel(ui, panel);
    if (medal)
        badge_medal(ui, badge, 42, medal);
    else
        badge_paw(ui, (Vec){badge.x, badge.y + 6}, 76, RGB(0xf29a3aU));

    ui_paragraph(ui, (Vec){left, panel.top + 36}, 320, 1, play->stage->name,
                 LETTERING(27, UI_INK, ALIGN_LEFT));
    ui_text(ui, right, panel.top + 40, time_text(play_time(play)).text,
            LETTERING(40, UI_INK, ALIGN_RIGHT));
    char *comment = comment_on_win(app);
    ui_text(ui, left, panel.top + 74, comment,
            LETTERING(19, race_set_record(&app->race) ? RGB(0x1f7f4aU) : UI_INK, ALIGN_LEFT));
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
    ui_text(ui, right, panel.top + (fish ? 108 : 80), text, LETTERING(19, INK_SOFT, ALIGN_RIGHT));
}

static void draw_ending(const Ui *ui, const App *app, Rect panel, double time)
{
    const Tally tally =
        catalogue_tally(&app->catalogue, &app->progress, 0, (int)app->catalogue.campaign.count);
    const bool all = tally.golds == tally.stages && tally.fish == tally.all_fish;
    Buffer totals = {0};
    buffer_format(&totals, "%d of %d stages  ·  %d of %d fish  ·  %d gold", tally.finished,
                  tally.stages, tally.fish, tally.all_fish, tally.golds);
    if (tally.timed == tally.stages)
        buffer_format(&totals, "  ·  %s in all", time_text(tally.ticks).text);
    draw_banner(ui, (Vec){ui->width / 2, ui->height * 0.12}, true, "Home at last!", 68, time);
    menu_draw_panel(ui, panel);
    ui_text(ui, ui->width / 2, panel.top + 36, totals.data, LETTERING(21, UI_INK, ALIGN_CENTRE));
    draw_help(ui, panel, 98, 1,
              all ? "Every fish, and every gold. The next island is yours to make."
                  : "Thank you for playing. The islands will keep their fish and medals for you.",
              INK_SOFT);
    buffer_free(&totals);
}

static void draw_prompts(const Ui *ui, const App *app, const Layout *layout)
{
    static const Prompt tool_keys[] = {
        {"Tab", "edit"}, {"F1", "overlay"}, {"F2", "tune"}, {"F3", "save as a test"}};
    static const char *const sheets[PAGE_COUNT] = {
        [PAGE_MAP] = "worlds", [PAGE_LIBRARY] = "more", [PAGE_OPTIONS] = "tabs"};
    const Page page = menu_leaf(&app->menu).page;
    const bool pad = ui->device == DEVICE_PAD;
    const ItemKind kind = menu_focused(&app->menu, layout)->kind;
    char turn[40];
    snprintf(turn, sizeof turn, "%s %s", pad ? ui_key_name(ui, PAD_LEFT_SHOULDER) : "PgUp",
             pad ? ui_key_name(ui, PAD_RIGHT_SHOULDER) : "PgDn");
    Prompt prompts[2 + COUNT_OF(tool_keys)] = {
        {ui_key_name(ui, pad ? key_in_menus(PAD_A, ui->keys->crossed) : KEY_ENTER),
         kind == ITEM_ISLAND || kind == ITEM_LISTING ? "play" : "choose"}};
    size_t count = 1;
    if (kind == ITEM_SETTING)
        prompts[0] = (Prompt){"← →", "change"};
    if (kind == ITEM_KEY)
        prompts[count++] = (Prompt){ui_key_name(ui, pad ? PAD_X : KEY_DELETE), "remove"};
    if (layout->sheets > 1)
        prompts[count++] = (Prompt){turn, sheets[page]};
    if (page != PAGE_TITLE)
        prompts[count++] =
            (Prompt){ui_key_name(ui, pad ? key_in_menus(PAD_B, ui->keys->crossed) : KEY_ESCAPE),
                     page == PAGE_PAUSE ? "resume" : "back"};
    if (page == PAGE_PAUSE && !pad && app->mode == MODE_PLAY) {
        prompts[0] = prompts[1];
        for (count = 1; count <= COUNT_OF(tool_keys); count++)
            prompts[count] = tool_keys[count - 1];
    }
    ui_prompt_bar(ui, ui->height - 33, prompts, count);
}

void page_view_draw(const Ui *ui, const App *app, bool with_prompts, double time)
{
    const Page page = menu_leaf(&app->menu).page;
    Layout layout;
    pages_lay_out(app, &layout);
    if (app_is_paused(app))
        canvas_tint(ui->pen.canvas, colour_faded(RGB(0x1f3f9aU), 0.28));
    if (page == PAGE_TITLE)
        draw_banner(ui, (Vec){layout.panel.left - 4, ui->height * 0.21}, false, "Island Hop",
                    fmin(ui->height * 0.14, 112), time);
    else if (page == PAGE_MAP)
        page_map_draw(ui, app, &layout, time);
    else if (page == PAGE_LIBRARY)
        draw_library(ui, app, &layout);
    else if (page == PAGE_OPTIONS)
        draw_options(ui, app, &layout);
    else if (page == PAGE_PAUSE)
        draw_pause(ui, app, layout.panel);
    else if (page == PAGE_RESULTS)
        draw_results(ui, app, layout.panel);
    else
        draw_ending(ui, app, layout.panel, time);
    menu_draw_items(ui, app, &layout);
    if (with_prompts && !app->menu.listening && page != PAGE_RESULTS && page != PAGE_ENDING)
        draw_prompts(ui, app, &layout);
}
