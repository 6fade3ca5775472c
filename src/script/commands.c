#include "script/commands.h"

#include "base/memory.h"

#define DEFAULT_UNTIL_TICKS 600

const char *const button_names[BUTTON_COUNT] = {"left", "right",  "run",    "jump",
                                                "dash", "pounce", "respawn"};
const char *const comparison_names[COMPARISON_COUNT] = {"=", "<", "<=", ">", ">="};

typedef struct {
    Script *script;
    Scanner *scanner;
    Word word;
    const char *usage;
    Command model; /* what its first word says of the command */
} Line;

static void add(const Line *line, Command command)
{
    command.place = scan_place(line->scanner, line->word);
    LIST_PUSH(&line->script->commands, command);
}

static bool read_button(const Line *line)
{
    int row;
    if (!scan_choice(line->scanner, NAMES_OF(button_names, BUTTON_COUNT), "button", &row))
        return false;
    add(line, (Command){.kind = DO_BUTTON, .event = {(Button)row, line->model.event.pressed}});
    return true;
}

static bool read_ticks(const Line *line, int32_t least, int32_t *ticks)
{
    const Word word = scan_peek(line->scanner);
    int64_t count;
    if (!scan_whole(line->scanner, least, NUMBER_HUGE / MILLI_ONE, line->usage, &count))
        return false;
    *ticks = (int32_t)min64(count, SCRIPT_MAX_TICKS);
    return count <= SCRIPT_MAX_TICKS ||
           scan_error(line->scanner, word,
                      "over the limit of 24 hours a script; use at most %d ticks",
                      SCRIPT_MAX_TICKS);
}

static bool read_wait(const Line *line)
{
    Command wait = {.kind = DO_WAIT};
    if (!read_ticks(line, 0, &wait.ticks))
        return false;
    add(line, wait);
    return true;
}

static bool read_hold(const Line *line)
{
    const int button = word_find(scan_peek(line->scanner), NAMES_OF(button_names, BUTTON_COUNT));
    if (!read_button(line) || !read_wait(line))
        return false;
    add(line, (Command){.kind = DO_BUTTON, .event = {(Button)button, false}});
    return true;
}

static bool read_value(const Line *line, Condition *condition)
{
    static const char *const truths[] = {"false", "true", "no", "yes"};
    const bool is_truth = fields[condition->field.kind].measure == MEASURE_TRUTH;
    const int truth =
        is_truth ? scan_accept_any(line->scanner, NAMES_OF(truths, COUNT_OF(truths))) : -1;
    Number number = {.value = truth % 2 * MILLI_ONE};
    if (truth < 0 && !scan_number(line->scanner, &number, line->usage))
        return false;
    condition->value = number.value;
    return true;
}

static bool read_condition(const Line *line, Condition *condition)
{
    Scanner *scanner = line->scanner;
    *condition = (Condition){.value = MILLI_ONE};
    if (!field_read(&condition->field, scanner))
        return false;
    const int comparison = scan_accept_any(scanner, NAMES_OF(comparison_names, COMPARISON_COUNT));
    condition->comparison = comparison < 0 ? IS_EQUAL : (Comparison)comparison;
    const bool value_optional =
        comparison < 0 &&
        (line->model.kind == DO_UNTIL || fields[condition->field.kind].measure == MEASURE_TRUTH);
    const Word next = scan_peek(scanner);
    if ((!value_optional || (next.length && !word_is(next, "max"))) && !read_value(line, condition))
        return false;
    if (!scan_accept(scanner, "within"))
        return true;
    Number tolerance;
    if (!scan_number(scanner, &tolerance, line->usage) ||
        !scan_in_range(scanner, tolerance, 0, MAX_COORDINATE, "within"))
        return false;
    condition->tolerance = tolerance.value;
    return true;
}

static bool read_check(const Line *line)
{
    Command check = line->model;
    if (!read_condition(line, &check.condition) ||
        (check.kind == DO_UNTIL && scan_accept(line->scanner, "max") &&
         !read_ticks(line, 1, &check.ticks)))
        return false;
    add(line, check);
    return true;
}

static bool read_state_pair(const Line *line)
{
    Scanner *scanner = line->scanner;
    const Word word = scan_peek(scanner);
    Command state = {.kind = DO_STATE};
    Number number;
    if (!field_read(&state.condition.field, scanner))
        return false;
    const FieldKind kind = state.condition.field.kind;
    const char *name = fields[kind].name;
    if (kind == FIELD_SIGNAL) {
        int64_t on;
        if (!scan_whole(scanner, 1, 1, "a signal, which can only be turned on", &on))
            return false;
        add(line, state);
        return true;
    }
    if (!fields[kind].limit)
        return scan_error(
            scanner, word,
            "%s cannot be set; use x, y, vx, vy, air_jumps, checkpoint, falls, facing or clock",
            name);

    const bool count = fields[kind].measure == MEASURE_COUNT;
    const Milli limit = fields[kind].limit;
    if (!scan_number(scanner, &number, line->usage) ||
        !scan_in_range(scanner, number, count && kind != FIELD_FACING ? 0 : -limit, limit, name) ||
        (count && !scan_is_whole(scanner, number, name)))
        return false;
    state.condition.value = number.value;
    add(line, state);
    return true;
}

static bool read_state(const Line *line)
{
    do {
        if (!read_state_pair(line))
            return false;
    } while (scan_peek(line->scanner).length);
    return true;
}

static bool read_look(const Line *line)
{
    add(line, (Command){.kind = DO_LOOK, .label = scan_text(line->scanner)});
    return true;
}

static const struct {
    const char *name;
    const char *usage;
    bool (*read)(const Line *line);
    Command model;
} lines[] = {
    {"press", "press BUTTON", read_button, {DO_BUTTON, .event.pressed = true}},
    {"release", "release BUTTON", read_button, {DO_BUTTON, .event.pressed = false}},
    {"wait", "wait TICKS", read_wait, {.kind = DO_WAIT}},
    {"hold", "hold BUTTON TICKS", read_hold, {DO_BUTTON, .event.pressed = true}},
    {"until",
     "until FIELD [OP] [VALUE] [max TICKS]",
     read_check,
     {DO_UNTIL, .ticks = DEFAULT_UNTIL_TICKS}},
    {"state", "state FIELD VALUE ...", read_state, {.kind = DO_STATE}},
    {"expect", "expect FIELD [OP] VALUE [within T]", read_check, {.kind = DO_EXPECT}},
    {"always", "always FIELD [OP] VALUE", read_check, {.kind = DO_ALWAYS}},
    {"look", "look LABEL", read_look, {.kind = DO_LOOK}},
};

Names command_names(void)
{
    return NAMES_IN(lines, COUNT_OF(lines));
}

void command_read(Script *script, Scanner *scanner, Word word)
{
    const int row = word_find(word, command_names());
    const Line line = {script, scanner, word, lines[row].usage, lines[row].model};
    if (lines[row].read(&line))
        scan_end(scanner, line.usage);
}
