/* What setting text needs to know of a character. The ranges are Unicode's, in broad strokes. */
#ifndef HOP_UI_CHARACTERS_H
#define HOP_UI_CHARACTERS_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    FLOW_NEUTRAL, /* spaces, punctuation and symbols go with their neighbours */
    FLOW_LEFT_TO_RIGHT,
    FLOW_RIGHT_TO_LEFT,
    FLOW_DIGIT,
} Flow;

Flow character_flow(uint32_t character);

/* Its script's ISO 15924 name. Those that need no special shaping all count as "Latn". */
const char *character_script(uint32_t character);

/* An accent, vowel sign or joiner, which is never parted from the character before it. */
bool character_is_mark(uint32_t character);

/* It only steers how others are set, so no font need have it. */
bool character_is_invisible(uint32_t character);

/* Whether a line may end between the two. */
bool characters_may_part(uint32_t before, uint32_t after);

#endif
