#include "render/text/runs.h"

#include <string.h>

#include "base/encoding.h"
#include "render/text/symbols.h"

enum { WIDE_SPACE = 0x3000, MOST_MARKS = 7 };

static void read_characters(TextRuns *line, Faces *faces, Word text)
{
    line->length = 0;
    for (const char *at = text.text, *end = at + text.length;
         at < end && line->length < LONGEST_LINE; line->length++) {
        uint32_t character = utf8_next(&at, end);
        if (character_is_space(character) && !character_is_invisible(character) &&
            (character != WIDE_SPACE || faces_find(faces, &character, 1) == NO_FACE))
            character = ' ';
        line->characters[line->length] = character;
        line->ends[line->length] = (uint16_t)(at - text.text);
    }
}

/* A letter and its marks should come from one face, which can place them. */
static int face_for(Faces *faces, const uint32_t *cluster, size_t count)
{
    uint32_t seen[MOST_MARKS + 1];
    size_t seen_count = 0;
    for (size_t i = 0; i < count; i++) {
        if (!character_is_invisible(cluster[i]))
            seen[seen_count++] = cluster[i];
    }
    const int face = faces_find(faces, seen, seen_count);
    return face == NO_FACE ? faces_find(faces, cluster, 1) : face;
}

/* The character there, with its marks. */
static TextRun cluster_at(const TextRuns *line, Faces *faces, size_t first, bool even_digits)
{
    const uint32_t character = line->characters[first];
    size_t end = first + 1;
    while (end < line->length && end - first <= MOST_MARKS &&
           character_is_mark(line->characters[end]))
        end++;
    TextRun run = {
        character_script(character), RUN_LETTERS, NO_FACE, (uint16_t)first, (uint16_t)end, false};
    if (character_is_invisible(character)) {
        run.kind = RUN_INVISIBLE;
        run.end = (uint16_t)(first + 1);
    } else if (is_symbol(character)) {
        run.kind = RUN_SYMBOL;
    } else {
        run.face = character ? face_for(faces, line->characters + first, end - first) : NO_FACE;
        if (run.face == NO_FACE)
            run.kind = RUN_MISSING;
        else if (even_digits && character >= '0' && character <= '9')
            run.kind = RUN_DIGIT;
    }
    return run;
}

static bool carries_on(const TextRun *run, const TextRun *next)
{
    return run->kind == RUN_LETTERS && next->kind == RUN_LETTERS && run->face == next->face &&
           strcmp(run->script, next->script) == 0;
}

void text_runs_find(TextRuns *line, Faces *faces, Word text, Flow flow, bool even_digits)
{
    uint8_t levels[LONGEST_LINE];
    read_characters(line, faces, text);
    direction_levels(line->characters, line->length, flow, levels);

    TextRun as_read[LONGEST_LINE];
    uint8_t run_levels[LONGEST_LINE] = {0};
    size_t count = 0;
    for (size_t first = 0; first < line->length;) {
        TextRun next = cluster_at(line, faces, first, even_digits);
        next.right_to_left = levels[first] % 2;
        if (count && run_levels[count - 1] == levels[first] &&
            carries_on(&as_read[count - 1], &next)) {
            as_read[count - 1].end = next.end;
        } else {
            run_levels[count] = levels[first];
            as_read[count++] = next;
        }
        first = next.end;
    }

    uint16_t order[LONGEST_LINE];
    direction_order(run_levels, count, order);
    for (line->count = 0; line->count < count; line->count++)
        line->runs[line->count] = as_read[order[line->count]];
}
