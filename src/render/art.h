/* The pictures of a stage's pieces. Each is drawn with a pen in world units, where its piece is
 * written; for a moving piece the caller moves the pen. All are seeded from their place, so they
 * differ from each other and never change. */
#ifndef HOP_RENDER_ART_H
#define HOP_RENDER_ART_H

#include "level/stage.h"
#include "render/gfx/pen.h"
#include "render/scenery/theme.h"

/* No picture extends farther than this from its piece's box. */
#define ART_REACH 5.0

#define WOOD_DARK RGB(0x7a5a3aU)
#define WOOD RGB(0xc09c6eU)
#define BRASS RGB(0xffcf4dU)
#define BRASS_DARK RGB(0xc98a1eU)
#define OUTLINE RGB(0x4a3a40U)
#define CREAM RGB(0xfffaf0U)
#define RED RGB(0xe2574cU)
#define RED_DARK RGB(0xb8403cU)

typedef struct {
    const Stage *stage;
    const Theme *theme;
    double time;
    bool as_written; /* moving pieces are drawn where their lines put them */
} Art;

static inline Random art_random(const Piece *piece, int64_t part)
{
    return random_from((uint64_t)part, piece->box.left, piece->box.top);
}

/* Of `count` equal parts of `width`, those that the pen can see, with a margin. */
typedef struct {
    int64_t first, end;
    double width;
} Parts;

Parts art_visible_parts(const Pen *pen, double width, int64_t count, double margin);

/* art_island.c */
void art_island(const Pen *pen, const Art *art, const Piece *island);
/* `shaking` and `gone` run from 0 to 1. */
void art_crumbling_island(const Pen *pen, const Art *art, const Piece *island, double shaking,
                          double gone);
/* Turf along y = 0, from x = 0 to `width`. */
void art_grass(const Pen *pen, const Art *art, double width, double thickness);

/* art_rock.c: rocks and slopes, in three coats so that neighbours merge into one mass. */
void art_rock_outline(const Pen *pen, const Art *art, const Piece *rock);
void art_rock_face(const Pen *pen, const Art *art, const Piece *rock);
void art_rock_top(const Pen *pen, const Art *art, const Piece *rock);

/* art_plants.c */
void art_trees(const Pen *pen, const Art *art, const Piece *ground);
void art_plants(const Pen *pen, const Art *art, const Piece *ground);

/* art_landmarks.c */
void art_windmill_tower(const Pen *pen, const Piece *windmill);
void art_windmill_sails(const Pen *pen, const Piece *windmill, double angle);
/* `raised` runs from 0 to 1. */
void art_flag(const Pen *pen, const Art *art, const Piece *flag, double raised, bool current);
void art_sign(const Pen *pen, const Piece *sign);

/* art_props.c: these are drawn at the pen's origin. */
void art_crate(const Pen *pen);
void art_spring(const Pen *pen, double stretch);
void art_fish(const Pen *pen, double wag);
void art_bee(const Pen *pen, double time);
void art_propeller(const Pen *pen, double time);

/* art_regions.c */
void art_thorns(const Pen *pen, const Piece *thorns);
void art_pit(const Pen *pen, const Art *art, const Piece *pit);
void art_wind(const Pen *pen, const Art *art, const Piece *wind);
/* The dotted line that a moving island or rock follows. */
void art_track(const Pen *pen, const Piece *piece);

#endif
