#include "game/diorama.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "level/stage_reader.h"

enum { HOP_TICKS = 22 };

#define HOP_HEIGHT (UNIT * 13 / 10)
#define LEFT_OF_FLAG 0.35

static void clear(Diorama *diorama)
{
    runner_free(&diorama->runner);
    diagnostics_free(&diorama->ignored);
    script_free(diorama->script);
    stage_free(diorama->map);
    *diorama = (Diorama){.play = diorama->play};
}

bool diorama_show_script(Diorama *diorama, const char *assets, const char *name,
                         Diagnostics *diagnostics)
{
    if (diorama->name && strcmp(diorama->name, name) == 0)
        return true;
    char *path = string_format("%s/scenes/%s.hop", assets, name);
    Script *script = script_load(path, &(ScriptOptions){assets, diagnostics, NULL});
    free(path);
    if (!script)
        return false;
    clear(diorama);
    diorama->name = name;
    diorama->script = script;
    runner_start(&diorama->runner, script, &diorama->ignored);
    play_start(&diorama->play, script->stage);
    return true;
}

static NumberText text_of(double units)
{
    return number_text(llround(units * MILLI_ONE));
}

static Point cat_place(ScreenPoint top)
{
    return (Point){llround((top.x - LEFT_OF_FLAG) * (double)UNIT), llround(top.y * (double)UNIT)};
}

void diorama_show_map(Diorama *diorama, const char *assets, const char *theme, const Islet *islets,
                      int count, int first)
{
    while (first > 0 && !islets[first].open)
        first--;
    const ScreenPoint start = islets[first].open ? islets[first].top : (ScreenPoint){-100, 0};
    Buffer text = {0};
    buffer_format(&text, "theme %s\nabyss -9\nstart %s %s\n", theme,
                  text_of(start.x - LEFT_OF_FLAG).text, text_of(start.y).text);
    for (int i = 0; i < count; i++) {
        const ScreenPoint top = islets[i].top;
        buffer_format(&text, "island %s %s %s\n", text_of(top.x - 1.1).text,
                      text_of(top.x + 1.1).text, text_of(top.y).text);
        if (i + 1 == count)
            buffer_format(&text, "windmill %s %s\n", text_of(top.x + 0.1).text,
                          text_of(top.y).text);
        else if (islets[i].open)
            buffer_format(&text, "flag %s %s\n", text_of(top.x + 0.45).text, text_of(top.y).text);
    }
    Diagnostics ignored = {0};
    Stage *map = stage_from_bytes("map", text.data, text.length,
                                  &(StageOptions){.assets = assets, .diagnostics = &ignored});
    diagnostics_free(&ignored);
    buffer_free(&text);
    if (!map)
        return;
    clear(diorama);
    diorama->map = map;
    diorama->hop_to = cat_place(start);
    play_start(&diorama->play, map);
    for (int i = 0, flag = 0; i + 1 < count; flag += islets[i++].open) {
        if (islets[i].finished)
            slot_set(diorama->play.state.flags_touched, flag);
    }
}

void diorama_send_cat(Diorama *diorama, ScreenPoint top)
{
    const Point to = cat_place(top);
    if (!diorama->map || to.x == diorama->hop_to.x)
        return;
    diorama->hop_from = diorama->play.state.player.body.at;
    diorama->hop_to = to;
    diorama->hop_ticks = HOP_TICKS;
}

/* No jump of the game's own could cross a whole map in a moment, so this one is only a picture. */
static void hop(Diorama *diorama)
{
    Play *play = &diorama->play;
    play_idle(play);
    if (!diorama->hop_ticks)
        return;
    Player *cat = &play->state.player;
    const Point from = diorama->hop_from;
    const Point to = diorama->hop_to;
    const int64_t left = --diorama->hop_ticks;
    const int64_t gone = HOP_TICKS - left;
    cat->body.at = (Point){from.x + (to.x - from.x) * gone / HOP_TICKS,
                           from.y + (to.y - from.y) * gone / HOP_TICKS +
                               4 * HOP_HEIGHT * gone * left / HOP_TICKS / HOP_TICKS};
    cat->body.vy = left ? cat->body.at.y - play->previous.player.body.at.y : 0;
    cat->facing = (int8_t)(to.x < from.x ? -1 : 1);
    const Piece *island = NULL;
    if (!left) {
        PieceQuery query =
            stage_query(diorama->map, box_grown(box_at(to), 0, UNIT, UNIT), KIND(PIECE_ISLAND));
        island = index_next(&query);
    }
    cat->body.floor = island ? stage_id_of(diorama->map, island) : NO_PIECE;
    play->events = (gone == 1 ? EVENT_JUMPED : 0) | (left ? 0 : EVENT_LANDED);
}

static void follow_script(Diorama *diorama)
{
    Play *play = &diorama->play;
    if (play_follow_a_tick(play, &diorama->runner) || play->state.won_frame)
        return;
    runner_free(&diorama->runner);
    diagnostics_free(&diorama->ignored);
    runner_start(&diorama->runner, diorama->script, &diorama->ignored);
    SimState *fresh = &diorama->runner.state;
    memcpy(fresh->flags_touched, play->state.flags_touched, sizeof fresh->flags_touched);
    fresh->checkpoint = play->state.checkpoint;
}

void diorama_tick(Diorama *diorama)
{
    if (diorama->script)
        follow_script(diorama);
    else
        hop(diorama);
}

void diorama_free(Diorama *diorama)
{
    clear(diorama);
    play_free(&diorama->play);
}
