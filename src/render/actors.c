#include "render/actors.h"

#include <stdlib.h>

#include "pieces/crumble.h"

#define SAIL_SPEED 0.011

static bool flag_is_up(const Play *play, size_t slot)
{
    return slot_is_set(state_marks(&play->state, &play->stage->flags), (int32_t)slot);
}

void actors_reset(Actors *actors, const Play *play)
{
    for (size_t slot = 0; slot < play->stage->flags.count; slot++)
        actors->flags_raised[slot] = flag_is_up(play, slot);
    actors->sail_speed = SAIL_SPEED;
    actors->spring_wobble = 0;
}

void actors_tick(Actors *actors, const Play *play)
{
    for (size_t slot = 0; slot < play->stage->flags.count; slot++)
        actors->flags_raised[slot] =
            flag_is_up(play, slot) ? fminf(actors->flags_raised[slot] + 0.045F, 1) : 0;
    actors->sail_speed =
        mix(actors->sail_speed, SAIL_SPEED * (play->state.won_frame ? 5 : 1), 0.05);
    actors->sail_angle += actors->sail_speed;
    actors->spring_wobble = fmax(actors->spring_wobble - 0.035, 0);
    if (play->events & EVENT_LAUNCHED) {
        actors->sprang_at = vec_from(play->state.player.body.at);
        actors->spring_wobble = 1;
    }
}

Vec actors_offset(const Piece *piece, const Play *play, double blend)
{
    if (!piece_is(piece, TRAIT_LOOSE))
        return vec_mix(vec_from(piece_offset(piece, play->previous.clock)),
                       vec_from(piece_offset(piece, play->state.clock)), blend);
    const Vec home = vec_from(piece_point(piece));
    const Vec before = vec_from(play->previous.pieces.bodies[piece->slot].at);
    const Vec now = vec_from(play->state.pieces.bodies[piece->slot].at);
    const bool sent_home = hypot(now.x - before.x, now.y - before.y) > 0.9;
    return vec_add(sent_home ? now : vec_mix(before, now, blend), (Vec){-home.x, -home.y});
}

static void draw_crumbling(const Pen *pen, const Art *art, const Piece *island,
                           const SimState *state, double blend)
{
    const int32_t age = crumble_age(state, island);
    const int32_t absent = crumble_ticks_gone(state, island);
    const double shaking = age && absent <= 0 ? (double)age / (age - absent) : 0;
    /* It falls away, and later comes back the same way. */
    const double gone = absent > 0 ? fmin((absent - 1 + blend) / 28,
                                          (CRUMBLE_RETURN_TICKS + 1 - absent - blend) / 12)
                                   : 0;
    art_crumbling_island(pen, art, island, shaking, unit_clamp(gone));
}

static void draw_ground(const Pen *pen, const Art *art, const Piece *piece, const SimState *state,
                        double blend)
{
    if (piece_is(piece, TRAIT_VANISHES)) {
        draw_crumbling(pen, art, piece, state, blend);
    } else if (piece_moves(piece) && piece_is(piece, TRAIT_ONE_WAY)) {
        art_island(pen, art, piece);
    } else if (piece_moves(piece)) {
        art_rock_outline(pen, art, piece);
        art_rock_face(pen, art, piece);
    }
}

static void draw_fish(const Pen *at, double phase)
{
    const Pen bobbing = pen_moved(at, 0, 0.06 * sin(phase * 2.2));
    const Pen fish = pen_turned(&bobbing, 0.1 * cos(phase * 2.2));
    draw_circle(&bobbing, 0, 0, 0.46, colour_faded(WHITE, 0.24));
    draw_curve(&bobbing, (Vec){-0.33, 0.19}, (Vec){-0.26, 0.33}, (Vec){-0.1, 0.37}, 0.04,
               colour_faded(WHITE, 0.6));
    art_fish(&fish, sin(phase * 7));
}

static void draw_bee(const Pen *at, const Piece *bee, const SimState *state, double phase)
{
    /* At the ends of its flight it faces the way that it will go. */
    const int32_t soon = state->clock + bee->rest + 2;
    const bool rightward = piece_offset(bee, soon).x > piece_offset(bee, state->clock).x;
    const Pen bobbing = pen_moved(at, 0, 0.04 * sin(phase * 6));
    const Pen facing = pen_scaled(&bobbing, rightward ? 1 : -1, 1);
    art_bee(&facing, phase);
}

static bool is_in_mid_air(const Stage *stage, const Piece *piece)
{
    PieceQuery under = stage_query(stage, box_grown(piece->box, 0, UNIT / 4, 0), TRAITS_GROUND);
    return !index_next(&under);
}

static void draw_prop(const Actors *actors, const Pen *pen, const Art *art, const Piece *piece,
                      const SimState *state, Vec offset)
{
    const Vec home = vec_from(piece_point(piece));
    const Pen at = pen_moved(pen, home.x, home.y);
    const double phase = art->time + home.x;
    const double from_launch =
        hypot(home.x + offset.x - actors->sprang_at.x, home.y + offset.y - actors->sprang_at.y);
    switch (piece->written.kind) {
    case PIECE_FLAG:
        art_flag(pen, art, piece, actors->flags_raised[piece->slot],
                 state->checkpoint == piece->slot + 1);
        break;
    case PIECE_CRATE:
        art_crate(&at);
        break;
    case PIECE_SPRING:
        if (is_in_mid_air(art->stage, piece))
            art_propeller(&at, phase);
        art_spring(&at, from_launch < 1.3 ? 0.4 * actors->spring_wobble * actors->spring_wobble *
                                                sin((1 - actors->spring_wobble) * 16 + 0.5)
                                          : 0);
        break;
    case PIECE_THORNS:
        if (piece_moves(piece))
            art_thorns(pen, piece);
        break;
    case PIECE_BEE:
        draw_bee(&at, piece, state, phase);
        break;
    case PIECE_FISH:
        if (!state_is_marked(state, piece))
            draw_fish(&at, phase);
        break;
    default:
        break;
    }
}

void actors_draw_air(Actors *actors, const Pen *pen, const Art *art)
{
    piece_list_visible(&actors->visible, pen, art->stage);
    for (size_t i = 0; i < actors->visible.count; i++) {
        if (piece_is(actors->visible.items[i], TRAIT_BLOWS))
            art_wind(pen, art, actors->visible.items[i]);
    }
}

static void draw_piece(const Actors *actors, const Pen *pen, const Art *art, const Piece *piece,
                       const Play *play, double blend)
{
    const Vec offset = art->as_written ? (Vec){0, 0} : actors_offset(piece, play, blend);
    const Pen moved = pen_moved(pen, offset.x, offset.y);
    if (piece_is(piece, TRAITS_GROUND))
        draw_ground(&moved, art, piece, &play->state, blend);
    else
        draw_prop(actors, &moved, art, piece, &play->state, offset);
}

void actors_draw(const Actors *actors, const Pen *pen, const Art *art, const Play *play,
                 double blend)
{
    const Stage *stage = art->stage;
    art_windmill_sails(pen, stage_piece(stage, stage->windmill),
                       0.45 + actors->sail_angle + actors->sail_speed * blend);
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < actors->visible.count; i++) {
            if (piece_is(actors->visible.items[i], TRAITS_GROUND) == !pass &&
                !piece_is(actors->visible.items[i], TRAIT_LOOSE))
                draw_piece(actors, pen, art, actors->visible.items[i], play, blend);
        }
    }
    /* Crates can be anywhere, so the index cannot find them. */
    for (size_t slot = 0; slot < stage->loose.count; slot++)
        draw_piece(actors, pen, art, stage_piece(stage, stage->loose.items[slot]), play, blend);
}

void actors_draw_storms(const Actors *actors, const Pen *pen, const Art *art)
{
    for (size_t i = 0; i < actors->visible.count; i++) {
        if (piece_is(actors->visible.items[i], TRAIT_SWALLOWS))
            art_pit(pen, art, actors->visible.items[i]);
    }
}

void actors_free(Actors *actors)
{
    free(actors->visible.items);
    *actors = (Actors){0};
}
