#include "ui/text_field.h"

#include <string.h>

#include "base/encoding.h"

void text_field_open(TextField *field, const char *title, const char *text, size_t length,
                     bool selected)
{
    text_field_close(field);
    *field = (TextField){.title = title, .cursor = length, .selected = selected};
    buffer_add(&field->text, text, length);
}

void text_field_close(TextField *field)
{
    buffer_free(&field->text);
    *field = (TextField){0};
}

static size_t beside_cursor(const TextField *field, int direction)
{
    size_t at = field->cursor;
    const size_t limit = direction < 0 ? 0 : field->text.length;
    while (at != limit) {
        at = direction < 0 ? at - 1 : at + 1;
        if (((uint8_t)field->text.data[at] & 0xc0) != 0x80)
            break;
    }
    return at;
}

static void replace(TextField *field, size_t from, size_t to, const char *typed)
{
    if (field->selected) {
        from = 0;
        to = field->text.length;
    }
    Buffer text = {0};
    buffer_add(&text, field->text.data, from);
    utf8_add_printable(&text, typed, strcspn(typed, "\r\n"));
    field->cursor = text.length;
    buffer_add_string(&text, field->text.data + to);
    buffer_free(&field->text);
    field->text = text;
    field->selected = false;
}

static void move_to(TextField *field, size_t cursor)
{
    field->cursor = cursor;
    field->selected = false;
}

void text_field_input(TextField *field, const Input *input)
{
    if (input->kind == INPUT_TEXT)
        replace(field, field->cursor, field->cursor, input->text);
    if (input->kind != INPUT_KEY || !input->down)
        return;
    if (input->key == KEY_BACKSPACE)
        replace(field, beside_cursor(field, -1), field->cursor, "");
    else if (input->key == KEY_DELETE)
        replace(field, field->cursor, beside_cursor(field, 1), "");
    else if (input->key == KEY_LEFT || input->key == KEY_RIGHT)
        move_to(field, beside_cursor(field, input->key == KEY_LEFT ? -1 : 1));
    else if (input->key == KEY_HOME || input->key == KEY_END)
        move_to(field, input->key == KEY_HOME ? 0 : field->text.length);
    else if (input->control && input->letter == 'a')
        field->selected = true;
}
