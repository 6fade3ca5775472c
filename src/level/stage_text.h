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

/* What a piece's line says after its "#"; and the line with that changed, or with none. */
Word stage_text_note(const char *line);
char *stage_text_change_note(const char *line, const char *note);

/* Each adds the edit that makes the stage's line of that kind say `value`, or adds such a line. */
void stage_text_set_heading(LineEdits *edits, const Source *source, const char *word,
                            const char *value);
void stage_text_set_feel_key(LineEdits *edits, const Source *source, FeelKey key, Milli value);

/* The last line that begins with that word, and then that key unless it is NULL; or 0. */
int32_t stage_text_find_heading(const Source *source, const char *word, const char *key);

/* Removes every such line, but for its comment. */
void stage_text_remove_heading(LineEdits *edits, const Source *source, const char *word,
                               const char *key);

#endif
