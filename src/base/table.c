#include "base/table.h"

#include <stdlib.h>

#include "base/memory.h"

static TableSlot *slot_for(const Table *table, uint64_t key)
{
    size_t at = (size_t)(key >> 1) & (table->capacity - 1);
    while (table->slots[at].key && table->slots[at].key != key)
        at = (at + 1) & (table->capacity - 1);
    return &table->slots[at];
}

int64_t table_get(const Table *table, uint64_t key)
{
    return table->count ? slot_for(table, key | 1)->value : 0;
}

static void grow(Table *table)
{
    const Table old = *table;
    table->capacity = old.capacity ? 2 * old.capacity : 64;
    table->slots = mem_alloc(table->capacity, sizeof(TableSlot));
    for (size_t i = 0; i < old.capacity; i++) {
        if (old.slots[i].key)
            *slot_for(table, old.slots[i].key) = old.slots[i];
    }
    free(old.slots);
}

int64_t *table_at(Table *table, uint64_t key)
{
    if (3 * table->count >= 2 * table->capacity)
        grow(table);
    TableSlot *slot = slot_for(table, key | 1);
    table->count += !slot->key;
    slot->key = key | 1;
    return &slot->value;
}

bool table_add(Table *table, uint64_t key)
{
    int64_t *value = table_at(table, key);
    const bool added = !*value;
    if (added)
        *value = 1;
    return added;
}

void table_free(Table *table)
{
    free(table->slots);
    *table = (Table){0};
}
