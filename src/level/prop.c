#include "level/prop.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/memory.h"
#include "level/props/plan.h"

#define USUAL_HOP 0.3

enum { KEY_COLOUR, KEY_COLOR, KEY_PART, KEY_END, KEY_FRIEND, KEY_SOUNDS, KEY_OPAQUE, KEY_COUNT };

typedef struct {
    size_t line;
    double rim; /* the width of the outline that its shapes share, in their own units */
} OpenPart;

typedef struct {
    Plan plan;
    OpenPart open[PROP_MAX_DEPTH];
    int depth;
    bool stopped; /* by a limit, after which more messages would not help */
} Reader;

static double rim_of(const Reader *reader)
{
    return reader->depth ? reader->open[reader->depth - 1].rim : 0;
}

static PlanLine new_line(const Reader *reader, const Scanner *scanner, Word word)
{
    return (PlanLine){.place = scan_place(scanner, word),
                      .end = reader->plan.lines.count + 1,
                      .taper = -1,
                      .opacity = 1,
                      .size = {1, 1},
                      .row = 1,
                      .scatter = 1,
                      .ring = 1,
                      .streamers = 1};
}

static void add_line(Reader *reader, const Scanner *scanner, Word word, const PlanLine *line)
{
    Plan *plan = &reader->plan;
    if (line->motion.fixed && reader->depth)
        scan_error(scanner, word, "what is \"fixed\" cannot be in a part; move it outside");
    LIST_PUSH(&plan->lines, *line);
    reader->stopped = plan->figures.spots.count > PROP_MAX_CORNERS;
    if (reader->stopped)
        scan_error(scanner, word,
                   "this takes the prop past its limit of %d corners; use fewer curves, or make "
                   "two props",
                   PROP_MAX_CORNERS);
}

static void read_part(Reader *reader, Scanner *scanner, Word word)
{
    reader->stopped = reader->depth == PROP_MAX_DEPTH;
    if (reader->stopped) {
        scan_error(scanner, word, "parts can be %d deep; close one with \"end\" first",
                   PROP_MAX_DEPTH);
        return;
    }
    PlanLine line = new_line(reader, scanner, word);
    line.is_part = true;
    endings_read(&reader->plan, scanner, &line);
    const double rim = line.border.width > 0 ? line.border.width : rim_of(reader);
    const OpenPart part = {reader->plan.lines.count,
                           fmin(rim / sqrt(line.size.x * line.size.y), PROP_MAX_REACH)};
    add_line(reader, scanner, word, &line);
    reader->open[reader->depth++] = part;
}

static void read_end(Reader *reader, Scanner *scanner, Word word)
{
    if (!reader->depth) {
        scan_error(scanner, word, "there is no part to end; remove this, or add a \"part\" above");
        return;
    }
    reader->plan.lines.items[reader->open[--reader->depth].line].end = reader->plan.lines.count;
    scan_end(scanner, "end");
}

static void read_friend(Prop *prop, Scanner *scanner)
{
    static const char usage[] = "friend [hop HEIGHT]";
    Number hop;
    prop->is_friend = true;
    prop->hop = USUAL_HOP;
    if (scan_accept(scanner, "hop")) {
        if (!scan_number(scanner, &hop, usage) ||
            !scan_in_range(scanner, hop, 0, 2 * MILLI_ONE, "a hop"))
            return;
        prop->hop = (double)hop.value / MILLI_ONE;
    }
    scan_end(scanner, usage);
}

static void read_sounds(Prop *prop, Scanner *scanner)
{
    static const char *const sounds[] = {"water"};
    int sound;
    prop->sounds_of_water =
        scan_choice(scanner, NAMES_OF(sounds, COUNT_OF(sounds)), "sound", &sound) &&
        scan_end(scanner, "sounds water");
}

static void read_line(Reader *reader, Scanner *scanner)
{
    const char *words[KEY_COUNT + SHAPE_COUNT] = {"colour", "color",  "part",  "end",
                                                  "friend", "sounds", "opaque"};
    for (int kind = 0; kind < SHAPE_COUNT; kind++)
        words[KEY_COUNT + kind] = shape_phrases[kind].name;
    const Word word = scan_peek(scanner);
    int row;
    if (!scan_choice(scanner, NAMES_OF(words, COUNT_OF(words)), "word", &row))
        return;
    if (row == KEY_COLOUR || row == KEY_COLOR) {
        ink_define(&reader->plan, scanner);
    } else if (row == KEY_PART) {
        read_part(reader, scanner, word);
    } else if (row == KEY_END) {
        read_end(reader, scanner, word);
    } else if (row == KEY_FRIEND) {
        read_friend(reader->plan.prop, scanner);
    } else if (row == KEY_SOUNDS) {
        read_sounds(reader->plan.prop, scanner);
    } else if (row == KEY_OPAQUE) {
        reader->plan.prop->is_opaque = scan_end(scanner, "opaque");
    } else {
        PlanLine line = new_line(reader, scanner, word);
        line.kind = (ShapeKind)(row - KEY_COUNT);
        if (shape_read(&reader->plan, scanner, &line, rim_of(reader)))
            add_line(reader, scanner, word, &line);
    }
}

static bool read_all(Reader *reader, const Source *source, Diagnostics *diagnostics)
{
    enum { MOST_ERRORS = 20 };
    const size_t before = diagnostics->errors;
    Scanner scanner = scanner_at(source, 0, diagnostics);
    while (!reader->stopped && scan_next_line(&scanner)) {
        read_line(reader, &scanner);
        reader->stopped = reader->stopped || diagnostics->errors >= before + MOST_ERRORS;
    }
    if (reader->depth && !reader->stopped)
        diagnose(diagnostics, SEVERITY_ERROR,
                 reader->plan.lines.items[reader->open[reader->depth - 1].line].place,
                 "this part is never closed; add \"end\" after its last shape");
    if (diagnostics->errors > before || !plan_carry_out(&reader->plan, diagnostics))
        return false;
    if (!reader->plan.prop->shapes.count)
        diagnose(diagnostics, SEVERITY_ERROR, (Place){source, 0, 0},
                 "it has no shapes; add a line such as \"circle white 0 0.5 0.5\"");
    return diagnostics->errors == before;
}

Prop *prop_read(const Source *source, Diagnostics *diagnostics)
{
    if (source->length > PROP_MAX_BYTES) {
        diagnose_unreadable(diagnostics, source,
                            "it is over the limit of 64 KiB for a prop; make it two props");
        return NULL;
    }
    const size_t before = diagnostics->errors;
    if (!scan_is_readable(source, FORMAT_VERSION, diagnostics))
        return NULL;
    Prop *prop = mem_alloc(1, sizeof *prop);
    prop->hash = hash_bytes(0, source->text, source->length);
    prop->holders = 1;
    Reader reader = {.plan.prop = prop};
    inks_start(&reader.plan);
    const bool read = read_all(&reader, source, diagnostics) && diagnostics->errors == before;
    inks_free(&reader.plan);
    figures_free(&reader.plan.figures);
    free(reader.plan.lines.items);
    free(reader.plan.places.items);
    if (read)
        return prop;
    prop_free(prop);
    return NULL;
}

Prop *prop_hold(Prop *prop)
{
    prop->holders++;
    return prop;
}

void prop_free(Prop *prop)
{
    if (!prop || --prop->holders > 0)
        return;
    free(prop->inks.items);
    free(prop->steps.items);
    free(prop->shapes.items);
    free(prop->spots.items);
    free(prop);
}
