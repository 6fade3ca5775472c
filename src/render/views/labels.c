#include "render/views/labels.h"

#include <stdio.h>

#include "render/pieces/switched.h"

#define NAME_SIZE 11.0
#define NAME_HEIGHT 17.0

enum { NAME_ROWS = 3 };

/* From far out only sources are named, and then nothing; more would hide the stage. */
static bool shows_name(const Markup *markup, const Piece *piece, SignalUse use)
{
    return piece->signals[use] != NO_SIGNAL &&
           markup_length(markup, use == SIGNAL_GIVEN ? 15 : 20) <= 1;
}

bool label_has_names(const Markup *markup, const Piece *piece)
{
    bool any = false;
    for (SignalUse use = 0; use < SIGNAL_USES; use++)
        any = any || shows_name(markup, piece, use);
    return any;
}

/* A line number and the names after it, in one strip. */
typedef struct {
    struct {
        char text[LONGEST_SIGNAL_NAME + 16];
        Colour ink, backing;
        double width;
    } parts[1 + SIGNAL_USES];
    int count;
    double width;
} Strip;

static void strip_add(Strip *strip, const Ui *ui, const char *prefix, const char *text, Colour ink,
                      Colour backing)
{
    const int i = strip->count++;
    snprintf(strip->parts[i].text, sizeof strip->parts[i].text, "%s%s", prefix, text);
    strip->parts[i].ink = ink;
    strip->parts[i].backing = backing;
    strip->parts[i].width = ui_text_width(ui, strip->parts[i].text, NAME_SIZE) + 8;
    strip->width += strip->parts[i].width;
}

static Strip strip_of(const Markup *markup, const Piece *piece, const SignalLook *looks)
{
    static const char *const words[SIGNAL_USES] = {"", "if ", "unless ", "when "};
    Strip strip = {.count = 0};
    strip_add(&strip, markup->ui, "L", number_fixed(piece->line, 0).text, WHITE, UI_INK);
    for (SignalUse use = 0; use < SIGNAL_USES; use++) {
        if (!shows_name(markup, piece, use))
            continue;
        const Paint paint = signal_paint(looks[piece->signals[use]]);
        strip_add(&strip, markup->ui, words[use],
                  signal_at(&markup->stage->signals, piece->signals[use])->name.text,
                  use == SIGNAL_GIVEN ? paint.dark : paint.light,
                  use == SIGNAL_GIVEN ? paint.light : paint.dark);
    }
    return strip;
}

static void crowd_add(Crowd *crowd, Vec middle, double width)
{
    if (crowd->count == MOST_LABELLED)
        return;
    crowd->items[crowd->count].middle = middle;
    crowd->items[crowd->count++].width = width;
}

static bool crowd_has_room(const Crowd *crowd, Vec middle, double width)
{
    for (int i = 0; i < crowd->count; i++) {
        if (fabs(crowd->items[i].middle.x - middle.x) < (crowd->items[i].width + width) / 2 &&
            fabs(crowd->items[i].middle.y - middle.y) < NAME_HEIGHT - 1)
            return false;
    }
    return true;
}

/* In the first free row from `at`, going by `step`. Returns false if there is none. */
static bool draw_strip(const Ui *ui, const Strip *strip, Vec at, double step, Crowd *crowd)
{
    for (int row = 1; !crowd_has_room(crowd, at, strip->width); row++) {
        if (row == NAME_ROWS)
            return false;
        at.y += step;
    }
    crowd_add(crowd, at, strip->width);
    at.x -= strip->width / 2;
    for (int i = 0; i < strip->count; at.x += strip->parts[i++].width)
        ui_tag(ui, (Vec){at.x + strip->parts[i].width / 2, at.y}, strip->parts[i].text, NAME_SIZE,
               strip->parts[i].ink, strip->parts[i].backing);
    return true;
}

Vec label_place(const Markup *markup, const Piece *piece, Vec offset)
{
    const Area box = area_from(piece_outline(piece));
    const Area seen = area_grown(pen_visible(markup->world), -markup_length(markup, 60));
    const double left = box.left + offset.x;
    const double right = box.right + offset.x;
    const bool ground = piece_is(piece, TRAITS_GROUND);
    const double inside = fmax((box.top + box.bottom) / 2, box.top - 1.2);
    /* Ground that uses a signal has its symbol in the middle, so the label goes under it. */
    const double under = piece_is(piece, TRAIT_ONE_WAY) ? box.top - 0.7 : box.bottom - 0.1;
    const bool clear = switched_uses_signals(piece) && under + offset.y > seen.bottom;
    const double y = ground ? (clear ? under : inside) : box.top;
    const Vec at = markup_point(
        markup,
        (Vec){clamp(clamp((left + right) / 2, seen.left, seen.right), left, right), y + offset.y});
    return (Vec){at.x, at.y + (ground ? 8 : -11)};
}

void label_line(const Ui *ui, const Piece *piece, Vec at, Crowd *crowd)
{
    char text[16];
    const int letters = snprintf(text, sizeof text, "L%d", piece->line);
    ui_tag(ui, at, text, 12, WHITE, colour_faded(UI_INK, 0.8));
    crowd_add(crowd, at, 7.0 * letters + 11);
}

bool label_in_full(const Markup *markup, const Piece *piece, Vec at, const SignalLook *looks,
                   Crowd *crowd)
{
    const Strip strip = strip_of(markup, piece, looks);
    return draw_strip(markup->ui, &strip, at,
                      piece_is(piece, TRAITS_GROUND) ? NAME_HEIGHT : -NAME_HEIGHT, crowd);
}

void label_if_room(const Ui *ui, Vec at, const char *text, Lettering lettering, Colour backing,
                   Crowd *crowd)
{
    const double width = ui_text_width(ui, text, lettering.size) + lettering.size;
    if (!crowd_has_room(crowd, at, width))
        return;
    crowd_add(crowd, at, width);
    ui_tag(ui, at, text, lettering.size, lettering.colour, backing);
}
