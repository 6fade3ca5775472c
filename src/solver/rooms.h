/* The space that the cat's feet can be in, exactly, as boxes. It is cut into upright slabs at the
 * sides of every obstacle, and each slab into the rooms that its obstacles leave. */
#ifndef HOP_SOLVER_ROOMS_H
#define HOP_SOLVER_ROOMS_H

#include "level/geometry.h"

typedef struct {
    Box *items;
    size_t count, capacity;
} Boxes;

typedef struct {
    Length left;
    size_t first; /* of its rooms, which go upward */
} Slab;

/* Starts as {0}. */
typedef struct {
    struct {
        Slab *items; /* from the left; the last only ends the one before it */
        size_t count, capacity;
    } slabs;
    Boxes boxes;
} Rooms;

/* An obstacle holds its sides, but not its top and bottom. Slabs are also cut at the left of each
 * of `others`, roughly, to keep them small. Returns false if there would be too many rooms. */
bool rooms_build(Rooms *rooms, const Boxes *obstacles, const Boxes *others, Length floor);
void rooms_free(Rooms *rooms);

/* The number of the slab that holds x. */
size_t rooms_slab_at(const Rooms *rooms, Length x);

/* Gives the number of each room that touches a box. Starts with only `box` set. */
typedef struct {
    Box box;
    bool begun;
    size_t slab, room;
} RoomQuery;

bool rooms_next(const Rooms *rooms, RoomQuery *query);

#endif
