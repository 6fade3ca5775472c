#include "level/line_edits.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/exact.h"
#include "base/memory.h"

typedef struct {
    const char *start, *text_end, *end; /* the line end lies between the last two */
} RawLine;

typedef struct {
    Buffer out;
    Encoding encoding;
    bool windows_1252;
    RawLine model; /* whose line end new lines get */
    bool unended;  /* the last line written has none */
} Writer;

void line_edits_add(LineEdits *edits, int32_t line, LineChange change, char *text)
{
    LineEdit edit = {.line = line, .change = change, .order = edits->count};
    edit.text = text;
    LIST_PUSH(edits, edit);
}

static int in_file_order(const void *first, const void *second)
{
    const LineEdit *a = first;
    const LineEdit *b = second;
    if (a->line != b->line)
        return sign64(a->line - b->line);
    return a->change != b->change ? (int)a->change - (int)b->change
                                  : sign64((int64_t)a->order - (int64_t)b->order);
}

static RawLine read_line(Encoding encoding, const char *at, const char *end)
{
    RawLine line = {at, at, at};
    for (uint32_t character = 0; character != '\n' && character != '\r'; line.end = at) {
        line.text_end = at;
        if (at == end)
            return (RawLine){line.start, end, end};
        character = encoding_next(encoding, &at, end);
        const char *after = at;
        if (character == '\r' && at < end && encoding_next(encoding, &after, end) == '\n')
            at = after;
    }
    return line;
}

static void write_text(Writer *writer, const char *text)
{
    for (const char *end = text + strlen(text); text < end;)
        encoding_add(&writer->out, writer->encoding, writer->windows_1252, utf8_next(&text, end));
}

static void write_line_end(Writer *writer)
{
    if (writer->model.end > writer->model.text_end)
        buffer_add(&writer->out, writer->model.text_end,
                   (size_t)(writer->model.end - writer->model.text_end));
    else
        write_text(writer, "\n");
}

/* After a last line with no end, the new last line has none either. */
static void add_line(Writer *writer, const char *text)
{
    if (writer->unended)
        write_line_end(writer);
    write_text(writer, text);
    if (!writer->unended)
        write_line_end(writer);
}

static void write_line(Writer *writer, RawLine line, const LineEdit *edit)
{
    if (edit && edit->change == LINE_REMOVE)
        return;
    if (edit)
        write_text(writer, edit->text);
    const char *kept = edit ? line.text_end : line.start;
    buffer_add(&writer->out, kept, (size_t)(line.end - kept));
    writer->unended = line.end == line.text_end;
}

/* What comes before the first line and after the last: a byte-order mark, and a DOS end mark. */
static void find_text(Encoding encoding, const char **start, const char **end)
{
    const char *after = *start;
    if (*start < *end && encoding_next(encoding, &after, *end) == BYTE_ORDER_MARK)
        *start = after;
    if (encoding == ENCODING_UTF8 && *start < *end && (*end)[-1] == DOS_END_OF_FILE)
        --*end;
}

Buffer line_edits_apply(LineEdits *edits, const Buffer *file)
{
    const char *bytes = buffer_string(file);
    const char *at = bytes;
    const char *end = bytes + file->length;
    Writer writer = {.encoding = encoding_detect(bytes, file->length),
                     .windows_1252 = !utf8_is_valid(bytes, file->length)};
    find_text(writer.encoding, &at, &end);
    writer.model = read_line(writer.encoding, at, end);
    buffer_add(&writer.out, bytes, (size_t)(at - bytes));
    if (edits->count > 1)
        qsort(edits->items, edits->count, sizeof *edits->items, in_file_order);

    size_t next = 0;
    for (int32_t number = 0; number == 0 || at < end; number++) {
        const bool changed = next < edits->count && edits->items[next].line == number &&
                             edits->items[next].change != LINE_ADD_AFTER;
        if (number > 0) {
            const RawLine line = read_line(writer.encoding, at, end);
            write_line(&writer, line, changed ? &edits->items[next] : NULL);
            at = line.end;
        }
        for (; next < edits->count && edits->items[next].line == number; next++) {
            if (edits->items[next].change == LINE_ADD_AFTER)
                add_line(&writer, edits->items[next].text);
        }
    }
    buffer_add(&writer.out, end, (size_t)(bytes + file->length - end));
    for (size_t i = 0; i < edits->count; i++)
        free(edits->items[i].text);
    free(edits->items);
    *edits = (LineEdits){0};
    return writer.out;
}
