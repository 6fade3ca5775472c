/* The map file of one of a pack's worlds, matched to the stages that the world has now. */
#ifndef HOP_SAVE_PACK_MAP_H
#define HOP_SAVE_PACK_MAP_H

#include "level/world_map.h"
#include "save/pack.h"

/* Of the world that the stage is in, whether or not there is such a file. The caller frees it. */
char *pack_map_path(const Pack *pack, int stage);

/* Leaves a place for each stage of that world, in their order. Returns false, with the map as
 * none, if there is no file; or, after an error, if it cannot be used. */
bool pack_map_load(WorldMap *map, const Pack *pack, int stage, const Host *host,
                   Diagnostics *diagnostics);

#endif
