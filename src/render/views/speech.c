#include "render/views/speech.h"

#include <stdlib.h>

#include "render/views/hud.h"

#define EARSHOT 2.4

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

bool speech_draw(const Ui *ui, const Pen *world, const Play *play, Vec cat)
{
    const Piece *nearest = NULL;
    PieceQuery query = stage_query(
        play->stage, box_from(area_grown((Area){cat.x, cat.x, cat.y, cat.y}, 2 * EARSHOT)),
        TRAIT_SPEAKS);
    for (const Piece *speaker; (speaker = index_next(&query));) {
        if (!state_lacks(play->stage, &play->state, speaker) &&
            distance_to(speaker, cat) < (nearest ? distance_to(nearest, cat) : EARSHOT))
            nearest = speaker;
    }
    if (!nearest)
        return false;
    Ui fading = *ui;
    fading.pen = pen_faded(&ui->pen, speech_opacity(play, distance_to(nearest, cat)));
    /* It hangs under the ground, where it hides neither the cat nor the next jump. */
    const Vec pixels =
        pen_to_pixels(world, vec_add(vec_from(piece_point(nearest)), (Vec){0, -0.3}));
    const Vec tip = {pixels.x / ui->scale, pixels.y / ui->scale};

    char *text = ui_name_controls(ui, piece_speech(nearest));
    /* Letters come in whole pixels. The lines grow with them, to hold what `check` says they do. */
    const double width = SPEECH_WIDTH * round(SPEECH_SIZE * ui->scale) / (SPEECH_SIZE * ui->scale);
    const Vec size =
        ui_paragraph(ui, tip, width, SPEECH_LINES, text, LETTERING(SPEECH_SIZE, 0, ALIGN_CENTRE));
    const double half = size.x / 2 + 18;
    const double middle = clamp(tip.x, half + 10, ui->width - half - 10);
    const double top = fmin(tip.y + 12, ui->height - size.y - 28);
    const double bottom = top + size.y + 18;
    const double stem = clamp(tip.x, middle - half + 24, middle + half - 24);
    draw_box(&fading.pen, middle - half, top + 3, middle + half, bottom + 3, 14,
             colour_faded(UI_INK, 0.2));
    draw_box(&fading.pen, middle - half, top, middle + half, bottom, 14, UI_PAPER);
    draw_polygon(&fading.pen,
                 POINTS({stem - 10, top + 0.5}, {stem + 10, top + 0.5}, {stem, top - 12}),
                 UI_PAPER);
    ui_paragraph(&fading, (Vec){middle, top + 22}, width, SPEECH_LINES, text,
                 LETTERING(SPEECH_SIZE, UI_INK, ALIGN_CENTRE));
    free(text);
    return bottom > ui->height - KEYS_ROW - 24;
}
