/* Any map that is accepted can be woken and crossed, and the cat stays within its frame. */
#include "screens/menu_scene.h"
#include "support/fuzz.h"
#include "support/stages.h"

static void cross(WorldMap *map)
{
    MillStanding standings[MOST_PLACES];
    for (int i = 0; i < map->count; i++)
        standings[i] = (MillStanding){.open = true, .finished = i % 2 == 0, .news = i % 4 == 0};
    MenuScene scene = {.assets = ASSETS};
    menu_scene_show_diorama(&scene, map, standings, 0);
    Diorama *diorama = &scene.diorama;
    diorama_send_cat(diorama, diorama->count - 1);
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        menu_scene_tick(&scene);
        const double x = diorama_cat_at(diorama).x;
        fuzz_require(x >= diorama->low.x - 0.001 && x <= diorama->high.x + 0.001,
                     "the cat is in view");
    }
    fuzz_require(diorama->hop_to == diorama->goal && !diorama->hop_ticks, "the cat arrives");
    menu_scene_free(&scene);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source source;
    if (!fuzz_source(&source, data, size))
        return 0;
    Diagnostics diagnostics = {0};
    WorldMap map;
    const StageOptions options = {.assets = ASSETS, .diagnostics = &diagnostics};
    fuzz_check_messages(&diagnostics, world_map_read(&map, &source, &options));
    if (map.count)
        cross(&map);
    world_map_free(&map);
    source_free(&source);
    return 0;
}
