#include "render/renderer.h"

#include "base/memory.h"
#include "render/hud.h"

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
    const double scale = fmin(canvas->height / 720.0, canvas->width / 960.0);
    return ui_on(canvas, &renderer->scene->raster, renderer->font, renderer->keys, scale);
}

void renderer_draw_play(const Renderer *renderer, Canvas *canvas, const Play *play, double blend)
{
    const View view = scene_view(renderer->scene, play, canvas, blend);
    const Pen world = view_pen(view, canvas, &renderer->scene->raster);
    const Ui ui = renderer_ui(renderer, canvas);
    scene_draw(renderer->scene, canvas, view, play, blend);
    hud_draw_sign(&ui, &world, play, scene_cat_at(play, blend));
    hud_draw(&ui, play);
    const Prompt prompts[] = {{ui_key_name(&ui, KEY_R), "again"}, {"Q", "quit"}};
    if (play->state.won_frame)
        hud_draw_win(&ui, play, prompts, COUNT_OF(prompts));
}

static void draw_pause(const Ui *ui, const App *app)
{
    const Prompt prompts[] = {{ui_key_name(ui, KEY_ESCAPE), "resume"},
                              {ui_key_name(ui, KEY_R), "restart"},
                              {"Q", "quit"},
                              {ui_key_name(ui, KEY_BACKSPACE), "last flag"}};
    const Stage *stage = app->play.stage;
    Buffer detail = {0};
    buffer_format(&detail, "%.200s%s%.200s", stage->name, stage->author ? ", by " : "",
                  stage->author ? stage->author : "");
    canvas_tint(ui->pen.canvas, colour_faded(RGB(0x2a4fa0U), 0.25));
    hud_draw_card(ui, ui->height / 2 - 110, "Paused", detail.data, prompts,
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

void renderer_draw_app(const Renderer *renderer, Canvas *canvas, const App *app, double blend)
{
    const Ui ui = renderer_ui(renderer, canvas);
    renderer_draw_play(renderer, canvas, &app->play, app->paused ? 1 : blend);
    if (app->paused)
        draw_pause(&ui, app);
    else if (app->script)
        draw_replay(&ui, app);
    else if (!app->play.state.won_frame)
        hud_draw_opening(&ui, &app->play);
}
