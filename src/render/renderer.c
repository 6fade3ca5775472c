#include "render/renderer.h"

#include "base/memory.h"
#include "render/editor_view.h"
#include "render/hud.h"
#include "render/overlay.h"
#include "render/panels.h"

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

/* With no app there are no tools to show. */
static void draw_play(const Renderer *renderer, Canvas *canvas, const Play *play, const App *app,
                      double blend)
{
    View view = scene_view(renderer->scene, play, canvas, blend);
    if (app && app->tuner.open) /* keeps the cat out from under the panel */
        view.centre.x += TUNER_WIDTH / 2 * app->scale / view.scale;
    const Pen world = view_pen(view, canvas, &renderer->scene->raster);
    const Ui ui = renderer_ui(renderer, canvas);
    scene_draw(renderer->scene, canvas, view, play, blend);
    const Sheet sheet = {&ui, &world, play->stage};
    if (app && app->overlay)
        overlay_draw(&sheet, app, blend);
    if (app && (app->overlay || app->tuner.open)) {
        overlay_draw_reach(&sheet, &app->reach);
        overlay_draw_legend(&ui, play->stage, (Vec){44, ui.height - 36});
    }
    hud_draw_sign(&ui, &world, play, scene_cat_at(play, blend));
    hud_draw(&ui, play);
    const Prompt prompts[] = {{ui_key_name(&ui, KEY_R), "again"}, {"Q", "quit"}};
    if (play->state.won_frame)
        hud_draw_win(&ui, play, prompts, COUNT_OF(prompts));
}

void renderer_draw_play(const Renderer *renderer, Canvas *canvas, const Play *play, double blend)
{
    draw_play(renderer, canvas, play, NULL, blend);
}

static void draw_pause(const Ui *ui, const App *app)
{
    static const Prompt tools_keys[] = {
        {"Tab", "edit"}, {"F1", "overlay"}, {"F2", "tune"}, {"F3", "save as a test"}};
    const Prompt prompts[] = {{ui_key_name(ui, KEY_ESCAPE), "resume"},
                              {ui_key_name(ui, KEY_R), "restart"},
                              {"Q", "quit"},
                              {ui_key_name(ui, KEY_BACKSPACE), "last flag"}};
    const Stage *stage = app->play.stage;
    Buffer detail = {0};
    buffer_format(&detail, "%.200s%s%.200s", stage->name, stage->author ? ", by " : "",
                  stage->author ? stage->author : "");
    canvas_tint(ui->pen.canvas, colour_faded(RGB(0x2a4fa0U), 0.12));
    if (!app->script)
        ui_prompt_bar(ui, ui->height - 43, tools_keys, COUNT_OF(tools_keys));
    hud_draw_card(ui, ui->height - 246, "Paused", detail.data, prompts,
                  COUNT_OF(prompts) - (app->script != NULL));
    buffer_free(&detail);
}

static void draw_replay(const Ui *ui, const App *app)
{
    const Prompt prompts[] = {{ui_key_name(ui, KEY_R), "watch again"}, {"Q", "quit"}};
    const Diagnostics *failures = &app->script_failures;
    ui_tag(ui, (Vec){ui->width - 82, 88}, "replay", 17, UI_INK, UI_GOLD);
    if (app->script_ended && failures->count)
        hud_draw_card(ui, 110, "A check failed", failures->items[0].message, prompts,
                      COUNT_OF(prompts));
    else if (app->script_ended && !app->play.state.won_frame)
        ui_prompt_bar(ui, ui->height - 43, prompts, COUNT_OF(prompts));
}

static void draw_over_play(const Ui *ui, const App *app)
{
    const bool tools_shown = app->overlay || app->tuner.open;
    if (app->paused)
        draw_pause(ui, app);
    else if (app->script)
        draw_replay(ui, app);
    else if (!app->play.state.won_frame && !tools_shown)
        hud_draw_opening(ui, &app->play);
    if (app->script)
        return;
    panels_draw_status(ui, app, 44, 76,
                       fmin(ui->width - 60 - (app->tuner.open ? TUNER_WIDTH : 0), 900),
                       tools_shown || app->verdict_ticks);
    if (app->tuner.open)
        panels_draw_tuner(ui, app);
    else if (workshop_is_tuned(&app->workshop) || workshop_is_edited(&app->workshop))
        ui_tag(ui, (Vec){ui->width - 104, 86}, "not saved: Ctrl+S", 16, UI_INK, UI_PAPER);
}

void renderer_draw_app(const Renderer *renderer, Canvas *canvas, const App *app, double blend)
{
    const Ui ui = renderer_ui(renderer, canvas);
    blend = app->paused || app->question ? 1 : blend;
    if (app->mode == MODE_EDIT) {
        editor_view_draw(renderer, canvas, app, blend);
    } else {
        draw_play(renderer, canvas, &app->play, app, blend);
        draw_over_play(&ui, app);
    }
    if (app->question)
        panels_draw_question(&ui, app);
    const bool card_below = app->paused || app->play.state.won_frame;
    panels_draw_notice(&ui, &app->notice, ui.height - (card_below ? 256 : 128));
}
