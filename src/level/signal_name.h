/* The word that a signal goes by. */
#ifndef HOP_LEVEL_SIGNAL_NAME_H
#define HOP_LEVEL_SIGNAL_NAME_H

#include "base/scanner.h"

#define FLIP_NAME "flip"

enum { LONGEST_SIGNAL_NAME = 24 }; /* in bytes */

typedef struct {
    char text[LONGEST_SIGNAL_NAME + 1];
} SignalName;

/* In one spelling, since letter case does not matter and "-" and "_" are the same. It is empty if
 * the word is too long. */
SignalName signal_name(Word word);

bool signal_name_read(Word *name, Scanner *scanner, const char *usage);

#endif
