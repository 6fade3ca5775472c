/* The tuning panel: sliders for the feel, which change the running stage at once. Starts as {0}. */
#ifndef HOP_SCREENS_TUNER_H
#define HOP_SCREENS_TUNER_H

#include "editor/leap.h"
#include "input/input.h"
#include "run/stage_file.h"
#include "ui/widgets.h"

#define TUNER_WIDTH 372.0

enum { TUNER_BUTTONS = 3 };

/* The first two sliders set gravity and the jump speeds together. The feel's keys follow. */
enum {
    SLIDER_HEIGHT,
    SLIDER_APEX,
    SLIDER_FIRST_KEY,
    SLIDER_COUNT = SLIDER_FIRST_KEY + FEEL_KEY_COUNT
};

typedef struct {
    bool open;
    uint32_t version; /* of the file, at the last refresh */
    int first_shown;
    int dragging;     /* a slider, from 1; or 0 */
    Feel untuned;     /* the stage's feel as its text has it */
    Feel drag_start;  /* and as it was when the drag began */
    Stage *ground;    /* level, for measuring on */
    Leap jump;        /* a full one, with the feel as it is */
    char *feel_label; /* of the button that writes to a feel's file */
} Tuner;

/* Where the changes should now be written. */
typedef enum { WRITE_NOWHERE, WRITE_TO_STAGE, WRITE_TO_FEEL } TunerWrite;

/* Call whenever the file's stage is a new one. */
void tuner_refresh(Tuner *tuner, const StageFile *file);

/* In thousandths: of a unit for the height, and of a second for the apex. */
void tuner_set(Tuner *tuner, StageFile *file, int slider, Milli value);

/* Its panel comes first, then its sliders, and last its buttons. */
void tuner_lay_out(const Tuner *tuner, const StageFile *file, Layout *layout);

/* Takes pointer inputs, Enter and Delete. */
TunerWrite tuner_input(Tuner *tuner, StageFile *file, Layout blank, const Input *input);

void tuner_free(Tuner *tuner);

#endif
