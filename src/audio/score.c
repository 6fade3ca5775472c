#include "audio/score.h"

#include <math.h>
#include <stdlib.h>

#include "audio/score_notes.h"
#include "base/memory.h"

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
    [QUALITY_NARROW] = {"narrow", 0, 1000, 0},     [QUALITY_FORCE] = {"force", 0, 1000, 1000},
};

static bool read_in_range(Scanner *scanner, Milli low, Milli high, const char *what, Milli *value)
{
    Number number;
    if (!scan_number(scanner, &number, what) || !scan_in_range(scanner, number, low, high, what))
        return false;
    *value = number.value;
    return true;
}

static void make_wave(const ScoreReader *reader, const Number *harmonics, int count)
{
    Voice *voice = &reader->score->voices[reader->score->voice_count - 1];
    float peak = 1e-6F;
    for (int i = 0; i <= WAVE_STEPS; i++) {
        double sum = 0;
        for (int h = 0; h < count; h++)
            sum += (double)harmonics[h].value * reader->sines[(h + 1) * i % WAVE_STEPS];
        voice->wave[i] = (float)sum;
        peak = fmaxf(peak, fabsf(voice->wave[i]));
    }
    for (int i = 0; i <= WAVE_STEPS; i++)
        voice->wave[i] /= peak;
}

static void read_voice(ScoreReader *reader, Scanner *scanner, Word word)
{
    Score *score = reader->score;
    if (score->voice_count == MOST_VOICES) {
        scan_error(scanner, word, "over the limit of %d voices; remove one", MOST_VOICES);
        return;
    }
    Voice *voice = &score->voices[score->voice_count++];
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++)
        voice->qualities[quality] = (float)qualities[quality].usual / MILLI_ONE;
    make_wave(reader, &(Number){.value = MILLI_ONE}, 1);
    reader->step = MILLI_ONE;
    reader->now = 0;
    reader->picked = 0;
    reader->held = score->notes.count;
}

static void read_tone(ScoreReader *reader, Scanner *scanner)
{
    Number harmonics[MOST_HARMONICS];
    const int count = scan_numbers(scanner, harmonics, 1, MOST_HARMONICS, "tone STRENGTH...");
    for (int i = 0; i < count; i++)
        scan_in_range(scanner, harmonics[i], 0, MILLI_ONE, "a harmonic's strength");
    if (count > 0 && scan_end(scanner, "tone STRENGTH..."))
        make_wave(reader, harmonics, count);
}

/* Any number of pairs, such as "attack 0.01 decay 0.3". */
static void read_qualities(ScoreReader *reader, Scanner *scanner)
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

static void read_bars(ScoreReader *reader, Scanner *scanner)
{
    static const char *const fillers[] = {"notes", "pick"};
    Milli bars;
    if (!read_in_range(scanner, MILLI_ONE, 1000 * MILLI_ONE, "bars", &bars))
        return;
    const Milli until = reader->now + reader->bar * bars / MILLI_ONE;
    const Word keyword = scan_peek(scanner);
    int filler;
    if (!scan_choice(scanner, NAMES_OF(fillers, COUNT_OF(fillers)), "word", &filler))
        return;
    if (word_is(keyword, "notes"))
        score_repeat_notes(reader, scanner, keyword, until);
    else if ((until - reader->now) % reader->step)
        scan_error(scanner, keyword, "steps of %s beats do not go into %s; count again",
                   number_text(reader->step).text, number_text(until - reader->now).text);
    else
        score_read_pick(reader, scanner, keyword, until);
}

typedef enum {
    LINE_TEMPO,
    LINE_BAR,
    LINE_ECHO,
    LINE_VOICE,
    LINE_TONE,
    LINE_NOTES,
    LINE_PICK,
    LINE_BARS
} Line;

static const char *const line_names[] = {"tempo", "bar",   "echo", "voice",
                                         "tone",  "notes", "pick", "bars"};

static void read_heading(ScoreReader *reader, Scanner *scanner, Line line)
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

static void read_line(ScoreReader *reader, Scanner *scanner)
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
        score_read_notes(reader, scanner);
    else if (line == LINE_PICK)
        score_read_pick(reader, scanner, word, reader->chords_length);
    else
        read_bars(reader, scanner);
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
    ScoreReader reader = {
        .score = score, .step = MILLI_ONE, .beat = SAMPLE_RATE / 2.0, .bar = 4 * MILLI_ONE};
    for (int i = 0; i < WAVE_STEPS; i++)
        reader.sines[i] = sin(6.283185307179586 * i / WAVE_STEPS);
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
    score->length = score_samples(&reader, reader.end);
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
