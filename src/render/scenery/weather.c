/* A speck's place follows from the time, so none is stored. */
#include "render/scenery/weather.h"

typedef struct {
    double spacing; /* 0 if there is nothing to draw */
    Vec velocity;
    double sway;
    Vec streak; /* the length and width of the largest; 0 for what is drawn afresh */
} Fall;

static const Fall falls[] = {
    [WEATHER_PETALS] = {5.5, {-0.6, -0.35}, .sway = 1},
    [WEATHER_LEAVES] = {4.2, {-1, -0.6}, .sway = 1},
    [WEATHER_FIREFLIES] = {3.2, {0.1, 0.12}, .sway = 1},
    [WEATHER_SNOW] = {1.6, {-0.35, -1}, .sway = 1},
    [WEATHER_BLIZZARD] = {1.5, {-7, -3.2}, 1, {0.3, 0.075}},
    [WEATHER_RAIN] = {1.7, {5.5, -11}, 0, {0.62, 0.026}},
    [WEATHER_MOTES] = {2.8, {0.06, 0.16}, .sway = 1},
    [WEATHER_DUST] = {2.2, {0.1, -0.1}, .sway = 0.6},
    [WEATHER_NONE] = {0},
};

Streaks streaks_make(const Theme *theme, double scale)
{
    const Fall *fall = &falls[theme->weather];
    Streaks streaks = {0};
    for (int i = 0; i < STREAK_SIZES && fall->streak.x > 0; i++) {
        const double size = mix(0.5, 1, i / (STREAK_SIZES - 1.0));
        const double width = fall->streak.y * size * scale;
        const double seconds = fall->streak.x * size / hypot(fall->velocity.x, fall->velocity.y);
        const Vec run = {fall->velocity.x * seconds * scale, -fall->velocity.y * seconds * scale};
        DrawList list = {.width = (int)ceil(fabs(run.x) + 2 * width),
                         .height = (int)ceil(run.y + 2 * width)};
        const Pen pen = pen_on(&list);
        const Vec tail = {width + fmax(-run.x, 0), width};
        draw_line(&pen, tail, vec_add(tail, run), width,
                  theme->weather == WEATHER_RAIN ? colour_faded(RGB(0xdce8ffU), 0.5 * size)
                                                 : colour_faded(WHITE, 0.85 * size));
        streaks.sizes[i] = sprite_from_list(&list);
    }
    return streaks;
}

void streaks_free(Streaks *streaks)
{
    for (int i = 0; i < STREAK_SIZES; i++)
        sprite_release(streaks->sizes[i]);
    *streaks = (Streaks){0};
}

static void draw_speck(const Pen *at, const Theme *theme, double phase, Random *random)
{
    const double size = random_range(random, 0.6, 1);
    if (theme->weather == WEATHER_SNOW) {
        draw_circle(at, 0, 0, 0.055 * size * size, colour_faded(WHITE, 0.85));
    } else if (theme->weather == WEATHER_FIREFLIES) {
        const Pen lit = pen_faded(at, 0.5 + 0.7 * sin(phase * 1.3));
        draw_circle(&lit, 0, 0, 0.14 * size, colour_faded(RGB(0xe8ff9aU), 0.2));
        draw_circle(&lit, 0, 0, 0.045 * size, RGB(0xf6ffc4U));
    } else if (theme->weather == WEATHER_MOTES || theme->weather == WEATHER_DUST) {
        const bool mote = theme->weather == WEATHER_MOTES;
        draw_circle(at, 0, 0, (mote ? 0.045 : 0.032) * size,
                    colour_faded(theme->hues[HUE_LIGHT], (mote ? 0.5 : 0.35) + 0.3 * sin(phase)));
    } else {
        const bool leaf = theme->weather == WEATHER_LEAVES;
        const Pen turned = pen_turned(at, phase);
        const Colour colour = theme->hues[leaf ? HUE_LEAF : HUE_FLOWER];
        draw_ellipse(&turned, 0, 0, (leaf ? 0.11 : 0.07) * size,
                     0.015 + 0.035 * fabs(sin(phase * 1.7)), colour_faded(colour, 0.85));
    }
}

static void draw_streak(const Pen *at, const Streaks *streaks, Random *random)
{
    Sprite *sprite = streaks->sizes[random_between(random, 0, STREAK_SIZES - 1)];
    draw_list_add_sprite(at->list, sprite, (int)at->origin.x - sprite->width / 2,
                         (int)at->origin.y - sprite->height / 2, WHITE);
}

void weather_draw(const Streaks *streaks, DrawList *list, Outlook outlook)
{
    const Fall *fall = &falls[outlook.theme->weather];
    const double spacing = fall->spacing;
    if (spacing == 0)
        return;
    const Pen pen = view_pen(outlook.view, list);
    const Vec blown = {fall->velocity.x * outlook.time, fall->velocity.y * outlook.time};
    const Pen air = pen_moved(&pen, blown.x, blown.y);
    const Area seen = area_grown(pen_visible(&air), 0.6);
    for (int64_t row = (int64_t)floor(seen.bottom / spacing); (double)row * spacing < seen.top;
         row++) {
        for (int64_t column = (int64_t)floor(seen.left / spacing);
             (double)column * spacing < seen.right; column++) {
            Random random = random_from(1, column, row);
            const double start = random_range(&random, 0, TURN);
            const double phase = start + outlook.time * random_range(&random, 0.8, 1.6);
            const double x = ((double)column + random_range(&random, 0, 1)) * spacing +
                             fall->sway * 0.35 * sin(phase);
            const double y = ((double)row + random_range(&random, 0, 1)) * spacing +
                             fall->sway * 0.15 * cos(phase * 0.7);
            const Point place = {(Length)((x + blown.x) * (double)UNIT),
                                 (Length)((y + blown.y) * (double)UNIT)};
            if (stage_is_indoors(outlook.stage, place))
                continue;
            const Pen at = pen_moved(&air, x, y);
            if (fall->streak.x > 0)
                draw_streak(&at, streaks, &random);
            else
                draw_speck(&at, outlook.theme, phase, &random);
        }
    }
}
