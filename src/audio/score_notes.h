/* For the reader of scores: the lines that give a voice its notes. */
#ifndef HOP_AUDIO_SCORE_NOTES_H
#define HOP_AUDIO_SCORE_NOTES_H

#include "audio/score.h"
#include "base/number.h"
#include "base/scanner.h"

enum { MOST_NOTES = 50000 };

typedef struct {
    Score *score;
    double beat; /* in samples */
    Milli step;  /* of the voice, in beats, as are the next three */
    Milli now, bar, end;
    size_t held; /* the first note that a "-" makes longer */
    /* The notes of the last voice that had `notes` lines, for `pick` to choose from. */
    size_t chords_first, chords_end;
    Milli chords_length;
    size_t picked;            /* how far among them this voice has come */
    double sines[WAVE_STEPS]; /* one cycle, from which every voice's wave is made */
} ScoreReader;

int32_t score_samples(const ScoreReader *reader, Milli beats);

/* Each reads the rest of its line. `until` is in beats from the beginning. */
bool score_read_notes(ScoreReader *reader, Scanner *scanner);
void score_repeat_notes(ScoreReader *reader, Scanner *scanner, Word keyword, Milli until);
void score_read_pick(ScoreReader *reader, Scanner *scanner, Word keyword, Milli until);

#endif
