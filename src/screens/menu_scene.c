#include "screens/menu_scene.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "level/stage_reader.h"
#include "sim/signals.h"

enum { HOP_TICKS = 22 };

#define HOP_HEIGHT (UNIT * 13 / 10)
#define LEFT_OF_FLAG 0.35

static void clear(MenuScene *scene)
{
    replay_free(&scene->replay);
    stage_free(scene->map);
    diorama_free(&scene->diorama);
    *scene =
        (MenuScene){.assets = scene->assets, .play = scene->play, .framing.unit = MENU_SCENE_UNIT};
}

/* Takes the source over. */
static bool show(MenuScene *scene, Source source, Diagnostics *diagnostics)
{
    Script *script = script_from_source(
        source, &(ScriptOptions){scene->assets, diagnostics, .undressed = false});
    if (!script)
        return false;
    clear(scene);
    scene->replay.script = script;
    replay_restart(&scene->replay);
    play_start(&scene->play, script->stage);
    return true;
}

static char *shipped_path(const MenuScene *scene, const char *name)
{
    return string_format("%s/scenes/%s.hop", scene->assets, name);
}

bool menu_scene_show_script(MenuScene *scene, const char *name, Diagnostics *diagnostics)
{
    if (scene->name && strcmp(scene->name, name) == 0)
        return true;
    char *path = shipped_path(scene, name);
    const bool shown = menu_scene_show_file(scene, path, diagnostics);
    free(path);
    if (shown)
        scene->name = name;
    return shown;
}

bool menu_scene_show_file(MenuScene *scene, const char *path, Diagnostics *diagnostics)
{
    return show(scene, source_read(path), diagnostics);
}

bool menu_scene_show_themed(MenuScene *scene, const char *name, SceneLook look,
                            Diagnostics *diagnostics)
{
    char *path = shipped_path(scene, name);
    Buffer text = {0};
    const char *problem = file_read(path, &text);
    if (problem)
        diagnose_unreadable(diagnostics, &(Source){.path = path}, problem);
    buffer_format(&text, "\ntheme %s\n", look.theme);
    /* It is read as if it lay where the stage does, since a theme's path leads from there. */
    const bool shown =
        !problem && show(scene, source_decode(look.stage, text.data, text.length), diagnostics);
    buffer_free(&text);
    free(path);
    return shown;
}

static NumberText text_of(double units)
{
    return number_text(llround(units * MILLI_ONE));
}

static Point point_at(ScreenPoint at)
{
    return (Point){llround(at.x * (double)UNIT), llround(at.y * (double)UNIT)};
}

static Point cat_place(ScreenPoint top)
{
    return point_at((ScreenPoint){top.x - LEFT_OF_FLAG, top.y});
}

void menu_scene_show_map(MenuScene *scene, SceneLook look, const MapIsland *islands, int count,
                         int first)
{
    while (first > 0 && !islands[first].open)
        first--;
    const ScreenPoint start = islands[first].open ? islands[first].top : (ScreenPoint){-100, 0};
    Buffer text = {0};
    buffer_format(&text, "theme %s\nabyss -9\nstart %s %s\n", look.theme,
                  text_of(start.x - LEFT_OF_FLAG).text, text_of(start.y).text);
    for (int i = 0; i < count; i++) {
        const ScreenPoint top = islands[i].top;
        buffer_format(&text, "island %s %s %s\n", text_of(top.x - 1.1).text,
                      text_of(top.x + 1.1).text, text_of(top.y).text);
        if (i + 1 == count)
            buffer_format(&text, "windmill %s %s\n", text_of(top.x + 0.1).text,
                          text_of(top.y).text);
        else if (islands[i].open)
            buffer_format(&text, "flag %s %s\n", text_of(top.x + 0.45).text, text_of(top.y).text);
    }
    Diagnostics ignored = {0};
    Stage *map =
        stage_from_bytes(look.stage, text.data, text.length,
                         &(StageOptions){.assets = scene->assets, .diagnostics = &ignored});
    diagnostics_free(&ignored);
    buffer_free(&text);
    if (!map)
        return;
    clear(scene);
    scene->map = map;
    scene->hop_to = cat_place(start);
    play_start(&scene->play, map);
    for (int i = 0, flag = 0; i + 1 < count; flag += islands[i++].open) {
        if (islands[i].open && islands[i].finished)
            state_mark(&scene->play.state, stage_checkpoint(map, flag + 1));
    }
}

/* The land may be only a prop, so the cat stands on the ground that every such map has unseen. */
static PieceId unseen_ground(const MenuScene *scene)
{
    return (PieceId)scene->map->pieces.count - 1;
}

void menu_scene_show_diorama(MenuScene *scene, WorldMap *map, const MillStanding *standings,
                             int first)
{
    while (first > 0 && !standings[first].open)
        first--;
    clear(scene);
    diorama_start(&scene->diorama, map, standings, first);
    scene->map = map->stage;
    map->stage = NULL;
    play_start(&scene->play, scene->map);
    SimState *state = &scene->play.state;
    if (standings[first].open)
        state->player.body.at = point_at(diorama_cat_at(&scene->diorama));
    state->player.body.floor = unseen_ground(scene);
    state->signals = diorama_signals(&scene->diorama);
    play_idle(&scene->play);
}

void menu_scene_send_cat(MenuScene *scene, ScreenPoint top)
{
    const Point to = cat_place(top);
    if (!scene->map || to.x == scene->hop_to.x)
        return;
    scene->hop_from = scene->play.state.player.body.at;
    scene->hop_to = to;
    scene->hop_ticks = HOP_TICKS;
}

/* No jump of the game's own could cross a whole map in a moment, so this one is only a picture. */
static void hop(MenuScene *scene)
{
    Play *play = &scene->play;
    play_idle(play);
    if (!scene->hop_ticks)
        return;
    Player *cat = &play->state.player;
    const Point from = scene->hop_from;
    const Point to = scene->hop_to;
    const int64_t left = --scene->hop_ticks;
    const int64_t gone = HOP_TICKS - left;
    cat->body.at = (Point){from.x + (to.x - from.x) * gone / HOP_TICKS,
                           from.y + (to.y - from.y) * gone / HOP_TICKS +
                               4 * HOP_HEIGHT * gone * left / HOP_TICKS / HOP_TICKS};
    cat->body.vy = left ? cat->body.at.y - play->previous.player.body.at.y : 0;
    cat->facing = (int8_t)(to.x < from.x ? -1 : 1);
    const Piece *island = NULL;
    if (!left) {
        PieceQuery query =
            stage_query(scene->map, box_grown(box_at(to), 0, UNIT, UNIT), TRAIT_ONE_WAY);
        island = index_next(&query);
    }
    cat->body.floor = island ? stage_id_of(scene->map, island) : NO_PIECE;
    play->events = (gone == 1 ? EVENT_JUMPED : 0) | (left ? 0 : EVENT_LANDED);
}

static void follow_diorama(MenuScene *scene)
{
    Play *play = &scene->play;
    Diorama *diorama = &scene->diorama;
    play_idle(play);
    const bool hopping = diorama_tick(diorama);
    play->state.signals = diorama_signals(diorama);
    play->state.clock++;
    signals_advance(scene->map, &play->state);
    if (!hopping)
        return;
    Player *cat = &play->state.player;
    const Point from = cat->body.at;
    const int left = diorama->hop_ticks;
    cat->body.at = point_at(diorama_cat_at(diorama));
    cat->body.vy = left ? cat->body.at.y - from.y : 0;
    cat->body.floor = left ? NO_PIECE : unseen_ground(scene);
    if (cat->body.at.x != from.x)
        cat->facing = (int8_t)sign64(cat->body.at.x - from.x);
    play->events = (left == PATH_HOP_TICKS - 1 ? EVENT_JUMPED : 0) | (left ? 0 : EVENT_LANDED);
}

static void follow_script(MenuScene *scene)
{
    Play *play = &scene->play;
    if (play_follow_a_tick(play, &scene->replay.runner) || play->state.won_frame)
        return;
    replay_restart(&scene->replay);
    SimState *fresh = &scene->replay.runner.state;
    for (int32_t flag = 1; flag <= (int32_t)play->stage->flags.count; flag++) {
        if (state_is_marked(&play->state, stage_checkpoint(play->stage, flag)))
            state_mark(fresh, stage_checkpoint(play->stage, flag));
    }
    fresh->checkpoint = play->state.checkpoint;
}

void menu_scene_tick(MenuScene *scene)
{
    if (scene->replay.script)
        follow_script(scene);
    else if (scene->diorama.count)
        follow_diorama(scene);
    else
        hop(scene);
}

void menu_scene_free(MenuScene *scene)
{
    clear(scene);
    play_free(&scene->play);
}
