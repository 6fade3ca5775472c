/* The order of a pack's stages, which is that of the numbers in front of their files' names. */
#include "editor/pack_edits.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "editor/pack_ids.h"
#include "level/stage_reader.h"

#define DIGITS "0123456789"
#define SEPARATORS "-_. "

typedef struct {
    int value; /* -1 if the name has none */
    int digits;
} Numeral;

/* One stage's file, on its way. */
typedef struct {
    int stage;
    char *now, *wanted;
} Renaming;

typedef struct {
    Renaming *items;
    size_t count, capacity;
} Renamings;

/* The moves that have been made, and where each came from. */
typedef struct {
    struct Step {
        Renaming *file;
        char *from;
    } * items;
    size_t count, capacity;
} Journal;

/* Digits that run into a word, or that count past any pack as a year does, are part of the name. */
static Numeral numeral_of(const char *path)
{
    const char *name = path_name(path);
    const size_t digits = strspn(name, DIGITS);
    const long value = strtol(name, NULL, 10);
    if (!digits || !strspn(name + digits, SEPARATORS) || value > MOST_IN_A_PACK)
        return (Numeral){-1, 1};
    return (Numeral){(int)value, *name == '0' ? (int)digits : 1};
}

char *stage_file_title(const char *path)
{
    char *stem = path_stem(path);
    const char *rest = stem;
    if (numeral_of(path).value >= 0) {
        rest += strspn(rest, DIGITS);
        rest += strspn(rest, SEPARATORS);
    }
    char *title = mem_copy_string(rest);
    free(stem);
    return title;
}

static char *numbered_path(const char *beside, Numeral numeral, const char *title)
{
    return string_format("%.*s%0*d%s%s.level", (int)(path_name(beside) - beside), beside,
                         numeral.digits, numeral.value, *title ? "-" : "", title);
}

/* All that follows its number stays as it is. */
static char *renumbered_path(const char *path, Numeral numeral)
{
    const char *name = path_name(path);
    const bool numbered = numeral_of(path).value >= 0;
    return string_format("%.*s%0*d%s%s", (int)(name - path), path, numeral.digits, numeral.value,
                         numbered ? "" : "-", numbered ? name + strspn(name, DIGITS) : name);
}

static bool share_a_folder(const Pack *pack, int a, int b)
{
    const char *first = pack->stages.items[a].path;
    const char *second = pack->stages.items[b].path;
    const size_t length = (size_t)(path_name(first) - first);
    return path_name(second) == second + length && memcmp(first, second, length) == 0;
}

bool pack_can_swap(const Pack *pack, int stage)
{
    return stage >= 0 && stage + 1 < pack_size(pack) && share_a_folder(pack, stage, stage + 1);
}

/* For the stages that follow one another in a folder with this one. Their numbers stay if they
 * already say the order. With `swap`, this one and the next change places. */
static Renamings plan(const Pack *pack, int stage, bool swap)
{
    const Listing *listings = pack->stages.items;
    int first = stage;
    while (pack_can_swap(pack, first - 1))
        first--;
    Renamings renamings = {0};
    Numeral last = {-1, 1};
    for (int place = first; place == first || pack_can_swap(pack, place - 1); place++) {
        const Numeral own = numeral_of(listings[place].path);
        const int mover = swap && place == stage ? stage + 1 : place - (swap && place == stage + 1);
        last = own.value > last.value ? own : (Numeral){(int)max64(last.value, 0) + 1, last.digits};
        if (mover == place && own.value == last.value)
            continue;
        LIST_PUSH(&renamings, (Renaming){mover, mem_copy_string(listings[mover].path),
                                         renumbered_path(listings[mover].path, last)});
    }
    return renamings;
}

static const char *step(const Host *host, Journal *journal, Renaming *file, const char *to)
{
    const char *problem =
        host->file_stamp(to) ? "another file has the new name" : host->move_file(file->now, to);
    if (!problem) {
        LIST_PUSH(journal, (struct Step){file, file->now});
        file->now = mem_copy_string(to);
    }
    return problem;
}

/* One that is in the way waits under another name. That is a stage's too, so that it would be seen
 * if the program ended here. */
static const char *make_way(const Host *host, Journal *journal, Renamings *all, const char *path)
{
    for (size_t i = 0; i < all->count; i++) {
        Renaming *file = &all->items[i];
        if (strcmp(file->now, path) != 0)
            continue;
        char *folder = path_folder(path);
        char *stem = path_stem(path);
        char *aside = host_free_path(host, folder, stem, ".level");
        const char *problem = step(host, journal, file, aside);
        free(aside);
        free(stem);
        free(folder);
        return problem;
    }
    return NULL;
}

/* After a failure it goes back as far as it can. */
static const char *rename_all(const Host *host, Renamings *all)
{
    Journal journal = {0};
    const char *problem = NULL;
    for (Renaming *file = all->items; !problem && file < all->items + all->count; file++) {
        if (strcmp(file->now, file->wanted) == 0)
            continue;
        problem = make_way(host, &journal, all, file->wanted);
        problem = problem ? problem : step(host, &journal, file, file->wanted);
    }
    for (bool undoing = problem != NULL; journal.count;) {
        const struct Step made = journal.items[--journal.count];
        undoing = undoing && !host->move_file(made.file->now, made.from);
        free(undoing ? made.file->now : made.from);
        if (undoing)
            made.file->now = made.from;
    }
    free(journal.items);
    return problem;
}

/* The wins and the open stage go to wherever the files have got to. */
static void follow(const PackEditor *editor, const Renamings *all)
{
    Profile *profile = editor->profile;
    const Host *host = profile->store.host;
    StageMove *moves = mem_alloc(all->count, sizeof *moves);
    size_t count = 0;
    for (size_t i = 0; i < all->count; i++) {
        const Renaming *file = &all->items[i];
        const Listing *listing = &profile->pack.stages.items[file->stage];
        Diagnostics ignored = {0};
        Stage *stage = stage_load(
            file->now,
            &(StageOptions){.assets = host->assets, .diagnostics = &ignored, .undressed = true});
        if (stage && !listing->problem)
            moves[count++] =
                (StageMove){stage_key_copy(&listing->key), stage_key(host, stage), false};
        stage_free(stage);
        diagnostics_free(&ignored);
        if (file->stage == profile->chosen && strcmp(file->now, listing->path) != 0)
            stage_file_follow_move(editor->open, file->now);
    }
    progress_follow(&profile->progress, &profile->store, moves, count);
    while (count)
        stage_move_free(&moves[--count]);
    free(moves);
}

static const char *keep_ids(const PackEditor *editor, const Renamings *all)
{
    const Profile *profile = editor->profile;
    const char *problem = NULL;
    for (size_t i = 0; !problem && i < all->count; i++) {
        const Renaming *file = &all->items[i];
        problem = id_keep(profile->store.host, file->now, file->wanted,
                          file->stage == profile->chosen ? editor->open : NULL);
    }
    return problem;
}

/* Frees the plan. */
static bool carry_out(const PackEditor *editor, Renamings *all)
{
    const Store *store = &editor->profile->store;
    const char *problem = keep_ids(editor, all);
    problem = problem ? problem : rename_all(store->host, all);
    if (all->count)
        follow(editor, all);
    if (problem)
        notice_show(store->notice, true, "The stages could not be renumbered: %s.", problem);
    for (size_t i = 0; i < all->count; i++) {
        free(all->items[i].now);
        free(all->items[i].wanted);
    }
    free(all->items);
    return !problem;
}

bool pack_swap(const PackEditor *editor, int stage)
{
    Renamings renamings = plan(&editor->profile->pack, stage, true);
    return carry_out(editor, &renamings);
}

char *pack_path_after_last(const PackEditor *editor, const char *title)
{
    const Pack *pack = &editor->profile->pack;
    const int last = pack_size(pack) - 1;
    const char *path = pack->stages.items[last].path;
    Numeral numeral = numeral_of(path);
    if (numeral.value < 0) {
        Renamings renamings = plan(pack, last, false);
        for (size_t i = 0; i < renamings.count; i++) {
            if (renamings.items[i].stage == last)
                numeral = numeral_of(renamings.items[i].wanted);
        }
        if (!carry_out(editor, &renamings))
            return NULL;
    }
    numeral.value++;
    return numbered_path(path, numeral, title);
}
