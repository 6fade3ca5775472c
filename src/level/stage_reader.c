#include "level/stage_reader.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "base/path.h"
#include "level/course.h"
#include "level/feel_load.h"
#include "level/piece_line.h"

#define LONGEST_PAR (86400 * MILLI_ONE)

typedef enum {
    HEADING_NAME,
    HEADING_AUTHOR,
    HEADING_ID,
    HEADING_THEME,
    HEADING_MUSIC,
    HEADING_PLANTS,
    HEADING_ABYSS,
    HEADING_PAR,
    HEADING_UNLOCK,
    HEADING_REQUIRED,
    HEADING_FEEL,
    HEADING_SET,
    HEADING_FORMAT,
    HEADING_COUNT
} Heading;

static const char *const headings[HEADING_COUNT] = {
    "name", "author", "id",       "theme", "music", "plants", "abyss",
    "par",  "unlock", "required", "feel",  "set",   "format"};

typedef struct {
    Stage *stage;
    const StageOptions *options;
    FeelChoice feel;
    int32_t heading_lines[HEADING_COUNT];
    int32_t first_lines[FIRST_ENDING]; /* also of lines with a mistake, or a misspelt word */
    int32_t format_line;
    bool overfull;
} Reader;

static bool report_repeat(const Scanner *scanner, Word word, const char *name, int32_t first)
{
    return scan_error(scanner, word, "a second \"%s\"; the first is on line %d, so remove one",
                      name, first);
}

static bool text_is_there(const Scanner *scanner, Word text, const char *usage)
{
    return text.length || scan_error(scanner, text, "something is missing; write \"%s\"", usage);
}

bool feel_choice_read(FeelChoice *choice, Scanner *scanner, Word keyword)
{
    if (choice->place.line)
        return report_repeat(scanner, keyword, "feel", choice->place.line);
    FileChoice file;
    if (!file_choice_read(&file, scanner, ".feel", "feel NAME"))
        return false;
    choice->name = file.name;
    choice->place = file.place;
    return true;
}

static void keep_text(const Scanner *scanner, Word text, const char *usage, char **kept)
{
    if (text_is_there(scanner, text, usage))
        *kept = mem_copy_text(text.text, text.length);
}

static Milli read_lone_number(Scanner *scanner, Milli low, Milli high, const char *usage)
{
    Number number;
    const bool good = scan_number(scanner, &number, usage) &&
                      scan_in_range(scanner, number, low, high, usage) && scan_end(scanner, usage);
    return good ? number.value : 0;
}

/* A line that makes no sense has been reported already, before all else. */
static void read_format(Reader *reader, Scanner *scanner)
{
    const Word word = scan_word(scanner);
    Milli value;
    if (!number_parse(word.text, word.length, &value) || value % MILLI_ONE || value <= 0)
        return;
    if (reader->format_line && value != reader->stage->format * MILLI_ONE)
        scan_error(scanner, word, "line %d says format %d; remove one of the two",
                   reader->format_line, reader->stage->format);
    reader->stage->format = (int)(value / MILLI_ONE);
    reader->format_line = scanner->line;
}

static void read_plants(Stage *stage, Scanner *scanner)
{
    static const char *const choices[] = {"on", "off"};
    int row;
    if (scan_choice(scanner, NAMES_OF(choices, COUNT_OF(choices)), "word", &row) &&
        scan_end(scanner, "plants off"))
        stage->bare = row == 1;
}

static void read_unlock(Stage *stage, Scanner *scanner)
{
    int64_t fish;
    if (scan_whole(scanner, 0, MOST_TO_UNLOCK, "unlock FISH", &fish) &&
        scan_end(scanner, "unlock FISH"))
        stage->unlock = (int32_t)fish;
}

static void read_heading(Reader *reader, Heading heading, Scanner *scanner, Word word)
{
    Stage *stage = reader->stage;
    if (heading < HEADING_FEEL && reader->heading_lines[heading]) {
        report_repeat(scanner, word, headings[heading], reader->heading_lines[heading]);
        return;
    }
    reader->heading_lines[heading] = scanner->line;
    switch (heading) {
    case HEADING_NAME:
        keep_text(scanner, scan_text(scanner), "name TEXT", &stage->name);
        break;
    case HEADING_AUTHOR:
        keep_text(scanner, scan_text(scanner), "author TEXT", &stage->author);
        break;
    case HEADING_ID:
        keep_text(scanner, scan_word(scanner), "id WORD", &stage->id);
        scan_end(scanner, "id WORD");
        break;
    case HEADING_THEME:
        file_choice_read(&stage->theme_choice, scanner, THEME_FILES.extension, "theme NAME");
        break;
    case HEADING_MUSIC:
        file_choice_read(&stage->music_choice, scanner, TUNE_FILES.extension, "music NAME");
        break;
    case HEADING_PLANTS:
        read_plants(stage, scanner);
        break;
    case HEADING_ABYSS:
        stage->abyss = length_from_milli(
            read_lone_number(scanner, -MAX_COORDINATE, MAX_COORDINATE, "abyss Y"));
        break;
    case HEADING_PAR:
        stage->par = ticks_from_milli(read_lone_number(scanner, 100, LONGEST_PAR, "par SECONDS"));
        break;
    case HEADING_UNLOCK:
        read_unlock(stage, scanner);
        break;
    case HEADING_REQUIRED:
        stage->required = scan_end(scanner, "required");
        break;
    case HEADING_FEEL:
        feel_choice_read(&reader->feel, scanner, word);
        break;
    case HEADING_SET:
        feel_read_setting(&reader->feel.settings, scanner);
        break;
    case HEADING_FORMAT:
        read_format(reader, scanner);
        break;
    case HEADING_COUNT:
        break;
    }
}

static bool report_overfull(Reader *reader, const Scanner *scanner, Word word,
                            const PieceType *type)
{
    reader->overfull = true;
    return scan_error(
        scanner, word, "over the limit of %d %s%s a stage; remove some, or split the stage",
        type->limit, type->plural ? type->plural : type->name, type->plural ? "" : "s");
}

static bool within_limits(Reader *reader, const Piece *piece, const Scanner *scanner, Word word)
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

static void read_piece(Reader *reader, TypeId kind, Scanner *scanner, Word word)
{
    Stage *stage = reader->stage;
    const size_t slot = stage->groups[kind].count;
    if (piece_types[kind]->limit == 1 && slot) {
        report_repeat(scanner, word, piece_words[kind], reader->first_lines[kind]);
        return;
    }
    if (!slot)
        reader->first_lines[kind] = scanner->line;
    PieceLine written;
    PieceSpans spans;
    if (!piece_read(&written, kind, scanner, &spans))
        return;
    Piece piece = piece_from_line(&written, scanner->line);
    if (!within_limits(reader, &piece, scanner, word))
        return;
    if (!piece_is(&piece, TRAIT_SCENERY) &&
        !signals_enter(&stage->signals, &piece, (PieceId)stage->pieces.count, scanner)) {
        reader->overfull = true;
        return;
    }
    stage_add_piece(stage, piece);
}

bool stage_knows_word(Word word)
{
    return word_find(word, KIND_NAMES) >= 0 ||
           word_find(word, NAMES_OF(headings, HEADING_COUNT)) >= 0;
}

void stage_report_unknown(const Scanner *scanner, Word word, const char *rival, const char *example)
{
    const char *nearest = word_nearest(word, KIND_NAMES, rival);
    nearest = word_nearest(word, NAMES_OF(headings, HEADING_COUNT), nearest);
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

static void read_line(Reader *reader, int32_t line)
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
    const int heading = word_find(word, NAMES_OF(headings, HEADING_COUNT));
    if (heading >= 0) {
        read_heading(reader, (Heading)heading, &scanner, word);
        return;
    }
    stage_report_unknown(&scanner, word, NULL, "island");
    reader->overfull = diagnostics_overflow(scanner.diagnostics);
    /* One slip is one message: a misspelt start is not also a missing one. */
    const char *nearest = word_nearest(word, kinds, NULL);
    if (nearest && !reader->first_lines[word_find(word_from(nearest), kinds)])
        reader->first_lines[word_find(word_from(nearest), kinds)] = line;
}

static void report_missing(const Reader *reader)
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
                     "the stage has no %s; add a line such as \"%s\"", piece_words[kind],
                     piece_types[kind]->required);
    }
    if (!(traits & TRAITS_GROUND))
        diagnose(diagnostics, SEVERITY_ERROR, end,
                 "the stage has nothing to stand on; add a line such as \"island -3 3 0\"");
}

static void load_feel(Reader *reader)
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
    stage->feel_path = feel_load(&stage->base_feel, stage->feel_name, place, options->assets,
                                 options->diagnostics);
    stage->feel = stage->base_feel;
    feel_apply(&stage->feel, &reader->feel.settings);
    if (options->override)
        feel_apply(&stage->feel, &options->override->settings);
}

/* The file's name less a leading number, so that renumbering stages keeps their saves. */
static char *default_id(const char *path)
{
    char *stem = path_stem(path);
    const size_t number = stem[0] >= '0' && stem[0] <= '9' ? strspn(stem, "0123456789-_. ") : 0;
    char *id = mem_copy_string(stem[number] ? stem + number : stem);
    free(stem);
    return id;
}

static char *theme_name(FileChoice choice)
{
    char *name = choice.place.line ? mem_copy_text(choice.name.text, choice.name.length)
                                   : mem_copy_string(DEFAULT_THEME);
    const bool own = file_name_is_path(word_from(name));
    for (char *at = name; *at && !own; at++)
        *at = ascii_lower(*at);
    return name;
}

static void complete(Reader *reader)
{
    Stage *stage = reader->stage;
    if (!stage->name)
        stage->name = path_stem(stage->source.path);
    if (!stage->id)
        stage->id = default_id(stage->source.path);
    stage->theme_name = theme_name(stage->theme_choice);

    for (TypeId id = 0; id < TYPE_COUNT; id++)
        stage->groups[id].type = piece_types[id];
    for (size_t i = 0; stage_is_corrected(stage) && i < stage->pieces.count; i++)
        stage->pieces.items[i].rank = course_share(&stage->pieces.items[i]);
    stage->name_line = reader->heading_lines[HEADING_NAME];
    stage->author_line = reader->heading_lines[HEADING_AUTHOR];
    stage->id_line = reader->heading_lines[HEADING_ID];
    stage->unlock_line = reader->heading_lines[HEADING_UNLOCK];
    stage->abyss_line = reader->heading_lines[HEADING_ABYSS];
    stage->par_line = reader->heading_lines[HEADING_PAR];
    stage_prepare(stage);
    if (!stage->abyss_line)
        stage->abyss = stage->lowest_surface - DEFAULT_ABYSS_DEPTH;
}

Stage *stage_from_source(Source source, const StageOptions *options)
{
    Diagnostics *diagnostics = options->diagnostics;
    const size_t errors_before = diagnostics->errors;
    Stage *stage = mem_alloc(1, sizeof *stage);
    stage->source = source;
    stage->format = 1;

    Reader reader = {.stage = stage, .options = options};
    if (options->is_foreign || scan_is_readable(&stage->source, NEWEST_STAGE_FORMAT, diagnostics)) {
        for (int32_t line = 1; line <= source_line_count(&stage->source) && !reader.overfull;
             line++)
            read_line(&reader, line);
        if (!reader.overfull)
            report_missing(&reader);
        load_feel(&reader);
    }
    if (diagnostics->errors == errors_before) {
        complete(&reader);
        stage_check(stage, diagnostics);
        if (!options->undressed)
            stage_dress(stage, &(FileFinder){options->assets, options->find_files, diagnostics,
                                             &stage->files});
    }
    if (diagnostics->errors == errors_before)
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
