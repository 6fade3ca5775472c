#include "render/views/cutscene_view.h"

#include <stdlib.h>

#include "level/prop.h"
#include "render/actor.h"
#include "render/views/screen_views.h"
#include "screens/cutscene_screen.h"

#define DARK RGB(0x0e1020U)
/* The frame's height, as a share of a 16:9 window's. */
#define FRAME_SHARE 0.8
#define BUBBLE_TEXT 27.0
#define CAPTION_TEXT 25.0
#define BANNER_TEXT 60.0
#define STEM 16.0
#define EDGE 12.0

/* Pixels to a unit, with no zoom. Every window shows the same frame, so that an actor who waits
 * out of sight in one is out of sight in all. */
static double frame_scale(const DrawList *list)
{
    return fmin(list->height / units(CAMERA_HEIGHT), list->width / units(CAMERA_WIDTH));
}

/* In the screen's units, on whole pixels. */
static Rect frame_of(const Ui *ui)
{
    const DrawList *list = ui->pen.list;
    const double scale = frame_scale(list);
    const double left = floor((list->width - scale * units(CAMERA_WIDTH)) / 2 + 0.5) / ui->scale;
    const double top =
        round((list->height - scale * units(CAMERA_HEIGHT) * FRAME_SHARE) / 2) / ui->scale;
    return (Rect){left, top, ui->width - 2 * left, ui->height - 2 * top};
}

/* With reduced motion it does not glide, but jumps half way through. */
static double aim_of(const Tween *tween, double time, bool calm)
{
    if (!calm)
        return tween_at(tween, time);
    return time < tween->start + tween->ticks / 2.0 && tween->ticks ? tween->from : tween->to;
}

static View view_of(Scene *scene, const DrawList *list, const Screening *screening, double blend)
{
    const double time = screening_time(screening, blend);
    const Tween *aim = screening->camera.channels;
    const bool calm = scene->extras.calm;
    View view = scene_view(scene, &screening->play, list, blend);
    view.scale = frame_scale(list) * screening->zoom;
    if (screening->camera.placed)
        view.centre =
            (Vec){aim_of(&aim[CHANNEL_X], time, calm), aim_of(&aim[CHANNEL_Y], time, calm)};
    const double shake =
        calm ? 0 : 0.1 * spell_strength(screening->shake, time, 8) / screening->zoom;
    view.centre = vec_add(view.centre, (Vec){shake * sin(time * 1.3), shake * sin(time * 1.9 + 1)});
    return view;
}

/* Just over the speaker, in the screen's units. */
static Vec speaker_of(const Ui *ui, const Pen *world, const Screening *screening, double blend)
{
    const int role = screening->speech.direction->actor;
    const Piece *piece = screening->take->cast.props[role];
    const Vec home = piece ? vec_from(piece_point(piece)) : scene_cat_at(&screening->play, blend);
    const Stance stance =
        actor_stance(&screening->actors[role], home, screening_time(screening, blend));
    const double height = piece && piece->prop ? piece->prop->body.top : units(CAT_HEIGHT);
    return ui_point(ui, world, (Vec){stance.at.x, stance.at.y + height * stance.size.y + 0.15});
}

static void draw_speech(const Ui *ui, const Pen *world, const Screening *screening, double blend)
{
    const double strength = spell_strength(screening->speech, screening_time(screening, blend), 6);
    if (strength <= 0)
        return;
    const Rect frame = frame_of(ui);
    const Vec speaker = speaker_of(ui, world, screening, blend);
    char *text = ui_name_controls(ui, screening->speech.direction->text);
    const double width = 20 * BUBBLE_TEXT;
    const Vec size = vec_add(
        ui_paragraph(ui, (Vec){0, 0}, width, 3, text, LETTERING(BUBBLE_TEXT, 0, ALIGN_CENTRE)),
        (Vec){44, 22});
    const Rect bubble = {
        clamp(speaker.x - size.x / 2, frame.left + EDGE, frame.left + frame.width - EDGE - size.x),
        clamp(speaker.y - STEM - size.y, frame.top + EDGE,
              frame.top + frame.height - EDGE - STEM - size.y),
        size.x, size.y};
    const double stem = clamp(speaker.x, bubble.left + 28, bubble.left + size.x - 28);
    const double base = bubble.top + size.y - 0.5;
    Ui fading = *ui;
    fading.pen = pen_faded(&ui->pen, strength);
    ui_fill(&fading, (Rect){bubble.left, bubble.top + 4, size.x, size.y}, 20,
            colour_faded(UI_INK, 0.22));
    ui_fill(&fading, bubble, 20, UI_PAPER);
    draw_polygon(&fading.pen,
                 POINTS({stem - 12, base}, {stem + 12, base},
                        {clamp(speaker.x, stem - 24, stem + 24), base + STEM}),
                 UI_PAPER);
    ui_paragraph(&fading, (Vec){bubble.left + size.x / 2, bubble.top + 29}, width, 3, text,
                 LETTERING(BUBBLE_TEXT, UI_INK, ALIGN_CENTRE));
    free(text);
}

static void draw_bars(const Ui *ui, Rect frame)
{
    const double bottom = frame.top + frame.height;
    ui_fill(ui, (Rect){0, 0, ui->width, frame.top}, 0, DARK);
    ui_fill(ui, (Rect){0, bottom, ui->width, frame.top}, 0, DARK);
    if (frame.left <= 0)
        return;
    ui_fill(ui, (Rect){0, 0, frame.left, ui->height}, 0, DARK);
    ui_fill(ui, (Rect){frame.left + frame.width, 0, frame.left, ui->height}, 0, DARK);
}

static void draw_caption(const Ui *ui, Rect frame, const Screening *screening, double time)
{
    const double strength = spell_strength(screening->caption, time, 14);
    if (strength <= 0)
        return;
    char *text = ui_name_controls(ui, screening->caption.direction->text);
    const double width = frame.width - 4 * EDGE;
    /* One that is too long for a line is made small enough for two to fit in the bar. */
    const bool fits = ui_text_width(ui, text, CAPTION_TEXT) <= width;
    const double size = fits ? CAPTION_TEXT : 18;
    const double height =
        ui_paragraph(ui, (Vec){0, 0}, width, 2, text, LETTERING(size, 0, ALIGN_CENTRE)).y;
    const double middle = frame.top + frame.height + fmin(frame.top / 2, 40);
    ui_paragraph(ui, (Vec){ui->width / 2, middle - (height - size * LINE_SPACING) / 2}, width, 2,
                 text, LETTERING(size, colour_faded(UI_PAPER, strength), ALIGN_CENTRE));
    free(text);
}

/* A long one shrinks to fit. It comes down from behind the bar, and goes back there. */
static void draw_banner(const Ui *ui, Rect frame, const Screening *screening, double time,
                        bool calm)
{
    const double strength = spell_strength(screening->banner, time, 24);
    if (strength <= 0)
        return;
    const Word text = screening->banner.direction->text;
    Layout layout = {0};
    Widget *banner = layout_add_text(
        &layout, (ScreenPoint){ui->width / 2, frame.top + mix(-50, 72, calm ? 1 : ease(strength))},
        frame.width, (TextLook){.align = ALIGN_CENTRE}, "%.*s", (int)text.length, text.text);
    const double width = fmax(ui_text_width(ui, banner->label, BANNER_TEXT), 1);
    banner->kind = WIDGET_BANNER;
    banner->look.size = fmax(BANNER_TEXT * fmin((frame.width - 6 * EDGE) / width, 1), 18);
    paper_draw_banner(ui, banner);
    layout_free(&layout);
}

static void draw_prompt(const Ui *ui, Rect frame)
{
    const Prompt skip = {ui_menu_key_name(ui, KEY_ENTER, PAD_A), "skip"};
    Ui dim = *ui;
    dim.pen = pen_faded(&ui->pen, 0.6);
    ui_prompts(&dim, frame.left + frame.width - 2 * EDGE - ui_prompts(ui, 0, 0, &skip, 1, 0),
               frame.top - fmin(frame.top / 2, 40), &skip, 1, WHITE);
}

void cutscene_draw(Scene *scene, const Ui *ui, const Screening *screening, double blend)
{
    DrawList *list = ui->pen.list;
    const double time = screening_time(screening, blend);
    const View view = view_of(scene, list, screening, blend);
    const Pen world = view_pen(view, list);
    const Rect frame = frame_of(ui);
    const double darkness = screening_darkness(screening, time);
    scene_draw(scene, list, view, &screening->play, blend);
    draw_speech(ui, &world, screening, blend);
    draw_banner(ui, frame, screening, time, scene->extras.calm);
    if (darkness > 0)
        draw_list_tint(list, colour_faded(DARK, darkness));
    draw_bars(ui, frame);
    draw_caption(ui, frame, screening, time);
    draw_prompt(ui, frame);
}

void cutscene_view(const Painter *painter, const Screen *screen, const Layout *layout)
{
    (void)layout;
    const CutsceneScreen *state = screen->state;
    cutscene_draw(painter->scene, &painter->page, &state->screening, painter->blend);
}

void cutscene_draw_curtain(DrawList *list, const Screen *screen)
{
    const CutsceneScreen *state = screen->state;
    const int64_t left = state->curtain_until - screen->context->ticks;
    /* A picture that stands still is seldom drawn, so it would stay dark. */
    if (left > 0 && !screen->context->unfocused)
        draw_list_tint(list, colour_faded(DARK, ease((double)left / CURTAIN_TICKS)));
}
