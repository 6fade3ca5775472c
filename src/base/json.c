#include "base/json.h"

#include <string.h>

#include "base/encoding.h"
#include "base/number.h"

static void begin_value(Json *json, const char *key)
{
    if (json->depth > 0)
        buffer_format(&json->text, "%s\n%*s", json->after_value ? "," : "", json->depth * 2, "");
    if (key)
        buffer_format(&json->text, "\"%s\": ", key);
    json->after_value = true;
}

static void add_literal(Json *json, const char *key, const char *literal)
{
    begin_value(json, key);
    buffer_add_string(&json->text, literal);
}

void json_open(Json *json, const char *key, char bracket)
{
    begin_value(json, key);
    buffer_add_char(&json->text, bracket);
    json->depth++;
    json->after_value = false;
}

void json_close(Json *json, char bracket)
{
    json->depth--;
    if (json->after_value)
        buffer_format(&json->text, "\n%*s", json->depth * 2, "");
    buffer_format(&json->text, "%c%s", bracket, json->depth == 0 ? "\n" : "");
    json->after_value = true;
}

void json_string(Json *json, const char *key, const char *value)
{
    add_literal(json, key, value ? "\"" : "null");
    if (!value)
        return;
    for (const char *end = value + strlen(value); value < end;) {
        const uint32_t character = utf8_next(&value, end);
        if (character == '"' || character == '\\')
            buffer_add_char(&json->text, '\\');
        if (character == '\n')
            buffer_add_string(&json->text, "\\n");
        else if (character_is_control(character))
            buffer_format(&json->text, "\\u%04x", (unsigned)character);
        else
            utf8_add(&json->text, character);
    }
    buffer_add_char(&json->text, '"');
}

void json_number(Json *json, const char *key, Milli value)
{
    add_literal(json, key, number_text(value).text);
}

void json_whole(Json *json, const char *key, int64_t value)
{
    add_literal(json, key, number_fixed(value, 0).text);
}

void json_bool(Json *json, const char *key, bool value)
{
    add_literal(json, key, value ? "true" : "false");
}

void json_diagnostics(Json *json, const char *key, const Diagnostics *diagnostics)
{
    json_open(json, key, '[');
    for (size_t i = 0; i < diagnostics->count; i++) {
        const Diagnostic *item = &diagnostics->items[i];
        json_open(json, NULL, '{');
        json_string(json, "severity", severity_name(item->severity));
        json_string(json, "file", item->file);
        json_whole(json, "line", item->line);
        json_whole(json, "column", item->column);
        json_string(json, "message", item->message);
        json_close(json, '}');
    }
    json_close(json, ']');
}
