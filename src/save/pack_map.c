#include "save/pack_map.h"

#include <stdlib.h>

#include "base/memory.h"

char *pack_map_path(const Pack *pack, int stage)
{
    const Word folder = pack_world_folder(pack, stage);
    return string_format("%s/%.*s%s" WORLD_MAP_FILE, pack->folder, (int)folder.length, folder.text,
                         folder.length ? "/" : "");
}

/* A stage with a mistake has no key, but it should not cost its world the map. */
static char *id_of(const Listing *listing, const Host *host)
{
    if (!listing->problem)
        return stage_key_plain_id(&listing->key);
    Diagnostics ignored = {0};
    StageOptions options = {host->assets, &ignored, .undressed = true, .forgiving = true};
    Stage *stage = stage_load(listing->path, &options);
    if (!stage) /* only its file's name is left to go by */
        stage = stage_from_bytes(listing->path, "#", 1, &options);
    char *id = mem_copy_string(stage ? stage->id : listing->name);
    stage_free(stage);
    diagnostics_free(&ignored);
    return id;
}

/* Brings the stage's place to `rank`. Those before that are taken already. */
static bool take_place(WorldMap *map, int rank, const Listing *listing, const Host *host,
                       Place file, Diagnostics *diagnostics)
{
    char *id = id_of(listing, host);
    const int found = world_map_find(map, word_from(id));
    const WordText shown = word_text(word_from(id));
    free(id);
    if (found >= rank) {
        const MapPlace place = map->places[found];
        map->places[found] = map->places[rank];
        map->places[rank] = place;
    } else if (found < 0) {
        diagnose(diagnostics, SEVERITY_ERROR, file,
                 "%s has no place on this map; add a line such as: stage \"%s\" 0 0",
                 path_name(listing->path), shown.text);
    } else {
        diagnose(diagnostics, SEVERITY_ERROR, file,
                 "%s shares the id \"%s\" with another stage, so it has no place on this map; "
                 "give it an \"id\" line, and a place",
                 path_name(listing->path), shown.text);
    }
    return found >= rank;
}

static void drop_spare_places(WorldMap *map, int wanted, const Source *source,
                              Diagnostics *diagnostics)
{
    while (map->count > wanted) {
        const MapPlace *spare = &map->places[--map->count];
        diagnose(diagnostics, SEVERITY_WARNING, (Place){source, spare->line, 0},
                 "no stage of this world has the id \"%s\"; correct it, or remove this line. An id "
                 "is a file's name less its number, unless the stage has an \"id\" line",
                 word_text(word_from(spare->id)).text);
        free(spare->id);
    }
}

static bool match(WorldMap *map, const Pack *pack, Region world, const Host *host,
                  const Source *source, Diagnostics *diagnostics)
{
    int placed = 0;
    for (int i = 0; i < world.count; i++)
        placed += take_place(map, placed, &pack->stages.items[world.first + i], host,
                             (Place){source, 0, 0}, diagnostics);
    drop_spare_places(map, placed, source, diagnostics);
    if (placed < world.count)
        world_map_free(map);
    return placed == world.count;
}

bool pack_map_load(WorldMap *map, const Pack *pack, int stage, const Host *host,
                   Diagnostics *diagnostics)
{
    *map = (WorldMap){0};
    char *path = pack_map_path(pack, stage);
    bool usable = host->file_stamp(path) != 0;
    if (usable) {
        Source source = source_read(path);
        const StageOptions options = {host->assets, diagnostics, .find_files = host->find_files};
        usable = world_map_read(map, &source, &options) &&
                 match(map, pack, pack_world_of(pack, stage), host, &source, diagnostics);
        source_free(&source);
    }
    free(path);
    return usable;
}
