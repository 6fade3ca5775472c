/* Every frame of a script, as raw pixels on stdout, for a video encoder:
 * tool_film WIDTH HEIGHT SCRIPT */
#include <stdio.h>
#include <stdlib.h>

#include "render/gfx/composer.h"
#include "support/frame_times.h"

static Canvas canvas;

static void present(void *composer, const DrawList *list)
{
    composer_draw(composer, list, &canvas);
    for (int y = 0; y < canvas.height; y++) {
        if (fwrite(canvas_row(&canvas, y), sizeof(Colour) * (size_t)canvas.width, 1, stdout) != 1)
            exit(1);
    }
}

int main(int argc, char **argv)
{
    if (argc != 4) {
        fputs("Usage: tool_film WIDTH HEIGHT SCRIPT\n", stderr);
        return 2;
    }
    Composer composer = {0};
    canvas = canvas_create((int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10));
    frame_times(argv[3], 1, canvas.width, canvas.height, present, &composer);
    composer_free(&composer);
    canvas_free(&canvas);
    return 0;
}
