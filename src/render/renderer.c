#include "render/renderer.h"

#include "render/views/cutscene_view.h"
#include "render/views/hud.h"
#include "render/views/list_view.h"
#include "render/views/notice_view.h"
#include "render/views/screen_views.h"
#include "render/views/speech.h"

static ScreenView *const views[SCREEN_COUNT] = {
    [SCREEN_MAP] = map_view,           [SCREEN_LIBRARY] = library_view,
    [SCREEN_RESULTS] = results_view,   [SCREEN_PLAY] = play_view,
    [SCREEN_EDIT] = edit_view,         [SCREEN_PACK] = pack_view,
    [SCREEN_PACK_ADD] = pack_add_view, [SCREEN_PACK_SEND] = pack_send_view,
    [SCREEN_RECORDS] = records_view,   [SCREEN_CUTSCENE] = cutscene_view,
    [SCREEN_MARATHON] = marathon_view,
};

void renderer_open(Renderer *renderer, Font *font, const KeyNames *keys)
{
    *renderer = (Renderer){scene_create(), font, keys};
}

void renderer_close(Renderer *renderer)
{
    scene_free(renderer->scene);
    if (renderer->font)
        font_close(renderer->font);
    *renderer = (Renderer){0};
}

static int measure(void *font, const char *text, double size)
{
    return font_measure(font, word_from(text), (TextStyle){.size = (int)lround(size)});
}

Ruler renderer_ruler(const Renderer *renderer)
{
    return (Ruler){measure, renderer->font, 1};
}

Ui renderer_ui(const Renderer *renderer, DrawList *list, double scale)
{
    return ui_on(list, renderer->font, renderer->keys, scale);
}

void renderer_draw_icon(DrawList *list)
{
    const Pen pen = view_pen((View){{-0.07, 0.47}, list->width / 1.3, false}, list);
    cat_draw(&pen, &(Pose){{[POSE_FACING] = 1, [POSE_SIT] = 1}}, 1);
}

static void set_extras(const Renderer *renderer, const App *app)
{
    const Run *run = &app->workspace.run;
    const bool playing = run->mode == RUN_PLAYING;
    const bool in_menus = app_bottom(app)->type->page;
    const bool racing = playing && !run->play.practice && run->hint.phase == HINT_IDLE;
    const Rivals rivals =
        race_rivals(&run->race, racing ? (GhostChoice)profile_setting(&app->profile, SETTING_GHOST)
                                       : GHOSTS_NONE);
    renderer->scene->extras =
        (Extras){.ghost = rivals.best,
                 .gold_ghost = rivals.gold,
                 .scarf = (Scarf)profile_setting(&app->profile, SETTING_SCARF),
                 .flock = run->mode == RUN_EDITING ? &app->workspace.flock : NULL,
                 .diorama = in_menus && app->scene.diorama.count ? &app->scene.diorama : NULL,
                 .hint = playing ? &run->hint : NULL,
                 .halt = in_menus ? NULL : &run->halt,
                 .owned_fish = playing ? run->race.owned_fish : NULL,
                 /* The ending's cat has its own sails to start. */
                 .breezy = in_menus && app->stack[0] != SCREEN_ENDING,
                 .calm = profile_setting(&app->profile, SETTING_REDUCED_MOTION)};
    Extras *extras = &renderer->scene->extras;
    if (app_screening(app))
        *extras =
            (Extras){.screening = app_screening(app), .scarf = extras->scarf, .calm = extras->calm};
}

void renderer_tick(const Renderer *renderer, const App *app)
{
    set_extras(renderer, app);
    scene_tick(renderer->scene, app_shown(app));
}

void renderer_draw_play(const Renderer *renderer, DrawList *list, const Play *play, double blend)
{
    const View view = scene_view(renderer->scene, play, list, blend);
    const Pen world = view_pen(view, list);
    const Ui ui = renderer_ui(renderer, list, screen_scale(list->width, list->height));
    scene_draw(renderer->scene, list, view, play, blend);
    speech_draw(&ui, &world, play, scene_cat_at(play, blend));
    hud_draw(&ui, play, &play->state);
    if (play->state.won_frame)
        hud_draw_end(&ui, play, "again");
}

static void draw_screen(const Painter *painter, const App *app, ScreenId id, bool with_prompts)
{
    const Screen *screen = &app->screens[id];
    Layout layout = screen_lay_out(screen, painter->page.keys);
    const Widget *focused = layout.page ? menu_focused(&screen->focus, &layout) : NULL;
    if (layout.page)
        widgets_draw(&painter->page, &layout, focused, NULL);
    else if (!views[id])
        widgets_draw(&painter->maker, &layout, layout_widget_at(&layout, app->context.pointer),
                     NULL);
    if (views[id])
        views[id](painter, screen, &layout);
    list_draw_bar(&painter->page, &screen->list);
    if (focused && with_prompts && !layout.low_panel)
        widgets_draw_prompts(&painter->page, &layout, focused);
    layout_free(&layout);
}

void renderer_draw_app(const Renderer *renderer, DrawList *list, const App *app, double blend)
{
    const Context *context = &app->context;
    const Run *run = &app->workspace.run;
    Scene *scene = renderer->scene;
    const bool running = app_is_running(app);
    const bool asking = app->workspace.question != QUESTION_NONE;
    Painter painter = {scene,
                       list,
                       renderer_ui(renderer, list, context->page_scale),
                       renderer_ui(renderer, list, context->scale),
                       running ? blend : 1,
                       running,
                       app_is_paused(app)};
    Ui *ui = &painter.page;
    set_extras(renderer, app);
    ui->bindings = &app->profile.settings.bindings;
    ui->device = context->device;
    ui->time = scene->extras.calm ? 0 : ((double)scene->ticks + painter.blend) / TICKS_PER_SECOND;
    const NoticeBox notice = notice_place(ui, app);

    const Framing framing = app->scene.framing;
    if (app_bottom(app)->type->page)
        scene_draw(
            scene, list,
            (View){{framing.centre.x, framing.centre.y}, framing.unit * context->scale, true},
            app_shown(app), painter.blend);
    else
        draw_screen(&painter, app, app->stack[0], false);
    cutscene_draw_curtain(list, &app->screens[SCREEN_CUTSCENE]);

    /* Someone in another window may be editing the stage there, and wants to see it. */
    if (run->mode == RUN_PLAYING && context->unfocused && !run->play.state.won_frame) {
        ui_tag(ui, (Vec){ui->width / 2, ui->height - 43}, "Paused", 26, WHITE, UI_INK);
    } else if (app->screens[app_top(app)].type->page) {
        if (app->stack[0] == SCREEN_EDIT) /* a page's prompts would be lost in its palette */
            draw_list_tint(list, colour_faded(UI_INK, 0.9));
        else if (painter.paused)
            draw_list_tint(list, colour_faded(RGB(0x1f3f9aU), 0.28));
        draw_screen(&painter, app, app_top(app),
                    !notice.hides_prompts && !asking && !context->menu.listening);
    }
    if (asking) {
        draw_list_tint(list, colour_faded(UI_INK, 0.4));
        draw_screen(&painter, app, SCREEN_QUESTION, false);
    }
    notice_draw(ui, &context->notice, notice);
}
