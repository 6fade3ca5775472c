#include "render/cat/flock_view.h"

#define MOUNT_BLUE RGB(0x2a4fa0U)
#define HAZARD_RED RGB(0xe8283cU)

void flock_view_follow(FlockView *view, const Flock *flock, const Stage *stage)
{
    for (int i = 0; i < flock->count; i++) {
        const Flocker *member = &flock->members[i];
        const Player *cat = &member->state.player;
        if (member->state.frame == 1 || (member->events & EVENT_FELL))
            cat_motion_reset(&view->motions[i], cat);
        cat_motion_step(&view->motions[i], (CatStep){.now = cat,
                                                     .before = &member->before,
                                                     .events = member->events,
                                                     .on_ice = cat_is_on_ice(stage, cat)});
    }
}

/* The editor shows a lift where it is written, so a ghost on one brings its own. */
static void draw_mount(const Pen *pen, const Flocker *member)
{
    const Area area = area_from(member->mount);
    draw_box(pen, area.left, area.top - 0.25, area.right, area.top, 0.12,
             colour_faded(MOUNT_BLUE, 0.3));
}

/* And all that moves is shaded where the first ghost has it, as do the rest until they fall. */
static void draw_moving_pieces(const Pen *pen, const Stage *stage, const SimState *state)
{
    PieceQuery query = stage_query(stage, box_from(pen_visible(pen)), TRAIT_MOVES);
    for (const Piece *piece; (piece = index_next_without(&query, TRAIT_PURSUES));) {
        if (!state_allows(state, piece))
            continue;
        const Area area = area_from(box_moved(piece->box, state_offset(state, piece)));
        /* An island's box is a line, and a creature's is a point. */
        const double padding = area.right == area.left ? 0.35 : area.top == area.bottom ? 0.12 : 0;
        const Area shown = area_grown(area, padding);
        const Colour colour = piece_is(piece, TRAIT_HURTS) ? HAZARD_RED : MOUNT_BLUE;
        draw_box(pen, shown.left, shown.bottom, shown.right, shown.top, padding,
                 colour_faded(colour, 0.55));
    }
}

void flock_view_draw(const FlockView *view, const Flock *flock, const Pen *pen, const Stage *stage,
                     double time, double blend)
{
    int first = 0;
    while (first < flock->count && !flock->members[first].playing)
        first++;
    if (first < flock->count)
        draw_moving_pieces(pen, stage, &flock->members[first].state);
    for (int i = 0; i < flock->count; i++) {
        const Flocker *member = &flock->members[i];
        if (!member->playing)
            continue;
        if (member->rides)
            draw_mount(pen, member);
        const Vec feet =
            vec_mix(vec_from(member->before.body.at), vec_from(member->state.player.body.at),
                    member->events & EVENT_FELL ? 1 : blend);
        const Pose pose = cat_motion_pose(&view->motions[i], blend);
        ghost_view_draw_in_colour(pen, feet, &pose, time);
    }
}
