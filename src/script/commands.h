/* Reads the lines of a script that do something, as against those that choose its stage. */
#ifndef HOP_SCRIPT_COMMANDS_H
#define HOP_SCRIPT_COMMANDS_H

#include "script/script.h"

/* Whether a line that starts with this word is one of them. */
bool command_knows_word(Word word);
const char *command_nearest_word(Word word);

/* Reads the rest of such a line, and adds its commands. */
void command_read(Script *script, Scanner *scanner, Word word);

#endif
