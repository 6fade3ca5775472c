#include "render/renderer.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/views/editor_view.h"
#include "render/views/hud.h"
#include "render/views/jump_preview.h"
#include "render/views/notice_view.h"
#include "render/views/page_view.h"
#include "render/views/panels.h"

bool renderer_open(Renderer *renderer, const char *assets, char *const *fonts, size_t font_count,
                   const KeyNames *keys, Diagnostics *diagnostics)
{
    *renderer = (Renderer){.scene = scene_create(assets, diagnostics), .keys = keys};
    if (renderer->scene)
        renderer->font = font_open(fonts, font_count);
    return renderer->scene != NULL;
}

void renderer_close(Renderer *renderer)
{
    scene_free(renderer->scene);
    if (renderer->font)
        font_close(renderer->font);
    *renderer = (Renderer){0};
}

Ui renderer_ui(const Renderer *renderer, Canvas *canvas)
{
    const double scale = screen_scale(canvas->width, canvas->height);
    return ui_on(canvas, &renderer->scene->raster, renderer->font, renderer->keys, scale);
}

/* The Ui of the menus and the HUD, which follows the player's options and device. */
static Ui player_ui(const Renderer *renderer, Canvas *canvas, const App *app)
{
    Ui ui =
        ui_on(canvas, &renderer->scene->raster, renderer->font, renderer->keys, app->menu.scale);
    ui.bindings = &app->settings.bindings;
    ui.device = app->device;
    return ui;
}

void renderer_draw_icon(const Renderer *renderer, Canvas *canvas)
{
    const Pen pen = view_pen((View){{-0.07, 0.47}, canvas->width / 1.3, false}, canvas,
                             &renderer->scene->raster);
    cat_draw(&pen, &(Pose){{[POSE_FACING] = 1, [POSE_SIT] = 1}}, 1);
}

static void set_extras(const Renderer *renderer, const App *app)
{
    const bool playing = app->mode == MODE_PLAY;
    const bool racing = playing && app->settings.values[SETTING_GHOST] && !app->play.practice &&
                        app->hint.phase == HINT_IDLE;
    renderer->scene->extras =
        (Extras){racing ? &app->race.ghost : NULL, playing ? &app->hint : NULL,
                 app->settings.values[SETTING_REDUCED_MOTION]};
}

void renderer_tick(const Renderer *renderer, const App *app)
{
    set_extras(renderer, app);
    scene_tick(renderer->scene, app_shown(app));
}

static void draw_win_card(const Ui *ui, const Play *play, const char *again)
{
    const Prompt prompts[] = {
        {ui_control_name(ui, CONTROL_RESTART), again},
        {ui_key_name(ui, ui->device == DEVICE_PAD ? PAD_START : KEY_ESCAPE), "menu"}};
    if (play->state.won_frame)
        hud_draw_win(ui, play, prompts, COUNT_OF(prompts));
    else
        ui_prompt_bar(ui, ui->height - 43, prompts, COUNT_OF(prompts));
}

void renderer_draw_play(const Renderer *renderer, Canvas *canvas, const Play *play, double blend)
{
    const View view = scene_view(renderer->scene, play, canvas, blend);
    const Pen world = view_pen(view, canvas, &renderer->scene->raster);
    const Ui ui = renderer_ui(renderer, canvas);
    scene_draw(renderer->scene, canvas, view, play, blend);
    hud_draw_sign(&ui, &world, play, scene_cat_at(play, blend));
    hud_draw(&ui, play, &play->state);
    if (play->state.won_frame)
        draw_win_card(&ui, play, "again");
}

static void draw_replay(const Ui *ui, const App *app)
{
    const Diagnostics *failures = &app->script_failures;
    hud_draw_tag(ui, "replay", UI_GOLD);
    if (app->script_ended && failures->count)
        hud_draw_card(ui, 110, "A check failed", failures->items[0].message, NULL, 0);
    if (app->script_ended || app->play.state.won_frame)
        draw_win_card(ui, &app->play, "watch again");
}

static void draw_run_news(const Ui *ui, const App *app)
{
    const int32_t split = app->race.split;
    if (app->hint.phase != HINT_IDLE) {
        hud_draw_tag(ui, app->hint.phase == HINT_THINKING ? "thinking…" : "hint", UI_PAPER);
        ui_prompt_bar(ui, ui->height - 43, &(Prompt){ui_control_name(ui, CONTROL_HINT), "my turn"},
                      1);
    } else if (app->rewinding) {
        hud_draw_tag(ui, app->play.history.count ? "◀◀ rewind" : "no farther", UI_PAPER);
    } else if (app->race.split_ticks) {
        char *text = string_format("%s%s", split > 0 ? "+" : "−", seconds_text(abs64(split)).text);
        hud_draw_tag(ui, text, split > 0 ? UI_BAD : UI_GOOD);
        free(text);
    } else if (stage_file_is_tuned(&app->file) || stage_file_is_edited(&app->file)) {
        hud_draw_tag(ui, "not saved: Ctrl+S", UI_PAPER);
    } else if (!app->play.state.won_frame && !app->overlay && !app->tuner.open) {
        hud_draw_opening(ui, &app->play);
    }
}

static void draw_run(const Renderer *renderer, Canvas *canvas, const App *app, double blend)
{
    const Play *play = &app->play;
    const bool tools_shown = app->overlay || app->tuner.open;
    View view = scene_view(renderer->scene, play, canvas, blend);
    if (app->tuner.open) /* keeps the cat out from under the panel */
        view.centre.x += TUNER_WIDTH / 2 * app->scale / view.scale;
    const Pen world = view_pen(view, canvas, &renderer->scene->raster);
    const Ui maker = renderer_ui(renderer, canvas);
    const Ui ui = player_ui(renderer, canvas, app);
    const Sheet sheet = {&maker, &world, play->stage};
    scene_draw(renderer->scene, canvas, view, play, blend);
    if (app->overlay)
        jump_preview_draw(&sheet, app, blend);
    if (tools_shown) {
        jump_preview_draw_reach(&sheet, &app->reach);
        jump_preview_draw_legend(&maker, play->stage, (Vec){44, maker.height - 36});
    }
    const Page page = menu_leaf(&app->menu).page;
    if (page == PAGE_NONE)
        hud_draw_sign(&ui, &world, play, scene_cat_at(play, blend));
    if (!app_is_paused(app) || app->unfocused || ui.height > 680) /* or the page would cover it */
        hud_draw(&ui, play, app->hint.phase == HINT_IDLE ? &play->state : &app->hint.from);
    if (page == PAGE_NONE && app_is_running(app))
        (app->script ? draw_replay : draw_run_news)(&ui, app);
    if (app->script)
        return;
    panels_draw_status(&maker, app, 44, 76 * ui.scale / maker.scale,
                       fmin(maker.width - 60 - (app->tuner.open ? TUNER_WIDTH : 0), 900),
                       tools_shown || app->verdict_ticks);
    if (app->tuner.open)
        panels_draw_tuner(&maker, app);
}

void renderer_draw_app(const Renderer *renderer, Canvas *canvas, const App *app, double blend)
{
    Scene *scene = renderer->scene;
    const Ui ui = player_ui(renderer, canvas, app);
    const NoticeBox notice = notice_place(&ui, app);
    blend = app_is_running(app) ? blend : 1;
    set_extras(renderer, app);
    if (app->mode == MODE_EDIT)
        editor_view_draw(renderer, canvas, app, blend);
    else if (app->mode == MODE_MENUS)
        scene_draw(scene, canvas, (View){{0, 0}, MENU_SCENE_UNIT * app->scale, true},
                   app_shown(app), blend);
    else
        draw_run(renderer, canvas, app, blend);

    /* Someone who has gone to another window may be there to edit the stage, and wants to see it.
     */
    if (app->mode == MODE_PLAY && app->unfocused && !app->play.state.won_frame)
        ui_tag(&ui, (Vec){ui.width / 2, ui.height - 43}, "Paused", 26, WHITE, UI_INK);
    else if (app->menu.depth)
        page_view_draw(&ui, app, !notice.hides_prompts && !app->question,
                       scene->extras.calm ? 0 : ((double)scene->ticks + blend) / TICKS_PER_SECOND);
    if (app->question) {
        const Ui maker = renderer_ui(renderer, canvas);
        panels_draw_question(&maker, app);
    }
    notice_draw(&ui, &app->notice, notice);
}
