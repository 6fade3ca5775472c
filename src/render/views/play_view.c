#include "render/views/screen_views.h"

#include <stdlib.h>

#include "render/views/hud.h"
#include "render/views/jump_preview.h"
#include "render/views/overlay.h"
#include "render/views/results_room.h"
#include "render/views/speech.h"
#include "render/views/status_view.h"
#include "screens/play_screen.h"

static void draw_replay_news(const Ui *ui, const Run *run)
{
    const Replay *replay = &run->replay;
    hud_draw_tag(ui, "replay", UI_GOLD);
    if (replay->ended && replay->failures.count)
        hud_draw_card(ui, 110, "A check failed", replay->failures.items[0].message, NULL, 0);
    if (replay->ended || run->play.state.won_frame)
        hud_draw_end(ui, &run->play, "watch again");
}

/* To a stage of the story. Elsewhere the clock is the point. */
static bool is_first_visit(const Run *run)
{
    const Profile *profile = run->profile;
    return profile_is_on_featured(profile) && profile->chosen >= 0 && !run->in_marathon &&
           !profile->pack.stages.items[profile->chosen].standing.finished;
}

static void draw_run_news(const Ui *ui, const Run *run, bool with_keys)
{
    const int32_t split = run->race.split;
    if (run->hint.phase != HINT_IDLE) {
        hud_draw_tag(ui, run->hint.phase == HINT_THINKING ? "thinking…" : "hint", UI_PAPER);
        ui_prompt_bar(ui, ui->height - KEYS_ROW,
                      &(Prompt){ui_control_name(ui, CONTROL_HINT), "my turn"}, 1);
    } else if (run->rewinding) {
        hud_draw_tag(ui, run->play.history.count ? "◀◀ rewind" : "no farther", UI_PAPER);
    } else if (run->race.split_ticks) {
        hud_draw_tag(ui, hud_split_text(split).text, split > 0 ? UI_BAD : UI_GOOD);
    } else if (stage_file_is_tuned(run->file) || stage_file_is_edited(run->file)) {
        hud_draw_tag(ui, "not saved: Ctrl+S", UI_PAPER);
    } else if (run->play.resumed && !run->play.moved && with_keys) {
        ui_prompt_bar(ui, ui->height - KEYS_ROW,
                      &(Prompt){ui_control_name(ui, CONTROL_RESTART), "start the stage again"}, 1);
    } else if (!run->play.state.won_frame && with_keys && !run->in_marathon) {
        hud_draw_opening(ui, &run->play, is_first_visit(run));
    }
}

static void draw_jump_plot(const Ui *ui, Rect panel, const Leap *jump)
{
    const Trail *path = &jump->path;
    const double base = panel.top + 134;
    ui_text(ui, panel.left + 14, panel.top + 22, "Tuning", LETTERING(20, WHITE, ALIGN_LEFT));
    draw_line(&ui->pen, (Vec){panel.left + 16, base}, (Vec){panel.left + panel.width - 16, base}, 2,
              UI_GOOD);
    if (path->count < 2)
        return;
    const Length reach = path->items[path->count - 1].x;
    const double scale = fmin(fmin(34, 88 / fmax(units(jump->height), 0.1)),
                              (panel.width - 60) / fmax(units(reach), 0.1));
    for (size_t i = 0; i < path->count; i++)
        draw_circle(&ui->pen,
                    panel.left + panel.width / 2 + units(path->items[i].x - reach / 2) * scale,
                    base - units(path->items[i].y) * scale, 2, UI_GOLD);
    char *text = string_format(
        "%s high, %s far, %d ticks", number_text(round_div(jump->height, UNIT / 100) * 10).text,
        number_text(round_div(reach, UNIT / 100) * 10).text, (int)path->count - 1);
    ui_text(ui, panel.left + panel.width - 14, panel.top + 22, text,
            LETTERING(14, UI_DIM, ALIGN_RIGHT));
    free(text);
}

static void draw_tuner(const Ui *ui, const Tuner *tuner, const Layout *layout, ScreenPoint pointer)
{
    const Widget *pointed_at = layout_widget_at(layout, pointer);
    const Rect panel = layout->items[0].rect;
    widgets_draw(ui, layout, pointed_at, NULL);
    draw_jump_plot(ui, panel, &tuner->jump);

    /* A bar shows that the wheel has more sliders to give. */
    const double rows = (double)layout->count - 1 - TUNER_BUTTONS;
    Rect bar = {panel.left + panel.width - 10, layout->items[1].rect.top, 5,
                rows * layout->items[1].rect.height};
    const double thumb = bar.height * rows / SLIDER_COUNT;
    ui_fill(ui, bar, 2.5, TOOL_FACE);
    bar.top += (bar.height - thumb) * layout->items[0].amount;
    bar.height = thumb;
    ui_fill(ui, bar, 2.5, UI_DIM);
    widgets_draw_tip(ui, pointed_at);
}

void play_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    const PlayScreen *self = screen->state;
    const Workspace *workspace = screen->workspace;
    const Run *run = &workspace->run;
    const Play *play = &run->play;
    const Play *shown = scene_shown(painter->scene, play);
    const Ui *ui = &painter->page;
    const Ui *maker = &painter->maker;
    const double tuner_width = self->tuner.open ? TUNER_WIDTH : 0;
    View view = scene_view(painter->scene, play, painter->list, painter->blend);
    view.centre.x += tuner_width / 2 * maker->scale / view.scale; /* so it hides no cat */
    view = results_make_room(view, painter, screen);
    const Pen world = view_pen(view, painter->list);
    const Markup markup = {maker, &world, play->stage};
    scene_draw(painter->scene, painter->list, view, play, painter->blend);
    if (self->overlay && shown == play)
        overlay_draw(&markup, run, screen->context->pointer, painter->blend);
    if (screen->status.tools) {
        jump_preview_draw(&markup, &workspace->reach);
        jump_preview_draw_legend(maker, play->stage, (Vec){44, maker->height - 36});
    }
    const bool low_speech =
        !screen->covered && speech_draw(ui, &world, shown, scene_cat_at(shown, painter->blend));
    const bool under_page = painter->paused && !screen->context->unfocused && ui->height <= 680;
    const bool calm = is_first_visit(run) && !profile_setting(run->profile, SETTING_CLOCK);
    const bool under_results = screen->covered && play->state.won_frame;
    if (!under_page && !under_results)
        (calm ? hud_draw_calm
              : hud_draw)(ui, play, run->hint.phase == HINT_IDLE ? &play->state : &run->hint.from);
    if (run->in_marathon && !screen->covered && !self->tuner.open)
        hud_draw_marathon(ui, &run->profile->marathon, play->state.won_frame);
    if (painter->running && !screen->covered && !screen->status.tools &&
        !workspace->verdict_ticks && !run->replay.ended)
        hud_draw_title(ui, play->stage, run->title_ticks - painter->blend);
    if (run->mode == RUN_WATCHING) {
        if (painter->running)
            draw_replay_news(ui, run);
        return;
    }
    if (painter->running && !screen->covered)
        draw_run_news(ui, run, !screen->status.tools && !low_speech);
    status_draw(maker, workspace, 44, 76 * ui->scale / maker->scale,
                fmin(maker->width - 60 - tuner_width, 900),
                screen->status.tools || workspace->verdict_ticks);
    if (self->tuner.open)
        draw_tuner(maker, &self->tuner, layout, screen->context->pointer);
    else
        widgets_draw(maker, layout, layout_widget_at(layout, screen->context->pointer), NULL);
}
