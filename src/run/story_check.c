#include "run/story_check.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "run/cutscene.h"
#include "run/story.h"

/* Of every scene that the pack could have. */
static Paths possible_names(const Pack *pack)
{
    Paths names = {0};
    for (int stage = 0; stage < pack_size(pack); stage++) {
        for (SceneTime time = 0; time < SCENE_TIMES; time++) {
            char *name = story_scene_name(&pack->stages.items[stage], time);
            if (name)
                LIST_PUSH(&names, name);
        }
    }
    return names;
}

static void check_name(const Paths *names, const char *name, Place place, Diagnostics *diagnostics)
{
    for (size_t i = 0; i < names->count; i++) {
        if (strcmp(names->items[i], name) == 0)
            return;
    }
    const char *nearest = word_nearest(
        word_from(name), NAMES_OF((const char *const *)names->items, names->count), NULL);
    if (nearest)
        diagnose(diagnostics, SEVERITY_WARNING, place,
                 "this scene names no stage, so it never plays; did you mean %s?", nearest);
    else
        diagnose(diagnostics, SEVERITY_WARNING, place,
                 "this scene names no stage, so it never plays; call it ID-before.hop or "
                 "ID-after.hop, with a stage's id, and keep it right in " SCENES_FOLDER "/");
}

static bool is_credits(const char *path)
{
    char *stem = path_stem(path);
    const char *dash = strrchr(stem, '-');
    const bool credits = dash && strcmp(dash + 1, scene_time_names[SCENE_CREDITS]) == 0;
    free(stem);
    return credits;
}

static void check_cutscene(const Cutscene *cutscene, Place place, Diagnostics *diagnostics,
                           TakeCheck *check_take, void *context)
{
    if (cutscene->ticks >= LONG_CUTSCENE && !is_credits(place.source->path))
        diagnose(diagnostics, SEVERITY_WARNING, place,
                 "this scene lasts %s seconds, and a player is waiting; keep it under %d",
                 number_text((Milli)cutscene->ticks * MILLI_ONE / TICKS_PER_SECOND).text,
                 LONG_CUTSCENE / TICKS_PER_SECOND);
    for (size_t i = 0; i < cutscene->count; i++) {
        const Script *script = cutscene->takes[i].script;
        if (strcmp(script->stage->source.path, script->source.path) == 0)
            check_take(context, script->stage);
        else
            diagnose(diagnostics, SEVERITY_WARNING, place,
                     "a take's stage is in another file, %s, which would be listed or left behind; "
                     "put its lines here",
                     path_name(script->stage->source.path));
    }
}

void story_check(const Pack *pack, const Host *host, Diagnostics *diagnostics,
                 TakeCheck *check_take, void *context)
{
    char *folder = string_format("%s/" SCENES_FOLDER, pack->folder);
    Paths names = possible_names(pack);
    Paths found = {0};
    if (host->is_folder(folder))
        host->find_files(&found, UNDER_FOLDER, folder, ".hop");
    paths_sort(&found);
    for (size_t i = 0; i < found.count; i++) {
        const Place place = {&(Source){.path = found.items[i]}, 0, 0};
        /* Nobody knows the id of a broken stage. */
        if (!pack_tally(pack, 0, pack_size(pack)).broken)
            check_name(&names, path_within(found.items[i], folder), place, diagnostics);
        Cutscene *cutscene = cutscene_load(found.items[i], host->assets, diagnostics);
        if (cutscene)
            check_cutscene(cutscene, place, diagnostics, check_take, context);
        cutscene_free(cutscene);
    }
    paths_free(&found);
    paths_free(&names);
    free(folder);
}
