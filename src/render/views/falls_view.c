#include "render/views/falls_view.h"

#include <stdlib.h>

#include "base/memory.h"

enum { LABELLED_HOPS = 8, MOST_CROSSES = 1500, SERIOUS_PERCENT = 10 };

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
           (fabs(labels[count - 1].x - at.x) > 160 || fabs(labels[count - 1].y - at.y) > 24))
        count--;
    return count > 0;
}

void falls_draw(const Markup *markup, const Playtest *playtest)
{
    /* All the rims go first, so that crosses close together become one blot. */
    draw_crosses(markup, playtest, 6, WHITE);
    draw_crosses(markup, playtest, 2.8, FALL_RED);
}

static int compare_across(const void *left, const void *right)
{
    const Point *a = left;
    const Point *b = right;
    return (int)clamp64(a->x != b->x ? a->x - b->x : a->y - b->y, -1, 1);
}

/* The middle one, from left to right. */
static Point typical_fall(const Playtest *playtest, const Trouble *trouble)
{
    Point *falls = mem_alloc((size_t)trouble->falls, sizeof *falls);
    size_t count = 0;
    for (int run = 0; run < playtest->runs; run++) {
        const Outing *outing = &playtest->outings[run];
        for (size_t i = 0; i < outing->attempts.count; i++) {
            const Attempt *attempt = &outing->attempts.items[i];
            if (attempt->fell && attempt->from == trouble->from && attempt->to == trouble->to)
                falls[count++] = attempt->fell_at;
        }
    }
    qsort(falls, count, sizeof *falls, compare_across);
    const Point middle = falls[count / 2];
    free(falls);
    return middle;
}

static void draw_rate(const Markup *markup, const Trouble *trouble, Vec at)
{
    const Piece *to = stage_piece(markup->stage, trouble->to);
    const bool leads_on = trouble->to != trouble->from && !piece_is(to, TRAIT_HURTS);
    const int percent = trouble_percent(trouble);
    char *text =
        string_format("%d%% fall, %s L%d", percent, leads_on ? "going to" : "at", to->line);
    const bool serious = percent >= SERIOUS_PERCENT;
    ui_tag(markup->ui, at, text, 14, serious ? WHITE : FALL_RED, serious ? FALL_RED : WHITE);
    free(text);
}

void falls_draw_rates(const Markup *markup, const Playtest *playtest)
{
    Vec labels[LABELLED_HOPS];
    size_t count = 0;
    for (size_t i = 0; i < playtest->troubles.count && i < LABELLED_HOPS; i++) {
        const Trouble *trouble = &playtest->troubles.items[i];
        const Vec at = vec_add(place_of(markup, typical_fall(playtest, trouble)), (Vec){0, 28});
        if (is_crowded(at, labels, count))
            continue;
        labels[count++] = at;
        draw_rate(markup, trouble, at);
    }
}
