#include "render/cat/grip.h"

#include "sim/surface.h"

/* How far ahead of the feet, behind them and under them a lip can be. */
#define REACH (700 * MILLI_UNIT)
#define BEHIND (1500 * MILLI_UNIT)
#define DROP (200 * MILLI_UNIT)

/* The highest corner within reach, ahead of the feet and above them. */
static bool find_lip(const Play *play, Vec *lip)
{
    SimState state = play->state;
    const World world = {.stage = play->stage, .state = &state};
    const Point feet = state.player.body.at;
    const bool rightward = state.player.facing > 0;
    const Length highest = play->stage->physics.scramble;
    Length best = -DROP;
    SurfaceQuery query;
    surface_query(&query, &world, play->stage->start, box_grown(box_at(feet), REACH, DROP, highest),
                  TRAITS_GROUND);
    for (const Surface *ledge; (ledge = surface_next(&query));) {
        const Length ahead = rightward ? ledge->box.left - feet.x : feet.x - ledge->box.right;
        const Length above = surface_top(ledge, rightward ? ledge->left : ledge->right) - feet.y;
        if (ahead <= REACH && ahead >= -BEHIND && above > best && above <= highest) {
            best = above;
            /* Once the cat is over it, the paws walk on. */
            *lip = (Vec){fmax(units(ahead) + 0.07, 0.22), units(above)};
        }
    }
    return best > -DROP;
}

void grip_follow(CatMotion *motion, const Play *play)
{
    const Player *cat = &play->state.player;
    double *parts = motion->pose.parts;
    double *before = motion->before.parts;
    /* A scramble ends at the top of its hop, a moment before the landing. */
    const bool settling = parts[POSE_GRIP] >= 1 && !body_is_standing(&cat->body) &&
                          cat->body.vy <= 0 && !cat->pounce && !cat->dash;
    Vec lip;
    if (play->state.won_frame || !(cat->scrambling || settling) || !find_lip(play, &lip) ||
        (!cat->scrambling && lip.y > 0)) {
        parts[POSE_GRIP] = fmax(parts[POSE_GRIP] - 0.34, 0);
        parts[POSE_LIP_Y] = body_is_standing(&cat->body) ? 0 : parts[POSE_LIP_Y];
        return;
    }
    if (parts[POSE_GRIP] <= 0) {
        before[POSE_LIP_X] = lip.x;
        before[POSE_LIP_Y] = lip.y;
    }
    parts[POSE_GRIP] = 1;
    parts[POSE_LIP_X] = lip.x;
    parts[POSE_LIP_Y] = lip.y;
}
