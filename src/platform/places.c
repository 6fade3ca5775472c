#include "platform/places.h"

#include <stdlib.h>

#include "base/buffer.h"
#include "base/memory.h"
#include "platform/system.h"

char *places_data_folder(void)
{
    const char *chosen = getenv("ISLAND_HOP_DATA");
    if (chosen && *chosen)
        return mem_copy_string(chosen);

    /* A build folder, an installed copy, and a macOS bundle. */
    static const char *const places[] = {".", HOP_DATA_FROM_PROGRAM, "../Resources"};
    char *program = system_program_path();
    char *found = NULL;
    for (size_t i = 0; program && !found && i < COUNT_OF(places); i++) {
        char *folder = path_beside(program, places[i]);
        char *assets = string_format("%s/assets", folder);
        if (system_is_folder(assets))
            found = system_full_path(folder);
        free(assets);
        free(folder);
    }
    free(program);
    return found;
}

Paths places_fonts(const char *assets)
{
    static const char *const faces[] = {"Quicksand-Bold.ttf",
                                        "DejaVuSans-Bold.ttf",
                                        "DejaVuSans.ttf",
                                        "NotoSans-Bold.ttf",
                                        "LiberationSans-Bold.ttf",
                                        "Arial Rounded Bold.ttf",
                                        "Arial Bold.ttf",
                                        "segoeuib.ttf",
                                        "seguisym.ttf",
                                        "NotoSansCJK-Bold.ttc"};
    const char *chosen = getenv("ISLAND_HOP_FONTS");
    Paths folders = {0};
    LIST_PUSH(&folders, string_format("%s/fonts", assets));
    if (chosen && *chosen)
        LIST_PUSH(&folders, mem_copy_string(chosen));
    else
        system_add_font_folders(&folders);
    Paths paths = {0};
    for (size_t face = 0; face < COUNT_OF(faces); face++) {
        for (size_t folder = 0; folder < folders.count; folder++)
            LIST_PUSH(&paths, string_format("%s/%s", folders.items[folder], faces[face]));
    }
    paths_free(&folders);
    return paths;
}
