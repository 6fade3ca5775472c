#include "support/fuzz.h"

#include <stdlib.h>

#include "cli/cli.h"
#include "platform/window.h"
#include "render/gfx/composer.h"
#include "support/stages.h"

bool fuzz_source(Source *source, const uint8_t *data, size_t size)
{
    *source = source_decode(HOP_ROOT "/tests/fuzz/input", (const char *)data, size);
    const bool text = !source->problem;
    if (!text)
        source_free(source);
    return text;
}

void fuzz_require(bool held, const char *what)
{
    if (held)
        return;
    fprintf(stderr, "This did not hold: %s\n", what);
    abort();
}

void fuzz_check_messages(Diagnostics *diagnostics, bool accepted)
{
    fuzz_require(accepted == !diagnostics->errors, "a file is refused if it has an error");
    free(messages_text(diagnostics));
    diagnostics_free(diagnostics);
}

void fuzz_play(const Stage *stage)
{
    static KeyNames keys;
    static Renderer renderer;
    static Canvas canvas;
    static Play play;
    if (!renderer.scene) {
        window_default_key_names(&keys);
        launch_open_renderer(&(Launch){.assets = ASSETS}, &renderer, &keys);
        canvas = canvas_create(128, 72);
    }
    Scene *scene = renderer.scene;
    Random random = {stage->pieces.count};
    play_start(&play, stage);
    for (int tick = 0; tick <= 150; tick++) {
        ButtonEvent events[2];
        play_tick(&play, random_input(&random, events));
        scene_tick(scene, &play);
        if (tick % 150 == 0) {
            DrawList list = {.width = canvas.width, .height = canvas.height};
            renderer_draw_play(&renderer, &list, &play, 0.5);
            compose(&list, &canvas);
        }
    }
}
