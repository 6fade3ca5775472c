#include "audio/score_notes.h"

#include <math.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"

#define LONGEST_SCORE (600 * SAMPLE_RATE)

enum { MOST_IN_CHORD = 6, MOST_STEPS = 64 };

int32_t score_samples(const ScoreReader *reader, Milli beats)
{
    return (int32_t)fmin(reader->beat * (double)beats / MILLI_ONE, LONGEST_SCORE + 1.0);
}

/* "c4", "fs5" or "bb2". Returns -1 for anything else. */
static int pitch_of(Word name)
{
    static const int letters[] = {9, 11, 0, 2, 4, 5, 7};
    if (name.length < 2 || name.length > 3)
        return -1;
    const uint32_t letter = character_plain((uint8_t)name.text[0]);
    const uint32_t sign = name.length == 3 ? character_plain((uint8_t)name.text[1]) : 0;
    const char octave = name.text[name.length - 1];
    if (letter < 'a' || letter > 'g' || (sign && sign != 's' && sign != 'b') || octave < '0' ||
        octave > '8')
        return -1;
    return 12 * (octave - '0' + 1) + letters[letter - 'a'] + (sign == 's') - (sign == 'b');
}

static void add_note(ScoreReader *reader, int pitch)
{
    Score *score = reader->score;
    const int voice = score->voice_count - 1;
    const int32_t start = score_samples(reader, reader->now);
    LIST_PUSH(&score->notes,
              (Note){start, score_samples(reader, reader->now + reader->step) - start,
                     (int16_t)voice, (int16_t)pitch,
                     score->voices[voice].qualities[QUALITY_FORCE]});
}

static bool read_chord(ScoreReader *reader, const Scanner *scanner, Word word)
{
    const char *end = word.text + word.length;
    int count = 0;
    for (const char *at = word.text; at < end; count++) {
        const char *plus = memchr(at, '+', (size_t)(end - at));
        const int pitch = pitch_of((Word){at, (size_t)((plus ? plus : end) - at)});
        if (pitch < 0 || count == MOST_IN_CHORD)
            return scan_error(scanner, word,
                              "expected a note such as c4, fs5 or bb3, up to %d joined by \"+\", "
                              "\"-\" to hold or \".\" to rest",
                              MOST_IN_CHORD);
        add_note(reader, pitch);
        at = plus ? plus + 1 : end;
    }
    return true;
}

/* Ends a step, in which the last notes were either begun or held. */
static bool advance(ScoreReader *reader, const Scanner *scanner, Word word)
{
    Score *score = reader->score;
    reader->now += reader->step;
    reader->end = max64(reader->end, reader->now);
    const int32_t now = score_samples(reader, reader->now);
    for (size_t i = reader->held; i < score->notes.count; i++)
        score->notes.items[i].length = now - score->notes.items[i].start;
    return (now <= LONGEST_SCORE && score->notes.count <= MOST_NOTES) ||
           scan_error(scanner, word, "over the limit of 10 minutes or %d notes; shorten it",
                      MOST_NOTES);
}

static bool read_step(ScoreReader *reader, const Scanner *scanner, Word word)
{
    if (word_is(word, "|"))
        return reader->now % reader->bar == 0 ||
               scan_error(scanner, word, "this bar line is %s beats into a bar of %s; count again",
                          number_text(reader->now % reader->bar).text,
                          number_text(reader->bar).text);
    if (word_is(word, "-"))
        return advance(reader, scanner, word);
    reader->held = reader->score->notes.count;
    return (word_is(word, ".") || read_chord(reader, scanner, word)) &&
           advance(reader, scanner, word);
}

static void keep_as_chords(ScoreReader *reader)
{
    reader->chords_end = reader->score->notes.count;
    reader->chords_length = reader->now;
}

bool score_read_notes(ScoreReader *reader, Scanner *scanner)
{
    if (!reader->now)
        reader->chords_first = reader->score->notes.count;
    bool going = true;
    for (Word word; going && (word = scan_word(scanner)).length;)
        going = read_step(reader, scanner, word);
    keep_as_chords(reader);
    return going;
}

void score_repeat_notes(ScoreReader *reader, Scanner *scanner, Word keyword, Milli until)
{
    Word steps[MOST_STEPS];
    int count = 0;
    Scanner ahead = *scanner;
    for (Word word; (word = scan_word(&ahead)).length;) {
        if (word_is(word, "|"))
            continue;
        if (count == MOST_STEPS) {
            scan_error(scanner, word, "over the limit of %d steps to repeat; shorten it",
                       MOST_STEPS);
            return;
        }
        steps[count++] = word;
    }
    const Milli length = count * reader->step;
    if (!length || (until - reader->now) % length) {
        scan_error(scanner, keyword,
                   "these notes last %s beats, which does not go into %s; count again",
                   number_text(length).text, number_text(until - reader->now).text);
        return;
    }
    bool going = score_read_notes(reader, scanner);
    for (int step = 0; going && reader->now < until; step++)
        going = read_step(reader, scanner, steps[step % count]);
    keep_as_chords(reader);
}

/* Which note of the chord a step of a pattern takes: from 1, or 0 to rest and -1 to hold. */
static bool read_pick_step(const Scanner *scanner, Word word, int *pick)
{
    *pick = word_is(word, "-") ? -1 : (word_is(word, ".") ? 0 : word.text[0] - '0');
    return word_is(word, "-") || word_is(word, ".") ||
           (word.length == 1 && *pick >= 1 && *pick <= MOST_IN_CHORD) ||
           scan_error(scanner, word, "expected 1 to %d, \"-\" to hold or \".\" to rest",
                      MOST_IN_CHORD);
}

void score_read_pick(ScoreReader *reader, Scanner *scanner, Word keyword, Milli until)
{
    int picks[MOST_STEPS];
    int count = 0;
    for (Word word; count < MOST_STEPS && (word = scan_word(scanner)).length;) {
        if (!word_is(word, "|") && !read_pick_step(scanner, word, &picks[count++]))
            return;
    }
    if (!count || reader->chords_first == reader->chords_end) {
        scan_error(scanner, keyword, "\"pick\" needs a pattern, and a voice with chords above it");
        return;
    }
    const Score *score = reader->score;
    size_t chord = reader->picked > reader->chords_first ? reader->picked : reader->chords_first;
    bool going = scan_end(scanner, "pick PATTERN, of up to 64 steps");
    for (int step = 0; going && reader->now < until; step++) {
        const int pick = picks[step % count];
        const int32_t now = score_samples(reader, reader->now);
        const Note *notes = score->notes.items;
        while (chord < reader->chords_end && notes[chord].start + notes[chord].length <= now)
            chord++;
        const size_t chosen = chord + (size_t)max64(pick - 1, 0);
        reader->held = pick < 0 ? reader->held : score->notes.count;
        if (pick > 0 && chosen < reader->chords_end && notes[chosen].start <= now)
            add_note(reader, notes[chosen].pitch);
        going = advance(reader, scanner, keyword);
    }
    reader->picked = chord;
}
