#include "script/commands.h"

#include "base/memory.h"

#define DEFAULT_UNTIL_TICKS 600

const char *const button_names[BUTTON_COUNT] = {"left", "right", "run", "jump", "dash", "respawn"};
const char *const comparison_names[COMPARISON_COUNT] = {"=", "<", "<=", ">", ">="};

typedef struct {
    Script *script;
    Scanner *scanner;
    Word word;
    const char *usage;
} Line;

static void add(const Line *line, Command command)
{
    command.line = line->scanner->line;
    command.offset = scan_place(line->scanner, line->word).offset;
    LIST_PUSH(&line->script->commands, command);
}

static bool read_button(const Line *line, bool pressed, Button *button)
{
    int row;
    if (!scan_choice(line->scanner, NAMES_OF(button_names, BUTTON_COUNT), "button", &row))
        return false;
    *button = (Button)row;
    add(line, (Command){.kind = DO_BUTTON, .event = {*button, pressed}});
    return true;
}

static bool read_press(const Line *line)
{
    Button button;
    return read_button(line, true, &button);
}

static bool read_release(const Line *line)
{
    Button button;
    return read_button(line, false, &button);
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
    Button button;
    if (!read_button(line, true, &button) || !read_wait(line))
        return false;
    add(line, (Command){.kind = DO_BUTTON, .event = {button, false}});
    return true;
}

static bool read_value(const Line *line, Condition *condition)
{
    static const char *const truths[] = {"false", "true", "no", "yes"};
    Scanner *scanner = line->scanner;
    const Word word = scan_peek(scanner);
    const bool is_truth = fields[condition->field.kind].measure == MEASURE_TRUTH;
    const int truth = is_truth ? word_find(word, NAMES_OF(truths, COUNT_OF(truths))) : -1;
    if (truth >= 0) {
        scan_word(scanner);
        condition->value = truth % 2 * MILLI_ONE;
        return true;
    }
    Number number;
    if (!scan_number(scanner, &number, line->usage))
        return false;
    condition->value = number.value;
    return true;
}

static bool read_condition(const Line *line, Condition *condition, bool value_optional)
{
    Scanner *scanner = line->scanner;
    *condition = (Condition){.value = MILLI_ONE};
    if (!field_read(&condition->field, scanner))
        return false;
    const int comparison =
        word_find(scan_peek(scanner), NAMES_OF(comparison_names, COMPARISON_COUNT));
    if (comparison > 0) {
        condition->comparison = (Comparison)comparison;
        scan_word(scanner);
    }
    const Word next = scan_peek(scanner);
    const bool has_value =
        comparison > 0 || !value_optional || (next.length && !word_is(next, "max"));
    if (has_value && !read_value(line, condition))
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

static bool read_until(const Line *line)
{
    Command until = {.kind = DO_UNTIL, .ticks = DEFAULT_UNTIL_TICKS};
    if (!read_condition(line, &until.condition, true) ||
        (scan_accept(line->scanner, "max") && !read_ticks(line, 1, &until.ticks)))
        return false;
    add(line, until);
    return true;
}

static bool read_check(const Line *line, CommandKind kind)
{
    Command check = {.kind = kind};
    Scanner ahead = *line->scanner;
    const int field = word_find(scan_word(&ahead), NAMES_IN(fields, FIELD_COUNT));
    if (!read_condition(line, &check.condition,
                        field >= 0 && fields[field].measure == MEASURE_TRUTH))
        return false;
    add(line, check);
    return true;
}

static bool read_expect(const Line *line)
{
    return read_check(line, DO_EXPECT);
}

static bool read_always(const Line *line)
{
    return read_check(line, DO_ALWAYS);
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
    if (!fields[kind].settable)
        return scan_error(
            scanner, word,
            "%s cannot be set; use x, y, vx, vy, air_jumps, checkpoint, falls, facing or clock",
            name);

    const bool count = fields[kind].measure == MEASURE_COUNT;
    const Milli limit = field_limit(kind);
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
} lines[] = {
    {"press", "press BUTTON", read_press},
    {"release", "release BUTTON", read_release},
    {"wait", "wait TICKS", read_wait},
    {"hold", "hold BUTTON TICKS", read_hold},
    {"until", "until FIELD [OP] [VALUE] [max TICKS]", read_until},
    {"state", "state FIELD VALUE ...", read_state},
    {"expect", "expect FIELD [OP] VALUE [within T]", read_expect},
    {"always", "always FIELD [OP] VALUE", read_always},
    {"look", "look LABEL", read_look},
};

bool command_knows_word(Word word)
{
    return word_find(word, NAMES_IN(lines, COUNT_OF(lines))) >= 0;
}

const char *command_nearest_word(Word word)
{
    return word_nearest(word, NAMES_IN(lines, COUNT_OF(lines)), NULL);
}

void command_read(Script *script, Scanner *scanner, Word word)
{
    const int row = word_find(word, NAMES_IN(lines, COUNT_OF(lines)));
    const Line line = {script, scanner, word, lines[row].usage};
    if (lines[row].read(&line))
        scan_end(scanner, line.usage);
}
