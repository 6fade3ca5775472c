#include "render/views/text_check.h"

#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/scanner.h"
#include "render/views/speech.h"

/* Fewer bytes than this fit on a sign in any font, so most stages need none opened. */
enum { SURELY_SHORT = 64 };

/* Setting one takes half a millisecond, and a stage may have 200,000. */
enum { MOST_SIGNS_MEASURED = 1000 };

/* One warning tells of them all. */
static void check_characters(const Ui *ui, const Scanner *line, Word text)
{
    Word first = {0};
    uint32_t named = 0;
    bool others = false;
    for (const char *at = text.text, *end = at + text.length; at < end && !others;) {
        const char *start = at;
        const uint32_t character = utf8_next(&at, end);
        if (character < 0x80 || character == named || font_can_draw(ui->font, character) ||
            !font_is_usable(ui->font))
            continue;
        others = named != 0;
        if (!others) {
            first = (Word){start, (size_t)(at - start)};
            named = character;
        }
    }
    if (named)
        diagnose(line->diagnostics, SEVERITY_WARNING, scan_place(line, first),
                 "no font here has \"%s\" (U+%04X), so it shows as a box%s; use another character, "
                 "or put a font that has it in the game's assets/fonts folder",
                 word_text(first).text, (unsigned)named,
                 others ? ", as do others later in the line" : "");
}

static void check_length(const Ui *ui, const Scanner *line, const Piece *piece)
{
    const Word written = piece_speech(piece);
    char *text = ui_name_controls(ui, written);
    const char *rest =
        strlen(text) < SURELY_SHORT || !font_is_usable(ui->font)
            ? ""
            : ui_paragraph_overflow(ui, SPEECH_WIDTH, SPEECH_LINES, text, SPEECH_SIZE);
    if (*rest)
        diagnose(line->diagnostics, SEVERITY_WARNING, scan_place(line, written),
                 "a %s shows %d lines, so this one is cut off before \"%s\"; shorten it, or share "
                 "it between two %ss",
                 piece->type->name, SPEECH_LINES, word_text(word_from(rest)).text,
                 piece->type->name);
    free(text);
}

static void check_heading(const Ui *ui, Scanner line)
{
    scan_word(&line);
    check_characters(ui, &line, scan_text(&line));
}

static void check_speakers(const Ui *ui, const Stage *stage, const Piece *pieces, size_t count,
                           Diagnostics *found)
{
    int signs = 0;
    for (size_t i = 0; i < count && found->warnings < DIAGNOSTICS_KEPT; i++) {
        const Piece *piece = &pieces[i];
        if (!piece_is(piece, TRAIT_SPEAKS))
            continue;
        const Scanner line = scanner_at(&stage->source, piece->line, found);
        check_characters(ui, &line, piece_speech(piece));
        if (++signs <= MOST_SIGNS_MEASURED)
            check_length(ui, &line, piece);
    }
}

void text_check_stage(const Ui *ui, const Stage *stage, Diagnostics *diagnostics)
{
    Diagnostics found = {0};
    check_heading(ui, scanner_at(&stage->source, stage->name_line, &found));
    check_heading(ui, scanner_at(&stage->source, stage->author_line, &found));
    check_speakers(ui, stage, stage->pieces.items, stage->pieces.count, &found);
    check_speakers(ui, stage, stage->scenery.items, stage->scenery.count, &found);
    diagnostics_add_all(diagnostics, &found);
    diagnostics_free(&found);
}
