#include "save/progress.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "base/scanner.h"
#include "save/claims.h"
#include "sim/state.h"

#define USAGE                                                                             \
    "won COURSE [best TICKS] [fish NUMBER...] [no-falls] [all-sparks] campaign|stage ID " \
    "[in|likely FILE [of PACK]]"

/* It bounds the time that merging takes. Nobody wins so many stages. */
enum { MOST_WINS = 20000 };

enum { PROGRESS_FORMAT = 2 };

static const StoreName file = {"", "progress", ".txt", PROGRESS_FORMAT};
static const char *const shelves[] = {"stage", "campaign"};
static const char *const certainties[] = {"in", "likely"};
static const char *const badge_words[BADGE_COUNT] = {"no-falls", "all-sparks"};

int32_t medal_time(int32_t par, Medal medal)
{
    static const int64_t percent[] = {
        [MEDAL_BRONZE] = 175, [MEDAL_SILVER] = 130, [MEDAL_GOLD] = 100};
    return (int32_t)(par * percent[medal] / 100);
}

Medal medal_for(int32_t par, int32_t ticks)
{
    Medal medal = ticks ? MEDAL_GOLD : MEDAL_NONE;
    while (medal != MEDAL_NONE && ticks > medal_time(par, medal))
        medal--;
    return medal;
}

static void merge(Win *into, const Win *win, bool with_time)
{
    if (with_time && win->best && (!into->best || win->best < into->best))
        into->best = win->best;
    for (size_t i = 0; i < sizeof win->fish; i++)
        into->fish[i] |= win->fish[i];
    for (Badge badge = 0; badge < BADGE_COUNT; badge++)
        into->badges[badge] = into->badges[badge] || win->badges[badge];
}

static bool is_win_of(const Win *win, const StageKey *key)
{
    return win->key.course == key->course || stage_key_same_stage(&win->key, key) ||
           stage_key_same_in_pack(&win->key, key);
}

void progress_list_fish(const Progress *progress, const StageKey *key, uint8_t fish[MAX_FISH / 8])
{
    Win all = {0};
    for (size_t i = 0; i < progress->count; i++) {
        if (is_win_of(&progress->items[i], key))
            merge(&all, &progress->items[i], false);
    }
    memcpy(fish, all.fish, sizeof all.fish);
}

Standing progress_standing(const Progress *progress, const StageKey *key)
{
    Standing standing = {0};
    Win all = {0};
    for (size_t i = 0; i < progress->count; i++) {
        const Win *win = &progress->items[i];
        if (!is_win_of(win, key))
            continue;
        merge(&all, win, win->key.course == key->course);
        standing.finished = true;
        standing.changed = standing.changed || win->best;
    }
    standing.best = all.best;
    standing.changed = standing.changed && !all.best;
    standing.medal = medal_for(key->par, all.best);
    for (int32_t slot = 0; slot < key->fish; slot++)
        standing.fish += slot_is_set(all.fish, slot);
    for (Badge badge = 0; badge < BADGE_COUNT; badge++)
        standing.badges[badge] = all.badges[badge] && stage_offers_badge(key, badge);
    return standing;
}

NumberText standing_text(Standing standing)
{
    if (standing.best)
        return time_text(standing.best);
    if (standing.changed)
        return (NumberText){"changed"};
    return standing.finished ? (NumberText){"no time"} : (NumberText){""};
}

static bool is_same_entry(const Win *a, const Win *b)
{
    if (a->key.course != b->key.course)
        return false;
    return a->key.file || b->key.file
               ? stage_key_same_stage(&a->key, &b->key)
               : a->campaign == b->campaign && strcmp(a->key.id, b->key.id) == 0;
}

static void add(Progress *progress, const Win *win)
{
    for (size_t i = 0; i < progress->count; i++) {
        Win *old = &progress->items[i];
        if (is_same_entry(old, win)) {
            merge(old, win, true);
            old->guessed = old->guessed && win->guessed;
            if (!old->key.pack && win->key.pack)
                old->key.pack = mem_copy_string(win->key.pack);
            return;
        }
    }
    LIST_PUSH(progress, *win);
    progress->items[progress->count - 1].key = stage_key_copy(&win->key);
}

static bool read_id(char **id, Scanner *scanner, const char *whose)
{
    const Word word = scan_word(scanner);
    if (!word.length)
        return scan_error(scanner, word, "expected the %s's id; write \"%s\"", whose, USAGE);
    *id = mem_copy_text(word.text, word.length);
    for (char *at = *id; *at; at++)
        *at = ascii_lower(*at);
    return true;
}

static bool read_stage(Win *win, Scanner *scanner)
{
    int shelf;
    if (!scan_choice(scanner, NAMES_OF(shelves, 2), "kind of stage", &shelf) ||
        !read_id(&win->key.id, scanner, "stage"))
        return false;
    const int certainty = scan_accept_any(scanner, NAMES_OF(certainties, 2));
    win->campaign = shelf != 0 && certainty < 0;
    if (certainty < 0)
        return true;
    win->guessed = certainty != 0;
    const Word name = scan_word(scanner);
    win->key.file = name.length ? unescape_word(name) : NULL;
    if (!win->key.file)
        return scan_error(scanner, name,
                          "expected the stage's file, with %%20 for a space; write \"%s\"", USAGE);
    return !scan_accept(scanner, "of") || read_id(&win->key.pack, scanner, "pack");
}

/* The stage comes last, so that a line that was cut short is never read as a better time. */
static bool read_win(Win *win, Scanner *scanner)
{
    int64_t number;
    const Word course = scan_word(scanner);
    if (!word_read_hex(course, 16, &win->key.course))
        return scan_error(scanner, course, "expected sixteen hex digits; write \"%s\"", USAGE);
    if (scan_accept(scanner, "best")) {
        if (!scan_whole(scanner, 1, INT32_MAX, "best TICKS", &number))
            return false;
        win->best = (int32_t)number;
    }
    for (const bool fish = scan_accept(scanner, "fish");
         fish && word_starts_number(scan_peek(scanner));) {
        if (!scan_whole(scanner, 1, MAX_FISH, "fish NUMBER...", &number))
            return false;
        slot_set(win->fish, (int32_t)number - 1);
    }
    for (int badge; (badge = scan_accept_any(scanner, NAMES_OF(badge_words, BADGE_COUNT))) >= 0;)
        win->badges[badge] = true;
    return read_stage(win, scanner) && scan_end(scanner, USAGE);
}

void progress_read(void *into, const Source *source, Diagnostics *diagnostics)
{
    static const char *const words[] = {"format", "won"};
    Progress *progress = into;
    for (int32_t line = 1; line <= source_line_count(source) && !diagnostics_overflow(diagnostics);
         line++) {
        Scanner scanner = scanner_at(source, line, diagnostics);
        Win win = {0};
        int word;
        if (line > MOST_WINS) {
            scan_error(&scanner, scan_peek(&scanner), "over the limit of %d lines; remove old ones",
                       MOST_WINS);
            return;
        }
        if (scan_peek(&scanner).length &&
            scan_choice(&scanner, NAMES_OF(words, 2), "word", &word) && word == 1 &&
            read_win(&win, &scanner))
            add(progress, &win);
        stage_key_free(&win.key);
    }
}

void progress_write(Buffer *out, const Progress *progress)
{
    buffer_format(out, "# The stages won in Island Hop. Times are in ticks, 60 to a second.\n");
    buffer_format(out, "format %d\n", PROGRESS_FORMAT);
    for (size_t i = 0; i < progress->count; i++) {
        const Win *win = &progress->items[i];
        buffer_format(out, "won %s", course_text(win->key.course).text);
        if (win->best)
            buffer_format(out, " best %d", win->best);
        for (int32_t slot = 0, listed = 0; slot < MAX_FISH; slot++) {
            if (slot_is_set(win->fish, slot))
                buffer_format(out, "%s %d", listed++ ? "" : " fish", slot + 1);
        }
        for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
            if (win->badges[badge])
                buffer_format(out, " %s", badge_words[badge]);
        }
        buffer_format(out, " %s %s", shelves[win->campaign], win->key.id);
        if (win->key.file) {
            buffer_format(out, " %s ", certainties[win->guessed]);
            escape_word(out, win->key.file, "/._");
        }
        if (win->key.pack)
            buffer_format(out, " of %s", win->key.pack);
        buffer_add_char(out, '\n');
    }
}

void progress_add(Progress *progress, const Win *win)
{
    add(progress, win);
    progress->unsaved = true;
}

/* After wins have changed hands, since two entries may have become one. */
static void merge_entries(Progress *progress)
{
    Progress merged = {0};
    for (size_t i = 0; i < progress->count; i++)
        progress_add(&merged, &progress->items[i]);
    progress_free(progress);
    *progress = merged;
}

/* Between these two, no other copy of the game can write. */
static bool begin_sync(Progress *progress, Store *store)
{
    store_lock(store);
    return store_read(store, file, progress_read, progress);
}

static void end_sync(Progress *progress, Store *store, bool whole)
{
    if (!whole || progress->unsaved) {
        Buffer text = {0};
        progress_write(&text, progress);
        progress->unsaved = !store_write(store, file, &text);
        buffer_free(&text);
    }
    store_unlock(store);
}

void progress_sync(Progress *progress, Store *store, const StageKeys *stages)
{
    const bool whole = begin_sync(progress, store);
    if (stages && claims_settle(progress, store->host, stages))
        merge_entries(progress);
    end_sync(progress, store, whole);
}

void stage_move_free(StageMove *move)
{
    stage_key_free(&move->from);
    stage_key_free(&move->to);
}

void progress_follow(Progress *progress, Store *store, const StageMove *moves, size_t count)
{
    const bool whole = begin_sync(progress, store);
    if (claims_follow(progress, moves, count))
        merge_entries(progress);
    end_sync(progress, store, whole);
}

void progress_free(Progress *progress)
{
    for (size_t i = 0; i < progress->count; i++)
        stage_key_free(&progress->items[i].key);
    free(progress->items);
    *progress = (Progress){0};
}
