/* A stretch of a line, and the matching of it against the words that a reader knows. */
#ifndef HOP_BASE_WORD_H
#define HOP_BASE_WORD_H

#include <stdbool.h>
#include <stddef.h>

#include "base/buffer.h"

typedef struct {
    const char *text;
    size_t length;
} Word;

Word word_from(const char *string);

/* The case of the letters a to z does not matter, and "-" and "_" are the same. */
bool word_is(Word word, const char *name);

/* Whether it is exactly that many hex digits. */
bool word_read_hex(Word word, size_t digits, uint64_t *value);

/* The `name` member of each row of a table, or each string of an array. */
typedef struct {
    const char *const *first;
    size_t count, stride;
} Names;

#define NAMES_IN(table, rows) ((Names){&(table)[0].name, (rows), sizeof(table)[0]})
#define NAMES_OF(array, rows) ((Names){(array), (rows), sizeof(array)[0]})

/* The row that has this name, or -1. */
int word_find(Word word, Names names);

/* The name that `word` is likeliest a slip for, or NULL. Pass the answer for one table as `rival`
 * to search another. */
const char *word_nearest(Word word, Names names, const char *rival);

void word_add_list(Buffer *message, Names names, const char *before_last);

/* `did you mean "x"?`, or failing that `use a, b or c`. The caller frees it. */
char *word_advice(Word word, Names names);

typedef struct {
    char text[64];
} WordText;

/* Cut short to fit in a message. */
WordText word_text(Word word);

#endif
