#include "audio/soundscape.h"

#include <math.h>

#include "level/prop.h"

#define WIND_EARSHOT (8 * UNIT)
#define WATER_EARSHOT (12 * UNIT)
#define GALE 8000 /* a wind of this speed, in thousandths, is as loud as any */

/* The levels of a theme's own beds, which leave room for wind and water to swell. */
#define BREEZE 0.35F
#define BROOK 0.45F

enum { MOST_HEARD = 1024 };

/* From 1 inside the box to 0 at the edge of earshot. */
static float nearness(Box box, Point ear, Length earshot)
{
    const Length across = max64(max64(box.left - ear.x, ear.x - box.right), 0);
    const Length up = max64(max64(box.bottom - ear.y, ear.y - box.top), 0);
    const float near = fmaxf(1 - hypotf((float)across, (float)up) / (float)earshot, 0);
    return near * near;
}

static float of_winds(const Stage *stage, const SimState *state, Point ear)
{
    float loudest = 0;
    PieceQuery query = stage_query(
        stage, box_grown(box_at(ear), WIND_EARSHOT, WIND_EARSHOT, WIND_EARSHOT), TRAIT_BLOWS);
    const Piece *wind;
    for (int heard = 0; heard < MOST_HEARD && (wind = index_next(&query)); heard++) {
        const float speed = hypotf((float)piece_number(wind, ROLE_SPEED_X),
                                   (float)piece_number(wind, ROLE_SPEED_Y));
        const Box box = box_moved(wind->box, state_offset(state, wind));
        if (state_allows(state, wind))
            loudest =
                fmaxf(loudest, sqrtf(fminf(speed / GALE, 1)) * nearness(box, ear, WIND_EARSHOT));
    }
    return loudest;
}

/* A waterfall is louder than a fountain, and a far one is faint. */
static float loudness_of_prop(const Piece *piece)
{
    const Box body = piece->prop_outline;
    const float units = (float)(body.right - body.left + body.top - body.bottom) / UNIT;
    return fminf(0.3F + units / 12, 1) * (piece->written.numbers[PROP_FAR] ? 0.4F : 1);
}

static float of_water(const Stage *stage, Point ear)
{
    float loudest = 0;
    PieceQuery query = stage_query_scenery(
        stage, box_grown(box_at(ear), WATER_EARSHOT, WATER_EARSHOT, WATER_EARSHOT), TRAIT_SCENERY);
    const Piece *piece;
    for (int heard = 0; heard < MOST_HEARD && (piece = index_next(&query)); heard++) {
        if (!piece->prop || !piece->prop->sounds_of_water)
            continue;
        const Box body = box_moved(piece->prop_outline, piece_point(piece));
        loudest = fmaxf(loudest, loudness_of_prop(piece) * nearness(body, ear, WATER_EARSHOT));
    }
    return loudest;
}

static bool is_in_cave(const Stage *stage, Point ear)
{
    PieceQuery query = stage_query_scenery(stage, box_at(ear), TRAIT_ENCLOSES);
    const Piece *wall;
    for (int heard = 0; heard < MOST_HEARD && (wall = index_next(&query)); heard++) {
        const Material material = stage_material(stage, wall);
        if (material == MATERIAL_STONE || material == MATERIAL_CRYSTAL)
            return true;
    }
    return false;
}

static float swell(float bed, float share)
{
    return bed + (1 - bed) * share;
}

Soundscape soundscape_of(const Stage *stage, const SimState *state)
{
    const Point ear = {state->player.body.at.x, state->player.body.at.y + CAT_HEIGHT / 2};
    const Ambience ambience = stage->theme.ambience;
    return (Soundscape){
        {[BED_WIND] = swell(ambience == AMBIENCE_WIND ? BREEZE : 0, of_winds(stage, state, ear)),
         [BED_WATER] = swell(ambience == AMBIENCE_WATER ? BROOK : 0, of_water(stage, ear)),
         [BED_CAVE] = ambience == AMBIENCE_CAVE || is_in_cave(stage, ear) ? 1 : 0},
        stage_is_indoors(stage, ear)};
}
