#include "sim/player.h"

#include <assert.h>

#include "sim/carry.h"
#include "sim/fall.h"
#include "sim/hills.h"
#include "sim/momentum.h"
#include "sim/moves.h"
#include "sim/pounce.h"
#include "sim/scramble.h"
#include "sim/touch.h"
#include "sim/walk.h"

void player_refill(Player *cat, const Physics *physics)
{
    cat->air_jumps = physics->air_jumps;
    cat->dash_spent = cat->pounce_spent = false;
}

/* What one time in the air leaves behind. */
static void end_flight(Player *cat, const Physics *physics)
{
    player_refill(cat, physics);
    cat->jumping = cat->scrambling = false;
    cat->late_jump = cat->late_pounce = 0;
    cat->drift = cat->hill_speed = 0;
    cat->hill = 0;
}

static void stand(Player *cat, const Stage *stage)
{
    const Physics *physics = &stage->physics;
    cat->skating = piece_is(stage_piece(stage, cat->body.floor), TRAIT_SLIPPERY);
    end_flight(cat, physics);
    cat->body.vy = 0;
    cat->coyote = physics->coyote;
    cat->wall_push = 0;
    cat->wall_side = 0;
}

/* The share of its floor's velocity that the cat takes along when it leaves. */
static Point lift_velocity(const World *world, WhichTick tick)
{
    const Stage *stage = world->stage;
    if (!world_is_riding(world, &world->state->player.body))
        return (Point){0, 0};
    const Point step = carry_step(world, stage->start, tick);
    return (Point){mul_div(step.x, stage->physics.lift_keep, MILLI_ONE),
                   mul_div(max64(step.y, 0), stage->physics.lift_keep, MILLI_ONE)};
}

/* --- Jumping --- */

static void cut_hop(Player *cat, const Physics *physics)
{
    if (cat->jumping && cat->body.vy > 0)
        cat->body.vy = mul_div(cat->body.vy, physics->hop_cut, MILLI_ONE);
}

static void jump(World *world, Speed speed, SimEvent event)
{
    Player *cat = &world->state->player;
    const bool leaps = cat->pounce == POUNCE_SKID && event == EVENT_JUMPED;
    dash_end(world);
    pounce_end(world);
    cat->body.vy = speed;
    cat->body.floor = NO_PIECE;
    cat->jumping = true;
    cat->scrambling = false;
    cat->flipped = !cat->flipped;
    if (leaps)
        pounce_leap(world);
    cat->coyote = cat->buffer = cat->grace = 0;
    world->events |= event;
    /* A remembered press whose key is already up is a short hop. */
    if (!player_holds(cat, BUTTON_JUMP))
        cut_hop(cat, &world->stage->physics);
}

static bool jump_from_ground_or_wall(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    Speed rise = cat->pounce == POUNCE_SKID ? physics->leap_rise : physics->jump_speed;
    if (body_is_standing(&cat->body)) {
        const Point lift = lift_velocity(world, NEXT_TICK);
        cat->drift = lift.x;
        hill_jump(world);
        momentum_follow_belt(world); /* it may only just have landed on one */
        jump(world, rise + lift.y, EVENT_JUMPED);
    } else if (cat->coyote) {
        /* A ramp may have thrown it harder already. */
        jump(world, physics->momentum_ticks ? max64(rise, cat->body.vy) : rise, EVENT_JUMPED);
    } else if (wall_kick(world, &rise)) {
        jump(world, rise, EVENT_WALL_JUMPED);
    } else {
        return false;
    }
    return true;
}

static void jump_in_air(World *world)
{
    world->state->player.air_jumps--;
    jump(world, world->stage->physics.air_jump_speed, EVENT_AIR_JUMPED);
}

static void raise_bounce(World *world)
{
    Player *cat = &world->state->player;
    cat->body.vy = physics_raised_speed(world->stage->physics.gravity, cat->body.vy, HELD_BOUNCE);
    cat->late_jump = 0;
}

/* For how many ticks a press should wait for what the cat is about to come down on; or 0. */
static int ticks_to_wait(const World *world, Foresight *foresee)
{
    const int grace = world->stage->physics.landing_grace;
    const SimEvents awaited =
        (world->stage->traits & TRAIT_BOUNCES ? EVENT_BOUNCED : 0U) |
        (world->state->player.pounce == POUNCE_DIVE ? EVENT_LANDED | EVENT_REBOUNDED : 0U);
    if (awaited && (foresee(world, BOUNCE_GRACE) & awaited))
        return BOUNCE_GRACE;
    return foresee(world, grace) & EVENT_LANDED ? grace : 0;
}

static void press_jump(World *world, Foresight *foresee)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (cat->late_jump) {
        raise_bounce(world);
        return;
    }
    if (jump_from_ground_or_wall(world))
        return;
    const int wait = cat->air_jumps ? ticks_to_wait(world, foresee) : 0;
    /* The timers count this tick too. */
    if (!cat->air_jumps)
        cat->buffer = (int16_t)(physics->buffer ? physics->buffer + 1 : 0);
    else if (wait)
        cat->grace = (int16_t)(wait + 1);
    else
        jump_in_air(world);
}

void player_use_remembered_press(World *world)
{
    Player *cat = &world->state->player;
    const bool hops = world->stage->physics.auto_hop && player_holds(cat, BUTTON_JUMP) &&
                      body_is_standing(&cat->body);
    if ((cat->buffer || cat->grace || hops) && jump_from_ground_or_wall(world))
        return;
    /* The cat steered away from the ground that the press was waiting for. */
    if (cat->grace == 1 && cat->air_jumps)
        jump_in_air(world);
}

/* --- Moving --- */

/* The way that an idle cat slides, or 0. */
static int downhill(const World *world)
{
    const Grade grade = hill_grade(world);
    return abs64(grade) >= world->stage->physics.slide_grade ? -sign64(grade) : 0;
}

static void accelerate(Player *cat, Speed target, const Physics *physics)
{
    /* A turn loses the old speed at once, so that a press always moves the cat its way. */
    if (sign64(target) * sign64(cat->vx) < 0)
        cat->vx = 0;
    cat->vx += clamp64(target - cat->vx, -physics->acceleration, physics->acceleration);
}

/* Returns the way that the cat slides, or 0. */
static int steer_sideways(World *world)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    if (cat->dash) {
        cat->vx = cat->facing * physics->dash_speed;
        return 0;
    }
    if (cat->pounce && pounce_steer(world))
        return 0;
    const int steer = player_steering(cat);
    /* A slide goes on through a jump, until the cat steers. */
    cat->skating = cat->skating && (body_is_standing(&cat->body) || !steer);
    const int slide =
        steer || cat->skating || !(world->stage->traits & TRAIT_TILTED) ? 0 : downhill(world);
    if (cat->wall_push)
        return slide;
    if (steer)
        cat->facing = (int8_t)steer;
    if (cat->skating) {
        momentum_skate(world);
        return 0;
    }
    const Speed target = steer * player_pace(cat, physics) + slide * physics->slide_speed;
    if (cat->surge || physics->momentum_ticks)
        momentum_tick(world, target);
    accelerate(cat, target, physics);
    return slide;
}

/* Whether what has stopped a pounce or a dash gives way to it. */
static bool breaks_through(World *world, Point way)
{
    const Player *cat = &world->state->player;
    if (!(world->stage->traits & TRAIT_BREAKS) ||
        !(cat->pounce == POUNCE_DIVE ||
          (way.x && (cat->dash || pounce_strikes(cat, &world->stage->physics)))))
        return false;
    world->strike = way;
    world->gave_way = false;
    world_run_rules(world, ON_STRIKE);
    return world->gave_way;
}

static void stop_at_obstacle(World *world, int direction, Speed push)
{
    Player *cat = &world->state->player;
    if (sign64(cat->vx) == direction)
        cat->vx = world->events & EVENT_PUSHED ? clamp64(cat->vx, -push, push) : 0;
    cat->drift = cat->surge = 0;
    if (cat->pounce == POUNCE_LEAP || cat->pounce == POUNCE_REBOUND)
        pounce_end(world);
}

static bool has_footing(World *world)
{
    Body *body = &world->state->player.body;
    const Body before = *body;
    body_descend(world, world->stage->start, SEAM, world->from.y);
    const bool standing = body_is_standing(body);
    *body = before;
    return standing;
}

static void move_sideways(World *world, Speed breeze)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    const int steer = player_steering(cat);
    const int slide = steer_sideways(world);
    const Body before = cat->body;
    const Grade ramp = physics->momentum_ticks && !cat->dash ? hill_grade(world) : 0;

    const Length distance =
        player_speed(cat) + breeze + (physics->wall_jump ? wall_cling(world, steer) : 0);
    const bool pushes = body_is_standing(&cat->body) && steer == sign64(distance);
    const Gait gait = {.push = pushes ? physics->push_speed : 0,
                       .level = cat->dash > 0,
                       .downhill_only = slide && sign64(distance) == slide};
    Length left = distance;
    do
        left -= body_walk(world, world->stage->start, left, gait);
    while (left && breaks_through(world, (Point){sign64(distance), 0}));
    if (left) {
        stop_at_obstacle(world, sign64(distance), gait.push);
    } else if (cat->pounce == POUNCE_SKID && !steer && body_is_standing(&before) &&
               !has_footing(world)) {
        cat->body = before; /* a skid that is left alone stops at the edge */
        cat->vx = cat->surge = 0;
    } else if (ramp) {
        momentum_leave_ramp(world, ramp);
    }
}

static void apply_gravity(World *world, Speed updraught)
{
    const Physics *physics = &world->stage->physics;
    Player *cat = &world->state->player;
    Body *body = &cat->body;
    Speed gravity = body->vy > 0 ? physics->gravity : physics->fall_gravity;
    if (cat->jumping && player_holds(cat, BUTTON_JUMP) && abs64(body->vy) < physics->apex_float)
        gravity /= 2;
    if (updraught > 0 && body->vy - gravity < updraught) {
        /* Rising air bears the cat's weight, and brings it up to its own speed. */
        body->vy = min64(body->vy + 2 * physics->gravity, updraught);
        cat->jumping = false;
    } else {
        body->vy = max64(body->vy - gravity, -physics->max_fall);
    }
}

/* Whether the rest of the cat's rise, were it straight up, would end in a hazard. */
static bool rises_into_harm(World *world, Point from)
{
    Body *body = &world->state->player.body;
    const Body before = *body;
    Surface ceiling;
    body_rise(world, world->stage->start, physics_rise(world->stage->physics.gravity, body->vy),
              &ceiling);
    const bool hurt = touch_hurts(world, from, body->at);
    *body = before;
    return hurt;
}

/* A head that clips a ceiling's corner is nudged round it. */
static bool slip_round(World *world, const Surface *ceiling, Length distance)
{
    const PieceId id = world->stage->start;
    Player *cat = &world->state->player;
    const Body before = cat->body;
    const Length left = ceiling->left - 1 - before.at.x;
    const Length right = ceiling->right + 1 - before.at.x;
    const Length nudge = -left < right ? left : right;
    if (abs64(nudge) > world->stage->physics.corner_slip || sign64(nudge) == -player_steering(cat))
        return false;
    Surface next;
    if (body_walk(world, id, nudge, (Gait){.level = true}) == nudge &&
        body_rise(world, id, distance, &next) &&
        !(stage_is_corrected(world->stage) &&
          rises_into_harm(world, (Point){cat->body.at.x, before.at.y})))
        return true;
    cat->body = before;
    return false;
}

static void move_up_or_down(World *world, Length distance, Length began)
{
    const PieceId id = world->stage->start;
    Body *body = &world->state->player.body;
    const Length goal = body->at.y + distance;
    if (distance <= 0) {
        do
            body_descend(world, id, body->at.y - goal, began);
        while (body_is_standing(body) && breaks_through(world, (Point){0, -1}));
        return;
    }
    Surface ceiling;
    body->floor = NO_PIECE;
    if (!body_rise(world, id, distance, &ceiling) &&
        !slip_round(world, &ceiling, goal - body->at.y)) {
        body->vy = min64(body->vy, 0);
        world->state->player.hill = 0;
        world->events |= EVENT_BUMPED;
    }
    body_meet_rising_floor(world, id, began);
}

static void throw_up(World *world, Speed speed)
{
    Player *cat = &world->state->player;
    dash_end(world);
    end_flight(cat, &world->stage->physics);
    cat->body.vy = speed;
    cat->body.floor = NO_PIECE;
    cat->coyote = cat->buffer = cat->grace = 0;
    pounce_rebound(world);
}

void player_launch(World *world, Speed speed)
{
    throw_up(world, speed);
    world->events |= EVENT_LAUNCHED;
}

void player_bounce(World *world, Speed speed)
{
    Player *cat = &world->state->player;
    const bool jumps = player_holds(cat, BUTTON_JUMP) || cat->buffer || cat->grace;
    throw_up(world, speed);
    cat->late_jump = BOUNCE_GRACE;
    if (jumps)
        raise_bounce(world);
    world->events |= EVENT_BOUNCED;
}

/* --- Checkpoints --- */

void player_place(const Stage *stage, SimState *state, Point at)
{
    Player *cat = &state->player;
    const Speed vy = cat->body.vy;
    body_place(&(World){.stage = stage, .state = state}, stage->start, at);
    cat->pounce = POUNCE_NONE;
    if (vy <= 0 && body_is_standing(&cat->body)) {
        stand(cat, stage);
        return;
    }
    cat->body.floor = NO_PIECE;
    cat->body.vy = vy;
    cat->coyote = 0;
}

void player_set_checkpoint(const Stage *stage, SimState *state, int32_t checkpoint)
{
    assert(checkpoint >= 0 && (size_t)checkpoint <= stage->flags.count);
    state->checkpoint = checkpoint;
    if (checkpoint)
        state_mark(state, stage_checkpoint(stage, checkpoint));
}

void player_respawn(const Stage *stage, SimState *state)
{
    const Point at = piece_point(stage_checkpoint(stage, state->checkpoint));
    const bool goal_is_left = stage_piece(stage, stage->finish)->box.left < at.x;
    state->player = (Player){.held = state->player.held, .facing = goal_is_left ? -1 : 1};
    end_flight(&state->player, &stage->physics);
    player_place(stage, state, at);
}

/* --- Its part in a tick --- */

static void count_down(World *world, bool was_standing)
{
    Player *cat = &world->state->player;
    if (!was_standing && !body_is_standing(&cat->body) && cat->coyote &&
        cat->coyote != TICKS_FOREVER)
        cat->coyote--;
    if (cat->buffer)
        cat->buffer--;
    if (cat->grace)
        cat->grace--;
    if (cat->wall_push)
        cat->wall_push--;
    if (cat->late_jump)
        cat->late_jump--;
    if (cat->dash || cat->dash_cooldown)
        dash_advance(world);
    if (cat->pounce || cat->late_pounce)
        pounce_advance(world);
}

void player_move(World *world)
{
    Player *cat = &world->state->player;
    const bool was_standing = body_is_standing(&cat->body);
    const Speed lift = world->stage->traits & TRAIT_LIFT ? lift_velocity(world, THIS_TICK).x : 0;
    const Point air = world->air;
    const Point from = cat->body.at;

    if (world->stage->traits & TRAIT_CONVEYS)
        momentum_follow_belt(world);
    move_sideways(world, air.x);
    if (!cat->dash && cat->pounce != POUNCE_DIVE)
        apply_gravity(world, air.y);
    if (world->stage->physics.scramble)
        scramble_try(world);
    if (world->stage->physics.wall_jump)
        wall_slide(world, player_steering(cat));
    const Length raised = cat->hill && !cat->dash ? hill_lift(world, from) : 0;
    move_up_or_down(world, cat->dash ? 0 : cat->body.vy + min64(air.y, 0) + raised, world->from.y);

    if (body_is_standing(&cat->body)) {
        stand(cat, world->stage);
        if (cat->pounce)
            pounce_land(world);
        world->events |= was_standing ? 0 : EVENT_LANDED;
    } else if (was_standing && !cat->dash) {
        cat->drift = lift;
    }
    count_down(world, was_standing);
}

bool player_take_buttons(World *world, TickInput input, Foresight *foresee)
{
    Player *cat = &world->state->player;
    bool respawn = false;
    for (size_t i = 0; i < input.count; i++) {
        const ButtonEvent event = input.events[i];
        if (event.pressed == player_holds(cat, event.button))
            continue;
        cat->held ^= HELD(event.button);
        if (event.button == BUTTON_JUMP && event.pressed)
            press_jump(world, foresee);
        else if (event.button == BUTTON_JUMP)
            cut_hop(cat, &world->stage->physics);
        else if (event.button == BUTTON_DASH && event.pressed)
            dash_start(world);
        else if (event.button == BUTTON_POUNCE && event.pressed)
            pounce_press(world);
        else if (event.button == BUTTON_RESPAWN && event.pressed)
            respawn = true;
    }
    if (cat->pounce == POUNCE_DIVE)
        dash_end(world);
    /* Also when the direction came a moment after the dash or the pounce, in the same tick. */
    if ((world->events & (EVENT_DASHED | EVENT_POUNCED)) && player_steering(cat))
        cat->facing = (int8_t)player_steering(cat);
    return respawn;
}
