/* The cost of a frame with no GPU and no window, while each script plays:
 * bench_frames WIDTH HEIGHT SCRIPT... */
#include <stdio.h>
#include <stdlib.h>

#include "base/path.h"
#include "render/gfx/composer.h"
#include "support/frame_times.h"

static Canvas canvas;

static void present(void *composer, const DrawList *list)
{
    composer_draw(composer, list, &canvas);
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("Usage: bench_frames WIDTH HEIGHT SCRIPT...\n", stderr);
        return 2;
    }
    Composer composer = {0};
    canvas = canvas_create((int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10));
    puts("| Script | First ms | Median | 99th percentile | Ratio |");
    for (int i = 3; i < argc; i++) {
        const FrameTimes times =
            frame_times(argv[i], TIMED_PLAYS, canvas.width, canvas.height, present, &composer);
        printf("| %s | %.1f | %.2f | %.2f | %.2f |\n", path_name(argv[i]), times.first,
               times.median, times.slow, times.slow / times.median);
    }
    composer_free(&composer);
    canvas_free(&canvas);
    return 0;
}
