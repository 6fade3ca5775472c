#include "save/stage_key.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/hash.h"
#include "base/memory.h"
#include "pieces/sparks.h"

/* Any file's name fits. An `id` line has no limit, so the rest of a longer one goes by its hash. */
enum { LONGEST_ID = 256 };

#define LEVELS "levels/"
#define STAGES "stages/"

void escape_word(Buffer *out, const char *text, const char *kept)
{
    for (; *text; text++) {
        if ((*text >= 'a' && *text <= 'z') || (*text >= 'A' && *text <= 'Z') ||
            (*text >= '0' && *text <= '9') || *text == '-' || strchr(kept, *text))
            buffer_add_char(out, *text);
        else
            buffer_format(out, "%%%02x", (unsigned)(uint8_t)*text);
    }
}

char *unescape_word(Word word)
{
    Buffer text = {0};
    for (size_t i = 0; i < word.length; i++) {
        uint64_t byte = (uint8_t)word.text[i];
        if (byte == '%') {
            if (i + 2 >= word.length || !word_read_hex((Word){word.text + i + 1, 2}, 2, &byte) ||
                !byte) {
                buffer_free(&text);
                return NULL;
            }
            i += 2;
        }
        buffer_add_char(&text, (char)byte);
    }
    return buffer_take(&text);
}

static char *id_of(const char *written)
{
    char *lower = mem_copy_string(*written ? written : "-");
    for (char *at = lower; *at; at++)
        *at = ascii_lower(*at);
    const uint64_t hash = hash_text(lower);
    const bool cut = strlen(lower) > LONGEST_ID;
    if (cut)
        lower[LONGEST_ID] = '\0';
    Buffer id = {0};
    escape_word(&id, lower, "");
    buffer_add_string(&id, cut ? course_text(hash).text : "");
    free(lower);
    return buffer_take(&id);
}

/* The path with `name` in place of the folder, or NULL if it is not under that. */
static char *from_folder(const Host *host, const char *path, const char *folder, const char *name)
{
    char *full = folder ? host->full_path(folder) : NULL;
    const char *rest = full ? path_within(path, full) : NULL;
    free(full);
    return rest ? string_format("%s%s", name, rest) : NULL;
}

static char *file_of(const Host *host, const Stage *stage)
{
    char *path = host->full_path(stage->source.path);
    char *file = from_folder(host, path, host->levels, LEVELS);
    if (!file) {
        char *stages = host->user_folder("stages");
        file = from_folder(host, path, stages, STAGES);
        free(stages);
    }
    if (file)
        free(path);
    return file ? file : path;
}

StageKey stage_key(const Host *host, const Stage *stage)
{
    return (StageKey){.course = course_of(stage),
                      .id = id_of(stage->id),
                      .file = file_of(host, stage),
                      .fish = (int32_t)stage->fish.count,
                      .sparks = (int32_t)sparks_in(stage),
                      .par = stage->par};
}

void stage_key_set_pack(StageKey *key, const char *id)
{
    free(key->pack);
    key->pack = id ? id_of(id) : NULL;
}

StageKey stage_key_copy(const StageKey *key)
{
    StageKey copy = *key;
    copy.id = mem_copy_string(key->id);
    copy.file = key->file ? mem_copy_string(key->file) : NULL;
    copy.pack = key->pack ? mem_copy_string(key->pack) : NULL;
    return copy;
}

void stage_key_free(StageKey *key)
{
    free(key->id);
    free(key->file);
    free(key->pack);
    *key = (StageKey){0};
}

char *stage_key_plain_id(const StageKey *key)
{
    return unescape_word(word_from(key->id));
}

bool stage_key_has_id(const StageKey *key, const char *id)
{
    char *escaped = id_of(id);
    const bool same = strcmp(key->id, escaped) == 0;
    free(escaped);
    return same;
}

bool stage_key_same_stage(const StageKey *a, const StageKey *b)
{
    return a->file && b->file && strcmp(a->file, b->file) == 0 && strcmp(a->id, b->id) == 0;
}

bool stage_key_same_in_pack(const StageKey *a, const StageKey *b)
{
    return a->pack && b->pack && strcmp(a->id, b->id) == 0 && strcmp(a->pack, b->pack) == 0;
}

bool stage_key_file_exists(const Host *host, const StageKey *key)
{
    if (!key->file)
        return false;
    const bool own = strncmp(key->file, STAGES, strlen(STAGES)) == 0;
    if (!own && strncmp(key->file, LEVELS, strlen(LEVELS)) != 0)
        return host->file_stamp(key->file) != 0;
    char *stages = own ? host->user_folder("stages") : NULL;
    const char *folder = own ? stages : host->levels;
    char *path = folder ? string_format("%s%s", folder, strchr(key->file, '/')) : NULL;
    const bool exists = path && host->file_stamp(path);
    free(stages);
    free(path);
    return exists;
}
