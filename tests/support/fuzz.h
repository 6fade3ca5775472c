/* What the fuzz targets share. A target ends the program when something is wrong. */
#ifndef HOP_TESTS_SUPPORT_FUZZ_H
#define HOP_TESTS_SUPPORT_FUZZ_H

#include "render/renderer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Returns false, with nothing to free, for bytes that are not text. */
bool fuzz_source(Source *source, const uint8_t *data, size_t size);

/* Formats and frees them. A reader must refuse when it reports an error, and only then. */
void fuzz_check_messages(Diagnostics *diagnostics, bool accepted);

void fuzz_require(bool held, const char *what);

/* Plays some random ticks, and draws a few of them. */
void fuzz_play(const Stage *stage);

#endif
