/* The living scene behind a menu: a script that repeats, or the islands of a map with a cat that
 * hops among them. It is seen from a fixed place, centred on 0, 0. Starts as {0}. */
#ifndef HOP_GAME_DIORAMA_H
#define HOP_GAME_DIORAMA_H

#include "play/play.h"
#include "play/widgets.h"

/* Screen units to one of its own. */
#define DIORAMA_UNIT 60.0

typedef struct {
    Play play;
    const char *name; /* of the script, or NULL for a map */
    Script *script;
    Runner runner;
    Diagnostics ignored;
    Stage *map;
    Point hop_from, hop_to;
    int hop_ticks; /* left */
} Diorama;

/* A script among the assets. One that is already showing goes on. If this or the next fails, the
 * last scene stays. */
bool diorama_show_script(Diorama *diorama, const char *assets, const char *name,
                         Diagnostics *diagnostics);

typedef struct {
    ScreenPoint top;
    bool open, finished;
} Islet;

/* The cat starts on the one at `first`, or the last open one before it, or out of sight. */
void diorama_show_map(Diorama *diorama, const char *assets, const char *theme, const Islet *islets,
                      int count, int first);

void diorama_send_cat(Diorama *diorama, ScreenPoint top);

void diorama_tick(Diorama *diorama);
void diorama_free(Diorama *diorama);

#endif
