/* What the two halves of the stage's reader share: stage_headings.c and stage_reader.c. */
#ifndef HOP_LEVEL_STAGE_READING_H
#define HOP_LEVEL_STAGE_READING_H

#include "level/stage_reader.h"

typedef enum {
    HEADING_NAME,
    HEADING_AUTHOR,
    HEADING_ID,
    HEADING_THEME,
    HEADING_MUSIC,
    HEADING_PLANTS,
    HEADING_ABYSS,
    HEADING_PAR,
    HEADING_UNLOCK,
    HEADING_REQUIRED,
    HEADING_FEEL,
    HEADING_SET,
    HEADING_FORMAT,
    HEADING_COUNT
} Heading;

extern const char *const stage_headings[HEADING_COUNT];
#define HEADING_NAMES NAMES_OF(stage_headings, HEADING_COUNT)

typedef struct {
    Stage *stage;
    const StageOptions *options;
    FeelChoice feel;
    int32_t heading_lines[HEADING_COUNT];
    int32_t first_lines[FIRST_ENDING]; /* also of lines with a mistake, or a misspelt word */
    int32_t format_line;
    PiecesInOrder lent;     /* the lender's */
    const Piece *next_lent; /* the first that is not above the line in hand; or NULL */
    bool has_abyss;         /* from a line with no mistake */
    bool stopped;           /* the rest of the lines are left unread */
} StageReading;

/* Reads what follows the heading's word. */
void stage_read_heading(StageReading *reader, Heading heading, Scanner *scanner, Word word);

/* Once every line has been read: notes where the headings are, and fills in those left out. */
void stage_complete_headings(const StageReading *reader);

#endif
