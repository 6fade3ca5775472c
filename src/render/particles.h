/* Dust, puffs, sparkles and confetti, thrown up by the simulation's events. Starts as {0}. */
#ifndef HOP_RENDER_PARTICLES_H
#define HOP_RENDER_PARTICLES_H

#include "render/gfx/pen.h"
#include "run/play.h"

enum { MOST_PARTICLES = 384 };

typedef enum {
    PARTICLE_PUFF,
    PARTICLE_SPARKLE,
    PARTICLE_CONFETTI,
    PARTICLE_STREAK,
    PARTICLE_RING,
    PARTICLE_STAR,
    PARTICLE_GRIT,
} ParticleKind;

typedef struct {
    ParticleKind kind;
    Vec at, velocity; /* a tick */
    double size;
    double angle; /* that a streak lies at, or that a ring faces */
    Colour colour;
    int age, life;
} Particle;

typedef struct {
    Particle items[MOST_PARTICLES];
    int count;
    Random random;
} Particles;

void particles_tick(Particles *particles, const Play *play);
void particles_draw(const Particles *particles, const Pen *pen, double blend);

#endif
