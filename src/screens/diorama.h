/* What goes on in a world's own map: its mills, the path between them, and the cat on that. All
 * lengths are the map's units, with y up. Starts as {0}, which is none. */
#ifndef HOP_SCREENS_DIORAMA_H
#define HOP_SCREENS_DIORAMA_H

#include "level/world_map.h"
#include "ui/widgets.h"

/* How long the land round a mill takes to come back to life; and one hop along the path. */
enum { WAKING_TICKS = 170, PATH_HOP_TICKS = 15 };

/* Of a mill of size 1: how far its sails reach above its foot, and to each side. */
#define MILL_HEIGHT 4.45
#define MILL_HALF_WIDTH 1.95

typedef struct {
    bool open, finished;
    bool news; /* the player has yet to see it finished */
} MillStanding;

typedef struct {
    ScreenPoint stop, foot; /* where the cat stands, and the mill */
    double size, reach;
    double along; /* the path, to its stop */
    SignalId signal;
    bool open, finished;
    int64_t age; /* ticks since it began to turn. Below 0 it has yet to */
} Mill;

typedef struct {
    ScreenPoint at;
    double along;
} PathPoint;

typedef struct Diorama {
    Mill mills[MOST_PLACES];
    int count;
    ScreenPoint low, high; /* the corners of what must be in view */
    struct {
        PathPoint *items;
        size_t count, capacity;
    } path;
    /* Each of these is a distance along the path. */
    double hop_from, hop_to, goal;
    int hop_ticks, hops; /* left: of this hop, and at most until the goal */
} Diorama;

/* There is a standing for each of the map's places. The cat starts at the one at `first`. */
void diorama_start(Diorama *diorama, const WorldMap *map, const MillStanding *standings, int first);

void diorama_send_cat(Diorama *diorama, int mill);

/* Returns whether the cat is hopping or has just landed. */
bool diorama_tick(Diorama *diorama);

/* The mill that began to turn in the last tick, or -1. */
int diorama_stirring(const Diorama *diorama);

/* Of the mills that turn. */
Signals diorama_signals(const Diorama *diorama);

ScreenPoint diorama_path_at(const Diorama *diorama, double along);
ScreenPoint diorama_cat_at(const Diorama *diorama);

void diorama_free(Diorama *diorama);

#endif
