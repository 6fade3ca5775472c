/* Every system call in the writing of a save or a stage is made to fail, and then to be where the
 * program dies. A whole old file or a whole new one must always remain. */
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/memory.h"
#include "platform/system.h"
#include "support/app.h"
#include "support/check.h"
#include "support/host.h"

#define STAGE "start 0 0\nisland -3 30 0\nwindmill 8 0\n"

enum { NOT_REACHED = 10, SAID_SO, SAID_NOTHING, DIED };

static int calls_left = -1;
static bool fatal, struck;

static bool strikes(void)
{
    if (calls_left < 0 || calls_left-- > 0)
        return false;
    if (fatal)
        _exit(DIED);
    struck = true;
    errno = ENOSPC;
    return true;
}

static ino_t last_synced;

static int note_sync(int file)
{
    struct stat status;
    last_synced = fstat(file, &status) == 0 ? status.st_ino : 0;
    return file;
}

/* The linker's --wrap sends the game's calls here, and chooses the names. */
// NOLINTBEGIN(bugprone-reserved-identifier)
#define WRAP(name, type, parameters, arguments)          \
    type __real_##name parameters;                       \
    type __wrap_##name parameters;                       \
    type __wrap_##name parameters                        \
    {                                                    \
        return strikes() ? -1 : __real_##name arguments; \
    }

WRAP(open, int, (const char *path, int flags, mode_t mode), (path, flags, mode))
WRAP(write, ssize_t, (int file, const void *bytes, size_t length),
     (file, bytes, length < 40 ? length : length / 2 + 1)) /* in parts, so one can be the last */
WRAP(fchmod, int, (int file, mode_t mode), (file, mode))
WRAP(fsync, int, (int file), (note_sync(file)))
WRAP(close, int, (int file), (file))
WRAP(rename, int, (const char *from, const char *to), (from, to))
WRAP(unlink, int, (const char *path), (path))
// NOLINTEND(bugprone-reserved-identifier)

typedef struct {
    const char *file, *old;
    const char *aside; /* where the old one may have been moved to, or NULL */
    void (*write)(void);
} Case;

static void set_up(const Case *each)
{
    scratch_clear();
    open_app(STAGE, SCREEN_PLAY);
    run(1);
    put_file(scratch_path(each->file), each->old);
}

static bool says_not_saved(void)
{
    const char *text = buffer_string(&app.context.notice.text);
    return strstr(text, "cannot be saved") || strstr(text, "was not saved") ||
           strstr(text, "nothing more is saved");
}

static int try_with_fault(const Case *each, int call, bool dies)
{
    set_up(each);
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        calls_left = call;
        fatal = dies;
        each->write();
        _exit(struck ? (says_not_saved() ? SAID_SO : SAID_NOTHING) : NOT_REACHED);
    }
    int status = 0;
    return CHECK(waitpid(child, &status, 0) == child && WIFEXITED(status)) ? WEXITSTATUS(status)
                                                                           : NOT_REACHED;
}

static bool holds(const char *name, const char *text)
{
    return name && strcmp(file_text(scratch_path(name)), text) == 0;
}

static void check_every_step(const Case *each)
{
    set_up(each);
    each->write();
    char *fresh = mem_copy_string(file_text(scratch_path(each->file)));
    CHECK(strcmp(fresh, each->old) != 0);
    for (int dies = 0; dies < 2; dies++) {
        int call = 0;
        for (int outcome; (outcome = try_with_fault(each, call, dies)) != NOT_REACHED; call++) {
            const bool old = holds(each->file, each->old) || holds(each->aside, each->old);
            const bool written = holds(each->file, fresh);
            CHECK(each->aside ? old : old || written);
            CHECK(written || outcome != SAID_NOTHING);
        }
        CHECK(call >= 6);
    }
    free(fresh);
}

static void save_a_win(void)
{
    progress_add(&app.profile.progress, &(Win){.key = {.id = "new"}, .best = 9});
    progress_sync(&app.profile.progress, &app.profile.store, NULL);
}

static void save_a_setting(void)
{
    profile_set(&app.profile, SETTING_MUSIC, 10);
}

static void save_an_edit(void)
{
    change_theme();
    workspace_save(&app.workspace);
}

static void progress_is_whole(void)
{
    check_every_step(
        &(Case){"progress.txt", "format 1\nwon 0123456789abcdef stage old\n", NULL, save_a_win});
}

static void a_newer_file_is_never_lost(void)
{
    check_every_step(&(Case){"progress.txt", "format 9\n", "progress-newer.txt", save_a_win});
}

static void settings_are_whole(void)
{
    check_every_step(&(Case){"settings.txt", "format 1\neffects 20\n", NULL, save_a_setting});
}

static void a_stage_is_whole(void)
{
    check_every_step(&(Case){"s.level", STAGE, NULL, save_an_edit});
}

static void a_save_ends_by_syncing_its_folder(void)
{
    struct stat folder;
    put_file(scratch_path("inner/a.txt"), "a");
    CHECK(stat(scratch_path("inner/."), &folder) == 0 && last_synced == folder.st_ino);
}

static bool is_busy_for_another_program(bool wait)
{
    fflush(stdout);
    const pid_t child = fork();
    if (child == 0)
        _exit(system_lock(scratch_path(".lock"), wait) == LOCK_BUSY);
    int status = 0;
    return waitpid(child, &status, 0) == child && WIFEXITED(status) && WEXITSTATUS(status);
}

static void a_lock_that_times_out_is_not_taken(void)
{
    const Lock held = system_lock(scratch_path(".lock"), false);
    CHECK(is_busy_for_another_program(false) && is_busy_for_another_program(true));
    system_unlock(held);
    CHECK(!is_busy_for_another_program(false));
}

int main(void)
{
    RUN(progress_is_whole);
    RUN(a_newer_file_is_never_lost);
    RUN(settings_are_whole);
    RUN(a_stage_is_whole);
    RUN(a_save_ends_by_syncing_its_folder);
    RUN(a_lock_that_times_out_is_not_taken);
    app_free(&app);
    return check_finish();
}
