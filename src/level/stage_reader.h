/* From text to a Stage. Every mistake is reported in one pass; a stage with an error is NULL. */
#ifndef HOP_LEVEL_STAGE_READER_H
#define HOP_LEVEL_STAGE_READER_H

#include "level/stage.h"

/* How a message begins that stands at the last line only because a line is missing. */
#define STAGE_LACKS "the stage has "

/* A `feel` line and `set` lines: a stage's own, or a script's, which then go on top. */
typedef struct {
    Word name;
    Place place; /* its line is 0 when no feel is named */
    Feel settings;
} FeelChoice;

typedef struct {
    const char *assets; /* the folder that holds the shipped feels, themes and props */
    Diagnostics *diagnostics;
    const FeelChoice *override; /* or NULL */
    /* For a script that holds its stage: says which lines are not the stage's. Or NULL. */
    bool (*is_foreign)(Word first);
    FindFiles *find_files; /* to suggest the name of a theme, tune or prop; or NULL */
    bool undressed;        /* it will not be shown, so those files are left unread */
    /* For the editor: a stage with errors is made of the lines that have none. It is NULL only if
     * it is no text, or of a newer format, or if the game's own files are broken. */
    bool forgiving;
    /* A stage of the same path, none of whose `files` has changed since it was read; or NULL. Its
     * props, and the pieces on lines that are as they were, are then not read again. */
    const Stage *lender;
} StageOptions;

Stage *stage_load(const char *path, const StageOptions *options);
Stage *stage_from_bytes(const char *path, const char *bytes, size_t length,
                        const StageOptions *options);

/* The stage takes the source over, also when it fails. */
Stage *stage_from_source(Source source, const StageOptions *options);

/* Reads what follows the word "feel". */
bool feel_choice_read(FeelChoice *choice, Scanner *scanner, Word keyword);

/* Whether a stage line can start with this word. */
bool stage_knows_word(Word word);

/* Reports a line's unknown first word. It suggests the nearer of a stage word and `rival`, and
 * failing both gives `example`. */
void stage_report_unknown(const Scanner *scanner, Word word, const char *rival,
                          const char *example);

#endif
