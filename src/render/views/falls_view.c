#include "render/views/falls_view.h"

#include <stdlib.h>

enum { LABELLED_HOPS = 8, MOST_CROSSES = 1500 };

#define FALL_RED RGB(0xe8283cU)

static void draw_cross(const Pen *pen, Vec at, double width, Colour colour)
{
    for (int side = -1; side <= 1; side += 2)
        draw_line(pen, (Vec){at.x - 4.5, at.y - 4.5 * side}, (Vec){at.x + 4.5, at.y + 4.5 * side},
                  width, colour);
}

/* At the middle of the cat. */
static Vec place_of(const Markup *markup, Point feet)
{
    return markup_point(markup, vec_add(vec_from(feet), (Vec){0, 0.4}));
}

static void draw_crosses(const Markup *markup, const Playtest *playtest, double width,
                         Colour colour)
{
    int drawn = 0;
    for (int run = 0; run < playtest->runs && drawn < MOST_CROSSES; run++) {
        const Outing *outing = &playtest->outings[run];
        for (size_t i = 0; i < outing->attempts.count; i++) {
            const Attempt *attempt = &outing->attempts.items[i];
            if (attempt->fell)
                draw_cross(&markup->ui->pen, place_of(markup, attempt->fell_at), width, colour);
            drawn += attempt->fell;
        }
    }
}

static bool is_crowded(Vec at, const Vec *labels, size_t count)
{
    while (count &&
           (fabs(labels[count - 1].x - at.x) > 76 || fabs(labels[count - 1].y - at.y) > 24))
        count--;
    return count > 0;
}

void falls_draw(const Markup *markup, const Playtest *playtest)
{
    /* All the rims go first, so that crosses close together become one blot. */
    draw_crosses(markup, playtest, 6, WHITE);
    draw_crosses(markup, playtest, 2.8, FALL_RED);
    Vec labels[LABELLED_HOPS];
    size_t count = 0;
    for (size_t i = 0; i < playtest->troubles.count && i < LABELLED_HOPS; i++) {
        const Trouble *trouble = &playtest->troubles.items[i];
        const Vec at = place_of(markup, trouble->lowest_fall);
        if (is_crowded(at, labels, count))
            continue;
        labels[count++] = at;
        char *text = string_format("%d%% fall", trouble_percent(trouble));
        ui_tag(markup->ui, (Vec){at.x, at.y + 24}, text, 14, WHITE, FALL_RED);
        free(text);
    }
}
