#include "screens/tuner.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "editor/arc.h"
#include "run/feel_file.h"
#include "sim/world.h"

#define TOP 76.0
#define PLOT_HEIGHT 150.0
#define ROW_HEIGHT 28.0
#define FOOT 94.0

enum { TUNE_NOTHING, TUNE_SLIDE, TUNE_RESET, TUNE_WRITE, TUNE_WRITE_FEEL };

static void measure(Tuner *tuner, const Feel *feel)
{
    SimState state;
    stage_use_feel(tuner->ground, feel);
    world_start(tuner->ground, &state);
    leap_trace(&tuner->jump, tuner->ground, &state,
               (LeapPlan){LEAP_FULL, 1, 0, 20 * TICKS_PER_SECOND});
}

static void name_feel_button(Tuner *tuner, const StageFile *file)
{
    char *path = feel_file_path(file);
    free(tuner->feel_label);
    tuner->feel_label = string_format(feel_file_is_own(file) ? "Write to %s" : "Write to a new %s",
                                      path_name(path));
    free(path);
}

void tuner_refresh(Tuner *tuner, const StageFile *file)
{
    tuner->version = file->version;
    name_feel_button(tuner, file);
    if (!tuner->ground) {
        Diagnostics ignored = {0};
        tuner->ground = arc_level_ground(&(Feel){0}, file->host->assets, &ignored);
        diagnostics_free(&ignored);
    }
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        if (!file->tuning.given[key])
            feel_set(&tuner->untuned, key, file->stage->feel.values[key]);
    }
    if (tuner->ground)
        measure(tuner, &file->stage->feel);
}

static void scale_key(Feel *feel, FeelKey key, double factor, Milli step)
{
    const Milli scaled = round_div(llround((double)feel->values[key] * factor), step) * step;
    feel->values[key] = clamp64(scaled, max64(feel_keys[key].low, step), feel_keys[key].high);
}

/* Ticks and the float at the top bend the textbook's formulas, so they are applied to what the
 * simulation measures, a few times over. */
static void shape_jump(Tuner *tuner, Feel *feel, int slider, Milli value)
{
    measure(tuner, feel);
    const Feel start = *feel;
    const Length height = slider == SLIDER_HEIGHT ? length_from_milli(value) : tuner->jump.height;
    const int32_t ticks =
        slider == SLIDER_APEX ? ticks_from_milli(value) : tuner->jump.ticks_to_peak;
    for (int pass = 0; pass < 8; pass++) {
        const double higher =
            (double)max64(height, MILLI_UNIT) / (double)max64(tuner->jump.height, UNIT / 100);
        const double slower =
            pass < 4 ? (double)max64(ticks, 1) / (double)max64(tuner->jump.ticks_to_peak, 1) : 1;
        scale_key(feel, FEEL_GRAVITY, pass < 4 ? higher / (slower * slower) : 1, 100);
        scale_key(feel, FEEL_JUMP_SPEED, pass < 4 ? higher / slower : sqrt(higher), 10);
        measure(tuner, feel);
    }
    scale_key(feel, FEEL_AIR_JUMP_SPEED,
              (double)feel->values[FEEL_JUMP_SPEED] /
                  (double)max64(start.values[FEEL_JUMP_SPEED], 1),
              10);
}

void tuner_set(Tuner *tuner, StageFile *file, int slider, Milli value)
{
    Feel feel = tuner->dragging ? tuner->drag_start : file->stage->feel;
    if (slider >= SLIDER_FIRST_KEY)
        feel.values[slider - SLIDER_FIRST_KEY] = value;
    else if (tuner->ground)
        shape_jump(tuner, &feel, slider, value);
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++)
        feel.given[key] = feel.values[key] != tuner->untuned.values[key];
    if (memcmp(feel.values, file->stage->feel.values, sizeof feel.values) != 0)
        stage_file_tune(file, &feel);
    tuner_refresh(tuner, file);
}

typedef struct {
    Milli low, high, step;
} Range;

/* What is useful to slide over, which is far less than a file may say. */
static Range range_of(const Tuner *tuner, int slider)
{
    if (slider < SLIDER_FIRST_KEY)
        return slider == SLIDER_HEIGHT ? (Range){500, 10000, 100} : (Range){100, 1000, 50};
    const FeelKey key = (FeelKey)(slider - SLIDER_FIRST_KEY);
    const FeelKeyInfo *info = &feel_keys[key];
    if (info->type != FEEL_AMOUNT)
        return info->type == FEEL_COUNT ? (Range){0, 5000, MILLI_ONE} : (Range){0, 1, 1};
    const Milli least_high = info->high >= MAX_SPEED ? 8000 : 400;
    const Milli high =
        min64(max64(tuner->untuned.values[key] * 5 / 2,
                    key == FEEL_MAX_FALL || key == FEEL_RUN_SPEED ? 30000 : least_high),
              info->high);
    const Milli step = high > 40000 ? 1000 : (high > 12000 ? 250 : (high > 1500 ? 100 : 10));
    return (Range){(info->low + step - 1) / step * step, high / step * step, step};
}

/* "off" is at the left end of its slider, and "forever" at the right. */
static double amount_of_word(FeelKey key)
{
    return key == FEEL_COYOTE;
}

static Milli value_at(const Tuner *tuner, int slider, double amount)
{
    const Range range = range_of(tuner, slider);
    const FeelKey key = (FeelKey)(slider - SLIDER_FIRST_KEY);
    if (slider >= SLIDER_FIRST_KEY && feel_keys[key].word &&
        fabs(amount - amount_of_word(key)) < 0.02)
        return FEEL_WORD;
    return range.low +
           llround(amount * (double)(range.high - range.low) / (double)range.step) * range.step;
}

static void add_slider(const Tuner *tuner, const StageFile *file, int slider, Rect rect,
                       Layout *layout)
{
    static const char *const derived[][2] = {
        {"jump height", "How high a held jump goes. Sets gravity and the jump speeds."},
        {"time to apex", "Seconds to the top of a held jump. Sets gravity and the jump speeds."}};
    const bool is_key = slider >= SLIDER_FIRST_KEY;
    const FeelKey key = (FeelKey)(is_key ? slider - SLIDER_FIRST_KEY : 0);
    const Milli measured = slider == SLIDER_HEIGHT ? length_to_milli(tuner->jump.height)
                                                   : ticks_to_milli(tuner->jump.ticks_to_peak);
    const Milli value = is_key ? file->stage->feel.values[key] : round_div(measured, 10) * 10;
    const Range range = range_of(tuner, slider);
    Widget *widget =
        layout_add(layout, WIDGET_SLIDER, rect, is_key ? feel_keys[key].name : derived[slider][0],
                   (MenuAction){TUNE_SLIDE, slider});
    widget->track = (Rect){rect.left + 140, rect.top, rect.width - 140 - 68, rect.height};
    widget->tip = is_key ? feel_keys[key].help : derived[slider][1];
    widget->on = is_key && file->tuning.given[key];
    widget->amount =
        value == FEEL_WORD
            ? amount_of_word(key)
            : fmax(0, fmin((double)(value - range.low) / (double)(range.high - range.low), 1));
    snprintf(widget->value, sizeof widget->value, "%s",
             (is_key ? feel_value_text(key, value) : number_text(value)).text);
}

static int rows_shown(ScreenPoint screen)
{
    return (int)fmin((screen.y - 16 - TOP - PLOT_HEIGHT - FOOT) / ROW_HEIGHT, SLIDER_COUNT);
}

void tuner_lay_out(const Tuner *tuner, const StageFile *file, Layout *layout)
{
    const int rows = rows_shown(layout->size);
    const int first = (int)min64(tuner->first_shown, SLIDER_COUNT - rows);
    const Rect panel = {layout->size.x - TUNER_WIDTH - 12, TOP, TUNER_WIDTH,
                        PLOT_HEIGHT + rows * ROW_HEIGHT + FOOT};
    Widget *backing = layout_add(layout, WIDGET_PANEL, panel, "", (MenuAction){0});
    backing->amount = rows < SLIDER_COUNT ? (double)first / (SLIDER_COUNT - rows) : 0;
    for (int row = 0; row < rows; row++)
        add_slider(tuner, file, first + row,
                   (Rect){panel.left + 8, TOP + PLOT_HEIGHT + row * ROW_HEIGHT, TUNER_WIDTH - 22,
                          ROW_HEIGHT},
                   layout);
    Rect foot = {panel.left + 12, panel.top + panel.height - FOOT + 12, 0, 32};
    layout_add_to_row(layout, &foot, "Write to the stage (Enter)", (MenuAction){TUNE_WRITE, 0})
        ->disabled = !stage_file_is_tuned(file);
    layout_add_to_row(layout, &foot, "Reset", (MenuAction){TUNE_RESET, 0})->disabled =
        !stage_file_is_tuned(file);
    Widget *to_feel = layout_add(layout, WIDGET_BUTTON,
                                 (Rect){panel.left + 12, foot.top + 38, TUNER_WIDTH - 24, 32},
                                 tuner->feel_label, (MenuAction){TUNE_WRITE_FEEL, 0});
    to_feel->disabled = !stage_file_is_tuned(file);
}

TunerWrite tuner_input(Tuner *tuner, StageFile *file, Layout blank, const Input *input)
{
    Layout layout = blank;
    tuner_lay_out(tuner, file, &layout);
    const bool clicked = input->kind == INPUT_BUTTON && input->down && !input->secondary;
    const Widget *widget =
        clicked ? layout_widget_at(&layout, (ScreenPoint){input->x, input->y}) : NULL;
    int command = widget ? widget->action.kind : TUNE_NOTHING;
    if (input_pressed(input) == KEY_ENTER || input_pressed(input) == KEY_DELETE)
        command = input->key == KEY_ENTER ? TUNE_WRITE : TUNE_RESET;

    /* A click on a slider's name must not throw its value to the left end. */
    if (widget && command == TUNE_SLIDE && input->x > widget->track.left - 10 &&
        input->x < widget->rect.left + widget->rect.width - 56) {
        tuner->dragging = widget->action.argument + 1;
        tuner->drag_start = file->stage->feel;
    }
    if (tuner->dragging && (clicked || input->kind == INPUT_MOTION)) {
        const double amount = slider_amount(&layout.items[1], input->x); /* they are all in line */
        tuner_set(tuner, file, tuner->dragging - 1, value_at(tuner, tuner->dragging - 1, amount));
    }
    layout_free(&layout);
    if ((input->kind == INPUT_BUTTON && !input->down) || input->kind == INPUT_FOCUS_LOST ||
        command > TUNE_SLIDE)
        tuner->dragging = 0;
    if (input->kind == INPUT_WHEEL && !tuner->dragging)
        tuner->first_shown = (int)clamp64(tuner->first_shown - 2 * sign64(llround(input->y * 1000)),
                                          0, SLIDER_COUNT - rows_shown(blank.size));
    if (command == TUNE_RESET && stage_file_is_tuned(file))
        stage_file_tune(file, &(Feel){0});
    if (command < TUNE_WRITE || !stage_file_is_tuned(file))
        return WRITE_NOWHERE;
    return command == TUNE_WRITE ? WRITE_TO_STAGE : WRITE_TO_FEEL;
}

void tuner_free(Tuner *tuner)
{
    stage_free(tuner->ground);
    leap_free(&tuner->jump);
    free(tuner->feel_label);
    *tuner = (Tuner){0};
}
