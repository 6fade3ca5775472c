/* The files that dress a stage: its theme, tune and props. Each goes by its name among the assets,
 * or by its path from the file that asks for it. None is ever needed to play. */
#ifndef HOP_LEVEL_STAGE_FILES_H
#define HOP_LEVEL_STAGE_FILES_H

#include "base/host.h"
#include "base/scanner.h"

typedef struct {
    const char *noun, *folder, *extension;
} FileKind;

#define THEME_FILES ((FileKind){"theme", "themes", ".theme"})
#define TUNE_FILES ((FileKind){"tune", "themes", ".tune"})
#define PROP_FILES ((FileKind){"prop", "props", ".prop"})

typedef struct {
    const char *assets;
    FindFiles *find_files; /* to suggest a name; or NULL */
    Diagnostics *diagnostics;
    Paths *sought; /* gets every path that is looked for, there or not; or NULL */
} FileFinder;

/* What a line calls a file. */
typedef struct {
    Word name;
    Place place;
} FileChoice;

bool file_name_is_path(Word name);

/* Reads the rest of a line such as "theme night" or "theme my themes/dusk.theme". */
bool file_choice_read(FileChoice *choice, Scanner *scanner, const char *extension,
                      const char *usage);

/* The names of those among the assets, in order. The caller frees them. */
Paths shipped_names(FindFiles *find_files, const char *assets, FileKind kind);

/* Its path, for the caller to free; or NULL, after a message that names the likely slip. */
char *file_find(const FileFinder *finder, FileKind kind, FileChoice choice, Severity severity);

/* Warns, at the line that chose it, of the first of a file's `errors`. */
void file_report_broken(Diagnostics *diagnostics, FileKind kind, FileChoice choice,
                        const Diagnostics *errors);

#endif
