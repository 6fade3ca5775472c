/* A stage, as saves know it. A best time belongs to the course, whatever its stage is called.
 * Having finished, and the fish, also go by the file and its id, or by the pack and the id, so
 * they survive a change of course. */
#ifndef HOP_SAVE_STAGE_KEY_H
#define HOP_SAVE_STAGE_KEY_H

#include "base/host.h"
#include "level/course.h"

/* It owns its strings. Starts as {0}, which is no stage. */
typedef struct {
    Course course;
    char *id; /* in lower case, and escaped */
    /* Absolute; or from "levels/" or "stages/", so that the game and its data can be moved. It is
     * NULL in a record of format 1, until that has found its stage. */
    char *file;
    char *pack; /* its pack's id, spelt likewise, if that and its own tell it from all others */
    int32_t fish, sparks, par;
} StageKey;

typedef struct {
    const StageKey **items;
    size_t count, capacity;
} StageKeys;

/* It is in no pack until it is given one. */
StageKey stage_key(const Host *host, const Stage *stage);

/* By the id in a pack.txt, or NULL. */
void stage_key_set_pack(StageKey *key, const char *id);

StageKey stage_key_copy(const StageKey *key);
void stage_key_free(StageKey *key);

/* In lower case, but not escaped. For the caller to free. */
char *stage_key_plain_id(const StageKey *key);

/* As a stage would write it. */
bool stage_key_has_id(const StageKey *key, const char *id);

/* Whatever their courses. */
bool stage_key_same_stage(const StageKey *a, const StageKey *b);

/* The same, in any copy of one pack. */
bool stage_key_same_in_pack(const StageKey *a, const StageKey *b);

bool stage_key_file_exists(const Host *host, const StageKey *key);

/* Text as one word of a file: with %XX for each byte but letters, digits, "-" and those in `kept`.
 */
void escape_word(Buffer *out, const char *text, const char *kept);

/* A new string, or NULL if an escape is broken. */
char *unescape_word(Word word);

#endif
