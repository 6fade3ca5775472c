#include "level/stage.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "level/feel_load.h"

void stage_free(Stage *stage)
{
    if (!stage)
        return;
    source_free(&stage->source);
    free(stage->name);
    free(stage->author);
    free(stage->id);
    free(stage->theme);
    free(stage->feel_name);
    free(stage->feel_path);
    free(stage->pieces.items);
    free(stage->flags.items);
    free(stage->crates.items);
    free(stage->fish.items);
    free(stage->crumbling.items);
    index_free(&stage->index);
    free(stage);
}

const Piece *stage_checkpoint(const Stage *stage, int32_t checkpoint)
{
    return stage_piece(stage, checkpoint ? stage->flags.items[checkpoint - 1] : stage->start);
}

Place stage_place(const Stage *stage, const Piece *piece)
{
    Scanner scanner = scanner_at(&stage->source, piece->line, NULL);
    return scan_place(&scanner, scan_peek(&scanner));
}

/* The cat stands on a slope by the middle of its feet, but on a ledge by their edge. Where a slope
 * comes up to a ledge, the ledge would be met half a body early, as a step. So that corner's
 * shoulder, the strip where only the edge of the feet is on it, is tilted to match the slope. */
static int32_t shoulder_grade(const Stage *stage, const Piece *piece, int side)
{
    /* No real corner has this many; the bound keeps a heap of slopes quick to load. */
    enum { MOST_SLOPES = 64 };
    const Physics *physics = &stage->physics;
    const Length x = side < 0 ? piece->box.left : piece->box.right;
    const Point corner = {x, piece_top_at(piece, x)};
    PieceQuery query = stage_query(stage, box_grown(box_at(corner), 0, physics->step_height, 0),
                                   KIND(PIECE_SLOPE));
    Grade steepest = 0;
    const Piece *slope;
    for (int seen = 0; seen < MOST_SLOPES && (slope = index_next(&query)); seen++) {
        const Grade toward = -side * piece_grade(slope);
        const bool outside = side < 0 ? slope->box.left < x : slope->box.right > x;
        if (!outside || toward <= 0 || toward > physics->climb_grade)
            continue;
        const Length above = piece_top_at(slope, x) - corner.y;
        if (above >= -physics->step_height && above <= mul_div(CAT_HALF_WIDTH, toward, GRADE_ONE))
            steepest = max64(steepest, toward);
    }
    return (int32_t)steepest;
}

void stage_use_feel(Stage *stage, const Feel *feel)
{
    stage->feel = *feel;
    stage->physics = physics_from_feel(feel);
    if (!(stage->kinds & KIND(PIECE_SLOPE)))
        return;
    for (size_t i = 0; i < stage->pieces.count; i++) {
        Piece *piece = &stage->pieces.items[i];
        if ((KIND(piece_kind(piece)) & KINDS_TERRAIN) && !piece_moves(piece)) {
            piece->shoulders[0] = shoulder_grade(stage, piece, -1);
            piece->shoulders[1] = shoulder_grade(stage, piece, 1);
        }
    }
}

/* A name that came from the file's can hold line ends, or be read as only a comment. */
static void write_name(Buffer *out, const char *name)
{
    char *shown = printable_copy(name);
    char *line = string_format("name %s", shown);
    Scanner scanner = {.start = line, .at = line + strlen("name"), .end = line + strlen(line)};
    if (scan_text(&scanner).length)
        buffer_format(out, "%s\n", line);
    free(shown);
    free(line);
}

void stage_write(Buffer *out, const Stage *stage)
{
    buffer_format(out, "format %d\n", FORMAT_VERSION);
    write_name(out, stage->name);
    if (stage->author)
        buffer_format(out, "author %s\n", stage->author);
    buffer_format(out, "theme %s\n", stage->theme);

    /* A feel that is not shipped is spelled out whole, since its file will not come along. */
    const bool shipped =
        word_find(word_from(stage->feel_name), NAMES_OF(feel_names, SHIPPED_FEELS)) >= 0;
    if (shipped)
        buffer_format(out, "feel %s\n", stage->feel_name);
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        if (!shipped || stage->feel.values[key] != stage->base_feel.values[key])
            feel_write_setting(out, key, stage->feel.values[key]);
    }
    if (stage->abyss != stage->lowest_surface - DEFAULT_ABYSS_DEPTH)
        buffer_format(out, "abyss %s\n", length_text(stage->abyss).text);
    if (stage->par)
        buffer_format(out, "par %s\n", number_text(ticks_to_milli(stage->par)).text);
    for (size_t i = 0; i < stage->pieces.count; i++) {
        piece_write(out, &stage->pieces.items[i].written);
        buffer_add_char(out, '\n');
    }
}
