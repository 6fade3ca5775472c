#include "base/notice.h"

#include <stdlib.h>

#include "base/exact.h"

PRINTF_LIKE(3, 0)
static void show(Notice *notice, bool bad, const char *format, va_list arguments)
{
    buffer_vformat(&notice->text, format, arguments);
    notice->bad = bad;
    notice->lasting = false;
    notice->count++;
    /* Long enough to read. */
    notice->ticks_left = (int)min64(2 + (int64_t)notice->text.length / 10, 15) * TICKS_PER_SECOND;
}

void notice_show(Notice *notice, bool bad, const char *format, ...)
{
    buffer_free(&notice->text);
    va_list arguments;
    va_start(arguments, format);
    show(notice, bad, format, arguments);
    va_end(arguments);
}

void notice_show_error(Notice *notice, const Diagnostics *diagnostics)
{
    const Diagnostic *error = diagnostics_first_error(diagnostics);
    char *text = error ? diagnostic_brief(error) : NULL;
    if (text)
        notice_show(notice, true, "%s", text);
    free(text);
}

void notice_add(Notice *notice, const char *format, ...)
{
    if (notice->bad && notice->ticks_left)
        buffer_add_char(&notice->text, ' ');
    else
        buffer_free(&notice->text);
    va_list arguments;
    va_start(arguments, format);
    show(notice, true, format, arguments);
    va_end(arguments);
    notice->lasting = true;
}

void notice_dismiss(Notice *notice)
{
    if (!notice->lasting)
        notice->ticks_left = 0;
}
