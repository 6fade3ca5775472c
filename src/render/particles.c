#include "render/particles.h"

#include "base/memory.h"
#include "render/pieces/art.h"

typedef struct {
    ParticleKind kind;
    int count, life;
    Vec spread; /* the fastest that they fly apart, in units a second */
    Vec drift;
    double size;
    Colour colour;
} Burst;

static void burst(Particles *particles, Vec at, Burst shape)
{
    static const Colour confetti[] = {RED,  BRASS, RGB(0x4cc46aU), RGB(0x2aa6a0U), RGB(0xffb3c7U),
                                      WHITE};
    Random *random = &particles->random;
    for (int i = 0; i < shape.count && particles->count < MOST_PARTICLES; i++) {
        const double angle = TURN * (i + random_range(random, 0, 0.8)) / shape.count;
        const double force = random_range(random, shape.kind == PARTICLE_CONFETTI ? 0.15 : 0.6, 1);
        const double size = shape.size * random_range(random, 0.65, 1.1);
        particles->items[particles->count++] = (Particle){
            .kind = shape.kind,
            .at = {at.x + cos(angle) * shape.spread.x * 0.06,
                   at.y + sin(angle) * shape.spread.y * 0.06},
            .velocity = {(shape.drift.x + cos(angle) * force * shape.spread.x) / TICKS_PER_SECOND,
                         (shape.drift.y + sin(angle) * force * shape.spread.y) / TICKS_PER_SECOND},
            .size = size,
            .colour = shape.colour ? shape.colour : confetti[(size_t)i % COUNT_OF(confetti)],
            .life = (int)(shape.life * random_range(random, 0.75, 1.15))};
    }
}

static void emit_for_moves(Particles *particles, const Play *play)
{
    const Player *cat = &play->state.player;
    const Vec feet = vec_from(cat->body.at);
    const Vec before = vec_from(play->previous.player.body.at);
    const double ahead = cat->facing;
    const SimEvents events = play->events;
    if (events & EVENT_JUMPED)
        burst(particles, before, (Burst){PARTICLE_PUFF, 4, 18, {2.2, 0.3}, {0, 0.6}, 0.11, CREAM});
    if (events & EVENT_LAUNCHED)
        burst(particles, (Vec){feet.x, feet.y + 0.5},
              (Burst){PARTICLE_SPARKLE, 7, 24, {6, 3}, {0, 4}, 0.14, WHITE});
    if (events & EVENT_AIR_JUMPED)
        burst(particles, before, (Burst){PARTICLE_PUFF, 9, 28, {4.4, 0.7}, {0, -0.9}, 0.2, WHITE});
    if (events & EVENT_WALL_JUMPED)
        burst(particles, (Vec){before.x - ahead * 0.45, before.y + 0.3},
              (Burst){PARTICLE_PUFF, 6, 20, {0.4, 3}, {ahead, 0}, 0.14, WHITE});
    if (events & EVENT_LANDED) {
        const double force = clamp(-units(play->previous.player.body.vy) * 4, 0.5, 1.3);
        burst(particles, feet,
              (Burst){PARTICLE_PUFF, 8, 22, {4.6 * force, 0.3}, {0, 0.9}, 0.14 * force, CREAM});
    }
    if (cat->dash)
        burst(particles,
              (Vec){feet.x - ahead * 0.5, feet.y + random_range(&particles->random, 0.1, 0.8)},
              (Burst){PARTICLE_STREAK, 1, 14, {0, 0}, {-ahead, 0}, 0.55, WHITE});
    if (cat->wall_side && play->state.frame % 5 == 0)
        burst(particles, (Vec){feet.x + cat->wall_side * 0.42, feet.y + 0.7},
              (Burst){PARTICLE_PUFF, 1, 18, {0.3, 0.3}, {0, 0.5}, 0.09, CREAM});
    if (body_is_standing(&cat->body) && cat->vx && !play->state.won_frame &&
        play->state.frame % 11 == 0)
        burst(particles, (Vec){feet.x - ahead * 0.3, feet.y + 0.04},
              (Burst){PARTICLE_PUFF, 1, 18, {0.2, 0.2}, {-ahead * 0.6, 0.7}, 0.08, CREAM});
}

static void emit_for_progress(Particles *particles, const Play *play)
{
    const Vec feet = vec_from(play->state.player.body.at);
    const Vec middle = {feet.x, feet.y + 0.45};
    if (play->events & EVENT_FELL) {
        burst(particles, vec_from(play->fell_at),
              (Burst){PARTICLE_PUFF, 10, 30, {4, 4}, {0, 2}, 0.26, WHITE});
        burst(particles, middle, (Burst){PARTICLE_SPARKLE, 8, 26, {5, 5}, {0, 0}, 0.14, WHITE});
    }
    if (play->events & EVENT_FISH)
        burst(particles, middle, (Burst){PARTICLE_SPARKLE, 10, 32, {6, 6}, {0, 1}, 0.17, BRASS});
    if (play->events & EVENT_FLAG) {
        const Vec flag =
            vec_from(piece_point(stage_checkpoint(play->stage, play->state.checkpoint)));
        burst(particles, (Vec){flag.x + 0.2, flag.y + 1.4},
              (Burst){PARTICLE_SPARKLE, 12, 40, {6, 6}, {0, 1}, 0.17, RGB(0xfff3b0U)});
    }
    if (play->events & EVENT_WON) {
        const Vec mill = vec_from(piece_point(stage_piece(play->stage, play->stage->finish)));
        for (int side = -1; side <= 1; side++)
            burst(particles, (Vec){mill.x + side * 1.2, mill.y + 2},
                  (Burst){PARTICLE_CONFETTI, 55, 190, {13, 11}, {side * 5.0, 9}, 0.1, 0});
    }
}

void particles_tick(Particles *particles, const Play *play)
{
    for (int i = 0; i < particles->count;) {
        Particle *particle = &particles->items[i];
        if (++particle->age >= particle->life) {
            *particle = particles->items[--particles->count];
            continue;
        }
        const bool confetti = particle->kind == PARTICLE_CONFETTI;
        const double drag = confetti ? 0.94 : 0.89;
        particle->at = vec_add(particle->at, particle->velocity);
        particle->velocity = (Vec){particle->velocity.x * drag,
                                   particle->velocity.y * drag - (confetti ? 0.0017 : 0)};
        i++;
    }
    emit_for_moves(particles, play);
    emit_for_progress(particles, play);
}

void particles_draw(const Particles *particles, const Pen *pen, double blend)
{
    for (int i = 0; i < particles->count; i++) {
        const Particle *particle = &particles->items[i];
        const double age = particle->age + blend;
        const double left = unit_clamp(1 - age / particle->life);
        const double size = particle->size;
        const Pen at = pen_moved(pen, particle->at.x + particle->velocity.x * blend,
                                 particle->at.y + particle->velocity.y * blend);
        const Pen spun = pen_turned(&at, age * size * 1.2 + particle->life);
        const Colour colour =
            colour_faded(particle->colour, left * (particle->kind == PARTICLE_PUFF ? 1.3 : 4));
        switch (particle->kind) {
        case PARTICLE_PUFF:
            draw_circle(&at, 0, 0, size * mix(0.55, 1.1, sin(left * 2.4)), colour);
            break;
        case PARTICLE_SPARKLE:
            draw_star(&spun, (Vec){0, 0}, size * sqrt(left), 0.38, 4, colour);
            break;
        case PARTICLE_CONFETTI:
            draw_box(&spun, -size, 0, size, size * 1.2 * sin(age * 0.2 + particle->life), 0,
                     colour);
            break;
        case PARTICLE_STREAK:
            draw_ellipse(&at, 0, 0, size, 0.035 * left, colour);
            break;
        }
    }
}
