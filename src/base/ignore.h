/* The comment `# check: ignore`, by which a maker silences the warnings about a line. Letter case
 * and spaces do not matter. */
#ifndef HOP_BASE_IGNORE_H
#define HOP_BASE_IGNORE_H

#include <stdbool.h>

#define IGNORE_COMMENT "# check: ignore"

/* Whether the text begins with those words, after any spaces. */
bool ignore_begins(const char *text, const char *end);

/* Whether they come anywhere after a # on the line. */
bool ignore_is_on(const char *line);

#endif
