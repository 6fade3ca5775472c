/* The files that a stage or a theme names by their paths, and that have to travel with it. */
#ifndef HOP_RUN_OWN_FILES_H
#define HOP_RUN_OWN_FILES_H

#include "base/host.h"
#include "level/line_edits.h"
#include "level/stage.h"

typedef enum { OWN_FEEL, OWN_THEME, OWN_TUNE, OWN_PROP } OwnKind;

const char *own_kind_noun(OwnKind kind);
const char *own_kind_extension(OwnKind kind);

/* One line that names one. It points into the source and the stage. */
typedef struct {
    OwnKind kind;
    char *name; /* as it is written */
    char *path;
    Place place;
    const char *heading; /* the line's first word; or else */
    const Piece *piece;
} OwnFile;

typedef struct {
    OwnFile *items;
    size_t count, capacity;
} OwnFiles;

/* Of a stage's text or a theme's. Props are found only if the `stage` that it makes is given. */
OwnFiles own_files_of(const Source *source, const Stage *stage);
void own_files_free(OwnFiles *files);

/* Adds the edit that makes its line name another file. */
void own_file_rename(LineEdits *edits, const OwnFile *file, const char *name);

/* The feel, theme, tune and props beside a stage are not beside a copy of it. This adds the edits
 * that name each by its whole path. */
void own_files_pin(LineEdits *edits, const Stage *stage, const Host *host);

#endif
