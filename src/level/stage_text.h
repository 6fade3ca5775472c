/* Rewrites a stage's lines so that only what changed is different: the spacing, the spelling of
 * the other numbers and the comment all stay. New strings are the caller's to free. */
#ifndef HOP_LEVEL_STAGE_TEXT_H
#define HOP_LEVEL_STAGE_TEXT_H

#include "level/line_edits.h"
#include "level/stage.h"

/* Reads one line as a piece. Its text points into `line`. */
bool stage_text_read_piece(const char *line, PieceLine *piece);

/* `line`, which is a piece's, made to say `piece`. NULL if no line can, as when its text would
 * read as a comment. */
char *stage_text_change_piece(const char *line, const PieceLine *piece);

/* Each adds the edit that makes the stage's line of that kind say `value`, or adds such a line. */
void stage_text_set_heading(LineEdits *edits, const Source *source, const char *word,
                            const char *value);
void stage_text_set_feel_key(LineEdits *edits, const Source *source, FeelKey key, Milli value);

#endif
