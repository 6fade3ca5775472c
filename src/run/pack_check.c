#include "run/pack_check.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/table.h"
#include "level/stage_reader.h"
#include "run/gold_ghost.h"
#include "run/own_files.h"
#include "run/story_check.h"
#include "save/pack_map.h"
#include "save/unlocking.h"
#include "script/script.h"

typedef struct {
    const Pack *pack;
    const Host *host;
    Diagnostics *diagnostics;
    Entries entries;
    Table exact, caseless; /* from a name to its entry, from 1 */
    Table themes;          /* that have been looked into */
    Table ids;             /* from an id to the first stage that has it, from 1 */
    Barrier *barriers;     /* that stand when all that can be won has been */
    bool leaves_files;
} Checker;

static uint64_t caseless_hash(const char *name)
{
    uint64_t hash = 0;
    for (; *name; name++)
        hash = hash_mix(hash, (uint8_t)ascii_lower(*name));
    return hash;
}

static void index_entries(Checker *checker)
{
    for (size_t i = 0; i < checker->entries.count; i++) {
        const Entry *entry = &checker->entries.items[i];
        char *path = string_format("%s/%s", checker->pack->folder, entry->name);
        const Place place = {&(Source){.path = path}, 0, 0};
        int64_t *twin = table_at(&checker->caseless, caseless_hash(entry->name));
        if (entry->kind == ENTRY_LINK)
            diagnose(checker->diagnostics, SEVERITY_WARNING, place,
                     "this is a link, so the pack cannot be installed; put the file itself here");
        else if (*twin)
            diagnose(checker->diagnostics, SEVERITY_WARNING, place,
                     "on Windows and macOS this is the same name as %s; rename one of them",
                     checker->entries.items[*twin - 1].name);
        else if (!path_suits_windows(entry->name))
            diagnose(
                checker->diagnostics, SEVERITY_WARNING, place,
                "Windows cannot have a file of this name; rename it, with none of "
                "< > : \" \\ | ? *, no dot or space at its end, and not as a device such as aux");
        *twin = (int64_t)i + 1;
        *table_at(&checker->exact, hash_text(entry->name)) = (int64_t)i + 1;
        free(path);
    }
}

/* With no "." or "..". NULL if it ever leaves the pack, whose folder may get another name. */
static char *name_in_pack(const Pack *pack, const char *path)
{
    Buffer name = {0};
    for (const char *at = path_within(path, pack->folder); *at; at += strspn(at, "/")) {
        const Word part = {at, strcspn(at, "/")};
        at += part.length;
        if (word_is(part, "..")) {
            if (!name.length) {
                buffer_free(&name);
                return NULL;
            }
            const char *slash = strrchr(name.data, '/');
            name.length = slash ? (size_t)(slash - name.data) : 0;
            name.data[name.length] = '\0';
        } else if (!word_is(part, ".")) {
            buffer_add_string(&name, name.length ? "/" : "");
            buffer_add(&name, part.text, part.length);
        }
    }
    return buffer_take(&name);
}

/* Returns its name in the pack, if it is there; for the caller to free. One that is simply missing
 * is the reader's to report. */
static char *check_file(Checker *checker, const OwnFile *file)
{
    const char *noun = own_kind_noun(file->kind);
    if (path_is_absolute(file->name)) {
        diagnose(checker->diagnostics, SEVERITY_WARNING, file->place,
                 "this %s goes by its whole path, which leads outside the pack on any other "
                 "computer; keep it in the pack, and give its path from this file",
                 noun);
        return NULL;
    }
    char *name = name_in_pack(checker->pack, file->path);
    if (name && table_get(&checker->exact, hash_text(name)))
        return name;
    const int64_t alike = name ? table_get(&checker->caseless, caseless_hash(name)) : 0;
    const bool outside = !alike && (!name || checker->host->file_stamp(file->path));
    checker->leaves_files = checker->leaves_files || outside;
    if (alike)
        diagnose(checker->diagnostics, SEVERITY_WARNING, file->place,
                 "the %s's file is spelt %s, and letter case matters on Linux; spell it so here",
                 noun, checker->entries.items[alike - 1].name);
    else if (outside)
        diagnose(checker->diagnostics, SEVERITY_WARNING, file->place,
                 "the %s %s is outside the pack%s, so it would be left behind; copy it into the "
                 "pack, and name the copy",
                 noun, file->name, name ? " or hidden" : "");
    free(name);
    return NULL;
}

static void check_files(Checker *checker, const Source *source, const Stage *stage)
{
    OwnFiles files = own_files_of(source, stage);
    Table told = {0}; /* a prop may be on a hundred lines */
    for (size_t i = 0; i < files.count; i++) {
        const OwnFile *file = &files.items[i];
        char *name = table_add(&told, hash_text(file->name)) ? check_file(checker, file) : NULL;
        if (name && file->kind == OWN_THEME && table_add(&checker->themes, hash_text(name))) {
            char *path = string_format("%s/%s", checker->pack->folder, name);
            Source theme = checker->host->file_stamp(path) ? source_read(path) : (Source){0};
            check_files(checker, &theme, NULL);
            source_free(&theme);
            free(path);
        }
        free(name);
    }
    table_free(&told);
    own_files_free(&files);
}

static void check_id(Checker *checker, int place, const Stage *stage)
{
    const Pack *pack = checker->pack;
    int64_t *first = table_at(&checker->ids, hash_text(pack->stages.items[place].key.id));
    if (*first)
        diagnose(checker->diagnostics, SEVERITY_WARNING, (Place){&stage->source, stage->id_line, 0},
                 "%s has the id \"%s\" too, so wins cannot follow either to a new version of the "
                 "pack; give this stage %s",
                 path_within(pack->stages.items[*first - 1].path, pack->folder),
                 word_text(word_from(stage->id)).text,
                 stage->id_line ? "another" : "an \"id\" line, or another file name");
    else
        *first = place + 1;
}

/* Plays a copy of the pack perfectly, for as long as that opens anything. */
static Barrier *barriers_at_the_end(const Pack *pack)
{
    Barrier *barriers = mem_alloc(pack->stages.count, sizeof *barriers);
    Pack trial = *pack;
    trial.stages.items = mem_alloc(pack->stages.count, sizeof *trial.stages.items);
    for (int i = 0; i < pack_size(pack); i++) {
        trial.stages.items[i] = pack->stages.items[i];
        trial.stages.items[i].standing = (Standing){0};
    }
    for (bool won = true; won;) {
        won = false;
        for (int i = 0; i < pack_size(pack); i++) {
            Listing *listing = &trial.stages.items[i];
            barriers[i] = pack_barrier(&trial, i);
            if (barriers[i].kind || listing->problem || listing->standing.finished)
                continue;
            listing->standing = (Standing){.finished = true, .fish = listing->key.fish};
            won = true;
        }
    }
    free(trial.stages.items);
    return barriers;
}

static void check_unlock(const Checker *checker, int place, const Stage *stage)
{
    const Pack *pack = checker->pack;
    const Place line = {&stage->source, stage->unlock_line, 0};
    const Barrier barrier = checker->barriers[place];
    const Region world = pack_world_of(pack, place);
    const int wanted = pack_fish_wanted(pack, place);
    if (barrier.kind == BARRIER_FISH)
        diagnose(checker->diagnostics, SEVERITY_WARNING, line,
                 "this stage never opens, since only %d of its world's fish can be had without "
                 "it; ask for fewer, or add fish",
                 barrier.caught);
    /* Nobody knows how many fish a broken stage has. */
    else if (wanted < stage->unlock && !pack_tally(pack, world.first, world.count).broken)
        diagnose(checker->diagnostics, SEVERITY_ERROR, line,
                 "this stage is required, and only %d of its world's fish can be had before it, so "
                 "asking for %d would block the rest of the pack; ask for fewer, or add fish",
                 wanted, stage->unlock);
}

static void check_stage(Checker *checker, int place, Diagnostics *of_stages)
{
    const Host *host = checker->host;
    const Listing *listing = &checker->pack->stages.items[place];
    Stage *stage = stage_load(listing->path, &(StageOptions){.assets = host->assets,
                                                             .diagnostics = of_stages,
                                                             .find_files = host->find_files});
    /* What breaks a stage may be the very file that it names. */
    Source broken = stage ? (Source){0} : source_read(listing->path);
    check_files(checker, stage ? &stage->source : &broken, stage);
    if (stage && !listing->problem)
        check_id(checker, place, stage);
    if (stage)
        check_unlock(checker, place, stage);
    stage_free(stage);
    source_free(&broken);
}

static void check_ending(Checker *checker)
{
    char *path = string_format("%s/" PACK_ENDING, checker->pack->folder);
    const ScriptOptions options = {checker->host->assets, checker->diagnostics, .undressed = false};
    Script *script = checker->host->file_stamp(path) ? script_load(path, &options) : NULL;
    if (script && strcmp(script->stage->source.path, path) == 0)
        check_files(checker, &script->stage->source, script->stage);
    else if (script)
        diagnose(checker->diagnostics, SEVERITY_WARNING, (Place){&script->source, 0, 0},
                 "its stage is in another file, which would be listed or left behind; put the "
                 "stage's lines here");
    script_free(script);
    free(path);
}

static void check_maps(Checker *checker)
{
    const Pack *pack = checker->pack;
    for (int stage = 0; stage < pack_size(pack); stage += pack_world_of(pack, stage).count) {
        WorldMap map;
        if (pack_map_load(&map, pack, stage, checker->host, checker->diagnostics))
            check_files(checker, &map.stage->source, map.stage);
        world_map_free(&map);
    }
}

static void check_take(void *checker, const Stage *stage)
{
    check_files(checker, &stage->source, stage);
}

bool pack_check(const Pack *pack, const Host *host, Diagnostics *of_pack, Diagnostics *of_stages)
{
    Checker checker = {pack, host, of_pack,
                       .entries = entries_under(host->list_folder, pack->folder, MOST_IN_A_PACK),
                       .barriers = barriers_at_the_end(pack)};
    PackFile file = {0};
    pack_file_load(&file, host, pack->folder, of_pack);
    pack_file_free(&file);
    index_entries(&checker);
    for (int stage = 0; stage < pack_size(pack); stage++)
        check_stage(&checker, stage, of_stages);
    check_maps(&checker);
    check_ending(&checker);
    gold_ghosts_check(pack, host, of_pack);
    story_check(pack, host, of_pack, check_take, &checker);
    free(checker.barriers);
    table_free(&checker.ids);
    table_free(&checker.themes);
    table_free(&checker.caseless);
    table_free(&checker.exact);
    entries_free(&checker.entries);
    return checker.leaves_files;
}
