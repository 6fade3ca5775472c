#include "level/feel.h"

#include <stdio.h>
#include <string.h>

#include "base/memory.h"

#define KEY(name, type, unit, low, high, word, text)      \
    {                                                     \
        name, type, unit, low, high, word, .help = (text) \
    }
#define SPEED(name, low, word, help) KEY(name, FEEL_AMOUNT, "units/s", low, MAX_SPEED, word, help)
#define SECONDS(name, low, high, word, help) KEY(name, FEEL_AMOUNT, "s", low, high, word, help)
#define LENGTH(name, low, high, help) KEY(name, FEEL_AMOUNT, "units", low, high, NULL, help)
#define FACTOR(name, low, high, help) KEY(name, FEEL_AMOUNT, "times", low, high, NULL, help)
#define ANGLE(name, high, help) KEY(name, FEEL_AMOUNT, "degrees", 0, high, NULL, help)
#define SWITCH(name, help) KEY(name, FEEL_SWITCH, "", 0, 1, NULL, help)

const FeelKeyInfo feel_keys[FEEL_KEY_COUNT] = {
    [FEEL_GRAVITY] =
        KEY("gravity", FEEL_AMOUNT, "units/s/s", 100, 1000000, NULL, "The pull downward"),
    [FEEL_FALL_GRAVITY] = FACTOR("fall-gravity", 100, 10000, "Multiplies gravity on the way down"),
    [FEEL_MAX_FALL] = SPEED("max-fall", 100, "off", "The fastest fall"),
    [FEEL_JUMP_SPEED] = SPEED("jump-speed", 0, NULL, "Upward speed of a jump from the ground"),
    [FEEL_AIR_JUMPS] =
        KEY("air-jumps", FEEL_COUNT, "", 0, 1000000000, NULL, "Jumps allowed in the air"),
    [FEEL_AIR_JUMP_SPEED] = SPEED("air-jump-speed", 0, NULL, "Upward speed of a jump in the air"),
    [FEEL_HOP_CUT] = FACTOR("hop-cut", 0, 1000, "Multiplies a jump's rising speed on release"),
    [FEEL_COYOTE] =
        SECONDS("coyote", 0, 10000, "forever", "A ground jump works this long off a ledge"),
    [FEEL_BUFFER] = SECONDS("buffer", 0, 10000, NULL, "An early press is remembered this long"),
    [FEEL_LANDING_GRACE] =
        SECONDS("landing-grace", 0, 1000, NULL, "A press this near landing waits for the ground"),
    [FEEL_AUTO_HOP] = SWITCH("auto-hop", "A held key jumps again on landing"),
    [FEEL_APEX_FLOAT] = SPEED("apex-float", 0, "off", "Half gravity under this speed, jump held"),
    [FEEL_WALK_SPEED] = SPEED("walk-speed", 0, NULL, "Sideways speed"),
    [FEEL_RUN_SPEED] = SPEED("run-speed", 0, "off", "Sideways speed with run held"),
    [FEEL_ACCEL_TIME] =
        SECONDS("accel-time", 0, 10000, NULL, "From rest to walking speed, and back"),
    [FEEL_FEET] = LENGTH("feet", 0, 2000, "Half the width that can stand on an island"),
    [FEEL_CORNER_SLIP] = LENGTH("corner-slip", 0, 900, "Nudge round a ceiling's corner"),
    [FEEL_SNAP] = LENGTH("snap", 0, 5000, "A drop that is followed, not fallen"),
    [FEEL_STEP_HEIGHT] = LENGTH("step-height", 0, 5000, "A rise that is walked over"),
    [FEEL_CLIMB_ANGLE] = ANGLE("climb-angle", 89000, "The steepest slope that can be walked up"),
    [FEEL_SLIDE_ANGLE] = ANGLE("slide-angle", 90000, "An idle cat slides from this angle on"),
    [FEEL_SLIDE_SPEED] = SPEED("slide-speed", 0, NULL, "Sideways speed of that slide"),
    [FEEL_PUSH_SPEED] = SPEED("push-speed", 0, NULL, "Speed of pushing a crate"),
    [FEEL_LIFT_KEEP] = FACTOR("lift-keep", 0, 1000, "Share of a lift's speed kept on leaving it"),
    [FEEL_FLAG_REACH] = LENGTH("flag-reach", 1, 1000000, "How far above a flag still touches it"),
    [FEEL_FLAG_ORDER] = KEY("flag-order", FEEL_ORDER, "", 0, 1, NULL, "Which flags can take over"),
    [FEEL_DASH] = SWITCH("dash", "Allows the dash"),
    [FEEL_DASH_SPEED] = SPEED("dash-speed", 0, NULL, "Speed of a dash"),
    [FEEL_DASH_TIME] = SECONDS("dash-time", 10, 10000, NULL, "Length of a dash"),
    [FEEL_DASH_COOLDOWN] = SECONDS("dash-cooldown", 0, 60000, NULL, "Wait after a dash ends"),
    [FEEL_WALL_JUMP] = SWITCH("wall-jump", "Allows the wall jump and the wall slide"),
    [FEEL_WALL_SLIDE_SPEED] = SPEED("wall-slide-speed", 0, NULL, "The fastest fall against a wall"),
    [FEEL_WALL_JUMP_SPEED] = SPEED("wall-jump-speed", 0, NULL, "Upward speed of a wall jump"),
    [FEEL_WALL_JUMP_PUSH] = SPEED("wall-jump-push", 0, NULL, "Its speed away from the wall"),
    [FEEL_WALL_JUMP_TIME] =
        SECONDS("wall-jump-time", 0, 10000, NULL, "How long that push overrides steering"),
    [FEEL_POUNCE] = SWITCH("pounce", "Allows the pounce, its skid and the long leap"),
    [FEEL_POUNCE_SPEED] = {"pounce-speed", FEEL_AMOUNT, "units/s", 0, MAX_SPEED, NULL,
                           "Sideways speed of a pounce", .as_before = 14000},
    [FEEL_POUNCE_DIVE] = {"pounce-dive", FEEL_AMOUNT, "units/s", 100, MAX_SPEED, NULL,
                          "Its downward speed", .as_before = 14000},
    [FEEL_SKID_TIME] = {"skid-time", FEEL_AMOUNT, "s", 0, 10000, NULL,
                        "A jump this soon after it lands is a long leap", .as_before = 300},
    [FEEL_LEAP_SPEED] = {"leap-speed", FEEL_AMOUNT, "units/s", 0, MAX_SPEED, NULL,
                         "Sideways speed of that leap", .as_before = 15000},
    [FEEL_LEAP_RISE] = {"leap-rise", FEEL_AMOUNT, "units/s", 0, MAX_SPEED, NULL, "Its upward speed",
                        .as_before = 10000},
    [FEEL_MOMENTUM] = {"momentum", FEEL_AMOUNT, "s", 0, 10000, "off",
                       "Speed above running fades over this long", .as_before = FEEL_WORD},
    [FEEL_SCRAMBLE] = {"scramble", FEEL_AMOUNT, "units", 0, 5000, "off",
                       "A ledge that is missed by this is climbed", .as_before = FEEL_WORD},
};

/* Pairs of spellings for 0 and 1; files are written with the first pair. */
static const char *const switch_words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
static const char *const order_words[] = {"file", "touch"};

void feel_set(Feel *feel, FeelKey key, Milli value)
{
    feel->values[key] = value;
    feel->given[key] = true;
}

void feel_apply(Feel *feel, const Feel *changes)
{
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        if (changes->given[key])
            feel_set(feel, key, changes->values[key]);
    }
}

bool feel_is_whole(const Feel *feel)
{
    return !memchr(feel->given, false, sizeof feel->given);
}

static bool read_choice(const FeelKeyInfo *key, Scanner *scanner, Milli *value)
{
    const bool is_switch = key->type == FEEL_SWITCH;
    int row =
        is_switch ? scan_accept_any(scanner, NAMES_OF(switch_words, COUNT_OF(switch_words))) : -1;
    if (row < 0 &&
        !scan_choice(scanner, NAMES_OF(is_switch ? switch_words : order_words, 2), "value", &row))
        return false;
    *value = row % 2;
    return true;
}

static bool read_amount(const FeelKeyInfo *key, Scanner *scanner, Milli *value)
{
    if (key->word && scan_accept(scanner, key->word)) {
        *value = FEEL_WORD;
        return true;
    }
    char usage[64];
    snprintf(usage, sizeof usage, "set %s NUMBER%s%s", key->name, key->word ? "|" : "",
             key->word ? key->word : "");
    Number number;
    if (!scan_number(scanner, &number, usage) ||
        !scan_in_range(scanner, number, key->low, key->high, key->name) ||
        (key->type == FEEL_COUNT && !scan_is_whole(scanner, number, key->name)))
        return false;
    *value = number.value;
    return true;
}

bool feel_read_setting(Feel *feel, Scanner *scanner)
{
    const Word name = scan_peek(scanner);
    int row;
    if (!scan_choice(scanner, NAMES_IN(feel_keys, FEEL_KEY_COUNT), "feel key", &row))
        return false;
    const FeelKeyInfo *key = &feel_keys[row];
    const bool choice = key->type == FEEL_SWITCH || key->type == FEEL_ORDER;
    Milli value;
    if (!(choice ? read_choice : read_amount)(key, scanner, &value) ||
        !scan_end(scanner, "set KEY VALUE"))
        return false;
    if (feel->given[row] && feel->values[row] != value)
        diagnose(scanner->diagnostics, SEVERITY_WARNING, scan_place(scanner, name),
                 "%s is already set above, and this line wins; remove one of the two", key->name);
    feel_set(feel, (FeelKey)row, value);
    return true;
}

bool feel_read(Feel *feel, const Source *source, Diagnostics *diagnostics)
{
    const size_t errors_before = diagnostics->errors;
    if (!scan_is_readable(source, FORMAT_VERSION, diagnostics))
        return false;
    Feel changes = {0};
    for (Scanner scanner = scanner_at(source, 0, diagnostics); scan_next_line(&scanner);) {
        const Word word = scan_word(&scanner);
        if (word_is(word, "set"))
            feel_read_setting(&changes, &scanner);
        else
            scan_error(&scanner, word,
                       "unknown word \"%s\"; a feel file's lines are \"set KEY VALUE\"",
                       word_text(word).text);
    }
    feel_apply(feel, &changes);
    return diagnostics->errors == errors_before;
}

NumberText feel_value_text(FeelKey key, Milli value)
{
    const FeelKeyInfo *info = &feel_keys[key];
    const char *word = value == FEEL_WORD ? info->word : NULL;
    if (info->type == FEEL_SWITCH)
        word = switch_words[value != 0];
    if (info->type == FEEL_ORDER)
        word = order_words[value != 0];
    NumberText text = number_text(value);
    if (word)
        snprintf(text.text, sizeof text.text, "%s", word);
    return text;
}

void feel_write_setting(Buffer *out, FeelKey key, Milli value)
{
    buffer_format(out, "set %s %s\n", feel_keys[key].name, feel_value_text(key, value).text);
}
