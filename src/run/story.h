/* A pack's story: which scenes it has, and which of them the player has reached. */
#ifndef HOP_RUN_STORY_H
#define HOP_RUN_STORY_H

#include "save/pack.h"

typedef enum { SCENE_BEFORE, SCENE_AFTER, SCENE_CREDITS, SCENE_TIMES } SceneTime;

/* As they end a scene's name. */
extern const char *const scene_time_names[SCENE_TIMES];

/* What its file would be called; NULL if the stage can have none. For the caller to free. */
char *story_scene_name(const Listing *listing, SceneTime time);

/* NULL if the stage has no such scene. For the caller to free. */
char *story_scene_path(const Pack *pack, const Host *host, int stage, SceneTime time);

/* The one before a stage is, once that is open; and the others, once it is finished. */
bool story_has_reached(const Pack *pack, int stage, SceneTime time);

/* Whether it has a scene that has been reached. */
bool story_has_begun(const Pack *pack, const Host *host);

#endif
