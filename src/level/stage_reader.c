#include "level/stage_reader.h"

#include <string.h>

#include "base/memory.h"
#include "level/course.h"
#include "level/feel_load.h"
#include "level/piece_line.h"
#include "level/stage_reading.h"
#include "level/stand_ins.h"

/* One message says all that there is to say of a limit. But a maker is shown every line that has
 * been left out, and all the rest. */
static void note_overfull(StageReading *reader)
{
    reader->stopped = !reader->options->forgiving;
}

static bool report_overfull(StageReading *reader, const Scanner *scanner, Word word,
                            const PieceType *type)
{
    note_overfull(reader);
    return scan_error(
        scanner, word, "over the limit of %d %s%s a stage; remove some, or split the stage",
        type->limit, type->plural ? type->plural : type->name, type->plural ? "" : "s");
}

static bool within_limits(StageReading *reader, const Piece *piece, const Scanner *scanner,
                          Word word)
{
    const PieceLine *written = &piece->written;
    const StageScenery *scenery = &reader->stage->scenery;
    if (reader->stage->pieces.count + scenery->count == MAX_PIECES)
        return report_overfull(reader, scanner, word,
                               &(PieceType){.name = "object", .limit = MAX_PIECES});
    for (TypeId id = written->kind; id < TYPE_COUNT; id = line_next_type(written, id)) {
        const size_t held = piece_types[id]->traits & TRAIT_SCENERY
                                ? (size_t)scenery->counts[id]
                                : reader->stage->groups[id].cell_count;
        if (piece_types[id]->limit &&
            held + piece_cell_count(piece, id) > (size_t)piece_types[id]->limit)
            return report_overfull(reader, scanner, word, piece_types[id]);
    }
    return true;
}

static void move_word(Word *word, const char *from, const char *to)
{
    if (word->text)
        word->text = to + (word->text - from);
}

/* Reading the numbers is most of the work, and a drag changes few lines and shifts none. */
static bool borrow_line(StageReading *reader, const Scanner *scanner, PieceLine *written)
{
    while (reader->next_lent && reader->next_lent->line < scanner->line)
        reader->next_lent = stage_next_in_order(&reader->lent);
    if (!reader->next_lent || reader->next_lent->line != scanner->line || reader->next_lent->warned)
        return false;
    const char *text = source_line(&reader->lent.stage->source, scanner->line);
    if (strcmp(text, scanner->start) != 0)
        return false;
    *written = reader->next_lent->written;
    for (SignalUse use = 0; use < SIGNAL_USES; use++)
        move_word(&written->signals[use], text, scanner->start);
    move_word(&written->picture, text, scanner->start);
    move_word(&written->text, text, scanner->start);
    return true;
}

static void read_piece(StageReading *reader, TypeId kind, Scanner *scanner, Word word)
{
    Stage *stage = reader->stage;
    const size_t slot = stage->groups[kind].count;
    if (piece_types[kind]->limit == 1 && slot) {
        scan_report_repeat(scanner, word, piece_words[kind], reader->first_lines[kind]);
        return;
    }
    if (!slot)
        reader->first_lines[kind] = scanner->line;
    PieceLine written;
    PieceSpans spans;
    const size_t warnings = scanner->diagnostics->warnings;
    if (!borrow_line(reader, scanner, &written) && !piece_read(&written, kind, scanner, &spans))
        return;
    Piece piece = piece_from_line(&written, scanner->line);
    piece.warned = scanner->diagnostics->warnings > warnings;
    if (!within_limits(reader, &piece, scanner, word))
        return;
    if (!piece_is(&piece, TRAIT_SCENERY) &&
        !signals_enter(&stage->signals, &piece, (PieceId)stage->pieces.count, scanner)) {
        note_overfull(reader);
        return;
    }
    stage_add_piece(stage, piece);
}

bool stage_knows_word(Word word)
{
    return word_find(word, KIND_NAMES) >= 0 || word_find(word, HEADING_NAMES) >= 0;
}

void stage_report_unknown(const Scanner *scanner, Word word, const char *rival, const char *example)
{
    const char *nearest = word_nearest(word, KIND_NAMES, rival);
    nearest = word_nearest(word, HEADING_NAMES, nearest);
    if (word_find(word, NAMES_IN(feel_keys, FEEL_KEY_COUNT)) >= 0)
        scan_error(scanner, word, "unknown word \"%s\"; did you mean \"set %s\"?",
                   word_text(word).text, word_text(word).text);
    else if (nearest)
        scan_error(scanner, word, "unknown word \"%s\"; did you mean \"%s\"?", word_text(word).text,
                   nearest);
    else
        scan_error(scanner, word,
                   "unknown word \"%s\"; start the line with a word from the manual, such as "
                   "\"%s\", or with # for a comment",
                   word_text(word).text, example);
}

static void read_line(StageReading *reader, int32_t line)
{
    const Names kinds = KIND_NAMES;
    Scanner scanner = scanner_at(&reader->stage->source, line, reader->options->diagnostics);
    const Word word = scan_word(&scanner);
    if (!word.length || (reader->options->is_foreign && reader->options->is_foreign(word)))
        return;
    const int kind = word_find(word, kinds);
    if (kind >= 0) {
        read_piece(reader, (TypeId)kind, &scanner, word);
        return;
    }
    const int heading = word_find(word, HEADING_NAMES);
    if (heading >= 0) {
        stage_read_heading(reader, (Heading)heading, &scanner, word);
        return;
    }
    stage_report_unknown(&scanner, word, NULL, "island");
    reader->stopped = diagnostics_overflow(scanner.diagnostics);
    /* One slip is one message: a misspelt start is not also a missing one. */
    const char *nearest = word_nearest(word, kinds, NULL);
    if (nearest && !reader->first_lines[word_find(word_from(nearest), kinds)])
        reader->first_lines[word_find(word_from(nearest), kinds)] = line;
}

static void report_missing(const StageReading *reader)
{
    const Source *source = &reader->stage->source;
    const int32_t *lines = reader->first_lines;
    const Place end = {source, (int32_t)max64(source_line_count(source), 1), 0};
    Diagnostics *diagnostics = reader->options->diagnostics;
    Traits traits = 0;
    for (TypeId kind = 0; kind < FIRST_ENDING; kind++) {
        traits |= lines[kind] ? piece_types[kind]->traits : 0;
        if (!lines[kind] && piece_types[kind]->required)
            diagnose(diagnostics, SEVERITY_ERROR, end,
                     STAGE_LACKS "no %s; add a line such as \"%s\"", piece_words[kind],
                     piece_types[kind]->required);
    }
    if (!(traits & TRAITS_GROUND))
        diagnose(diagnostics, SEVERITY_ERROR, end,
                 STAGE_LACKS "nothing to stand on; add a line such as \"island -3 3 0\"");
}

static void load_feel(StageReading *reader)
{
    Stage *stage = reader->stage;
    const StageOptions *options = reader->options;
    const FeelChoice *named =
        options->override && options->override->place.line ? options->override : &reader->feel;
    Word name = named->place.line ? named->name : word_from(DEFAULT_FEEL);
    const Place place = named->place.line ? named->place : (Place){&stage->source, 0, 0};
    const int shipped = word_find(name, FEEL_NAMES);
    if (shipped >= 0)
        name = word_from(feel_names[shipped]);
    stage->feel_name = mem_copy_text(name.text, name.length);
    stage->feel_path = feel_path_of(stage->feel_name, place.source->path, options->assets);
    stage->mistakes += !feel_load(&stage->base_feel, stage->feel_name, place, options->assets,
                                  options->diagnostics);
    stage->feel = stage->base_feel;
    feel_apply(&stage->feel, &reader->feel.settings);
    if (options->override)
        feel_apply(&stage->feel, &options->override->settings);
}

static void complete(StageReading *reader)
{
    Stage *stage = reader->stage;
    stage_complete_headings(reader);
    for (TypeId id = 0; id < TYPE_COUNT; id++)
        stage->groups[id].type = piece_types[id];
    for (size_t i = 0; stage_is_corrected(stage) && i < stage->pieces.count; i++)
        stage->pieces.items[i].rank = course_share(&stage->pieces.items[i]);
    stage_prepare(stage);
    if (!reader->has_abyss)
        stage->abyss = stage->lowest_surface - DEFAULT_ABYSS_DEPTH;
}

/* Returns false if the text is not to be read at all. */
static bool read_lines(StageReading *reader)
{
    Stage *stage = reader->stage;
    Diagnostics *diagnostics = reader->options->diagnostics;
    size_t errors = diagnostics->errors;
    if (!reader->options->is_foreign &&
        !scan_is_readable(&stage->source, NEWEST_STAGE_FORMAT, diagnostics))
        return false;
    stage->mistakes = diagnostics->errors - errors;
    reader->lent.stage = reader->options->lender;
    reader->next_lent = reader->lent.stage ? stage_next_in_order(&reader->lent) : NULL;
    for (int32_t line = 1; line <= source_line_count(&stage->source) && !reader->stopped; line++) {
        errors = diagnostics->errors;
        read_line(reader, line);
        stage->mistakes += diagnostics->errors > errors;
    }
    if (!reader->stopped)
        report_missing(reader);
    return true;
}

/* Returns whether the stage can be used. */
static bool read_stage(StageReading *reader)
{
    Stage *stage = reader->stage;
    const StageOptions *options = reader->options;
    Diagnostics *diagnostics = options->diagnostics;
    size_t errors = diagnostics->errors;
    if (!read_lines(reader))
        return false;
    load_feel(reader);
    const bool broken = diagnostics->errors > errors;
    if (broken && !(options->forgiving && feel_is_whole(&stage->feel)))
        return false;
    if (broken)
        stand_ins_add(stage);
    complete(reader);
    errors = diagnostics->errors;
    if (!broken) /* or it would warn of what only follows from the lines that are left out */
        stage_check(stage, diagnostics);
    if (!options->undressed)
        stage_dress(stage,
                    &(FileFinder){options->assets, options->find_files, diagnostics, &stage->files},
                    options->lender);
    return diagnostics->errors == errors;
}

Stage *stage_from_source(Source source, const StageOptions *options)
{
    Stage *stage = mem_alloc(1, sizeof *stage);
    stage->source = source;
    stage->format = 1;
    if (read_stage(&(StageReading){.stage = stage, .options = options}))
        return stage;
    stage_free(stage);
    return NULL;
}

Stage *stage_from_bytes(const char *path, const char *bytes, size_t length,
                        const StageOptions *options)
{
    return stage_from_source(source_decode(path, bytes, length), options);
}

Stage *stage_load(const char *path, const StageOptions *options)
{
    return stage_from_source(source_read(path), options);
}
