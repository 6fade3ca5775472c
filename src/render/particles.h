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

/* The same in a halt, in which nothing new is thrown up. */
void particles_drift(Particles *particles);

/* Stars from a hurt cat; cloud thrown up by one that drops in; and the puff in which one goes. */
void particles_add_hurt(Particles *particles, Vec at);
void particles_add_plume(Particles *particles, Vec at, Colour colour);
void particles_add_puff(Particles *particles, Vec at);
/* Round a cat that has come back to its flag. */
void particles_add_arrival(Particles *particles, Vec at);

void particles_draw(const Particles *particles, const Pen *pen, double blend);

#endif
