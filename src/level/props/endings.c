/* The words that may follow a shape or a part, to place it, copy it or set it moving. */
#include "base/memory.h"
#include "level/props/plan.h"

#define QUICKEST_TURN 0.1

typedef enum {
    END_OPACITY,
    END_OUTLINE,
    END_ROUND,
    END_TAPER,
    END_LIGHT,
    END_AT,
    END_SIZE,
    END_TILT,
    END_MIRROR,
    END_PIVOT,
    END_ROW,
    END_SCATTER,
    END_RING,
    END_PAIR,
    END_VARY,
    END_SEED,
    END_SWAY, /* this and the rest are motions */
    END_TURN,
    END_BOB,
    END_SWELL,
    END_PULSE,
    END_FLICKER,
    END_STREAM,
    END_GROW,
    END_SPREAD,
    END_PHASE,
    END_BLINK,
    END_FIDGET,
    END_WAVE,
    END_LOOK,
    END_DUCK,
    END_FIXED,
    END_IF,
    END_UNLESS,
    END_COUNT
} Ending;

static const Phrase phrases[END_COUNT] = {
    {"opacity", "opacity SHARE", 1, 1, {RANGE_SHARE}},
    {"outline", "outline COLOUR [WIDTH]", 0, 1, {RANGE_LENGTH}},
    {"round", "round RADIUS", 1, 1, {RANGE_EXTENT}},
    {"taper", "taper WIDTH", 1, 1, {RANGE_EXTENT}},
    {.name = "light"},
    {"at", "at X Y ...", .least = 2},
    {"size", "size N [N]", 1, 2, {RANGE_SCALE, RANGE_SCALE}},
    {"tilt", "tilt DEGREES", 1, 1, {RANGE_ANGLE}},
    {.name = "mirror"},
    {"pivot", "pivot X Y", 2, 2, {RANGE_PLACE}},
    {"row", "row COUNT DX DY", 3, 3, {RANGE_COPIES}},
    {"scatter", "scatter COUNT WIDTH HEIGHT", 3, 3, {RANGE_COPIES, RANGE_EXTENT, RANGE_EXTENT}},
    {"ring", "ring COUNT [DEGREES]", 1, 2, {RANGE_COPIES, RANGE_ANGLE}},
    {.name = "pair"},
    {"vary", "vary SHARE", 1, 1, {RANGE_SHARE}},
    {"seed", "seed N", 1, 1, {RANGE_SEED}},
    {"sway", "sway DEGREES SECONDS", 2, 2, {RANGE_ANGLE, RANGE_SECONDS}},
    {"turn", "turn SECONDS", 1, 1, {RANGE_SIGNED_SECONDS}},
    {"bob", "bob DX DY SECONDS", 3, 3, {RANGE_PLACE, RANGE_PLACE, RANGE_SECONDS}},
    {"swell", "swell SHARE SECONDS", 2, 2, {RANGE_SHARE, RANGE_SECONDS}},
    {"pulse", "pulse SHARE SECONDS", 2, 2, {RANGE_SHARE, RANGE_SECONDS}},
    {"flicker", "flicker SHARE", 1, 1, {RANGE_SHARE}},
    {"stream", "stream COUNT DX DY SECONDS", 4, 4, {RANGE_COPIES, [3] = RANGE_SECONDS}},
    {"grow", "grow SIZE", 1, 1, {RANGE_SCALE}},
    {"spread", "spread WIDTH HEIGHT", 2, 2, {RANGE_EXTENT, RANGE_EXTENT}},
    {"phase", "phase SHARE", 1, 1, {RANGE_SHARE}},
    {.name = "blink"},
    {"fidget", "fidget DEGREES", 1, 1, {RANGE_ANGLE}},
    {"wave", "wave DEGREES", 1, 1, {RANGE_ANGLE}},
    {"look", "look DISTANCE", 1, 1, {RANGE_LENGTH}},
    {"duck", "duck DX DY", 2, 2, {RANGE_PLACE}},
    {.name = "fixed"},
    {.name = "if"},
    {.name = "unless"},
};

static void set_placing(Plan *plan, PlanLine *line, Ending ending, const double *values, int count)
{
    switch (ending) {
    case END_OPACITY:
        line->opacity = values[0];
        break;
    case END_OUTLINE:
        line->border.width = count ? values[0] : 0.03;
        break;
    case END_ROUND:
        line->rounding = values[0];
        break;
    case END_TAPER:
        line->taper = fmax(values[0], 0.002);
        break;
    case END_LIGHT:
        line->is_light = true;
        break;
    case END_AT:
        line->first_place = plan->places.count;
        line->places = (size_t)count / 2;
        for (int i = 0; i < count; i += 2)
            LIST_PUSH(&plan->places, (Spot){values[i], values[i + 1]});
        break;
    case END_SIZE:
        line->size = (Spot){values[0], values[count - 1]};
        break;
    case END_TILT:
        line->tilt = values[0];
        break;
    case END_MIRROR:
        line->is_mirrored = true;
        break;
    case END_PIVOT:
        line->pivot = (Spot){values[0], values[1]};
        line->has_pivot = true;
        break;
    case END_ROW:
        line->row = (int)values[0];
        line->row_step = (Spot){values[1], values[2]};
        break;
    case END_SCATTER:
        line->scatter = (int)values[0];
        line->scatter_size = (Spot){values[1], values[2]};
        break;
    case END_RING:
        line->ring = (int)values[0];
        line->ring_step = count == 2 ? values[1] : 2 * HALF_TURN / values[0];
        break;
    case END_PAIR:
        line->is_paired = true;
        break;
    case END_VARY:
        line->variety = values[0];
        break;
    case END_SEED:
        line->seed = (uint64_t)values[0];
        break;
    default:
        break;
    }
}

static void set_motion(PlanLine *line, Ending ending, const double *values)
{
    PropMotion *motion = &line->motion;
    switch (ending) {
    case END_SWAY:
        motion->sway = (Swing){values[0], values[1]};
        break;
    case END_TURN:
        motion->turns = -1 / values[0];
        break;
    case END_BOB:
        motion->bob = (Journey){{values[0], values[1]}, values[2]};
        break;
    case END_SWELL:
        motion->swell = (Swing){values[0], values[1]};
        break;
    case END_PULSE:
        motion->pulse = (Swing){values[0], values[1]};
        break;
    case END_FLICKER:
        motion->flicker = values[0];
        break;
    case END_STREAM:
        line->streamers = (int)values[0];
        motion->stream = (Journey){{values[1], values[2]}, values[3]};
        break;
    case END_GROW:
        motion->grow = values[0] - 1;
        break;
    case END_SPREAD:
        motion->spread = (Spot){values[0], values[1]};
        break;
    case END_PHASE:
        motion->phase = values[0];
        break;
    case END_BLINK:
        motion->blinks = true;
        break;
    case END_FIDGET:
        motion->fidget = values[0];
        break;
    case END_WAVE:
        motion->wave = values[0];
        break;
    case END_LOOK:
        motion->look = values[0];
        break;
    case END_DUCK:
        motion->duck = (Spot){values[0], values[1]};
        break;
    case END_FIXED:
        motion->fixed = true;
        break;
    default:
        break;
    }
}

static bool read_mood(Scanner *scanner, bool *moods)
{
    static const char *const names[MOOD_COUNT] = {"near", "happy", "startled"};
    int mood;
    if (!scan_choice(scanner, NAMES_OF(names, MOOD_COUNT), "mood", &mood))
        return false;
    moods[mood] = true;
    return true;
}

static bool read_ending(Plan *plan, Scanner *scanner, PlanLine *line, Ending ending, Word word)
{
    line->has_motion = line->has_motion || ending >= END_SWAY;
    if (ending == END_IF || ending == END_UNLESS)
        return read_mood(scanner, ending == END_IF ? line->motion.only_if : line->motion.unless);
    if (ending == END_OUTLINE && !ink_read(plan, scanner, &line->border.ink))
        return false;
    double values[MOST_PLAN_NUMBERS] = {0};
    const int count = phrases[ending].usage ? phrase_read(scanner, &phrases[ending], values) : 0;
    if (count < 0)
        return false;
    if (ending == END_TURN && fabs(values[0]) < QUICKEST_TURN)
        return scan_error(scanner, word, "a turn must take at least 0.1 seconds; slow it down");
    if (ending < END_SWAY)
        set_placing(plan, line, ending, values, count);
    else
        set_motion(line, ending, values);
    return true;
}

/* What an ending needs that this line lacks, or NULL. */
static const char *lack_of(const PlanLine *line, Ending ending)
{
    const ShapeKind kind = line->is_part ? SHAPE_COUNT : line->kind;
    if (ending == END_ROUND && kind != SHAPE_BOX && kind != SHAPE_POLYGON && kind != SHAPE_STAR &&
        kind != SHAPE_GEAR)
        return "a box, polygon, star or gear";
    if (ending == END_TAPER && kind != SHAPE_LINE && kind != SHAPE_CURVE && kind != SHAPE_ARC)
        return "a line, curve or arc";
    if (ending == END_OUTLINE && kind == SHAPE_GLOW)
        return "a shape with an edge";
    if ((ending == END_GROW || ending == END_SPREAD) && line->motion.stream.seconds == 0)
        return "a line that has \"stream\"";
    return NULL;
}

static bool refuse_unknown(const Scanner *scanner, Word word)
{
    const char *nearest = word_nearest(word, NAMES_IN(phrases, END_COUNT), NULL);
    if (word_starts_number(word))
        return scan_error(scanner, word, "the word before %s takes no number; remove it",
                          word_text(word).text);
    if (nearest)
        return scan_error(scanner, word, "unknown ending \"%s\"; did you mean \"%s\"?",
                          word_text(word).text, nearest);
    return scan_error(scanner, word,
                      "unknown ending \"%s\"; use one from assets/props/README.md, and put # "
                      "before a comment",
                      word_text(word).text);
}

bool endings_read(Plan *plan, Scanner *scanner, PlanLine *line)
{
    Word given[END_COUNT] = {{0}};
    for (Word word; (word = scan_word(scanner)).length;) {
        const int ending = word_find(word, NAMES_IN(phrases, END_COUNT));
        if (ending < 0)
            return refuse_unknown(scanner, word);
        if (given[ending].length && ending < END_IF)
            return scan_error(scanner, word,
                              "\"%s\" is on this line twice; remove one, or put it on a part "
                              "around this line",
                              phrases[ending].name);
        given[ending] = word;
        if (!read_ending(plan, scanner, line, (Ending)ending, word))
            return false;
    }
    for (Ending ending = 0; ending < END_COUNT; ending++) {
        const char *lack = given[ending].length ? lack_of(line, ending) : NULL;
        if (lack)
            return scan_error(scanner, given[ending], "\"%s\" is only for %s; remove it",
                              phrases[ending].name, lack);
    }
    return true;
}
