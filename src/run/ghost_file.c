#include "run/ghost_file.h"

#include <stdlib.h>

#include "base/memory.h"

typedef struct {
    Ghost ghost;
    Course course;
    const char *assets;
} Reading;

static void read_ghost(void *into, const Source *source, Diagnostics *diagnostics)
{
    Reading *reading = into;
    Script *script = script_from_source(
        source_copy(source), &(ScriptOptions){reading->assets, diagnostics, .undressed = true});
    if (script && (course_of(script->stage) != reading->course ||
                   !ghost_from_script(&reading->ghost, script)))
        diagnose(diagnostics, SEVERITY_ERROR, (Place){source, 0, 0},
                 "this ghost does not win its stage; win again for a new one");
    script_free(script);
}

/* Takes `other` over. */
static void keep_quicker(Ghost *ghost, Ghost *other)
{
    const bool quicker = other->count && (!ghost->count || other->count < ghost->count);
    ghost_free(quicker ? ghost : other);
    if (quicker)
        *ghost = *other;
}

static Ghost ghost_on_disk(Store *store, Course course)
{
    Reading reading = {.course = course, .assets = store->host->assets};
    store_read(store, (StoreName){"ghosts", course_text(course).text, ".hop", NEWEST_STAGE_FORMAT},
               read_ghost, &reading);
    return reading.ghost;
}

/* Empty if it could not be read from a file. */
static Ghost ghost_of_run(const Store *store, const WonRun *run)
{
    Source source = source_decode("ghost", run->script.data, run->script.length);
    Diagnostics ignored = {0};
    Reading reading = {.course = run->course, .assets = store->host->assets};
    if (!source.problem && run->script.length <= SOURCE_MAX_BYTES)
        read_ghost(&reading, &source, &ignored);
    diagnostics_free(&ignored);
    source_free(&source);
    return reading.ghost;
}

void ghost_load(Ghost *ghost, Store *store, const WonRuns *unsaved, Course course)
{
    ghost_free(ghost);
    store_lock(store);
    *ghost = ghost_on_disk(store, course);
    store_unlock(store);
    for (size_t i = 0; i < unsaved->count; i++) {
        Ghost other = unsaved->items[i].course == course ? ghost_of_run(store, &unsaved->items[i])
                                                         : (Ghost){0};
        keep_quicker(ghost, &other);
    }
}

void ghost_offer(WonRuns *unsaved, const Store *store, Course course, const Play *play)
{
    WonRun run = {.course = course};
    play_write(&run.script, play, false);
    /* It is read back first, so that nothing is kept that would later be taken for damage. */
    Ghost ghost = ghost_of_run(store, &run);
    run.ticks = ghost_time(&ghost);
    ghost_free(&ghost);
    if (run.ticks)
        LIST_PUSH(unsaved, run);
    else
        buffer_free(&run.script);
}

/* Returns false if it is worth trying again later. */
static bool save_if_quicker(Store *store, const WonRun *run)
{
    store_lock(store);
    Ghost rival = ghost_on_disk(store, run->course);
    const bool done = (rival.count && ghost_time(&rival) <= run->ticks) ||
                      store_write(store,
                                  (StoreName){"ghosts", course_text(run->course).text, ".hop",
                                              NEWEST_STAGE_FORMAT},
                                  &run->script);
    store_unlock(store);
    ghost_free(&rival);
    return done;
}

void ghosts_save(WonRuns *unsaved, Store *store)
{
    size_t kept = 0;
    for (size_t i = 0; i < unsaved->count; i++) {
        if (save_if_quicker(store, &unsaved->items[i]))
            buffer_free(&unsaved->items[i].script);
        else
            unsaved->items[kept++] = unsaved->items[i];
    }
    unsaved->count = kept;
}

void won_runs_free(WonRuns *runs)
{
    while (runs->count)
        buffer_free(&runs->items[--runs->count].script);
    free(runs->items);
    *runs = (WonRuns){0};
}
