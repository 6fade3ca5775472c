/* Errors and warnings about files, collected so that all can be shown at once: on a terminal, in
 * the window or as JSON. Starts as {0}. */
#ifndef HOP_BASE_DIAGNOSTICS_H
#define HOP_BASE_DIAGNOSTICS_H

#include <stdio.h>

#include "base/source.h"

/* Past this many, messages are only counted: the file is surely not what it was taken for. */
#define DIAGNOSTICS_KEPT 1000

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    const Source *source;
    int32_t line;   /* 0 for the file as a whole */
    int32_t offset; /* in bytes, along the line */
} Place;

typedef struct {
    Severity severity;
    char *file, *message;
    int32_t line, column; /* from 1, in characters; 0 for the file as a whole */
    char *excerpt;        /* the line, or the part of a long one that is around the column */
    int32_t caret;        /* characters of the excerpt that come before the column */
} Diagnostic;

typedef struct {
    Diagnostic *items; /* in line order within each run about one file */
    size_t count, capacity;
    size_t errors, warnings;
} Diagnostics;

/* A warning about a line that asks for none (ignore.h) is dropped, and not counted. */
void diagnose(Diagnostics *diagnostics, Severity severity, Place place, const char *format, ...)
    PRINTF_LIKE(4, 5);
void diagnose_v(Diagnostics *diagnostics, Severity severity, Place place, const char *format,
                va_list arguments) PRINTF_LIKE(4, 0);

void diagnose_unreadable(Diagnostics *diagnostics, const Source *source, const char *problem);

/* Whether there are so many errors that a reader may as well stop. */
static inline bool diagnostics_overflow(const Diagnostics *diagnostics)
{
    return diagnostics->errors > 10 * (size_t)DIAGNOSTICS_KEPT;
}

/* Adds copies of another list's messages, each at its place in line order. */
void diagnostics_add_all(Diagnostics *diagnostics, const Diagnostics *others);

/* NULL if there is none. */
const Diagnostic *diagnostics_first_error(const Diagnostics *diagnostics);

/* "mine.level, line 3: ...", for the window. The caller frees it. */
char *diagnostic_brief(const Diagnostic *item);

const char *severity_name(Severity severity);
void diagnostics_print(const Diagnostics *diagnostics, FILE *stream);
void diagnostics_free(Diagnostics *diagnostics);

#endif
