#include <stdlib.h>
#include <string.h>

#include "base/json.h"
#include "base/memory.h"
#include "cli/command.h"
#include "editor/arc.h"

typedef enum { IN_TILES, IN_PIXELS, IN_METRES, UNIT_COUNT } ArcUnit;

static const char *const unit_names[UNIT_COUNT] = {"tiles", "px", "m"};
static const char *const export_names[EXPORT_COUNT] = {"feel", "godot", "unity", "unreal"};

typedef struct {
    ArcWish wish;
    int unit, format; /* the format is -1 for no export */
    Milli pixels_per_unit;
    Arc arc;
    FeelKey out_of_range;
    Feel corrected_feel;
    ArcTrial textbook, corrected;
} Working;

static bool read_choice(const Call *call, const char *option, Names names, int *row)
{
    const char *text = call_option(call, option);
    if (!text || (*row = word_find(word_from(text), names)) >= 0)
        return true;
    char *advice = word_advice(word_from(text), names);
    call_misused(call, "unknown %s \"%s\"; %s", option, text, advice);
    free(advice);
    return false;
}

static bool read_wish(const Call *call, Working *working)
{
    ArcWish *wish = &working->wish;
    if (!call_option(call, "--height") || !call_option(call, "--apex")) {
        call_misused(call, "a jump needs both --height and --apex");
        return false;
    }
    if (!call_number(call, "--height", 10, 100000 * MILLI_ONE, &wish->height))
        return false;
    wish->min_height = wish->height / 4;
    const bool good =
        call_number(call, "--apex", 20, 10 * MILLI_ONE, &wish->apex) &&
        call_number(call, "--min-height", 0, wish->height, &wish->min_height) &&
        call_number(call, "--fall", feel_keys[FEEL_FALL_GRAVITY].low,
                    feel_keys[FEEL_FALL_GRAVITY].high, &wish->fall) &&
        call_whole(call, "--air-jumps", 0, 100, &wish->air_jumps) &&
        call_number(call, "--px-per-unit", MILLI_ONE, 10000 * MILLI_ONE,
                    &working->pixels_per_unit) &&
        read_choice(call, "--unit", NAMES_OF(unit_names, UNIT_COUNT), &working->unit) &&
        read_choice(call, "--export", NAMES_OF(export_names, EXPORT_COUNT), &working->format);
    wish->per_game_unit = working->unit == IN_PIXELS ? working->pixels_per_unit : MILLI_ONE;
    return good;
}

static void print_plot(const Working *working)
{
    enum { ROWS = 9, COLUMNS = 57 };
    char plot[ROWS][COLUMNS];
    memset(plot, ' ', sizeof plot);
    const double apex = (double)working->wish.apex;
    const double air_time = (double)working->arc.air_time;
    for (int column = 0; column < COLUMNS; column++) {
        const double time = air_time * column / (COLUMNS - 1);
        const double from_top = (time - apex) / (time < apex ? apex : air_time - apex);
        plot[lround(unit_clamp(from_top * from_top) * (ROWS - 1))][column] = '*';
    }
    for (int row = 0; row < ROWS; row++) {
        int length = COLUMNS;
        while (length > 0 && plot[row][length - 1] == ' ')
            length--;
        const NumberText label = number_text(row ? 0 : working->wish.height);
        printf("%8s |%.*s\n", row % (ROWS - 1) ? "" : label.text, length, plot[row]);
    }
    printf("%10s%-*s%s s\n\n", "", COLUMNS - 6, "0", number_text(working->arc.air_time).text);
}

static void print_trial(const char *label, const ArcTrial *trial, const char *unit)
{
    printf("%-22speak %s %s at tick %d, down at tick %d\n", label, number_text(trial->height).text,
           unit, trial->ticks_to_peak, trial->air_ticks);
    printf("%-22ssmallest hop %s, with air jumps %s\n", "", number_text(trial->min_height).text,
           number_text(trial->total_height).text);
}

static void print_table(const Working *working)
{
    const Arc *arc = &working->arc;
    const char *unit = unit_names[working->unit];
    print_plot(working);
    printf("gravity               %s %s/s^2   (2h/t^2)\n", number_text(arc->gravity).text, unit);
    printf("jump speed            %s %s/s   (2h/t)\n", number_text(arc->jump_speed).text, unit);
    printf("fall gravity          %s %s/s^2\n", number_text(arc->fall_gravity).text, unit);
    printf("cut speed             %s %s/s, for a smallest hop of %s\n",
           number_text(arc->cut_speed).text, unit, number_text(working->wish.min_height).text);
    printf("double-jump height    %s %s, with %d in the air\n", number_text(arc->total_height).text,
           unit, (int)working->wish.air_jumps);
    printf("coyote time           try %s to %s s\n", number_text(arc->coyote_least).text,
           number_text(arc->coyote_most).text);
    printf("jump buffer           try %s to %s s\n\n", number_text(arc->buffer_least).text,
           number_text(arc->buffer_most).text);
    if (working->out_of_range != FEEL_KEY_COUNT) {
        printf("Its %s is out of this game's range, so it was not simulated.\n",
               feel_keys[working->out_of_range].name);
        return;
    }
    print_trial("simulated at 60 Hz", &working->textbook, unit);
    print_trial("with --export feel", &working->corrected, unit);
}

static void add_trial(Json *json, const char *key, const ArcTrial *trial)
{
    json_open(json, key, '{');
    json_number(json, "height", trial->height);
    json_number(json, "min_height", trial->min_height);
    json_number(json, "double_jump_height", trial->total_height);
    json_whole(json, "apex_ticks", trial->ticks_to_peak);
    json_whole(json, "air_ticks", trial->air_ticks);
    json_close(json, '}');
}

static void print_json(const Working *working)
{
    const Arc *arc = &working->arc;
    const struct {
        const char *key;
        Milli value;
    } numbers[] = {{"height", working->wish.height},    {"apex", working->wish.apex},
                   {"gravity", arc->gravity},           {"jump_speed", arc->jump_speed},
                   {"fall_gravity", arc->fall_gravity}, {"cut_speed", arc->cut_speed},
                   {"air_time", arc->air_time},         {"double_jump_height", arc->total_height},
                   {"coyote_min", arc->coyote_least},   {"coyote_max", arc->coyote_most},
                   {"buffer_min", arc->buffer_least},   {"buffer_max", arc->buffer_most}};
    Json json = {0};
    json_open(&json, NULL, '{');
    json_string(&json, "unit", unit_names[working->unit]);
    for (size_t i = 0; i < COUNT_OF(numbers); i++)
        json_number(&json, numbers[i].key, numbers[i].value);
    if (working->out_of_range == FEEL_KEY_COUNT) {
        add_trial(&json, "simulated", &working->textbook);
        add_trial(&json, "corrected", &working->corrected);
    }
    json_close(&json, '}');
    print_and_free(&json.text);
}

static Status print_export(const Call *call, const Working *working)
{
    if (working->format == EXPORT_FEEL && working->out_of_range != FEEL_KEY_COUNT) {
        const FeelKeyInfo *key = &feel_keys[working->out_of_range];
        return call_misused(call,
                            "this jump needs a %s of %s, and a feel allows %s to %s; change the "
                            "height or the time, or give --unit px",
                            key->name,
                            number_text(working->corrected_feel.values[working->out_of_range]).text,
                            number_text(key->low).text, number_text(key->high).text);
    }
    Buffer command = {0};
    buffer_add_string(&command, "island-hop arc");
    for (int i = 0; i < MOST_OPTIONS; i++) {
        if (call->values[i])
            buffer_format(&command, " %s %s", call->command->options[i].name, call->values[i]);
    }
    Buffer text = {0};
    arc_export(&text, (ArcExport)working->format, &working->wish, working->pixels_per_unit,
               command.data);
    print_and_free(&text);
    buffer_free(&command);
    return STATUS_FINE;
}

static Status run(const Call *call)
{
    Working working = {.wish = {.fall = MILLI_ONE, .air_jumps = 1},
                       .format = -1,
                       .pixels_per_unit = 32 * MILLI_ONE};
    if (!read_wish(call, &working))
        return STATUS_UNUSABLE;
    if (working.format >= 0 && call_option(call, "--json"))
        return call_misused(call,
                            "--export prints a file, so it cannot go with --json; choose one");
    working.arc = arc_from_wish(&working.wish);
    working.out_of_range = arc_set_feel(&working.corrected_feel, &working.wish, true);
    if (working.format >= 0)
        return print_export(call, &working);

    Feel textbook = {0};
    Diagnostics diagnostics = {0};
    arc_set_feel(&textbook, &working.wish, false);
    const bool tried =
        working.out_of_range != FEEL_KEY_COUNT ||
        (arc_try(&working.textbook, &working.wish, &textbook, call->launch->assets, &diagnostics) &&
         arc_try(&working.corrected, &working.wish, &working.corrected_feel, call->launch->assets,
                 &diagnostics));
    flush_diagnostics(&diagnostics);
    if (!tried)
        return STATUS_UNUSABLE;
    (call_option(call, "--json") ? print_json : print_table)(&working);
    return STATUS_FINE;
}

const CommandInfo arc_command = {
    .name = "arc",
    .arguments = "--height H --apex T [OPTION...]",
    .summary = "Work out a jump's gravity and speeds from its height and time.\nIt also shows what "
               "the 60 Hz simulation really reaches.",
    .example = "island-hop arc --height 3 --apex 0.4 --export feel > bouncy.feel",
    .options = {{"--height", "H", "the height of a full jump"},
                {"--apex", "T", "seconds to the top"},
                {"--min-height", "H", "the height of the smallest hop (default a quarter)"},
                {"--fall", "M", "multiplies gravity on the way down (default 1)"},
                {"--air-jumps", "N", "jumps in the air (default 1)"},
                {"--unit", "UNIT", "of the heights: tiles (default), px or m"},
                {"--px-per-unit", "N", "pixels to a tile or a metre (default 32)"},
                {"--export", "FORMAT", "print a file for feel, godot, unity or unreal"},
                {"--json", NULL, "print the figures as JSON"}},
    .run = run,
};
