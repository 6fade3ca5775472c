#include "audio/score.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/encoding.h"
#include "base/memory.h"
#include "base/number.h"
#include "base/scanner.h"

#define LONGEST_SCORE (600 * SAMPLE_RATE)

enum { MOST_NOTES = 50000, MOST_IN_CHORD = 6, MOST_PICKS = 64 };

static const struct {
    const char *name;
    Milli low, high, usual;
} qualities[QUALITY_COUNT] = {
    [QUALITY_VOLUME] = {"volume", 0, 1000, 200},   [QUALITY_PAN] = {"pan", -1000, 1000, 0},
    [QUALITY_ATTACK] = {"attack", 2, 5000, 5}, /* a note that began or ended at once would click */
    [QUALITY_DECAY] = {"decay", 5, 10000, 300},    [QUALITY_SUSTAIN] = {"sustain", 0, 1000, 0},
    [QUALITY_RELEASE] = {"release", 10, 5000, 80}, [QUALITY_NOISE] = {"noise", 0, 1000, 0},
    [QUALITY_SLIDE] = {"slide", -48000, 48000, 0}, [QUALITY_VIBRATO] = {"vibrato", 0, 12000, 0},
    [QUALITY_OCTAVE] = {"octave", -3000, 3000, 0}, [QUALITY_STEP] = {"step", 50, 16000, 1000},
};

typedef struct {
    Score *score;
    double beat; /* in samples */
    Milli step;  /* of the voice, in beats, as are the next three */
    Milli now, bar, end;
    size_t held; /* the first note that a "-" makes longer */
    /* The notes of the last voice that had `notes` lines, for `pick` to choose from. */
    size_t chords_first, chords_end;
    Milli chords_length;
} Reader;

static int32_t samples(const Reader *reader, Milli beats)
{
    return (int32_t)fmin(reader->beat * (double)beats / MILLI_ONE, LONGEST_SCORE + 1.0);
}

static bool read_in_range(Scanner *scanner, Milli low, Milli high, const char *what, Milli *value)
{
    Number number;
    if (!scan_number(scanner, &number, what) || !scan_in_range(scanner, number, low, high, what))
        return false;
    *value = number.value;
    return true;
}

static void make_wave(Voice *voice, const Number *harmonics, int count)
{
    float peak = 1e-6F;
    for (int i = 0; i <= WAVE_STEPS; i++) {
        double sum = 0;
        for (int h = 0; h < count; h++)
            sum += (double)harmonics[h].value * sin(6.283185307179586 * (h + 1) * i / WAVE_STEPS);
        voice->wave[i] = (float)sum;
        peak = fmaxf(peak, fabsf(voice->wave[i]));
    }
    for (int i = 0; i <= WAVE_STEPS; i++)
        voice->wave[i] /= peak;
}

static void read_voice(Reader *reader, Scanner *scanner, Word word)
{
    Score *score = reader->score;
    if (score->voice_count == MOST_VOICES) {
        scan_error(scanner, word, "over the limit of %d voices; remove one", MOST_VOICES);
        return;
    }
    Voice *voice = &score->voices[score->voice_count++];
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++)
        voice->qualities[quality] = (float)qualities[quality].usual / MILLI_ONE;
    make_wave(voice, &(Number){.value = MILLI_ONE}, 1);
    reader->step = MILLI_ONE;
    reader->now = 0;
    reader->held = score->notes.count;
}

static void read_tone(Reader *reader, Scanner *scanner)
{
    Number harmonics[MOST_HARMONICS];
    const int count = scan_numbers(scanner, harmonics, 1, MOST_HARMONICS, "tone STRENGTH...");
    for (int i = 0; i < count; i++)
        scan_in_range(scanner, harmonics[i], 0, MILLI_ONE, "a harmonic's strength");
    if (count > 0 && scan_end(scanner, "tone STRENGTH..."))
        make_wave(&reader->score->voices[reader->score->voice_count - 1], harmonics, count);
}

/* Any number of pairs, such as "attack 0.01 decay 0.3". */
static void read_qualities(Reader *reader, Scanner *scanner)
{
    Voice *voice = &reader->score->voices[reader->score->voice_count - 1];
    int quality;
    Milli value;
    while (scan_peek(scanner).length &&
           scan_choice(scanner, NAMES_IN(qualities, QUALITY_COUNT), "word", &quality) &&
           read_in_range(scanner, qualities[quality].low, qualities[quality].high,
                         qualities[quality].name, &value)) {
        voice->qualities[quality] = (float)value / MILLI_ONE;
        reader->step = quality == QUALITY_STEP ? value : reader->step;
    }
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

static void add_note(Reader *reader, int pitch)
{
    const int32_t start = samples(reader, reader->now);
    LIST_PUSH(&reader->score->notes,
              (Note){start, samples(reader, reader->now + reader->step) - start,
                     (int16_t)(reader->score->voice_count - 1), (int16_t)pitch});
}

static bool read_chord(Reader *reader, const Scanner *scanner, Word word)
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
static bool advance(Reader *reader, const Scanner *scanner, Word word)
{
    Score *score = reader->score;
    reader->now += reader->step;
    reader->end = max64(reader->end, reader->now);
    const int32_t now = samples(reader, reader->now);
    for (size_t i = reader->held; i < score->notes.count; i++)
        score->notes.items[i].length = now - score->notes.items[i].start;
    return (now <= LONGEST_SCORE && score->notes.count <= MOST_NOTES) ||
           scan_error(scanner, word, "over the limit of 10 minutes or %d notes; shorten it",
                      MOST_NOTES);
}

static bool read_step(Reader *reader, const Scanner *scanner, Word word)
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

static void read_notes(Reader *reader, Scanner *scanner)
{
    if (!reader->now)
        reader->chords_first = reader->score->notes.count;
    for (Word word; (word = scan_word(scanner)).length && read_step(reader, scanner, word);)
        continue;
    reader->chords_end = reader->score->notes.count;
    reader->chords_length = reader->now;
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

static void read_pick(Reader *reader, Scanner *scanner, Word keyword)
{
    int picks[MOST_PICKS];
    int count = 0;
    for (Word word; count < MOST_PICKS && (word = scan_word(scanner)).length;) {
        if (!word_is(word, "|") && !read_pick_step(scanner, word, &picks[count++]))
            return;
    }
    if (!count || reader->chords_first == reader->chords_end) {
        scan_error(scanner, keyword, "\"pick\" needs a pattern, and a voice with chords above it");
        return;
    }
    const Score *score = reader->score;
    size_t chord = reader->chords_first;
    bool going = scan_end(scanner, "pick PATTERN, of up to 64 steps");
    for (int step = 0; going && reader->now < reader->chords_length; step++) {
        const int pick = picks[step % count];
        const int32_t now = samples(reader, reader->now);
        const Note *notes = score->notes.items;
        while (chord < reader->chords_end && notes[chord].start + notes[chord].length <= now)
            chord++;
        const size_t chosen = chord + (size_t)max64(pick - 1, 0);
        reader->held = pick < 0 ? reader->held : score->notes.count;
        if (pick > 0 && chosen < reader->chords_end && notes[chosen].start <= now)
            add_note(reader, notes[chosen].pitch);
        going = advance(reader, scanner, keyword);
    }
}

typedef enum { LINE_TEMPO, LINE_BAR, LINE_ECHO, LINE_VOICE, LINE_TONE, LINE_NOTES, LINE_PICK } Line;

static const char *const line_names[] = {"tempo", "bar", "echo", "voice", "tone", "notes", "pick"};

static void read_heading(Reader *reader, Scanner *scanner, Line line)
{
    Milli value;
    Milli amount;
    if (line == LINE_TEMPO && read_in_range(scanner, 20000, 6000000, "tempo", &value) &&
        scan_end(scanner, "tempo BEATS_A_MINUTE"))
        reader->beat = 60.0 * SAMPLE_RATE * MILLI_ONE / (double)value;
    if (line == LINE_BAR && read_in_range(scanner, 1000, 32000, "bar", &value) &&
        scan_end(scanner, "bar BEATS"))
        reader->bar = value;
    if (line == LINE_ECHO && read_in_range(scanner, 10, 2000, "echo SECONDS AMOUNT", &value) &&
        read_in_range(scanner, 0, 600, "echo SECONDS AMOUNT", &amount) &&
        scan_end(scanner, "echo SECONDS AMOUNT")) {
        reader->score->echo_delay = (int32_t)(value * SAMPLE_RATE / MILLI_ONE);
        reader->score->echo_amount = (float)amount / MILLI_ONE;
    }
}

static void read_line(Reader *reader, Scanner *scanner)
{
    const Word word = scan_peek(scanner);
    const bool quality = word_find(word, NAMES_IN(qualities, QUALITY_COUNT)) >= 0 ||
                         (word_find(word, NAMES_OF(line_names, COUNT_OF(line_names))) < 0 &&
                          word_nearest(word, NAMES_IN(qualities, QUALITY_COUNT), NULL));
    int line = LINE_TONE;
    if (!quality &&
        !scan_choice(scanner, NAMES_OF(line_names, COUNT_OF(line_names)), "word", &line))
        return;
    const bool in_voice = reader->score->voice_count > 0;
    if (line == LINE_VOICE)
        read_voice(reader, scanner, word);
    else if (in_voice != (line > LINE_VOICE))
        scan_error(scanner, word, "this line belongs %s \"voice\" line; move it",
                   in_voice ? "above the first" : "under a");
    else if (!in_voice)
        read_heading(reader, scanner, (Line)line);
    else if (quality)
        read_qualities(reader, scanner);
    else if (line == LINE_TONE)
        read_tone(reader, scanner);
    else if (line == LINE_NOTES)
        read_notes(reader, scanner);
    else
        read_pick(reader, scanner, word);
}

static int by_start(const void *a, const void *b)
{
    const Note *first = a;
    const Note *second = b;
    if (first->start != second->start)
        return first->start - second->start;
    return first->voice != second->voice ? first->voice - second->voice
                                         : first->pitch - second->pitch;
}

bool score_read(Score *score, const Source *source, Diagnostics *diagnostics)
{
    const size_t errors_before = diagnostics->errors;
    Reader reader = {.score = score, .beat = SAMPLE_RATE / 2.0, .bar = 4 * MILLI_ONE};
    const bool known = scan_is_readable(source, FORMAT_VERSION, diagnostics);
    Scanner scanner = scanner_at(source, 0, diagnostics);
    while (known && score->notes.count <= MOST_NOTES && !diagnostics_overflow(diagnostics) &&
           scan_next_line(&scanner))
        read_line(&reader, &scanner);
    if (diagnostics->errors == errors_before && !score->notes.count)
        diagnose(diagnostics, SEVERITY_ERROR, (Place){source, 0, 0},
                 "it plays nothing; add a \"voice\" line, and a \"notes\" line under that");
    if (diagnostics->errors != errors_before || !score->notes.items) {
        score_free(score);
        return false;
    }
    score->length = samples(&reader, reader.end);
    qsort(score->notes.items, score->notes.count, sizeof(Note), by_start);
    return true;
}

bool score_load(Score *score, const char *path, Diagnostics *diagnostics)
{
    Source source = source_read(path);
    const bool loaded = score_read(score, &source, diagnostics);
    source_free(&source);
    return loaded;
}

void score_free(Score *score)
{
    free(score->notes.items);
    *score = (Score){0};
}
