#include "run/halt.h"

#include "level/zones.h"

/* A pounce through a stack of rocks stops for the first, and does not stutter. */
enum { LEAST_BETWEEN_BLOWS = 20 };

/* A tick's path is known only roughly from the speeds before it. */
#define LEEWAY (UNIT / 4)

static bool sank(const Stage *stage, const SimState *before, SimEvents events)
{
    const Player *cat = &before->player;
    const Length across = abs64(player_speed(cat)) + LEEWAY;
    const Length down = abs64(cat->body.vy) + LEEWAY;
    const Box reach = box_grown(box_at(cat->body.at), across, down, down);
    if (!(events & EVENT_HURT))
        return reach.bottom < stage->abyss;
    PieceQuery query = stage_query(stage, box_grown(reach, 0, 0, CAT_HEIGHT), TRAIT_SWALLOWS);
    for (const Piece *pit; (pit = index_next(&query));) {
        const Box zone = box_moved(touch_zone(pit, &stage->physics), state_offset(before, pit));
        if (!state_lacks(stage, before, pit) &&
            box_holds(box_grown(zone, across, down, down), cat->body.at))
            return true;
    }
    return false;
}

/* The tick has already put everything back, so this goes by the state before it. */
static HaltKind kind_of_fall(const Play *play)
{
    if (play->state.player.held & ~play->fell_from.player.held & HELD(BUTTON_RESPAWN))
        return HALT_GIVE_UP;
    return !(play->events & EVENT_CAUGHT) && sank(play->stage, &play->fell_from, play->events)
               ? HALT_DROP
               : HALT_HURT;
}

static bool is_blow(SimEvents events)
{
    return (events & EVENT_BROKE) || ((events & EVENT_BOUNCED) && (events & EVENT_REBOUNDED));
}

void halt_follow(Halt *halt, const Play *play)
{
    halt->blow_wait -= halt->blow_wait > 0;
    if (play->events & EVENT_FELL) {
        const HaltKind kind = kind_of_fall(play);
        *halt = (Halt){.kind = kind,
                       .age = kind == HALT_GIVE_UP ? GIVE_UP_START : 0,
                       .before = play_before_fall(play),
                       .caught = (play->events & EVENT_CAUGHT) != 0};
    } else if (is_blow(play->events) && !halt->blow_wait && !play->state.won_frame) {
        *halt = (Halt){.kind = HALT_BLOW, .blow_wait = LEAST_BETWEEN_BLOWS};
    }
}

bool halt_tick(Halt *halt, bool pressed)
{
    const int end = halt->kind == HALT_BLOW ? BLOW_END : (halt->stale ? FALL_PATIENCE : FALL_END);
    if (halt->age >= end || (pressed && !halt_is_deaf(halt)))
        halt_end(halt);
    halt->age += halt->kind != HALT_NONE;
    return halt->kind != HALT_NONE;
}
