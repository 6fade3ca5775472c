#include <math.h>
#include <stdlib.h>

#include "audio/clip.h"
#include "base/path.h"
#include "cli/command.h"

static NumberText decibels(double share)
{
    return number_fixed(llround(200 * log10(fmax(share, 1e-5))), 1);
}

static Status run(const Call *call)
{
    const char *output = call_option(call, "-o");
    if (output && !path_has_extension(output, ".wav"))
        return call_misused(call, "the recording's name must end in .wav, unlike \"%s\"", output);
    if (output && !call_can_write(call, output, ".wav", NULL))
        return STATUS_UNUSABLE;
    Diagnostics diagnostics = {0};
    Score score = {0};
    bool fine = score_load(&score, call->files[0], &diagnostics);
    flush_diagnostics(&diagnostics);
    if (!fine)
        return STATUS_UNUSABLE;

    const Clip clip = clip_record(&score, path_has_extension(call->files[0], ".tune"));
    const Levels levels = clip_levels(clip);
    char *news = string_format("%s seconds, peak %s dB, loudest %s dB, average %s dB",
                               number_fixed((int64_t)score.length * 100 / SAMPLE_RATE, 2).text,
                               decibels(levels.peak).text, decibels(levels.loudness).text,
                               decibels(levels.average).text);
    print_about(call->files[0], news);
    free(news);
    if (output) {
        Buffer wav = {0};
        clip_write_wav(&wav, clip);
        fine = write_output(call, output, &wav);
        buffer_free(&wav);
    }
    free(clip.samples);
    score_free(&score);
    return fine ? STATUS_FINE : STATUS_UNUSABLE;
}

const CommandInfo sound_command = {
    .name = "sound",
    .arguments = "FILE [-o FILE]",
    .summary = "Check a .sound or .tune file, and say how long and how loud it is.",
    .example = "island-hop sound assets/themes/day.tune -o day.wav",
    .least = 1,
    .most = 1,
    .options = {{"-o", "FILE", "also write what it plays, as a .wav file"}},
    .run = run,
};
