#include "editor/luggage.h"

#include <stdlib.h>
#include <string.h>

#include "base/copying.h"
#include "base/memory.h"

/* More than the reader follows, so that a circle of themes ends. */
enum { DEEPEST_LIKE = 10 };

/* A file on its way. A theme plays the tune that has its stem, so those two travel together. */
typedef struct {
    OwnKind kind;
    const char *extension;
    Buffer bytes, tune;
    bool has_tune;
} Parcel;

static bool has_room_for(const Host *host, const char *path, const Buffer *bytes)
{
    return !host->file_stamp(path) || file_holds(path, bytes);
}

/* `base` is a path with no extension. No theme there may gain a tune, nor this one another. */
static bool fits_at(const Host *host, const Parcel *parcel, const char *base)
{
    char *path = string_format("%s%s", base, parcel->extension);
    char *theme = string_format("%s%s", base, THEME_FILES.extension);
    char *tune = string_format("%s%s", base, TUNE_FILES.extension);
    const bool tune_there = host->file_stamp(tune) != 0;
    bool fits = has_room_for(host, path, &parcel->bytes);
    if (parcel->kind == OWN_THEME && tune_there)
        fits = fits && parcel->has_tune && file_holds(tune, &parcel->tune);
    else if (!tune_there && (parcel->kind == OWN_TUNE || parcel->has_tune))
        fits = fits && !host->file_stamp(theme);
    free(tune);
    free(theme);
    free(path);
    return fits;
}

static void put(Luggage *luggage, const char *base, const char *extension, const Buffer *bytes)
{
    char *path = string_format("%s%s", base, extension);
    if (luggage->problem || luggage->host->file_stamp(path)) {
        free(path);
        return;
    }
    luggage->problem = luggage->host->write_file(path, buffer_string(bytes), bytes->length);
    LIST_PUSH(&luggage->written, path);
}

/* Returns the name that it got. */
static char *deliver(Luggage *luggage, const Parcel *parcel, const char *stem)
{
    char *base = string_format("%s/%s", luggage->folder, stem);
    for (int number = 2; !fits_at(luggage->host, parcel, base); number++) {
        free(base);
        base = string_format("%s/%s-%d", luggage->folder, stem, number);
    }
    put(luggage, base, parcel->extension, &parcel->bytes);
    if (parcel->has_tune)
        put(luggage, base, TUNE_FILES.extension, &parcel->tune);
    char *name = string_format("%s%s", path_name(base), parcel->extension);
    free(base);
    return name;
}

static void bring_all(Luggage *luggage, const Source *source, const Stage *stage, LineEdits *edits,
                      int depth);

static void wrap_theme(Luggage *luggage, Parcel *parcel, const char *path, int depth)
{
    Source source = source_decode(path, buffer_string(&parcel->bytes), parcel->bytes.length);
    LineEdits edits = {0};
    bring_all(luggage, &source, NULL, &edits, depth + 1);
    const Buffer edited = line_edits_apply(&edits, &parcel->bytes);
    buffer_free(&parcel->bytes);
    parcel->bytes = edited;
    source_free(&source);

    char *stem = path_stem(path);
    char *name = string_format("%s%s", stem, TUNE_FILES.extension);
    char *tune = path_beside(path, name);
    parcel->has_tune = luggage->host->file_stamp(tune) != 0;
    if (parcel->has_tune && !luggage->problem)
        luggage->problem = file_read(tune, &parcel->tune);
    free(tune);
    free(name);
    free(stem);
}

/* Returns its name in the folder; or NULL for one that is missing, whose line is left as it is. */
static char *bring(Luggage *luggage, const OwnFile *file, int depth)
{
    if (luggage->problem || depth > DEEPEST_LIKE || !luggage->host->file_stamp(file->path))
        return NULL;
    char *stem = path_stem(file->path);
    Parcel parcel = {.kind = file->kind, .extension = path_name(file->path) + strlen(stem)};
    if (!*parcel.extension) /* without one, its name would be taken for a shipped file's */
        parcel.extension = own_kind_extension(file->kind);
    luggage->problem = file_read(file->path, &parcel.bytes);
    if (file->kind == OWN_THEME && !luggage->problem)
        wrap_theme(luggage, &parcel, file->path, depth);
    char *name = luggage->problem ? NULL : deliver(luggage, &parcel, stem);
    buffer_free(&parcel.bytes);
    buffer_free(&parcel.tune);
    free(stem);
    return name;
}

static void bring_all(Luggage *luggage, const Source *source, const Stage *stage, LineEdits *edits,
                      int depth)
{
    OwnFiles files = own_files_of(source, stage);
    for (size_t i = 0; i < files.count; i++) {
        const OwnFile *file = &files.items[i];
        char *name = bring(luggage, file, depth);
        if (name && strcmp(name, file->name) != 0)
            own_file_rename(edits, file, name);
        free(name);
    }
    own_files_free(&files);
}

void luggage_bring(Luggage *luggage, const Stage *stage, LineEdits *edits)
{
    bring_all(luggage, &stage->source, stage, edits, 0);
}

void luggage_finish(Luggage *luggage)
{
    for (size_t i = 0; luggage->problem && i < luggage->written.count; i++)
        luggage->host->remove_file(luggage->written.items[i]);
    paths_free(&luggage->written);
}
