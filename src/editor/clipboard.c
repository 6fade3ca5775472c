#include "editor/clipboard.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "level/stage_reader.h"
#include "level/stage_text.h"

bool clipboard_copy(const Editing *editing)
{
    const StageFile *file = editing->file;
    const size_t count = editing->selection.count;
    Buffer text = {0};
    for (size_t i = 0; i < count; i++)
        buffer_format(&text, "%s\n",
                      source_line(&file->stage->source, editing->selection.items[i]));
    const bool copied = count && file->host->copy_text(buffer_string(&text));
    if (copied)
        notice_show(file->notice, false, "Copied %d line%s.", (int)count, plural((int)count));
    else
        notice_show(file->notice, true, "Not copied: %s.",
                    count ? "the clipboard cannot be used" : "select something first");
    buffer_free(&text);
    return copied;
}

bool clipboard_cut(Editing *editing)
{
    const Host *host = editing->file->host;
    char *before = host->paste_text();
    const bool copied = clipboard_copy(editing);
    const bool cut = copied && editing_delete(editing);
    if (copied && !cut)
        host->copy_text(before);
    free(before);
    return cut;
}

typedef struct {
    Paths lines;
    Box box; /* round the pieces that have a place; inside out while there are none */
    size_t pieces, left_out;
} Clipping;

/* A chat puts code between fences, or between single backticks. */
static char *without_backticks(const char *line)
{
    const char *start = line + strspn(line, " \t");
    size_t length = strlen(start);
    while (length && strchr(" \t", start[length - 1]))
        length--;
    if (*start != '`' && (length < 3 || strncmp(start + length - 3, "```", 3) != 0))
        return mem_copy_string(line);
    const size_t opening = strspn(start, "`");
    while (length > opening && start[length - 1] == '`')
        length--;
    const bool only_a_language = opening >= 3 && !memchr(start, ' ', length);
    return mem_copy_text(start + opening, only_a_language ? 0 : length - opening);
}

static void read_line(Clipping *clipping, const Editing *editing, Scanner *scanner)
{
    const Word word = scan_word(scanner);
    const int kind = word_find(word, KIND_NAMES);
    PieceLine written;
    PieceSpans spans;
    if (word.length && !stage_knows_word(word)) {
        stage_report_unknown(scanner, word, NULL, "island");
    } else if (word.length && (kind < 0 || editing_line_of_only(editing, (TypeId)kind))) {
        clipping->left_out++;
    } else if (!word.length && strchr(scanner->start, '#')) {
        LIST_PUSH(&clipping->lines, mem_copy_string(scanner->start));
    } else if (word.length && piece_read(&written, (TypeId)kind, scanner, &spans)) {
        const Piece piece = piece_from_line(&written, 0);
        if (!piece_is(&piece, TRAIT_PLACELESS))
            clipping->box = box_union(clipping->box, piece.box);
        clipping->pieces++;
        LIST_PUSH(&clipping->lines, mem_copy_string(scanner->start));
    }
}

/* Returns false, having said why, at the first mistake. */
static bool read_clipping(Clipping *clipping, const Editing *editing, const Source *source)
{
    Diagnostics errors = {0};
    for (int32_t number = 1; number <= source_line_count(source) && !errors.errors; number++) {
        char *line = without_backticks(source_line(source, number));
        Scanner scanner = {source, &errors, 0, line, line, line + strlen(line)};
        read_line(clipping, editing, &scanner);
        if (errors.errors)
            notice_show(editing->file->notice, true, "Not pasted: in line %d of the clipboard, %s",
                        number, diagnostics_first_error(&errors)->message);
        free(line);
    }
    const bool good = !errors.errors;
    diagnostics_free(&errors);
    return good;
}

static void shift(Clipping *clipping, Position at, Milli grid)
{
    const Box box = clipping->box;
    if (box.left > box.right)
        return;
    const Position by =
        position_snapped((Position){at.x - length_to_milli(box.left + box.right) / 2,
                                    at.y - length_to_milli(box.bottom + box.top) / 2},
                         grid);
    for (char **line = clipping->lines.items; line < clipping->lines.items + clipping->lines.count;
         line++) {
        PieceLine piece;
        if (!stage_text_read_piece(*line, &piece))
            continue;
        piece = shape_moved(piece, by);
        char *moved = stage_text_change_piece(*line, &piece);
        if (moved) {
            free(*line);
            *line = moved;
        }
    }
}

static const char *reason_against(const Source *source, const Clipping *clipping)
{
    if (source->problem)
        return source->problem;
    if (clipping->pieces)
        return NULL;
    return clipping->left_out ? "the clipboard has only settings, a start or a windmill, and this "
                                "stage has its own"
                              : "the clipboard has no stage lines, such as \"island -3 3 0\"";
}

bool clipboard_paste(Editing *editing, const Position *at, Milli grid)
{
    Notice *notice = editing->file->notice;
    char *text = editing->file->host->paste_text();
    const size_t length = strlen(text);
    Source source = source_decode("", text, length > SOURCE_MAX_BYTES ? 0 : length);
    if (length > SOURCE_MAX_BYTES)
        source.problem = "the clipboard is over the limit of 16 MiB a stage";
    Clipping clipping = {.box = {INT64_MAX, INT64_MIN, INT64_MAX, INT64_MIN}};
    bool done = read_clipping(&clipping, editing, &source);
    if (done && reason_against(&source, &clipping)) {
        notice_show(notice, true, "Not pasted: %s.", reason_against(&source, &clipping));
        done = false;
    }
    if (done && at)
        shift(&clipping, *at, grid);
    editing_begin_gesture(editing);
    done = done && editing_add_lines(editing, &clipping.lines);
    if (done)
        notice_show(notice, false, "Pasted %d piece%s.%s", (int)clipping.pieces,
                    plural((int)clipping.pieces),
                    clipping.left_out ? " The stage keeps its own settings, start and windmill."
                                      : "");
    paths_free(&clipping.lines);
    source_free(&source);
    free(text);
    return done;
}
