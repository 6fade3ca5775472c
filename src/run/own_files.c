#include "run/own_files.h"

#include <stdlib.h>

#include "base/memory.h"
#include "level/stage_text.h"

static const struct {
    const char *noun, *extension;
} kinds[] = {[OWN_FEEL] = {"feel", ".feel"},
             [OWN_THEME] = {"theme", ".theme"},
             [OWN_TUNE] = {"tune", ".tune"},
             [OWN_PROP] = {"prop", ".prop"}};

static const struct {
    const char *name;
    OwnKind kind;
} headings[] = {{"feel", OWN_FEEL}, {"theme", OWN_THEME}, {"like", OWN_THEME}, {"music", OWN_TUNE}};

const char *own_kind_noun(OwnKind kind)
{
    return kinds[kind].noun;
}

const char *own_kind_extension(OwnKind kind)
{
    return kinds[kind].extension;
}

static void add(OwnFiles *files, OwnFile file, Word name)
{
    if (!name.length || !file_name_is_path(name))
        return;
    file.name = mem_copy_text(name.text, name.length);
    file.path = path_beside(file.place.source->path, file.name);
    LIST_PUSH(files, file);
}

OwnFiles own_files_of(const Source *source, const Stage *stage)
{
    OwnFiles files = {0};
    Diagnostics ignored = {0}; /* the file's own reader reports those */
    for (Scanner scanner = scanner_at(source, 0, &ignored); scan_next_line(&scanner);) {
        const int row = scan_accept_any(&scanner, NAMES_IN(headings, COUNT_OF(headings)));
        FileChoice choice;
        if (row >= 0 &&
            file_choice_read(&choice, &scanner, kinds[headings[row].kind].extension, ""))
            add(&files,
                (OwnFile){headings[row].kind, .place = choice.place, .heading = headings[row].name},
                choice.name);
    }
    diagnostics_free(&ignored);
    for (size_t i = 0; stage && i < stage->scenery.count; i++) {
        const Piece *piece = &stage->scenery.items[i];
        add(&files, (OwnFile){OWN_PROP, .place = stage_place(stage, piece), .piece = piece},
            piece->written.picture);
    }
    return files;
}

void own_files_free(OwnFiles *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].name);
        free(files->items[i].path);
    }
    free(files->items);
    *files = (OwnFiles){0};
}

void own_file_rename(LineEdits *edits, const OwnFile *file, const char *name)
{
    const Place place = file->place;
    if (file->heading) {
        stage_text_set_heading(edits, place.source, file->heading, name);
        return;
    }
    PieceLine written = file->piece->written;
    written.picture = word_from(name);
    char *text = stage_text_change_piece(source_line(place.source, place.line), &written);
    if (text)
        line_edits_add(edits, place.line, LINE_REPLACE, text);
}

void own_files_pin(LineEdits *edits, const Stage *stage, const Host *host)
{
    OwnFiles files = own_files_of(&stage->source, stage);
    for (size_t i = 0; i < files.count; i++) {
        char *whole = host->full_path(files.items[i].path);
        own_file_rename(edits, &files.items[i], whole);
        free(whole);
    }
    own_files_free(&files);
}
