#include "render/views/speech.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/views/hud.h"

#define EARSHOT 2.4
#define STEM 12.0
#define EDGE 10.0 /* of the screen, which a bubble keeps clear of */

/* In the screen's coordinates, where the top is the lesser. */
typedef struct {
    double left, right, top, bottom;
} Patch;

static double distance_to(const Piece *speaker, Vec cat)
{
    const Vec at = vec_from(piece_point(speaker));
    return hypot(at.x - cat.x, (at.y - cat.y) * 0.7);
}

/* It fades as the cat walks away, but a cat that stops there must be able to read it. */
static double speech_opacity(const Play *play, double distance)
{
    const Player *cat = &play->state.player;
    const double pace = hypot((double)cat->vx, (double)cat->body.vy) /
                        fmax((double)play->stage->physics.walk_speed, 1);
    return unit_clamp(fmax((EARSHOT - distance) * 2.5, 1 - pace));
}

static const Piece *nearest_speaker(const Play *play, Vec cat)
{
    const Box near = box_from(area_grown((Area){cat.x, cat.x, cat.y, cat.y}, 2 * EARSHOT));
    PieceQuery queries[] = {stage_query(play->stage, near, TRAIT_SPEAKS),
                            stage_query_scenery(play->stage, near, TRAIT_SPEAKS)};
    const Piece *nearest = NULL;
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        for (const Piece *speaker; (speaker = index_next(&queries[i]));) {
            if (!state_lacks(play->stage, &play->state, speaker) &&
                distance_to(speaker, cat) < (nearest ? distance_to(nearest, cat) : EARSHOT))
                nearest = speaker;
        }
    }
    return nearest;
}

static Patch on_screen(const Ui *ui, const Pen *world, Area area)
{
    const Vec first = ui_point(ui, world, (Vec){area.left, area.top});
    const Vec last = ui_point(ui, world, (Vec){area.right, area.bottom});
    return (Patch){first.x, last.x, first.y, last.y};
}

static bool overlap(Patch a, Patch b)
{
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/* A sign's hangs under the ground, where it hides neither the cat nor the next jump, and a friend's
 * goes overhead. Each takes the other place if there is no room in its own, or the cat is there. */
static Patch place_bubble(const Ui *ui, Vec size, Patch speaker, Patch cat, bool overhead)
{
    const double half = size.x / 2;
    const double middle =
        clamp((speaker.left + speaker.right) / 2, half + EDGE, ui->width - half - EDGE);
    const double top = fmin(speaker.bottom + STEM, ui->height - size.y - EDGE);
    const Patch under = {middle - half, middle + half, top, top + size.y};
    const Patch over = {under.left, under.right, speaker.top - STEM - size.y, speaker.top - STEM};
    overhead |= top < speaker.bottom || overlap(under, cat);
    return overhead && over.top >= EDGE && !overlap(over, cat) ? over : under;
}

static void draw_bubble(const Pen *pen, Patch bubble, Patch speaker)
{
    const double stem =
        clamp((speaker.left + speaker.right) / 2, bubble.left + 24, bubble.right - 24);
    const bool over = bubble.bottom < speaker.top;
    const double base = over ? bubble.bottom - 0.5 : bubble.top + 0.5;
    draw_box(pen, bubble.left, bubble.top + 3, bubble.right, bubble.bottom + 3, 14,
             colour_faded(UI_INK, 0.2));
    draw_box(pen, bubble.left, bubble.top, bubble.right, bubble.bottom, 14, UI_PAPER);
    draw_polygon(pen,
                 POINTS({stem - 10, base}, {stem + 10, base}, {stem, base + (over ? STEM : -STEM)}),
                 UI_PAPER);
}

bool speech_draw(const Ui *ui, const Pen *world, const Play *play, Vec cat)
{
    const Piece *nearest = nearest_speaker(play, cat);
    if (!nearest)
        return false;
    Ui fading = *ui;
    fading.pen = pen_faded(&ui->pen, speech_opacity(play, distance_to(nearest, cat)));
    const Vec at = vec_from(piece_point(nearest));
    const Area outline = area_from(piece_outline(nearest));
    const Patch speaker = on_screen(
        ui, world, (Area){at.x, at.x, fmin(outline.bottom, at.y - 0.3), outline.top + 0.35});
    const double half = units(CAT_HALF_WIDTH);
    const Patch body =
        on_screen(ui, world, (Area){cat.x - half, cat.x + half, cat.y, cat.y + units(CAT_HEIGHT)});

    char *text = ui_name_controls(ui, piece_speech(nearest));
    /* Letters come in whole pixels. The lines grow with them, to hold what `check` says they do. */
    const double width = SPEECH_WIDTH * round(SPEECH_SIZE * ui->scale) / (SPEECH_SIZE * ui->scale);
    const Vec size = ui_paragraph(ui, (Vec){0, 0}, width, SPEECH_LINES, text,
                                  LETTERING(SPEECH_SIZE, 0, ALIGN_CENTRE));
    const Patch bubble = place_bubble(ui, vec_add(size, (Vec){36, 18}), speaker, body,
                                      piece_is(nearest, TRAIT_SCENERY));
    draw_bubble(&fading.pen, bubble, speaker);
    ui_paragraph(&fading, (Vec){(bubble.left + bubble.right) / 2, bubble.top + 22}, width,
                 SPEECH_LINES, text, LETTERING(SPEECH_SIZE, UI_INK, ALIGN_CENTRE));
    free(text);
    return bubble.bottom > ui->height - KEYS_ROW - 24;
}
