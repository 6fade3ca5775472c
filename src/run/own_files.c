#include "run/own_files.h"

#include <stdlib.h>

#include "base/memory.h"
#include "level/stage_text.h"

/* NULL for a name that is no path. */
static char *whole_path(const Stage *stage, const Host *host, Word name)
{
    if (!name.length || !file_name_is_path(name))
        return NULL;
    char *relative = mem_copy_text(name.text, name.length);
    char *beside = path_beside(stage->source.path, relative);
    char *whole = host->full_path(beside);
    free(beside);
    free(relative);
    return whole;
}

void own_files_pin(LineEdits *edits, const Stage *stage, const Host *host)
{
    const char *const headings[] = {"feel", "theme", "music"};
    const Word names[] = {word_from(stage->feel_name), stage->theme_choice.name,
                          stage->music_choice.name};
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        char *path = whole_path(stage, host, names[i]);
        if (path)
            stage_text_set_heading(edits, &stage->source, headings[i], path);
        free(path);
    }
    for (size_t i = 0; i < stage->scenery.count; i++) {
        const int32_t line = stage->scenery.items[i].line;
        PieceLine written = stage->scenery.items[i].written;
        char *path = whole_path(stage, host, written.picture);
        if (!path)
            continue;
        written.picture = word_from(path);
        char *text = stage_text_change_piece(source_line(&stage->source, line), &written);
        if (text)
            line_edits_add(edits, line, LINE_REPLACE, text);
        free(path);
    }
}
