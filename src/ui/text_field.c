#include "ui/text_field.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "ui/direction.h"

/* In characters on each side of the cursor: more than a field is wide. */
enum { EXCERPT_REACH = 200 };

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
    buffer_free(&field->unfinished);
    *field = (TextField){0};
}

/* That many characters on, or back, as far as there are any. */
static size_t stepped(const Buffer *text, size_t at, int steps)
{
    const size_t limit = steps < 0 ? 0 : text->length;
    for (int left = abs(steps); left && at != limit;) {
        at = steps < 0 ? at - 1 : at + 1;
        left -= ((uint8_t)text->data[at] & 0xc0) != 0x80;
    }
    return at;
}

static bool is_mark_at(const Buffer *text, size_t at)
{
    const char *rest = text->data + at;
    return at && at < text->length &&
           character_is_mark(utf8_next(&rest, text->data + text->length));
}

/* The cursor never comes between a letter and its accents. */
static size_t beside_cursor(const TextField *field, int direction)
{
    size_t at = stepped(&field->text, field->cursor, direction);
    while (is_mark_at(&field->text, at))
        at = stepped(&field->text, at, direction);
    return at;
}

static Flow flow_of(const Buffer *text)
{
    return text_flow((Word){buffer_string(text), text->length});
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

static void compose(TextField *field, const char *text, int caret)
{
    buffer_free(&field->unfinished);
    utf8_add_printable(&field->unfinished, text, strcspn(text, "\r\n"));
    field->unfinished_cursor =
        caret < 0 ? field->unfinished.length : stepped(&field->unfinished, 0, caret);
}

static void press_key(TextField *field, const Input *input)
{
    const Key onward = flow_of(&field->text) == FLOW_RIGHT_TO_LEFT ? KEY_LEFT : KEY_RIGHT;
    if (input->key == KEY_BACKSPACE) /* an accent by itself, so that a wrong one can be mended */
        replace(field, stepped(&field->text, field->cursor, -1), field->cursor, "");
    else if (input->key == KEY_DELETE)
        replace(field, field->cursor, beside_cursor(field, 1), "");
    else if (input->key == KEY_LEFT || input->key == KEY_RIGHT)
        move_to(field, beside_cursor(field, input->key == onward ? 1 : -1));
    else if (input->key == KEY_HOME || input->key == KEY_END)
        move_to(field, input->key == KEY_HOME ? 0 : field->text.length);
    else if (input->control && input->letter == 'a')
        field->selected = true;
}

bool text_field_input(TextField *field, const Input *input)
{
    const Key key = input_pressed(input);
    if (input->kind == INPUT_TEXT) {
        compose(field, "", 0);
        replace(field, field->cursor, field->cursor, input->text);
    } else if (input->kind == INPUT_COMPOSING) {
        compose(field, input->text, input->caret);
    } else if (field->unfinished.length) {
        /* Some systems pass on the keys that their input method has used. */
        if (key == KEY_ESCAPE || input->kind == INPUT_FOCUS_LOST)
            compose(field, "", 0);
    } else if (key == KEY_ENTER || key == KEY_ESCAPE) {
        return false;
    } else if (input->kind == INPUT_KEY && input->down) {
        press_key(field, input);
    }
    return true;
}

void text_field_finish(TextField *field)
{
    if (field->unfinished.length)
        replace(field, field->cursor, field->cursor, field->unfinished.data);
    compose(field, "", 0);
}

static void add_between(Buffer *to, const Buffer *text, size_t from, size_t end)
{
    buffer_add(to, buffer_string(text) + from, end - from);
}

FieldExcerpt text_field_excerpt(const TextField *field)
{
    const bool replaced = field->selected && field->unfinished.length;
    const int reach = replaced ? 0 : EXCERPT_REACH;
    const Buffer *text = &field->text;
    FieldExcerpt excerpt = {.selected = field->selected && !replaced,
                            .flow = replaced || !text->length ? FLOW_NEUTRAL : flow_of(text)};
    add_between(&excerpt.text, text, stepped(text, field->cursor, -reach), field->cursor);
    excerpt.unfinished_from = excerpt.text.length;
    excerpt.cursor = excerpt.text.length + field->unfinished_cursor;
    add_between(&excerpt.text, &field->unfinished, 0, field->unfinished.length);
    excerpt.unfinished_to = excerpt.text.length;
    add_between(&excerpt.text, text, field->cursor, stepped(text, field->cursor, reach));
    return excerpt;
}
