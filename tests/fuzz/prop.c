/* An accepted prop is also drawn: at each depth, and as a friend. */
#include "level/prop.h"
#include "support/fuzz.h"
#include "support/stages.h"

static void draw(const Prop *prop)
{
    static Stage *stage;
    if (!stage)
        stage =
            stage_of("start 0 0\nisland -9 9 0\nwindmill 30 0\nprop sheep 2 0 size 8 mirror\n"
                     "prop sheep 0 0 far\nprop sheep 0 0 size 0.1 front\nfriend sheep 1 0 Hi\n");
    for (size_t i = 0; i < stage->scenery.count; i++)
        stage->scenery.items[i].prop = prop;
    fuzz_play(stage);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Source source;
    if (!fuzz_source(&source, data, size))
        return 0;
    Diagnostics diagnostics = {0};
    Prop *prop = prop_read(&source, &diagnostics);
    fuzz_check_messages(&diagnostics, prop != NULL);
    for (size_t i = 0; prop && i < prop->spots.count; i++)
        fuzz_require(isfinite(prop->spots.items[i].x + prop->spots.items[i].y),
                     "every corner is somewhere");
    if (prop)
        draw(prop);
    prop_free(prop);
    source_free(&source);
    return 0;
}
