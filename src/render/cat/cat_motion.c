#include "render/cat/cat.h"

#include "render/cat/grip.h"
#include "render/cat/scarf.h"
#include "sim/camera.h"
#include "sim/surface.h"

#define TICKS_BEFORE_SITTING 240
#define TICKS_BEFORE_TEETERING 10
#define WASH_EVERY 540
#define WASH_TICKS 150
#define WALL_LINGER_TICKS 8

void cat_motion_reset(CatMotion *motion, const Player *cat)
{
    *motion = (CatMotion){0};
    motion->pose.parts[POSE_FACING] = cat->facing;
    motion->pose.parts[POSE_AIR] = !body_is_standing(&cat->body);
    motion->before = motion->pose;
}

static void approach(double *part, double goal, double rate)
{
    *part = mix(*part, goal, rate);
}

static double ground_grade(const Play *play)
{
    SimState state = play->state;
    const Body *body = &state.player.body;
    if (!body_is_standing(body))
        return 0;
    const Surface floor = surface_of(&(World){.stage = play->stage, .state = &state},
                                     play->stage->start, body->floor);
    return (double)surface_grade(&floor, body->at.x) / (double)GRADE_ONE;
}

/* Whether ground at about the level of the cat's feet goes on to that side of its middle. */
static bool ground_goes_on(const Play *play, int side)
{
    SimState state = play->state;
    const World world = {.stage = play->stage, .state = &state};
    const Point feet = state.player.body.at;
    const Point probe = {feet.x + side * (CAT_HALF_WIDTH + UNIT / 20), feet.y};
    SurfaceQuery query;
    surface_query(&query, &world, play->stage->start, box_grown(box_at(probe), 0, UNIT, UNIT),
                  TRAITS_GROUND);
    for (const Surface *ground; (ground = surface_next(&query));) {
        if (surface_spans(ground, probe.x) && surface_top(ground, probe.x) > feet.y - UNIT &&
            ground->box.bottom <= feet.y + UNIT / 2)
            return true;
    }
    return false;
}

static int brink_of(const Play *play)
{
    const Player *cat = &play->state.player;
    if (!body_is_standing(&cat->body) || cat->vx)
        return 0;
    return ground_goes_on(play, -cat->facing) - ground_goes_on(play, cat->facing);
}

bool cat_is_on_ice(const Stage *stage, const Player *cat)
{
    /* A ghost's floor can be of another version of the stage. */
    return body_is_standing(&cat->body) && (size_t)cat->body.floor < stage->pieces.count &&
           piece_is(stage_piece(stage, cat->body.floor), TRAIT_SLIPPERY);
}

/* It is knocked by jumps and landings, and wobbles back. */
static void squash(CatMotion *motion, CatStep step)
{
    double *amount = &motion->pose.parts[POSE_SQUASH];
    if (step.events & EVENT_LANDED)
        *amount = clamp(-units(step.before->body.vy), 0.1, 0.32);
    if (step.events & (EVENT_JUMPED | EVENT_WALL_JUMPED | EVENT_LAUNCHED))
        *amount = step.events & EVENT_LAUNCHED ? -0.32 : -0.2;
    if (step.events & EVENT_BOUNCED)
        *amount = -0.3;
    if (step.events & EVENT_SKIDDED)
        *amount = 0.22;
    /* These stretch it along its path, and not upward. */
    if (step.events & (EVENT_POUNCED | EVENT_LEAPT | EVENT_REBOUNDED))
        *amount = motion->squash_speed = 0;
    if (step.events & EVENT_BUMPED)
        *amount = 0.15;
    motion->squash_speed = (motion->squash_speed - *amount * 0.13) * 0.68;
    *amount += motion->squash_speed;
}

/* In format 1 a slide down a moving wall comes and goes every few ticks. */
static bool seems_to_slide(CatMotion *motion, const Player *cat)
{
    const bool pressing =
        player_holds(cat, cat->facing > 0 ? BUTTON_RIGHT : BUTTON_LEFT) && cat->body.vy < 0;
    if (cat->wall_side)
        motion->wall_ticks = WALL_LINGER_TICKS;
    else
        motion->wall_ticks = pressing && motion->wall_ticks ? motion->wall_ticks - 1 : 0;
    return motion->wall_ticks > 0;
}

/* A dive can be over in five ticks, so it and what comes of it are struck at once. */
static void follow_pounce(CatMotion *motion, CatStep step)
{
    const Player *cat = step.now;
    const PouncePhase phase = step.won ? POUNCE_NONE : (PouncePhase)cat->pounce;
    const double speed = fabs(cat_speed(cat));
    double *parts = motion->pose.parts;
    if (phase == POUNCE_DIVE || phase == POUNCE_LEAP) {
        const double aim = atan2(-units(cat->body.vy) * TICKS_PER_SECOND, fmax(speed, 8));
        parts[POSE_AIM] = phase == POUNCE_DIVE ? aim : 0.75 * aim;
        parts[POSE_FLIP] = motion->before.parts[POSE_FLIP] = 0;
        parts[POSE_BALL] = parts[POSE_BOUNCE] = parts[POSE_WALL] = parts[POSE_SKID] = 0;
    }
    if (step.events & EVENT_REBOUNDED) {
        parts[POSE_FLIP] = motion->before.parts[POSE_FLIP] = 2;
        parts[POSE_BALL] = 1;
        parts[POSE_BOUNCE] = 0;
    } else if (step.events & EVENT_BOUNCED) {
        parts[POSE_BOUNCE] = 1;
    } else {
        approach(&parts[POSE_BALL], parts[POSE_BALL] > 0.5 && parts[POSE_FLIP] > 0.3, 0.25);
        approach(&parts[POSE_BOUNCE], 0, cat->body.vy > 0 ? 0.03 : 0.25);
    }
    const bool skidding = phase == POUNCE_SKID && speed > 1;
    approach(&parts[POSE_DIVE], phase == POUNCE_DIVE, phase == POUNCE_DIVE ? 1 : 0.7);
    approach(&parts[POSE_SKID], skidding, skidding ? 0.7 : 0.25);
    approach(&parts[POSE_LEAP], phase == POUNCE_LEAP, phase == POUNCE_NONE ? 0.4 : 0.8);
}

/* A pounce that meets a wall is flattened on it, and claws its way down feet first. */
static void follow_wall(CatMotion *motion, CatStep step)
{
    double *parts = motion->pose.parts;
    const bool scraping = !step.won && cat_scrapes_wall(step.now);
    const bool hit = !step.won && cat_hits_wall(step.now, step.before);
    approach(&parts[POSE_WALL], seems_to_slide(motion, step.now), 0.4);
    approach(&parts[POSE_SPLAT], 0, 0.16);
    if (hit)
        parts[POSE_SPLAT] = 1;
    if (hit || scraping) {
        parts[POSE_WALL] = 1;
        parts[POSE_DIVE] = parts[POSE_LEAP] = parts[POSE_BALL] = 0;
        parts[POSE_FLIP] = motion->before.parts[POSE_FLIP] = 0;
    }
}

/* How fast its legs go: they spin for grip on ice, and on a ledge. */
static double stride_rate(CatStep step, double speed)
{
    if (step.now->scrambling)
        return 1.15;
    if (step.on_ice && player_steering(step.now))
        return 0.62;
    return 0.14 + fmin(speed, 10) * 0.04 + 0.12 * cat_surge(step.now);
}

/* Left alone, it sits down, and now and then washes; but not on the brink. */
static void follow_idling(CatMotion *motion, CatStep step)
{
    double *parts = motion->pose.parts;
    const int brink = motion->idle_ticks > TICKS_BEFORE_TEETERING && !step.won ? step.brink : 0;
    const bool sitting = motion->idle_ticks > TICKS_BEFORE_SITTING && !brink;
    const bool washing =
        sitting && !step.won && motion->idle_ticks % WASH_EVERY >= WASH_EVERY - WASH_TICKS;
    const double rate = motion->idle_ticks ? 0.12 : 0.5;
    approach(&parts[POSE_SIT], sitting, motion->idle_ticks ? 0.08 : 0.5);
    approach(&parts[POSE_WASH], washing, rate);
    approach(&parts[POSE_TEETER], brink > 0, rate);
    approach(&parts[POSE_SLIP], brink < 0, rate);
}

void cat_motion_step(CatMotion *motion, CatStep step)
{
    const Player *cat = step.now;
    const Body *before = &step.before->body;
    const bool standing = body_is_standing(&cat->body);
    const double speed = step.won ? 0 : fabs(cat_speed(cat));
    const bool walking =
        standing && speed > 0.1 && (cat->held & (HELD(BUTTON_LEFT) | HELD(BUTTON_RIGHT)));
    const bool skating = step.on_ice && speed > 0.5 && player_steering(cat) * cat_speed(cat) <= 0;
    const bool coasting = standing && speed > 0.5 && cat->surge && !walking;
    double *parts = motion->pose.parts;

    if (parts[POSE_FACING] != cat->facing)
        motion->wall_ticks = 0;
    parts[POSE_FACING] = cat->facing;
    if (step.events & EVENT_AIR_JUMPED)
        parts[POSE_FLIP] = 1;
    motion->before = motion->pose;
    motion->idle_ticks =
        standing && speed < 0.1 && !cat_looks_down(cat) ? motion->idle_ticks + 1 : 0;
    parts[POSE_STRIDE] += stride_rate(step, speed);
    const double spin = standing || cat->dash || cat->scrambling
                            ? 0.25
                            : 0.018 + fmin(parts[POSE_FLIP], 1.2) * 0.065;
    parts[POSE_FLIP] = fmax(parts[POSE_FLIP] - spin, 0);
    follow_pounce(motion, step);
    approach(&parts[POSE_RUN], walking || (coasting && !skating), 0.35);
    if (cat->scrambling) /* upright at first, and level as it comes over the top */
        parts[POSE_AIM] = -clamp(units(cat->body.vy) * 14, 0.1, 1.1);
    approach(&parts[POSE_CLAW], cat->scrambling && !step.won, cat->scrambling ? 0.7 : 0.35);
    approach(&parts[POSE_SURGE], step.won ? 0 : cat_surge(cat), 0.25);
    approach(&parts[POSE_SKATE], skating, skating ? 0.2 : 0.3);
    approach(&parts[POSE_PEER], !step.won && cat_looks_down(cat), 0.22);
    approach(&parts[POSE_AIR], !standing, 0.4);
    approach(&parts[POSE_DASH], cat->dash > 0, 0.5);
    follow_wall(motion, step);
    approach(&parts[POSE_PUSH], (step.events & EVENT_PUSHED) != 0, 0.25);
    follow_idling(motion, step);
    approach(&parts[POSE_JOY], step.won, 0.2);
    approach(&parts[POSE_RISE], clamp(units(cat->body.vy) * 7, -1, 1), 0.3);
    approach(&parts[POSE_LEAN], atan(step.grade), 0.3);
    squash(motion, step);

    /* The feet take a step in one tick; the picture follows over a few. */
    if (standing && body_is_standing(before) && before->floor != cat->body.floor &&
        step.grade == 0) {
        const double rise = units(cat->body.at.y - before->at.y);
        parts[POSE_LAG] = clamp(parts[POSE_LAG] - rise, -0.35, 0.35);
    }
    parts[POSE_LAG] *= 0.62;
}

void cat_motion_tick(CatMotion *motion, const Play *play)
{
    cat_motion_step(motion,
                    (CatStep){&play->state.player, &play->previous.player, play->events,
                              ground_grade(play), play->state.won_frame > 0,
                              cat_is_on_ice(play->stage, &play->state.player), brink_of(play)});
    grip_follow(motion, play);
    scarf_follow(motion, play, false);
}

Pose cat_motion_pose(const CatMotion *motion, double blend)
{
    Pose pose;
    for (int i = 0; i < POSE_COUNT; i++)
        pose.parts[i] = mix(motion->before.parts[i], motion->pose.parts[i], blend);
    return pose;
}
