#include "audio/soundscape.h"

#include <math.h>

#define WIND_EARSHOT (8 * UNIT)
#define GALE 8000 /* a wind of this speed, in thousandths, is as loud as any */

/* The levels of a theme's own beds, which leave room for wind and water to swell. */
#define BREEZE 0.35F
#define BROOK 0.45F

enum { MOST_HEARD = 256 };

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
         [BED_WATER] = ambience == AMBIENCE_WATER ? BROOK : 0,
         [BED_CAVE] = ambience == AMBIENCE_CAVE || is_in_cave(stage, ear) ? 1 : 0},
        stage_is_indoors(stage, ear)};
}
