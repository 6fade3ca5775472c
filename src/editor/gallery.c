#include "editor/gallery.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "level/feel_load.h"
#include "level/pack_file.h"

typedef struct {
    Gallery *gallery;
    const StageFile *file;
    FileKind files;
    size_t own_left; /* a stage can lie in a folder of anything */
} Filling;

static const char *const headings[GALLERY_KINDS] = {
    [GALLERY_THEMES] = "theme", [GALLERY_TUNES] = "music", [GALLERY_FEELS] = "feel"};

static FileKind files_of(GalleryKind kind)
{
    if (kind == GALLERY_FEELS)
        return (FileKind){"feel", "feels", ".feel"};
    if (kind == GALLERY_TUNES)
        return TUNE_FILES;
    return kind == GALLERY_THEMES ? THEME_FILES : PROP_FILES;
}

static void exhibit_free(Exhibit *exhibit)
{
    free(exhibit->name);
    free(exhibit->about);
    prop_free(exhibit->prop);
    free(exhibit->theme);
}

/* Returns whether it belongs here. */
static bool read_picture(const Filling *filling, Exhibit *exhibit, const Source *source)
{
    const GalleryKind kind = filling->gallery->kind;
    Diagnostics ignored = {0};
    bool good = !source->problem;
    if (kind <= GALLERY_FRIENDS) {
        exhibit->prop = prop_read(source, &ignored);
        good = exhibit->prop && exhibit->prop->is_friend == (kind == GALLERY_FRIENDS);
    } else if (kind == GALLERY_THEMES) {
        exhibit->theme = mem_alloc(1, sizeof(Theme));
        good = theme_read(
            exhibit->theme, source,
            &(FileFinder){.assets = filling->file->host->assets, .diagnostics = &ignored});
    }
    diagnostics_free(&ignored);
    return good;
}

bool exhibit_is_called(const Exhibit *exhibit, Word name)
{
    return file_name_is_path(name) ? strlen(exhibit->name) == name.length &&
                                         !memcmp(exhibit->name, name.text, name.length)
                                   : word_is(name, exhibit->name);
}

static void add(Filling *filling, Word name)
{
    Gallery *gallery = filling->gallery;
    const Host *host = filling->file->host;
    const bool own = file_name_is_path(name);
    for (size_t i = 0; i < gallery->count; i++) {
        if (exhibit_is_called(&gallery->items[i], name))
            return;
    }
    if (own && !filling->own_left)
        return;
    filling->own_left -= own;
    Exhibit exhibit = {.name = mem_copy_text(name.text, name.length)};
    char *path = own ? path_beside(filling->file->path, exhibit.name)
                     : string_format("%s/%s/%s%s", host->assets, filling->files.folder,
                                     exhibit.name, filling->files.extension);
    /* A pipe has no stamp, and would keep a reader waiting. */
    Source source = host->file_stamp(path) ? source_read(path)
                                           : (Source){.path = mem_copy_string(path), .problem = ""};
    const char *first = source_line(&source, 1);
    exhibit.about = mem_copy_string(*first == '#' ? first + strspn(first, "# ") : "");
    if (read_picture(filling, &exhibit, &source))
        LIST_PUSH(gallery, exhibit);
    else
        exhibit_free(&exhibit);
    source_free(&source);
    free(path);
}

/* `way` leads to the folder from the stage's, and is empty or ends in a slash. */
static void add_folder(Filling *filling, const char *way)
{
    Paths found = {0};
    char *here = string_format("%s.", way);
    char *folder = path_beside(filling->file->path, here);
    filling->file->host->find_files(&found, IN_FOLDER, folder, filling->files.extension);
    for (size_t i = 0; i < found.count; i++) {
        char *name = string_format("%s%s", way, path_name(found.items[i]));
        add(filling, word_from(name));
        free(name);
    }
    paths_free(&found);
    free(folder);
    free(here);
}

/* Beside the stage and, if its folder is a world of a pack, beside that; loose, or in a folder that
 * is named as the game's own is. */
static void add_own_files(Filling *filling)
{
    char *pack = path_beside(filling->file->path, "../" PACK_FILE);
    for (int up = 0; up <= (filling->file->host->file_stamp(pack) != 0); up++) {
        char *inner = string_format("%s%s/", up ? "../" : "", filling->files.folder);
        add_folder(filling, up ? "../" : "");
        add_folder(filling, inner);
        free(inner);
    }
    free(pack);
}

char *gallery_set_aside(const char *word, const char *path)
{
    return string_format("# %s %s", word, path);
}

/* Those that the text names, wherever they are. */
static void add_named(Filling *filling)
{
    const Stage *stage = filling->file->stage;
    const char *heading = headings[filling->gallery->kind];
    for (size_t i = 0; !heading && i < stage->scenery.count; i++) {
        const Piece *piece = &stage->scenery.items[i];
        if (piece->prop && piece->prop->is_friend == (filling->gallery->kind == GALLERY_FRIENDS))
            add(filling, piece->written.picture);
    }
    for (int32_t line = 1; heading && line <= source_line_count(&stage->source); line++) {
        Scanner scanner = scanner_at(&stage->source, line, NULL);
        scanner.at += *scanner.at == '#';
        const Word name = scan_accept(&scanner, heading) ? scan_path(&scanner) : word_from("");
        if (file_name_is_path(name))
            add(filling, name);
    }
}

static void add_plain(Gallery *gallery, const char *name, const char *about)
{
    LIST_PUSH(gallery, (Exhibit){.name = mem_copy_string(name), .about = mem_copy_string(about)});
}

Gallery gallery_load(GalleryKind kind, const StageFile *file)
{
    Gallery gallery = {.kind = kind};
    if (kind == GALLERY_MATERIALS || kind == GALLERY_TUNES)
        add_plain(&gallery, "", "Whichever the stage's theme has.");
    if (kind == GALLERY_MATERIALS) {
        for (Material material = 0; material < MATERIAL_COUNT; material++)
            add_plain(&gallery, material_names[material], "");
        return gallery;
    }
    Filling filling = {&gallery, file, files_of(kind), 2 * (size_t)MAX_PROP_FILES};
    add_own_files(&filling);
    add_named(&filling);
    for (int i = 0; kind == GALLERY_FEELS && i < SHIPPED_FEELS; i++)
        add(&filling, word_from(feel_names[i]));
    Paths shipped = shipped_names(file->host->find_files, file->host->assets, filling.files);
    for (size_t i = 0; kind != GALLERY_FEELS && i < shipped.count; i++)
        add(&filling, word_from(shipped.items[i]));
    paths_free(&shipped);
    return gallery;
}

void gallery_free(Gallery *gallery)
{
    for (size_t i = 0; i < gallery->count; i++)
        exhibit_free(&gallery->items[i]);
    free(gallery->items);
    *gallery = (Gallery){0};
}

static bool has_letters(const char *text, const char *part)
{
    for (;; text++) {
        size_t alike = 0;
        while (part[alike] && ascii_lower(text[alike]) == ascii_lower(part[alike]))
            alike++;
        if (!part[alike] || !*text)
            return !part[alike];
    }
}

bool exhibit_matches(const Exhibit *exhibit, const char *filter)
{
    return has_letters(exhibit->name, filter) || has_letters(exhibit->about, filter);
}
