/* Panels, labels and key caps. They are laid out on a screen about 720 high, and scaled to fit. */
#ifndef HOP_RENDER_VIEWS_UI_H
#define HOP_RENDER_VIEWS_UI_H

#include "input/bindings.h"
#include "render/gfx/pen.h"
#include "render/text/font.h"
#include "ui/widgets.h"

#define UI_INK RGB(0x17324dU)
#define UI_PAPER RGB(0xfffaf0U)
#define UI_GOLD RGB(0xffcf4dU)
#define UI_GOOD RGB(0x7fe08aU)
#define UI_BAD RGB(0xff8a7aU)
#define UI_DIM RGB(0xb9cde0U)
/* On paper. */
#define INK_SOFT RGB(0x566b80U)
#define PAPER_EDGE RGB(0xd9c5a0U)
#define PAPER_TEAL RGB(0x238f8aU)
/* On a maker's tools. */
#define TOOL_FACE RGB(0x35587cU)
#define TOOL_LIT RGB(0x4b74a0U)
#define TOOL_WELL RGB(0x0e2236U)

typedef struct {
    Pen pen;
    Font *font;
    const KeyNames *keys;
    double scale, width, height;
    /* What prompts name. They start as the usual keys. */
    const Bindings *bindings;
    Device device;
    double time; /* in seconds, for what bobs */
} Ui;

typedef struct {
    double size;
    Colour colour;
    Align align;
    bool even_digits;
    Flow flow;
} Lettering;

#define LETTERING(size, colour, align) ((Lettering){size, colour, align, false, FLOW_NEUTRAL})

Ui ui_on(DrawList *list, Font *font, const KeyNames *keys, double scale);

TextStyle ui_text_style(const Ui *ui, Lettering lettering);

/* `y` is the middle of the capitals. Returns the width. */
double ui_text(const Ui *ui, double x, double y, const char *text, Lettering lettering);
double ui_text_width(const Ui *ui, const char *text, double size);

/* Wraps to `width`, which may be INFINITY, from the first line's middle at `at`, and shows
 * `most_lines` at most. Returns the size taken. With a colour of 0 it only measures. */
Vec ui_paragraph(const Ui *ui, Vec at, double width, int most_lines, const char *text,
                 Lettering lettering);

/* The end of the text that such a paragraph has no room for. */
const char *ui_paragraph_overflow(const Ui *ui, double width, int most_lines, const char *text,
                                  double size);

static inline Vec ui_middle(Rect rect)
{
    return (Vec){rect.left + rect.width / 2, rect.top + rect.height / 2};
}

/* A point of the world, in the Ui's coordinates. `world` is the view's pen. */
static inline Vec ui_point(const Ui *ui, const Pen *world, Vec point)
{
    const Vec pixels = pen_to_pixels(world, point);
    return (Vec){pixels.x / ui->scale, pixels.y / ui->scale};
}

void ui_fill(const Ui *ui, Rect rect, double radius, Colour colour);

/* The dark, rounded backing of the HUD. */
void ui_panel(const Ui *ui, double left, double top, double width, double height, double radius);

/* A short label on its own small backing, centred on a point. */
void ui_tag(const Ui *ui, Vec centre, const char *text, double size, Colour ink, Colour backing);

/* Each returns the width taken; with a colour of 0 they only measure. */
double ui_key_cap(const Ui *ui, double left, double y, const char *name, Colour colour);
double ui_prompts(const Ui *ui, double left, double y, const Prompt *prompts, size_t count,
                  Colour colour);

/* A row of prompts on a panel, centred across the screen. */
void ui_prompt_bar(const Ui *ui, double y, const Prompt *prompts, size_t count);

static inline const char *ui_key_name(const Ui *ui, Key key)
{
    return ui->keys->names[key];
}

/* Of whichever is for the device in use. A gamepad's goes by what is printed on it, as menus do. */
static inline const char *ui_menu_key_name(const Ui *ui, Key key, Key button)
{
    return ui_key_name(ui,
                       ui->device == DEVICE_PAD ? key_in_menus(button, ui->keys->crossed) : key);
}

static inline const char *ui_control_name(const Ui *ui, int control)
{
    return ui_key_name(ui, bindings_main_key(ui->bindings, ui->device, (Control)control));
}

/* The text with each {control} replaced by its key. The caller frees it. */
char *ui_name_controls(const Ui *ui, Word written);

#endif
