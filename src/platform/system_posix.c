#include "platform/system.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include "base/buffer.h"
#include "base/hash.h"
#include "base/memory.h"
#include "base/path.h"

char *system_program_path(void)
{
#ifdef __APPLE__
    char path[PATH_MAX];
    uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? realpath(path, NULL) : NULL;
#else
    return realpath("/proc/self/exe", NULL);
#endif
}

void system_add_font_folders(Paths *folders)
{
#ifdef __APPLE__
    static const char *const known[] = {"/Library/Fonts", "/System/Library/Fonts",
                                        "/System/Library/Fonts/Supplemental"};
    const char *root = "";
#else
    static const char *const known[] = {
        /* Debian */
        "truetype/quicksand", "truetype/dejavu", "truetype/noto", "truetype/liberation",
        "opentype/noto", "truetype/tlwg", "opentype/tlwg", "truetype/wqy", "truetype/droid",
        "truetype/nanum",
        /* Fedora */
        "dejavu-sans-fonts", "google-noto", "google-noto-vf", "google-noto-sans-cjk-fonts",
        "google-noto-sans-cjk-vf-fonts",
        /* Arch and openSUSE */
        "TTF", "noto", "noto-cjk", "truetype"};
    const char *root = "/usr/share/fonts/";
#endif
    for (size_t i = 0; i < COUNT_OF(known); i++)
        LIST_PUSH(folders, string_format("%s%s", root, known[i]));
}

/* Of a name that does not exist, in a folder that may. */
static char *full_path_of_new(const char *path)
{
    char *beside = path_beside(path, ".");
    char *folder = realpath(beside, NULL);
    char *full = folder ? string_format("%s/%s", folder[1] ? folder : "", path_name(path))
                        : mem_copy_string(path);
    free(beside);
    free(folder);
    return full;
}

char *system_full_path(const char *path)
{
    enum { MOST_LINKS = 40 }; /* as the kernel allows; more is a loop */
    char *full = realpath(path, NULL);
    if (full)
        return full;
    /* realpath gives up on a link to a file that is yet to be made. */
    full = full_path_of_new(path);
    char target[PATH_MAX];
    ssize_t length;
    for (int links = 0; links < MOST_LINKS && (length = readlink(full, target, sizeof target)) > 0;
         links++) {
        const int folder = target[0] == '/' ? 0 : (int)(path_name(full) - full);
        char *next = string_format("%.*s%.*s", folder, full, (int)length, target);
        free(full);
        full = full_path_of_new(next);
        free(next);
    }
    return full;
}

bool system_is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void system_list_folder(Entries *found, const char *folder, size_t most)
{
    DIR *listing = opendir(folder);
    if (!listing)
        return;
    for (const struct dirent *entry; found->count <= most && (entry = readdir(listing));) {
        struct stat status;
        if (entry->d_name[0] == '.' ||
            fstatat(dirfd(listing), entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        const EntryKind other = S_ISDIR(status.st_mode) ? ENTRY_FOLDER : ENTRY_LINK;
        LIST_PUSH(found, (Entry){mem_copy_string(entry->d_name),
                                 S_ISREG(status.st_mode) ? ENTRY_FILE : other, status.st_size});
    }
    closedir(listing);
}

const char *system_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0 ? NULL : strerror(errno);
}

void system_remove_folder(const char *path)
{
    rmdir(path);
}

/* Writes and closes. Returns 0 or the error's number. */
static int write_all(int file, const char *bytes, size_t length, bool to_disk)
{
    int error = 0;
    while (length > 0 && !error) {
        const ssize_t written = write(file, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno != EINTR) {
            error = errno;
        }
    }
    if (!error && to_disk && fsync(file) != 0 && errno != EINVAL)
        error = errno;
    if (close(file) != 0 && !error)
        error = errno;
    return error;
}

/* A new name is only safe from a power cut once its folder is on the disk too. Not every folder
 * that can be written in can be opened or synced, and that is no fault. */
static int sync_folder_of(const char *path)
{
    char *name = path_beside(path, ".");
    const int folder = open(name, O_RDONLY | O_DIRECTORY);
    const int error = folder < 0 && errno != EACCES ? errno : 0;
    free(name);
    return folder < 0 ? error : write_all(folder, "", 0, true);
}

static int replace_file(const char *target, const struct stat *old, const char *bytes,
                        size_t length)
{
    char *name = string_format(".island-hop-%ld.tmp", (long)getpid());
    char *temporary = path_beside(target, name);
    unlink(temporary);
    const int file = open(temporary, O_WRONLY | O_CREAT | O_EXCL, 0666);
    int error = file < 0 ? errno : 0;
    if (file >= 0) {
        if (old)
            fchmod(file, old->st_mode & 07777);
        error = write_all(file, bytes, length, true);
        if (!error && rename(temporary, target) != 0)
            error = errno;
        if (error)
            unlink(temporary);
    }
    free(name);
    free(temporary);
    return error ? error : sync_folder_of(target);
}

const char *system_cannot_write(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0) {
        if (S_ISDIR(status.st_mode))
            return strerror(EISDIR);
        /* Renaming over a read-only file would work, but its owner marked it for a reason. */
        if (access(path, W_OK) != 0 || !(status.st_mode & 0222))
            return "the file is read-only";
        if (!S_ISREG(status.st_mode))
            return NULL;
    } else if (errno == ELOOP) {
        return "it is a link that leads back to itself";
    }
    char *full = system_full_path(path);
    char *folder = path_beside(full, ".");
    const int error = access(folder, W_OK) == 0 ? 0 : errno;
    free(full);
    free(folder);
    if (error == ENOENT)
        return "its folder does not exist";
    return error ? strerror(error) : NULL;
}

const char *system_write_file(const char *path, const char *bytes, size_t length)
{
    const char *problem = system_cannot_write(path);
    if (problem)
        return problem;
    struct stat old;
    const bool exists = stat(path, &old) == 0;
    int error;
    if (exists && !S_ISREG(old.st_mode)) { /* a pipe or a device is written to, never replaced */
        const int file = open(path, O_WRONLY);
        error = file < 0 ? errno : write_all(file, bytes, length, false);
    } else {
        char *target = system_full_path(path); /* through any link, which stays a link */
        error = replace_file(target, exists ? &old : NULL, bytes, length);
        free(target);
    }
    return error ? strerror(error) : NULL;
}

const char *system_move_file(const char *from, const char *to)
{
    if (rename(from, to) != 0)
        return strerror(errno);
    sync_folder_of(to); /* it has moved, whether or not this works */
    return NULL;
}

Lock system_lock(const char *path, bool wait)
{
    const int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0)
        return NO_LOCK;
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    for (int tries = wait ? 2000 : 0; fcntl(file, F_SETLK, &whole) != 0; tries--) {
        const bool busy = errno == EAGAIN || errno == EACCES;
        if (!busy || !tries) {
            close(file);
            return busy ? LOCK_BUSY : NO_LOCK;
        }
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    return file;
}

void system_unlock(Lock lock)
{
    if (lock != NO_LOCK && lock != LOCK_BUSY)
        close((int)lock);
}

uint64_t system_file_stamp(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0 || S_ISFIFO(status.st_mode) || S_ISCHR(status.st_mode))
        return 0;
#ifdef __APPLE__
    const struct timespec changed = status.st_ctimespec;
#else
    const struct timespec changed = status.st_ctim;
#endif
    const int64_t values[] = {changed.tv_sec, changed.tv_nsec,        status.st_mtime,
                              status.st_size, (int64_t)status.st_ino, (int64_t)status.st_dev};
    return hash_values(0, values, COUNT_OF(values)) | 1;
}

char *system_user_folder(const char *name)
{
#ifdef __APPLE__
    const char *usual = "Library/Application Support";
#else
    const char *usual = ".local/share";
#endif
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    char *path = NULL;
    if (data && data[0] == '/')
        path = string_format("%s/island-hop%s%s", data, *name ? "/" : "", name);
    else if (home && home[0])
        path = string_format("%s/%s/island-hop%s%s", home, usual, *name ? "/" : "", name);
    for (char *slash = path; slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0700);
        *slash = '/';
    }
    if (path && (mkdir(path, 0700) == 0 || system_is_folder(path)))
        return path;
    free(path);
    return NULL;
}

unsigned system_open_streams(void)
{
    return 0;
}

void system_restore_terminal(unsigned former)
{
    (void)former;
}

bool system_is_terminal(FILE *stream)
{
    return isatty(fileno(stream)) != 0;
}

bool system_has_terminal(void)
{
    return isatty(STDIN_FILENO) || isatty(STDOUT_FILENO) || isatty(STDERR_FILENO);
}

bool system_has_display(void)
{
#ifdef __APPLE__
    return true;
#else
    const char *x11 = getenv("DISPLAY");
    const char *wayland = getenv("WAYLAND_DISPLAY");
    return (x11 && *x11) || (wayland && *wayland);
#endif
}

static const int ending_signals[] = {SIGHUP, SIGINT, SIGTERM};

void system_hold_signals(void)
{
    sigset_t held;
    sigemptyset(&held);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        struct sigaction action;
        /* One that is ignored, as under nohup, stays so. */
        if (sigaction(ending_signals[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&held, ending_signals[i]);
    }
    sigprocmask(SIG_BLOCK, &held, NULL);
}

bool system_signal_came(void)
{
    sigset_t pending;
    bool came = false;
    for (size_t i = 0; i < COUNT_OF(ending_signals) && sigpending(&pending) == 0; i++)
        came = came || sigismember(&pending, ending_signals[i]) == 1;
    return came;
}

int system_hush_errors(void)
{
    const int kept = dup(STDERR_FILENO);
    const int nowhere = kept < 0 ? -1 : open("/dev/null", O_WRONLY);
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return kept;
}

void system_restore_errors(int hushed)
{
    if (hushed < 0)
        return;
    dup2(hushed, STDERR_FILENO);
    close(hushed);
}

bool system_may_have_gpu(void)
{
#ifdef __linux__
    static const char *const devices[] = {"/dev/dri/renderD128", "/dev/dri/renderD129",
                                          "/dev/nvidia0", "/dev/dxg"};
    for (size_t i = 0; i < COUNT_OF(devices); i++) {
        if (access(devices[i], R_OK | W_OK) == 0)
            return true;
    }
    return false;
#else
    return true;
#endif
}
