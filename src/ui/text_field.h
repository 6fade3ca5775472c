/* One line of text being typed. Starts as {0}, which is closed. */
#ifndef HOP_UI_TEXT_FIELD_H
#define HOP_UI_TEXT_FIELD_H

#include "base/buffer.h"
#include "input/input.h"
#include "ui/characters.h"

typedef struct {
    const char *title; /* NULL when it is closed */
    Buffer text;
    size_t cursor;     /* in bytes */
    bool selected;     /* all of it, so that typing replaces it */
    Buffer unfinished; /* an input method's, which will go in at the cursor */
    size_t unfinished_cursor;
} TextField;

/* The part around the cursor, with any unfinished text in its place. All are in its bytes. */
typedef struct {
    Buffer text;
    size_t cursor, unfinished_from, unfinished_to;
    bool selected;
    Flow flow;
} FieldExcerpt;

void text_field_open(TextField *field, const char *title, const char *text, size_t length,
                     bool selected);
void text_field_close(TextField *field);

/* Takes typed text and the editing keys. It returns false for Enter and Esc, which are the owner's
 * unless there is unfinished text. */
bool text_field_input(TextField *field, const Input *input);

/* Takes unfinished text as it stands. */
void text_field_finish(TextField *field);

/* The caller frees its text. */
FieldExcerpt text_field_excerpt(const TextField *field);

#endif
