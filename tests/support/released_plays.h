/* Random stages and plays of format 1, as scripts. Their hashes are pinned among the fixtures, so
 * no seed may ever give another text: this uses none of the game's tables, hashes or writers. */
#ifndef HOP_TESTS_SUPPORT_RELEASED_PLAYS_H
#define HOP_TESTS_SUPPORT_RELEASED_PLAYS_H

#include <stdint.h>

/* The caller frees it. */
char *released_play(uint64_t seed);

/* FNV-1a, a byte at a time from the lowest. A hash starts as RELEASED_HASH_START. */
uint64_t released_hash(uint64_t hash, int64_t value);

#define RELEASED_HASH_START UINT64_C(0xcbf29ce484222325)

#endif
