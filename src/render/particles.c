#include "render/particles.h"

#include "base/memory.h"
#include "render/cat/cat.h"
#include "render/pieces/art.h"

#define FROST RGB(0xd6f4ffU)
#define GRIT RGB(0xb9a088U)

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

/* One that stays where it is put. */
static void mark(Particles *particles, ParticleKind kind, Vec at, double angle, double size,
                 int life)
{
    if (particles->count < MOST_PARTICLES)
        particles->items[particles->count++] = (Particle){
            .kind = kind, .at = at, .size = size, .angle = angle, .colour = WHITE, .life = life};
}

static void emit_for_pounce(Particles *particles, const Play *play)
{
    const Player *cat = &play->state.player;
    const Vec feet = vec_from(cat->body.at);
    const Vec before = vec_from(play->previous.player.body.at);
    const double ahead = cat->facing;
    const double heading = atan2(units(cat->body.vy), units(cat->vx));
    const SimEvents events = play->events;
    if (events & EVENT_POUNCED)
        mark(particles, PARTICLE_RING, (Vec){before.x - ahead * 0.35, before.y + 0.9}, heading,
             0.85, 15);
    if (events & EVENT_SKIDDED)
        burst(particles, feet, (Burst){PARTICLE_GRIT, 6, 24, {4, 2}, {ahead * 2, 5}, 0.05, GRIT});
    if (events & EVENT_LEAPT) {
        mark(particles, PARTICLE_RING, (Vec){before.x - ahead * 0.2, before.y + 0.35}, heading,
             0.75, 14);
        burst(particles, (Vec){before.x - ahead * 0.7, before.y + 0.1},
              (Burst){PARTICLE_PUFF, 6, 22, {2.5, 1.2}, {-ahead * 4, 1.6}, 0.2, CREAM});
    }
    if (events & EVENT_REBOUNDED) {
        mark(particles, PARTICLE_RING, feet, TURN / 4, 1.7, 17);
        burst(particles, feet, (Burst){PARTICLE_STAR, 7, 28, {12, 9}, {0, 3}, 0.21, BRASS});
    } else if (events & EVENT_BOUNCED) {
        mark(particles, PARTICLE_RING, feet, TURN / 4, 0.95, 13);
        burst(particles, feet, (Burst){PARTICLE_SPARKLE, 5, 18, {6, 2.5}, {0, 1.5}, 0.13, WHITE});
    }
}

static void emit_for_wall(Particles *particles, const Play *play)
{
    const Player *cat = &play->state.player;
    const double ahead = cat->facing;
    const Vec wall = vec_add(vec_from(cat->body.at), (Vec){ahead * 0.42, 0.6});
    if (cat_hits_wall(cat, &play->previous.player)) {
        for (int side = -1; side <= 1; side += 2)
            burst(particles, (Vec){wall.x, wall.y + 0.7 * side},
                  (Burst){PARTICLE_PUFF, 3, 16, {1, 2}, {-ahead, 3.0 * side}, 0.13, CREAM});
        burst(particles, (Vec){wall.x, wall.y + 0.7},
              (Burst){PARTICLE_STAR, 3, 22, {4, 3}, {-ahead * 4, 4}, 0.16, BRASS});
    } else if (cat_scrapes_wall(cat)) {
        const bool grit = play->state.frame % 2 == 0;
        burst(particles, (Vec){wall.x, wall.y + 0.75},
              grit ? (Burst){PARTICLE_GRIT, 1, 20, {1, 1}, {-ahead * 3, 1}, 0.05, GRIT}
                   : (Burst){PARTICLE_PUFF, 1, 18, {0.4, 0.4}, {-ahead, 0}, 0.12, CREAM});
    }
}

/* What its paws throw up, for as long as they drag or scrabble. */
static void emit_for_grip(Particles *particles, const Play *play)
{
    const Player *cat = &play->state.player;
    const Vec feet = vec_from(cat->body.at);
    const double speed = cat_speed(cat);
    const double way = speed < 0 ? -1 : 1;
    const bool icy = cat_is_on_ice(play->stage, cat);
    const int32_t frame = play->state.frame;
    if (cat->pounce == POUNCE_SKID && fabs(speed) > 1) {
        burst(particles, (Vec){feet.x - way * 0.65, feet.y + 0.14},
              (Burst){PARTICLE_PUFF,
                      1,
                      22,
                      {0.8, 1.2},
                      {-way, 1.6},
                      0.06 + 0.009 * fmin(fabs(speed), 15),
                      icy ? FROST : CREAM});
    } else if (icy && fabs(speed) > 1 && frame % 3 == 0) {
        burst(particles, (Vec){feet.x - way * 0.3, feet.y + 0.05},
              (Burst){PARTICLE_SPARKLE, 1, 20, {1, 1}, {-way, 2.2}, 0.13, FROST});
    } else if (body_is_standing(&cat->body) && cat_surge(cat) > 0.2 && frame % 3 == 0) {
        burst(particles, (Vec){feet.x - way * 0.4, feet.y + 0.06},
              (Burst){PARTICLE_PUFF, 1, 18, {0.3, 0.3}, {-way, 1}, 0.13, CREAM});
    }
    if (cat->scrambling && (frame % 3 == 0 || (play->events & EVENT_SCRAMBLED)))
        burst(particles, (Vec){feet.x + cat->facing * 0.36, feet.y - 0.3},
              (Burst){PARTICLE_GRIT, 2, 26, {1.5, 1.5}, {cat->facing * -2.2, -1}, 0.06, GRIT});
}

static void emit_for_speed(Particles *particles, const Play *play)
{
    const Player *cat = &play->state.player;
    const bool flying = cat->pounce == POUNCE_DIVE || cat->pounce == POUNCE_LEAP;
    if (!flying && (cat_surge(cat) < 0.2 || cat->pounce == POUNCE_SKID))
        return;
    if (play->state.frame % 2 || (play->events & EVENT_LEAPT) || cat_scrapes_wall(cat))
        return;
    const Vec before = vec_from(play->previous.player.body.at);
    const Vec feet = vec_from(cat->body.at);
    const double heading = atan2(feet.y - before.y, feet.x - before.x);
    const double aside =
        random_range(&particles->random, 0.4, 0.7) * (play->state.frame & 2 ? 1 : -0.7);
    mark(particles, PARTICLE_STREAK,
         (Vec){before.x - 0.7 * cos(heading) - aside * sin(heading),
               before.y + 0.45 - 0.7 * sin(heading) + aside * cos(heading)},
         heading, 0.45, 10);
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
    if ((events & EVENT_LANDED) && !(events & EVENT_SKIDDED)) {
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
        !cat_is_on_ice(play->stage, cat) && play->state.frame % 11 == 0)
        burst(particles, (Vec){feet.x - ahead * 0.3, feet.y + 0.04},
              (Burst){PARTICLE_PUFF, 1, 18, {0.2, 0.2}, {-ahead * 0.6, 0.7}, 0.08, CREAM});
}

void particles_add_hurt(Particles *particles, Vec at)
{
    burst(particles, at, (Burst){PARTICLE_STAR, 6, 30, {11, 10}, {0, 2}, 0.22, BRASS});
}

void particles_add_plume(Particles *particles, Vec at, Colour colour)
{
    for (int side = -1; side <= 1; side += 2) {
        burst(particles, (Vec){at.x + 0.8 * side, at.y},
              (Burst){PARTICLE_PUFF, 5, 34, {2, 5}, {side * 5.0, 8}, 0.34, colour});
        burst(particles, (Vec){at.x + 0.6 * side, at.y},
              (Burst){PARTICLE_PUFF, 3, 30, {2, 4}, {side * 5.0, 19}, 0.15, colour});
    }
}

void particles_add_puff(Particles *particles, Vec at)
{
    burst(particles, at, (Burst){PARTICLE_PUFF, 10, 30, {4, 4}, {0, 2}, 0.26, WHITE});
}

void particles_add_arrival(Particles *particles, Vec at)
{
    burst(particles, at, (Burst){PARTICLE_SPARKLE, 8, 26, {5, 5}, {0, 0}, 0.14, WHITE});
}

static void emit_for_progress(Particles *particles, const Play *play)
{
    const Vec feet = vec_from(play->state.player.body.at);
    const Vec middle = {feet.x, feet.y + 0.45};
    if (play->events & EVENT_FELL) {
        particles_add_puff(particles, vec_from(play->fell_from.player.body.at));
        particles_add_arrival(particles, middle);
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

void particles_drift(Particles *particles)
{
    for (int i = 0; i < particles->count;) {
        Particle *particle = &particles->items[i];
        if (++particle->age >= particle->life) {
            *particle = particles->items[--particles->count];
            continue;
        }
        const bool confetti = particle->kind == PARTICLE_CONFETTI;
        const bool grit = particle->kind == PARTICLE_GRIT;
        const double drag = confetti || grit ? 0.94 : 0.89;
        const double weight = grit ? 0.006 : (confetti ? 0.0017 : 0);
        particle->at = vec_add(particle->at, particle->velocity);
        particle->velocity =
            (Vec){particle->velocity.x * drag, particle->velocity.y * drag - weight};
        i++;
    }
}

void particles_tick(Particles *particles, const Play *play)
{
    particles_drift(particles);
    emit_for_moves(particles, play);
    emit_for_pounce(particles, play);
    if (!play->state.won_frame) {
        emit_for_grip(particles, play);
        emit_for_wall(particles, play);
        emit_for_speed(particles, play);
    }
    emit_for_progress(particles, play);
}

/* A hoop, seen nearly edge on. It is two crescents, since an outline can have no hole. */
static void draw_ring(const Pen *pen, double size, double left, Colour colour)
{
    const double radius = size * (1 - 0.7 * left * left);
    const double band = 0.15 * left;
    for (int half = 0; half < 2; half++) {
        const double from = TURN * (0.25 + 0.5 * half);
        path_arc(pen, (Vec){0, 0}, (Vec){0.36 * radius + band / 2, radius + band}, from,
                 from + TURN / 2);
        path_arc(pen, (Vec){0, 0}, (Vec){0.36 * radius, radius}, from + TURN / 2, from);
        path_fill(pen, colour);
    }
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
        const bool aimed = particle->kind == PARTICLE_STREAK || particle->kind == PARTICLE_RING;
        const Pen spun =
            pen_turned(&at, aimed ? particle->angle : age * size * 1.2 + particle->life);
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
            draw_ellipse(&spun, 0, 0, size, 0.035 * left, colour);
            break;
        case PARTICLE_RING:
            draw_ring(&spun, size, left, colour);
            break;
        case PARTICLE_STAR:
            draw_star(&spun, (Vec){0, 0}, size * sqrt(left), 0.55, 5,
                      colour_faded(BRASS_DARK, left * 4));
            draw_star(&spun, (Vec){0, 0}, 0.72 * size * sqrt(left), 0.5, 5, colour);
            break;
        case PARTICLE_GRIT:
            draw_box(&spun, -size, -size, size, size, 0, colour_faded(WOOD_DARK, left * 4));
            draw_box(&spun, -size, -size, 0.5 * size, 0.5 * size, 0, colour);
            break;
        }
    }
}
