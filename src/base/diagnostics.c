#include "base/diagnostics.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/ignore.h"
#include "base/memory.h"
#include "base/path.h"

enum { EXCERPT_BEFORE = 80, EXCERPT_AFTER = 80 };

static void quote_line(Diagnostic *diagnostic, const char *line, int32_t offset)
{
    const char *end = line + strlen(line);
    const char *first = line;
    const char *at = line;
    diagnostic->column = 1;
    for (; at < end && at - line < offset; diagnostic->column++) {
        utf8_next(&at, end);
        if (diagnostic->caret < EXCERPT_BEFORE)
            diagnostic->caret++;
        else
            utf8_next(&first, end);
    }
    for (int i = 0; i < EXCERPT_AFTER && at < end; i++)
        utf8_next(&at, end);
    Buffer excerpt = {0};
    utf8_add_printable(&excerpt, first, (size_t)(at - first));
    diagnostic->excerpt = buffer_take(&excerpt);
}

/* Checks of the whole stage come after the line-by-line ones, but people read down the file. */
static void insert_in_line_order(Diagnostics *diagnostics, Diagnostic added)
{
    LIST_PUSH(diagnostics, added);
    for (Diagnostic *at = &diagnostics->items[diagnostics->count - 1]; at > diagnostics->items;
         at--) {
        if (at[-1].line <= added.line || strcmp(at[-1].file, added.file) != 0)
            break;
        at[0] = at[-1];
        at[-1] = added;
    }
}

void diagnose_v(Diagnostics *diagnostics, Severity severity, Place place, const char *format,
                va_list arguments)
{
    if (severity == SEVERITY_WARNING && ignore_is_on(source_line(place.source, place.line)))
        return;
    size_t *tally = severity == SEVERITY_ERROR ? &diagnostics->errors : &diagnostics->warnings;
    if (++*tally > DIAGNOSTICS_KEPT)
        return;
    Buffer message = {0};
    buffer_vformat(&message, format, arguments);
    Diagnostic diagnostic = {.severity = severity,
                             .file = printable_copy(place.source->path),
                             .message = printable_copy(buffer_string(&message)),
                             .line = place.line};
    buffer_free(&message);
    if (place.line > 0)
        quote_line(&diagnostic, source_line(place.source, place.line), place.offset);
    insert_in_line_order(diagnostics, diagnostic);
}

void diagnose(Diagnostics *diagnostics, Severity severity, Place place, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    diagnose_v(diagnostics, severity, place, format, arguments);
    va_end(arguments);
}

void diagnose_unreadable(Diagnostics *diagnostics, const Source *source, const char *problem)
{
    diagnose(diagnostics, SEVERITY_ERROR, (Place){source, 0, 0}, "cannot be read: %s", problem);
}

void diagnostics_add_all(Diagnostics *diagnostics, const Diagnostics *others)
{
    for (size_t i = 0; i < others->count; i++) {
        Diagnostic copy = others->items[i];
        copy.file = mem_copy_string(copy.file);
        copy.message = mem_copy_string(copy.message);
        copy.excerpt = copy.excerpt ? mem_copy_string(copy.excerpt) : NULL;
        insert_in_line_order(diagnostics, copy);
    }
    diagnostics->errors += others->errors;
    diagnostics->warnings += others->warnings;
}

const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        if (diagnostics->items[i].severity == SEVERITY_ERROR)
            return &diagnostics->items[i];
    }
    return NULL;
}

char *diagnostic_brief(const Diagnostic *item)
{
    return item->line
               ? string_format("%s, line %d: %s", path_name(item->file), item->line, item->message)
               : string_format("%s: %s", path_name(item->file), item->message);
}

const char *severity_name(Severity severity)
{
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

void diagnostics_print(const Diagnostics *diagnostics, FILE *stream)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *item = &diagnostics->items[i];
        const char *severity = severity_name(item->severity);
        if (item->line == 0) {
            fprintf(stream, "%s: %s: %s\n", item->file, severity, item->message);
            continue;
        }
        fprintf(stream, "%s:%d:%d: %s: %s\n", item->file, item->line, item->column, severity,
                item->message);
        if (item->excerpt[0])
            fprintf(stream, "    %s\n    %*s^\n", item->excerpt, item->caret, "");
    }
    size_t unshown = diagnostics->errors + diagnostics->warnings - diagnostics->count;
    if (unshown)
        fprintf(stream, "... and %zu more; mend these first\n", unshown);
    fflush(stream);
}

void diagnostics_free(Diagnostics *diagnostics)
{
    for (size_t i = 0; i < diagnostics->count; i++) {
        free(diagnostics->items[i].file);
        free(diagnostics->items[i].message);
        free(diagnostics->items[i].excerpt);
    }
    free(diagnostics->items);
    *diagnostics = (Diagnostics){0};
}
