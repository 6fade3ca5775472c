#include "render/pieces/pictures.h"

#include <stdlib.h>

#include "base/memory.h"
#include "render/pieces/still.h"
#include "render/pieces/switched.h"
#include "render/pieces/trap.h"
#include "render/slumber.h"

#define AS_DECLARATION(id, name) extern const Picture name##_picture;
#define AS_PICTURE(id, name) &name##_picture,

PIECE_TYPES(AS_DECLARATION)
static const Picture *const pictures[TYPE_COUNT] = {PIECE_TYPES(AS_PICTURE)};

/* From the top down, so that no underside covers the ground below it. Scenery comes first, in its
 * maker's order. */
static int back_to_front(const void *first, const void *second)
{
    const Piece *a = *(const Piece *const *)first;
    const Piece *b = *(const Piece *const *)second;
    const int apart = piece_is(b, TRAIT_SCENERY) - piece_is(a, TRAIT_SCENERY);
    if (apart)
        return apart;
    return a->box.top == b->box.top || piece_is(a, TRAIT_SCENERY) ? a->line - b->line
                                                                  : sign64(b->box.top - a->box.top);
}

void piece_list_visible(PieceList *list, const Pen *pen, const Stage *stage)
{
    list->count = 0;
    const Box near = box_from(area_grown(pen_visible(pen), ART_REACH));
    PieceQuery queries[] = {stage_query(stage, near, TRAITS_ALL),
                            stage_query_scenery(stage, near, TRAITS_ALL)};
    for (size_t i = 0; i < COUNT_OF(queries); i++) {
        for (const Piece *piece; (piece = index_next(&queries[i]));)
            LIST_PUSH(list, piece);
    }
    if (list->count > 1)
        qsort(list->items, list->count, sizeof(const Piece *), back_to_front);
}

void piece_list_add_cast(PieceList *list, const Cast *cast)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->count; i++) {
        if (cast_find(cast, list->items[i]) == NOBODY)
            list->items[kept++] = list->items[i];
    }
    list->count = kept;
    for (int actor = THE_CAT + 1; actor < cast->count; actor++) {
        if (!cast->worn[actor])
            LIST_PUSH(list, cast->props[actor]);
    }
    if (list->count > 1)
        qsort(list->items, list->count, sizeof(const Piece *), back_to_front);
}

static const Picture *main_picture(const PieceLine *written)
{
    TypeId chosen = written->kind;
    for (TypeId id = chosen; id < TYPE_COUNT; id = line_next_type(written, id))
        chosen = pictures[id]->replaces ? id : chosen;
    return pictures[chosen];
}

static bool is_baked(Layer layer)
{
    return layer >= LAYER_BEHIND && layer <= LAYER_FIXTURES;
}

/* The layer with which a piece that changes has its baked layers drawn, and its signals. */
static Layer live_layer(const Picture *picture, const Piece *piece)
{
    if (piece_is(piece, TRAITS_GROUND))
        return LAYER_GROUND;
    if (piece_is(piece, TRAIT_LOOSE))
        return LAYER_LOOSE;
    return piece_is(piece, TRAIT_SWALLOWS) && picture->layers[LAYER_FRONT] ? LAYER_FRONT
                                                                           : LAYER_THINGS;
}

static Pen pen_with(const Pen *pen, const Art *art, const Piece *piece)
{
    const Vec offset = art_shift(art, piece);
    return pen_moved(pen, offset.x, offset.y);
}

static void draw_unbaked(const Pen *pen, const Art *art, const Piece *piece)
{
    const Picture *picture = main_picture(&piece->written);
    for (Layer baked = LAYER_BEHIND + 1; is_baked(baked); baked++) {
        if (picture->layers[baked])
            picture->layers[baked](pen, art, piece);
    }
}

/* `live` is whether that is its live layer. The pen has been moved with the piece. */
static void draw_body(const Pen *pen, const Art *art, const Piece *piece, Layer layer, bool live)
{
    const Picture *picture = main_picture(&piece->written);
    if (picture->layers[layer])
        picture->layers[layer](pen, art, piece);
    if (!live || !piece_is(piece, TRAITS_CHANGING))
        return;
    if (!trap_is(art, piece)) {
        draw_unbaked(pen, art, piece);
        return;
    }
    if (picture->trap && !piece_is(piece, TRAITS_BARE) && picture->trap(pen, art, piece))
        return;
    /* Any other trap has all the detail of still ground, which is too much for every frame. */
    still_draw(pen, art, piece,
               &(Still){"trap", trap_variant(art, piece),
                        piece_is(piece, TRAIT_ONE_WAY) ? 3.6 : 0.3, draw_unbaked});
}

/* For any reason: a signal, or its own crumbling or breaking. */
static bool is_gone(const Art *art, const Piece *piece)
{
    return !art->as_written && piece_is(piece, TRAIT_VANISHES) &&
           state_lacks(art->stage, &art->play->state, piece);
}

/* Returns whether it is there. */
static bool draw_switched(const Pen *pen, const Art *art, const Piece *piece, Layer layer,
                          bool live)
{
    const Picture *picture = main_picture(&piece->written);
    const Presence presence = presence_of(art, piece);
    const Pen shaken = pen_moved(pen, presence.shiver, 0);
    const Pen faded = pen_faded(&shaken, switched_opacity(art, piece, &presence));
    const bool outlined = live && (art->as_written || !picture->unmarked);
    if (outlined && !presence.there)
        switched_draw_outline(pen, art, piece, &presence);
    if (picture->switched)
        picture->switched(&shaken, art, piece, &presence);
    else if (faded.opacity > 0)
        draw_body(&faded, art, piece, layer, live);
    if (live && presence.there && !picture->switched && !is_gone(art, piece))
        switched_draw_trim(&shaken, art, piece, &presence);
    if (outlined && !(presence.there && is_gone(art, piece)))
        switched_draw_warning(pen, art, piece, &presence);
    return presence.there;
}

static void draw_endings(const Pen *pen, const Art *art, const Piece *piece, Layer layer)
{
    const PieceLine *written = &piece->written;
    for (TypeId id = written->kind; (id = line_next_type(written, id)) < TYPE_COUNT;) {
        if (!pictures[id]->replaces && pictures[id]->layers[layer])
            pictures[id]->layers[layer](pen, art, piece);
    }
}

static bool shows_signals(const Art *art, const Picture *picture, const Piece *piece)
{
    if (!art->play || !switched_uses_signals(piece))
        return false;
    return art->as_written || !(art_is_unseen(piece) ||
                                (picture->is_spent && picture->is_spent(&art->play->state, piece)));
}

static void draw_afresh(const Pen *pen, const Art *art, const Piece *piece, Layer layer, bool live)
{
    const Picture *picture = main_picture(&piece->written);
    const Pen moved = pen_with(pen, art, piece);
    const bool signalled = shows_signals(art, picture, piece);
    bool there = true;
    if (signalled && piece_is(piece, TRAIT_SWITCHED))
        there = draw_switched(&moved, art, piece, layer, live);
    else
        draw_body(&moved, art, piece, layer, live);
    if (!live)
        return;
    if (art->as_written || (there && !is_gone(art, piece)))
        draw_endings(&moved, art, piece, layer);
    if (signalled && (art->as_written || !picture->unmarked))
        switched_draw_badges(&moved, art, piece, picture->switched != NULL);
}

/* It shows no track, outline or badge: it is only there, or not. */
static void draw_scenery(const Pen *pen, const Art *art, const Piece *piece, Drawing *drawing)
{
    const Pen moved = pen_with(pen, art, piece);
    if (art->diorama)
        slumber_draw_scenery(&moved, art, piece, drawing);
    else if (!is_gone(art, piece))
        drawing(&moved, art, piece);
}

static void draw_layer(const Pen *pen, const Art *art, const Piece *piece, Layer layer)
{
    if (plies_hold(art->hidden, piece))
        return;
    const Picture *picture = main_picture(&piece->written);
    if (piece_is(piece, TRAIT_SCENERY)) {
        if (picture->layers[layer])
            draw_scenery(pen, art, piece, picture->layers[layer]);
        return;
    }
    const bool changes = piece_is(piece, TRAITS_CHANGING);
    const bool live = (changes || piece->written.endings) && layer == live_layer(picture, piece);
    if (!is_baked(layer) && (live || picture->layers[layer]))
        draw_afresh(pen, art, piece, layer, live);
    else if (!changes && picture->layers[layer])
        picture->layers[layer](pen, art, piece);
    if (layer <= LAYER_MACHINES && piece->written.endings)
        draw_endings(pen, art, piece, layer);
}

static void draw_together(const PieceList *list, const Pen *pen, const Art *art, TypeId kind)
{
    PieceList pieces = {0};
    for (size_t i = 0; i < list->count; i++) {
        if (list->items[i]->written.kind == kind && !plies_hold(art->hidden, list->items[i]))
            LIST_PUSH(&pieces, list->items[i]);
    }
    if (pieces.count)
        pictures[kind]->together(pen, art, &pieces);
    free(pieces.items);
}

void pictures_draw(const PieceList *list, const Pen *pen, const Art *art, Layer first, Layer last)
{
    const Group *loose = &art->stage->loose;
    for (Layer layer = first; layer <= last; layer++) {
        for (TypeId id = 0; layer == LAYER_AIR && id < TYPE_COUNT; id++) {
            if (pictures[id]->together)
                draw_together(list, pen, art, id);
        }
        /* Loose bodies can be anywhere, so the index cannot list them. */
        for (size_t i = 0; layer == LAYER_LOOSE && i < loose->count; i++)
            draw_layer(pen, art, stage_piece(art->stage, loose->items[i]), layer);
        for (size_t i = 0; layer != LAYER_LOOSE && i < list->count; i++)
            draw_layer(pen, art, list->items[i], layer);
        for (TypeId id = 0; id < TYPE_COUNT; id++) {
            const Group *group = &art->stage->groups[id];
            if (pictures[id]->everywhere[layer] && group->count &&
                !plies_hold(art->hidden, stage_piece(art->stage, group->items[0])))
                pictures[id]->everywhere[layer](pen, art, group);
        }
    }
}

void picture_draw_icon(const Pen *pen, const Art *art, const Piece *piece)
{
    const Picture *picture = main_picture(&piece->written);
    if (picture->switched && piece_is(piece, TRAIT_SWITCHED)) {
        const Presence there = presence_steady(true);
        picture->switched(pen, art, piece, &there);
        return;
    }
    if (picture->icon)
        picture->icon(pen, art, piece);
    for (Layer layer = LAYER_BEHIND + 1; !picture->icon && layer < LAYER_COUNT; layer++)
        draw_layer(pen, art, piece, layer);
}

void pictures_animate(void *memories[TYPE_COUNT], const Play *play, bool cut)
{
    for (TypeId id = 0; id < TYPE_COUNT; id++) {
        if (!pictures[id]->animate)
            continue;
        if (!memories[id])
            memories[id] = mem_alloc(1, pictures[id]->memory_size);
        pictures[id]->animate(memories[id], play, cut);
    }
}
