/* Whatever is saved from a file, however damaged, must be written whole and read back the same. */
#include <string.h>

#include "save/bookmark.h"
#include "save/progress.h"
#include "save/settings.h"
#include "save/splits.h"
#include "support/fuzz.h"

static void read_again(const Buffer *text, StoreReader read, void *into)
{
    Source source;
    Diagnostics diagnostics = {0};
    fuzz_require(fuzz_source(&source, (const uint8_t *)text->data, text->length), "a save is text");
    read(into, &source, &diagnostics);
    fuzz_check_messages(&diagnostics, true);
    source_free(&source);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source source;
    if (!fuzz_source(&source, data, size))
        return 0;
    Diagnostics ignored = {0};
    Buffer texts[8] = {{0}};
    Progress progress[2] = {{0}};
    progress_read(&progress[0], &source, &ignored);
    progress_write(&texts[0], &progress[0]);
    read_again(&texts[0], progress_read, &progress[1]);
    progress_write(&texts[1], &progress[1]);
    fuzz_require(buffer_equals(&texts[0], &texts[1]), "progress reads back the same");

    Settings settings[2] = {settings_usual(), settings_usual()};
    settings_read(&settings[0], &source, &ignored);
    settings_write(&texts[2], &settings[0]);
    read_again(&texts[2], settings_read, &settings[1]);
    settings_write(&texts[3], &settings[1]);
    fuzz_require(buffer_equals(&texts[2], &texts[3]) &&
                     memcmp(settings[0].bindings.maps, settings[1].bindings.maps,
                            sizeof usual_bindings.maps) == 0 &&
                     memcmp(settings[0].values, settings[1].values, sizeof settings[0].values) == 0,
                 "settings read back the same");

    Bookmarks bookmarks[2] = {0};
    bookmarks_read(&bookmarks[0], &source, &ignored);
    bookmarks_write(&texts[4], &bookmarks[0]);
    read_again(&texts[4], bookmarks_read, &bookmarks[1]);
    bookmarks_write(&texts[5], &bookmarks[1]);
    fuzz_require(buffer_equals(&texts[4], &texts[5]), "bookmarks read back the same");
    bookmarks_free(&bookmarks[0]);
    bookmarks_free(&bookmarks[1]);

    Splits splits[2] = {{.stages = 2}, {.stages = 2}};
    splits_read(&splits[0], &source, &ignored);
    splits_write(&texts[6], &splits[0]);
    read_again(&texts[6], splits_read, &splits[1]);
    splits_write(&texts[7], &splits[1]);
    fuzz_require(buffer_equals(&texts[6], &texts[7]), "splits read back the same");
    splits_free(&splits[0]);
    splits_free(&splits[1]);

    for (int i = 0; i < 8; i++)
        buffer_free(&texts[i]);
    progress_free(&progress[0]);
    progress_free(&progress[1]);
    diagnostics_free(&ignored);
    source_free(&source);
    return 0;
}
