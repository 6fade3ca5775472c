/* The facts about a run that a script can test, by name. */
#ifndef HOP_SCRIPT_FIELD_H
#define HOP_SCRIPT_FIELD_H

#include "sim/state.h"

typedef enum {
    FIELD_FRAME,
    FIELD_X,
    FIELD_Y,
    FIELD_VX,
    FIELD_VY,
    FIELD_GROUNDED,
    FIELD_AIR_JUMPS,
    FIELD_CHECKPOINT,
    FIELD_FALLS,
    FIELD_FISH,
    FIELD_WON,
    FIELD_PEAK,
    FIELD_PEAK_FRAME,
    FIELD_LOW,
    FIELD_FACING,
    FIELD_CLOCK,
    FIELD_DASHING,
    FIELD_WALL_SLIDING,
    FIELD_POUNCING,
    FIELD_SCRAMBLING,
    FIELD_SPARKS,
    FIELD_SIGNAL,
    FIELD_BODY_X,
    FIELD_BODY_Y,
    FIELD_COUNT
} FieldKind;

/* A trace has the fields before this one, and a summary those before the next. */
#define FIELDS_TRACED FIELD_PEAK
#define FIELDS_SUMMED FIELD_FACING

typedef enum { MEASURE_COUNT, MEASURE_TRUTH, MEASURE_LENGTH } Measure;

typedef struct {
    const char *name;
    Measure measure; /* a speed is the length covered in a second */
    Milli limit; /* the largest value that a `state` line can give it; 0 if that cannot set it */
} FieldInfo;

extern const FieldInfo fields[FIELD_COUNT];

typedef struct {
    FieldKind kind;
    int32_t which;   /* the slot of the loose body that it is about, or its SignalId */
    SignalName name; /* of that signal */
} Field;

/* The highest and lowest that the cat has been. */
typedef struct {
    Length peak, low;
    int32_t peak_frame;
} Extremes;

Extremes extremes_from(const SimState *state);
void extremes_update(Extremes *extremes, const SimState *state);

/* Exact: in steps for a length. */
int64_t field_exact(Field field, const SimState *state, const Extremes *extremes);

/* Rounded to three decimals, as scripts compare it. */
Milli field_value(Field field, const SimState *state, const Extremes *extremes);

/* Also reads a body's number or a signal's name within the field's. */
bool field_read(Field *field, Scanner *scanner);
WordText field_name(Field field);

static inline Field field_of(FieldKind kind)
{
    return (Field){.kind = kind};
}

#endif
