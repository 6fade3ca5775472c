/* The living scene behind a menu: a script that repeats, or a map with a cat that hops from stage
 * to stage. It is seen from a fixed place. Starts with only `assets`. */
#ifndef HOP_SCREENS_MENU_SCENE_H
#define HOP_SCREENS_MENU_SCENE_H

#include "run/play.h"
#include "screens/diorama.h"

/* Screen units to one of its own, in all but a world's own map. */
#define MENU_SCENE_UNIT 60.0

typedef struct {
    ScreenPoint centre; /* of the view, in the scene's units */
    double unit;        /* screen units to one of those */
} Framing;

typedef struct {
    const char *assets; /* the folder */
    Play play;
    const char *name; /* of a script among the assets that is shown as it is; or NULL */
    Replay replay;
    Framing framing;
    Stage *map;
    Diorama diorama; /* if the map is a world's own */
    Point hop_from, hop_to;
    int hop_ticks; /* left */
} MenuScene;

/* A script among the assets. One that is already showing goes on. If any of these fails, the
 * last scene stays. */
bool menu_scene_show_script(MenuScene *scene, const char *name, Diagnostics *diagnostics);
bool menu_scene_show_file(MenuScene *scene, const char *path, Diagnostics *diagnostics);

/* A theme, as the stage at that path names it. */
typedef struct {
    const char *stage, *theme;
} SceneLook;

/* A script among the assets that has no theme of its own. */
bool menu_scene_show_themed(MenuScene *scene, const char *name, SceneLook look,
                            Diagnostics *diagnostics);

typedef struct {
    ScreenPoint top;
    bool open, finished;
} MapIsland;

/* The cat starts on the one at `first`, or the last open one before it, or out of sight. */
void menu_scene_show_map(MenuScene *scene, SceneLook look, const MapIsland *islands, int count,
                         int first);

/* The same for a world's own map, whose stage it takes over. The caller frames it. */
void menu_scene_show_diorama(MenuScene *scene, WorldMap *map, const MillStanding *standings,
                             int first);

void menu_scene_send_cat(MenuScene *scene, ScreenPoint top);

void menu_scene_tick(MenuScene *scene);
void menu_scene_free(MenuScene *scene);

#endif
