#include "platform/host.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>

#include "base/memory.h"
#include "platform/system.h"
#include "save/stage_key.h"

struct Job {
    SDL_Thread *thread;
    void (*work)(void *);
    void *argument;
};

static int run_job(void *data)
{
    const Job *job = data;
    job->work(job->argument);
    return 0;
}

static Job *start_job(void (*work)(void *), void *argument)
{
    Job *job = mem_alloc(1, sizeof *job);
    job->work = work;
    job->argument = argument;
    job->thread = SDL_CreateThreadWithStackSize(run_job, "solver", (size_t)4 << 20, job);
    if (!job->thread) /* slow, but the answer still comes */
        work(argument);
    return job;
}

static void finish_job(Job *job)
{
    SDL_WaitThread(job->thread, NULL);
    free(job);
}

static bool copy_text(const char *text)
{
    return SDL_SetClipboardText(text) == 0;
}

static char *paste_text(void)
{
    char *pasted = SDL_GetClipboardText();
    char *text = mem_copy_string(pasted ? pasted : "");
    SDL_free(pasted);
    return text;
}

static bool show_folder(const char *path)
{
    Buffer address = {0};
    buffer_add_string(&address, *path == '/' ? "file://" : "file:///");
    escape_word(&address, path, "/._:");
    const bool shown = SDL_OpenURL(address.data) == 0;
    buffer_free(&address);
    return shown;
}

Host platform_host(const char *assets, const char *levels)
{
    return (Host){.assets = assets,
                  .levels = levels,
                  .write_file = system_write_file,
                  .cannot_write = system_cannot_write,
                  .move_file = system_move_file,
                  .make_folder = system_make_folder,
                  .remove_file = remove,
                  .remove_folder = system_remove_folder,
                  .find_files = system_find_files,
                  .list_folder = system_list_folder,
                  .is_folder = system_is_folder,
                  .show_folder = show_folder,
                  .lock = system_lock,
                  .unlock = system_unlock,
                  .file_stamp = system_file_stamp,
                  .full_path = system_full_path,
                  .user_folder = system_user_folder,
                  .copy_text = copy_text,
                  .paste_text = paste_text,
                  .start_job = start_job,
                  .finish_job = finish_job,
                  .cores = SDL_GetCPUCount()};
}
