#include "sim/camera.h"

#define GROUND_BELOW_CENTRE (1400 * MILLI_UNIT)
#define LEAD (2200 * MILLI_UNIT)
/* It also leads by as far as the cat goes in that time, at up to that speed. */
#define LEAD_TICKS 9
#define FASTEST_LED (8 * UNIT / TICKS_PER_SECOND)
/* Jumps no higher than this above the last ground leave the view level. */
#define HEADROOM (4200 * MILLI_UNIT)
#define LOOK_DOWN (4 * UNIT)
#define SIDE_MARGIN (4 * UNIT)
#define DEEPEST_DIP (2200 * MILLI_UNIT)
#define PEER_DEPTH (3500 * MILLI_UNIT)
/* With a dip as well, any more would put the cat under the HUD. */
#define DEEPEST_PEER (4600 * MILLI_UNIT)
/* A button that is only late in coming up after a pounce must not move the view. */
#define TICKS_BEFORE_PEERING 15
#define RUSH_LEAD (3200 * MILLI_UNIT)
/* How far above a run earns all of that. */
#define FULL_RUSH (6 * UNIT / TICKS_PER_SECOND)
#define MOST_LEAN ((Point){8 * UNIT, 5200 * MILLI_UNIT})
/* The view's centre, from the cat's feet. Any more would lose the ground that it stands on. */
#define USUALLY_WITHIN (3800 * MILLI_UNIT)
#define FARTHEST_ABOVE (4800 * MILLI_UNIT)
/* Less than this of a piece is easily missed, and the sea of clouds hides the foot of the view. */
#define FRINGE (UNIT / 2)

/* Goes that share of the way. */
static Length eased(Length from, Length to, Milli share)
{
    return from + (to - from) * share / MILLI_ONE;
}

Length camera_floor(const Stage *stage)
{
    return min64(stage->abyss + 3 * UNIT, stage->lowest_surface - 3500 * MILLI_UNIT);
}

/* How far to look down, if all the ground within a leap ahead is well below the cat's. */
static Length dip_ahead(const Stage *stage, Length level, Length x, int facing)
{
    enum { MOST_PIECES = 32 };
    const Box ahead = box_between((Point){x + 3 * UNIT * facing, level - 8 * UNIT},
                                  (Point){x + 9 * UNIT * facing, level + 4 * UNIT});
    PieceQuery query = stage_query(stage, ahead, TRAITS_GROUND);
    Length drop = INT64_MAX;
    const Piece *ground;
    for (int seen = 0; seen < MOST_PIECES && (ground = index_next(&query)); seen++) {
        const Length top = piece_top_at(ground, facing > 0 ? ahead.right : ahead.left);
        drop = min64(drop, level - (top + ground->range.top - ground->box.top));
    }
    return drop == INT64_MAX ? 0 : clamp64(drop - 1500 * MILLI_UNIT, 0, DEEPEST_DIP);
}

/* A dash is too brief to look ahead for, and a lift's speed is not the cat's. */
static Length rush_wanted(const Stage *stage, const Player *cat)
{
    if (cat->dash || !(cat->pounce || cat->surge || (stage->traits & TRAIT_SLIPPERY)))
        return 0;
    const Speed speed = cat->vx + cat->surge;
    const Speed excess = clamp64(abs64(speed) - stage->physics.run_speed, 0, FULL_RUSH);
    return sign64(speed) * mul_div(RUSH_LEAD, excess, FULL_RUSH);
}

static void follow_intent(Camera *camera, const Stage *stage, const Player *cat)
{
    /* It falls back slowly, so that a chain of pounces is one steady view. */
    const Length rush = rush_wanted(stage, cat);
    camera->rush = eased(camera->rush, rush, abs64(rush) > abs64(camera->rush) ? 70 : 25);
    camera->peer_ticks =
        cat_looks_down(cat) ? (int32_t)min64(camera->peer_ticks + 1, TICKS_BEFORE_PEERING) : 0;
    const bool peering = camera->peer_ticks == TICKS_BEFORE_PEERING;
    camera->peer = eased(camera->peer, peering ? PEER_DEPTH : 0, peering ? 200 : 350);
}

/* Of the smallest box that holds the cat's middle, so that one can be set inside another. */
static Point lean_wanted(const Stage *stage, const SimState *state)
{
    const Point feet = state->player.body.at;
    const Point middle = {feet.x, feet.y + CAT_HEIGHT / 2};
    PieceQuery query = stage_query_scenery(stage, box_at(middle), TRAIT_LEANS);
    Point lean = {0, 0};
    int64_t least = INT64_MAX;
    for (const Piece *view; (view = index_next(&query));) {
        const Box box = view->box;
        const int64_t size =
            length_to_milli(box.right - box.left) * length_to_milli(box.top - box.bottom);
        if (!box_holds(box, middle) || size >= least || !state_allows(state, view))
            continue;
        least = size;
        lean = (Point){length_from_milli(piece_number(view, ROLE_DX)),
                       length_from_milli(piece_number(view, ROLE_DY))};
    }
    return (Point){clamp64(lean.x, -MOST_LEAN.x, MOST_LEAN.x),
                   clamp64(lean.y, -MOST_LEAN.y, MOST_LEAN.y)};
}

static Point target(const Camera *camera, const Stage *stage, Point cat)
{
    const Length down = min64(camera->dip + camera->peer, DEEPEST_PEER);
    /* A lean down stands in for the other reasons to look down, and a fall overrules one up. */
    const Length up = mul_div(max64(camera->lean.y, 0), LOOK_DOWN - camera->fall, LOOK_DOWN);
    const Length y = camera->level + GROUND_BELOW_CENTRE + up -
                     max64(max64(camera->fall, down), -camera->lean.y);
    /* A steady view takes only enough of the rush to trail no more than at a run. */
    return (Point){cat.x + camera->lean.x +
                       (camera->steady ? camera->rush / 3 : camera->lead + camera->rush),
                   max64(y, camera_floor(stage) + CAMERA_HEIGHT / 2)};
}

/* However fast the cat goes, and however far the view leans, it stays in the picture. */
static void keep_in_sight(Camera *camera, const Stage *stage, Point cat)
{
    const Length across =
        min64(3500 * MILLI_UNIT + abs64(camera->rush) * 3 / 5 + abs64(camera->lean.x), MOST_LEAN.x);
    const Length above = min64(USUALLY_WITHIN + max64(camera->lean.y, 0), FARTHEST_ABOVE);
    camera->at.x = clamp64(camera->at.x, cat.x - across, cat.x + across);
    camera->at.y = clamp64(camera->at.y, cat.y - USUALLY_WITHIN, cat.y + above);
    camera->at.y = max64(camera->at.y, camera_floor(stage) + CAMERA_HEIGHT / 2);
    camera->cat_x = cat.x;
}

void camera_cut(Camera *camera, const Stage *stage, const SimState *state)
{
    const Point cat = state->player.body.at;
    *camera = (Camera){.lead = state->player.facing * LEAD,
                       .level = cat.y,
                       .lean = lean_wanted(stage, state),
                       .steady = camera->steady};
    camera->at = target(camera, stage, cat);
    keep_in_sight(camera, stage, cat);
    camera->before = camera->at;
}

void camera_tick(Camera *camera, const Stage *stage, const SimState *state)
{
    const Player *player = &state->player;
    const Point cat = player->body.at;

    /* The lead swings slowly, so that a small step back does not throw the view about. */
    const Length stride = clamp64(player->vx, -FASTEST_LED, FASTEST_LED) * LEAD_TICKS;
    if (abs64(player->vx) > speed_from_milli(500))
        camera->lead = eased(camera->lead, player->facing * LEAD + stride, 25);
    const bool below = cat.y < camera->level - UNIT || camera->fall > LOOK_DOWN / 20;
    const bool plunging = below && player->body.vy < speed_from_milli(-10000);
    camera->fall = eased(camera->fall, plunging ? LOOK_DOWN : 0, 60);
    if (body_is_standing(&player->body) || player->wall_side)
        camera->level = cat.y;
    else
        camera->level = clamp64(camera->level, cat.y - HEADROOM, cat.y + 1200 * MILLI_UNIT);

    const Length dip = dip_ahead(stage, camera->level, cat.x, camera->lead < 0 ? -1 : 1);
    camera->dip = eased(camera->dip, dip, 60);

    const Point lean = lean_wanted(stage, state);
    camera->lean = (Point){eased(camera->lean.x, lean.x, 50), eased(camera->lean.y, lean.y, 50)};

    follow_intent(camera, stage, player);

    const Point goal = target(camera, stage, cat);
    const Milli sinking = 70 + 130 * camera->fall / LOOK_DOWN;
    camera->before = camera->at;
    camera->at.x = eased(camera->at.x, goal.x, 100);
    camera->at.y = eased(camera->at.y, goal.y, goal.y < camera->at.y ? sinking : 55);
    keep_in_sight(camera, stage, cat);
}

Point camera_centre(const Camera *camera, const Stage *stage, Point aim, Point half)
{
    /* Show the stage rather than the empty sky past its ends, and centre one that fits. */
    const Box extent = stage->extent;
    const Length middle = (extent.left + extent.right) / 2;
    const Length margin = SIDE_MARGIN - max64(CAMERA_WIDTH / 2 - half.x, 0);
    const Length x = clamp64(aim.x, min64(extent.left - margin + half.x, middle),
                             max64(extent.right + margin - half.x, middle));
    const Length leeway = max64(half.x - 1500 * MILLI_UNIT, 0);
    /* The height that a narrow window gains is sky, and not more of the abyss. */
    return (Point){clamp64(x, camera->cat_x - leeway, camera->cat_x + leeway),
                   max64(aim.y, camera_floor(stage) + half.y)};
}

Box camera_sight(const Camera *camera, const Stage *stage)
{
    const Point half = {CAMERA_WIDTH / 2, CAMERA_HEIGHT / 2};
    return box_grown(box_at(camera_centre(camera, stage, camera->at, half)), half.x - FRINGE,
                     half.y - FRINGE, half.y - FRINGE);
}

bool camera_shows(Box sight, const Stage *stage, const SimState *state, const Piece *piece)
{
    if (!piece_is(piece, TRAIT_LOOSE))
        return box_touches(sight, box_moved(piece->box, state_offset(state, piece)));
    const Margins size = piece->type->area;
    const Box base = box_at(state->pieces.bodies[piece->slot].at);
    return !state_lacks(stage, state, piece) &&
           box_touches(sight, box_grown(base, size.sideways, size.down, size.up));
}
