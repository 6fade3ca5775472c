#include "run/story.h"

#include <stdlib.h>
#include <string.h>

#include "run/cutscene.h"
#include "save/unlocking.h"

const char *const scene_time_names[SCENE_TIMES] = {"before", "after", "credits"};

char *story_scene_name(const Listing *listing, SceneTime time)
{
    if (listing->problem)
        return NULL;
    char *id = stage_key_plain_id(&listing->key);
    /* An id can be any word, and one with a slash would lead out of the folder. */
    char *name = strpbrk(id, "/\\") ? NULL : string_format("%s-%s.hop", id, scene_time_names[time]);
    free(id);
    return name;
}

char *story_scene_path(const Pack *pack, const Host *host, int stage, SceneTime time)
{
    char *name = story_scene_name(&pack->stages.items[stage], time);
    char *path = name ? string_format("%s/" SCENES_FOLDER "/%s", pack->folder, name) : NULL;
    free(name);
    if (path && host->file_stamp(path))
        return path;
    free(path);
    return NULL;
}

bool story_has_reached(const Pack *pack, int stage, SceneTime time)
{
    return pack->stages.items[stage].standing.finished ||
           (time == SCENE_BEFORE && pack_is_open(pack, stage));
}

bool story_has_begun(const Pack *pack, const Host *host)
{
    bool begun = false;
    for (int stage = 0; stage < pack_size(pack) && !begun; stage++) {
        for (SceneTime time = 0; time < SCENE_TIMES; time++) {
            char *path = story_scene_path(pack, host, stage, time);
            begun = begun || (path && story_has_reached(pack, stage, time));
            free(path);
        }
    }
    return begun;
}
