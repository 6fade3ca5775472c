/* How the friends near the cat take what it does. It is only for show: play never hears of it. */
#ifndef HOP_RENDER_PROPS_FRIENDS_H
#define HOP_RENDER_PROPS_FRIENDS_H

#include "render/props/prop_art.h"

enum { MOST_WATCHING = 48 };

typedef struct {
    double facing; /* from -1, left, to 1 */
    double hop;    /* from 0 to 1, of its own height for that */
    Temper temper;
} Bearing;

/* Known by its place, so that one whose line a signal swaps for another is still the same. */
typedef struct {
    Point at;
    Bearing now, before;
    int side; /* that it means to face */
    bool has_greeted;
    int happy_ticks, startled_ticks; /* still to go */
    int hop_ticks;                   /* into a hop */
} Watcher;

typedef struct {
    Watcher watchers[MOST_WATCHING];
    int count;
} Friends;

/* A picture's `animate`, whose memory is a Friends. */
void friends_animate(void *memory, const Play *play, bool cut);

Bearing friends_bearing(const Friends *friends, const Art *art, const Piece *piece);

#endif
