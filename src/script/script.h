/* A .hop script, loaded with its stage. One format is the physics test, the replay, the solver's
 * answer and the bug report. */
#ifndef HOP_SCRIPT_SCRIPT_H
#define HOP_SCRIPT_SCRIPT_H

#include "script/field.h"

#define SCRIPT_MAX_TICKS 5184000 /* 24 hours */

extern const char *const button_names[BUTTON_COUNT];

typedef enum { IS_EQUAL, IS_UNDER, IS_AT_MOST, IS_OVER, IS_AT_LEAST, COMPARISON_COUNT } Comparison;

extern const char *const comparison_names[COMPARISON_COUNT];

typedef struct {
    Field field;
    Comparison comparison;
    Milli value, tolerance;
} Condition;

typedef enum {
    DO_BUTTON,
    DO_WAIT,
    DO_UNTIL,
    DO_STATE,
    DO_EXPECT,
    DO_ALWAYS,
    DO_LOOK,
    DO_DIRECT /* a line of a cutscene, which only that can read */
} CommandKind;

/* A line can make several: `hold` is three, and `state` one for each field. */
typedef struct {
    CommandKind kind;
    Place place;
    int32_t ticks; /* to wait, or the most that `until` may take */
    union {
        ButtonEvent event;
        Condition condition; /* for `state`, the field and its new value */
        Word label;
    };
} Command;

typedef struct {
    Source source;
    Stage *stage;
    struct {
        Command *items;
        size_t count, capacity;
    } commands;
} Script;

typedef struct {
    const char *assets;
    Diagnostics *diagnostics;
    const char *stage_path; /* replaces the script's own stage; or NULL */
    bool undressed;         /* as for a stage */
    bool directed;          /* it is a take of a cutscene */
} ScriptOptions;

/* Whether a line that starts with this word belongs to a script and never to a stage. */
bool script_knows_word(Word word);

/* Whether it belongs only to a cutscene's. */
bool script_directs_with(Word word);

/* NULL after an error. The script takes the source over in either case. */
Script *script_from_source(Source source, const ScriptOptions *options);
Script *script_load(const char *path, const ScriptOptions *options);
void script_free(Script *script);

#endif
