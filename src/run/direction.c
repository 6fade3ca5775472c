#include "run/direction.h"

#include <stdlib.h>

#include "base/memory.h"

#define LONGEST_DIRECTION (60 * (int64_t)TICKS_PER_SECOND)

typedef struct {
    Direction *direction;
    Scanner *scanner;
    const Stage *stage;
    Cast *cast;
    const char *usage;
} Line;

static const char *const pace_names[PACE_COUNT] = {"smoothly", "steadily", "slowing", "quickening",
                                                   "springy"};
static const char *const humour_names[HUMOUR_COUNT] = {"calm",    "happy",   "startled", "sitting",
                                                       "washing", "peering", "flailing", "curled"};

int cast_find(const Cast *cast, const Piece *prop)
{
    for (int actor = THE_CAT + 1; actor < cast->count; actor++) {
        if (cast->props[actor] == prop)
            return actor;
    }
    return NOBODY;
}

/* A prop goes by its file's name, and the second of that name is "sheep2". */
static const Piece *prop_called(const Stage *stage, Word name)
{
    const Piece *found = NULL;
    int seen = 0;
    for (size_t i = 0; i < stage->scenery.count && !found; i++) {
        const Piece *piece = &stage->scenery.items[i];
        if (piece->written.kind != PIECE_PROP)
            continue;
        char *path = mem_copy_text(piece->written.picture.text, piece->written.picture.length);
        char *stem = path_stem(path);
        const size_t length = word_from(stem).length;
        if (length <= name.length && word_is((Word){name.text, length}, stem)) {
            const Word rest = {name.text + length, name.length - length};
            const bool numbered = rest.length && word_starts_number(rest);
            if (!rest.length || (numbered && word_is(rest, number_text(++seen * MILLI_ONE).text)))
                found = piece;
        }
        free(stem);
        free(path);
    }
    return found;
}

static bool read_actor(const Line *line, int *actor)
{
    Cast *cast = line->cast;
    const Word name = scan_name(line->scanner);
    *actor = THE_CAT;
    if (word_is(name, "cat"))
        return true;
    if (!name.length)
        return scan_error(line->scanner, name, "a name is missing; write \"%s\"", line->usage);
    const Piece *prop = prop_called(line->stage, name);
    if (!prop)
        return scan_error(line->scanner, name,
                          "no \"prop\" line of this take is called \"%s\"; use \"cat\", or a "
                          "prop's name with no folder or \".prop\"",
                          word_text(name).text);
    *actor = cast_find(cast, prop);
    if (*actor != NOBODY)
        return true;
    if (cast->count == MOST_ACTORS)
        return scan_error(line->scanner, name,
                          "over the limit of %d actors a take; draw several in one prop",
                          MOST_ACTORS);
    *actor = cast->count++;
    cast->props[*actor] = prop;
    return true;
}

static bool read_ticks(const Line *line)
{
    int64_t ticks;
    if (!scan_whole(line->scanner, 1, LONGEST_DIRECTION, line->usage, &ticks))
        return false;
    line->direction->ticks = (int32_t)ticks;
    return true;
}

typedef struct {
    const char *name;
    Milli low, high;
} Range;

static bool take_number(const Line *line, Number number, Range range, double *value)
{
    *value = (double)number.value / MILLI_ONE;
    return scan_in_range(line->scanner, number, range.low, range.high, range.name);
}

static bool read_number(const Line *line, Range range, double *value)
{
    Number number;
    return scan_number(line->scanner, &number, line->usage) &&
           take_number(line, number, range, value);
}

/* For that channel and the next. If it may, one number stands for both. */
static bool read_pair(const Line *line, Channel first, int least, Range range)
{
    Direction *direction = line->direction;
    Number numbers[2];
    const int count = scan_numbers(line->scanner, numbers, least, 2, line->usage);
    direction->changes[first] = direction->changes[first + 1] = true;
    return count > 0 && take_number(line, numbers[0], range, &direction->goals[first]) &&
           take_number(line, numbers[count - 1], range, &direction->goals[first + 1]);
}

static bool read_place(const Line *line)
{
    return read_pair(line, CHANNEL_X, 2, (Range){"a place", -MAX_COORDINATE, MAX_COORDINATE});
}

static bool read_size(const Line *line)
{
    return read_pair(line, CHANNEL_WIDTH, 1, (Range){"a size", 10, 8 * MILLI_ONE});
}

static bool read_arc(const Line *line)
{
    return read_number(line, (Range){"an arc", -100 * MILLI_ONE, 100 * MILLI_ONE},
                       &line->direction->arc);
}

static bool read_tilt(const Line *line)
{
    line->direction->changes[CHANNEL_TILT] = true;
    return read_number(line, (Range){"a tilt", -36000 * MILLI_ONE, 36000 * MILLI_ONE},
                       &line->direction->goals[CHANNEL_TILT]);
}

static bool read_opacity(const Line *line)
{
    line->direction->changes[CHANNEL_OPACITY] = true;
    return read_number(line, (Range){"opacity", 0, MILLI_ONE},
                       &line->direction->goals[CHANNEL_OPACITY]);
}

static bool read_zoom(const Line *line)
{
    return read_number(line, (Range){"a zoom", MILLI_ONE / 2, 3 * MILLI_ONE},
                       &line->direction->zoom);
}

static bool read_facing(const Line *line)
{
    static const char *const sides[] = {"left", "right"};
    int side;
    if (!scan_choice(line->scanner, NAMES_OF(sides, COUNT_OF(sides)), "side", &side))
        return false;
    line->direction->facing = side ? 1 : -1;
    return true;
}

static bool read_humour(const Line *line)
{
    const Word word = scan_peek(line->scanner);
    int humour;
    if (!scan_choice(line->scanner, NAMES_OF(humour_names, HUMOUR_COUNT), "mood", &humour))
        return false;
    line->direction->changes_humour = true;
    line->direction->humour = (Humour)humour;
    return humour < HUMOUR_SITTING || line->direction->actor == THE_CAT ||
           scan_error(line->scanner, word, "only the cat can be %s; use calm, happy or startled",
                      humour_names[humour]);
}

static bool read_wear(const Line *line)
{
    Direction *direction = line->direction;
    const Word word = scan_peek(line->scanner);
    direction->changes_wear = true;
    direction->wears = NOBODY;
    if (scan_accept(line->scanner, "nothing"))
        return true;
    if (!read_actor(line, &direction->wears))
        return false;
    if (direction->wears == THE_CAT || direction->wears == direction->actor)
        return scan_error(line->scanner, word, "that cannot be worn; name another prop");
    line->cast->worn[direction->wears] = true;
    return true;
}

typedef struct {
    const char *name;
    bool (*read)(const Line *line);
} Ending;

/* To the end of the line, in any order; but a pace can only follow a time. */
static bool read_endings(const Line *line, const Ending *endings, size_t count)
{
    Scanner *scanner = line->scanner;
    while (scan_peek(scanner).length) {
        const Word word = scan_peek(scanner);
        int row = scan_accept_any(scanner, NAMES_OF(pace_names, PACE_COUNT));
        if (row >= 0 && !line->direction->ticks)
            return scan_error(scanner, word, "\"%s\" needs a time; write \"in TICKS %s\"",
                              pace_names[row], pace_names[row]);
        if (row >= 0)
            line->direction->pace = (Pace)row;
        else if (!scan_choice(scanner, NAMES_IN(endings, count), "word", &row) ||
                 !endings[row].read(line))
            return false;
    }
    return true;
}

static bool read_act(const Line *line)
{
    static const Ending endings[] = {
        {"to", read_place},  {"arc", read_arc},         {"size", read_size},
        {"tilt", read_tilt}, {"opacity", read_opacity}, {"faces", read_facing},
        {"is", read_humour}, {"wears", read_wear},      {"in", read_ticks}};
    const Direction *direction = line->direction;
    if (!read_actor(line, &line->direction->actor))
        return false;
    const Word first = scan_peek(line->scanner);
    if (!first.length)
        return scan_error(line->scanner, first, "it has nothing to do; write \"%s\"", line->usage);
    if (!read_endings(line, endings, COUNT_OF(endings)))
        return false;
    return direction->arc == 0 || (direction->changes[CHANNEL_Y] && direction->ticks) ||
           scan_error(line->scanner, first,
                      "an arc needs a place and a time; write \"to X Y arc HEIGHT in TICKS\"");
}

static bool read_camera(const Line *line)
{
    static const Ending endings[] = {{"zoom", read_zoom}, {"in", read_ticks}};
    return read_place(line) && read_endings(line, endings, COUNT_OF(endings));
}

static bool read_caption(const Line *line)
{
    if (!read_ticks(line))
        return false;
    const Word text = line->direction->text = scan_text(line->scanner);
    return text.length ||
           scan_error(line->scanner, text, "the words are missing; write \"%s\"", line->usage);
}

static bool read_say(const Line *line)
{
    return read_actor(line, &line->direction->actor) && read_caption(line);
}

static bool read_sound(const Line *line)
{
    int sound;
    if (!scan_choice(line->scanner, sound_names(), "sound", &sound))
        return false;
    line->direction->sound = (Sound)sound;
    return true;
}

bool direction_read(Direction *direction, Scanner *scanner, const Stage *stage, Cast *cast)
{
    static const struct {
        const char *name, *usage;
        bool (*read)(const Line *line);
    } lines[] = {
        [DIRECT_ACT] = {"act", "act NAME to X Y in TICKS", read_act},
        [DIRECT_CAMERA] = {"camera", "camera X Y [zoom N] [in TICKS]", read_camera},
        [DIRECT_SAY] = {"say", "say NAME TICKS TEXT", read_say},
        [DIRECT_CAPTION] = {"caption", "caption TICKS TEXT", read_caption},
        [DIRECT_BANNER] = {"banner", "banner TICKS TEXT", read_caption},
        [DIRECT_SOUND] = {"sound", "sound NAME", read_sound},
        [DIRECT_SHAKE] = {"shake", "shake TICKS", read_ticks},
    };
    int row;
    if (!scan_choice(scanner, NAMES_IN(lines, COUNT_OF(lines)), "word", &row))
        return false;
    *direction = (Direction){.kind = (DirectionKind)row};
    return lines[row].read(&(Line){direction, scanner, stage, cast, lines[row].usage}) &&
           scan_end(scanner, lines[row].usage);
}
