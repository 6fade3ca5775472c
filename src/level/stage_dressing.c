/* Gives a stage the theme and the tune that it names, and answers what its scenery is like. */
#include "level/stage.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/path.h"

/* Frees the path, which may be NULL. `errors` gets what is wrong with the file. */
static bool load_theme(Stage *stage, FileFinder finder, char *path, Diagnostics *errors)
{
    if (!path)
        return false;
    Source source = source_read(path);
    finder.diagnostics = errors;
    const bool read = theme_read(&stage->theme, &source, &finder);
    source_free(&source);
    free(path);
    return read;
}

static char *usual_file(const char *assets, FileKind kind)
{
    return string_format("%s/%s/" DEFAULT_THEME "%s", assets, kind.folder, kind.extension);
}

/* The first that lies beside one of the themes, which are `files` from there on. */
static char *tune_of_themes(const Stage *stage, size_t first, const char *assets)
{
    for (size_t i = first; i < stage->files.count; i++) {
        char *stem = path_stem(stage->files.items[i]);
        char *name = string_format("%s%s", stem, TUNE_FILES.extension);
        char *path = path_beside(stage->files.items[i], name);
        free(name);
        free(stem);
        if (file_exists(path))
            return path;
        free(path);
    }
    return usual_file(assets, TUNE_FILES);
}

void stage_dress(Stage *stage, const FileFinder *finder, const Stage *lender)
{
    Diagnostics errors = {0};
    const FileChoice named = stage->theme_choice;
    size_t first = stage->files.count;
    if (!named.place.line ||
        !load_theme(stage, *finder, file_find(finder, THEME_FILES, named, SEVERITY_WARNING),
                    &errors)) {
        if (errors.errors)
            file_report_broken(finder->diagnostics, THEME_FILES, named, &errors);
        first = stage->files.count;
        LIST_PUSH(&stage->files, usual_file(finder->assets, THEME_FILES));
        load_theme(stage, *finder, usual_file(finder->assets, THEME_FILES), finder->diagnostics);
    }
    diagnostics_free(&errors);

    if (stage->music_choice.place.line)
        stage->tune_path = file_find(finder, TUNE_FILES, stage->music_choice, SEVERITY_WARNING);
    if (!stage->tune_path) {
        stage->tune_path = tune_of_themes(stage, first, finder->assets);
        LIST_PUSH(&stage->files, mem_copy_string(stage->tune_path));
    }
    stage_load_props(stage, finder, lender);
}

Material stage_material(const Stage *stage, const Piece *piece)
{
    if (line_has(&piece->written, ENDING_OF))
        return (Material)piece->written.numbers[OF_NUMBERS];
    return piece_is(piece, TRAIT_ENCLOSES) && !piece_is(piece, TRAIT_HIDES) ? stage->theme.walls
                                                                            : stage->theme.ground;
}

bool stage_is_indoors(const Stage *stage, Point point)
{
    PieceQuery query = stage_query_scenery(stage, box_at(point), TRAIT_ENCLOSES);
    return index_next(&query) != NULL;
}
