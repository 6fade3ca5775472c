/* Loaded into any SDL2 program with LD_PRELOAD, it adds a line to the file $FRAME_LOG for each
 * frame that is presented: the time of day, and the processor time of the process and of its
 * drawing thread, all in seconds. */
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static double read_clock(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void SDL_RenderPresent(void *renderer);

void SDL_RenderPresent(void *renderer)
{
    static union {
        void *symbol;
        void (*call)(void *);
    } sdl;
    static FILE *log;
    if (!sdl.symbol) {
        const char *path = getenv("FRAME_LOG");
        sdl.symbol = dlsym(RTLD_NEXT, "SDL_RenderPresent");
        log = path ? fopen(path, "w") : NULL;
    }
    if (!sdl.symbol || !log)
        abort();
    sdl.call(renderer);
    fprintf(log, "%.6f %.6f %.6f\n", read_clock(CLOCK_REALTIME),
            read_clock(CLOCK_PROCESS_CPUTIME_ID), read_clock(CLOCK_THREAD_CPUTIME_ID));
    fflush(log);
}
