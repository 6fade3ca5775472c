/* The world as a picture: sky, stage, cat and particles. It reads the play and never changes it.
 * Its animations advance with the ticks, so a picture of a given frame is always the same. */
#ifndef HOP_RENDER_SCENE_H
#define HOP_RENDER_SCENE_H

#include "editor/plies.h"
#include "level/stage_reader.h"
#include "render/camera_view.h"
#include "render/cat/cat.h"
#include "render/cat/flock_view.h"
#include "render/cat/wake.h"
#include "render/diorama_view.h"
#include "render/halt_view.h"
#include "render/omens.h"
#include "render/particles.h"
#include "render/scenery/backdrop.h"
#include "render/terrain.h"
#include "run/hint.h"
#include "run/screening.h"

/* What is shown besides the play. Starts as {0}, which is nothing. */
typedef struct {
    const Ghost *ghost, *gold_ghost;
    Scarf scarf;
    const Flock *flock;
    const Hint *hint;
    const Halt *halt;
    const Diorama *diorama;
    const Screening *screening;
    const uint8_t *owned_fish; /* by slot */
    Plies hidden;              /* by the editor */
    int32_t scrub; /* ticks after the start that a maker's view shows; 0 for as written */
    bool breezy;   /* sails turn without waiting for a win */
    bool calm;     /* reduced motion */
} Extras;

typedef struct {
    Extras extras; /* the caller's to set */
    Theme theme;   /* that the backdrop was made for */
    Backdrop backdrop;
    Terrain terrain;
    Slumber slumber;
    PieceList visible;
    void *memories[TYPE_COUNT]; /* of the pieces' animations */
    SpriteCache stamps;
    Camera camera;
    CatMotion cat;
    Wake wake;
    GhostView ghost_view, gold_view;
    FlockView flock_view;
    Particles particles;
    Omens omens;
    HaltView halt_view;
    int64_t ticks;
    const Play *play_seen;
    uint32_t stages_seen, cuts_seen;
    double mist; /* that hides a cut, from 1 to 0 */
} Scene;

Scene *scene_create(void);
void scene_free(Scene *scene);

/* The play; or, early in a fall, the world as it was before that. The rest take the play itself. */
const Play *scene_shown(const Scene *scene, const Play *play);

/* Call after each tick of the play, and each tick's worth of a halt. */
void scene_tick(Scene *scene, const Play *play);

/* Where the camera is looking, `blend` of the way from the last tick to the next. */
View scene_view(Scene *scene, const Play *play, const DrawList *list, double blend);

void scene_draw(Scene *scene, DrawList *list, View view, const Play *play, double blend);

/* Where the cat is drawn. */
Vec scene_cat_at(const Play *play, double blend);

#endif
