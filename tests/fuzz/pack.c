/* What is kept of a pack.txt is never empty, and its id can be saved as one word. */
#include <string.h>

#include "level/pack_file.h"
#include "save/stage_key.h"
#include "support/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source source;
    if (!fuzz_source(&source, data, size))
        return 0;
    Diagnostics diagnostics = {0};
    PackFile file = {0};
    StageKey key = {0};
    fuzz_check_messages(&diagnostics, pack_file_read(&file, &source, &diagnostics));
    fuzz_require((!file.name || *file.name) && (!file.author || *file.author) &&
                     (!file.ending || *file.ending),
                 "no text is empty");
    stage_key_set_pack(&key, file.id);
    fuzz_require(!key.pack || (*key.pack && !strpbrk(key.pack, " #\n")), "an id is one word");
    stage_key_free(&key);
    pack_file_free(&file);
    source_free(&source);
    return 0;
}
