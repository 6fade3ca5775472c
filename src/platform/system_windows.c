/* The program's manifest makes UTF-8 its code page, so the narrow calls here and in the C library
 * take any path. That needs Windows 10 of 2019 or later. Paths are given out with forward slashes.
 */
#include "platform/system.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

#include "base/buffer.h"
#include "base/hash.h"
#include "base/memory.h"

enum { LONGEST_PATH = 32768, CONSOLE_BUFFER = 65536 };

static char *with_forward_slashes(char *path)
{
    for (char *at = path; (at = strchr(at, '\\'));)
        *at = '/';
    return path;
}

static const char *reason(DWORD error)
{
    switch (error) {
    case ERROR_PATH_NOT_FOUND:
        return "its folder does not exist";
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT:
        return "permission is denied";
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
        return "the disk is full";
    case ERROR_SHARING_VIOLATION:
        return "another program is using it";
    default:
        return "Windows refused it";
    }
}

char *system_program_path(void)
{
    char *path = mem_alloc(LONGEST_PATH, 1);
    if (GetModuleFileNameA(NULL, path, LONGEST_PATH - 1))
        return with_forward_slashes(path);
    free(path);
    return NULL;
}

void system_add_font_folders(Paths *folders)
{
    const char *windows = getenv("WINDIR");
    LIST_PUSH(folders, string_format("%s/Fonts", windows ? windows : "C:/Windows"));
}

/* A file or a folder, in a way that hinders no other program. */
static HANDLE open_to_ask(const char *path)
{
    return CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

/* The one spelling of a path that exists, whatever its case, links and short names; or NULL. */
static char *real_path(const char *path)
{
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return NULL;
    char *final = mem_alloc(LONGEST_PATH, 1);
    const DWORD length = GetFinalPathNameByHandleA(file, final, LONGEST_PATH, 0);
    CloseHandle(file);
    static const char local[] = "//?/";
    static const char shared[] = "//?/UNC/";
    char *real = NULL;
    if (length > sizeof local && length < LONGEST_PATH) {
        with_forward_slashes(final);
        if (final[length - 1] == '/' && final[length - 2] != ':')
            final[length - 1] = '\0';
        real = strncmp(final, shared, strlen(shared)) == 0
                   ? string_format("//%s", final + strlen(shared))
                   : mem_copy_string(final + strlen(local));
    }
    free(final);
    return real;
}

char *system_full_path(const char *path)
{
    char *full = real_path(path);
    if (full)
        return full;
    char *beside = path_beside(path, ".");
    char *folder = real_path(beside);
    full = folder ? string_format("%s%s%s", folder, *path_name(folder) ? "/" : "", path_name(path))
                  : _fullpath(NULL, path, 0);
    free(beside);
    free(folder);
    return with_forward_slashes(full ? full : mem_copy_string(path));
}

bool system_is_folder(const char *path)
{
    const DWORD attributes = GetFileAttributesA(path);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY);
}

void system_list_folder(Entries *found, const char *folder, size_t most)
{
    WIN32_FIND_DATAA entry;
    char *pattern = string_format("%s/*", folder);
    HANDLE search = FindFirstFileA(pattern, &entry);
    free(pattern);
    if (search == INVALID_HANDLE_VALUE)
        return;
    do {
        const DWORD attributes = entry.dwFileAttributes;
        const EntryKind kind = attributes & FILE_ATTRIBUTE_DIRECTORY ? ENTRY_FOLDER : ENTRY_FILE;
        /* Files that are kept in a cloud are reparse points too, but stand for no other name. */
        const bool link = (attributes & FILE_ATTRIBUTE_REPARSE_POINT) &&
                          IsReparseTagNameSurrogate(entry.dwReserved0);
        if (entry.cFileName[0] != '.')
            LIST_PUSH(found, (Entry){mem_copy_string(entry.cFileName), link ? ENTRY_LINK : kind,
                                     (int64_t)entry.nFileSizeHigh << 32 | entry.nFileSizeLow});
    } while (found->count <= most && FindNextFileA(search, &entry));
    FindClose(search);
}

const char *system_make_folder(const char *path)
{
    return CreateDirectoryA(path, NULL) ? NULL : reason(GetLastError());
}

void system_remove_folder(const char *path)
{
    RemoveDirectoryA(path);
}

const char *system_cannot_write(const char *path)
{
    const DWORD attributes = GetFileAttributesA(path);
    if (attributes == INVALID_FILE_ATTRIBUTES)
        return GetLastError() == ERROR_FILE_NOT_FOUND ? NULL : reason(GetLastError());
    if (attributes & FILE_ATTRIBUTE_DIRECTORY)
        return "it is a folder";
    return attributes & FILE_ATTRIBUTE_READONLY ? "the file is read-only" : NULL;
}

const char *system_move_file(const char *from, const char *to)
{
    return MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)
               ? NULL
               : reason(GetLastError());
}

const char *system_write_file(const char *path, const char *bytes, size_t length)
{
    const char *problem = system_cannot_write(path);
    if (problem)
        return problem;
    char *name = string_format(".island-hop-%lu.tmp", GetCurrentProcessId());
    char *temporary = path_beside(path, name);
    HANDLE file = CreateFileA(temporary, GENERIC_WRITE, 0, NULL, CREATE_ALWAYS, 0, NULL);
    DWORD written = 0;
    if (file == INVALID_HANDLE_VALUE || !WriteFile(file, bytes, (DWORD)length, &written, NULL) ||
        written != length || !FlushFileBuffers(file))
        problem = reason(GetLastError());
    if (file != INVALID_HANDLE_VALUE)
        CloseHandle(file);
    problem = problem ? problem : system_move_file(temporary, path);
    if (problem)
        DeleteFileA(temporary);
    free(name);
    free(temporary);
    return problem;
}

Lock system_lock(const char *path, bool wait)
{
    for (const ULONGLONG end = GetTickCount64() + (wait ? 2000 : 0);; Sleep(1)) {
        HANDLE file = CreateFileA(path, GENERIC_WRITE, 0, NULL, OPEN_ALWAYS, 0, NULL);
        if (file != INVALID_HANDLE_VALUE)
            return (Lock)file;
        if (GetLastError() != ERROR_SHARING_VIOLATION)
            return NO_LOCK;
        if (GetTickCount64() >= end)
            return LOCK_BUSY;
    }
}

void system_unlock(Lock lock)
{
    if (lock != NO_LOCK && lock != LOCK_BUSY)
        CloseHandle((HANDLE)lock); // NOLINT(performance-no-int-to-ptr): it was a handle
}

static bool describe(const char *path, BY_HANDLE_FILE_INFORMATION *about)
{
    HANDLE file = open_to_ask(path);
    if (file == INVALID_HANDLE_VALUE)
        return false;
    const bool known =
        GetFileType(file) == FILE_TYPE_DISK && GetFileInformationByHandle(file, about);
    CloseHandle(file);
    return known;
}

uint64_t system_file_stamp(const char *path)
{
    BY_HANDLE_FILE_INFORMATION about;
    if (!describe(path, &about))
        return 0;
    const int64_t values[] = {about.ftLastWriteTime.dwHighDateTime,
                              about.ftLastWriteTime.dwLowDateTime, about.nFileSizeLow,
                              about.nFileIndexLow};
    return hash_values(0, values, COUNT_OF(values)) | 1;
}

char *system_user_folder(const char *name)
{
    const char *data = getenv("APPDATA");
    if (!data || !*data)
        return NULL;
    char *path = with_forward_slashes(string_format("%s/island-hop", data));
    CreateDirectoryA(path, NULL);
    char *inner = string_format("%s%s%s", path, *name ? "/" : "", name);
    free(path);
    if (CreateDirectoryA(inner, NULL) || system_is_folder(inner))
        return inner;
    free(inner);
    return NULL;
}

static HANDLE handle_of(FILE *stream)
{
    return (HANDLE)_get_osfhandle(_fileno(stream)); // NOLINT(performance-no-int-to-ptr)
}

/* A program with no console of its own is given only the streams that were redirected. */
static void print_to_console(FILE *stream)
{
    DWORD mode;
    if ((GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN &&
         !freopen("CONOUT$", "w+", stream)) ||
        !GetConsoleMode(handle_of(stream), &mode))
        return;
    SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    /* The bytes of a letter must arrive together and unconverted. There is no buffering by lines,
     * so whatever must be seen at once is flushed. */
    _setmode(_fileno(stream), _O_BINARY);
    setvbuf(stream, NULL, _IOFBF, CONSOLE_BUFFER);
}

unsigned system_open_streams(void)
{
    if (_fileno(stdin) >= 0) /* as text, UTF-16 would be mangled */
        _setmode(_fileno(stdin), _O_BINARY);
    if (!system_has_terminal() && !AttachConsole(ATTACH_PARENT_PROCESS))
        return 0;
    print_to_console(stdout);
    print_to_console(stderr);
    const UINT code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    return code_page;
}

void system_restore_terminal(unsigned former)
{
    fflush(NULL);
    if (former)
        SetConsoleOutputCP(former);
}

bool system_is_terminal(FILE *stream)
{
    DWORD mode;
    return GetConsoleMode(handle_of(stream), &mode) && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool system_has_terminal(void)
{
    return GetConsoleOutputCP() != 0;
}

bool system_has_display(void)
{
    return true;
}

/* Windows ends a program through its window, or without warning. */
void system_hold_signals(void)
{
}

bool system_signal_came(void)
{
    return false;
}

/* No audio driver of Windows writes to stderr. */
int system_hush_errors(void)
{
    return -1;
}

void system_restore_errors(int hushed)
{
    (void)hushed;
}

/* Microsoft's own adapters are those with no 3D: the basic one, Hyper-V's and Remote Desktop's. */
bool system_may_have_gpu(void)
{
    DISPLAY_DEVICEW device = {.cb = sizeof device};
    for (DWORD i = 0; EnumDisplayDevicesW(NULL, i, &device, 0); i++) {
        if (device.StateFlags & DISPLAY_DEVICE_PRIMARY_DEVICE)
            return !wcsstr(device.DeviceString, L"Microsoft");
    }
    return true;
}
