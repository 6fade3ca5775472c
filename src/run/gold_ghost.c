#include "run/gold_ghost.h"

#include <stdlib.h>

#define REMEDY "make a new one with \"island-hop solve\", or with --record"

static Paths gold_files(const Pack *pack, const Host *host)
{
    Paths files = {0};
    char *folder = string_format("%s/gold", pack->folder);
    host->find_files(&files, IN_FOLDER, folder, ".hop");
    paths_sort(&files);
    free(folder);
    return files;
}

static bool is_gold_of(const char *path, const Listing *listing)
{
    char *id = path_stem(path);
    const bool same = !listing->problem && stage_key_has_id(&listing->key, id);
    free(id);
    return same;
}

/* Why it is empty goes to `diagnostics`, as a warning: the pack can be played without it. */
static Ghost read_gold(const char *path, const Listing *listing, Course course, const Host *host,
                       Diagnostics *diagnostics)
{
    const Place file = {&(Source){.path = (char *)path}, 0, 0};
    Ghost ghost = {0};
    if (!host->file_stamp(path)) /* a pipe would keep the reader waiting */
        return ghost;
    Diagnostics errors = {0};
    Script *script = script_load(
        path, &(ScriptOptions){host->assets, &errors, listing->path, .undressed = true});
    if (!script) {
        char *why = diagnostic_brief(diagnostics_first_error(&errors));
        diagnose(diagnostics, SEVERITY_WARNING, file, "this gold ghost is not shown: %s", why);
        free(why);
    } else if (course_of(script->stage) != course) {
        diagnose(diagnostics, SEVERITY_WARNING, file,
                 "this gold ghost changes its stage's feel, so it is not shown; remove its "
                 "\"feel\" and \"set\" lines");
    } else if (!ghost_from_script(&ghost, script) || !ghost.count) {
        diagnose(diagnostics, SEVERITY_WARNING, file,
                 "this gold ghost does not win %s from the start, so it is not shown; " REMEDY,
                 path_name(listing->path));
    }
    script_free(script);
    diagnostics_free(&errors);
    return ghost;
}

Ghost gold_ghost_load(const Pack *pack, int stage, Course course, const Host *host)
{
    const Listing *listing = &pack->stages.items[stage];
    Paths files = gold_files(pack, host);
    Diagnostics ignored = {0}; /* they are for the pack's maker, who has `check` */
    Ghost ghost = {0};
    for (size_t i = 0; i < files.count && !ghost.count; i++) {
        if (is_gold_of(files.items[i], listing))
            ghost = read_gold(files.items[i], listing, course, host, &ignored);
    }
    diagnostics_free(&ignored);
    paths_free(&files);
    return ghost;
}

static void check_file(const char *path, const Pack *pack, const Host *host,
                       Diagnostics *diagnostics)
{
    const Place file = {&(Source){.path = (char *)path}, 0, 0};
    bool has_stage = false;
    for (int stage = 0; stage < pack_size(pack); stage++) {
        const Listing *listing = &pack->stages.items[stage];
        if (!is_gold_of(path, listing))
            continue;
        has_stage = true;
        Ghost ghost = read_gold(path, listing, listing->key.course, host, diagnostics);
        if (listing->key.par && ghost_time(&ghost) > listing->key.par)
            diagnose(diagnostics, SEVERITY_WARNING, file,
                     "this gold ghost takes %s, and gold needs %s; raise the par, or " REMEDY,
                     time_text(ghost_time(&ghost)).text, time_text(listing->key.par).text);
        ghost_free(&ghost);
    }
    /* Nobody knows the id of a broken stage. */
    if (!has_stage && !pack_tally(pack, 0, pack_size(pack)).broken)
        diagnose(diagnostics, SEVERITY_WARNING, file,
                 "no stage has this gold ghost's name as its id; call it ID.hop, as in "
                 "first-hops.hop for 1-first-hops.level");
}

void gold_ghosts_check(const Pack *pack, const Host *host, Diagnostics *diagnostics)
{
    Paths files = gold_files(pack, host);
    for (size_t i = 0; i < files.count; i++)
        check_file(files.items[i], pack, host, diagnostics);
    paths_free(&files);
}
