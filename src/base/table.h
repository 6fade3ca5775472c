/* A hash table from keys that are already well-mixed hashes to whole numbers. Starts as {0}. */
#ifndef HOP_BASE_TABLE_H
#define HOP_BASE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t key; /* 0 in an empty slot */
    int64_t value;
} TableSlot;

typedef struct {
    TableSlot *slots;
    size_t count, capacity;
} Table;

/* 0 for a key that is not there. */
int64_t table_get(const Table *table, uint64_t key);

/* The key's value, added as 0 if it is new. Good until the next addition. */
int64_t *table_at(Table *table, uint64_t key);

/* Returns whether the key was new. */
bool table_add(Table *table, uint64_t key);

void table_free(Table *table);

#endif
