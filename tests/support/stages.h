/* Stages and scripts for tests, from text or from a seed. */
#ifndef HOP_TESTS_SUPPORT_STAGES_H
#define HOP_TESTS_SUPPORT_STAGES_H

#include "base/hash.h"
#include "level/piece_line.h"
#include "script/script.h"
#include "solver/route.h"

#define ASSETS HOP_ROOT "/assets"
#define CLASSIC_PATH HOP_ROOT "/levels/classic.level"
#define FIXTURES HOP_ROOT "/tests/fixtures/format-1/"

/* These end the test program if the text has an error. */
Stage *stage_of(const char *text);
Stage *stage_at(const char *path);
Script *script_of(const char *text);

/* Every message as "line:column: severity: message" and a line end. The caller frees it. */
char *messages_text(const Diagnostics *diagnostics);

/* Within a few units of 0, 0. */
typedef enum { MOSTLY_BLOCKING, ANY_KIND, WITH_SCENERY } KindMix;
PieceLine random_piece(Random *random, KindMix mix);

/* A small, crowded stage with every kind of piece, under any feel. The caller frees it. */
char *random_stage_text(Random *random);

/* Two islands with that gap and rise between them, after the lines in `feel`. The caller frees it.
 */
char *gap_text(const char *feel, Milli gap, Milli rise);

/* Up to two button changes, as a fidgeting player might make in a tick. */
TickInput random_input(Random *random, ButtonEvent events[2]);

/* Writes the route as a script and runs that, as `sim` would. */
bool route_wins(const Stage *stage, const Route *route);

#endif
