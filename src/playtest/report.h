/* A playtest in words. */
#ifndef HOP_PLAYTEST_REPORT_H
#define HOP_PLAYTEST_REPORT_H

#include "playtest/playtest.h"

#define PLAYTEST_CAVEAT "These results are modelled, and not calibrated against people."

/* "98 of 100 runs finished, with 1.4 falls a run and a median time of 0:42.10" */
void playtest_describe(Buffer *out, const Playtest *playtest);

/* Indented lines on the sections, the worst hops, the waits and where runs gave up. */
void playtest_report(Buffer *out, const Playtest *playtest, const Skill *skill);

NumberText mean_text(Milli mean);

#endif
