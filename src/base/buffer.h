/* A growing run of bytes, always terminated once anything has been added. Starts as {0}. */
#ifndef HOP_BASE_BUFFER_H
#define HOP_BASE_BUFFER_H

#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && !defined(__MINGW32__)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

typedef struct {
    char *data;
    size_t length, capacity;
} Buffer;

void buffer_add(Buffer *buffer, const char *bytes, size_t length);
void buffer_add_char(Buffer *buffer, char byte);
void buffer_add_string(Buffer *buffer, const char *string);
void buffer_add_little_endian(Buffer *buffer, uint32_t value, int bytes);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

void buffer_copy(Buffer *to, const Buffer *from);
bool buffer_equals(const Buffer *a, const Buffer *b);

/* Never NULL. */
const char *buffer_string(const Buffer *buffer);

/* Hands the string to the caller and leaves the buffer empty. */
char *buffer_take(Buffer *buffer);
void buffer_free(Buffer *buffer);

/* A new string, for the caller to free. */
char *string_format(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
