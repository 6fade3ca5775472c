#include "save/library_search.h"

#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"

/* The C library's depends on the locale. This knows Western, Greek and Cyrillic capitals. */
static uint32_t folded(uint32_t character)
{
    const bool capital = (character >= 0xc0 && character <= 0xde) ||
                         (character >= 0x391 && character <= 0x3ab) ||
                         (character >= 0x410 && character <= 0x42f);
    return character_is_space(character) ? ' ' : character_plain(character + (capital ? 0x20 : 0));
}

/* With a space after it. The text may be NULL. */
static void add_folded(Buffer *out, const char *text)
{
    for (const char *end = text ? text + strlen(text) : NULL; text != end;)
        utf8_add(out, folded(utf8_next(&text, end)));
    buffer_add_char(out, ' ');
}

static Paths words_of(const char *typed)
{
    Paths words = {0};
    Buffer all = {0};
    add_folded(&all, typed);
    for (const char *at = all.data; *(at += strspn(at, " ")); at += strcspn(at, " "))
        LIST_PUSH(&words, mem_copy_text(at, strcspn(at, " ")));
    buffer_free(&all);
    return words;
}

static bool answers(const Paths *words, const Shelf *shelf, const Listing *listing)
{
    const Pack *pack = &shelf->pack;
    if (!words->count)
        return !shelf_is_pack(shelf);
    const char *const parts[] = {listing->name,
                                 listing->author,
                                 path_within(listing->path, pack->folder),
                                 shelf->top ? NULL : pack->file.name,
                                 shelf->top ? NULL : path_name(pack->folder),
                                 pack->file.author};
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        add_folded(&text, parts[i]);
    size_t found = 0;
    while (found < words->count && strstr(text.data, words->items[found]))
        found++;
    buffer_free(&text);
    return found == words->count;
}

LibraryRows library_search(const Library *library, const char *words)
{
    LibraryRows rows = {0};
    Paths sought = words_of(words);
    for (int place = 0; place < (int)library->count; place++) {
        const Shelf *shelf = &library->items[place];
        if (!shelf->top)
            LIST_PUSH(&rows, (LibraryRow){place, WHOLE_SHELF});
        const size_t before = rows.count;
        for (int stage = 0; stage < pack_size(&shelf->pack); stage++) {
            if (answers(&sought, shelf, &shelf->pack.stages.items[stage]))
                LIST_PUSH(&rows, (LibraryRow){place, stage});
        }
        if (!shelf->top && sought.count && rows.count == before)
            rows.count--;
    }
    paths_free(&sought);
    return rows;
}
