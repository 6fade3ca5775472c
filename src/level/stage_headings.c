/* Reads the lines of a stage that are not pieces. */
#include "level/stage_reading.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "base/path.h"

#define LONGEST_PAR (86400 * MILLI_ONE)

const char *const stage_headings[HEADING_COUNT] = {
    "name", "author", "id",       "theme", "music", "plants", "abyss",
    "par",  "unlock", "required", "feel",  "set",   "format"};

bool feel_choice_read(FeelChoice *choice, Scanner *scanner, Word keyword)
{
    if (choice->place.line)
        return scan_report_repeat(scanner, keyword, "feel", choice->place.line);
    FileChoice file;
    if (!file_choice_read(&file, scanner, ".feel", "feel NAME"))
        return false;
    choice->name = file.name;
    choice->place = file.place;
    return true;
}

static void keep_text(const Scanner *scanner, Word text, const char *usage, char **kept)
{
    if (scan_is_given(scanner, text, usage))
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
static void read_format(StageReading *reader, Scanner *scanner)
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

void stage_read_heading(StageReading *reader, Heading heading, Scanner *scanner, Word word)
{
    Stage *stage = reader->stage;
    const size_t errors_before = scanner->diagnostics->errors;
    if (heading < HEADING_FEEL && reader->heading_lines[heading]) {
        scan_report_repeat(scanner, word, stage_headings[heading], reader->heading_lines[heading]);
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
        reader->has_abyss = scanner->diagnostics->errors == errors_before;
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

void stage_complete_headings(const StageReading *reader)
{
    Stage *stage = reader->stage;
    if (!stage->name)
        stage->name = path_stem(stage->source.path);
    if (!stage->id)
        stage->id = default_id(stage->source.path);
    stage->theme_name = theme_name(stage->theme_choice);
    stage->name_line = reader->heading_lines[HEADING_NAME];
    stage->author_line = reader->heading_lines[HEADING_AUTHOR];
    stage->id_line = reader->heading_lines[HEADING_ID];
    stage->unlock_line = reader->heading_lines[HEADING_UNLOCK];
    stage->abyss_line = reader->heading_lines[HEADING_ABYSS];
    stage->par_line = reader->heading_lines[HEADING_PAR];
}
