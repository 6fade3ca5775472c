/* A writer of indented JSON. `key` is NULL inside an array and for the outermost value. */
#ifndef HOP_BASE_JSON_H
#define HOP_BASE_JSON_H

#include <stdbool.h>

#include "base/diagnostics.h"
#include "base/exact.h"

/* Starts as {0}; the caller frees `text`. */
typedef struct {
    Buffer text;
    int depth;
    bool after_value;
} Json;

/* `bracket` is the character itself: '{' or '[' to open, '}' or ']' to close. */
void json_open(Json *json, const char *key, char bracket);
void json_close(Json *json, char bracket);

/* NULL is written as null. */
void json_string(Json *json, const char *key, const char *value);
void json_number(Json *json, const char *key, Milli value);
void json_whole(Json *json, const char *key, int64_t value);
void json_bool(Json *json, const char *key, bool value);
void json_diagnostics(Json *json, const char *key, const Diagnostics *diagnostics);

#endif
