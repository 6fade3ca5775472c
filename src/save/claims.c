#include "save/claims.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "base/table.h"

/* What a win and a stage can have in common. */
typedef enum {
    SAME_COURSE = 1,
    SAME_ID = 2,
    SAME_SHORT_ID = 4, /* as far as format 1 kept it */
    SAME_FOLDER = 8,
    SAME_FILE = 16,
    SAME_SHELF = 32, /* format 1 kept the campaign apart from all other stages */
} Likeness;

typedef struct {
    const StageKeys *stages;
    Table places; /* by likeness: the first such stage, from 1, and negated if there are more */
} Finder;

/* Format 1 stopped before the first character that began at or past this place. */
static size_t short_id_length(const char *id)
{
    enum { CUT_AT = 125 };
    size_t length = 0;
    for (const size_t whole = strlen(id); length < whole && length < CUT_AT;)
        length += id[length] == '%' && length + 3 <= whole ? 3 : 1;
    return length;
}

static uint64_t hash_on_shelf(const StageKey *key, unsigned likeness, bool campaign)
{
    const char *file = key->file ? key->file : "";
    const int64_t parts[] = {
        likeness & SAME_SHELF ? campaign : 0,
        likeness & SAME_COURSE ? (int64_t)key->course : 0,
        likeness & SAME_ID ? (int64_t)hash_text(key->id) : 0,
        likeness & SAME_SHORT_ID ? (int64_t)hash_bytes(0, key->id, short_id_length(key->id)) : 0,
        likeness & SAME_FOLDER ? (int64_t)hash_bytes(0, file, (size_t)(path_name(file) - file)) : 0,
        likeness & SAME_FILE ? (int64_t)hash_text(file) : 0};
    return hash_values(likeness, parts, COUNT_OF(parts));
}

static uint64_t hash_of(const StageKey *key, unsigned likeness)
{
    return hash_on_shelf(key, likeness, key->file && path_within(key->file, "levels/campaign"));
}

/* A win with no file has only its shelf to say where its stage is. */
static uint64_t hash_to_find(const Win *win, unsigned likeness)
{
    return hash_on_shelf(&win->key, win->key.file ? likeness : likeness | SAME_SHELF,
                         win->campaign);
}

bool claims_any_unplaced(const Progress *progress)
{
    for (size_t i = 0; i < progress->count; i++) {
        if (!progress->items[i].key.file && !progress->items[i].campaign)
            return true;
    }
    return false;
}

bool claims_in_doubt(const Progress *progress, const StageKey *key)
{
    for (size_t i = 0; i < progress->count; i++) {
        const Win *win = &progress->items[i];
        const bool same_course = win->key.course == key->course;
        if (same_course ? win->guessed || !stage_key_same_stage(&win->key, key)
                        : hash_of(&win->key, SAME_SHORT_ID) == hash_of(key, SAME_SHORT_ID))
            return true;
    }
    return false;
}

static Finder finder_of(const StageKeys *stages)
{
    static const unsigned ways[] = {SAME_FILE,
                                    SAME_COURSE,
                                    SAME_COURSE | SAME_SHORT_ID,
                                    SAME_COURSE | SAME_ID | SAME_FOLDER,
                                    SAME_ID | SAME_FOLDER,
                                    SAME_SHELF | SAME_COURSE,
                                    SAME_SHELF | SAME_COURSE | SAME_SHORT_ID,
                                    SAME_SHELF | SAME_SHORT_ID};
    Finder finder = {.stages = stages};
    for (size_t i = 0; i < stages->count; i++) {
        if (table_get(&finder.places, hash_of(stages->items[i], SAME_FILE)))
            continue; /* listed twice */
        for (size_t way = 0; way < COUNT_OF(ways); way++) {
            int64_t *place = table_at(&finder.places, hash_of(stages->items[i], ways[way]));
            *place = *place ? -abs64(*place) : (int64_t)i + 1;
        }
    }
    return finder;
}

static const StageKey *first_like(const Finder *finder, const Win *win, unsigned likeness)
{
    const int64_t place = abs64(table_get(&finder->places, hash_to_find(win, likeness)));
    return place ? finder->stages->items[place - 1] : NULL;
}

static const StageKey *only_like(const Finder *finder, const Win *win, unsigned likeness)
{
    const int64_t place = table_get(&finder->places, hash_to_find(win, likeness));
    return place > 0 ? finder->stages->items[place - 1] : NULL;
}

static bool differ_only_in_number(const StageKey *a, const StageKey *b)
{
    const char *first = path_name(a->file);
    const char *second = path_name(b->file);
    return strcmp(first + strspn(first, "0123456789"), second + strspn(second, "0123456789")) == 0;
}

/* The stage that still has the course that was won, unless that may be only a copy. `latest` says
 * that the win is the last one of its file. */
static const StageKey *owner_by_course(const Finder *finder, const Win *win, bool gone, bool latest)
{
    const StageKey *home = first_like(finder, win, SAME_FILE);
    if (home && home->course == win->key.course)
        return home;
    const StageKey *owner = first_like(finder, win, SAME_COURSE | SAME_ID | SAME_FOLDER);
    if (owner && (gone || (home && differ_only_in_number(home, owner))))
        return owner;
    owner = gone || win->guessed ? first_like(finder, win, SAME_COURSE | SAME_SHORT_ID) : NULL;
    /* Stages that have nothing to do with each other begin as the same template. */
    return !owner && gone && latest ? first_like(finder, win, SAME_COURSE) : owner;
}

static bool hand_over(Win *win, const StageKey *owner, bool guessed)
{
    if (stage_key_same_stage(&win->key, owner) && win->guessed == guessed)
        return false;
    const Course course = win->key.course;
    stage_key_free(&win->key);
    win->key = stage_key_copy(owner);
    win->key.course = course;
    win->guessed = guessed;
    win->campaign = false;
    return true;
}

/* Its stage may have joined a pack since it was won. One that seems to have left is let be, since
 * the pack's file may only be broken for the moment. */
static bool note_pack(Win *win, const StageKey *home)
{
    if (!home || !home->pack || !stage_key_same_stage(&win->key, home) ||
        stage_key_same_in_pack(&win->key, home))
        return false;
    free(win->key.pack);
    win->key.pack = mem_copy_string(home->pack);
    return true;
}

bool claims_settle(Progress *progress, const Host *host, const StageKeys *stages)
{
    if (!stages->count)
        return false;
    Finder finder = finder_of(stages);
    struct {
        const StageKey *owner;
        bool gone;
    } *findings = mem_alloc(progress->count, sizeof *findings);
    Table lasts = {0}; /* from a file to its last win, from 1 */
    for (size_t i = 0; i < progress->count; i++)
        *table_at(&lasts, hash_of(&progress->items[i].key, SAME_FILE)) = (int64_t)i + 1;
    Table moves = {0}; /* from a file and id to a win of theirs that has found its stage, from 1 */
    for (size_t i = 0; i < progress->count; i++) {
        const Win *win = &progress->items[i];
        findings[i].gone = !stage_key_file_exists(host, &win->key);
        const bool latest =
            !win->key.file || table_get(&lasts, hash_of(&win->key, SAME_FILE)) == (int64_t)i + 1;
        findings[i].owner = owner_by_course(&finder, win, findings[i].gone, latest);
        if (findings[i].owner && win->key.file && !win->guessed)
            *table_at(&moves, hash_of(&win->key, SAME_FILE | SAME_ID)) = (int64_t)i + 1;
    }
    bool changed = false;
    for (size_t i = 0; i < progress->count; i++) {
        Win *win = &progress->items[i];
        const StageKey *owner = findings[i].owner;
        /* Wins on a stage's earlier courses go where its latest has gone. */
        const int64_t leader = table_get(&moves, hash_of(&win->key, SAME_FILE | SAME_ID));
        const bool guessed = !owner && (win->guessed || !leader);
        if (!owner && leader)
            owner = findings[leader - 1].owner;
        if (!owner && findings[i].gone)
            owner = only_like(&finder, win, win->key.file ? SAME_ID | SAME_FOLDER : SAME_SHORT_ID);
        changed = (owner && hand_over(win, owner, guessed)) || changed;
        changed = note_pack(win, first_like(&finder, win, SAME_FILE)) || changed;
    }
    free(findings);
    table_free(&lasts);
    table_free(&moves);
    table_free(&finder.places);
    return changed;
}

bool claims_follow(Progress *progress, const StageMove *moves, size_t count)
{
    bool changed = false;
    for (size_t i = 0, wins = progress->count; i < wins; i++) {
        size_t found = 0;
        while (found < count && !stage_key_same_stage(&progress->items[i].key, &moves[found].from))
            found++;
        if (found == count)
            continue;
        const StageMove *move = &moves[found];
        if (move->copied) {
            Win kept = progress->items[i];
            kept.key = stage_key_copy(&kept.key);
            LIST_PUSH(progress, kept);
        }
        hand_over(&progress->items[i], &move->to, progress->items[i].guessed);
        changed = true;
    }
    return changed;
}
