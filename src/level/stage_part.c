#include "level/stage_part.h"

#include <stdlib.h>

#include "base/memory.h"
#include "level/piece_line.h"

typedef struct {
    const Piece *was; /* NULL for a line that stays as it is */
    bool kept;
    TypeId kind;
} Rewrite;

static void keep_as(Rewrite *lines, const Piece *piece, TypeId kind)
{
    lines[piece->line] = (Rewrite){piece, true, kind};
}

static void leave_out(Rewrite *lines, const Piece *piece)
{
    lines[piece->line] = (Rewrite){.was = piece};
}

static void write_line(Buffer *text, const Source *source, int32_t line, Rewrite rewrite)
{
    Scanner scanner = scanner_at(source, line, NULL);
    if (rewrite.kept) {
        PieceLine written = rewrite.was->written;
        written.kind = rewrite.kind;
        piece_write(text, &written);
    } else if (!rewrite.was && !word_is(scan_word(&scanner), "par")) {
        buffer_add_string(text, source_line(source, line));
    }
    buffer_add_char(text, '\n');
}

Stage *stage_part(const Stage *whole, int32_t from, int32_t to, const StageOptions *options)
{
    const int32_t line_count = source_line_count(&whole->source);
    const int32_t flags = (int32_t)whole->flags.count;
    Rewrite *lines = mem_alloc((size_t)line_count + 1, sizeof *lines);
    for (size_t slot = 0; slot < whole->fish.count; slot++)
        leave_out(lines, stage_piece(whole, whole->fish.items[slot]));
    for (int32_t checkpoint = 0; checkpoint <= flags; checkpoint++) {
        if (checkpoint < from || checkpoint > to)
            leave_out(lines, stage_checkpoint(whole, checkpoint));
    }
    keep_as(lines, stage_checkpoint(whole, from), PIECE_START);
    if (to <= flags) {
        leave_out(lines, stage_piece(whole, whole->finish));
        keep_as(lines, stage_checkpoint(whole, to), PIECE_WINDMILL);
    }
    Buffer text = {0};
    for (int32_t line = 1; line <= line_count; line++)
        write_line(&text, &whole->source, line, lines[line]);
    Stage *part = stage_from_bytes(whole->source.path, text.data, text.length, options);
    buffer_free(&text);
    free(lines);
    return part;
}
