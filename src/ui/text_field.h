/* One line of text being typed. Starts as {0}, which is closed. */
#ifndef HOP_UI_TEXT_FIELD_H
#define HOP_UI_TEXT_FIELD_H

#include "base/buffer.h"
#include "input/input.h"

typedef struct {
    const char *title; /* NULL when it is closed */
    Buffer text;
    size_t cursor; /* in bytes */
    bool selected; /* all of it, so that typing replaces it */
} TextField;

void text_field_open(TextField *field, const char *title, const char *text, size_t length,
                     bool selected);
void text_field_close(TextField *field);

/* Takes typed text and the editing keys. Enter and Esc are the owner's. */
void text_field_input(TextField *field, const Input *input);

#endif
