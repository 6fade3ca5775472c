/* Puts the cat somewhere, as a script's `state` line does. The game uses the same numbers when it
 * keeps the cat through a reload, so a recording that begins there replays exactly. */
#ifndef HOP_SCRIPT_PLACEMENT_H
#define HOP_SCRIPT_PLACEMENT_H

#include "script/field.h"

/* Starts as {0}, which changes nothing. */
typedef struct {
    bool given[FIELD_COUNT];
    Milli values[FIELD_COUNT];
    SignalName signals[MAX_SIGNALS + 1]; /* to turn on; flip may be one more than a stage has */
    int signal_count;
} Placement;

void placement_set(Placement *placement, FieldKind field, Milli value);
void placement_turn_on(Placement *placement, SignalName signal);
void placement_apply(const Placement *placement, const Stage *stage, SimState *state);

/* All that a script can set of a state, to three decimals. */
Placement placement_of(const SimState *state, const SignalTable *signals);

/* Writes it as a `state` line, unless it changes nothing. */
void placement_write(Buffer *out, const Placement *placement);

#endif
