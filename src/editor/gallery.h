/* What there is to choose from, with its pictures: the game's own, and the maker's own files. */
#ifndef HOP_EDITOR_GALLERY_H
#define HOP_EDITOR_GALLERY_H

#include "level/prop.h"
#include "run/stage_file.h"

typedef enum {
    GALLERY_PROPS,
    GALLERY_FRIENDS,
    GALLERY_MATERIALS,
    GALLERY_THEMES,
    GALLERY_TUNES,
    GALLERY_FEELS,
    GALLERY_KINDS
} GalleryKind;

typedef struct {
    char *name;  /* as a line has it; empty for leaving the choice to the theme */
    char *about; /* its file's first comment */
    Prop *prop;  /* each of these is NULL unless it has one */
    Theme *theme;
} Exhibit;

/* Starts as {0}. */
typedef struct {
    GalleryKind kind;
    Exhibit *items;
    size_t count, capacity;
} Gallery;

/* The maker's own come first, and then those that the stage already uses. */
Gallery gallery_load(GalleryKind kind, const StageFile *file);
void gallery_free(Gallery *gallery);

/* A path must be exact. A shipped name is a word like any other. */
bool exhibit_is_called(const Exhibit *exhibit, Word name);

/* Whether its name or its description has those letters, in any case. */
bool exhibit_matches(const Exhibit *exhibit, const char *filter);

/* The comment that keeps the path of a file which a heading no longer names, such as
 * "# feel mine.feel". The caller frees it. */
char *gallery_set_aside(const char *word, const char *path);

#endif
