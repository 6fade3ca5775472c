#include "level/world_map.h"

#include <stdlib.h>

#include "base/ignore.h"
#include "base/memory.h"

#define STAGE_USAGE "stage ID X Y [size N] [reach N] [mirror] [via X Y ...]"
#define FRAME_USAGE "frame LEFT RIGHT TOP BOTTOM"
#define FARTHEST (1000 * MILLI_ONE)
/* Such a piece has nothing to do where no tick runs, or is one that the reader adds. */
#define TRAITS_OF_PLAY (TRAIT_START | TRAIT_FINISH | TRAIT_SIGNALS | TRAIT_PURSUES)

enum { USUAL_SIZE = 450, LEAST_SHARE = 200, MOST_SHARE = 3000 };

enum { LINE_STAGE, LINE_FRAME, LINE_COUNT };
static const char *const line_words[LINE_COUNT] = {"stage", "frame"};
#define LINE_NAMES NAMES_OF(line_words, LINE_COUNT)

static bool is_for_play(Word first)
{
    const int kind = word_find(first, KIND_NAMES);
    return kind >= 0 && (piece_types[kind]->traits & TRAITS_OF_PLAY);
}

/* Returns how many, or -1 after an error. */
static int read_lengths(Scanner *scanner, Length *lengths, int least, int most, const char *usage)
{
    Number numbers[2 * MOST_BENDS];
    const int count = scan_numbers(scanner, numbers, least, most, usage);
    for (int i = 0; i < count; i++) {
        if (!scan_in_range(scanner, numbers[i], -FARTHEST, FARTHEST, "a place on a map"))
            return -1;
        lengths[i] = numbers[i].value * MILLI_UNIT;
    }
    return count;
}

static bool read_bends(MapPlace *place, Scanner *scanner, Word word)
{
    Length lengths[2 * MOST_BENDS];
    const int count = read_lengths(scanner, lengths, 2, 2 * MOST_BENDS, STAGE_USAGE);
    if (count < 0)
        return false;
    if (count % 2)
        return scan_error(scanner, word, "the last bend has an X and no Y; write \"via X Y ...\"");
    place->bend_count = count / 2;
    for (int i = 0; i < count; i += 2)
        place->bends[i / 2] = (Point){lengths[i], lengths[i + 1]};
    return true;
}

static bool read_share(Milli *share, Scanner *scanner, const char *what)
{
    Number number;
    if (!scan_number(scanner, &number, STAGE_USAGE))
        return false;
    *share = number.value;
    return scan_in_range(scanner, number, LEAST_SHARE, MOST_SHARE, what);
}

static bool read_endings(MapPlace *place, Scanner *scanner)
{
    for (bool good = true; good;) {
        const Word word = scan_peek(scanner);
        if (scan_accept(scanner, "mirror"))
            place->mirrored = true;
        else if (scan_accept(scanner, "size"))
            good = read_share(&place->size, scanner, "a mill's size");
        else if (scan_accept(scanner, "reach"))
            good = read_share(&place->reach, scanner, "a mill's reach");
        else if (scan_accept(scanner, "via"))
            good = read_bends(place, scanner, word);
        else
            return scan_end(scanner, STAGE_USAGE);
    }
    return false;
}

static bool read_place(WorldMap *map, Scanner *scanner)
{
    const Word id = scan_name(scanner);
    if (!id.length)
        return scan_error(scanner, id, "the stage's id is missing; write \"" STAGE_USAGE "\"");
    const int twin = world_map_find(map, id);
    if (twin >= 0)
        return scan_error(scanner, id, "\"%s\" has a place already, on line %d; remove one",
                          word_text(id).text, map->places[twin].line);
    if (map->count == MOST_PLACES)
        return scan_error(scanner, id, "over the limit of %d stages a map; split the world",
                          MOST_PLACES);
    /* It is kept even with a mistake, so that what names its signal is not reported too. */
    MapPlace *place = &map->places[map->count++];
    *place = (MapPlace){mem_copy_text(id.text, id.length), scanner->line, .size = USUAL_SIZE,
                        .reach = MILLI_ONE};
    Length at[2];
    if (read_lengths(scanner, at, 2, 2, STAGE_USAGE) < 0)
        return false;
    place->at = (Point){at[0], at[1]};
    return read_endings(place, scanner);
}

static bool read_frame(WorldMap *map, Scanner *scanner, Word word)
{
    if (map->framed)
        return scan_error(scanner, word, "a second \"frame\"; remove one");
    Length sides[4] = {0};
    if (read_lengths(scanner, sides, 4, 4, FRAME_USAGE) < 0 || !scan_end(scanner, FRAME_USAGE))
        return false;
    map->framed = true;
    map->frame = (Box){.left = sides[0], .right = sides[1], .top = sides[2], .bottom = sides[3]};
    return (sides[0] < sides[1] && sides[2] > sides[3]) ||
           scan_error(scanner, word,
                      "this frame is inside out; write \"" FRAME_USAGE "\", where y runs up");
}

/* Returns whether the line is for the stage's reader. */
static bool read_line(WorldMap *map, Scanner *scanner)
{
    const Word word = scan_word(scanner);
    const int line = word_find(word, LINE_NAMES);
    if (line == LINE_STAGE)
        read_place(map, scanner);
    else if (line == LINE_FRAME)
        read_frame(map, scanner, word);
    else if (is_for_play(word))
        scan_error(scanner, word,
                   "a map is only a picture, so it has no \"%s\"; remove this line. A \"stage\" "
                   "line gives a mill and a signal",
                   word_text(word).text);
    else if (!word.length || stage_knows_word(word))
        return true;
    else
        stage_report_unknown(scanner, word, word_nearest(word, LINE_NAMES, NULL), "stage");
    return false;
}

/* Empty if no `if` could name it. */
static SignalName signal_of(const MapPlace *place)
{
    const Word id = word_from(place->id);
    Scanner scanner = {.start = id.text, .at = id.text, .end = id.text + id.length};
    const bool is_a_name = scan_word(&scanner).length == id.length && !word_starts_number(id);
    return is_a_name ? signal_name(id) : (SignalName){{0}};
}

/* They come after the file's own lines, so that those keep their numbers in messages. */
static void add_unseen_lines(Buffer *text, const WorldMap *map)
{
    for (int i = 0; i < map->count; i++) {
        const SignalName name = signal_of(&map->places[i]);
        if (*name.text)
            buffer_format(text, "trigger 0 1 9001 9000 %s " IGNORE_COMMENT "\n", name.text);
    }
    buffer_add_string(text, "start 0 9000 " IGNORE_COMMENT "\nwindmill 9 9000 " IGNORE_COMMENT
                            "\nisland -2000 2000 9000\n");
}

bool world_map_read(WorldMap *map, const Source *source, const StageOptions *options)
{
    *map = (WorldMap){0};
    Diagnostics *diagnostics = options->diagnostics;
    const size_t errors = diagnostics->errors;
    if (!scan_is_readable(source, NEWEST_STAGE_FORMAT, diagnostics))
        return false;
    Buffer text = {0};
    for (int32_t line = 1; line <= source_line_count(source) && !diagnostics_overflow(diagnostics);
         line++) {
        Scanner scanner = scanner_at(source, line, diagnostics);
        const bool kept = !word_is(scan_peek(&scanner), "format") && read_line(map, &scanner);
        buffer_format(&text, "%s\n", kept ? source_line(source, line) : "");
    }
    add_unseen_lines(&text, map);
    map->stage = stage_from_bytes(source->path, text.data, text.length, options);
    buffer_free(&text);
    if (diagnostics->errors > errors) {
        world_map_free(map);
        return false;
    }
    for (MapPlace *place = map->places; place < map->places + map->count; place++)
        place->signal = signal_find(&map->stage->signals, signal_of(place));
    return true;
}

int world_map_find(const WorldMap *map, Word id)
{
    for (int i = 0; i < map->count; i++) {
        if (word_is(id, map->places[i].id))
            return i;
    }
    return -1;
}

void world_map_free(WorldMap *map)
{
    for (int i = 0; i < map->count; i++)
        free(map->places[i].id);
    stage_free(map->stage);
    *map = (WorldMap){0};
}
