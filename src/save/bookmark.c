#include "save/bookmark.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/scanner.h"
#include "save/stage_key.h"
#include "sim/player.h"

#define BOOKMARK_FILE ((StoreName){"", "continue", ".txt", FORMAT_VERSION})
#define STAGE_USAGE "stage FILE HASH"
#define KEPT_USAGE "kept KIND NUMBER VALUE"

/* A longer run is as good as endless, and its counts must have room to go on. */
enum { MOST_TICKS = INT32_MAX / 2, MOST_CELLS = 8 * PIECE_STATE_BYTES };

static uint64_t version_of(const Stage *stage)
{
    uint64_t hash = course_of(stage);
    for (size_t i = 0; i < stage->pieces.count; i++) {
        const Piece *piece = &stage->pieces.items[i];
        const int64_t values[] = {piece->box.left, piece->box.top, piece->cells[0]};
        /* By its name, since a new kind of piece renumbers the others. */
        hash = hash_values(hash_mix(hash, hash_text(piece->type->name)), values, COUNT_OF(values));
    }
    return hash;
}

static bool outlasts_a_fall(const Group *group)
{
    return group->cell_count && group->type->lasts != LASTS_A_TRY;
}

static void bookmark_free(Bookmark *bookmark)
{
    free(bookmark->file);
    free(bookmark->kept.items);
    *bookmark = (Bookmark){0};
}

const Bookmark *bookmarks_find(const Bookmarks *bookmarks, const char *file)
{
    for (int i = 0; file && i < bookmarks->count; i++) {
        if (strcmp(bookmarks->items[i].file, file) == 0)
            return &bookmarks->items[i];
    }
    return NULL;
}

void bookmarks_forget(Bookmarks *bookmarks, const char *file)
{
    const Bookmark *found = bookmarks_find(bookmarks, file);
    if (!found)
        return;
    Bookmark *gone = &bookmarks->items[found - bookmarks->items];
    bookmark_free(gone);
    const Bookmark *last = &bookmarks->items[--bookmarks->count];
    memmove(gone, gone + 1, (size_t)(last - gone) * sizeof *gone);
    bookmarks->items[bookmarks->count] = (Bookmark){0};
    bookmarks->unsaved = true;
}

/* At the front. */
static void make_room(Bookmarks *bookmarks, const char *file)
{
    bookmarks_forget(bookmarks, file);
    if (bookmarks->count == MOST_BOOKMARKS)
        bookmark_free(&bookmarks->items[--bookmarks->count]);
    memmove(bookmarks->items + 1, bookmarks->items,
            (size_t)bookmarks->count++ * sizeof *bookmarks->items);
}

Bookmark *bookmarks_place(Bookmarks *bookmarks, const char *file, const Stage *stage,
                          const SimState *state)
{
    make_room(bookmarks, file);
    bookmarks->unsaved = true;
    Bookmark *bookmark = bookmarks->items;
    *bookmark = (Bookmark){.file = mem_copy_string(file),
                           .version = version_of(stage),
                           .flag = state->checkpoint,
                           .ticks = (int32_t)min64(state->frame, MOST_TICKS),
                           .falls = (int32_t)min64(state->falls, MOST_TICKS)};
    SimState fallen = *state;
    state_recall_flag(stage, &fallen);
    for (TypeId type = 0; type < TYPE_COUNT; type++) {
        const Group *group = &stage->groups[type];
        for (int32_t cell = 0; outlasts_a_fall(group) && cell < (int32_t)group->cell_count;
             cell++) {
            const uint16_t value = group->type->state == STATE_TIMER
                                       ? fallen.pieces.timers[group->first_cell + (size_t)cell]
                                       : slot_is_set(state_marks(&fallen, group), cell);
            if (value)
                LIST_PUSH(&bookmark->kept, (KeptCell){type, cell, value});
        }
    }
    return bookmark;
}

static int32_t count_marks(const SimState *state, const Group *group)
{
    int32_t count = 0;
    for (int32_t cell = 0; cell < (int32_t)group->cell_count; cell++)
        count += slot_is_set(state_marks(state, group), cell);
    return count;
}

bool bookmark_open(const Bookmark *bookmark, const Stage *stage, SimState *state)
{
    if (bookmark->version != version_of(stage) || bookmark->flag > (int32_t)stage->flags.count)
        return false;
    world_start(stage, state);
    for (size_t i = 0; i < bookmark->kept.count; i++) {
        const KeptCell kept = bookmark->kept.items[i];
        const Group *group = &stage->groups[kept.type];
        if (!outlasts_a_fall(group) || kept.cell >= (int32_t)group->cell_count)
            return false;
        if (group->type->state == STATE_TIMER)
            state->pieces.timers[group->first_cell + (size_t)kept.cell] = kept.value;
        else
            slot_set(state->pieces.marks, (int32_t)group->first_cell + kept.cell);
    }
    player_set_checkpoint(stage, state, bookmark->flag);
    state_note_flag(stage, state);
    /* The tick's own respawn, so that storms and signals are as after any fall. */
    const ButtonEvent tap[] = {{BUTTON_RESPAWN, true}, {BUTTON_RESPAWN, false}};
    world_tick(stage, state, (TickInput){tap, COUNT_OF(tap)});
    state->frame = bookmark->ticks;
    state->falls = bookmark->falls;
    state->fish = count_marks(state, &stage->fish);
    state->sparks = count_marks(state, &stage->groups[PIECE_SPARKS]);
    return !state->won_frame;
}

static bool read_count(int32_t *count, Scanner *scanner, int32_t most, const char *usage)
{
    int64_t value = 0;
    const bool read = scan_whole(scanner, 0, most, usage, &value) && scan_end(scanner, usage);
    *count = (int32_t)value;
    return read;
}

static bool read_kept(Bookmark *bookmark, Scanner *scanner)
{
    int type;
    int64_t number;
    int64_t value;
    if (bookmark->kept.count == MOST_CELLS)
        return scan_error(scanner, scan_peek(scanner), "over the limit of %d lines; remove some",
                          MOST_CELLS);
    if (!scan_choice(scanner, NAMES_OF(piece_words, TYPE_COUNT), "kind of piece", &type) ||
        !scan_whole(scanner, 1, MOST_CELLS, KEPT_USAGE, &number) ||
        !scan_whole(scanner, 1, UINT16_MAX, KEPT_USAGE, &value))
        return false;
    LIST_PUSH(&bookmark->kept, (KeptCell){(TypeId)type, (int32_t)number - 1, (uint16_t)value});
    return scan_end(scanner, KEPT_USAGE);
}

static bool read_stage(Bookmark *bookmark, Scanner *scanner)
{
    const Word file = scan_word(scanner);
    const Word version = scan_word(scanner);
    bookmark->file = file.length ? unescape_word(file) : NULL;
    if (!bookmark->file || !word_read_hex(version, 16, &bookmark->version))
        return scan_error(scanner, file, "expected a file and sixteen hex digits; write \"%s\"",
                          STAGE_USAGE);
    return scan_end(scanner, STAGE_USAGE);
}

static bool read_line(Bookmark *bookmark, Scanner *scanner)
{
    enum { FLAG, TICKS, FALLS, ASSISTED, KEPT, STAGE };
    static const char *const words[] = {"flag", "ticks", "falls", "assisted", "kept", "stage"};
    int word;
    if (!scan_choice(scanner, NAMES_OF(words, COUNT_OF(words)), "word", &word))
        return false;
    switch (word) {
    case FLAG:
        return read_count(&bookmark->flag, scanner, MAX_FLAGS, "flag NUMBER");
    case TICKS:
        return read_count(&bookmark->ticks, scanner, MOST_TICKS, "ticks COUNT");
    case FALLS:
        return read_count(&bookmark->falls, scanner, MOST_TICKS, "falls COUNT");
    case ASSISTED:
        bookmark->assisted = true;
        return scan_end(scanner, "assisted");
    case KEPT:
        return read_kept(bookmark, scanner);
    default:
        return read_stage(bookmark, scanner);
    }
}

void bookmarks_read(void *into, const Source *source, Diagnostics *diagnostics)
{
    Bookmarks *bookmarks = into;
    Bookmark next = {0};
    Scanner scanner = scanner_at(source, 0, diagnostics);
    while (scan_next_line(&scanner) && read_line(&next, &scanner)) {
        if (!next.file)
            continue;
        if (bookmarks->count == MOST_BOOKMARKS) {
            scan_error(&scanner, scan_peek(&scanner), "over the limit of %d stages; remove some",
                       MOST_BOOKMARKS);
            break;
        }
        bookmarks->items[bookmarks->count++] = next;
        next = (Bookmark){0};
    }
    bookmark_free(&next);
}

/* The stage comes last, so that one that was cut short is no bookmark. */
static void write_bookmark(Buffer *out, const Bookmark *bookmark)
{
    buffer_format(out, "\nflag %d\nticks %d\nfalls %d\n%s", bookmark->flag, bookmark->ticks,
                  bookmark->falls, bookmark->assisted ? "assisted\n" : "");
    for (size_t i = 0; i < bookmark->kept.count; i++) {
        const KeptCell kept = bookmark->kept.items[i];
        buffer_format(out, "kept %s %d %d\n", piece_words[kept.type], kept.cell + 1, kept.value);
    }
    buffer_add_string(out, "stage ");
    escape_word(out, bookmark->file, "/._");
    buffer_format(out, " %016" PRIx64 "\n", bookmark->version);
}

void bookmarks_write(Buffer *out, const Bookmarks *bookmarks)
{
    buffer_format(out, "# Where Continue goes on from in Island Hop.\nformat %d\n", FORMAT_VERSION);
    for (int i = 0; i < bookmarks->count; i++)
        write_bookmark(out, &bookmarks->items[i]);
}

void bookmarks_load(Bookmarks *bookmarks, Store *store)
{
    store_read(store, BOOKMARK_FILE, bookmarks_read, bookmarks);
}

void bookmarks_save(Bookmarks *bookmarks, Store *store)
{
    if (!bookmarks->unsaved)
        return;
    Buffer text = {0};
    bookmarks_write(&text, bookmarks);
    store_lock(store);
    bookmarks->unsaved = !store_write(store, BOOKMARK_FILE, &text);
    store_unlock(store);
    buffer_free(&text);
}

void bookmarks_free(Bookmarks *bookmarks)
{
    for (int i = 0; i < bookmarks->count; i++)
        bookmark_free(&bookmarks->items[i]);
    *bookmarks = (Bookmarks){0};
}
