/* How the cost of looking through "My stages" grows with them: bench_library. Each figure is the
 * least of several tries. */
#include <math.h>
#include <stdlib.h>

#include "platform/window.h"
#include "save/library.h"
#include "support/host.h"

enum { TRIES = 9, FEW = 2000, MANY = 20000 };

static double milliseconds_to_scan(Library *library, const Host *host)
{
    const Nanoseconds began = window_time();
    library_scan(library, host);
    return (double)(window_time() - began) / 1e6;
}

int main(void)
{
    const Host host = test_host();
    double first[2] = {INFINITY, INFINITY};
    double again[2] = {INFINITY, INFINITY};
    for (int size = 0, made = 0; size < 2; size++) {
        for (; made < (size ? MANY : FEW); made++) {
            char *name = string_format("stages/%d-stage.level", made);
            FILE *file = fopen(scratch_path(name), "w");
            free(name);
            if (!file)
                return 2;
            fprintf(file, "start 0 0\nisland -3 %d 0\nwindmill 8 0\n", 9 + made);
            fclose(file);
        }
        for (int attempt = 0; attempt < TRIES; attempt++) {
            Library library = {0};
            first[size] = fmin(first[size], milliseconds_to_scan(&library, &host));
            again[size] = fmin(again[size], milliseconds_to_scan(&library, &host));
            library_free(&library);
        }
    }
    printf("The first scan: %.0f ms for 2,000 and %.0f for 20,000 (%.1f times)\n", first[0],
           first[1], first[1] / first[0]);
    printf("Each rescan: %.1f ms and %.0f (%.1f times)\n", again[0], again[1], again[1] / again[0]);
    return 0;
}
