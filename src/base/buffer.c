#include "base/buffer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* Lengthens the buffer and returns the new part. */
static char *extend(Buffer *buffer, size_t length)
{
    buffer->data = mem_reserve(buffer->data, &buffer->capacity, buffer->length + length + 1, 1);
    buffer->length += length;
    buffer->data[buffer->length] = '\0';
    return buffer->data + buffer->length - length;
}

void buffer_add(Buffer *buffer, const char *bytes, size_t length)
{
    char *room = extend(buffer, length);
    if (length)
        memcpy(room, bytes, length);
}

void buffer_add_char(Buffer *buffer, char byte)
{
    *extend(buffer, 1) = byte;
}

void buffer_add_little_endian(Buffer *buffer, uint32_t value, int bytes)
{
    for (int i = 0; i < bytes; i++)
        buffer_add_char(buffer, (char)(value >> 8 * i & 0xff));
}

void buffer_add_string(Buffer *buffer, const char *string)
{
    buffer_add(buffer, string, strlen(string));
}

void buffer_vformat(Buffer *buffer, const char *format, va_list arguments)
{
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    if (length > 0)
        vsnprintf(extend(buffer, (size_t)length), (size_t)length + 1, format, arguments);
}

void buffer_format(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(buffer, format, arguments);
    va_end(arguments);
}

void buffer_copy(Buffer *to, const Buffer *from)
{
    to->length = 0;
    buffer_add(to, buffer_string(from), from->length);
}

bool buffer_equals(const Buffer *a, const Buffer *b)
{
    return a->length == b->length && memcmp(buffer_string(a), buffer_string(b), a->length) == 0;
}

const char *buffer_string(const Buffer *buffer)
{
    return buffer->data ? buffer->data : "";
}

char *buffer_take(Buffer *buffer)
{
    char *string = buffer->data ? buffer->data : mem_alloc(1, 1);
    *buffer = (Buffer){0};
    return string;
}

void buffer_free(Buffer *buffer)
{
    free(buffer->data);
    *buffer = (Buffer){0};
}

char *string_format(const char *format, ...)
{
    Buffer buffer = {0};
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&buffer, format, arguments);
    va_end(arguments);
    return buffer_take(&buffer);
}
