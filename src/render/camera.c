#include "render/camera.h"

#include "render/cat/cat.h"

#define GROUND_BELOW_CENTRE 1.4
#define LEAD 2.2
/* Jumps no higher than this above the last ground leave the view level. */
#define HEADROOM 4.2
#define LOOK_DOWN 4.0
#define SIDE_MARGIN 4.0
#define DEEPEST_DIP 2.2
#define PEER_DEPTH 3.5
/* With a dip as well, any more would put the cat under the HUD. */
#define DEEPEST_PEER 4.6
/* A button that is only late in coming up after a pounce must not move the view. */
#define TICKS_BEFORE_PEERING 15
#define RUSH_LEAD 3.2
/* How far above a run, in units a second, earns all of that. */
#define FULL_RUSH 6.0
#define MOST_LEAN ((Vec){8, 5.2})
/* The view's centre, from the cat's feet. Any more would lose the ground that it stands on. */
#define FARTHEST_ABOVE 4.8

/* A narrow window shows at least this much across, which is 92% of what 16:9 does. */
#define LEAST_WIDTH (0.92 * WIDE_WIDTH)
#define WIDE_WIDTH (VIEW_HEIGHT * 16 / 9)

double camera_floor(const Stage *stage)
{
    return fmin(units(stage->abyss) + 3, units(stage->lowest_surface) - 3.5);
}

/* How far to look down, if all the ground within a leap ahead is well below the cat's. */
static double dip_ahead(const Stage *stage, double level, double x, int facing)
{
    enum { MOST_PIECES = 32 };
    const double near = x + 3.0 * facing;
    const double far = x + 9.0 * facing;
    const Box ahead = box_from((Area){fmin(near, far), fmax(near, far), level - 8, level + 4});
    PieceQuery query = stage_query(stage, ahead, TRAITS_GROUND);
    double drop = INFINITY;
    const Piece *ground;
    for (int seen = 0; seen < MOST_PIECES && (ground = index_next(&query)); seen++) {
        const Length top = piece_top_at(ground, facing > 0 ? ahead.right : ahead.left);
        drop = fmin(drop, level - units(top + ground->range.top - ground->box.top));
    }
    return isinf(drop) ? 0 : clamp(drop - 1.5, 0, DEEPEST_DIP);
}

/* A dash is too brief to look ahead for, and a lift's speed is not the cat's. */
static double rush_wanted(const Stage *stage, const Player *cat)
{
    if (cat->dash || !(cat->pounce || cat->surge || (stage->traits & TRAIT_SLIPPERY)))
        return 0;
    const double speed = cat_speed(cat);
    const double excess = fabs(speed) - units(stage->physics.run_speed) * TICKS_PER_SECOND;
    return copysign(RUSH_LEAD * unit_clamp(excess / FULL_RUSH), speed);
}

static void follow_intent(Camera *camera, const Stage *stage, const Player *cat)
{
    /* It falls back slowly, so that a chain of pounces is one steady view. */
    const double rush = rush_wanted(stage, cat);
    camera->rush = mix(camera->rush, rush, fabs(rush) > fabs(camera->rush) ? 0.07 : 0.025);
    camera->peer_ticks =
        cat_looks_down(cat) ? (int)min64(camera->peer_ticks + 1, TICKS_BEFORE_PEERING) : 0;
    const bool peering = camera->peer_ticks == TICKS_BEFORE_PEERING;
    camera->peer = mix(camera->peer, peering ? PEER_DEPTH : 0, peering ? 0.2 : 0.35);
}

/* Of the smallest box that holds the cat's middle, so that one can be set inside another. */
static Vec lean_wanted(const Stage *stage, const Player *cat)
{
    const Point middle = {cat->body.at.x, cat->body.at.y + CAT_HEIGHT / 2};
    PieceQuery query = stage_query_scenery(stage, box_at(middle), TRAIT_LEANS);
    Vec lean = {0, 0};
    double least = INFINITY;
    for (const Piece *view; (view = index_next(&query));) {
        const Area box = area_from(view->box);
        const double size = (box.right - box.left) * (box.top - box.bottom);
        if (!box_holds(view->box, middle) || size >= least)
            continue;
        least = size;
        lean = vec_from((Point){piece_number(view, ROLE_DX) * MILLI_UNIT,
                                piece_number(view, ROLE_DY) * MILLI_UNIT});
    }
    return (Vec){clamp(lean.x, -MOST_LEAN.x, MOST_LEAN.x),
                 clamp(lean.y, -MOST_LEAN.y, MOST_LEAN.y)};
}

static Vec target(const Camera *camera, const Stage *stage, Vec cat)
{
    const double down = fmin(camera->dip + camera->peer, DEEPEST_PEER);
    /* A lean down stands in for the other reasons to look down, and a fall overrules one up. */
    const double up = fmax(camera->lean.y, 0) * (1 - camera->fall);
    const double y = camera->level + GROUND_BELOW_CENTRE + up -
                     fmax(fmax(LOOK_DOWN * camera->fall, down), -camera->lean.y);
    /* A steady view takes only enough of the rush to trail no more than at a run. */
    return (Vec){cat.x + camera->lean.x +
                     (camera->steady ? camera->rush / 3 : camera->lead + camera->rush),
                 fmax(y, camera_floor(stage) + VIEW_HEIGHT / 2)};
}

/* However fast the cat goes, and however far the view leans, it stays in the picture. */
static void keep_in_sight(Camera *camera, const Stage *stage, Vec cat)
{
    const double across = fmin(3.5 + 0.6 * fabs(camera->rush) + fabs(camera->lean.x), MOST_LEAN.x);
    const double above = fmin(3.8 + fmax(camera->lean.y, 0), FARTHEST_ABOVE);
    camera->at.x = clamp(camera->at.x, cat.x - across, cat.x + across);
    camera->at.y = clamp(camera->at.y, cat.y - 3.8, cat.y + above);
    camera->at.y = fmax(camera->at.y, camera_floor(stage) + VIEW_HEIGHT / 2);
    camera->cat_x = cat.x;
}

void camera_cut(Camera *camera, const Stage *stage, const SimState *state)
{
    const Vec cat = vec_from(state->player.body.at);
    *camera = (Camera){.lead = state->player.facing * LEAD,
                       .level = cat.y,
                       .lean = lean_wanted(stage, &state->player),
                       .steady = camera->steady};
    camera->at = target(camera, stage, cat);
    keep_in_sight(camera, stage, cat);
    camera->before = camera->at;
}

void camera_tick(Camera *camera, const Stage *stage, const SimState *state)
{
    const Player *player = &state->player;
    const Vec cat = vec_from(player->body.at);
    const Vec velocity =
        vec_from((Point){player->vx * TICKS_PER_SECOND, player->body.vy * TICKS_PER_SECOND});

    /* The lead swings slowly, so that a small step back does not throw the view about. */
    if (fabs(velocity.x) > 0.5)
        camera->lead =
            mix(camera->lead, player->facing * LEAD + clamp(velocity.x, -8, 8) * 0.15, 0.025);
    const bool below = cat.y < camera->level - 1 || camera->fall > 0.05;
    camera->fall = mix(camera->fall, below && velocity.y < -10 ? 1 : 0, 0.06);
    if (body_is_standing(&player->body) || player->wall_side)
        camera->level = cat.y;
    else
        camera->level = clamp(camera->level, cat.y - HEADROOM, cat.y + 1.2);

    const double dip = dip_ahead(stage, camera->level, cat.x, camera->lead < 0 ? -1 : 1);
    camera->dip = mix(camera->dip, dip, 0.06);

    camera->lean = vec_mix(camera->lean, lean_wanted(stage, player), 0.05);

    follow_intent(camera, stage, player);

    const Vec goal = target(camera, stage, cat);
    camera->before = camera->at;
    camera->at.x = mix(camera->at.x, goal.x, 0.1);
    camera->at.y =
        mix(camera->at.y, goal.y, goal.y < camera->at.y ? 0.07 + 0.13 * camera->fall : 0.055);
    keep_in_sight(camera, stage, cat);
}

View camera_view(const Camera *camera, const Stage *stage, double blend, const DrawList *list)
{
    const double scale = fmin(list->height / VIEW_HEIGHT, list->width / LEAST_WIDTH);
    View view = {vec_mix(camera->before, camera->at, blend), scale, true};
    const double half = list->width / scale / 2;
    /* The height that a narrow window gains is sky, and not more of the abyss. */
    view.centre.y = fmax(view.centre.y, camera_floor(stage) + list->height / scale / 2);

    /* Show the stage rather than the empty sky past its ends, and centre one that fits. */
    const Area extent = area_from(stage->extent);
    const double middle = (extent.left + extent.right) / 2;
    const double margin = SIDE_MARGIN - fmax(WIDE_WIDTH / 2 - half, 0);
    view.centre.x = clamp(view.centre.x, fmin(extent.left - margin + half, middle),
                          fmax(extent.right + margin - half, middle));
    const double leeway = fmax(half - 1.5, 0);
    view.centre.x = clamp(view.centre.x, camera->cat_x - leeway, camera->cat_x + leeway);
    return view;
}
