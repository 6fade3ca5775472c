#include "render/pieces/spark_art.h"

#include "pieces/sparks.h"
#include "render/pieces/art.h"

#define GOLD RGB(0xffd84aU)
#define GLINT RGB(0xfffbe0U)

enum { TWINKLES = 6, MOST_POPS = 16, POP_TICKS = 18 };

typedef struct {
    Vec at;
    int ticks_left;
} Pop;

typedef struct {
    Pop items[MOST_POPS];
    int next;
} Pops;

/* Its sides curve in, so that it is a glint and not a spike. */
static void draw_glint(const Pen *pen, double radius, double waist, Colour colour)
{
    static const Vec tips[5] = {{0, 1}, {0.86, 0}, {0, -1}, {-0.86, 0}, {0, 1}};
    const Pen own = pen_scaled(pen, radius, radius);
    path_to(&own, 0, 1);
    for (int i = 0; i < 4; i++)
        path_curve(&own, vec_mix((Vec){0, 0}, vec_add(tips[i], tips[i + 1]), waist), tips[i + 1]);
    path_fill(&own, colour);
}

void art_spark(const Pen *pen, double radius)
{
    draw_glint(pen, radius, 0.3, RGB(0x9c6410U));
    draw_glint(pen, 0.76 * radius, 0.25, GOLD);
    draw_glint(pen, 0.36 * radius, 0.25, GLINT);
}

static void draw_twinkle(const Pen *pen, int64_t step)
{
    const double bright = (double)step / TWINKLES;
    draw_glow(pen, 0, 0, 0.46, colour_faded(RGB(0xffe98aU), 0.55 + 0.4 * bright));
    const Pen turned = pen_turned(pen, TURN / 8);
    draw_glint(&turned, 0.27 * bright, 0.1, GLINT);
    art_spark(pen, 0.22 + 0.05 * bright);
}

/* A wave of brightness runs from its first spark to its last, and so shows the way. */
static void draw(const Pen *pen, const Art *art, const Piece *trail)
{
    const Area seen = area_grown(pen_visible(pen), 0.6);
    for (int32_t spark = 0; spark < spark_count(trail); spark++) {
        const Vec at = vec_from(spark_point(trail, spark));
        if (at.x < seen.left || at.x > seen.right || at.y < seen.bottom || at.y > seen.top ||
            (!art->as_written && spark_is_taken(&art->play->state, trail, spark)))
            continue;
        const double wave = sin(art->time * 4.5 - spark * 0.8 + units(trail->box.left));
        const Pen own = pen_moved(pen, at.x, at.y + 0.03 * wave);
        art_stamp(&own, art,
                  &(Stamp){"spark",
                           lround(TWINKLES * unit_clamp(1.4 * wave - 0.4)),
                           {-0.46, 0.46, -0.46, 0.46},
                           draw_twinkle});
    }
}

static void draw_pops(const Pen *pen, const Art *art, const Group *trails)
{
    (void)trails;
    const Pops *pops = art->memories[PIECE_SPARKS];
    for (const Pop *pop = pops->items; pop < pops->items + MOST_POPS; pop++) {
        if (!pop->ticks_left || art->as_written)
            continue;
        const double left = (pop->ticks_left - art->blend) / POP_TICKS;
        const double out = 1 - left * left;
        const Pen at = pen_moved(pen, pop->at.x, pop->at.y + 0.45 * out);
        for (int i = 0; i < 6; i++) {
            const Pen ray = pen_turned(&at, i * TURN / 6);
            draw_line(&ray, (Vec){0.15 + 0.45 * out, 0}, (Vec){0.3 + 0.33 * out, 0}, 0.08 * left,
                      GOLD);
        }
        const Pen spun = pen_turned(&at, out * TURN / 4);
        draw_glint(&spun, 0.42 * left, 0.2, GOLD);
        draw_glint(&spun, 0.3 * left, 0.2, WHITE);
    }
}

static void note_taken(Pops *pops, const Play *play, const Piece *trail)
{
    for (int32_t spark = 0; spark < spark_count(trail); spark++) {
        if (spark_is_taken(&play->state, trail, spark) &&
            !spark_is_taken(&play->previous, trail, spark)) {
            pops->items[pops->next] = (Pop){vec_from(spark_point(trail, spark)), POP_TICKS};
            pops->next = (pops->next + 1) % MOST_POPS;
        }
    }
}

static void animate(void *memory, const Play *play, bool cut)
{
    Pops *pops = memory;
    for (Pop *pop = pops->items; pop < pops->items + MOST_POPS; pop++)
        pop->ticks_left = cut || !pop->ticks_left ? 0 : pop->ticks_left - 1;
    const Group *trails = &play->stage->groups[PIECE_SPARKS];
    for (size_t i = 0; !cut && (play->events & EVENT_SPARK) && i < trails->count; i++)
        note_taken(pops, play, stage_piece(play->stage, trails->items[i]));
}

static void draw_icon(const Pen *pen, const Art *art, const Piece *trail)
{
    (void)art;
    const Area box = area_from(piece_outline(trail));
    const double size = fmax(box.right - box.left, box.top - box.bottom);
    const Pen middle = pen_moved(pen, (box.left + box.right) / 2, (box.bottom + box.top) / 2);
    for (int i = -1; i <= 1; i++) {
        const Pen at = pen_moved(&middle, 0.33 * size * i, size * (i ? -0.16 : 0.12));
        art_spark(&at, size * (i ? 0.2 : 0.28));
    }
}

const Picture sparks_picture = {.layers[LAYER_THINGS] = draw,
                                .icon = draw_icon,
                                .everywhere[LAYER_FRONT] = draw_pops,
                                .memory_size = sizeof(Pops),
                                .animate = animate};
