#include "level/stage.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "level/feel_load.h"
#include "level/piece_line.h"

/* A name that came from the file's can hold line ends, or be read as only a comment. */
static void write_name(Buffer *out, const char *name)
{
    char *shown = printable_copy(name);
    char *line = string_format("name %s", shown);
    Scanner scanner = {.start = line, .at = line + strlen("name"), .end = line + strlen(line)};
    if (scan_text(&scanner).length)
        buffer_format(out, "%s\n", line);
    free(shown);
    free(line);
}

/* A file of the stage's own will not come along, so what needs one is left out. */
static void write_choices(Buffer *out, const Stage *stage)
{
    const Word music = stage->music_choice.name;
    if (!file_name_is_path(word_from(stage->theme_name)))
        buffer_format(out, "theme %s\n", stage->theme_name);
    if (music.length && !file_name_is_path(music))
        buffer_format(out, "music %.*s\n", (int)music.length, music.text);
    if (stage->bare)
        buffer_add_string(out, "plants off\n");
}

static void write_pieces(Buffer *out, const Piece *pieces, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const PieceLine *written = &pieces[i].written;
        if (written->picture.length && file_name_is_path(written->picture))
            continue;
        piece_write(out, written);
        buffer_add_char(out, '\n');
    }
}

void stage_write(Buffer *out, const Stage *stage)
{
    buffer_format(out, "format %d\n", stage->format);
    write_name(out, stage->name);
    if (stage->author)
        buffer_format(out, "author %s\n", stage->author);
    write_choices(out, stage);

    /* A feel that is not shipped is spelled out whole, since its file will not come along. */
    const bool shipped = word_find(word_from(stage->feel_name), FEEL_NAMES) >= 0;
    if (shipped)
        buffer_format(out, "feel %s\n", stage->feel_name);
    for (FeelKey key = 0; key < FEEL_KEY_COUNT; key++) {
        if (!shipped || stage->feel.values[key] != stage->base_feel.values[key])
            feel_write_setting(out, key, stage->feel.values[key]);
    }
    if (stage->abyss != stage->lowest_surface - DEFAULT_ABYSS_DEPTH)
        buffer_format(out, "abyss %s\n", length_text(stage->abyss).text);
    if (stage->par)
        buffer_format(out, "par %s\n", number_text(ticks_to_milli(stage->par)).text);
    write_pieces(out, stage->pieces.items, stage->pieces.count);
    write_pieces(out, stage->scenery.items, stage->scenery.count);
}
