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

/* In the order of choice. */
static const char *const usual_fonts[] = {
    "Quicksand-Bold.ttf", "DejaVuSans-Bold.ttf", "DejaVuSans.ttf", "NotoSans-Bold.ttf",
    "LiberationSans-Bold.ttf", "Arial Rounded Bold.ttf", "Arial Bold.ttf", "segoeuib.ttf",
    "seguisym.ttf",
    /* Hebrew, Arabic and Devanagari */
    "NotoSansHebrew-Bold.ttf", "NotoSansArabic-Bold.ttf", "NotoSansDevanagari-Bold.ttf",
    "NirmalaB.ttf", "Kohinoor.ttc",
    /* Thai, on Linux, Windows and macOS */
    "NotoSansThai-Bold.ttf", "NotoSansThai[wght].ttf", "Loma-Bold.ttf", "Loma-Bold.otf",
    "Garuda-Bold.ttf", "Waree-Bold.ttf", "Waree-Bold.otf", "LeelaUIb.ttf", "tahomabd.ttf",
    "Thonburi.ttc",
    /* Chinese, Japanese and Korean, likewise */
    "NotoSansCJK-Bold.ttc", "NotoSansCJK-Regular.ttc", "NotoSansCJK-VF.ttc", "wqy-microhei.ttc",
    "wqy-zenhei.ttc", "DroidSansFallbackFull.ttf", "NanumGothicBold.ttf", "msyhbd.ttc",
    "YuGothB.ttc", "msjhbd.ttc", "malgunbd.ttf", "Hiragino Sans GB.ttc", "PingFang.ttc",
    "STHeiti Medium.ttc", "AppleSDGothicNeo.ttc", "Arial Unicode.ttf"};

Paths places_fonts(const char *assets)
{
    static const char *const extensions[] = {".ttf", ".otf", ".ttc"};
    const char *chosen = getenv("ISLAND_HOP_FONTS");
    Paths folders = {0};
    LIST_PUSH(&folders, string_format("%s/fonts", assets));
    if (chosen && *chosen)
        LIST_PUSH(&folders, mem_copy_string(chosen));
    const size_t own_folders = folders.count;
    if (!chosen || !*chosen)
        system_add_font_folders(&folders);

    Paths paths = {0};
    for (size_t font = 0; font < COUNT_OF(usual_fonts); font++) {
        for (size_t folder = 0; folder < folders.count; folder++)
            LIST_PUSH(&paths, string_format("%s/%s", folders.items[folder], usual_fonts[font]));
    }
    for (size_t folder = 0; folder < own_folders; folder++) {
        for (size_t i = 0; i < COUNT_OF(extensions); i++)
            system_find_files(&paths, IN_FOLDER, folders.items[folder], extensions[i]);
    }
    paths_free(&folders);
    return paths;
}
