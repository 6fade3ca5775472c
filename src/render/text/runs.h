/* A line of text, cut into the runs that can each be shaped as a whole. */
#ifndef HOP_RENDER_TEXT_RUNS_H
#define HOP_RENDER_TEXT_RUNS_H

#include "render/gfx/faces.h"
#include "ui/direction.h"

/* The rest of a longer line is left out. No screen is so wide. */
enum { LONGEST_LINE = 512 };

typedef enum {
    RUN_LETTERS,
    RUN_DIGIT, /* as wide as a zero */
    RUN_SYMBOL,
    RUN_MISSING, /* no font has it */
    RUN_INVISIBLE,
} TextRunKind;

typedef struct {
    const char *script;
    TextRunKind kind;
    int face;
    uint16_t first, end; /* of the line's characters */
    bool right_to_left;
} TextRun;

typedef struct {
    uint32_t characters[LONGEST_LINE]; /* as they are to be drawn */
    uint16_t ends[LONGEST_LINE];       /* of each in the text, in bytes */
    size_t length;
    TextRun runs[LONGEST_LINE]; /* from the left */
    size_t count;
} TextRuns;

/* Digits are runs of their own only with `even_digits`. */
void text_runs_find(TextRuns *line, Faces *faces, Word text, Flow flow, bool even_digits);

#endif
