/* A world's own map, as its file gives it: a stage that is only looked at, and a place in that for
 * each of the world's stages. Starts as {0}, which is none. */
#ifndef HOP_LEVEL_WORLD_MAP_H
#define HOP_LEVEL_WORLD_MAP_H

#include "level/stage_reader.h"

#define WORLD_MAP_FILE "world.map"

enum { MOST_PLACES = 32, MOST_BENDS = 8 };

typedef struct {
    char *id;
    int32_t line;
    Point at;                /* where the cat stands */
    Milli size;              /* of its mill, as a share of a stage's */
    Milli reach;             /* how much land it claims, beside the others */
    bool mirrored;           /* its mill is on the cat's left */
    Point bends[MOST_BENDS]; /* of the path that comes to it */
    int bend_count;
    SignalId signal; /* NO_SIGNAL if its id cannot be the name of one */
} MapPlace;

typedef struct {
    /* Its start, windmill and the sources of its signals are far out of sight. The start's ground
     * is as wide as any map, and is its last piece. */
    Stage *stage;
    bool framed;
    Box frame; /* that must be in view, besides the places */
    MapPlace places[MOST_PLACES];
    int count;
} WorldMap;

/* Reports every mistake, and with an error leaves the map as none. */
bool world_map_read(WorldMap *map, const Source *source, const StageOptions *options);

/* Which of its places has that id, in any letter case; or -1. */
int world_map_find(const WorldMap *map, Word id);

void world_map_free(WorldMap *map);

#endif
