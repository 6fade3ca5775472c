/* What the GPU presenter uploads, and the game's own time a frame: bench_accelerated SCRIPT...
 * The calls that would make SDL draw are caught and dropped, so no driver's time is counted. It
 * needs a display with OpenGL, to make its textures. */
#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/path.h"
#include "render/gfx/gpu.h"
#include "support/frame_times.h"
#include "support/wrap.h"

static int64_t uploaded, calls;

// NOLINTBEGIN(bugprone-reserved-identifier)
WRAP(SDL_UpdateTexture, int, (SDL_Texture * to, const SDL_Rect *part, const void *from, int pitch))
{
    (void)part, (void)from;
    int height = 0;
    SDL_QueryTexture(to, NULL, NULL, NULL, &height);
    uploaded += (int64_t)pitch / (int64_t)sizeof(Colour) * height;
    return 0;
}

WRAP(SDL_RenderGeometry, int,
     (SDL_Renderer * renderer, SDL_Texture *texture, const SDL_Vertex *vertices, int count,
      const int *order, int length))
{
    (void)renderer, (void)texture, (void)vertices, (void)count, (void)order, (void)length;
    calls++;
    return 0;
}

WRAP(SDL_RenderCopyF, int,
     (SDL_Renderer * renderer, SDL_Texture *texture, const SDL_Rect *from, const SDL_FRect *to))
{
    (void)renderer, (void)texture, (void)from, (void)to;
    calls++;
    return 0;
}

WRAP(SDL_RenderClear, int, (SDL_Renderer * renderer))
{
    (void)renderer;
    return 0;
}

WRAP(SDL_SetRenderTarget, int, (SDL_Renderer * renderer, SDL_Texture *target))
{
    (void)renderer, (void)target;
    return 0;
}
// NOLINTEND(bugprone-reserved-identifier)

static void present(void *gpu, const DrawList *list)
{
    if (!gpu_draw(gpu, list))
        exit(1);
}

static void report(Gpu *gpu, const char *script)
{
    static const int heights[] = {720, 2160};
    for (int i = 0; i < 2; i++) {
        const int height = heights[i];
        const int width = height * 16 / 9;
        uploaded = calls = 0;
        const FrameTimes times = frame_times(script, TIMED_PLAYS, width, height, present, gpu);
        const double frames = (double)times.frames * TIMED_PLAYS;
        printf("| %s | %d x %d | %.3f | %.3f | %.0f | %.3f%% |\n", path_name(script), width, height,
               times.mean, times.slow, (double)calls / frames,
               100 * (double)uploaded / frames / width / height);
    }
}

int main(int argc, char **argv)
{
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_Window *window = NULL;
    SDL_Renderer *renderer = NULL;
    SDL_CreateWindowAndRenderer(64, 64, SDL_WINDOW_HIDDEN, &window, &renderer);
    Gpu *gpu = renderer ? gpu_create(renderer) : NULL;
    if (argc < 2 || !gpu) {
        fputs("Usage: bench_accelerated SCRIPT..., on a display with OpenGL\n", stderr);
        return 2;
    }
    puts("| Script | Size | Mean ms | 99th percentile | Calls | Of the window uploaded |");
    for (int i = 1; i < argc; i++)
        report(gpu, argv[i]);
    gpu_free(gpu);
    SDL_Quit();
    return 0;
}
