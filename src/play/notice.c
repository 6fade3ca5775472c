#include "play/notice.h"

#include "base/exact.h"

void notice_show(Notice *notice, bool bad, const char *format, ...)
{
    buffer_free(&notice->text);
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&notice->text, format, arguments);
    va_end(arguments);
    notice->bad = bad;
    /* Long enough to read. */
    notice->ticks_left = (int)min64(2 + (int64_t)notice->text.length / 10, 15) * TICKS_PER_SECOND;
}
