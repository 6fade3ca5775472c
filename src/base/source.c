#include "base/source.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"

const char *file_read(const char *path, Buffer *bytes)
{
    bool standard_input = strcmp(path, "-") == 0;
    FILE *file = standard_input ? stdin : fopen(path, "rb");
    if (!file)
        return errno == ENOENT ? "there is no such file; check its name and folder"
                               : strerror(errno);

    char block[16384];
    while (bytes->length <= SOURCE_MAX_BYTES && !feof(file) && !ferror(file))
        buffer_add(bytes, block, fread(block, 1, sizeof block, file));
    const char *problem = ferror(file) ? strerror(errno) : NULL;
    if (bytes->length > SOURCE_MAX_BYTES)
        problem = "it is over the limit of 16 MiB a file; split it into smaller ones";
    if (!standard_input)
        fclose(file);
    return problem;
}

bool file_exists(const char *path)
{
    FILE *file = fopen(path, "rb");
    if (file)
        fclose(file);
    return file != NULL;
}

Source source_read(const char *path)
{
    Buffer bytes = {0};
    const char *problem = file_read(path, &bytes);
    const char *name = strcmp(path, "-") == 0 ? "<stdin>" : path;
    const Source source = problem ? (Source){.path = mem_copy_string(name), .problem = problem}
                                  : source_decode(name, buffer_string(&bytes), bytes.length);
    buffer_free(&bytes);
    return source;
}

/* How many bytes from there on are printable ASCII, as nearly all are. */
static size_t plain_length(Encoding encoding, const char *at, const char *end)
{
    const char *first = at;
    while (encoding == ENCODING_UTF8 && at < end && *at >= ' ' && *at <= '~')
        at++;
    return (size_t)(at - first);
}

/* Returns NULL, or the problem. */
static const char *split_lines(Source *source, const char *bytes, size_t length)
{
    if (length >= 5 && memcmp(bytes, "{\\rtf", 5) == 0)
        return "it is rich text; save it as plain text";

    const Encoding encoding = encoding_detect(bytes, length);
    Buffer text = {0};
    bool line_open = false;
    uint32_t previous = 0;
    for (const char *at = bytes, *end = bytes + length; at < end;) {
        const uint32_t character = encoding_next(encoding, &at, end);
        const bool skipped = (character == '\n' && previous == '\r') ||
                             (character == BYTE_ORDER_MARK && previous == 0) ||
                             (character == DOS_END_OF_FILE && at == end);
        previous = character;
        if (character == 0) {
            buffer_free(&text);
            source->line_starts.count = 0;
            return "it is not a text file; save it as plain text, in UTF-8 or UTF-16";
        }
        if (skipped)
            continue;
        if (!line_open)
            LIST_PUSH(&source->line_starts, (uint32_t)text.length);
        line_open = character != '\r' && character != '\n';
        utf8_add(&text, line_open ? character : 0);
        const size_t plain = line_open ? plain_length(encoding, at, end) : 0;
        buffer_add(&text, at, plain);
        at += plain;
    }
    source->length = text.length;
    source->text = buffer_take(&text);
    return NULL;
}

Source source_decode(const char *path, const char *bytes, size_t length)
{
    Source source = {.path = mem_copy_string(path)};
    source.problem = split_lines(&source, bytes, length);
    return source;
}

int32_t source_line_count(const Source *source)
{
    return (int32_t)source->line_starts.count;
}

const char *source_line(const Source *source, int32_t line)
{
    if (line < 1 || line > source_line_count(source))
        return "";
    return source->text + source->line_starts.items[line - 1];
}

Source source_copy(const Source *source)
{
    Source copy = {.path = mem_copy_string(source->path),
                   .text = mem_copy_text(source->text, source->length),
                   .length = source->length};
    for (size_t i = 0; i < source->line_starts.count; i++)
        LIST_PUSH(&copy.line_starts, source->line_starts.items[i]);
    return copy;
}

void source_free(Source *source)
{
    free(source->path);
    free(source->text);
    free(source->line_starts.items);
    *source = (Source){0};
}
