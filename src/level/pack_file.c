#include "level/pack_file.h"

#include <stdlib.h>

#include "base/memory.h"
#include "level/stage.h"

enum { LINE_NAME, LINE_AUTHOR, LINE_ID, LINE_ENDING, LINE_COUNT };

static const struct {
    const char *name, *usage;
} lines[LINE_COUNT] = {[LINE_NAME] = {"name", "name TEXT"},
                       [LINE_AUTHOR] = {"author", "author TEXT"},
                       [LINE_ID] = {"id", "id WORD"},
                       [LINE_ENDING] = {"ending", "ending TEXT"}};

static void read_line(PackFile *file, Scanner *scanner, int32_t firsts[LINE_COUNT])
{
    char **const values[LINE_COUNT] = {&file->name, &file->author, &file->id, &file->ending};
    const Word word = scan_peek(scanner);
    int line;
    if (!scan_choice(scanner, NAMES_IN(lines, LINE_COUNT), "word", &line))
        return;
    if (firsts[line]) {
        scan_report_repeat(scanner, word, lines[line].name, firsts[line]);
        return;
    }
    firsts[line] = scanner->line;
    const Word value = line == LINE_ID ? scan_word(scanner) : scan_text(scanner);
    if (scan_is_given(scanner, value, lines[line].usage) &&
        (line != LINE_ID || scan_end(scanner, lines[line].usage)))
        *values[line] = mem_copy_text(value.text, value.length);
}

bool pack_file_read(PackFile *file, const Source *source, Diagnostics *diagnostics)
{
    const size_t errors = diagnostics->errors;
    int32_t firsts[LINE_COUNT] = {0};
    /* Makers write the number that their stages have. */
    if (!scan_is_readable(source, NEWEST_STAGE_FORMAT, diagnostics))
        return false;
    for (Scanner scanner = scanner_at(source, 0, diagnostics);
         !diagnostics_overflow(diagnostics) && scan_next_line(&scanner);)
        read_line(file, &scanner, firsts);
    return diagnostics->errors == errors;
}

bool pack_file_load(PackFile *file, const Host *host, const char *folder, Diagnostics *diagnostics)
{
    char *path = string_format("%s/" PACK_FILE, folder);
    const bool there = host->file_stamp(path) != 0;
    if (there) {
        Source source = source_read(path);
        pack_file_read(file, &source, diagnostics);
        source_free(&source);
    }
    free(path);
    return there;
}

void pack_file_free(PackFile *file)
{
    free(file->name);
    free(file->author);
    free(file->id);
    free(file->ending);
    *file = (PackFile){0};
}
