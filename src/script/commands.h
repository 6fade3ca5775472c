/* Reads the lines of a script that do something, as against those that choose its stage. */
#ifndef HOP_SCRIPT_COMMANDS_H
#define HOP_SCRIPT_COMMANDS_H

#include "script/script.h"

/* The words that start them. */
Names command_names(void);

/* Reads the rest of such a line, and adds its commands. */
void command_read(Script *script, Scanner *scanner, Word word);

#endif
