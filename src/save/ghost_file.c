#include "save/ghost_file.h"

typedef struct {
    Ghost ghost;
    Course course;
    const char *assets;
} Reading;

static void read_ghost(void *into, const Source *source, Diagnostics *diagnostics)
{
    Reading *reading = into;
    Source copy = source_copy(source);
    Script *script =
        script_from_source(&copy, &(ScriptOptions){reading->assets, diagnostics, NULL});
    if (script && (course_of(script->stage) != reading->course ||
                   !ghost_from_script(&reading->ghost, script)))
        diagnose(diagnostics, SEVERITY_ERROR, (Place){source, 0, 0},
                 "this ghost does not win its stage; win again for a new one");
    script_free(script);
}

/* Returns whether it was the quicker, and so was kept. */
static bool keep_quicker(Ghost *ghost, Ghost *other)
{
    const bool quicker = other->count && (!ghost->count || other->count < ghost->count);
    ghost_free(quicker ? ghost : other);
    if (quicker)
        *ghost = *other;
    return quicker;
}

static void take_from_disk(Ghost *ghost, Store *store, Course course)
{
    Reading reading = {.course = course, .assets = store->host->assets};
    store_read(store, (StoreName){"ghosts", course_text(course).text, ".hop"}, read_ghost,
               &reading);
    keep_quicker(ghost, &reading.ghost);
}

void ghost_load(Ghost *ghost, Store *store, Course course)
{
    ghost_free(ghost);
    const Lock lock = store_lock(store);
    take_from_disk(ghost, store, course);
    store_unlock(store, lock);
}

void ghost_save(Ghost *ghost, Store *store, Course course, const Play *play)
{
    Buffer script = {0};
    Source source;
    Diagnostics ignored = {0};
    Reading reading = {.course = course, .assets = store->host->assets};
    play_write(&script, play);
    /* It is read back first, so that nothing is kept that would later be taken for damage. */
    if (!source_decode(&source, "ghost", script.data, script.length) &&
        script.length <= SOURCE_MAX_BYTES)
        read_ghost(&reading, &source, &ignored);

    const Lock lock = store_lock(store);
    take_from_disk(ghost, store, course);
    if (keep_quicker(ghost, &reading.ghost))
        store_write(store, (StoreName){"ghosts", course_text(course).text, ".hop"}, &script);
    store_unlock(store, lock);
    diagnostics_free(&ignored);
    source_free(&source);
    buffer_free(&script);
}
