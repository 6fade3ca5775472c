/* Mixing of bits, for hash tables and for randomness that is the same on every run. */
#ifndef HOP_BASE_HASH_H
#define HOP_BASE_HASH_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

static inline uint64_t hash_mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    hash = (hash ^ hash >> 32) * UINT64_C(0xd6e8feb86659fd93);
    return hash ^ hash >> 29;
}

static inline uint64_t hash_values(uint64_t hash, const int64_t *values, size_t count)
{
    hash = hash_mix(0, hash); /* or small seeds would cancel against small values */
    for (size_t i = 0; i < count; i++)
        hash = hash_mix(hash, (uint64_t)values[i]);
    return hash;
}

static inline uint64_t hash_bytes(uint64_t hash, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        hash = hash_mix(hash, (uint8_t)bytes[i]);
    return hash;
}

static inline uint64_t hash_text(const char *text)
{
    return hash_bytes(0, text, strlen(text));
}

/* Any value is a seed. */
typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random)
{
    random->state += UINT64_C(0x632be59bd9b4e019);
    return hash_mix(0, random->state);
}

/* From low to high, both included. */
static inline int64_t random_between(Random *random, int64_t low, int64_t high)
{
    return low + (int64_t)(random_next(random) % (uint64_t)(high - low + 1));
}

#endif
