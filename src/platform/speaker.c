#include "platform/speaker.h"

#include <SDL.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/system.h"

/* About 12 ms: soon enough after a key, and long enough that a busy machine keeps up. */
enum { FRAMES_A_FILL = 512 };

struct Speaker {
    SoundBank bank;
    SDL_AudioDeviceID device;
};

static void fill(void *mixer, Uint8 *bytes, int length)
{
    mixer_render(mixer, (void *)bytes, (size_t)length / (2 * sizeof(int16_t)));
}

Speaker *speaker_open(const char *assets, Diagnostics *diagnostics)
{
    Speaker *speaker = mem_alloc(1, sizeof *speaker);
    const SDL_AudioSpec wanted = {.freq = SAMPLE_RATE,
                                  .format = AUDIO_S16SYS,
                                  .channels = 2,
                                  .samples = FRAMES_A_FILL,
                                  .callback = fill,
                                  .userdata = &speaker->bank.mixer};
    /* Started apart from the video, which would otherwise fail with it. ALSA complains at length
     * on a machine with no sound card, about nothing that a player can mend. */
    const int hushed = system_hush_errors();
    if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0)
        speaker->device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    system_restore_errors(hushed);
    if (!speaker->device) {
        free(speaker);
        return NULL;
    }
    sound_bank_load(&speaker->bank, assets, diagnostics);
    SDL_PauseAudioDevice(speaker->device, 0);
    return speaker;
}

void speaker_cue(Speaker *speaker, Cue cue)
{
    if (!speaker)
        return;
    /* The device goes on playing while a tune is read. */
    Diagnostics diagnostics = {0};
    jukebox_fetch(&speaker->bank.jukebox, cue.tune, system_file_stamp, &diagnostics);
    diagnostics_print(&diagnostics, stderr);
    notice_show_error(cue.notice, &diagnostics);
    diagnostics_free(&diagnostics);

    SDL_LockAudioDevice(speaker->device);
    sound_bank_cue(&speaker->bank, cue);
    SDL_UnlockAudioDevice(speaker->device);
}

void speaker_close(Speaker *speaker)
{
    if (!speaker)
        return;
    SDL_CloseAudioDevice(speaker->device);
    sound_bank_free(&speaker->bank);
    free(speaker);
}
